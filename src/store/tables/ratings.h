/* The results that ratings follow from. The ratings themselves are not stored. */
#ifndef PLB_STORE_TABLES_RATINGS_H
#define PLB_STORE_TABLES_RATINGS_H

#include "store/tables/players.h"

enum {
    STORE_VARIANT_SIZE = 64,
    STORE_RESULT_KEY_SIZE = 96
};

/* White's score, in half points. */
typedef enum {
    STORE_WITHDRAWN = -1,
    STORE_BLACK_WINS = 0,
    STORE_DRAW = 1,
    STORE_WHITE_WINS = 2
} store_score;

typedef struct {
    int64_t revision; /* rises with each change to any result, in the order of their commits */
    char key[STORE_RESULT_KEY_SIZE];
    char variant[STORE_VARIANT_SIZE];
    char white[STORE_ID_SIZE], black[STORE_ID_SIZE];
    store_score score;
    int64_t at;
    char game[STORE_GAME_ID_SIZE], tournament[STORE_ID_SIZE];
} store_rated_result;

/* Adds a result, or replaces all but the time of the one with its key. It gets the next revision.
 */
void store_put_rated_result(store *db, const store_rated_result *result);
void store_withdraw_rated_result(store *db, const char *key);

/* Gives the first results whose revision is after `after`. Returns how many. */
size_t store_list_rated_results(store *db, int64_t after, store_rated_result *results,
                                size_t capacity);

bool store_is_rated_game(store *db, int64_t number);

/* The outbox's consumer of the rated games outside tournaments. */
#define STORE_RATINGS_CONSUMER "rated_games"

/* Whether a rated game has ended whose result is yet to be recorded. */
bool store_has_untaken_rated_game(store *db);

/* 0 if there is no such result. */
int64_t store_rated_revision(store *db, const char *key);

/* Replaces `members` with a group's, by name, without those who are blocked or erased. */
void store_list_ladder_members(store *db, const char *group, store_players *members);

#endif
