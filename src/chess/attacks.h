/* What the sliding pieces attack. A file that defines PLB_USE_BMI2 first gets the PEXT forms. */
#ifndef PLB_CHESS_ATTACKS_H
#define PLB_CHESS_ATTACKS_H

#include "chess/squares.h"
#include "chess/tables.h"

#ifdef PLB_USE_BMI2
#include <immintrin.h>
#endif

#define INNER_FILE_A (FILE_A & ~BACK_RANKS)

PLB_INLINE plb_squares rank_attacks(size_t square, plb_squares occupied)
{
    return plb_tables.across[square & 7][(occupied >> ((square & 56) + 1)) & 63] &
           whole_rank(square);
}

PLB_INLINE plb_squares file_attacks(size_t square, plb_squares occupied)
{
    size_t file = square & 7;
#ifdef PLB_USE_BMI2
    size_t occupants = _pext_u64(occupied >> file, INNER_FILE_A);
#else
    /* The product gathers a2 to a7, in order, in its top six bits. */
    size_t occupants = (((occupied >> file) & INNER_FILE_A) * UINT64_C(0x0004081020408000)) >> 58;
#endif
    return plb_tables.upright[square >> 3][occupants] << file;
}

PLB_INLINE plb_squares rook_attacks(size_t square, plb_squares occupied)
{
    return rank_attacks(square, occupied) | file_attacks(square, occupied);
}

/* A diagonal has one square a file, so a product with the b-file stacks it into one rank. */
PLB_INLINE plb_squares diagonal_attacks(size_t square, plb_squares diagonal, plb_squares occupied)
{
    return plb_tables.across[square & 7][((occupied & diagonal) * (FILE_A << 1)) >> 58] & diagonal;
}

PLB_INLINE plb_squares bishop_attacks(size_t square, plb_squares occupied)
{
#ifdef PLB_USE_BMI2
    return plb_tables.bishop[plb_tables.bishop_start[square] +
                             _pext_u64(occupied, plb_tables.bishop_blockers[square])];
#else
    return diagonal_attacks(square, plb_tables.rising[square], occupied) |
           diagonal_attacks(square, plb_tables.falling[square], occupied);
#endif
}

/* What a piece of one of the six usual kinds attacks. */
PLB_INLINE plb_squares piece_attacks(int side, plb_kind kind, size_t square, plb_squares occupied)
{
    switch (kind) {
    case PLB_PAWN:
        return plb_tables.pawn[side][square];
    case PLB_KNIGHT:
        return plb_tables.knight[square];
    case PLB_BISHOP:
        return bishop_attacks(square, occupied);
    case PLB_ROOK:
        return rook_attacks(square, occupied);
    case PLB_QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    case PLB_KING:
        return plb_tables.king[square];
    default:
        return 0;
    }
}

#endif
