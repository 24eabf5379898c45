/* King of the Hill: a king in the centre wins. */
#include "chess/variants/common.h"

#define HILL UINT64_C(0x0000001818000000)

static plb_outcome end(const plb_state *state)
{
    plb_squares kings = state->board.kings & HILL;
    return goals_met(kings & state->board.side[PLB_WHITE], kings & state->board.side[PLB_BLACK]);
}

DEFINE_MOVEGEN(plb_list_until_end, plb_count_until_end, plb_play_as_standard)

const plb_rules plb_king_of_the_hill_rules = {
    .name = "kingOfTheHill",
    .title = "King of the Hill",
    .summary = "Bring your king to d4, e4, d5 or e5, or give checkmate, to win.",
    .spellings = (const char *const[]){ "kingofthehill", "koth", NULL },
    .start_fen = PLB_STANDARD_FEN,
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_EITHER,
    .movegen = movegen,
    .validate = plb_standard_validate,
    .insufficient_material = plb_never_insufficient,
    .end = end,
};
