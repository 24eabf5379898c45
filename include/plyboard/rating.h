/* Ratings: Glickman's Glicko-2, and FIDE's rating regulations (B.02, as amended in October 2025).
 * These are functions of results alone, and know no game. */
#ifndef PLYBOARD_RATING_H
#define PLYBOARD_RATING_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Glicko-2 ---- */

/* On the familiar scale, where 1500 is average. */
typedef struct {
    double rating;
    double deviation;
    double volatility;
} plb_glicko;

typedef struct {
    plb_glicko opponent; /* as rated before the game; the volatility is not used */
    double score;        /* from 0 to 1: a draw is 0.5 */
} plb_glicko_game;

typedef struct {
    size_t size;
    double tau;            /* how fast volatility may change, from 0.01 to 10; 0: 0.5 */
    double min_deviation;  /* at most max_deviation; 0: no floor */
    double max_deviation;  /* 0: 350 */
    double max_volatility; /* 0: 1 */
} plb_glicko_options;

/* A player of whom nothing is known: 1500, with deviation 350 and volatility 0.06. */
PLB_API plb_glicko plb_glicko_unrated(void);

/* Whether a rating is still a guess: its deviation is 110 or more. */
PLB_API bool plb_glicko_is_provisional(const plb_glicko *player);

/* Rates the games that a player has played since the last update, `periods` rating periods ago.
 * Glickman's own procedure has periods = 1. To rate game by game, pass one game and the fraction of
 * a period since the last. With no games, only the deviation grows.
 *
 * PLB_ERR_ARGUMENT for a number that is out of range or not finite. A rating is within 100,000 of
 * zero, a deviation from 0 to 10,000, a volatility from 0.000001 to 10, and `periods` from 0 to
 * 10^9. */
PLB_API plb_status plb_glicko_update(plb_glicko *player, const plb_glicko_game *games, size_t count,
                                     double periods, const plb_glicko_options *options,
                                     plb_error *error);

/* ---- FIDE ---- */

enum {
    PLB_MAX_RATING = 9999
};

/* A game that was played, against a rated opponent. */
typedef struct {
    int32_t opponent; /* from 1 to PLB_MAX_RATING */
    double score;     /* 0, 0.5 or 1 */
} plb_fide_game;

/* The score to expect, by table 8.1.2, from a player who is `difference` above the opponent. */
PLB_API double plb_fide_expected_score(int32_t difference);

/* The development coefficient K. `highest` is the player's highest published rating, and `games`
 * the number of rated games so far. A `junior` turns 18 this year or later. */
PLB_API int32_t plb_fide_k(int32_t rating, int32_t highest, uint32_t games, bool junior);

/* These three fail with PLB_ERR_ARGUMENT for a number out of range, or over a million games. */

/* The change for one rating period. Below 2650, a gap counts as 400 at most. K, from 1 to 100, is
 * lowered until K times the number of games is at most 700. */
PLB_API plb_status plb_fide_rating_change(int32_t rating, int32_t k, const plb_fide_game *games,
                                          size_t count, int32_t *change, plb_error *error);

/* The opponents' average plus the difference that table 8.1.1 gives for the score. It takes at
 * least one game. */
PLB_API plb_status plb_fide_performance(const plb_fide_game *games, size_t count, int32_t *rating,
                                        plb_error *error);

/* A new player's rating, or 0 if none would be published: after fewer than five games, without a
 * point, or below 1400. */
PLB_API plb_status plb_fide_first_rating(const plb_fide_game *games, size_t count, int32_t *rating,
                                         plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
