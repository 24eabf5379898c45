#include "base/listeners.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"

/* The index of the first listener whose id is at least `id`. */
static size_t first_from(const plb_listeners *listeners, uint64_t id)
{
    size_t low = 0;
    size_t high = listeners->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (listeners->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

plb_status plb_listeners_add(plb_listeners *listeners, plb_callback callback, void *user,
                             uint64_t *id, plb_error *error)
{
    if (!callback)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the listener is NULL");
    plb_listener *items = plb_array_reserve(listeners->items, &listeners->capacity,
                                            listeners->count + 1, sizeof *items);
    if (!items)
        return plb_fail_memory(error);
    listeners->items = items;
    items[listeners->count++] = (plb_listener){ callback, user, ++listeners->last_id };
    if (id)
        *id = listeners->last_id;
    return PLB_OK;
}

bool plb_listeners_remove(plb_listeners *listeners, uint64_t id)
{
    size_t at = first_from(listeners, id);
    if (at == listeners->count || listeners->items[at].id != id)
        return false;
    listeners->count--;
    memmove(&listeners->items[at], &listeners->items[at + 1],
            (listeners->count - at) * sizeof *listeners->items);
    return true;
}

void plb_listeners_notify(plb_listeners *listeners,
                          void (*deliver)(plb_callback callback, void *user, const void *event),
                          const void *event)
{
    /* The walk goes by id, as any call may move the items. */
    uint64_t newest = listeners->last_id;
    listeners->notifying++;
    for (size_t at = 0; at < listeners->count && listeners->items[at].id <= newest;) {
        plb_listener listener = listeners->items[at];
        deliver(listener.callback, listener.user, event);
        at = first_from(listeners, listener.id + 1);
    }
    listeners->notifying--;
}

void plb_listeners_free(plb_listeners *listeners)
{
    free(listeners->items);
    *listeners = (plb_listeners){ 0 };
}
