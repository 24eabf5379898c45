/* Keeps one client's calls from holding up everyone else's.
 *
 * A client is a player, or else an address. Its calls get at most half of the loop's time, and only
 * a few of its reads are under way at once. The rest wait their turn, and none is refused. */
#ifndef PLB_SERVER_ROUTES_SCHEDULER_H
#define PLB_SERVER_ROUTES_SCHEDULER_H

#include "server/routes/call.h"

typedef struct scheduler scheduler;

scheduler *scheduler_open(core *owner);

/* Call it once every call has ended. Accepts NULL. */
void scheduler_close(scheduler *self);

/* Runs `start` on a call, now or in its turn. Without a scheduler, that is now. */
void scheduler_submit(scheduler *self, call *waiting, void (*start)(call *self));

/* Runs a later step of a call at once, and charges the time to its client. */
void scheduler_continue(call *started, void (*step)(call *self));

#endif
