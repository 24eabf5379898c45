/* What the core's files share. */
#ifndef PLB_SERVER_CORE_INTERNAL_H
#define PLB_SERVER_CORE_INTERNAL_H

#include "os/memory.h"
#include "server/core/core.h"
#include "server/util/table.h"

enum {
    STALLED_AFTER_MS = 700 /* a commit that takes so long counts as a fault */
};

/* See downtime.c. */
typedef struct {
    bool clocks_run, beating;
    bool clock_started;           /* since the last report */
    _Atomic int64_t stopped_at;   /* the time at which clocks stand, or 0 */
    _Atomic int64_t unnoticed_ms; /* how long the fault had lasted by then */
    int64_t awake_at, beaten_at, serving_since;
    store_outages outages;
} downtime;

struct core {
    struct event_base *loop;
    bool stopping;
    core_timer *tick;

    store_connections connections; /* until the queue takes them */
    store_queue *queue;            /* NULL before the start and after the stop */
    struct event *jobs_finished, *turn_ending;
    store_batch writes; /* of this turn of the loop, not yet in the queue */
    bool storage_down;
    char logged_failure[STORE_FAILURE_SIZE];
    int64_t failure_logged_at, damage_count, damage_logged_at;
    int64_t node;

    /* In place of those, for a command. */
    store *command_db;
    char command_failure[STORE_FAILURE_SIZE + 32];

    pool *workers;
    downtime downtime;
    table topics;
    core_relay relay;
    list consumers;
};

/* ---- topics.c ---- */

/* Publishes one of the core's own messages. */
void core_announce(core *self, int kind);

/* ---- jobs.c ---- */

/* Hands the writes that have gathered to the queue. */
void jobs_submit_writes(core *self);

/* ---- storage.c ---- */

bool storage_connect(core *self, const char *location, plb_error *error);
bool storage_start(core *self);
void storage_stop(core *self);

/* Notices that storage has failed, or has met damage. */
void storage_check(core *self);

/* ---- downtime.c ---- */

/* Records the time since the server last ran as an outage, and loads the outages. */
void downtime_start(core *self, store *db);

/* Stops the time, because storage has been failing for `unnoticed_ms`. */
void downtime_begin(core *self, int64_t unnoticed_ms);
void downtime_beat_if_due(core *self);

/* ---- outbox.c ---- */

void outbox_start(core *self, store *db);
void outbox_close(core *self);

#endif
