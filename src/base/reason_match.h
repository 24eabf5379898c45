/* Finding a message's id and arguments in the tables that reasons.h describes. */
#ifndef PLB_BASE_REASON_MATCH_H
#define PLB_BASE_REASON_MATCH_H

#include "base/buffer.h"

enum {
    REASON_MOST_NAMES = 6,     /* in one row */
    REASON_MOST_ARGUMENTS = 12 /* with those of the rows around it */
};

/* A table of these ends with a row of zeros. */
typedef struct {
    const char *id;                           /* NULL for a part */
    const char *words[1 + REASON_MOST_NAMES]; /* the format, and then the names */
} reason_row;

#define REASON_ROW(id, ...) { #id, { __VA_ARGS__ } },
#define PART_ROW(name, ...) { NULL, { __VA_ARGS__ } },

extern const reason_row plb_reason_rows[];

typedef enum {
    ARGUMENT_TEXT,
    ARGUMENT_NUMBER,
    ARGUMENT_CHARACTER,
    ARGUMENT_SQUARE,
    ARGUMENT_PIECE,
    ARGUMENT_COLOR,
    ARGUMENT_LIST,
    ARGUMENT_ROW
} reason_argument_kind;

typedef struct {
    const char *name;
    reason_argument_kind kind;
    const char *start, *end; /* in the message */
} reason_argument;

typedef struct {
    const char *id;
    size_t count;
    reason_argument arguments[REASON_MOST_ARGUMENTS];
} reason_match;

/* Tries the library's rows, and then `more`, which may be NULL. If none fits, the id is NULL. */
reason_match plb_find_reason(const char *message, const reason_row *more);

void plb_write_reason_argument(const reason_argument *argument, plb_buffer *out);

#endif
