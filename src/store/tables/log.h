/* The log of what hosts and organisers have done. */
#ifndef PLB_STORE_TABLES_LOG_H
#define PLB_STORE_TABLES_LOG_H

#include "store/sql/connection.h"

/* All but `action` and `detail` are ids. What does not apply is NULL or "". */
typedef struct {
    const char *actor;  /* none for the command line */
    const char *action; /* such as "player_blocked"; docs/api/admin.md lists them */
    const char *player, *group, *game, *tournament;

    /* A short text, such as "host" or "300". It may name `player`, as erasing them removes it, but
     * nobody else. */
    const char *detail;
} store_log_entry;

/* Call it in the transaction of the act, and only if that changed something. */
void store_log(store *db, const store_log_entry *entry);

/* Removes the details of the entries about a player. */
void store_erase_from_log(store *db, const char *player);

/* ---- Reading ---- */

enum {
    STORE_MAX_LOG_PAGE = 100,
    STORE_LOG_TEXT_SIZE = 512 /* a longer name or detail is cut short */
};

typedef struct {
    char id[STORE_ID_SIZE];
    char name[STORE_LOG_TEXT_SIZE]; /* "" once it is erased or deleted */
} store_log_subject;

typedef struct {
    int64_t at;
    store_log_subject actor, player, group, tournament;
    char action[STORE_WORD_SIZE], game[STORE_ID_SIZE], detail[STORE_LOG_TEXT_SIZE];
} store_log_row;

typedef struct {
    store_log_row rows[STORE_MAX_LOG_PAGE]; /* newest first */
    size_t count;
    int64_t next; /* the cursor of the next page, or 0 */
} store_log_page;

typedef struct {
    int64_t cursor; /* 0 for the first page */
    int limit;

    /* NULL for all entries. Otherwise only this player's acts, and those that concern their groups,
     * their tournaments, or a mere player of their groups outside any other. */
    const char *organiser;
} store_log_query;

void store_read_log(store *db, const store_log_query *query, store_log_page *page);

#endif
