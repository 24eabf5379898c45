/* Starting and stopping, and the workers. */
#include <event2/event.h>
#include <stdlib.h>

#include "base/error.h"
#include "os/system.h"
#include "server/core/internal.h"
#include "store/store.h"

enum {
    TICK_MS = 100,
    WORKER_THREADS = 2,
    WORKER_NICENESS = 5,
    MOST_WORKER_JOBS = 1024,
    NODE_DELAY_MS = 250
};

static void on_tick(void *context)
{
    storage_check(context);
    downtime_beat_if_due(context);
}

core *core_open(struct event_base *loop, const char *location, plb_error *error)
{
    core *self = os_alloc(sizeof *self);
    self->loop = loop;
    self->node = (int64_t)(os_random_number() >> 1);
    if (storage_connect(self, location, error))
        return self;
    core_close(self);
    return NULL;
}

core *core_open_for_command(const char *location, store_role role, plb_error *error)
{
    store *db = store_open(location, role, error);
    if (!db)
        return NULL;
    core *self = os_alloc(sizeof *self);
    self->loop = os_need(event_base_new());
    self->command_db = db;
    return self;
}

bool core_read_before_start(core *self, store_job *job, plb_error *error)
{
    store *db = self->connections.writer;
    if (store_run_job(db, job, false))
        return true;
    plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot read the database: %s", store_failure(db));
    return false;
}

bool core_start(core *self, plb_error *error)
{
    store *db = self->connections.writer;
    store_begin(db, true);
    downtime_start(self, db);
    outbox_start(self, db);
    if (!store_commit(db)) {
        plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot write to the database: %s",
                      store_failure(db));
        return false;
    }
    self->workers = pool_open(self->loop, (pool_options){ WORKER_THREADS, WORKER_NICENESS, NULL });
    if (!self->workers || !storage_start(self)) {
        plb_error_set(error, PLB_ERR_IO, 0, 0, "too many files are open");
        return false;
    }
    self->tick = core_timer_new(self, on_tick, self);
    core_timer_repeat(self->tick, TICK_MS);
    return true;
}

void core_stop(core *self)
{
    if (self->stopping)
        return;
    /* A last heartbeat, so that only the time from now on is given back. */
    self->downtime.beaten_at = 0;
    if (self->queue)
        downtime_beat_if_due(self);
    self->stopping = true;
    storage_stop(self);
    pool_close(self->workers);
    self->workers = NULL;
    core_announce(self, CORE_STOPPED);
}

bool core_is_stopping(const core *self)
{
    return self->stopping;
}

void core_close(core *self)
{
    if (!self)
        return;
    core_stop(self);
    core_timer_free(self->tick);
    outbox_close(self);
    table_free(&self->topics);
    free(self->downtime.outages.items);
    if (self->command_db)
        event_base_free(self->loop);
    store_close(self->command_db);
    free(self);
}

/* ---- Workers ---- */

refusal core_work(core *self, pool_job *job)
{
    if (self->stopping)
        return core_failure(self, NULL);
    if (pool_load(self->workers) >= MOST_WORKER_JOBS)
        return refusal_of(REFUSED_UNAVAILABLE, "busy", "the server is busy; try again in a moment");
    pool_submit(self->workers, job);
    return NO_REFUSAL;
}

/* ---- Other processes ---- */

void core_set_relay(core *self, core_relay relay)
{
    self->relay = relay;
}

int64_t core_node(const core *self)
{
    return self->node;
}

core_peers core_peers_of(const core *self)
{
    if (!self->relay.feed)
        return (core_peers){ .alone = true, .nodes = 1 };
    store_feed_state state;
    store_feed_look(self->relay.feed, &state);
    return (core_peers){ .shared = true,
                         .alone = state.alone,
                         .nodes = state.nodes > 1 ? state.nodes : 1,
                         .delay_ms = NODE_DELAY_MS };
}
