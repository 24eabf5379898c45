/* The steps that every kind of node takes: entering it, judging it, and moving on from it. */
#ifndef PLB_ENGINE_NODE_H
#define PLB_ENGINE_NODE_H

#include <string.h>

#include "engine/history.h"
#include "engine/picker.h"

enum {
    POLL_NODES = 512
};

PLB_INLINE bool is_in_check(const plb_engine *engine, const plb_state *state)
{
    if (!is_orthodox(&engine->style))
        return plb_state_checkers(state) != 0;
    const plb_board *board = &state->board;
    size_t king = first_square(board->kings & board->side[state->turn]);
    return board_attackers(board, !state->turn, king, board_occupied(board)) != 0;
}

/* Fills the next frame with the position after a legal or null move. */
PLB_INLINE plb_frame *descend(plb_engine *engine, plb_frame *frame, plb_move move)
{
    plb_frame *next = frame + 1;
    const plb_state *state = frame_state(next);
    frame->move = move;
    frame->replies = replies_to(engine, frame_state(frame)->turn, move);
    next->position = frame->position;
    plb_position_play_unchecked(&next->position, move);
    next->key = plb_position_hash(&next->position);
    __builtin_prefetch(table_bucket(&engine->table, next->key));
    engine->keys[REMEMBERED_PLIES + next->ply] = next->key;
    bool reversible = move != NULL_MOVE && (state->halfmove_clock || state->rules->pockets);
    next->reversible = reversible ? frame->reversible + 1 : 0;
    next->in_check = is_in_check(engine, state);
    next->double_extensions = frame->double_extensions;
    engine->nodes++;
    return next;
}

/* The uncorrected value of a position, as this level sees it. */
PLB_INLINE int evaluate(const plb_engine *engine, const plb_frame *frame)
{
    const plb_style *style = &engine->style;
    const plb_state *state = frame_state(frame);
    int value = is_orthodox(style)
                    ? style->usual(&state->board, state->turn, &style->pawns, EVALUATE_ORTHODOX)
                    : style->evaluate(style, state);
    if (PLB_UNLIKELY(engine->level->misjudgement)) {
        /* Anyone can see what to do against a bare king. */
        bool plain = !several(state->board.side[0]) || !several(state->board.side[1]);
        value += plb_level_misjudges(engine->level, engine->mood, frame->key) / (plain ? 16 : 1);
    }
    return clamped(value, -LARGEST_EVALUATION, LARGEST_EVALUATION);
}

PLB_INLINE bool overlooks(const plb_engine *engine, const plb_frame *frame, plb_move move)
{
    return PLB_UNLIKELY(engine->level->oversight) && !frame->in_check &&
           plb_level_overlooks(engine->level->oversight, engine->mood, frame_state(frame)->turn,
                               move, frame[-1].move);
}

/* A position that comes again inside the search is as good as drawn. One from the game before
 * the root must stand for the third time. */
PLB_INLINE bool repeats(const plb_engine *engine, const plb_frame *frame)
{
    const uint64_t *here = &engine->keys[REMEMBERED_PLIES + frame->ply];
    bool seen = false;
    for (int back = 4; back <= frame->reversible; back += 2) {
        if (here[-back] != frame->key)
            continue;
        if (back < frame->ply || seen)
            return true;
        seen = true;
    }
    return false;
}

/* The score of a position in which the game is over, or else NO_SCORE. In orthodox chess, mate
 * and stalemate are left to the search. */
PLB_INLINE int final_score(const plb_engine *engine, const plb_frame *frame)
{
    const plb_state *state = frame_state(frame);
    const plb_board *board = &state->board;
    bool fifty_moves = state_idle_plies(state) >= 100;
    if (!is_orthodox(&engine->style) || fifty_moves || !(board->pawns | board->straight)) {
        plb_outcome outcome = plb_position_outcome(&frame->position);
        if (outcome.winner != PLB_NO_COLOR)
            return (int)outcome.winner == state->turn ? MATE - frame->ply : frame->ply - MATE;
        if (outcome.reason != PLB_ACTIVE || fifty_moves)
            return 0;
    }
    return repeats(engine, frame) ? 0 : NO_SCORE;
}

/* The score of a node that needs or can have no search, or else NO_SCORE. */
PLB_INLINE int enter(plb_engine *engine, plb_frame *frame)
{
    frame->line_length = 0;
    if (PLB_UNLIKELY(engine->nodes >= engine->next_poll)) {
        engine->next_poll = engine->nodes + POLL_NODES;
        engine->stopped |= plb_budget_is_spent(&engine->budget, engine->nodes);
    }
    if (engine->stopped)
        return 0;
    int score = final_score(engine, frame);
    if (score == NO_SCORE && PLB_UNLIKELY(frame->ply >= MAX_PLY || !picker_has_room(engine)))
        return evaluate(engine, frame);
    return score;
}

PLB_INLINE void extend_line(plb_frame *frame, plb_move move)
{
    size_t kept = frame[1].line_length - (frame[1].line_length == PLB_MAX_LINE_LENGTH);
    frame->line[0] = move;
    memcpy(frame->line + 1, frame[1].line, kept * sizeof move);
    frame->line_length = kept + 1;
}

/* The table counts the plies to a mate from the position, and the search from the root. */
PLB_INLINE int shift_mate(int score, int plies)
{
    return score >= DECISIVE ? score + plies : score <= -DECISIVE ? score - plies : score;
}

/* What the table knows of a position; BOUND_NONE and NO_SCORE where it knows nothing. */
PLB_INLINE plb_entry recall(const plb_engine *engine, const plb_frame *frame)
{
    const plb_entry *found = table_find(&engine->table, frame->key);
    if (!found)
        return (plb_entry){ .evaluation = NO_SCORE };
    plb_entry entry = *found;
    entry.score = (int16_t)shift_mate(entry.score, -frame->ply);
    return entry;
}

PLB_INLINE void remember(plb_engine *engine, const plb_frame *frame, plb_entry entry)
{
    entry.score = (int16_t)shift_mate(entry.score, frame->ply);
    table_store(&engine->table, frame->key, entry);
}

/* Whether an entry shows on which side of `value` the true score lies. */
PLB_INLINE bool settles(const plb_entry *entry, int value)
{
    return entry->bound & (entry->score >= value ? BOUND_LOWER : BOUND_UPPER);
}

/* Sets frame->evaluation, and the entry's if it lacks one. Returns the best guess at the score. */
PLB_INLINE int appraise(plb_engine *engine, plb_frame *frame, plb_entry *known)
{
    if (frame->in_check)
        return frame->evaluation = NO_SCORE;
    if (known->evaluation == NO_SCORE)
        known->evaluation = (int16_t)evaluate(engine, frame);
    frame->evaluation = plb_history_correct(engine, frame_state(frame), known->evaluation);
    bool better = settles(known, frame->evaluation) && !is_decisive(known->score);
    return better ? known->score : frame->evaluation;
}

#endif
