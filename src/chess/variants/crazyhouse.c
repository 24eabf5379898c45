/* Crazyhouse: a captured piece joins its captor's pocket, and may be dropped back on the board. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/movegen/play.h"
#include "chess/variants/common.h"

PLB_INLINE void add_drops(plb_sink *sink, const plb_state *state, plb_squares targets)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    targets &= ~board_occupied(board);
    if (!targets)
        return;
    targets &= find_threats(board, side, first_square(board->kings & board->side[side])).targets;
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++) {
        if (state->extras.pocket[side][kind] == 0)
            continue;
        plb_squares squares = kind == PLB_PAWN ? targets & ~BACK_RANKS : targets;
        if (!sink->listing) {
            sink->count += count_squares(squares);
            continue;
        }
        FOR_EACH_SQUARE (to, squares)
            add_move(sink, make_drop(kind, to));
    }
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    plb_sink sink = { .listing = true, .moves = moves };
    sink.count = plb_fastest_movegen()->list(state, from, to, moves);
    add_drops(&sink, state, from & to);
    return sink.count;
}

static size_t count(const plb_state *state)
{
    plb_sink sink = { .listing = false, .count = plb_fastest_movegen()->count(state) };
    add_drops(&sink, state, ALL_SQUARES);
    return sink.count;
}

static void play(plb_state *state, plb_move move)
{
    int side = state->turn;
    plb_extras *extras = &state->extras;
    plb_squares from = bit(move_from(move));
    plb_squares to = bit(move_target(move));
    if (move_type(move) == PLB_MOVE_DROP) {
        extras->pocket[side][move_kind(move)]--;
        board_toggle(&state->board, side, move_kind(move), to);
        state->board.rights &= BACK_RANKS;
        end_turn(state, side, false);
        return;
    }
    if (move_type(move) == PLB_MOVE_EN_PASSANT ||
        (extras->promoted & state->board.side[!side] & to))
        extras->pocket[side][PLB_PAWN]++;
    else if (state->board.side[!side] & to)
        extras->pocket[side][board_kind_at(&state->board, move_target(move))]++;
    bool promoted = (extras->promoted & from) || move_promotion(move) != PLB_NO_KIND;
    extras->promoted = (extras->promoted & ~(from | to)) | (promoted ? to : 0);
    plb_play_as_standard(state, move);
}

/* Both sides' pieces of one kind, on the board and off it. */
static size_t in_play(const plb_state *state, plb_kind kind)
{
    return count_squares(board_pieces(&state->board, kind)) +
           state->extras.pocket[PLB_WHITE][kind] + state->extras.pocket[PLB_BLACK][kind];
}

static plb_status validate(const plb_state *state, plb_error *error)
{
    size_t pieces = 0;
    for (plb_kind kind = PLB_PAWN; kind <= PLB_KING; kind++)
        pieces += in_play(state, kind);
    if (pieces > MOST_PIECES_WITH_POCKETS)
        return plb_fail(error, PLB_ERR_INVALID, reason_too_many_pieces, MOST_PIECES_WITH_POCKETS);
    return plb_standard_validate(state, error);
}

/* Any piece can change sides and squares, so only a single minor piece is too little. */
static bool insufficient_material(const plb_state *state, int side)
{
    (void)side;
    return !state->extras.promoted &&
           in_play(state, PLB_PAWN) + in_play(state, PLB_ROOK) + in_play(state, PLB_QUEEN) == 0 &&
           in_play(state, PLB_KNIGHT) + in_play(state, PLB_BISHOP) <= 1;
}

DEFINE_MOVEGEN(list, count, play)

const plb_rules plb_crazyhouse_rules = {
    .name = "crazyhouse",
    .title = "Crazyhouse",
    .summary = "A piece that you capture becomes yours, to drop on an empty square instead of "
               "moving. Checkmate wins.",
    .spellings = (const char *const[]){ "crazyhouse", "house", "zh", NULL },
    .start_fen = PLB_STANDARD_FEN,
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_EITHER,
    .movegen = movegen,
    .validate = validate,
    .insufficient_material = insufficient_material,
    .pockets = true,
};
