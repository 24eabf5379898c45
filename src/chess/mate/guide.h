/* How far a position looks from a helpmate. This only orders a search, and proves nothing. */
#ifndef PLB_CHESS_MATE_GUIDE_H
#define PLB_CHESS_MATE_GUIDE_H

#include "chess/mate/reach.h"

/* What the positions between two irreversible moves have in common. */
typedef struct {
    plb_squares targets;  /* where the loser's king should go */
    plb_squares roams[2]; /* where each king can go */
} plb_guide;

plb_guide plb_guide_from(const plb_reach *reach, int winner, plb_squares mating_squares);

/* Lower is nearer. */
unsigned plb_guide_estimate(const plb_guide *guide, const plb_board *board, int winner);

#endif
