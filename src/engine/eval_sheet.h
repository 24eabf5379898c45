/* The working sheet of one evaluation. A file that defines PLB_TRACE first gets the counts too. */
#ifndef PLB_ENGINE_EVAL_SHEET_H
#define PLB_ENGINE_EVAL_SHEET_H

#include "engine/evaluate.h"

typedef struct {
    const plb_board *board;
    plb_pair score; /* for White */
    plb_squares occupied;
    plb_squares pawns[2];
    size_t king[2];
    size_t mirror[2];                     /* turns a square into its PLACEMENT index */
    plb_squares ring[2];                  /* around that side's king */
    plb_squares attacks[2][PLB_KING + 1]; /* by kind; at PLB_NO_KIND, by any */
    plb_squares twice[2];                 /* attacked by two pieces or more */
    int ring_attackers[2];                /* that side's pieces that bear on the enemy's ring */
    int has_queen[2];
#ifdef PLB_TRACE
    int counts[WEIGHT_COUNT]; /* White's less Black's */
#endif
} plb_sheet;

PLB_INLINE void credit(plb_sheet *sheet, int side, int weight, int count)
{
    int signed_count = side == PLB_WHITE ? count : -count;
    sheet->score += plb_weights[weight] * signed_count;
#ifdef PLB_TRACE
    sheet->counts[weight] += signed_count;
#endif
}

PLB_INLINE void credit_piece(plb_sheet *sheet, int side, plb_kind kind, size_t square)
{
    int index = (int)kind - PLB_PAWN;
    if (kind != PLB_KING)
        credit(sheet, side, W_MATERIAL + index, 1);
    credit(sheet, side, W_PLACEMENT + 64 * index + (int)(square ^ sheet->mirror[side]), 1);
}

PLB_INLINE void note_attacks(plb_sheet *sheet, int side, plb_kind kind, plb_squares attacks)
{
    sheet->twice[side] |= sheet->attacks[side][PLB_NO_KIND] & attacks;
    sheet->attacks[side][PLB_NO_KIND] |= attacks;
    sheet->attacks[side][kind] |= attacks;
}

/* The ranks beyond a square, as that side moves. */
PLB_INLINE plb_squares ranks_ahead(int side, size_t square)
{
    return side == PLB_WHITE ? ~RANK_1 << (square & 56) : ~RANK_8 >> (~square & 56);
}

PLB_INLINE void open_sheet(plb_sheet *sheet, int side)
{
    const plb_board *board = sheet->board;
    size_t king = first_square(board->kings & board->side[side]);
    plb_squares pawns = board->pawns & board->side[side];
    sheet->king[side] = king;
    sheet->pawns[side] = pawns;
    sheet->mirror[side] = (side == PLB_WHITE ? 0U : 56U) | (file_of(king) < 4 ? 7U : 0U);
    sheet->has_queen[side] = (board_pieces(board, PLB_QUEEN) & board->side[side]) != 0;

    /* A king on the edge has the ring that it would have one step further in. */
    int centre = clamped(file_of(king), 1, 6) + 8 * clamped((int)king >> 3, 1, 6);
    plb_squares solid = forward_west(side, pawns) & forward_east(side, pawns);
    sheet->ring[side] = (plb_tables.king[centre] | bit(centre)) & ~solid;
    sheet->twice[side] = solid;
    note_attacks(sheet, side, PLB_PAWN, pawn_attacks(side, pawns));
    note_attacks(sheet, side, PLB_KING, plb_tables.king[king]);
}

#endif
