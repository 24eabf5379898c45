/* The connections to the store, and whether it is up. */
#include <event2/event.h>
#include <string.h>

#include "os/system.h"
#include "server/core/internal.h"
#include "server/util/log.h"
#include "store/store.h"

enum {
    LOG_FAILURE_EVERY_MS = 5 * 1000, /* and only if its cause has changed */
    LOG_DAMAGE_EVERY_MS = 60 * 1000
};

static bool connect_as(core *self, store **db, const char *location, store_role role,
                       plb_error *error)
{
    *db = store_open(location, role, error);
    if (*db)
        store_set_node(*db, self->node);
    return *db != NULL;
}

bool storage_connect(core *self, const char *location, plb_error *error)
{
    store_connections *all = &self->connections;
    bool connected = connect_as(self, &all->writer, location, STORE_SERVER, error);
    for (size_t i = 0; connected && i < PLB_COUNT(all->readers); i++)
        connected = connect_as(self, &all->readers[i], location, STORE_READER, error);
    return connected;
}

bool core_add_replica(core *self, const char *url, plb_error *error)
{
    bool connected = true;
    for (size_t i = 0; connected && i < PLB_COUNT(self->connections.standbys); i++)
        connected = connect_as(self, &self->connections.standbys[i], url, STORE_REPLICA, error);
    return connected;
}

static void on_jobs_finished(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    core *self = context;
    storage_check(self);
    store_queue_finish_jobs(self->queue);
}

static void on_turn_ending(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    jobs_submit_writes(context);
}

bool storage_start(core *self)
{
    self->queue = store_queue_open(&self->connections, self->relay.feed);
    if (!self->queue)
        return false;
    self->connections = (store_connections){ 0 };
    self->jobs_finished = os_need(event_new(self->loop, store_queue_descriptor(self->queue),
                                            EV_READ | EV_PERSIST, on_jobs_finished, self));
    event_add(self->jobs_finished, NULL);
    self->turn_ending = os_need(event_new(self->loop, -1, 0, on_turn_ending, self));
    return true;
}

void storage_stop(core *self)
{
    store_connections_close(&self->connections);
    if (!self->queue)
        return;
    jobs_submit_writes(self);
    event_free(self->turn_ending);
    event_free(self->jobs_finished);
    store_queue_close(self->queue);
    self->queue = NULL;
}

/* ---- Health ---- */

bool core_storage_is_up(const core *self)
{
    return !self->storage_down;
}

void core_storage_health(core *self, store_health *health)
{
    *health = (store_health){ 0 };
    if (self->queue)
        store_queue_health(self->queue, health);
}

static void log_damage(core *self, const store_health *health)
{
    int64_t now = os_steady_ms();
    if (self->damage_logged_at && now - self->damage_logged_at < LOG_DAMAGE_EVERY_MS)
        return;
    self->damage_count = health->damage_count;
    self->damage_logged_at = now;
    server_log("the database is damaged (%s); only what needs the damaged records fails, and "
               "a backup saves the rest",
               health->damage);
}

static void log_failure(core *self, const char *cause)
{
    SET_TEXT(self->logged_failure, cause);
    self->failure_logged_at = os_steady_ms();
    server_log("storage is down: %s", cause);
}

/* The heartbeat finds out when storage is up again. */
void storage_check(core *self)
{
    core_now(self);
    store_health health;
    store_queue_health(self->queue, &health);
    if (self->storage_down) {
        if (health.failing && strcmp(health.failure, self->logged_failure) != 0 &&
            os_steady_ms() - self->failure_logged_at >= LOG_FAILURE_EVERY_MS)
            log_failure(self, health.failure);
        return;
    }
    if (health.damage_count > self->damage_count)
        log_damage(self, &health);
    if (!health.failing && health.waiting_ms <= STALLED_AFTER_MS)
        return;
    self->storage_down = true;
    log_failure(self, health.failing ? health.failure : "it does not answer");
    downtime_begin(self, health.stuck_ms);
    core_announce(self, CORE_STORAGE_DOWN);
}
