/* Running and reading a clock. */
#include "base/clock_state.h"

/* Callers choose the times, so sums stop at the ends of the range. */
static int64_t plus(int64_t a, int64_t b)
{
    int64_t sum;
    if (__builtin_add_overflow(a, b, &sum))
        return b > 0 ? INT64_MAX : INT64_MIN;
    return sum;
}

static int64_t minus(int64_t a, int64_t b)
{
    int64_t difference;
    if (__builtin_sub_overflow(a, b, &difference))
        return b < 0 ? INT64_MAX : INT64_MIN;
    return difference;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* A side's time stays far from INT64_MAX, which means no limit and leaves no room for a delay. */
static int64_t bounded(int64_t ms)
{
    return least(most(ms, 0), INT64_MAX / 2);
}

static plb_clock_stage next_stage(const plb_clock_state *state, int side)
{
    const plb_clock_stage *stages = state->stages[side];
    uint32_t moves = state->moves[side];
    size_t index = 0;
    while (index + 1 < state->stage_count[side] && moves >= stages[index].moves_to_go)
        moves -= stages[index++].moves_to_go;
    plb_clock_stage stage = stages[index];
    if (stage.moves_to_go > 0)
        stage.moves_to_go -= moves % stage.moves_to_go;
    return stage;
}

static bool is_unlimited(const plb_clock_state *state, int side)
{
    return state->stages[side][0].mode == PLB_CLOCK_UNLIMITED;
}

static bool is_counting_down(const plb_clock_state *state)
{
    return is_side(state->turn) && !is_unlimited(state, state->turn);
}

/* How long this turn has lasted, without its pauses. */
static int64_t elapsed(const plb_clock_state *state, int64_t now)
{
    if (state->paused || !is_side(state->turn) || now <= state->since)
        return state->spent;
    return plus(state->spent, minus(now, state->since));
}

static int64_t free_time(const plb_clock_state *state)
{
    plb_clock_stage stage = next_stage(state, state->turn);
    return stage.mode == PLB_CLOCK_DELAY ? stage.bonus_ms : 0;
}

/* How long this turn may last. */
static int64_t allowance(const plb_clock_state *state)
{
    return state->left[state->turn] + free_time(state);
}

static int64_t time_left(const plb_clock_state *state, int side, int64_t now)
{
    int64_t left = state->left[side];
    if (!is_counting_down(state))
        return left;
    int64_t used = most(elapsed(state, now) - free_time(state), 0);
    used = least(used, state->left[state->turn]);
    if (side == state->turn)
        return left - used;
    return next_stage(state, state->turn).mode == PLB_CLOCK_HOURGLASS ? bounded(left + used) : left;
}

static void begin_turn(plb_clock_state *state, int side, int64_t now)
{
    state->turn = side;
    state->spent = 0;
    state->since = most(state->since, now);
}

void plb_clock_stage_of(const plb_clock *clock, int side, plb_clock_stage *stage)
{
    *stage = is_side(side) ? next_stage(clock_state(clock), side)
                           : (plb_clock_stage){ .mode = PLB_CLOCK_UNLIMITED };
}

void plb_clock_start(plb_clock *clock, int side, int64_t now)
{
    plb_clock_state *state = mutable_clock(clock);
    int64_t first = time_left(state, 0, now);
    int64_t second = time_left(state, 1, now);
    state->left[0] = first;
    state->left[1] = second;
    begin_turn(state, is_side(side) ? side : PLB_NO_SIDE, now);
}

bool plb_clock_press(plb_clock *clock, int64_t now)
{
    plb_clock_state *state = mutable_clock(clock);
    int side = state->turn;
    if (!is_side(side) || plb_clock_flagged(clock, now) == side)
        return false;
    plb_clock_stage played = next_stage(state, side);
    int64_t gain = 0;
    if (played.mode == PLB_CLOCK_INCREMENT)
        gain = played.bonus_ms;
    else if (played.mode == PLB_CLOCK_BRONSTEIN)
        gain = least(played.bonus_ms, elapsed(state, now));

    plb_clock_start(clock, !side, now);
    if (state->moves[side] < UINT32_MAX)
        state->moves[side]++;
    plb_clock_stage coming = next_stage(state, side);
    if (played.moves_to_go == 1)
        gain += coming.time_ms;
    state->left[side] =
        coming.mode == PLB_CLOCK_PER_MOVE ? coming.time_ms : bounded(state->left[side] + gain);
    return true;
}

void plb_clock_pause(plb_clock *clock, bool paused, int64_t now)
{
    plb_clock_state *state = mutable_clock(clock);
    if (state->paused == paused)
        return;
    state->spent = elapsed(state, now);
    state->since = most(state->since, now);
    state->paused = paused;
}

void plb_clock_give(plb_clock *clock, int side, int64_t ms)
{
    plb_clock_state *state = mutable_clock(clock);
    if (is_side(side))
        state->left[side] = bounded(plus(state->left[side], ms));
}

void plb_clock_set(plb_clock *clock, int side, int64_t ms, uint32_t moves, int64_t now)
{
    plb_clock_state *state = mutable_clock(clock);
    if (!is_side(side))
        return;
    state->left[side] = bounded(ms);
    state->moves[side] = moves;
    if (side == state->turn)
        begin_turn(state, side, now);
}

int plb_clock_turn(const plb_clock *clock)
{
    return clock_state(clock)->turn;
}

bool plb_clock_is_paused(const plb_clock *clock)
{
    return clock_state(clock)->paused;
}

uint32_t plb_clock_moves(const plb_clock *clock, int side)
{
    return is_side(side) ? clock_state(clock)->moves[side] : 0;
}

int64_t plb_clock_remaining(const plb_clock *clock, int side, int64_t now)
{
    const plb_clock_state *state = clock_state(clock);
    if (!is_side(side))
        return 0;
    return is_unlimited(state, side) ? INT64_MAX : time_left(state, side, now);
}

int64_t plb_clock_deadline(const plb_clock *clock)
{
    const plb_clock_state *state = clock_state(clock);
    if (!is_counting_down(state))
        return INT64_MAX;
    int64_t to_go = allowance(state) - state->spent;
    return state->paused && to_go > 0 ? INT64_MAX : plus(state->since, to_go);
}

int plb_clock_flagged(const plb_clock *clock, int64_t now)
{
    const plb_clock_state *state = clock_state(clock);
    bool fallen = is_counting_down(state) && elapsed(state, now) >= allowance(state);
    return fallen ? state->turn : PLB_NO_SIDE;
}
