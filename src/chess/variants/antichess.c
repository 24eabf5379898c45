/* Antichess: captures are forced, the king is a piece like any other, and having no move wins. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/variants/common.h"

static plb_outcome end(const plb_state *state)
{
    return goals_met(!state->board.side[PLB_WHITE], !state->board.side[PLB_BLACK]);
}

static void add_captures(plb_sink *sink, const plb_state *state, plb_squares from, plb_squares to)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    generate_unguarded(sink, board, side, from, to & board->side[!side]);
    add_en_passant(sink, board, side, 0, board->pawns & board->side[side] & from, to);
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    if (end(state).reason != PLB_ACTIVE)
        return 0;
    plb_sink sink = { .listing = true, .moves = moves };
    add_captures(&sink, state, ALL_SQUARES, ALL_SQUARES);
    if (sink.count == 0) {
        generate_unguarded(&sink, &state->board, state->turn, from, to);
    } else if ((from & to) != ALL_SQUARES) {
        sink.count = 0;
        add_captures(&sink, state, from, to);
    }
    for (size_t i = 0, count = sink.count; i < count; i++) {
        if (move_promotion(moves[i]) == PLB_QUEEN) {
            plb_move step =
                make_move(PLB_MOVE_NORMAL, PLB_PAWN, move_from(moves[i]), move_target(moves[i]));
            add_move(&sink, promoting(step, PLB_KING));
        }
    }
    return sink.count;
}

static plb_squares king_attackers(const plb_state *state, int side)
{
    (void)state;
    (void)side;
    return 0;
}

static plb_status explain(const plb_state *state, plb_move move, plb_error *error)
{
    (void)move; /* nothing else forbids a move */
    plb_move captures[PLB_MAX_MOVES];
    if (list(state, ALL_SQUARES, ALL_SQUARES, captures) == 0)
        return PLB_OK;
    return plb_fail(error, PLB_ERR_ILLEGAL, reason_must_capture,
                    plb_rules_kind_name(state->rules, move_kind(captures[0])),
                    plb_square_name(plb_move_from(captures[0])),
                    plb_square_name(plb_move_to(captures[0])));
}

/* Whether that side has a piece that can never be taken. */
static bool insufficient_material(const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    plb_squares own = board->side[side];
    plb_squares enemy = board->side[!side];
    if (!own || !enemy)
        return own != 0;
    if ((own | enemy) == board_pieces(board, PLB_BISHOP)) {
        plb_squares in_reach =
            (enemy & DARK_SQUARES ? DARK_SQUARES : 0) | (enemy & ~DARK_SQUARES ? ~DARK_SQUARES : 0);
        return (own & ~in_reach) != 0;
    }
    if ((own | enemy) != board->knights || several(own) || several(enemy))
        return false;
    /* Every move changes a knight's colour, so it is always the same one that could capture. */
    bool mover_captures = count_squares(board->knights & DARK_SQUARES) == 1;
    return mover_captures == (side == state->turn);
}

DEFINE_MOVEGEN(list, plb_count_by_listing, plb_play_as_standard)

const plb_rules plb_antichess_rules = {
    .name = "antichess",
    .title = "Antichess",
    .summary = "Lose all your pieces, or have no move, to win. You must capture if you can, and "
               "the king is an ordinary piece.",
    .spellings = (const char *const[]){ "antichess", "anti", NULL },
    .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_NONE,
    .movegen = movegen,
    .validate = plb_validate_without_check,
    .insufficient_material = insufficient_material,
    .stalemate_wins = true,
    .must_capture = true,
    .ordinary_kings = true,
    .end = end,
    .king_attackers = king_attackers,
    .explain = explain,
};
