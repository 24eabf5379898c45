#include "tally.h"

#include <math.h>

static const double step = 1.01;

void tally_add(tally *self, int64_t microseconds)
{
    int bin = microseconds > 1 ? (int)ceil(log((double)microseconds) / log(step)) : 0;
    self->bins[bin < TALLY_BINS ? bin : TALLY_BINS - 1]++;
    self->count++;
}

double tally_quantile(const tally *self, double share, int64_t endless)
{
    int64_t rank = (int64_t)ceil(share * (double)(self->count + endless));
    for (int bin = 0; rank > 0 && bin < TALLY_BINS; bin++) {
        rank -= self->bins[bin];
        if (rank <= 0)
            return pow(step, bin) / 1000;
    }
    return -1;
}
