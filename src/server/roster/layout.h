/* How a class list is split into columns, and where its headings are. */
#ifndef PLB_SERVER_ROSTER_LAYOUT_H
#define PLB_SERVER_ROSTER_LAYOUT_H

#include "server/roster/roster.h"
#include "server/roster/sheet.h"

typedef struct {
    char separator;     /* '\0' if a line is one cell */
    size_t header_line; /* 0 if there are no headings */
} roster_layout;

/* `has_header` says that there are headings, even if none is known. */
roster_layout roster_find_layout(const char *text, bool has_header);

/* Passes the "1." or the bullet of a typed list. */
const char *roster_after_marker(const char *text);

/* Not a bullet, a number, a date, a form such as 4B, or an e-mail address. */
bool roster_could_be_name(const char *cell);

#endif
