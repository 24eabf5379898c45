#include "chess/variants/common.h"

static bool has_ended(const plb_state *state)
{
    return state->rules->end(state).reason != PLB_ACTIVE;
}

size_t plb_list_until_end(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    return has_ended(state) ? 0 : plb_fastest_movegen()->list(state, from, to, moves);
}

size_t plb_count_until_end(const plb_state *state)
{
    return has_ended(state) ? 0 : plb_fastest_movegen()->count(state);
}

void plb_play_as_standard(plb_state *state, plb_move move)
{
    plb_fastest_movegen()->play(state, move);
}

size_t plb_count_by_listing(const plb_state *state)
{
    plb_move moves[PLB_MAX_MOVES];
    return state_moves(state, ALL_SQUARES, ALL_SQUARES, moves);
}

uint64_t plb_variant_perft(const plb_state *state, unsigned depth)
{
    const plb_movegen *movegen = state->movegen;
    plb_move moves[PLB_MAX_MOVES];
    size_t count = movegen->list(state, ALL_SQUARES, ALL_SQUARES, moves);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        plb_state after = *state;
        movegen->play(&after, moves[i]);
        total += depth == 2 ? movegen->count(&after) : plb_variant_perft(&after, depth - 1);
    }
    return total;
}

bool plb_never_insufficient(const plb_state *state, int side)
{
    (void)state;
    (void)side;
    return false;
}
