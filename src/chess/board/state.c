/* Making a state, and the questions that positions and setups share. */
#include "chess/board/state.h"

#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/castling.h"
#include "chess/board/en_passant.h"

void plb_state_clear(plb_state *state, const plb_rules *rules)
{
    memset(state, 0, sizeof *state);
    state->rules = rules_or_standard(rules);
    state->movegen = state->rules->movegen();
    state->move_number = 1;
    memset(state->extras.checks_left, state->rules->checks, sizeof state->extras.checks_left);
}

plb_status plb_state_finish(plb_position *position, const plb_state *state, bool dropped_right,
                            plb_error *error)
{
    plb_status status = state->rules->validate(state, error);
    if (status != PLB_OK)
        return status;
    plb_position result = { 0 };
    plb_state *settled = mutable_state(&result);
    memcpy(settled, state, sizeof *state);
    bool lost_castling = !plb_castling_settle(settled) || dropped_right;
    bool lost_en_passant = !plb_en_passant_settle(settled);
    for (int side = 0; side < 2; side++) {
        settled->king_moved[side] = false;
        settled->could_castle[side] = (settled->board.rights & own_rank(side, 1)) != 0;
    }

    const char *castling = state->rules->castling == PLB_CASTLING_NONE
                               ? "the castling rights, as these rules have none"
                               : "a castling right, as its king or rook is not in place";
    plb_error_clear(error);
    if (lost_castling || lost_en_passant)
        plb_error_set(error, PLB_OK, 0, 0, "dropped %s%s%s", lost_castling ? castling : "",
                      lost_castling && lost_en_passant ? ", and " : "",
                      lost_en_passant ? "the en passant square, as no pawn has just passed it"
                                      : "");
    *position = result;
    return PLB_OK;
}

void plb_state_put(plb_state *state, size_t square, int side, plb_kind kind)
{
    board_clear(&state->board, bit(square));
    if (kind != PLB_NO_KIND)
        board_toggle(&state->board, side, kind, bit(square));
    state->extras.promoted &= ~bit(square);
    plb_squares fairy_kind = kind > PLB_KING ? kind : 0;
    for (unsigned n = 0; n < KIND_BITS; n++)
        state->extras.fairy[n] = (state->extras.fairy[n] & ~bit(square)) | (fairy_kind >> n & 1)
                                                                               << square;
}

plb_piece plb_state_piece_at(const plb_state *state, plb_square square)
{
    const plb_board *board = &state->board;
    if (!is_square(square) || !(board_occupied(board) & bit(square)))
        return (plb_piece){ PLB_NO_COLOR, PLB_NO_KIND };
    plb_color color = board->side[PLB_WHITE] & bit(square) ? PLB_WHITE : PLB_BLACK;
    return (plb_piece){ color, state_kind_at(state, square) };
}

int plb_state_pocket(const plb_state *state, plb_color color, plb_kind kind)
{
    if (!state->rules->pockets)
        return -1;
    return is_color(color) && (unsigned)kind < PLB_KING ? state->extras.pocket[color][kind] : 0;
}

int plb_state_checks_left(const plb_state *state, plb_color color)
{
    return state->rules->checks && is_color(color) ? state->extras.checks_left[color] : -1;
}

plb_squares plb_state_attackers(const plb_state *state, plb_color color, plb_square square)
{
    if (!is_color(color) || !is_square(square))
        return 0;
    const plb_fairy_moves *fairy = state->rules->fairy_moves;
    plb_squares fairies = fairy ? fairy->attackers(state, color, square) : 0;
    return fairies | board_attackers(&state->board, color, square, board_occupied(&state->board));
}

plb_squares plb_state_king_attackers(const plb_state *state, int side)
{
    if (PLB_UNLIKELY(state->rules->king_attackers))
        return state->rules->king_attackers(state, side);
    plb_squares attackers = 0;
    FOR_EACH_SQUARE (king, state->board.kings & state->board.side[side])
        attackers |= plb_state_attackers(state, (plb_color)!side, (plb_square)king);
    return attackers;
}

plb_squares plb_state_checkers(const plb_state *state)
{
    return plb_state_king_attackers(state, state->turn);
}

plb_outcome plb_state_verdict(const plb_state *state)
{
    if (state->rules->end) {
        plb_outcome outcome = state->rules->end(state);
        if (outcome.reason != PLB_ACTIVE)
            return outcome;
    }
    if (plb_state_checkers(state))
        return (plb_outcome){ PLB_CHECKMATE, (plb_color)!state->turn };
    if (state->rules->stalemate_wins)
        return (plb_outcome){ PLB_VARIANT_END, (plb_color)state->turn };
    if (state->rules->stalemate_loses)
        return (plb_outcome){ PLB_VARIANT_END, (plb_color)!state->turn };
    return (plb_outcome){ PLB_STALEMATE, PLB_NO_COLOR };
}

plb_status plb_state_require_moves(const plb_state *state, plb_error *error)
{
    if (state->movegen->count(state) > 0)
        return PLB_OK;
    plb_outcome outcome = plb_state_verdict(state);
    if (outcome.reason != PLB_VARIANT_END)
        return plb_fail(error, PLB_ERR_GAME_OVER,
                        outcome.reason == PLB_CHECKMATE ? reason_checkmated : reason_stalemated,
                        side_name(state->turn));
    if (!is_color(outcome.winner))
        return plb_fail(error, PLB_ERR_GAME_OVER, reason_variant_drawn, state->rules->title);
    return plb_fail(error, PLB_ERR_GAME_OVER, reason_variant_won, side_name(outcome.winner),
                    state->rules->title);
}

bool plb_state_is_legal(const plb_state *state, plb_move move)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, bit(move_from(move)), bit(move_target(move)), moves);
    for (size_t i = 0; i < count; i++) {
        if (moves[i] == move)
            return true;
    }
    return false;
}
