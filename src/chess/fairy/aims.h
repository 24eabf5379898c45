/* A variant file's ways to end a game, other than checkmate. */
#ifndef PLB_CHESS_FAIRY_AIMS_H
#define PLB_CHESS_FAIRY_AIMS_H

#include "chess/board/state.h"

/* What a rule means for the side that it applies to. */
typedef enum {
    RESULT_NONE,
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_DRAW
} plb_rule_result;

/* Where a kind is asked for, this stands for all of a side's pieces. */
#define ANY_KIND PLB_NO_KIND

typedef struct {
    /* A side wins by ending a move with a piece of its flag kind in its flag region. */
    plb_squares flag_region[2];
    plb_kind flag_kind[2];

    /* The result for a side that has none left of one of these kinds. Bit n is kind n. */
    plb_rule_result extinction;
    uint32_t extinction_kinds;
} plb_aims;

static inline plb_squares pieces_of_kind(const plb_state *state, int side, plb_kind kind)
{
    return state->board.side[side] & (kind == ANY_KIND ? ALL_SQUARES : state_pieces(state, kind));
}

/* For the rules' `end`. */
plb_outcome plb_aims_end(const plb_state *state);

/* False only if that side can never win by a flag, by extinction or by stalemate. */
bool plb_aims_in_reach(const plb_state *state, int side);

/* The pawns of that side that may become its flag piece. */
plb_squares plb_aims_flag_pawns(const plb_state *state, int side);

#endif
