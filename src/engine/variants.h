/* Evaluations for rules other than those of standard chess, in centipawns for the side to move.
 * Their numbers are reasoned, not tuned. */
#ifndef PLB_ENGINE_VARIANTS_H
#define PLB_ENGINE_VARIANTS_H

#include "engine/style.h"

int plb_evaluate_crazyhouse(const plb_style *style, const plb_state *state);
int plb_evaluate_antichess(const plb_style *style, const plb_state *state);
int plb_evaluate_atomic(const plb_style *style, const plb_state *state);
int plb_evaluate_horde(const plb_style *style, const plb_state *state);
int plb_evaluate_king_of_the_hill(const plb_style *style, const plb_state *state);
int plb_evaluate_racing_kings(const plb_style *style, const plb_state *state);
int plb_evaluate_three_check(const plb_style *style, const plb_state *state);

/* For a variant file with more ways to win than checkmate. */
int plb_evaluate_aims(const plb_style *style, const plb_state *state);

/* For any other rules, with any fairy pieces. */
int plb_evaluate_custom(const plb_style *style, const plb_state *state);

#endif
