/* Pawn structure, the king's shelter and passed pawns. */
#ifndef PLB_ENGINE_EVAL_PAWNS_H
#define PLB_ENGINE_EVAL_PAWNS_H

#include "engine/eval_sheet.h"

PLB_INLINE size_t step_ahead(int side, size_t square)
{
    return (side == PLB_WHITE ? square + 8 : square - 8) & 63;
}

/* Returns whether the pawn is passed. */
PLB_INLINE bool judge_pawn(plb_sheet *sheet, int side, size_t square)
{
    plb_squares own = sheet->pawns[side];
    plb_squares enemy = sheet->pawns[!side];
    plb_squares ahead = ranks_ahead(side, square);
    plb_squares path = ahead & whole_file(square);
    plb_squares neighbours = own & sideways(whole_file(square));
    plb_squares sentries = enemy & sideways(path);
    size_t stop = step_ahead(side, square);
    int rank = rank_for(side, square);
    int open = !(enemy & path);
    int support = size_of(own & plb_tables.pawn[!side][square]);

    credit_piece(sheet, side, PLB_PAWN, square);
    credit(sheet, side, W_SUPPORTED + rank, support);
    credit(sheet, side, W_PHALANX + rank, (neighbours & whole_rank(square)) != 0);
    if (!neighbours)
        credit(sheet, side, W_ISOLATED + open, 1);
    else if (!(neighbours & ~ahead) && (sheet->attacks[!side][PLB_PAWN] & bit(stop)))
        credit(sheet, side, W_BACKWARD + open, 1);
    if (own & path) {
        credit(sheet, side, W_DOUBLED + from_edge(file_of(square)), 1);
        return false;
    }
    if (!open || sentries) {
        credit(sheet, side, W_CANDIDATE + rank,
               open && size_of(neighbours & ~ahead) >= size_of(sentries));
        return false;
    }
    credit(sheet, side, W_PASSED + rank, 1);
    credit(sheet, side, W_PASSED_SUPPORTED + rank, support != 0);
    credit(sheet, side, W_PASSED_OWN_KING + rank,
           smaller(distance(sheet->king[side], stop), 5) - 3);
    credit(sheet, side, W_PASSED_ENEMY_KING + rank,
           smaller(distance(sheet->king[!side], stop), 5) - 3);
    return true;
}

/* The rank of the pawn nearest to that side's home, or 0 if there is none. */
PLB_INLINE int nearest_rank(int side, plb_squares pawns)
{
    if (!pawns)
        return 0;
    return rank_for(side, side == PLB_WHITE ? first_square(pawns) : last_square(pawns));
}

PLB_INLINE void judge_shelter(plb_sheet *sheet, int side)
{
    size_t king = sheet->king[side];
    plb_squares front = ~ranks_ahead(!side, king);
    int centre = clamped(file_of(king), 1, 6);
    for (int place = 0; place < 3; place++) {
        int file = centre < 4 ? centre - 1 + place : centre + 1 - place;
        plb_squares lane = front & FILE_A << file;
        int own = nearest_rank(side, sheet->pawns[side] & lane);
        int enemy = nearest_rank(side, sheet->pawns[!side] & lane);
        credit(sheet, side, W_SHELTER + 8 * place + own, 1);
        credit(sheet, side,
               (own && enemy == own + 1 ? W_BLOCKED_STORM : W_STORM + 8 * place) + enemy, 1);
    }
}

/* Returns that side's passed pawns. */
PLB_INLINE plb_squares judge_structure(plb_sheet *sheet, int side)
{
    plb_squares passed = 0;
    int nearest = 7;
    FOR_EACH_SQUARE (square, sheet->pawns[side]) {
        if (judge_pawn(sheet, side, square))
            passed |= bit(square);
        nearest = smaller(nearest, distance(sheet->king[side], square));
    }
    credit(sheet, side, W_KING_TO_PAWNS + nearest, sheet->pawns[side] != 0);
    credit_piece(sheet, side, PLB_KING, sheet->king[side]);
    judge_shelter(sheet, side);
    return passed;
}

/* What the pieces mean for passed pawns. */
PLB_INLINE void judge_passers(plb_sheet *sheet, int side, int turn, plb_squares passed)
{
    const plb_board *board = sheet->board;
    bool only_pawns = !(board->side[!side] & ~board->pawns & ~board->kings);
    plb_squares hostile = sheet->attacks[!side][PLB_NO_KIND] | board->side[!side];
    bool unstoppable = false;
    FOR_EACH_SQUARE (square, passed & board->side[side]) {
        int rank = rank_for(side, square);
        plb_squares stop = bit(step_ahead(side, square));
        plb_squares path = ranks_ahead(side, square) & whole_file(square);
        plb_squares behind = file_attacks(square, sheet->occupied) & ~path & board->straight;
        credit(sheet, side, W_PASSED_ROOK_BEHIND, (behind & board->side[side]) != 0);
        if (stop & sheet->occupied) {
            credit(sheet, side, W_PASSED_BLOCKED + rank, 1);
            continue;
        }
        plb_squares unsafe = behind & board->side[!side] ? path : path & hostile;
        credit(sheet, side, W_PASSED_SAFE_STEP + rank, !(unsafe & stop));
        credit(sheet, side, W_PASSED_SAFE_PATH + rank, !unsafe);
        credit(sheet, side, W_PASSED_ESCORTED + rank,
               (stop & sheet->attacks[side][PLB_NO_KIND]) != 0);
        size_t goal = (size_t)file_of(square) + (side == PLB_WHITE ? 56 : 0);
        unstoppable |= only_pawns && !(path & sheet->occupied) &&
                       smaller(7 - rank, 5) < distance(sheet->king[!side], goal) - (turn != side);
    }
    credit(sheet, side, W_PASSED_UNSTOPPABLE, unstoppable);
}

#endif
