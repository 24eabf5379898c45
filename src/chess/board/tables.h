/* Constant attack tables. tools/make_tables.py writes their contents. */
#ifndef PLB_CHESS_BOARD_TABLES_H
#define PLB_CHESS_BOARD_TABLES_H

#include <stdint.h>

#include "base/compiler.h"

enum {
    SLIDE_DIAGONALS,
    SLIDE_RANK,
    SLIDE_FILE
};

/* One struct, so that position-independent code needs one address for all of them. */
typedef struct {
    uint64_t square[64]; /* 1 << n, which a vector loads faster than it shifts */

    /* By 8 * side + kind, a board's eight words: all ones in those that hold such a piece. */
    uint64_t holders[2 * 8][8];

    /* What a piece on a square attacks on an empty board. */
    uint64_t pawn[2][64];
    uint64_t knight[64];
    uint64_t king[64];
    uint64_t rising[64];  /* along the diagonal that runs like a1-h8 */
    uint64_t falling[64]; /* like a8-h1 */
    uint64_t diagonal[64];
    uint64_t straight[64];

    /* Where such a piece must stand to attack any neighbour of a square. */
    uint64_t knight_zone[64];
    uint64_t diagonal_zone[64];
    uint64_t straight_zone[64];

    /* A slide along one line, by the slider's place on it and the line's six inner occupants. */
    uint64_t across[8][64];  /* by file, repeated on every rank */
    uint64_t upright[8][64]; /* by rank, on the a-file */

#ifdef __x86_64__
    /* With BMI2, a slide is at slide_start + PEXT(occupied, slide_blockers). */
    uint64_t slide_blockers[3][64];
    uint64_t slide_start[3][64];
    uint64_t slides[5248 + 2 * 2560];
#endif

    /* The squares strictly between two on one line; none if they are not on one. */
    uint64_t between[64][64];
} plb_attack_tables;

extern PLB_HIDDEN const plb_attack_tables plb_tables;

#endif
