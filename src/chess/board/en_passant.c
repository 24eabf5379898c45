#include "chess/board/en_passant.h"

#include "base/error.h"
#include "base/reasons.h"

void plb_en_passant_keep_if_legal(plb_state *state)
{
    plb_board *board = &state->board;
    plb_squares square = en_passant_square(board);
    plb_move captures[PLB_MAX_MOVES];
    if (square && state_moves(state, board->pawns, square, captures) == 0)
        board->rights &= ~square;
}

/* Whether the pieces stand as they would after the enemy's double step over `square`. */
static bool can_have_passed(const plb_board *board, int side, plb_squares square)
{
    return (square & own_rank(side, 6)) &&
           (forward(!side, square) & board->pawns & board->side[!side]) &&
           !((square | forward(side, square)) & board_occupied(board));
}

bool plb_en_passant_settle(plb_state *state)
{
    state->board.rights &= BACK_RANKS;
    if (!state->passed)
        return true;
    if (!can_have_passed(&state->board, state->turn, state->passed)) {
        state->passed = 0;
        return false;
    }
    state->board.rights |= state->passed;
    plb_en_passant_keep_if_legal(state);
    return true;
}

plb_status plb_en_passant_explain(const plb_state *state, size_t from, size_t to, plb_error *error)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    if (state->passed == bit(to))
        return PLB_OK;
    size_t victim = en_passant_victim(from, to);
    if (bit(victim) & own_rank(side, 5) & board->pawns & board->side[!side])
        return plb_fail(error, PLB_ERR_EN_PASSANT_LAPSED, reason_en_passant_lapsed,
                        plb_square_name((plb_square)victim));
    return plb_fail(error, PLB_ERR_WRONG_MOVEMENT, reason_nothing_to_capture,
                    plb_square_name((plb_square)to));
}
