/* Hands out a position's moves, the likeliest first, and lists each kind only when it is due. */
#ifndef PLB_ENGINE_PICKER_H
#define PLB_ENGINE_PICKER_H

#include "engine/search.h"

typedef enum {
    PICK_HINT,
    PICK_LIST_NOISY,
    PICK_GOOD_NOISY,
    PICK_LIST_QUIET,
    PICK_QUIET,
    PICK_BAD_NOISY
} plb_pick_stage;

typedef struct {
    plb_engine *engine;
    const plb_frame *frame;
    plb_move hint;
    plb_pick_stage stage;
    bool skip_quiet; /* may be set at any time */
    bool skip_bad;   /* captures that lose material */

    /* On the engine's move stack: the bad captures that were put off, then the moves to come. */
    plb_scored_move *first, *bad_end, *next, *end;
} plb_picker;

/* A picker needs room for all of a position's moves. */
PLB_INLINE bool picker_has_room(const plb_engine *engine)
{
    return engine->move_stack_used + PLB_MAX_MOVES <= MOVE_STACK_SIZE;
}

/* `hint` comes first if it is legal. Close pickers in the opposite order. */
PLB_INLINE plb_picker picker_open(plb_engine *engine, const plb_frame *frame, plb_move hint)
{
    plb_scored_move *top = engine->move_stack + engine->move_stack_used;
    return (plb_picker){ .engine = engine,
                         .frame = frame,
                         .hint = hint,
                         .first = top,
                         .bad_end = top,
                         .next = top,
                         .end = top };
}

PLB_INLINE void picker_close(const plb_picker *picker)
{
    picker->engine->move_stack_used = (size_t)(picker->first - picker->engine->move_stack);
}

/* PLB_NO_MOVE after the last. */
plb_move plb_picker_next(plb_picker *picker);

#endif
