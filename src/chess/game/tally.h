/* How many of a tree's nodes have each hash. It tells the search for repetitions when to stop. */
#ifndef PLB_CHESS_GAME_TALLY_H
#define PLB_CHESS_GAME_TALLY_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t used, capacity; /* the second is a power of two, and the owner keeps it the greater */
    struct {
        uint32_t hash;
        uint32_t count_and_one; /* 0 in a slot that was never used */
    } slots[];
} plb_tally;

static inline size_t tally_bytes(size_t capacity)
{
    return sizeof(plb_tally) + capacity * sizeof(uint32_t[2]);
}

static inline size_t tally_slot(const plb_tally *tally, uint32_t hash)
{
    size_t at = hash & (tally->capacity - 1);
    while (tally->slots[at].count_and_one && tally->slots[at].hash != hash)
        at = (at + 1) & (tally->capacity - 1);
    return at;
}

static inline uint32_t tally_count(const plb_tally *tally, uint32_t hash)
{
    uint32_t stored = tally->slots[tally_slot(tally, hash)].count_and_one;
    return stored ? stored - 1 : 0;
}

static inline void tally_add(plb_tally *tally, uint32_t hash)
{
    size_t at = tally_slot(tally, hash);
    if (!tally->slots[at].count_and_one) {
        tally->slots[at].hash = hash;
        tally->slots[at].count_and_one = 1;
        tally->used++;
    }
    tally->slots[at].count_and_one++;
}

static inline void tally_remove(plb_tally *tally, uint32_t hash)
{
    tally->slots[tally_slot(tally, hash)].count_and_one--;
}

#endif
