#include "chess/fairy/fairy.h"
#include "chess/variants/common.h"

static bool is_extinct(const plb_state *state, int side)
{
    FOR_EACH_SQUARE (kind, state->rules->fairy->aims.extinction_kinds) {
        if (!pieces_of_kind(state, side, (plb_kind)kind))
            return true;
    }
    return false;
}

/* In Fairy-Stockfish's order: extinction first, and first that of the side that has just moved. */
plb_outcome plb_aims_end(const plb_state *state)
{
    const plb_aims *aims = &state->rules->fairy->aims;
    int mover = !state->turn;
    for (int i = 0; i < 2 && aims->extinction != RESULT_NONE; i++) {
        int side = mover ^ i;
        if (!is_extinct(state, side))
            continue;
        int winner = aims->extinction == RESULT_WIN ? side : !side;
        return (plb_outcome){ PLB_VARIANT_END,
                              aims->extinction == RESULT_DRAW ? PLB_NO_COLOR : (plb_color)winner };
    }
    if (aims->flag_region[mover] & pieces_of_kind(state, mover, aims->flag_kind[mover]))
        return (plb_outcome){ PLB_VARIANT_END, (plb_color)mover };
    return STILL_PLAYING;
}

plb_squares plb_aims_flag_pawns(const plb_state *state, int side)
{
    const plb_fairy *fairy = state->rules->fairy;
    plb_kind kind = fairy->aims.flag_kind[side];
    return fairy->promotions[side] >> kind & 1 ? pieces_of_kind(state, side, PLB_PAWN) : 0;
}

bool plb_aims_in_reach(const plb_state *state, int side)
{
    const plb_rules *rules = state->rules;
    const plb_aims *aims = &rules->fairy->aims;
    const plb_board *board = &state->board;
    if (aims->flag_region[side] &&
        (pieces_of_kind(state, side, aims->flag_kind[side]) || plb_aims_flag_pawns(state, side)))
        return true;
    if (board_occupied(board) == board->kings)
        return false;
    if (rules->stalemate_wins || rules->stalemate_loses || aims->extinction == RESULT_WIN)
        return true;
    /* The enemy's last pawn can also be lost by promotion. */
    return aims->extinction == RESULT_LOSS &&
           (board->side[side] || aims->extinction_kinds >> PLB_PAWN & 1);
}
