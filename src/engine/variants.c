#include "engine/variants.h"

typedef int (*side_value)(const plb_style *style, const plb_state *state, int side);

static int balance(side_value value, const plb_style *style, const plb_state *state)
{
    return value(style, state, state->turn) - value(style, state, !state->turn);
}

static int usual(const plb_style *style, const plb_state *state, plb_evaluation_mode mode)
{
    return style->usual(&state->board, state->turn, &style->pawns, mode);
}

static size_t king_of(const plb_state *state, int side)
{
    return first_square(state->board.kings & state->board.side[side]);
}

/* 0 in a corner, 6 in the centre. */
static int centrality(size_t square)
{
    return from_edge(file_of(square)) + from_edge(rank_for(PLB_WHITE, square));
}

static plb_squares attacks_of(const plb_board *board, int side)
{
    plb_squares attacks = pawn_attacks(side, board->pawns & board->side[side]);
    FOR_EACH_SQUARE (from, board->side[side] & ~board->pawns & ~board->kings)
        attacks |= piece_attacks(side, board_kind_at(board, from), from, board_occupied(board));
    return attacks;
}

static int material(const plb_style *style, const plb_state *state, int side)
{
    int value = 0;
    FOR_EACH_SQUARE (square, state->board.side[side])
        value += style->value[state_kind_at(state, square)];
    return value;
}

/* Material, room and advanced pawns: for boards that the usual evaluation cannot take. */
static int presence(const plb_style *style, const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    int value = material(style, state, side);
    value += 3 * size_of(attacks_of(board, side) & ~board->side[side]);
    FOR_EACH_SQUARE (pawn, board->pawns & board->side[side])
        value += rank_for(side, pawn) * rank_for(side, pawn) + centrality(pawn);
    FOR_EACH_SQUARE (piece, board->side[side] & ~board->pawns & ~board->kings)
        value += 3 * centrality(piece);
    return value;
}

/* The attacked squares beside the enemy king. */
static int pressure(const plb_state *state, int side)
{
    return size_of(attacks_of(&state->board, side) & plb_tables.king[king_of(state, !side)]);
}

/* Pieces in hand are worth the more, the more holes there are around the enemy king. */
static int pocket_value(const plb_style *style, const plb_state *state, int side)
{
    (void)style;
    static const int in_hand[PLB_KING] = { 0, 110, 320, 300, 390, 750 };
    static const int menace[PLB_KING] = { 0, 1, 3, 2, 3, 6 };
    int value = 0;
    int threat = 2;
    for (int kind = PLB_PAWN; kind < PLB_KING; kind++) {
        value += in_hand[kind] * state->extras.pocket[side][kind];
        threat += menace[kind] * state->extras.pocket[side][kind];
    }
    size_t king = king_of(state, !side);
    int holes = size_of(plb_tables.king[king] & ~state->board.side[!side]);
    return value + smaller(threat, 12) * (2 * holes + 6 * pressure(state, side) +
                                          5 * smaller(rank_for(!side, king), 3));
}

int plb_evaluate_crazyhouse(const plb_style *style, const plb_state *state)
{
    return usual(style, state, EVALUATE_MIDDLEGAME) + balance(pocket_value, style, state);
}

/* What counts is having moves to choose from, and few pieces left to lose. */
static int freedom(const plb_style *style, const plb_state *state, int side)
{
    (void)style;
    const plb_board *board = &state->board;
    plb_squares own = board->side[side];
    return 6 * size_of(attacks_of(board, side) & ~board_occupied(board)) - 20 * size_of(own) +
           120 * ((own & board->kings) != 0) + 40 * size_of(own & ~board->pawns);
}

int plb_evaluate_antichess(const plb_style *style, const plb_state *state)
{
    return balance(freedom, style, state);
}

/* Any capture beside the enemy king wins, unless the kings touch. */
static int blast_value(const plb_style *style, const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    plb_squares around = plb_tables.king[king_of(state, !side)];
    if (around & board->kings)
        return presence(style, state, side) * 2 / 3;
    plb_squares attacks = attacks_of(board, side);
    plb_squares fuses = around & board->side[!side];
    return presence(style, state, side) + 120 * size_of(attacks & fuses) +
           20 * size_of(attacks & around) + 8 * size_of(fuses);
}

int plb_evaluate_atomic(const plb_style *style, const plb_state *state)
{
    return balance(blast_value, style, state);
}

/* The horde is strong while it stays in one block, and lost once a rook gets behind it. */
static int horde_value(const plb_style *style, const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    plb_squares pawns = board->pawns & board->side[side];
    int value = presence(style, state, side);
    if (!(board->kings & board->side[side]))
        return value + 12 * size_of(pawns & pawn_attacks(side, pawns));
    plb_squares behind = own_rank(side, 7) | own_rank(side, 8);
    return value + 150 * size_of(board->straight & board->side[side] & behind);
}

int plb_evaluate_horde(const plb_style *style, const plb_state *state)
{
    return balance(horde_value, style, state);
}

static int hill_value(const plb_style *style, const plb_state *state, int side)
{
    (void)style;
    static const int by_ring[] = { 0, 50, 220, 0 };
    size_t king = king_of(state, side);
    int ring = smaller(from_edge(file_of(king)), from_edge(rank_for(side, king)));
    return by_ring[ring] + 5 * centrality(king);
}

int plb_evaluate_king_of_the_hill(const plb_style *style, const plb_state *state)
{
    return usual(style, state, EVALUATE_PLAIN) + balance(hill_value, style, state);
}

/* The king's rank, less for each rank ahead that the enemy bars. */
static int race_value(const plb_style *style, const plb_state *state, int side)
{
    size_t king = king_of(state, side);
    int rank = rank_for(PLB_WHITE, king);
    int value = material(style, state, side) / 2 + 60 * rank + 14 * rank * rank;
    plb_squares barred = attacks_of(&state->board, !side);
    for (plb_squares steps = (plb_tables.king[king] | bit(king)) & whole_rank(king); steps <<= 8;)
        value -= steps & ~barred ? 0 : 50;
    return value;
}

int plb_evaluate_racing_kings(const plb_style *style, const plb_state *state)
{
    return balance(race_value, style, state);
}

static int check_value(const plb_style *style, const plb_state *state, int side)
{
    (void)style;
    static const int by_checks_left[] = { 0, 520, 170, 0 };
    const plb_board *board = &state->board;
    int left = smaller(state->extras.checks_left[side], 3);
    plb_squares lines =
        piece_attacks(side, PLB_QUEEN, king_of(state, !side), board_occupied(board));
    int open = size_of(lines & attacks_of(board, side) & ~board->side[side]);
    return by_checks_left[left] + (4 - left) * (12 * open + 8 * pressure(state, side));
}

int plb_evaluate_three_check(const plb_style *style, const plb_state *state)
{
    return usual(style, state, EVALUATE_PLAIN) + balance(check_value, style, state);
}

static plb_squares fairy_pieces(const plb_board *board)
{
    return board_occupied(board) &
           ~(board->pawns | board->knights | board->diagonal | board->straight | board->kings);
}

static int fairy_value(const plb_style *style, const plb_state *state, int side)
{
    size_t enemy_king = king_of(state, !side);
    int value = 0;
    FOR_EACH_SQUARE (square, fairy_pieces(&state->board) & state->board.side[side])
        value += style->value[state_kind_at(state, square)] + 5 * centrality(square) -
                 3 * distance(square, enemy_king);
    if (!several(state->board.side[!side]))
        value -= 40 * centrality(enemy_king) + 20 * distance(king_of(state, side), enemy_king);
    return value;
}

int plb_evaluate_custom(const plb_style *style, const plb_state *state)
{
    const plb_board *board = &state->board;
    if (size_of(board->kings) != 2 || size_of(board->kings & board->side[PLB_WHITE]) != 1)
        return balance(presence, style, state);
    return usual(style, state, EVALUATE_PLAIN) + balance(fairy_value, style, state);
}
