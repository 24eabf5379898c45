/* What the distribution of one player's turns says: its summary, and each seat's chance. */
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"
#include "snakes/chain.h"

static const uint64_t DEFAULT_WORK = 5000000000;
static const double LONGEST_MEAN = 1e6;
static const double LEAST_FINISHING = 1e-9;
static const double TIE = 1e-12; /* chances this close, as a ratio, differ only by rounding */

struct plb_snakes_odds {
    snakes_distribution turns;
    double *by;       /* the running sum of turns.on */
    double finishing; /* the chance to finish at all */
    plb_snakes_summary summary;
};

/* The logarithm of the share of the tail that is left after some turns of it. */
static double log_left(const snakes_distribution *d, uint32_t turns)
{
    return turns == 0 ? 0 : turns * log1p(-d->hazard);
}

double plb_snakes_odds_on(const plb_snakes_odds *odds, uint32_t turn)
{
    const snakes_distribution *d = &odds->turns;
    if (turn <= d->turns)
        return d->on[turn];
    return d->tail * d->hazard * exp(log_left(d, turn - d->turns - 1));
}

double plb_snakes_odds_by(const plb_snakes_odds *odds, uint32_t turn)
{
    const snakes_distribution *d = &odds->turns;
    if (turn <= d->turns)
        return odds->by[turn];
    return fmin(odds->by[d->turns] - d->tail * expm1(log_left(d, turn - d->turns)), 1);
}

uint32_t plb_snakes_odds_quantile(const plb_snakes_odds *odds, double share)
{
    double wanted = fmin(share, 1) * (1 - TIE) * odds->finishing;
    uint32_t low = odds->summary.fewest;
    uint32_t high = UINT32_MAX;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (plb_snakes_odds_by(odds, middle) >= wanted)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* With u for the share of the tail that is left, a win on some turn of it is a polynomial in u.
 * Over all turns, each of its terms is a geometric series. */
static double win_in_tail(const snakes_distribution *d, int32_t players, int32_t seat)
{
    double terms[PLB_SNAKES_MAX_PLAYERS + 1] = { 0, d->tail * d->hazard };
    for (int32_t other = 0; other < players - 1; other++) {
        double slope = other < seat ? d->tail * (1 - d->hazard) : d->tail;
        for (int32_t power = players; power > 0; power--)
            terms[power] = terms[power] * d->stranded + terms[power - 1] * slope;
    }
    double sum = 0;
    for (int32_t power = 1; power <= players; power++)
        sum -= terms[power] / expm1(log_left(d, (uint32_t)power));
    return sum;
}

/* Tokens never meet, so a seat wins on a turn if it finishes then, the seats before it have not
 * by then, and the seats after it had not a turn earlier. */
double plb_snakes_odds_win(const plb_snakes_odds *odds, int32_t players, int32_t seat)
{
    const snakes_distribution *d = &odds->turns;
    if (players < 1 || players > PLB_SNAKES_MAX_PLAYERS || seat < -1 || seat >= players)
        return 0;
    if (seat == -1)
        return pow(d->stranded, players);
    double sum = win_in_tail(d, players, seat);
    for (uint32_t turn = d->turns; turn > 0; turn--) {
        double chance = d->on[turn];
        for (int32_t other = 0; other < players - 1; other++)
            chance *= 1 - odds->by[other < seat ? turn : turn - 1];
        sum += chance;
    }
    return fmin(sum, 1);
}

/* Makes the chances add up to 1, which rounding has left them a hair off. */
static void accumulate(plb_snakes_odds *odds)
{
    snakes_distribution *d = &odds->turns;
    double total = d->tail + d->stranded;
    for (uint32_t turn = d->turns; turn > 0; turn--)
        total += d->on[turn];
    d->tail /= total;
    d->stranded /= total;
    for (uint32_t turn = 1; turn <= d->turns; turn++) {
        d->on[turn] /= total;
        odds->by[turn] = fmin(odds->by[turn - 1] + d->on[turn], 1);
    }
    odds->finishing = fmin(odds->by[d->turns] + d->tail, 1);
}

static void find_moments(plb_snakes_odds *odds)
{
    const snakes_distribution *d = &odds->turns;
    double tail_mean = d->turns + 1 / d->hazard;
    double tail_variance = (1 - d->hazard) / (d->hazard * d->hazard);
    double sum = d->tail * tail_mean;
    for (uint32_t turn = d->turns; turn > 0; turn--)
        sum += d->on[turn] * turn;
    double mean = sum / odds->finishing;
    double squares = d->tail * (tail_variance + (tail_mean - mean) * (tail_mean - mean));
    for (uint32_t turn = d->turns; turn > 0; turn--)
        squares += d->on[turn] * (turn - mean) * (turn - mean);
    odds->summary.mean = mean;
    odds->summary.deviation = sqrt(squares / odds->finishing);
}

/* The earliest of equals. The tail only falls, so the mode is not in it. */
static uint32_t find_mode(const snakes_distribution *d)
{
    double highest = 0;
    for (uint32_t turn = 1; turn <= d->turns; turn++)
        highest = fmax(highest, d->on[turn]);
    uint32_t mode = 1;
    while (mode < d->turns && d->on[mode] < highest * (1 - TIE))
        mode++;
    return mode;
}

static plb_status summarise(plb_snakes_odds *odds, plb_error *error)
{
    odds->by = calloc((size_t)odds->turns.turns + 1, sizeof *odds->by);
    if (!odds->by)
        return plb_fail_memory(error);
    accumulate(odds);
    if (odds->finishing < LEAST_FINISHING)
        return plb_fail(error, PLB_ERR_LIMIT,
                        "there is nothing to analyse: fewer than one player in a thousand million "
                        "finishes, and the rest are stranded");
    if (odds->turns.hazard > 0)
        find_moments(odds);
    if (odds->turns.hazard == 0 || odds->summary.mean > LONGEST_MEAN)
        return plb_fail(error, PLB_ERR_LIMIT, reason_odds_too_long);
    odds->summary.stranded = odds->turns.stranded;
    odds->summary.median = plb_snakes_odds_quantile(odds, 0.5);
    odds->summary.mode = find_mode(&odds->turns);
    return PLB_OK;
}

static plb_status fill(plb_snakes_odds *odds, const plb_snakes_rules *rules,
                       const plb_snakes_odds_options *options, plb_error *error)
{
    uint64_t limit = options->work_limit > 0 ? options->work_limit : DEFAULT_WORK;
    snakes_work work = limit > INT64_MAX ? INT64_MAX : (snakes_work)limit;
    snakes_chain chain;
    plb_status status = plb_snakes_chain_build(&chain, rules, &work, error);
    if (status == PLB_OK)
        status = plb_snakes_chain_follow(&chain, work, options, &odds->turns, error);
    odds->summary.fewest = chain.fewest;
    plb_snakes_chain_free(&chain);
    return status == PLB_OK ? summarise(odds, error) : status;
}

plb_status plb_snakes_analyze(plb_snakes_odds **odds, const plb_snakes_rules *rules,
                              const plb_snakes_odds_options *options, plb_error *error)
{
    *odds = NULL;
    plb_snakes_odds_options ours;
    plb_status status = plb_options_read(&ours, sizeof ours, options, error);
    if (status != PLB_OK)
        return status;
    plb_snakes_odds *made = calloc(1, sizeof *made);
    if (!made)
        return plb_fail_memory(error);
    status = fill(made, rules, &ours, error);
    if (status == PLB_OK)
        *odds = made;
    else
        plb_snakes_odds_free(made);
    return status;
}

void plb_snakes_odds_free(plb_snakes_odds *odds)
{
    if (!odds)
        return;
    free(odds->turns.on);
    free(odds->by);
    free(odds);
}

const plb_snakes_summary *plb_snakes_odds_summary(const plb_snakes_odds *odds)
{
    return &odds->summary;
}
