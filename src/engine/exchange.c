/* Static exchange evaluation: who wins the fight for one square, cheapest pieces first. */
#include "engine/moves.h"

static plb_kind cheapest(const plb_board *board, plb_squares *attackers)
{
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++) {
        if (*attackers & board_pieces(board, kind)) {
            *attackers &= board_pieces(board, kind);
            return kind;
        }
    }
    return PLB_KING;
}

bool plb_exchange_gains(const plb_style *style, const plb_state *state, plb_move move,
                        int threshold)
{
    if (style->sharp || move_type(move) == PLB_MOVE_CASTLING)
        return threshold <= 0;
    const plb_board *board = &state->board;
    size_t to = move_target(move);
    plb_kind standing = move_promotion(move) ? move_promotion(move) : move_kind(move);

    /* What the mover is ahead of the threshold, if the exchange ends here. */
    int ahead = move_gain(style, state, move) - threshold;
    if (ahead < 0 || ahead >= style->value[standing])
        return ahead >= 0;

    plb_squares occupied = board_occupied(board) & ~bit(move_from(move));
    if (move_type(move) == PLB_MOVE_EN_PASSANT)
        occupied ^= bit(en_passant_victim(move_from(move), to));
    plb_squares attackers = board_attackers(board, PLB_WHITE, to, occupied) |
                            board_attackers(board, PLB_BLACK, to, occupied);
    for (int side = !state->turn;; side = !side) {
        bool mover = side == state->turn;
        plb_squares able = attackers & board->side[side];
        ahead += mover ? style->value[standing] : -style->value[standing];
        if (!able || (ahead >= 0) != mover)
            return !mover;
        standing = cheapest(board, &able);
        if (standing == PLB_KING)
            return attackers & board->side[!side] ? !mover : mover;
        occupied ^= bit(first_square(able));
        if (standing != PLB_KNIGHT && standing != PLB_ROOK)
            attackers |= bishop_attacks(to, occupied) & board->diagonal;
        if (standing == PLB_ROOK || standing == PLB_QUEEN)
            attackers |= rook_attacks(to, occupied) & board->straight;
        attackers &= occupied;
    }
}
