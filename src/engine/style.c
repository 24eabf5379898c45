/* Chooses how to search under given rules, and works out what fairy pieces are worth. */
#include "engine/style.h"

#include <string.h>

#include "chess/variants/built_in.h"
#include "engine/variants.h"

enum {
    TRIAL_BOARDS = 128,
    TRIAL_PIECES = 16,
    VALUE_OF_A_MOVE = 72 /* which puts the usual pieces near their usual values */
};

/* A piece's moves from a random square of a board with both kings and some scattered pawns. */
static size_t trial_moves(const plb_rules *rules, plb_kind kind, plb_random *random,
                          plb_move *scratch)
{
    plb_state trial;
    plb_state_clear(&trial, rules);
    for (int i = 0; i < TRIAL_PIECES; i++)
        plb_state_put(&trial, 16 + plb_random_below(random, 40), i % 2, PLB_PAWN);
    size_t square = 1 + plb_random_below(random, 62);
    plb_state_put(&trial, square, PLB_WHITE, kind);
    plb_state_put(&trial, 0, PLB_WHITE, PLB_KING);
    plb_state_put(&trial, 63, PLB_BLACK, PLB_KING);
    /* The rules' own list would be empty wherever they count such a board as won. */
    return rules->fairy_moves->complete(&trial, bit(square), ALL_SQUARES, scratch, 0);
}

static int measure_value(const plb_rules *rules, plb_kind kind, plb_move *scratch)
{
    plb_random random = plb_random_seeded(1);
    size_t moves = 0;
    for (int i = 0; i < TRIAL_BOARDS; i++)
        moves += trial_moves(rules, kind, &random, scratch);
    return larger(50, (int)moves * VALUE_OF_A_MOVE / TRIAL_BOARDS);
}

/* Rules with a goal added keep their base's features, so those count before names. */
static plb_variant_evaluator evaluator_for(const plb_rules *rules)
{
    if (rules_are_orthodox(rules))
        return NULL;
    if (rules->pockets)
        return plb_evaluate_crazyhouse;
    if (rules->must_capture)
        return plb_evaluate_antichess;
    if (rules->checks)
        return plb_evaluate_three_check;
    if (rules->fairy && rules->end)
        return plb_evaluate_aims;
    if (rules == &plb_atomic_rules)
        return plb_evaluate_atomic;
    if (rules == &plb_horde_rules)
        return plb_evaluate_horde;
    if (rules == &plb_king_of_the_hill_rules)
        return plb_evaluate_king_of_the_hill;
    return rules == &plb_racing_kings_rules ? plb_evaluate_racing_kings : plb_evaluate_custom;
}

void plb_style_choose(plb_style *style, const plb_rules *rules, plb_move *scratch)
{
    static const int usual_values[PLB_LAST_KIND + 1] = { 0, 100, 330, 340, 520, 1000 };
    style->evaluate = evaluator_for(rules);
    style->must_capture = rules->must_capture;
    style->sharp = style->must_capture || rules == &plb_atomic_rules || rules->checks;
    memcpy(style->value, usual_values, sizeof usual_values);
    for (plb_kind kind = PLB_KING + 1; kind <= PLB_LAST_KIND; kind++) {
        if (rules->pieces->letter[kind])
            style->value[kind] = measure_value(rules, kind, scratch);
    }
}
