/* The names in a class list, as a teacher types one or saves it from a spreadsheet. */
#ifndef PLB_SERVER_ROSTER_ROSTER_H
#define PLB_SERVER_ROSTER_ROSTER_H

#include "store/store.h"

enum {
    ROSTER_MAX_BYTES = 4 << 20,
    ROSTER_MAX_NAMES = 5000,
    ROSTER_MAX_COLUMNS = 200,
    ROSTER_MAX_PARTS = 4,
    ROSTER_SAMPLES = 3,
    ROSTER_CELL_SIZE = 81
};

/* The columns, from 0, whose cells are joined to make a name. */
typedef struct {
    size_t count;
    size_t at[ROSTER_MAX_PARTS];
} roster_columns;

typedef enum {
    ROSTER_FAULT,
    ROSTER_WARNING, /* something is left out */
    ROSTER_NOTE     /* how the list is read */
} roster_remark;

typedef struct {
    roster_columns columns; /* none: go by the headings */
    bool skip_header;       /* there are headings, known or not */
    size_t most_names;      /* up to ROSTER_MAX_NAMES */

    /* Ends a request to choose the columns, as ", as in --columns 2,1" does. May be NULL. */
    const char *how_to_choose;

    /* `line` may be 0. */
    void (*report)(roster_remark kind, size_t line, const char *message, void *user);
    void *user;
} roster_options;

typedef struct {
    char name[STORE_NAME_SIZE]; /* as from store_clean_name() */
    size_t line;
} roster_entry;

typedef struct {
    roster_entry *entries; /* to free() */
    size_t count, capacity;
    roster_columns columns; /* from which they were read */
} roster;

/* Reads a list such as "2,1" or "B,A" into zeroed `columns`. */
bool roster_parse_columns(const char *text, roster_columns *columns);

/* Why a file cannot be a list, if its first bytes show that. Otherwise NULL. */
const char *roster_refuse_bytes(const char *bytes, size_t count);

/* Fills a zeroed `list` from UTF-8 that a NUL follows, with a name that stands twice in it twice.
 * False after any fault. */
bool roster_read(roster *list, const char *text, size_t length, const roster_options *options);

/* The start of one column, for a person to know it by. Long cells are cut short. */
typedef struct {
    char heading[ROSTER_CELL_SIZE]; /* or "" */
    char samples[ROSTER_SAMPLES][ROSTER_CELL_SIZE];
    size_t sample_count;
} roster_outline;

/* Fills zeroed `columns` from the text as roster_read() splits it. */
void roster_outline_columns(roster_outline columns[ROSTER_MAX_COLUMNS], const char *text,
                            bool skip_header);

#endif
