/* What a plb_position or a plb_setup holds. */
#ifndef PLB_CHESS_STATE_H
#define PLB_CHESS_STATE_H

#include "base/buffer.h"
#include "chess/board.h"
#include "chess/rules.h"

struct plb_state {
    plb_board board;
    const plb_rules *rules;
    const plb_movegen *movegen;
    uint32_t halfmove_clock;
    uint32_t move_number;
    uint8_t turn;
    bool king_takes_rook; /* how UCI writes castling */

    /* These only explain refusals, and do not count for repetition. */
    plb_squares passed; /* the square that a pawn has just passed over, if any */
    bool king_moved[2];
    bool could_castle[2]; /* when the position was set up */
};

_Static_assert(sizeof(plb_state) <= sizeof(plb_position), "the public size is fixed");

static inline const plb_state *state_of(const plb_position *position)
{
    return (const plb_state *)position;
}

static inline plb_state *mutable_state(plb_position *position)
{
    return (plb_state *)position;
}

static inline const char *side_name(int side)
{
    return side == PLB_WHITE ? "White" : "Black";
}

static inline size_t state_moves(const plb_state *state, plb_squares from, plb_squares to,
                                 plb_move *moves)
{
    return state->movegen->list(state, from, to, moves);
}

/* An empty board, with White to make move 1. */
void plb_state_clear(plb_state *state, const plb_rules *rules);

/* Validates a state that was put together by hand, settles its rights, and makes it a position.
 * `dropped_right` says that a castling right was dropped already, and so earns the warning. */
plb_status plb_state_finish(plb_position *position, const plb_state *state, bool dropped_right,
                            plb_error *error);

plb_piece plb_state_piece_at(const plb_state *state, plb_square square);
plb_squares plb_state_attackers(const plb_state *state, plb_color color, plb_square square);

/* The enemies that attack any king of that side, or of the side to move. */
plb_squares plb_state_king_attackers(const plb_state *state, int side);
plb_squares plb_state_checkers(const plb_state *state);

/* PLB_ERR_GAME_OVER if there is no legal move. */
plb_status plb_state_require_moves(const plb_state *state, plb_error *error);

bool plb_state_is_legal(const plb_state *state, plb_move move);

#endif
