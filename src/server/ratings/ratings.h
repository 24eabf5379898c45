/* Glicko-2 ratings, one for each variant of chess. Only results are stored. Each node derives the
 * ratings from them, as docs/ratings.md describes. */
#ifndef PLB_SERVER_RATINGS_RATINGS_H
#define PLB_SERVER_RATINGS_RATINGS_H

#include "server/play/play.h"
#include "store/tables/ratings.h"

/* ---- What can be rated ---- */

/* Refuses all but chess, or a variant that the server offers, from its usual start. Otherwise it
 * gives the name of the rating that such a game counts for. `options` are as a client wrote them,
 * or NULL. A refusal's words are in `error`. */
refusal ratings_check_game(const play *games, const char *kind, const char *options,
                           char variant[STORE_VARIANT_SIZE], plb_error *error);

/* ---- Recording ---- */

/* The module records the rated games that players make. Whoever assigns a rated game, or has one
 * played on a real board, records it with these, on a storage thread and inside their own
 * transaction. Every node hears of it unasked. */

typedef struct {
    const char *key; /* the caller's name for it, such as "tournament:Ab3:2:5", of up to 95 bytes */
    const char *variant;       /* from ratings_check_game() */
    const char *white, *black; /* the ids of two different players */
    store_score score;
    int64_t at;
    const char *game, *tournament; /* their ids; either may be NULL */
} ratings_result;

/* Recording under the same key again corrects the result, which keeps its first time. */
void ratings_record(store *db, const ratings_result *result);

/* The result no longer counts, as when it becomes a forfeit. Accepts a key that has none. */
void ratings_withdraw(store *db, const char *key);

#endif
