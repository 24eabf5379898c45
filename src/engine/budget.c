#include "engine/budget.h"

#include "engine/evaluate.h"

enum {
    EXPECTED_MOVES = 24,
    RESERVE_MS = 100 /* stays on the clock, for the delays of a busy machine */
};

static const int64_t LONGEST_MS = INT64_C(1) << 40;

/* The smaller of two limits, where 0 means none. */
static uint64_t tighter(uint64_t a, uint64_t b)
{
    return a && (!b || a < b) ? a : b;
}

static int64_t within(int64_t ms, int64_t most)
{
    return ms < 1 || most < 1 ? 1 : ms < most ? ms : most;
}

plb_budget plb_budget_for(const plb_search *search, const plb_level *level, int side)
{
    plb_budget budget = {
        .search = search,
        .depth = (uint32_t)tighter(search->depth, level->depth),
        .nodes = tighter(search->nodes, level->nodes),
        .start = search->now ? search->now(search->user) : 0,
    };
    if (search->time_left[side]) {
        int64_t left = within(search->time_left[side], LONGEST_MS);
        int64_t spare = left - within(left / 2, RESERVE_MS);
        int64_t moves = (int64_t)tighter(search->moves_to_go, EXPECTED_MOVES);
        int64_t share = spare / moves + within(search->increment[side], LONGEST_MS) * 3 / 4;
        budget.most_ms = within(share * 4, spare * (moves == 1 ? 8 : 4) / 10);
        budget.usual_ms = within(share * 3 / 4, budget.most_ms);
    }
    budget.most_ms = (int64_t)tighter((uint64_t)budget.most_ms, (uint64_t)search->move_time);
    return budget;
}

static int64_t elapsed(const plb_budget *budget)
{
    return budget->search->now(budget->search->user) - budget->start;
}

bool plb_budget_is_spent(const plb_budget *budget, uint64_t nodes)
{
    const plb_search *search = budget->search;
    return (budget->nodes && nodes >= budget->nodes) ||
           (budget->most_ms && elapsed(budget) >= budget->most_ms) ||
           (search->stop && search->stop(search->user));
}

bool plb_budget_allows_more(const plb_budget *budget, plb_trend trend)
{
    if (!budget->usual_ms)
        return true;
    double doubt = 1.3 - 0.06 * smaller(trend.steady, 8);
    double worry = 1.0 + 0.012 * clamped(trend.drop, -10, 50);
    double rivalry = 2.0 - 0.014 * trend.best_share;
    int64_t used = elapsed(budget);
    return used < budget->most_ms &&
           (double)used < (double)budget->usual_ms * doubt * worry * rivalry;
}
