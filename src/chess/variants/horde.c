/* Horde: White has 36 pawns and no king, and Black wins by taking them all. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/variants/common.h"

static plb_outcome end(const plb_state *state)
{
    return goals_met(false, !state->board.side[PLB_WHITE]);
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    if (state->turn == PLB_BLACK)
        return plb_list_until_end(state, from, to, moves);
    if (end(state).reason != PLB_ACTIVE)
        return 0;
    const plb_board *board = &state->board;
    plb_sink sink = { .listing = true, .moves = moves };
    generate_unguarded(&sink, board, PLB_WHITE, from, to);
    /* A pawn may go two squares from the first rank too, and is not taken en passant for it. */
    plb_squares empty = ~board_occupied(board);
    plb_squares halfway = forward(PLB_WHITE, board->pawns & RANK_1 & from) & empty;
    FOR_EACH_SQUARE (target, forward(PLB_WHITE, halfway) & empty & to)
        add_move(&sink, make_move(PLB_MOVE_NORMAL, PLB_PAWN, target - 16, target));
    return sink.count;
}

static plb_status validate(const plb_state *state, plb_error *error)
{
    const plb_board *board = &state->board;
    if (board->kings & board->side[PLB_WHITE])
        return plb_fail(error, PLB_ERR_INVALID, reason_horde_king);
    plb_status status = plb_require_one_king(state, PLB_BLACK, error);
    if (status != PLB_OK)
        return status;
    return plb_require_playable(state, board->pawns & (RANK_8 | (RANK_1 & board->side[PLB_BLACK])),
                                error);
}

/* Sorts of piece, as bits. LIKE and UNLIKE are the bishops on one colour and on the other. */
enum {
    KNIGHT = 1 << 0,
    LIKE = 1 << 1,
    UNLIKE = 1 << 2,
    ROOK = 1 << 3,
    QUEEN = 1 << 4,
    SORTS = 5,
    BISHOP = LIKE | UNLIKE,
    ANY = (1 << SORTS) - 1,
    MOST_PARTS = 3
};

/* The smallest casts that can stage a mate with no white king to help. Each part lists the sorts
 * that can play it. Black's parts hem in their own king, and must be unable to take the checking
 * piece or to come between. */
static const struct {
    uint8_t white[MOST_PARTS];
    uint8_t black[MOST_PARTS];
} mates[] = {
    { { QUEEN, ANY }, { 0 } },
    { { ROOK, ROOK | KNIGHT }, { 0 } },
    { { ROOK, BISHOP, BISHOP }, { 0 } },
    { { KNIGHT, KNIGHT, ANY }, { 0 } },
    { { LIKE, UNLIKE, ANY }, { 0 } },
    { { KNIGHT, LIKE, LIKE }, { ANY } }, /* Black needs a move to spare */
    { { ROOK, LIKE }, { ANY & ~LIKE } },
    { { KNIGHT, KNIGHT }, { KNIGHT | BISHOP } },
    { { KNIGHT, LIKE }, { UNLIKE } },
    { { KNIGHT, LIKE }, { ANY & ~LIKE, ANY & ~LIKE } }, /* a double check */
    { { LIKE, UNLIKE }, { BISHOP } },
    { { LIKE, UNLIKE }, { KNIGHT, ROOK | QUEEN } },
    { { LIKE, LIKE }, { KNIGHT | UNLIKE, KNIGHT | UNLIKE } },
    { { QUEEN }, { ROOK } },
    { { QUEEN }, { LIKE, LIKE } },
    { { ROOK }, { ROOK, KNIGHT } },
    { { LIKE }, { UNLIKE, UNLIKE } },
    { { KNIGHT }, { KNIGHT | LIKE, KNIGHT | ROOK, ANY & ~LIKE } }, /* the smothered mate */
};

/* Whether each of `count` parts can have a piece of its own. A pawn can become any sort. */
static bool can_cast(const uint8_t *parts, size_t count, const plb_board *board, plb_squares pieces,
                     plb_squares like)
{
    if (count == 0 || parts[0] == 0)
        return true;
    plb_squares bishops = board_pieces(board, PLB_BISHOP);
    const plb_squares sorts[SORTS + 1] = { board->knights,
                                           bishops & like,
                                           bishops & ~like,
                                           board_pieces(board, PLB_ROOK),
                                           board_pieces(board, PLB_QUEEN),
                                           board->pawns };
    for (unsigned sort = 0; sort <= SORTS; sort++) {
        plb_squares able = sort == SORTS || parts[0] >> sort & 1 ? pieces & sorts[sort] : 0;
        if (able && can_cast(parts + 1, count - 1, board, pieces ^ bit(first_square(able)), like))
            return true;
    }
    return false;
}

static bool insufficient_material(const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    if (side == PLB_BLACK)
        return false;
    for (size_t i = 0; i < 2 * PLB_COUNT(mates); i++) {
        plb_squares like = i % 2 ? DARK_SQUARES : ~DARK_SQUARES;
        if (can_cast(mates[i / 2].white, MOST_PARTS, board, board->side[PLB_WHITE], like) &&
            can_cast(mates[i / 2].black, MOST_PARTS, board, board->side[PLB_BLACK], like))
            return false;
    }
    return true;
}

DEFINE_MOVEGEN(list, plb_count_by_listing, plb_play_as_standard)

const plb_rules plb_horde_rules = {
    .name = "horde",
    .title = "Horde",
    .summary =
        "White's horde has no king, and wins by checkmate. Black wins by capturing all of it.",
    .spellings = (const char *const[]){ "horde", "hordechess", NULL },
    .start_fen = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_EITHER,
    .movegen = movegen,
    .validate = validate,
    .insufficient_material = insufficient_material,
    .end = end,
};
