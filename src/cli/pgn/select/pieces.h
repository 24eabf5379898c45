/* What the tests of position and material both ask about the pieces. */
#ifndef PLB_CLI_PGN_SELECT_PIECES_H
#define PLB_CLI_PGN_SELECT_PIECES_H

#include "cli/cli.h"

static inline int cli_count_pieces(const plb_position *position, plb_color color, plb_kind kind)
{
    return __builtin_popcountll(plb_position_pieces(position, color, kind));
}

/* Whether pieces can come back to the board, so that what is lost is not lost for good. */
static inline bool cli_has_pockets(const plb_position *position)
{
    return plb_position_pocket(position, PLB_WHITE, PLB_PAWN) >= 0;
}

#endif
