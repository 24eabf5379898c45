#include "chess/mate/store.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1024
};

static bool grow(plb_mate_store *store)
{
    size_t capacity = store->capacity ? 2 * store->capacity : FIRST_CAPACITY;
    if (capacity >= SIZE_MAX / sizeof *store->nodes)
        return false;
    plb_mate_node *nodes = realloc(store->nodes, (capacity + 1) * sizeof *nodes);
    if (!nodes)
        return false;
    store->nodes = nodes;
    plb_mate_slot *slots = calloc(2 * capacity, sizeof *slots);
    if (!slots)
        return false;
    size_t mask = 2 * capacity - 1;
    for (size_t i = 0; i < 2 * store->capacity; i++) {
        if (!store->slots[i].node)
            continue;
        size_t at = store->slots[i].hash & mask;
        while (slots[at].node)
            at = (at + 1) & mask;
        slots[at] = store->slots[i];
    }
    free(store->slots);
    store->slots = slots;
    store->capacity = capacity;
    return true;
}

uint32_t plb_mate_store_add(plb_mate_store *store, const plb_key *key)
{
    if (store->count == store->capacity && store->count < store->limit && !grow(store)) {
        store->full = store->failed = true;
        return 0;
    }
    uint32_t hash = key_hash(key);
    size_t mask = 2 * store->capacity - 1;
    size_t at = hash & mask;
    for (; store->slots[at].node; at = (at + 1) & mask) {
        plb_mate_slot slot = store->slots[at];
        if (slot.hash == hash && key_same(&store->nodes[slot.node].key, key))
            return 0;
    }
    if (store->count == store->limit) {
        store->full = true;
        return 0;
    }
    uint32_t node = (uint32_t)++store->count;
    store->slots[at] = (plb_mate_slot){ hash, node };
    store->nodes[node] = (plb_mate_node){ .key = *key };
    return node;
}

void plb_mate_store_free(plb_mate_store *store)
{
    free(store->nodes);
    free(store->slots);
}
