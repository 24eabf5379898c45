/* Building the chain, by playing every roll from every square. */
#include "snakes/chain.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/reasons.h"

enum {
    WORK_PER_ROLL = 100 /* for all the passes here together */
};

static bool is_state(const plb_snakes_rules *rules, int32_t square)
{
    return square < rules->board->last &&
           rules->marks[square] == (SNAKES_REACHED | SNAKES_FINISHES);
}

static int32_t delay_of(snakes_outcome outcome)
{
    return outcome.again ? 0 : 1 + outcome.misses;
}

static plb_status check_foreseeable(const plb_snakes_rules *rules, plb_error *error)
{
    const plb_snakes_board *board = rules->board;
    if (!rules->dice.has_odds)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "these dice have no exact odds; use fair dice or give their weights");
    for (int32_t square = 1; square < board->last; square++) {
        const snakes_square *here = &board->squares[square];
        if (here->kind == PLB_SNAKES_CUSTOM && !board->effects[here->effect].solitary)
            return plb_fail_at(error, PLB_ERR_ARGUMENT, here->line, 0,
                               "there are no exact odds, as '%s' on %d involves other players",
                               board->effects[here->effect].name, square);
    }
    return PLB_OK;
}

static bool in_band(const snakes_chain *chain, int32_t from, int32_t roll)
{
    return chain->band[roll] > 0 && from + roll < chain->last && chain->plain[from + roll] > 0;
}

static void find_plain_squares(snakes_chain *chain, const plb_snakes_rules *rules)
{
    for (int32_t square = 0; square < chain->last; square++)
        chain->plain[square] = is_state(rules, square);
    for (int32_t from = 0; from < chain->last; from++) {
        for (int32_t roll = 1; roll <= chain->highest && is_state(rules, from); roll++) {
            if (!in_band(chain, from, roll))
                continue;
            snakes_outcome outcome = plb_snakes_outcome(rules, from, roll);
            if (outcome.square != from + roll || delay_of(outcome) != 1)
                chain->plain[from + roll] = 0;
        }
    }
}

static bool add_arrow(snakes_arrows *list, snakes_arrow arrow)
{
    snakes_arrow *previous = list->count > 0 ? &list->items[list->count - 1] : NULL;
    if (previous && previous->from == arrow.from && previous->to == arrow.to) {
        previous->chance += arrow.chance;
        return true;
    }
    snakes_arrow *items =
        plb_array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = arrow;
    return true;
}

static snakes_arrows *list_for(snakes_chain *chain, const plb_snakes_rules *rules,
                               snakes_outcome outcome)
{
    if (outcome.square == chain->last)
        return &chain->finishing;
    if (!is_state(rules, outcome.square))
        return &chain->stranding;
    if (delay_of(outcome) > chain->longest_delay)
        chain->longest_delay = delay_of(outcome);
    return &chain->delayed[delay_of(outcome)];
}

static bool add_arrows(snakes_chain *chain, const plb_snakes_rules *rules)
{
    for (int32_t from = 0; from < chain->last; from++) {
        for (int32_t roll = 1; roll <= chain->highest && is_state(rules, from); roll++) {
            if (!plb_snakes_dice_show(&rules->dice, roll) || in_band(chain, from, roll))
                continue;
            snakes_outcome outcome = plb_snakes_outcome(rules, from, roll);
            snakes_arrow arrow = { from, outcome.square, rules->dice.chance[roll] };
            if (!add_arrow(list_for(chain, rules, outcome), arrow))
                return false;
        }
    }
    return true;
}

/* Dijkstra's search, with a ring of buckets for the coming turns. */
typedef struct {
    uint32_t *earliest; /* for each square, the first turn known in which it is rolled from */
    uint32_t *buckets[SNAKES_DELAYS];
    size_t counts[SNAKES_DELAYS];
} search;

static void offer(search *s, int32_t square, uint32_t turn)
{
    if (turn >= s->earliest[square])
        return;
    s->earliest[square] = turn;
    s->buckets[turn % SNAKES_DELAYS][s->counts[turn % SNAKES_DELAYS]++] = (uint32_t)square;
}

/* True if a roll from this square finishes. */
static bool expand(search *s, const plb_snakes_rules *rules, int32_t from, uint32_t turn)
{
    for (int32_t roll = 1; roll <= rules->dice.highest; roll++) {
        if (!plb_snakes_dice_show(&rules->dice, roll))
            continue;
        snakes_outcome outcome = plb_snakes_outcome(rules, from, roll);
        if (outcome.square == rules->board->last)
            return true;
        offer(s, outcome.square, turn + (uint32_t)delay_of(outcome));
    }
    return false;
}

/* A search finds it even where its chance is too small for a double. 0 if memory runs out. */
static uint32_t fewest_turns(const plb_snakes_rules *rules)
{
    size_t squares = (size_t)rules->board->last;
    search s = { .earliest = malloc((SNAKES_DELAYS + 1) * squares * sizeof(uint32_t)) };
    if (!s.earliest)
        return 0;
    memset(s.earliest, 0xFF, squares * sizeof(uint32_t));
    for (size_t i = 0; i < SNAKES_DELAYS; i++)
        s.buckets[i] = s.earliest + (i + 1) * squares;
    uint32_t turn = 1;
    offer(&s, 0, turn);
    for (bool found = false; !found && turn <= SNAKES_DELAYS * squares;) {
        size_t *count = &s.counts[turn % SNAKES_DELAYS];
        if (*count == 0) {
            turn++;
            continue;
        }
        uint32_t from = s.buckets[turn % SNAKES_DELAYS][--*count];
        found = s.earliest[from] == turn && expand(&s, rules, (int32_t)from, turn);
    }
    free(s.earliest);
    return turn;
}

plb_status plb_snakes_chain_build(snakes_chain *chain, const plb_snakes_rules *rules,
                                  snakes_work *work, plb_error *error)
{
    *chain = (snakes_chain){ .last = rules->board->last,
                             .highest = rules->dice.highest,
                             .longest_delay = 1 };
    plb_status status = check_foreseeable(rules, error);
    if (status != PLB_OK)
        return status;
    *work -= (snakes_work)chain->last * chain->highest * WORK_PER_ROLL;
    if (*work < 0)
        return plb_fail(error, PLB_ERR_LIMIT, reason_odds_too_large);
    for (int32_t roll = 1; roll <= chain->highest; roll++)
        chain->band[roll] = roll == rules->again_on ? 0 : rules->dice.chance[roll];
    chain->plain = calloc((size_t)chain->last + SNAKES_BLOCK, sizeof *chain->plain);
    if (!chain->plain)
        return plb_fail_memory(error);
    find_plain_squares(chain, rules);
    chain->fewest = add_arrows(chain, rules) ? fewest_turns(rules) : 0;
    return chain->fewest > 0 ? PLB_OK : plb_fail_memory(error);
}

void plb_snakes_chain_free(snakes_chain *chain)
{
    free(chain->plain);
    for (size_t i = 0; i < SNAKES_DELAYS; i++)
        free(chain->delayed[i].items);
    free(chain->finishing.items);
    free(chain->stranding.items);
}
