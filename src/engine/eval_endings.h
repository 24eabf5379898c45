/* Endings that the weights cannot describe: those that are drawn in spite of extra material, and
 * the mating of a bare king. */
#ifndef PLB_ENGINE_EVAL_ENDINGS_H
#define PLB_ENGINE_EVAL_ENDINGS_H

#include "engine/eval_sheet.h"

/* The pieces among `squares`, in pawns. */
PLB_INLINE int force_of(const plb_board *board, plb_squares squares)
{
    return 3 * size_of(squares & (board->knights | board->diagonal)) +
           5 * size_of(squares & board->straight) +
           size_of(squares & board_pieces(board, PLB_QUEEN));
}

PLB_INLINE int phase_of(const plb_board *board)
{
    int phase = size_of(board->knights | board->diagonal) + 2 * size_of(board->straight) +
                size_of(board_pieces(board, PLB_QUEEN));
    return smaller(phase, FULL_PHASE);
}

/* Rook pawns do not win against a king in their corner, nor with the wrong bishop. */
PLB_INLINE bool corner_holds(const plb_sheet *sheet, int strong)
{
    const plb_board *board = sheet->board;
    plb_squares pawns = sheet->pawns[strong];
    if ((pawns & ~FILE_A) && (pawns & ~FILE_H))
        return false;
    plb_squares corner = whole_file(first_square(pawns)) & own_rank(strong, 8);
    plb_squares other_colour = corner & DARK_SQUARES ? ~DARK_SQUARES : DARK_SQUARES;
    plb_squares pieces = board->side[strong] & ~board->pawns & ~board->kings;
    return !(pieces & ~(board_pieces(board, PLB_BISHOP) & other_colour)) &&
           distance(sheet->king[!strong], first_square(corner)) <= 1;
}

/* The share of the endgame value, out of FULL_SCALE, that the side ahead can expect to keep. */
PLB_INLINE int ending_scale(const plb_sheet *sheet, int strong)
{
    const plb_board *board = sheet->board;
    int own = force_of(board, board->side[strong]);
    int enemy = force_of(board, board->side[!strong]);
    int pawns = size_of(sheet->pawns[strong]);
    if (pawns == 0) {
        bool two_knights = own == 6 && several(board->knights & board->side[strong]);
        if (own <= 3 || two_knights)
            return 0;
        return own - enemy <= 3 ? 8 : FULL_SCALE;
    }
    if (corner_holds(sheet, strong))
        return 0;
    plb_squares bishops = board_pieces(board, PLB_BISHOP);
    if (size_of(bishops & DARK_SQUARES) == 1 && size_of(bishops & ~DARK_SQUARES) == 1 &&
        size_of(bishops & board->side[strong]) == 1)
        return smaller(own + enemy == 6 ? 14 + 5 * pawns : 36 + 4 * pawns, FULL_SCALE);
    if (own - enemy > 2)
        return FULL_SCALE;
    if (pawns == 1) {
        size_t pawn = first_square(sheet->pawns[strong]);
        plb_squares path = ranks_ahead(strong, pawn) & whole_file(pawn);
        if ((path | sideways(path)) & bit(sheet->king[!strong]))
            return 18;
    }
    return smaller(38 + 7 * pawns, FULL_SCALE);
}

/* Whether that side has only its king, against pieces that force mate. */
PLB_INLINE bool faces_mate(const plb_board *board, int side)
{
    if (board->side[side] & ~board->kings)
        return false;
    plb_squares bishops = board->diagonal;
    return board->straight || (bishops && board->knights) ||
           ((bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES));
}

/* For the winner: the bare king belongs in a corner that can be attacked, with the kings close. */
PLB_INLINE int mating_value(const plb_board *board, int strong)
{
    size_t bare = first_square(board->side[!strong]);
    size_t king = first_square(board->kings & board->side[strong]);
    int file = file_of(bare);
    int rank = rank_for(PLB_WHITE, bare);
    int value = 1000 + 150 * force_of(board, ALL_SQUARES) -
                20 * (from_edge(file) + from_edge(rank)) -
                8 * (abs(file - file_of(king)) + abs(rank - rank_for(PLB_WHITE, king)));
    if (!board->straight && !several(board->diagonal))
        value += 40 * abs(board->diagonal & DARK_SQUARES ? 7 - file - rank : file - rank);
    FOR_EACH_SQUARE (pawn, board->pawns)
        value += 100 + 20 * rank_for(strong, pawn);
    return value;
}

#endif
