/* The parts of standard chess that other rules share. */
#ifndef PLB_CHESS_STANDARD_H
#define PLB_CHESS_STANDARD_H

#include "chess/rules.h"

#define PLB_STANDARD_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

extern const plb_piece_set plb_standard_pieces;

/* Accepts what the generator can play from, even if no game could reach it. */
plb_status plb_standard_validate(const plb_state *state, plb_error *error);

bool plb_standard_insufficient_material(const plb_state *state, int side);

#endif
