/* What a plb_clock holds. */
#ifndef PLB_BASE_CLOCK_STATE_H
#define PLB_BASE_CLOCK_STATE_H

#include <plyboard/clock.h>

typedef struct {
    /* A stage's moves_to_go is here its whole length. */
    plb_clock_stage stages[2][PLB_CLOCK_STAGES];
    int64_t left[2]; /* as the turn began */
    int64_t since;   /* the moment of the last change */
    int64_t spent;   /* of this turn, before `since` */
    uint32_t moves[2];
    uint8_t stage_count[2];
    int turn;
    bool paused;
} plb_clock_state;

_Static_assert(sizeof(plb_clock_state) <= sizeof(plb_clock), "the public size is fixed");

static inline const plb_clock_state *clock_state(const plb_clock *clock)
{
    return (const plb_clock_state *)clock;
}

static inline plb_clock_state *mutable_clock(plb_clock *clock)
{
    return (plb_clock_state *)clock;
}

static inline bool is_side(int side)
{
    return side == 0 || side == 1;
}

/* What a side has for its first move. In "0+2" that is the bonus, or nobody could ever move. */
static inline int64_t clock_first_time(const plb_clock *clock, int side)
{
    const plb_clock_stage *first = &clock_state(clock)->stages[side][0];
    return first->time_ms > 0 || first->mode == PLB_CLOCK_DELAY ? first->time_ms : first->bonus_ms;
}

#endif
