/* The recorded results in their order, in memory, with the ratings that follow from them. */
#ifndef PLB_SERVER_RATINGS_BOOK_H
#define PLB_SERVER_RATINGS_BOOK_H

#include <plyboard/rating.h>

#include "server/ratings/ratings.h"
#include "server/util/table.h"

/* One player's part in a result. */
typedef struct book_side {
    struct book_standing *standing;
    struct book_result *result;

    /* As of when the result was last rated, if it has been since it last changed. */
    bool is_rated;
    const struct book_side *previous; /* of the same standing */
    plb_glicko after;
    ratings_value before;
} book_side;

typedef struct book_result {
    table_entry by_game;
    book_side sides[2]; /* White's, then Black's */
    store_score score;
    int64_t at;
    char game[STORE_GAME_ID_SIZE], tournament[STORE_ID_SIZE];
    char key[];
} book_result;

/* One player in one variant. */
typedef struct book_standing {
    struct book_player *player;
    struct book_standing *next; /* of the same player */
    const book_side *last;      /* that is rated */

    /* As of the last time that every result was rated, so never half-way through a correction. */
    ratings_value shown;
    bool is_changed;
    struct book_standing *next_changed;
    char variant[];
} book_standing;

typedef struct book_player {
    table_entry entry;
    book_standing *standings;
    char id[STORE_ID_SIZE];
} book_player;

/* Start from { 0 }. */
typedef struct {
    book_result **results; /* by time, and then by key */
    size_t count, capacity;
    size_t rated; /* how many of them, from the first */
    table players, games;
    book_standing *changed;
} book;

/* Frees all that it holds, and zeroes it. */
void book_clear(book *self);

/* Adds, corrects or withdraws a result. It and all later ones are then yet to be rated. */
void book_put(book *self, const store_rated_result *row);

/* Rates up to `most` more results. Returns whether all are now rated. */
bool book_rate(book *self, size_t most);

/* These give NULL if there is none. */
const book_player *book_find_player(const book *self, const char *id);
const book_standing *book_find_standing(const book *self, const char *player, const char *variant);
const book_result *book_find_game(const book *self, const char *id);

/* The player's rating after a side that is rated. For NULL, that of a player without games. */
ratings_value book_value_after(const book_side *side);

#endif
