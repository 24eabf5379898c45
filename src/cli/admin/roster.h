/* The names in a class list, as a teacher types one or saves it from a spreadsheet. */
#ifndef PLB_CLI_ADMIN_ROSTER_H
#define PLB_CLI_ADMIN_ROSTER_H

#include "store/store.h"

enum {
    ROSTER_MAX_BYTES = 4 << 20,
    ROSTER_MAX_NAMES = 5000,
    ROSTER_MAX_COLUMNS = 200,
    ROSTER_MAX_PARTS = 4
};

/* The columns, from 0, whose cells are joined to make a name. */
typedef struct {
    size_t count;
    size_t at[ROSTER_MAX_PARTS];
} roster_columns;

typedef struct {
    const char *encoding;   /* a name that iconv knows; NULL to go by the bytes */
    roster_columns columns; /* none: go by the headings */
    bool skip_header;       /* the first row holds headings, known or not */

    /* Hears of each fault, and of what is left out or assumed. `line` may be 0. */
    void (*report)(bool fault, size_t line, const char *message, void *user);
    void *user;
} roster_options;

typedef struct {
    char name[STORE_NAME_SIZE]; /* as from store_clean_name() */
    size_t line;
} roster_entry;

typedef struct {
    roster_entry *entries; /* to free() */
    size_t count, capacity;
} roster;

/* Fills a zeroed `list`, with a name that stands twice in it twice. False after any fault. */
bool roster_read(roster *list, const void *bytes, size_t count, const roster_options *options);

#endif
