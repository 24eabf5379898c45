/* The hash table of positions that have been searched. */
#ifndef PLB_ENGINE_TABLE_H
#define PLB_ENGINE_TABLE_H

#include <plyboard/position.h>

#include "base/compiler.h"

typedef enum {
    BOUND_NONE = 0,
    BOUND_UPPER = 1,
    BOUND_LOWER = 2,
    BOUND_EXACT = BOUND_UPPER | BOUND_LOWER
} plb_bound;

typedef struct {
    uint32_t check;
    plb_move move; /* may be another position's, so it is tested before it is played */
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound;
    uint8_t age;
    bool principal; /* it has been on a best line */
} plb_entry;

enum {
    BUCKET_ENTRIES = 4 /* one cache line */
};

typedef struct {
    plb_entry entries[BUCKET_ENTRIES];
} plb_bucket;

typedef struct {
    plb_bucket *buckets;
    uint32_t count;
    uint8_t age;
} plb_table;

PLB_INLINE plb_bucket *table_bucket(const plb_table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

PLB_INLINE uint32_t table_check(uint64_t key)
{
    return (uint32_t)key | 1;
}

PLB_INLINE const plb_entry *table_find(const plb_table *table, uint64_t key)
{
    const plb_entry *entries = table_bucket(table, key)->entries;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        if (entries[i].check == table_check(key))
            return &entries[i];
    }
    return NULL;
}

PLB_INLINE int entry_worth(const plb_table *table, const plb_entry *entry)
{
    return entry->check ? entry->depth - 4 * (uint8_t)(table->age - entry->age) : INT16_MIN;
}

/* Replaces the position's entry, unless that is much deeper, or else the least useful one. */
PLB_INLINE void table_store(plb_table *table, uint64_t key, plb_entry fresh)
{
    plb_entry *entries = table_bucket(table, key)->entries;
    plb_entry *slot = entries;
    fresh.check = table_check(key);
    fresh.age = table->age;
    for (int i = 0; i < BUCKET_ENTRIES && slot->check != fresh.check; i++) {
        if (entries[i].check == fresh.check ||
            entry_worth(table, &entries[i]) < entry_worth(table, slot))
            slot = &entries[i];
    }
    if (slot->check == fresh.check) {
        if (!fresh.move)
            fresh.move = slot->move;
        if (fresh.bound != BOUND_EXACT && slot->age == fresh.age && fresh.depth + 3 < slot->depth) {
            slot->move = fresh.move;
            return;
        }
    }
    *slot = fresh;
}

#endif
