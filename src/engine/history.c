#include "engine/history.h"

/* Moves an entry towards a limit, the more slowly the nearer it is. */
static void nudge(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}

static void reward_move(plb_engine *engine, const plb_frame *frame, plb_move move, int bonus)
{
    const plb_state *state = frame_state(frame);
    if (is_noisy(state, move)) {
        nudge(noisy_history(engine, state, move), bonus);
        return;
    }
    size_t piece = piece_slot(state->turn, move);
    size_t to = move_target(move);
    nudge(&engine->experience.quiet[state->turn][move_from(move)][to], bonus);
    for (int back = 1; back <= 4; back *= 2)
        nudge(&(*frame[-back].replies)[piece][to], bonus);
}

void plb_history_reward(plb_engine *engine, plb_frame *frame, plb_move best, int depth,
                        const plb_move *tried, size_t tried_count)
{
    const plb_state *state = frame_state(frame);
    int bonus = smaller(280 * depth - 180, 2200);
    bool quiet = !is_noisy(state, best);
    if (quiet && frame->killers[0] != best) {
        frame->killers[1] = frame->killers[0];
        frame->killers[0] = best;
    }
    reward_move(engine, frame, best, bonus);
    for (size_t i = 0; i < tried_count; i++) {
        if (quiet || is_noisy(state, tried[i]))
            reward_move(engine, frame, tried[i], -bonus);
    }
}

static size_t correction_index(plb_squares first, plb_squares second)
{
    uint64_t key = first * UINT64_C(0x9e3779b97f4a7c15) + second * UINT64_C(0xd1342543de82ef95);
    return ((key ^ key >> 32) * UINT64_C(0xbf58476d1ce4e5b9) >> 40) % CORRECTIONS;
}

/* The entries for the pawns, and for each side's pieces. */
PLB_INLINE void find_corrections(plb_engine *engine, const plb_state *state, int16_t *entries[3])
{
    const plb_board *board = &state->board;
    plb_experience *experience = &engine->experience;
    size_t index = correction_index(board->pawns, board->pawns & board->side[PLB_WHITE]);
    entries[2] = &experience->pawn_correction[state->turn][index];
    for (int side = 0; side < 2; side++) {
        plb_squares pieces = board->side[side] & ~board->pawns;
        index = correction_index(pieces, pieces & board->straight);
        entries[side] = &experience->piece_correction[state->turn][side][index];
    }
}

int plb_history_correct(plb_engine *engine, const plb_state *state, int evaluation)
{
    int16_t *entries[3];
    find_corrections(engine, state, entries);
    int correction = (2 * *entries[0] + 2 * *entries[1] + 3 * *entries[2]) / 1024;
    /* An advantage fades as the fifty moves run out. */
    int idle = state_idle_plies(state) < 100 ? (int)state_idle_plies(state) : 100;
    return evaluation * (256 - idle) / 256 + correction;
}

void plb_history_note_error(plb_engine *engine, const plb_state *state, int error, int depth)
{
    int16_t *entries[3];
    find_corrections(engine, state, entries);
    for (int i = 0; i < 3; i++)
        nudge(entries[i], clamped(3 * error * depth, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4));
}
