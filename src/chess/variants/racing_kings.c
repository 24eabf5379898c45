/* Racing Kings: the kings race to the eighth rank, and nobody may give check. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/play.h"
#include "chess/variants/common.h"

/* No check is ever given, so a king hides no square from a slider. */
static bool black_can_finish(const plb_board *board)
{
    plb_squares own = board->side[PLB_BLACK];
    FOR_EACH_SQUARE (to, plb_tables.king[first_square(board->kings & own)] & RANK_8 & ~own) {
        if (!board_attackers(board, PLB_WHITE, to, board_occupied(board)))
            return true;
    }
    return false;
}

static plb_outcome end(const plb_state *state)
{
    const plb_board *board = &state->board;
    bool white = board->kings & RANK_8 & board->side[PLB_WHITE];
    bool black = board->kings & RANK_8 & board->side[PLB_BLACK];
    /* White started first, so Black has one move to draw level. */
    if (white && !black && state->turn == PLB_BLACK && black_can_finish(board))
        return STILL_PLAYING;
    return goals_met(white, black);
}

static bool gives_check(const plb_state *state, plb_move move)
{
    plb_board after = state->board;
    play_on_board(&after, state->turn, move);
    size_t king = first_square(after.kings & after.side[!state->turn]);
    return board_attackers(&after, state->turn, king, board_occupied(&after)) & ~after.kings;
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    size_t count = plb_list_until_end(state, from, to, moves);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!gives_check(state, moves[i]))
            moves[kept++] = moves[i];
    }
    return kept;
}

static plb_status explain(const plb_state *state, plb_move move, plb_error *error)
{
    if (gives_check(state, move))
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_check_forbidden);
    return PLB_OK;
}

static plb_status validate(const plb_state *state, plb_error *error)
{
    if (state->board.pawns)
        return plb_fail(error, PLB_ERR_INVALID, reason_racing_pawns);
    if (plb_state_checkers(state))
        return plb_fail(error, PLB_ERR_INVALID, reason_racing_check, side_name(state->turn));
    return plb_standard_validate(state, error);
}

DEFINE_MOVEGEN(list, plb_count_by_listing, plb_play_as_standard)

const plb_rules plb_racing_kings_rules = {
    .name = "racingKings",
    .title = "Racing Kings",
    .summary = "The first king to the eighth rank wins, but Black draws by arriving on the next "
               "move. No move may give check.",
    .spellings = (const char *const[]){ "racingkings", "racing", "race", NULL },
    .start_fen = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_NONE,
    .movegen = movegen,
    .validate = validate,
    .insufficient_material = plb_never_insufficient,
    .end = end,
    .explain = explain,
};
