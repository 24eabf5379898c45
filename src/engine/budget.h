/* When a search ends: its limits, and how much of a clock one move may use. */
#ifndef PLB_ENGINE_BUDGET_H
#define PLB_ENGINE_BUDGET_H

#include "engine/level.h"

typedef struct {
    const plb_search *search;
    uint32_t depth;
    uint64_t nodes;
    int64_t start;
    int64_t usual_ms; /* what an ordinary move deserves; 0 unless there is a clock */
    int64_t most_ms;  /* 0: no limit */
} plb_budget;

/* How the last iteration went. */
typedef struct {
    int steady;     /* iterations for which the best move has stayed the same */
    int drop;       /* centipawns by which the score has fallen */
    int best_share; /* percent of the nodes that went to the best move */
} plb_trend;

plb_budget plb_budget_for(const plb_search *search, const plb_level *level, int side);

/* Whether to stop at once. */
bool plb_budget_is_spent(const plb_budget *budget, uint64_t nodes);

/* Whether another iteration is worth starting. */
bool plb_budget_allows_more(const plb_budget *budget, plb_trend trend);

#endif
