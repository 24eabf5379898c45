/* The review of a game. Each position is a job of its own, so other analysis goes on in between,
 * and is sent as soon as it is known. */
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "server/analysis/analyst.h"
#include "server/analysis/question.h"
#include "server/util/reasons.h"

enum {
    MOST_REVIEWS = 16,
    NODES = 150000, /* for each position, which does not make way for other jobs */
    LONGEST_MS = 1000,
    MOVES_SHOWN = 6
};

typedef struct {
    double moves, accuracies, reciprocals;
} accuracy_sums;

struct analysis_review {
    evaluation found;
    const analysis_review_handlers *handlers; /* NULL until it starts */
    analysis_review_done *admitted;
    void *context; /* for that, and then for the handlers */

    /* Of the position before. */
    chess_score score;
    plb_line best;

    /* So far, by colour. */
    accuracy_sums accuracy[2];
};

/* `loss` is in points of the mover's chance. */
static const char *verdict_on(long loss)
{
    return loss >= 15 ? "blunder" : loss >= 10 ? "mistake" : loss >= 5 ? "inaccuracy" : NULL;
}

/* Adds a move, and gives its side's accuracy so far. A move's own is by the formula of
 * https://lichess.org/page/accuracy. The harmonic mean keeps easy moves from hiding a blunder. */
static long add_accuracy(accuracy_sums *side, long loss)
{
    double accuracy = fmax(1, 103.1668 * exp(-0.04354 * (double)loss) - 3.1669);
    side->moves++;
    side->accuracies += accuracy;
    side->reciprocals += 1 / accuracy;
    return lround((side->accuracies / side->moves + side->moves / side->reciprocals) / 2);
}

static bool wins_at_once(const plb_position *before, plb_move move)
{
    plb_position after = *before;
    plb_position_play_unchecked(&after, move);
    return plb_position_outcome(&after).winner == plb_position_turn(before);
}

/* The rules say this, and not the analyst: in a won position a missed mate costs no chance. */
static void put_missed_mate(plb_json_writer *out, const plb_position *before, plb_move played)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count =
        wins_at_once(before, played) ? 0 : plb_position_moves(before, moves, PLB_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        if (wins_at_once(before, moves[i])) {
            plb_json_open_object(out, "missed_mate");
            answer_move(out, before, moves[i]);
            plb_json_close(out);
            return;
        }
    }
}

static void put_move(plb_json_writer *out, analysis_review *self)
{
    const plb_game *game = self->found.game;
    plb_node node = plb_game_current(game);
    plb_position before;
    plb_move_record played;
    if (!plb_game_record(game, node, &played) ||
        !plb_game_position_at(game, plb_game_parent(game, node), &before))
        return;
    double gain = analyst_chance(self->found.score) - analyst_chance(self->score);
    long loss = lround(played.color == PLB_WHITE ? -gain : gain);
    /* If the score falls after the best move, the analyst has only seen further. */
    if (loss < 0 || self->best.length == 0 || self->best.moves[0] == played.move)
        loss = 0;
    plb_json_put_string(out, "move", played.uci);
    plb_json_put_string(out, "san", played.san);
    plb_json_put_integer(out, "loss", loss);
    plb_json_put_string(out, "verdict", verdict_on(loss));
    if (verdict_on(loss))
        analyst_put_moves(out, "better", &before, &self->best, MOVES_SHOWN);
    put_missed_mate(out, &before, played.move);
    plb_json_put_integer(out, "accuracy", add_accuracy(&self->accuracy[played.color], loss));
}

static void send_position(analysis_review *self)
{
    const evaluation *found = &self->found;
    plb_json_writer out = { 0 };
    json_start(&out);
    plb_json_put_integer(&out, "ply",
                         (int64_t)plb_game_ply(found->game, plb_game_current(found->game)));
    plb_json_put_string(&out, "analyst", found->analyst);
    analyst_put_score(&out, found->score);
    put_move(&out, self);
    const char *text = json_end(&out);
    self->handlers->position(self->context, text, out.buffer.length);
    plb_buffer_free(&out.buffer);
    self->score = found->score;
    self->best = found->count > 0 ? found->lines[0] : (plb_line){ 0 };
}

static void free_review(analysis_review *self)
{
    self->found.owner->reviews--;
    plb_game_free(self->found.game);
    free(self);
}

static void search_at(analysis_review *self, plb_node node)
{
    if (plb_game_go_to(self->found.game, node, NULL) != PLB_OK)
        os_out_of_memory();

    self->found.wanted = 1;
    analyst_submit(&self->found);
}

static void evaluated(pool_job *job)
{
    analysis_review *self = (analysis_review *)job;
    const plb_game *game = self->found.game;
    bool wanted = analyst_finish(&self->found) && analysis_is_enabled(self->found.owner);
    plb_node next = plb_game_child(game, plb_game_current(game));
    if (wanted)
        send_position(self);
    if (wanted && next != PLB_NO_NODE) {
        search_at(self, next);
        return;
    }
    if (self->handlers)
        self->handlers->ended(self->context, wanted);
    free_review(self);
}

void analysis_review_start(analysis_review *review, const analysis_review_handlers *handlers,
                           void *context)
{
    review->handlers = handlers;
    review->context = context;
    search_at(review, PLB_ROOT);
}

void analysis_review_cancel(analysis_review *review)
{
    if (review->handlers) {
        review->handlers = NULL;
        pool_cancel(&review->found.job);
    } else {
        free_review(review);
    }
}

/* ---- Asking for one ---- */

static refusal admit(const analysis *owner)
{
    if (owner->reviews < MOST_REVIEWS)
        return analyst_admit(owner);
    return refusal_of(REFUSED_UNAVAILABLE, "busy",
                      "many games are being reviewed; try again in a moment");
}

static void checked(void *context, refusal refused)
{
    analysis_review *self = context;
    self->admitted(self->context, refused, refused.kind ? NULL : self);
    if (refused.kind)
        free_review(self);
}

/* Takes the game. */
static void open_review(analysis *owner, const store_player *asker, plb_game *game,
                        analysis_review_done *done, void *context)
{
    analysis_review *self = os_alloc(sizeof *self);
    self->found.owner = owner;
    self->found.game = game;
    self->found.nodes = NODES;
    self->found.job.allowance = LONGEST_MS;
    self->found.job.done = evaluated;
    self->admitted = done;
    self->context = context;
    owner->reviews++;
    fair_play_check(owner, asker, game, checked, self);
}

void analysis_review_moves(analysis *self, const store_player *asker, plb_json question,
                           analysis_review_done *done, void *context)
{
    tool_question read = analysis_question(self, question);
    analysis_request asked = { 0 };
    plb_error error;
    refusal refused = admit(self);
    if (!refused.kind && request_read_review(&read, &asked, &error) != PLB_OK)
        refused = analysis_refusal(&error);
    if (refused.kind)
        done(context, refused, NULL);
    else
        open_review(self, asker, asked.game, done, context);
}

static refusal check_match(const plb_match *match, plb_error *error)
{
    if (!plb_match_chess_position(match))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", "only chess games are reviewed");
    if (!plb_match_reason(match))
        return refusal_of(REFUSED_NOT_NOW, "state", reason_review_too_early);
    if (plb_match_ply(match) <= REQUEST_MOST_PLIES)
        return NO_REFUSAL;
    plb_error_set(error, PLB_ERR_LIMIT, 0, 0, "a review covers at most %d plies",
                  REQUEST_MOST_PLIES);
    return analysis_refusal(error);
}

void analysis_review_match(analysis *self, const store_player *asker, const plb_match *match,
                           analysis_review_done *done, void *context)
{
    plb_game *game = NULL;
    plb_error error;
    refusal refused = check_match(match, &error);
    if (!refused.kind)
        refused = admit(self);
    if (!refused.kind && plb_match_chess_game(match, &game, NULL) != PLB_OK)
        os_out_of_memory();
    if (refused.kind)
        done(context, refused, NULL);
    else
        open_review(self, asker, game, done, context);
}
