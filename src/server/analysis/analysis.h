/* Questions about positions, games and boards. It stores nothing.
 *
 * A question is a JSON object, and so is its answer: docs/api/analysis.md describes them. A
 * question's text must last until its answer. */
#ifndef PLB_SERVER_ANALYSIS_ANALYSIS_H
#define PLB_SERVER_ANALYSIS_ANALYSIS_H

#include <plyboard/match.h>

#include "server/core/core.h"
#include "server/engines/engines.h"
#include "server/settings/settings.h"
#include "store/tables/games.h"

typedef struct analysis analysis;

/* `variants` is as in engines_options. */
analysis *analysis_open(core *owner, const settings *switches, engines *chess_engines,
                        const plb_rules *const *variants);

/* Call it after engines_stop(). Accepts NULL. */
void analysis_close(analysis *self);

/* Whether the host allows evaluations and reviews now. */
bool analysis_is_enabled(const analysis *self);

typedef enum {
    ANALYSIS_POSITION,
    ANALYSIS_READ_PGN,
    ANALYSIS_SPLIT_PGN,
    ANALYSIS_WRITE_PGN, /* its answer is PGN */
    ANALYSIS_SNAKES_ODDS
} analysis_tool;

typedef void analysis_done(void *context, refusal refused, const plb_buffer *answer);

void analysis_ask(analysis *self, analysis_tool tool, plb_json question, analysis_done *done,
                  void *context);

/* Gives the evaluation and the best lines of one position.
 *
 * This and the reviews are refused while `asker`, who may be NULL, has a tournament game running,
 * and for a position that is on the board of one. */
void analysis_evaluate(analysis *self, const store_player *asker, plb_json question,
                       analysis_done *done, void *context);

/* The same rule for a game against the computer from a set position, as a guard for
 * play_guard_computer_games(). Its context is the module. */
refusal analysis_check_computer_game(void *context, store *db, const store_game *game);

/* The same rule for any other search of a position, in a store job. `player` is an id. */
refusal analysis_check_position(store *db, const char *player, const char *fen);

/* A question's fault with its place, which is written into the error's message. */
refusal analysis_refusal(plb_error *error);

/* ---- Reviews ---- */

typedef struct analysis_review analysis_review;

/* Gives a review, which you must start or cancel. */
typedef void analysis_review_done(void *context, refusal refused, analysis_review *review);

void analysis_review_moves(analysis *self, const store_player *asker, plb_json question,
                           analysis_review_done *done, void *context);
void analysis_review_match(analysis *self, const store_player *asker, const plb_match *match,
                           analysis_review_done *done, void *context);

typedef struct {
    void (*position)(void *context, const char *json, size_t length); /* each, in order */
    void (*ended)(void *context, bool whole);                         /* it is then freed */
} analysis_review_handlers;

void analysis_review_start(analysis_review *review, const analysis_review_handlers *handlers,
                           void *context);

/* Frees a review that has not ended. No handler is called after this. */
void analysis_review_cancel(analysis_review *review);

#endif
