/* The way of a job to the store. */
#include <event2/event.h>
#include <stdio.h>

#include "server/core/internal.h"
#include "store/store.h"

enum {
    MOST_GATHERED = 64
};

void jobs_submit_writes(core *self)
{
    store_queue_write(self->queue, &self->writes);
}

/* Writes go to the writer together once the loop has dealt with all that is ready now. With one
 * request that is at once, and only a busy loop gathers more. */
static void add_write(core *self, store_job *job)
{
    store_batch_push(&self->writes, job);
    if (self->writes.count >= MOST_GATHERED || self->stopping)
        jobs_submit_writes(self);
    else if (self->writes.count == 1)
        event_active(self->turn_ending, 0, 0);
}

static void run_for_command(core *self, store_job *job, bool writing)
{
    bool stored = store_run_job(self->command_db, job, writing);
    if (!stored)
        snprintf(self->command_failure, sizeof self->command_failure, "the database %s: %s",
                 store_is_damaged(self->command_db) ? "is damaged" : "failed",
                 store_failure(self->command_db));
    job->done(job, stored);
}

static void fail_at_once(store_job *job)
{
    job->damaged = false;
    job->done(job, false);
}

void core_read(core *self, store_job *job)
{
    if (self->command_db)
        run_for_command(self, job, false);
    else if (self->queue)
        store_queue_read(self->queue, job);
    else
        fail_at_once(job);
}

void core_write(core *self, store_job *job)
{
    if (self->command_db)
        run_for_command(self, job, true);
    else if (self->queue && (job->persistent || !self->storage_down))
        add_write(self, job);
    else
        fail_at_once(job);
}

refusal core_failure(const core *self, const store_job *job)
{
    if (self->command_db)
        return refusal_of(REFUSED_UNAVAILABLE, "storage_down", self->command_failure);
    if (self->stopping)
        return refusal_of(REFUSED_UNAVAILABLE, "stopping", "the server is stopping");
    if (job && job->damaged)
        return refusal_of(REFUSED_DAMAGED, "damaged", "a record that this needs is damaged");
    return refusal_of(REFUSED_UNAVAILABLE, "storage_down",
                      "the server cannot reach its storage; try again shortly");
}
