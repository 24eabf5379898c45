/* A variant file's rules in words. */
#ifndef PLB_CHESS_FAIRY_SUMMARY_H
#define PLB_CHESS_FAIRY_SUMMARY_H

#include "chess/fairy/definition.h"

/* "shogiPawn" is the shogi pawn, and a custom piece goes by its letter. */
void plb_piece_name_write(const plb_defined_piece *piece, char letter, plb_buffer *out);

void plb_summary_write(const plb_definition *definition, plb_buffer *out);

#endif
