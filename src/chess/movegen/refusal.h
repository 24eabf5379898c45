/* Why a move is not legal, in a player's words. The generator decides; this only explains. */
#ifndef PLB_CHESS_MOVEGEN_REFUSAL_H
#define PLB_CHESS_MOVEGEN_REFUSAL_H

#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/state.h"

/* For a move between two squares, other than castling. Never returns PLB_OK. */
plb_status plb_refuse_move(const plb_state *state, size_t from, size_t to, plb_error *error);

/* For a drop from the pocket. Never returns PLB_OK. */
plb_status plb_refuse_drop(const plb_state *state, plb_kind kind, size_t to, plb_error *error);

/* For a move that none of `pieces`, all of one kind, can make: the reason of the piece that comes
 * closest to making it. */
plb_status plb_refuse_pieces(const plb_state *state, plb_squares pieces, size_t to,
                             plb_error *error);

/* A position's answer, for one who is known to have the turn: "not your turn" would mislead. */
static inline plb_status plb_refuse_to_mover(plb_status status, plb_error *error)
{
    if (status != PLB_ERR_NOT_YOUR_TURN)
        return status;
    return plb_fail(error, PLB_ERR_NO_PIECE, reason_opponents_piece);
}

#endif
