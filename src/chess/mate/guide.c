#include "chess/mate/guide.h"

#include "chess/mate/steps.h"

#define EDGES (BACK_RANKS | FILE_A | FILE_H)
#define CORNERS (BACK_RANKS & (FILE_A | FILE_H))

/* Costs are in about the moves that it takes to put a thing right. */
enum {
    FLIGHT = 2,
    ROOK_FOR_QUEEN = 2,
    NO_HEAVY_PIECE = 10,
    NOR_ANY_PAWN = 16,
    NO_BLOCKER = 4,
    PAWN_OPPOSED = 4,
    NO_PROMOTION = 12
};

plb_guide plb_guide_from(const plb_reach *reach, int winner, plb_squares mating_squares)
{
    const plb_board *board = reach->board;
    plb_guide guide = { .targets = mating_squares };
    if (guide.targets & EDGES)
        guide.targets &= EDGES;
    if (!(board->side[winner] & (board->straight | board->pawns)) && (guide.targets & CORNERS))
        guide.targets &= CORNERS;
    for (int side = 0; side < 2; side++)
        guide.roams[side] = king_range(reach, side);
    return guide;
}

/* For small sets this beats count_squares() where that is no single instruction. */
static unsigned count_few(plb_squares set)
{
    unsigned count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

/* A king's steps from `set` to the nearest of `goals`; 0 if it has no way there. */
static unsigned walk(plb_squares set, plb_squares open, plb_squares goals)
{
    unsigned steps = 0;
    for (; !(set & goals); steps++) {
        plb_squares wider = set | (king_steps(set) & open);
        if (wider == set)
            return 0;
        set = wider;
    }
    return steps;
}

static unsigned promotion_distance(const plb_board *board, int side)
{
    unsigned least = NO_PROMOTION;
    FOR_EACH_SQUARE (pawn, board->pawns & board->side[side]) {
        plb_squares ahead = file_ahead(side, pawn);
        unsigned moves = (unsigned)(side == PLB_WHITE ? 7 - (pawn >> 3) : pawn >> 3);
        moves += ahead & board->pawns & board->side[!side] ? PAWN_OPPOSED : 0;
        moves += (ahead & board_occupied(board)) != 0;
        least = moves < least ? moves : least;
    }
    return least;
}

static plb_squares attacked_by(const plb_board *board, int side, plb_squares occupied)
{
    plb_squares army = board->side[side];
    plb_squares attacked = pawn_attacks(side, board->pawns & army) |
                           knight_steps(board->knights & army) |
                           plb_tables.king[king_square(board, side)];
    FOR_EACH_SQUARE (from, board->diagonal & army)
        attacked |= bishop_attacks(from, occupied);
    FOR_EACH_SQUARE (from, board->straight & army)
        attacked |= rook_attacks(from, occupied);
    return attacked;
}

/* Minor pieces mate a king that its own men hem in. A queen does that badly, as she parries most
 * checks, so the loser may have to promote to something less. */
static unsigned cost_of_blockers(const plb_board *board, int loser, plb_squares pieces)
{
    plb_squares around = plb_tables.king[king_square(board, loser)];
    unsigned cost = 0;
    FOR_EACH_SQUARE (piece, pieces)
        cost += walk(around, ALL_SQUARES, bit(piece)) / 2;
    if (!(pieces & ~board_pieces(board, PLB_QUEEN)))
        cost += NO_BLOCKER + 2 * promotion_distance(board, loser);
    return cost;
}

/* The plan goes by the winner's material: use a rook or a queen, or else get one, or else make do.
 * In the first two the loser's men are only in the way. */
static unsigned cost_of_material(const plb_board *board, int winner, plb_squares pieces)
{
    plb_squares army = board->side[winner];
    plb_squares heavy = board->straight & army & straight_steps(~board->pawns);
    if (heavy)
        return (heavy & board->diagonal ? 0 : ROOK_FOR_QUEEN) + count_few(pieces & ~army);
    if (board->pawns & army)
        return NO_HEAVY_PIECE + 2 * promotion_distance(board, winner) +
               count_few(board->side[!winner] & ~board->kings);
    return NO_HEAVY_PIECE + NOR_ANY_PAWN + cost_of_blockers(board, !winner, pieces & ~army);
}

unsigned plb_guide_estimate(const plb_guide *guide, const plb_board *board, int winner)
{
    size_t king = king_square(board, !winner);
    plb_squares army = board->side[winner];
    plb_squares pieces = board->knights | board->diagonal | board->straight;
    plb_squares around = plb_tables.king[king];
    plb_squares near = king_steps(around);
    plb_squares attacked = attacked_by(board, winner, board_occupied(board) ^ bit(king));
    return FLIGHT * count_few(around & ~board->side[!winner] & ~attacked) +
           2 * walk(bit(king), guide->roams[!winner], guide->targets) +
           walk(board->kings & army, guide->roams[winner], near) +
           (pieces & army ? walk(near, ALL_SQUARES, pieces & army) : 5) +
           cost_of_material(board, winner, pieces);
}
