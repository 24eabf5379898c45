/* Where in a class list the names are. */
#ifndef PLB_CLI_ADMIN_ROSTER_LAYOUT_H
#define PLB_CLI_ADMIN_ROSTER_LAYOUT_H

#include "cli/admin/roster.h"
#include "cli/admin/sheet.h"

typedef struct {
    char separator;
    size_t header_line;     /* 0 if no headings are known */
    roster_columns columns; /* none if that is not clear */
} roster_layout;

roster_layout roster_find_layout(const char *text);

/* Passes the "1." or the bullet of a typed list. */
const char *roster_after_marker(const char *text);

#endif
