/* The pieces: where they stand, what they reach, what they threaten, and the attack on the king. */
#ifndef PLB_ENGINE_EVAL_PIECES_H
#define PLB_ENGINE_EVAL_PIECES_H

#include "engine/eval_sheet.h"

#define CENTRE UINT64_C(0x0000001818000000)
#define CENTRE_FILES UINT64_C(0x3c3c3c3c3c3c3c3c)

PLB_INLINE plb_squares blocked_pawns(const plb_sheet *sheet, int side)
{
    return sheet->pawns[side] & forward(!side, sheet->occupied);
}

PLB_INLINE void judge_minor(plb_sheet *sheet, int side, plb_kind kind, size_t square)
{
    int bishop = kind == PLB_BISHOP;
    plb_squares outposts = own_rank(side, 4) | own_rank(side, 5) | own_rank(side, 6);
    plb_squares chasers = ranks_ahead(side, square) & sideways(whole_file(square));
    if ((bit(square) & outposts) && !(chasers & sheet->pawns[!side])) {
        int supported = (sheet->attacks[side][PLB_PAWN] & bit(square)) != 0;
        credit(sheet, side, W_OUTPOST + 2 * bishop + supported, 1);
    }
    credit(sheet, side, W_BEHIND_PAWN + bishop,
           (forward(side, bit(square)) & sheet->board->pawns) != 0);
    if (!bishop)
        return;
    plb_squares colour = bit(square) & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES;
    credit(sheet, side, W_BISHOP_PAWNS, size_of(sheet->pawns[side] & colour) - 2);
    credit(sheet, side, W_BISHOP_PAWNS + 1, size_of(blocked_pawns(sheet, side) & colour));
    credit(sheet, side, W_LONG_DIAGONAL,
           several(bishop_attacks(square, sheet->board->pawns) & CENTRE));
}

/* Bishops look through their queen, and rooks through their queen and each other. */
PLB_INLINE plb_squares reach(const plb_sheet *sheet, int side, plb_kind kind, size_t square)
{
    const plb_board *board = sheet->board;
    plb_squares clear = kind == PLB_BISHOP ? board->diagonal
                        : kind == PLB_ROOK ? board->straight
                                           : 0;
    return piece_attacks(side, kind, square, sheet->occupied ^ (clear & board->side[side]));
}

PLB_INLINE void judge_pieces(plb_sheet *sheet, int side, plb_kind kind, int mobility)
{
    plb_squares area = ~(sheet->attacks[!side][PLB_PAWN] | blocked_pawns(sheet, side) |
                         (sheet->pawns[side] & own_rank(side, 2)) | bit(sheet->king[side]));
    int index = (int)kind - PLB_KNIGHT;
    FOR_EACH_SQUARE (square, board_pieces(sheet->board, kind) & sheet->board->side[side]) {
        plb_squares attacks = reach(sheet, side, kind, square);
        plb_squares on_ring = attacks & sheet->ring[!side];
        note_attacks(sheet, side, kind, attacks);
        sheet->ring_attackers[side] += on_ring != 0;
        credit_piece(sheet, side, kind, square);
        credit(sheet, side, mobility + size_of(attacks & area), 1);
        credit(sheet, side, W_RING_ATTACKS + 4 * sheet->has_queen[side] + index, size_of(on_ring));
        credit(sheet, side, W_PIECE_WITH_PAWNS + index, size_of(sheet->pawns[side]) - 4);
        credit(sheet, side, W_NEAR_OWN_KING + index, distance(square, sheet->king[side]) - 3);
        credit(sheet, side, W_NEAR_ENEMY_KING + index, distance(square, sheet->king[!side]) - 3);
        if (kind == PLB_KNIGHT || kind == PLB_BISHOP)
            judge_minor(sheet, side, kind, square);
        else if (kind == PLB_ROOK && !(whole_file(square) & sheet->pawns[side]))
            credit(sheet, side, W_ROOK_FILE + !(whole_file(square) & sheet->pawns[!side]), 1);
    }
}

PLB_INLINE void judge_army(plb_sheet *sheet, int side)
{
    judge_pieces(sheet, side, PLB_KNIGHT, W_KNIGHT_MOBILITY);
    judge_pieces(sheet, side, PLB_BISHOP, W_BISHOP_MOBILITY);
    judge_pieces(sheet, side, PLB_ROOK, W_ROOK_MOBILITY);
    judge_pieces(sheet, side, PLB_QUEEN, W_QUEEN_MOBILITY);
    plb_squares bishops = board_pieces(sheet->board, PLB_BISHOP) & sheet->board->side[side];
    credit(sheet, side, W_BISHOP_PAIR, (bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES));
}

PLB_INLINE void credit_victims(plb_sheet *sheet, int side, int weight, plb_squares victims,
                               plb_squares weak)
{
    FOR_EACH_SQUARE (square, victims) {
        int index = (int)board_kind_at(sheet->board, square) - PLB_PAWN;
        if (index >= 0) /* a variant's own kinds are not on this board */
            credit(sheet, side, weight + index + (weak & bit(square) ? 5 : 0), 1);
    }
}

PLB_INLINE void judge_queen_hunt(plb_sheet *sheet, int side, plb_squares guarded)
{
    const plb_squares *ours = sheet->attacks[side];
    plb_squares queens = board_pieces(sheet->board, PLB_QUEEN) & sheet->board->side[!side];
    if (!queens || several(queens))
        return;
    size_t queen = first_square(queens);
    plb_squares safe = ~guarded & ~sheet->pawns[side];
    plb_squares lines = (bishop_attacks(queen, sheet->occupied) & ours[PLB_BISHOP]) |
                        (rook_attacks(queen, sheet->occupied) & ours[PLB_ROOK]);
    credit(sheet, side, W_QUEEN_HARASSED,
           size_of(plb_tables.knight[queen] & ours[PLB_KNIGHT] & safe));
    credit(sheet, side, W_QUEEN_HARASSED + 1, size_of(lines & safe & sheet->twice[side]));
}

PLB_INLINE void judge_threats(plb_sheet *sheet, int side)
{
    const plb_board *board = sheet->board;
    const plb_squares *ours = sheet->attacks[side];
    const plb_squares *theirs = sheet->attacks[!side];
    plb_squares enemies = board->side[!side] & ~board->kings;
    plb_squares pieces = enemies & ~board->pawns;
    plb_squares guarded = theirs[PLB_PAWN] | (sheet->twice[!side] & ~sheet->twice[side]);
    plb_squares weak = enemies & ~guarded & ours[PLB_NO_KIND];
    plb_squares hanging = weak & (~theirs[PLB_NO_KIND] | (pieces & sheet->twice[side]));

    credit_victims(sheet, side, W_PAWN_THREAT, pieces & ours[PLB_PAWN], 0);
    credit_victims(sheet, side, W_KNIGHT_THREAT, (pieces | weak) & ours[PLB_KNIGHT], weak);
    credit_victims(sheet, side, W_BISHOP_THREAT, (pieces | weak) & ours[PLB_BISHOP], weak);
    credit_victims(sheet, side, W_ROOK_THREAT, (pieces | weak) & ours[PLB_ROOK], weak);
    credit(sheet, side, W_KING_THREAT, (weak & ours[PLB_KING]) != 0);
    credit(sheet, side, W_HANGING, size_of(hanging & board->pawns));
    credit(sheet, side, W_HANGING + 1, size_of(hanging & pieces));
    credit(sheet, side, W_RESTRICTED, size_of(theirs[PLB_NO_KIND] & ours[PLB_NO_KIND] & ~guarded));

    plb_squares steps = forward(side, sheet->pawns[side]) & ~sheet->occupied;
    steps |= forward(side, steps & own_rank(side, 3)) & ~sheet->occupied;
    steps &= ~theirs[PLB_PAWN] & (ours[PLB_NO_KIND] | ~theirs[PLB_NO_KIND]);
    credit(sheet, side, W_PUSH_THREAT, size_of(pawn_attacks(side, steps) & pieces));

    plb_squares rear = forward(!side, sheet->pawns[side]);
    rear |= forward(!side, rear | forward(!side, rear));
    credit(sheet, side, W_SPACE, size_of(rear & CENTRE_FILES & ~BACK_RANKS & ~theirs[PLB_NO_KIND]));
    judge_queen_hunt(sheet, side, guarded);
}

PLB_INLINE void judge_pins(plb_sheet *sheet, int side)
{
    const plb_board *board = sheet->board;
    size_t king = sheet->king[!side];
    plb_squares sliders = (plb_tables.diagonal[king] & board->diagonal) |
                          (plb_tables.straight[king] & board->straight);
    FOR_EACH_SQUARE (slider, sliders & board->side[side]) {
        plb_squares shields = plb_tables.between[king][slider] & sheet->occupied;
        if (!several(shields) && (shields & board->side[!side]))
            credit(sheet, side, W_PINNED + !(shields & board->pawns), 1);
    }
}

PLB_INLINE void judge_checks(plb_sheet *sheet, int side, plb_squares weak, int attackers)
{
    const plb_squares *ours = sheet->attacks[side];
    size_t king = sheet->king[!side];
    int queen = sheet->has_queen[side];
    plb_squares diagonal = bishop_attacks(king, sheet->occupied);
    plb_squares straight = rook_attacks(king, sheet->occupied);
    plb_squares open = ~sheet->board->side[side];
    plb_squares safe = open & (~sheet->attacks[!side][PLB_NO_KIND] | (weak & sheet->twice[side]));
    plb_squares checks[] = { plb_tables.knight[king] & ours[PLB_KNIGHT],
                             diagonal & ours[PLB_BISHOP], straight & ours[PLB_ROOK],
                             (diagonal | straight) & ours[PLB_QUEEN] };
    int safe_kinds = 0;
    for (int i = 0; i < 4; i++) {
        credit(sheet, side, W_SAFE_CHECKS + 4 * queen + i, smaller(size_of(checks[i] & safe), 2));
        safe_kinds += (checks[i] & safe) != 0;
    }
    credit(sheet, side, W_BACKED_CHECKS + queen, safe_kinds * attackers);
    credit(sheet, side, W_UNSAFE_CHECKS + queen,
           size_of((checks[0] | checks[1] | checks[2]) & open & ~safe));
    credit(sheet, side, W_KING_EXPOSURE + queen,
           size_of((diagonal | straight) & ~sheet->occupied & ~own_rank(side, 8)));
}

/* That side's attack on the enemy king. */
PLB_INLINE void judge_attack(plb_sheet *sheet, int side)
{
    const plb_squares *ours = sheet->attacks[side];
    const plb_squares *theirs = sheet->attacks[!side];
    int queen = sheet->has_queen[side];
    int attackers = smaller(sheet->ring_attackers[side], 5);
    plb_squares weak = ours[PLB_NO_KIND] & ~sheet->twice[!side] &
                       (~theirs[PLB_NO_KIND] | theirs[PLB_KING] | theirs[PLB_QUEEN]);
    int holes = smaller(size_of(weak & sheet->ring[!side]), 5);
    credit(sheet, side, W_RING_ATTACKERS + 6 * queen + attackers, 1);
    credit(sheet, side, W_RING_WEAKNESS + 6 * queen + holes, 1);
    credit(sheet, side, W_RING_PRESSURE + queen, attackers * holes);

    plb_squares files = FILE_A * 15 << clamped(file_of(sheet->king[!side]) / 2 * 2 - 1, 0, 4);
    plb_squares flank = files & ranks_ahead(side, first_square(own_rank(side, 3)));
    credit(sheet, side, W_FLANK_ATTACKS + queen,
           size_of(flank & ours[PLB_NO_KIND]) + size_of(flank & sheet->twice[side]));
    credit(sheet, side, W_FLANK_DEFENCE + queen, size_of(flank & theirs[PLB_NO_KIND]) - 12);
    judge_checks(sheet, side, weak, attackers);
    judge_pins(sheet, side);
}

#endif
