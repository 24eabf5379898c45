/* One pass over a tournament's waiting tasks. */
#ifndef PLB_SERVER_TOURNAMENTS_PASS_H
#define PLB_SERVER_TOURNAMENTS_PASS_H

#include "server/tournaments/internal.h"

typedef struct {
    store_job job;
    pool_job work;
    queue *queue;
    tournaments *module;
    list tasks;
    const tournament *known; /* the queue's */
    founding *founding;      /* if the pass is to make the tournament */

    /* From the store. */
    bool found, whole, wants_names;
    store_tournament stored;
    plb_buffer events;
    store_entrants players;
    bool awaits_outbox, has_awaited_outbox;

    tournament *caught_up;
    change change;
    const tournament *complete; /* with the change; NULL if a new one was refused */
    bool sound, shared;
    plb_error error;
    store_tournament_summary summary;
    change_outcome outcome;
} pass;

#define FOR_EACH_TASK(each, self)        \
    FOR_EACH_LINK (link, &(self)->tasks) \
        for (task * (each) = (task *)link; (each); (each) = NULL)

/* These end the pass. After the first, the tasks that are left wait for the next one, ahead of
 * those that came since. */
void pass_finish(pass *self);
void pass_fail(pass *self, refusal refused);

/* Makes `next`, which may be NULL, the queue's tournament, and tells the listeners. */
void pass_install(pass *self, const tournament *next);

/* Goes on with a worker. `done` begins with the second, which gives NULL if the pass has ended. */
void pass_work(pass *self, void (*run)(pool_job *, void **), void (*done)(pool_job *));
pass *pass_after_work(pool_job *job);

/* Answers the reads, and goes on to decide the other tasks. */
void pass_decide(pass *self);

#endif
