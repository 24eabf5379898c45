/* What the search learns: which moves tend to be good, and where the evaluation tends to err. */
#ifndef PLB_ENGINE_HISTORY_H
#define PLB_ENGINE_HISTORY_H

#include "engine/search.h"

enum {
    HISTORY_LIMIT = 16384
};

PLB_INLINE size_t piece_slot(int side, plb_move move)
{
    return 8 * (size_t)side + (size_t)smaller((int)move_kind(move), 7);
}

/* In a small engine several moves share one table of replies. */
PLB_INLINE plb_move_history *replies_to(const plb_engine *engine, int side, plb_move move)
{
    size_t index = piece_slot(side, move) * 64 + move_target(move);
    return &engine->replies[(index ^ index >> 6) & engine->reply_mask];
}

PLB_INLINE int quiet_history(const plb_engine *engine, const plb_frame *frame, plb_move move)
{
    int side = frame_state(frame)->turn;
    size_t piece = piece_slot(side, move);
    size_t to = move_target(move);
    return engine->experience.quiet[side][move_from(move)][to] + (*frame[-1].replies)[piece][to] +
           (*frame[-2].replies)[piece][to] + (*frame[-4].replies)[piece][to] / 2;
}

PLB_INLINE int16_t *noisy_history(plb_engine *engine, const plb_state *state, plb_move move)
{
    return &engine->experience.noisy[piece_slot(state->turn, move)][move_target(move)]
                                    [smaller((int)move_victim(state, move), 7)];
}

/* `best` caused a cutoff, and the moves in `tried` had failed to. */
void plb_history_reward(plb_engine *engine, plb_frame *frame, plb_move best, int depth,
                        const plb_move *tried, size_t tried_count);

/* An evaluation, corrected by how searches of like positions differed from theirs. */
int plb_history_correct(plb_engine *engine, const plb_state *state, int evaluation);
void plb_history_note_error(plb_engine *engine, const plb_state *state, int error, int depth);

#endif
