/* The search at the horizon: captures, promotions and ways out of check. */
#include "engine/node.h"

enum {
    DELTA_MARGIN = 150
};

static bool is_forced(plb_engine *engine, const plb_frame *frame)
{
    const plb_state *state = frame_state(frame);
    return frame->in_check ||
           (engine->style.must_capture &&
            state_moves(state, ALL_SQUARES, state->board.side[!state->turn], engine->listed));
}

/* Whether a capture cannot bring the score up to alpha. */
static bool is_futile(const plb_engine *engine, const plb_frame *frame, plb_move move, int alpha)
{
    return !engine->style.sharp && frame->evaluation + DELTA_MARGIN <= alpha &&
           move_target(move) != move_target(frame[-1].move) &&
           !plb_exchange_gains(&engine->style, frame_state(frame), move,
                               larger(1, alpha - frame->evaluation - 2 * DELTA_MARGIN));
}

/* Improves on `best`, the score for standing still, and sets known->move to what did. */
static int try_captures(plb_engine *engine, plb_frame *frame, int alpha, int beta, int best,
                        plb_entry *known)
{
    bool forced = best <= -DECISIVE;
    bool use_hint = forced || is_noisy(frame_state(frame), known->move);
    plb_picker picker = picker_open(engine, frame, use_hint ? known->move : PLB_NO_MOVE);
    picker.skip_quiet = picker.skip_bad = !forced;
    known->move = PLB_NO_MOVE;
    for (plb_move move; best < beta && (move = plb_picker_next(&picker));) {
        if (!forced && (overlooks(engine, frame, move) || is_futile(engine, frame, move, alpha)))
            continue;
        int score = -plb_search_captures(engine, descend(engine, frame, move), -beta, -alpha);
        if (engine->stopped)
            break;
        best = larger(best, score);
        if (score > alpha) {
            alpha = score;
            known->move = move;
        }
        if (best > -DECISIVE)
            picker.skip_quiet = picker.skip_bad = true;
    }
    picker_close(&picker);
    return best;
}

int plb_search_captures(plb_engine *engine, plb_frame *frame, int alpha, int beta)
{
    int best = enter(engine, frame);
    if (best != NO_SCORE)
        return best;
    plb_entry known = recall(engine, frame);
    if (beta - alpha == 1 && settles(&known, beta))
        return known.score;

    const plb_state *state = frame_state(frame);
    plb_squares army = state->board.side[state->turn] & ~state->board.pawns;
    if (!several(army) && !frame->in_check && state->movegen->count(state) == 0)
        return 0; /* where stalemate is likely, it is worth a look */

    best = appraise(engine, frame, &known);
    if (is_forced(engine, frame))
        best = frame->ply - MATE;
    if (best < beta)
        best = try_captures(engine, frame, larger(alpha, best), beta, best, &known);
    if (engine->stopped)
        return 0;
    known.score = (int16_t)best;
    known.depth = 0;
    known.bound = best >= beta ? BOUND_LOWER : BOUND_UPPER;
    remember(engine, frame, known);
    return best;
}
