/* A list of callbacks that may be changed from inside one of them. */
#ifndef PLB_BASE_LISTENERS_H
#define PLB_BASE_LISTENERS_H

#include <plyboard/base.h>

/* Any function. Cast yours to this to add it, and back to call it. */
typedef void (*plb_callback)(void);

typedef struct {
    plb_callback callback;
    void *user;
    uint64_t id;
} plb_listener;

/* Start from { 0 }. */
typedef struct {
    plb_listener *items; /* in order of id */
    size_t count, capacity;
    uint64_t last_id;
    unsigned notifying; /* how many calls of plb_listeners_notify() are under way */
} plb_listeners;

/* `id`, which may be NULL, gets a number that is never 0 and never used again. */
plb_status plb_listeners_add(plb_listeners *listeners, plb_callback callback, void *user,
                             uint64_t *id, plb_error *error);

/* False if there is no such listener. */
bool plb_listeners_remove(plb_listeners *listeners, uint64_t id);

/* Calls `deliver` for each listener in order. One that is removed meanwhile is not called, and
 * neither is one that is added. */
void plb_listeners_notify(plb_listeners *listeners,
                          void (*deliver)(plb_callback callback, void *user, const void *event),
                          const void *event);

void plb_listeners_free(plb_listeners *listeners);

#endif
