#include "engine/picker.h"

#include "engine/history.h"

enum {
    KILLER_SCORE = 1 << 20
};

static bool hint_is_legal(const plb_picker *picker)
{
    plb_move hint = picker->hint;
    plb_move *listed = picker->engine->listed;
    size_t count = state_moves(frame_state(picker->frame), bit(move_from(hint)),
                               bit(move_target(hint)), listed);
    while (count > 0 && listed[count - 1] != hint)
        count--;
    return count > 0;
}

/* Empty squares on which a pawn's move can be noisy. */
static plb_squares noisy_pawn_targets(const plb_state *state)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    plb_squares promoting = board->pawns & board->side[side] & own_rank(side, 7);
    return en_passant_square(board) | (forward(side, promoting) & ~board_occupied(board));
}

static void add_noisy(plb_picker *picker, plb_squares from, plb_squares to)
{
    plb_engine *engine = picker->engine;
    const plb_state *state = frame_state(picker->frame);
    size_t count = state_moves(state, from, to, engine->listed);
    for (size_t i = 0; i < count; i++) {
        plb_move move = engine->listed[i];
        if (move == picker->hint || !is_noisy(state, move))
            continue;
        int score = 16 * move_gain(&engine->style, state, move) - (int)move_kind(move) +
                    *noisy_history(engine, state, move) / 4;
        *picker->end++ = (plb_scored_move){ move, score };
    }
}

static void list_noisy(plb_picker *picker)
{
    const plb_state *state = frame_state(picker->frame);
    add_noisy(picker, ALL_SQUARES, state->board.side[!state->turn]);
    plb_squares targets = noisy_pawn_targets(state);
    if (targets)
        add_noisy(picker, state->board.pawns, targets);
}

static bool was_listed_as_noisy(const plb_state *state, plb_move move, plb_squares targets)
{
    return (bit(move_target(move)) & targets) && (bit(move_from(move)) & state->board.pawns) &&
           is_noisy(state, move);
}

static void list_quiet(plb_picker *picker)
{
    plb_engine *engine = picker->engine;
    const plb_frame *frame = picker->frame;
    const plb_state *state = frame_state(frame);
    plb_squares enemy = state->board.side[!state->turn];
    plb_squares targets = noisy_pawn_targets(state);
    plb_squares unsafe = pawn_attacks(!state->turn, state->board.pawns & enemy);
    size_t count = state_moves(state, ALL_SQUARES, ~enemy, engine->listed);
    for (size_t i = 0; i < count; i++) {
        plb_move move = engine->listed[i];
        if (move == picker->hint || was_listed_as_noisy(state, move, targets))
            continue;
        int score = quiet_history(engine, frame, move);
        if (move == frame->killers[0] || move == frame->killers[1])
            score = KILLER_SCORE + (move == frame->killers[0]);
        else if (move_kind(move) != PLB_PAWN)
            score += 12000 * ((int)(unsafe >> move_from(move) & 1) -
                              (int)(unsafe >> move_target(move) & 1));
        *picker->end++ = (plb_scored_move){ move, score };
    }
}

static plb_scored_move take_best(plb_picker *picker)
{
    plb_scored_move *best = picker->next;
    int best_score = best->score;
    for (plb_scored_move *other = best + 1; other < picker->end; other++) {
        if (other->score > best_score) {
            best = other;
            best_score = other->score;
        }
    }
    plb_scored_move taken = *best;
    *best = *picker->next++;
    return taken;
}

static bool is_good(const plb_picker *picker, plb_move move)
{
    const plb_style *style = &picker->engine->style;
    if (is_orthodox(style) && move_promotion(move) && move_promotion(move) != PLB_QUEEN)
        return false;
    return plb_exchange_gains(style, frame_state(picker->frame), move, -20);
}

static void claim_stack(plb_picker *picker)
{
    picker->engine->move_stack_used = (size_t)(picker->end - picker->engine->move_stack);
}

plb_move plb_picker_next(plb_picker *picker)
{
    if (picker->stage == PICK_HINT) {
        picker->stage = PICK_LIST_NOISY;
        if (picker->hint && hint_is_legal(picker))
            return picker->hint;
    }
    if (picker->stage == PICK_LIST_NOISY) {
        list_noisy(picker);
        claim_stack(picker);
        picker->stage = PICK_GOOD_NOISY;
    }
    if (picker->stage == PICK_GOOD_NOISY) {
        while (picker->next < picker->end) {
            plb_scored_move taken = take_best(picker);
            if (is_good(picker, taken.move))
                return taken.move;
            *picker->bad_end++ = taken;
        }
        picker->stage = PICK_LIST_QUIET;
    }
    if (picker->stage == PICK_LIST_QUIET) {
        if (!picker->skip_quiet)
            list_quiet(picker);
        claim_stack(picker);
        picker->stage = PICK_QUIET;
    }
    if (picker->stage == PICK_QUIET) {
        if (!picker->skip_quiet && picker->next < picker->end)
            return take_best(picker).move;
        picker->next = picker->first;
        picker->stage = PICK_BAD_NOISY;
    }
    return !picker->skip_bad && picker->next < picker->bad_end ? picker->next++->move : PLB_NO_MOVE;
}
