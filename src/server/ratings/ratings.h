/* Glicko-2 ratings, one for each variant of chess. Only results are stored. Each node derives the
 * ratings from them, as docs/api/ratings.md describes. */
#ifndef PLB_SERVER_RATINGS_RATINGS_H
#define PLB_SERVER_RATINGS_RATINGS_H

#include "server/play/play.h"
#include "server/settings/settings.h"
#include "store/tables/ratings.h"

typedef struct ratings ratings;

#define RATINGS_STANDARD "standard"

/* Call it before core_start(). */
ratings *ratings_open(core *owner, accounts *players, settings *switches);

/* Call it after core_stop(). Accepts NULL. */
void ratings_close(ratings *self);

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

/* ---- Reading, on the loop ---- */

/* Whether `reader`, who may be NULL, is shown ratings. Organisers always are. */
bool ratings_are_shown(const ratings *self, const store_player *reader);

/* The same as a refusal. */
refusal ratings_check_shown(const ratings *self, const store_player *reader);

/* What is read may lag behind the store by a second, but not during `done`, unless it is refused.
 */
void ratings_refresh(ratings *self, core_done *done, void *context);

typedef struct {
    int rating, deviation;
    bool provisional;
    int games, wins, draws;
    int progress; /* the change over the last twelve games; only from ratings_of() */
} ratings_value;

/* Gives the first rating to a player without games. False until the results have been loaded. */
bool ratings_of(const ratings *self, const char *player, const char *variant, ratings_value *value);

/* Steps through the variants in which a player has games, by name, from "". NULL after the last. */
const char *ratings_next_variant(const ratings *self, const char *player, const char *after);

typedef struct {
    ratings_value before, after;
} ratings_change;

typedef enum {
    RATINGS_NONE,    /* it is not chess, or is casual and over, or the player is "" */
    RATINGS_PRESENT, /* its result does not count, or not yet: both values are the present one */
    RATINGS_COUNTED
} ratings_basis;

ratings_basis ratings_in_game(const ratings *self, const store_game *info, const char *player,
                              ratings_change *change);

/* Returns whether to go on. The result has "" for a game or a tournament that it lacks. */
typedef bool ratings_visitor(void *context, const ratings_result *result,
                             const ratings_change *change);

/* Visits a player's first `games` results, the latest first. Call it only in the `done` of
 * ratings_refresh(). */
void ratings_visit_history(const ratings *self, const char *player, const char *variant,
                           int64_t games, ratings_visitor *visit, void *context);

typedef struct {
    int rank; /* from 1, and the same for equal ratings */
    const store_player *player;
    ratings_value value;
} ratings_rung;

typedef void ratings_ladder_done(void *context, refusal refused, const ratings_rung *rungs,
                                 size_t count);

/* Gives those of a group who have games in the variant and are not blocked, the best first. */
void ratings_ladder(ratings *self, const store_player *reader, const char *group,
                    const char *variant, ratings_ladder_done *done, void *context);

#endif
