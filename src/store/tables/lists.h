/* Lists and counts of games. */
#ifndef PLB_STORE_TABLES_LISTS_H
#define PLB_STORE_TABLES_LISTS_H

#include "store/tables/games.h"

/* How a game that had started ended for a player. The numbers are stored. */
typedef enum {
    STORE_WON = 1,
    STORE_LOST = 2,
    STORE_DRAWN = 4,
    STORE_ABORTED = 8
} store_outcome;

/* Narrows a player's games to those that started with a seat of theirs, and that `reader` may see.
 * With any of the last three, a running game does not fit. */
typedef struct {
    bool wanted;
    char reader[STORE_ID_SIZE];     /* "" for a stranger */
    char opponent[STORE_NAME_SIZE]; /* an id or a name; "" for anyone */
    store_outcome outcome;          /* 0 for any */
    int64_t since, until;           /* of the end, inclusive; negative for no bound */
} store_search;

typedef struct {
    char player[STORE_ID_SIZE]; /* that player's games; "" for the lobby or the running games */
    unsigned phases;            /* 1 << phase, for each that is wanted */
    bool by_age;                /* newest first, and not first those that wait for the player */
    bool by_time;               /* for one phase, active or over: the latest move or end first */
    store_search search;        /* needs `by_time` */
    bool in_bulk;               /* one of many pages, for which nobody watches a screen */
    int64_t cursor;             /* 0, or an earlier page's `next` */
    int limit;                  /* 1 to STORE_MAX_PAGE */

    /* May be NULL. Says which games to list, from no more than a store_people_visitor gets. */
    bool (*shows)(void *context, const store_game *game);
    void *context;
} store_query;

enum {
    STORE_MAX_PAGE = 100,
    STORE_MAX_PAGE_BYTES = 256000,
    STORE_UNFINISHED = 1 << STORE_WAITING | 1 << STORE_ACTIVE,
    STORE_ANY_PHASE = STORE_UNFINISHED | 1 << STORE_OVER
};

typedef struct {
    size_t count;
    store_game *games;
    int64_t *cursors; /* by game: for the page that would follow it */
    int64_t next;     /* 0 on the last page */
} store_page;

/* Replaces `page`, which is zeroed or was filled before. It ends early once its games' options have
 * STORE_MAX_PAGE_BYTES. A game whose row is damaged is left out, where the database allows. */
void store_list_games(store *db, const store_query *query, store_page *page);
void store_page_copy(store_page *copy, const store_page *page);
void store_page_clear(store_page *page);

/* The unfinished games that a player has created, but for those put aside. */
int64_t store_count_open_games(store *db, const char *player);

/* How many games were played out with the same options. */
typedef struct {
    char *options;
    int64_t games;
} store_tally;

typedef struct {
    store_tally *items;
    size_t count, capacity;
} store_tallies;

/* Replaces `tallies`, which is zeroed or was filled before. */
void store_tally_games(store *db, const char *player, const char *kind, store_tallies *tallies);
void store_tallies_clear(store_tallies *tallies);

#endif
