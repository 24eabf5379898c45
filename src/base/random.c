#include <plyboard/base.h>

plb_random plb_random_seeded(uint64_t seed)
{
    return (plb_random){ seed };
}

uint64_t plb_random_next(plb_random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

uint64_t plb_random_below(plb_random *random, uint64_t bound)
{
    if (bound == 0)
        return 0;
    /* Skipping the lowest 2^64 mod bound values leaves a whole number of each remainder. */
    uint64_t skipped = (0 - bound) % bound;
    uint64_t bits = plb_random_next(random);
    while (bits < skipped)
        bits = plb_random_next(random);
    return bits % bound;
}
