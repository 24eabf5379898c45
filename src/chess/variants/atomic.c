/* Atomic: a capture destroys the capturer too, and every piece but a pawn around the square. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/movegen/play.h"
#include "chess/variants/common.h"

static plb_squares king_of(const plb_board *board, int side)
{
    return board->kings & board->side[side];
}

static plb_outcome end(const plb_state *state)
{
    return goals_met(!king_of(&state->board, PLB_BLACK), !king_of(&state->board, PLB_WHITE));
}

/* Who would check that side's king on a square. Beside the enemy king it is safe, as taking it
 * would destroy both. */
static plb_squares dangers(const plb_board *board, int side, size_t square, plb_squares occupied)
{
    if (plb_tables.king[square] & king_of(board, !side))
        return 0;
    return board_attackers(board, !side, square, occupied);
}

static plb_squares checkers(const plb_board *board, int side)
{
    if (!king_of(board, side) || !king_of(board, !side))
        return 0;
    return dangers(board, side, first_square(king_of(board, side)), board_occupied(board));
}

static plb_squares king_attackers(const plb_state *state, int side)
{
    return checkers(&state->board, side);
}

static bool captures(const plb_state *state, plb_move move)
{
    return move_type(move) == PLB_MOVE_EN_PASSANT ||
           (state->board.side[!state->turn] & bit(move_target(move)));
}

static void explode(plb_board *board, size_t square)
{
    board_clear(board, bit(square) | (plb_tables.king[square] & ~board->pawns));
    for (int side = 0; side < 2; side++) {
        if (!king_of(board, side))
            board->rights &= ~own_rank(side, 1);
    }
}

static plb_board board_after(const plb_state *state, plb_move move)
{
    plb_board after = state->board;
    play_on_board(&after, state->turn, move);
    if (captures(state, move))
        explode(&after, move_target(move));
    return after;
}

/* Adds castling that starts and passes safely. Where it ends is judged as for any move. */
static void add_atomic_castling(plb_sink *sink, const plb_board *board, int side, size_t king,
                                plb_squares targets)
{
    FOR_EACH_SQUARE (rook, board->rights & own_rank(side, 1) & targets) {
        plb_squares obstacles = castling_blockers(board, king, rook);
        FOR_EACH_SQUARE (
            square, obstacles ? 0 : bit(king) | plb_tables.between[king][castled_king(king, rook)])
            obstacles |= dangers(board, side, square, board_occupied(board) ^ bit(king));
        if (!obstacles)
            add_move(sink, make_move(PLB_MOVE_CASTLING, PLB_KING, king, rook));
    }
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    if (end(state).reason != PLB_ACTIVE)
        return 0;
    const plb_board *board = &state->board;
    int side = state->turn;
    size_t king = first_square(king_of(board, side));
    plb_sink sink = { .listing = true, .moves = moves };
    generate_unguarded(&sink, board, side, from, to);
    if (from & bit(king))
        add_atomic_castling(&sink, board, side, king, to);

    /* Out of check, only the king and the pieces that it sees can endanger it by a quiet move. */
    plb_squares delicate = checkers(board, side) ? ALL_SQUARES
                                                 : bit(king) | piece_attacks(side, PLB_QUEEN, king,
                                                                             board_occupied(board));
    size_t kept = 0;
    for (size_t i = 0; i < sink.count; i++) {
        if ((delicate & bit(move_from(moves[i]))) || captures(state, moves[i])) {
            plb_board after = board_after(state, moves[i]);
            if (!king_of(&after, side) || checkers(&after, side))
                continue;
        }
        moves[kept++] = moves[i];
    }
    return kept;
}

static void play(plb_state *state, plb_move move)
{
    bool explodes = captures(state, move);
    plb_play_as_standard(state, move);
    if (explodes)
        explode(&state->board, move_target(move));
}

static plb_status explain(const plb_state *state, plb_move move, plb_error *error)
{
    if (!captures(state, move))
        return PLB_OK;
    if (move_kind(move) == PLB_KING)
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_king_would_explode);
    plb_board after = board_after(state, move);
    if (!king_of(&after, state->turn))
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_explosion_hits_king,
                        plb_square_name(plb_move_to(move)));
    plb_square enemy = square_or_none(checkers(&after, state->turn));
    return plb_fail(error, PLB_ERR_KING_IN_CHECK, reason_explosion_check,
                    plb_rules_kind_name(state->rules, plb_state_piece_at(state, enemy).kind),
                    plb_square_name(enemy));
}

/* One king may have exploded. */
static plb_status validate(const plb_state *state, plb_error *error)
{
    const plb_board *board = &state->board;
    if (count_squares(board->kings) != 1)
        return plb_standard_validate(state, error);
    return plb_require_playable(state, board->pawns & BACK_RANKS, error);
}

static bool insufficient_material(const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    plb_squares army = board->side[side] & ~board->kings;
    plb_squares targets = board->side[!side] & ~board->kings;
    if (!king_of(board, !side))
        return false;
    if (!army)
        return true;
    if (targets) {
        /* Any capture may be made beside the king, so there must never be one. */
        plb_squares shade = army & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES;
        return (army | targets) == board_pieces(board, PLB_BISHOP) && !(army & ~shade) &&
               !(targets & shade);
    }
    /* A bare king has to be mated, and the other king cannot help. */
    if (army & (board->pawns | board_pieces(board, PLB_QUEEN)))
        return false;
    return count_squares(army) <= (army == board->knights ? 2U : 1U);
}

DEFINE_MOVEGEN(list, plb_count_by_listing, play)

const plb_rules plb_atomic_rules = {
    .name = "atomic",
    .title = "Atomic",
    .summary = "A capture blows up both pieces, and all but pawns on the squares around. Blow up "
               "the enemy king, or checkmate it, to win.",
    .spellings = (const char *const[]){ "atomic", "atom", "atomicchess", NULL },
    .start_fen = PLB_STANDARD_FEN,
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_EITHER,
    .movegen = movegen,
    .validate = validate,
    .insufficient_material = insufficient_material,
    .end = end,
    .king_attackers = king_attackers,
    .explain = explain,
};
