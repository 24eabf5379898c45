/* The parts of standard chess that other rules share. */
#ifndef PLB_CHESS_VARIANTS_STANDARD_H
#define PLB_CHESS_VARIANTS_STANDARD_H

#include "chess/movegen/kernels.h"

#define PLB_STANDARD_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

extern const plb_piece_set plb_standard_pieces;

/* Accepts what the generator can play from, even if no game could reach it. */
plb_status plb_standard_validate(const plb_state *state, plb_error *error);

/* Its parts. The second refuses `stray_pawns`, and a king that can be taken. */
plb_status plb_require_one_king(const plb_state *state, int side, plb_error *error);
plb_status plb_require_playable(const plb_state *state, plb_squares stray_pawns, plb_error *error);

/* The same for rules under which a side needs no king. */
plb_status plb_validate_without_check(const plb_state *state, plb_error *error);

bool plb_standard_insufficient_material(const plb_state *state, int side);

#endif
