/* Counts of delays, in fixed memory and to within 1%. */
#ifndef PLB_BENCH_LOAD_TALLY_H
#define PLB_BENCH_LOAD_TALLY_H

#include <stdint.h>

enum {
    TALLY_BINS = 2400
};

typedef struct {
    int64_t count;
    int64_t bins[TALLY_BINS];
} tally;

void tally_add(tally *self, int64_t microseconds);

/* The milliseconds that this share of the delays did not exceed, counting `endless` more that
 * never ended. Negative if it falls among those, or if there are none at all. */
double tally_quantile(const tally *self, double share, int64_t endless);

#endif
