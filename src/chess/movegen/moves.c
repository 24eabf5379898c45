/* Listing, finding and playing a position's moves. */
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/play.h"
#include "chess/movegen/refusal.h"

enum {
    DEEPEST_PERFT = 64
};

static PLB_NOINLINE size_t list_into_less_room(const plb_state *state, plb_squares from,
                                               plb_move *moves, size_t capacity)
{
    plb_move all[PLB_MAX_MOVES];
    size_t count = state_moves(state, from, ALL_SQUARES, all);
    if (capacity > 0)
        memcpy(moves, all, (count < capacity ? count : capacity) * sizeof *moves);
    return count;
}

size_t plb_position_moves(const plb_position *position, plb_move *moves, size_t capacity)
{
    if (capacity < PLB_MAX_MOVES)
        return list_into_less_room(state_of(position), ALL_SQUARES, moves, capacity);
    return state_moves(state_of(position), ALL_SQUARES, ALL_SQUARES, moves);
}

size_t plb_position_moves_from(const plb_position *position, plb_square from, plb_move *moves,
                               size_t capacity)
{
    const plb_state *state = state_of(position);
    plb_squares piece = is_square(from) ? bit(from) & board_occupied(&state->board) : 0;
    return list_into_less_room(state, piece, moves, capacity);
}

size_t plb_position_count_moves(const plb_position *position)
{
    const plb_state *state = state_of(position);
    return state->movegen->count(state);
}

plb_squares plb_position_movable(const plb_position *position)
{
    const plb_state *state = state_of(position);
    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, board_occupied(&state->board), ALL_SQUARES, moves);
    plb_squares movable = 0;
    for (size_t i = 0; i < count; i++)
        movable |= bit(move_from(moves[i]));
    return movable;
}

static plb_status find_drop(const plb_state *state, plb_kind kind, size_t to, plb_move *move,
                            plb_error *error)
{
    if (!plb_rules_kind_name(state->rules, kind))
        return plb_fail(error, PLB_ERR_ARGUMENT, "%d is not a kind of piece", (int)kind);
    if (!plb_state_is_legal(state, make_drop(kind, to)))
        return plb_refuse_drop(state, kind, to, error);
    *move = make_drop(kind, to);
    return PLB_OK;
}

plb_status plb_position_find_move(const plb_position *position, plb_square from, plb_square to,
                                  plb_kind promotion, plb_move *move, plb_error *error)
{
    const plb_state *state = state_of(position);
    if (from == PLB_NO_SQUARE && is_square(to) && promotion != PLB_NO_KIND)
        return find_drop(state, promotion, (size_t)to, move, error);
    if (!is_square(from) || !is_square(to))
        return plb_fail(error, PLB_ERR_ARGUMENT, "squares are numbered 0 to 63, not %d",
                        is_square(from) ? to : from);
    bool kingside;
    if (promotion == PLB_NO_KIND && plb_castling_is_meant(state, from, to, &kingside))
        return plb_castling_find(state, kingside, move, error);

    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, bit(from) & ~bit(to), bit(to), moves);
    for (size_t i = 0; i < count; i++) {
        if (move_promotion(moves[i]) == promotion) {
            *move = moves[i];
            return PLB_OK;
        }
    }
    return plb_refuse_move(state, from, to, error);
}

plb_move plb_position_null_move(const plb_position *position)
{
    return plb_position_checkers(position) ? PLB_NO_MOVE : NULL_MOVE;
}

plb_status plb_position_play(plb_position *position, plb_move move, plb_error *error)
{
    if (plb_state_is_legal(state_of(position), move)) {
        plb_position_play_unchecked(position, move);
        return PLB_OK;
    }
    if (move_kind(move) != PLB_NO_KIND) {
        plb_kind kind = move_type(move) == PLB_MOVE_DROP ? move_kind(move) : move_promotion(move);
        plb_move found;
        plb_status status = plb_position_find_move(
            position, plb_move_from(move), (plb_square)move_target(move), kind, &found, error);
        if (status != PLB_OK)
            return status;
    }
    return plb_fail(error, PLB_ERR_ILLEGAL, reason_not_legal);
}

void plb_position_play_unchecked(plb_position *position, plb_move move)
{
    plb_state *state = mutable_state(position);
    if (PLB_LIKELY(move != NULL_MOVE)) {
        state->movegen->play(state, move);
        return;
    }
    state->board.rights &= ~en_passant_square(&state->board);
    end_turn(state, state->turn, false);
}

plb_kind plb_position_captured(const plb_position *position, plb_move move)
{
    if (move_type(move) == PLB_MOVE_EN_PASSANT)
        return PLB_PAWN;
    if (move == PLB_NO_MOVE || move_type(move) != PLB_MOVE_NORMAL)
        return PLB_NO_KIND;
    return plb_position_piece_at(position, plb_move_to(move)).kind;
}

plb_status plb_position_perft(const plb_position *position, unsigned depth, uint64_t *count,
                              plb_error *error)
{
    const plb_state *state = state_of(position);
    if (depth > DEEPEST_PERFT)
        return plb_fail(error, PLB_ERR_LIMIT, "perft goes no deeper than %d", DEEPEST_PERFT);
    if (depth < 2)
        *count = depth == 0 ? 1 : state->movegen->count(state);
    else
        *count = state->movegen->perft(state, depth);
    return PLB_OK;
}
