#include "server/analysis/analyst.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "server/analysis/question.h"
#include "uci/players.h"

enum {
    MOST_JOBS = 64
};

/* ---- Scores ---- */

chess_score analyst_score_of(const plb_line *line, plb_color turn)
{
    int32_t sign = turn == PLB_WHITE ? 1 : -1;
    return (chess_score){ sign * line->centipawns, sign * line->mate, line->mate != 0 };
}

static chess_score score_of_outcome(plb_outcome outcome)
{
    if (outcome.winner == PLB_NO_COLOR)
        return (chess_score){ 0 };
    int32_t sign = outcome.winner == PLB_WHITE ? 1 : -1;
    return (chess_score){ .centipawns = sign * PLB_MATE_CENTIPAWNS, .forced = true };
}

/* Elo's curve, on which six pawns make odds of ten to one. */
double analyst_chance(chess_score score)
{
    return 100 / (1 + pow(10, -score.centipawns / 600.0));
}

void analyst_put_score(plb_json_writer *out, chess_score score)
{
    plb_json_put_integer(out, "cp", score.centipawns);
    if (score.forced)
        plb_json_put_integer(out, "mate", score.mate);
    else
        plb_json_put_null(out, "mate");
    plb_json_put_integer(out, "chance", lround(analyst_chance(score)));
}

void analyst_put_moves(plb_json_writer *out, const char *key, const plb_position *from,
                       const plb_line *line, size_t most)
{
    plb_position position = *from;
    plb_json_open_array(out, key);
    for (size_t i = 0; i < line->length && i < most; i++) {
        plb_position before = position;
        if (plb_position_play(&position, line->moves[i], NULL) != PLB_OK)
            break;
        plb_json_open_object(out, NULL);
        answer_move(out, &before, line->moves[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
}

/* ---- On the pool's thread ---- */

static bool should_stop(void *user)
{
    const evaluation *self = user;
    return self->nodes ? pool_is_cancelled(&self->job) : pool_should_yield(&self->job);
}

/* Keeps the last full set, as lines of different depths may repeat a move or be out of order. */
static void hear_line(const plb_line *line, void *user)
{
    evaluation *self = user;
    if (line->rank < 1 || line->rank > self->wanted)
        return;
    self->deepening[line->rank - 1] = *line;
    for (uint32_t i = 0; i < self->wanted; i++) {
        if (line->depth == 0 || self->deepening[i].depth != line->depth)
            return;
    }
    memcpy(self->lines, self->deepening, sizeof self->lines);
    self->count = self->wanted;
}

static plb_status search_with(evaluation *self, const chess_engine *engine, void **kept)
{
    plb_line best;
    /* A search by nodes repeats exactly if it starts afresh and the clock has no say. The host's
     * engine keeps the limit of time, as it may be slow or ignore the nodes. */
    if (self->nodes)
        chess_engine_forget(kept);
    plb_search search = { .size = sizeof search,
                          .nodes = self->nodes,
                          .move_time = self->nodes && !engine ? 0 : self->job.allowance,
                          .lines = self->wanted,
                          .now = uci_steady_now,
                          .stop = should_stop,
                          .report = hear_line,
                          .user = self };
    self->count = 0;
    memset(self->deepening, 0, sizeof self->deepening);
    plb_status status = chess_engine_search(engine, kept, self->game, &search, &best, &self->error);
    if (status != PLB_OK || (self->count > 1 && self->wanted > 1))
        return status;
    if (best.depth == 0 && self->count == 0 && engine)
        return plb_fail(&self->error, PLB_ERR_INVALID, "it gave no score");
    if (best.depth > 0 || self->count == 0)
        self->lines[0] = best;
    self->count = 1;
    return PLB_OK;
}

static void evaluate(pool_job *job, void **kept)
{
    evaluation *self = (evaluation *)job;
    chess_engine *analyst = self->engine;
    const plb_position *position = plb_game_position(self->game);
    plb_position start;
    plb_game_position_at(self->game, PLB_ROOT, &start);
    bool external = analyst->command && !chess_engine_is_resting(analyst) &&
                    chess_engine_accepts(analyst, &start);
    self->analyst = external ? analyst->name : ENGINES_OWN_NAME;
    self->count = 0;

    plb_outcome outcome = plb_position_outcome(position);
    if (outcome.reason != PLB_ACTIVE) {
        self->score = score_of_outcome(outcome);
        return;
    }
    plb_move moves[PLB_MAX_MOVES];
    size_t choices = plb_position_moves(position, moves, PLB_MAX_MOVES);
    if (self->wanted > choices)
        self->wanted = (uint32_t)choices;
    if (external && search_with(self, analyst, kept) != PLB_OK) {
        plb_error cause = self->error;
        self->failed = true;
        chess_engine_rest(analyst);
        self->analyst = ENGINES_OWN_NAME;
        search_with(self, NULL, kept);
        self->error = cause;
    } else if (!external) {
        search_with(self, NULL, kept);
    }
    self->score = analyst_score_of(&self->lines[0], plb_position_turn(position));
}

/* ---- On the loop ---- */

void analyst_submit(evaluation *self)
{
    self->job.run = evaluate;
    self->engine = engines_analyst(self->owner->engines);
    pool_submit(self->engine->pool, &self->job);
}

bool analyst_finish(evaluation *self)
{
    if (self->failed)
        engines_report_failure(self->owner->engines, self->engine, "analysis", self->error.message);
    self->failed = false;
    return !pool_is_cancelled(&self->job);
}

refusal analyst_admit(const analysis *owner)
{
    if (!analysis_is_enabled(owner))
        return refusal_of(REFUSED_FORBIDDEN, "analysis_off",
                          "this server's host has turned analysis off");
    if (pool_load(engines_analyst(owner->engines)->pool) >= MOST_JOBS)
        return refusal_of(REFUSED_UNAVAILABLE, "busy",
                          "the analyst is busy; try again in a moment");
    return NO_REFUSAL;
}
