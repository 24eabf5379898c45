/* The thread that receives other nodes' notifications. Each second it also sends this node's
 * heartbeat, which keeps its interests alive, and sets its clock by the database's. */
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/memory.h"
#include "os/net.h"
#include "os/system.h"
#include "os/thread.h"
#include "store/postgres/feed.h"
#include "store/postgres/link.h"
#include "store/postgres/membership.h"

enum {
    LONGEST_COMMIT_MS = 10 * 60 * 1000, /* from a change's time to when it can be seen */
    DRIFT_MS = 1                        /* that two clocks may gain on each other in a second */
};

struct store_feed {
    pg_link *link;
    os_thread *thread;
    os_waker news, stop;
    atomic_bool stopping;
    _Atomic int64_t offset; /* from the steady clock to the database's */

    /* The thread's own. */
    char listen[64];
    int64_t listening_on;    /* the link's count of connections, once it has caught up */
    int64_t last_heartbeat;  /* by the database's clock */
    int64_t connected_since; /* by the steady clock */
    int64_t offset_error;
    bool has_seen_others;

    os_lock *lock; /* guards the rest */
    store_message *changes;
    size_t taken, count, capacity;
    int64_t waiting_since;
    store_feed_state state;
};

static void pass_on(store_feed *self, store_message change)
{
    os_lock_acquire(self->lock);
    self->changes =
        os_need(plb_array_reserve(self->changes, &self->capacity, self->count + 1, sizeof change));
    self->changes[self->count++] = change;
    os_lock_release(self->lock);
}

static void take_notifications(store_feed *self)
{
    PGconn *handle = self->link->handle;
    for (PGnotify *each; handle && (each = PQnotifies(handle)); PQfreemem(each)) {
        store_message change;
        for (const char *text = each->extra; pg_read_message(&text, &change);) {
            if (*change.topic || change.kind != STORE_NODE_JOINED)
                pass_on(self, change);
            else if (change.seq != self->link->base.node)
                self->has_seen_others = true;
        }
    }
    os_lock_acquire(self->lock);
    self->state.alone = !self->has_seen_others;
    bool any = self->count > 0;
    os_lock_release(self->lock);
    if (any)
        os_waker_wake(&self->news);
}

/* ---- Heartbeats ---- */

/* The database read its clock between `asked` and now. A reading replaces the last if it is more
 * exact, or shows that one to be wrong. */
static void set_clock(store_feed *self, int64_t asked, int64_t time)
{
    int64_t error = (os_steady_ms() - asked + 1) / 2;
    int64_t offset = time - asked - error;
    self->offset_error += DRIFT_MS;
    if (!self->last_heartbeat || error <= self->offset_error ||
        llabs(offset - self->offset) > error + self->offset_error) {
        self->offset = offset;
        self->offset_error = error;
    }
}

/* NOTIFY is not replayed, so a new connection listens first and then reads what it missed. */
static bool catch_up(store_feed *self)
{
    store *db = &self->link->base;
    store_begin(db, true);
    sql_execute(db, "LISTEN " PG_CHANNEL, NULL);
    sql_execute(db, self->listen, NULL);
    if (!store_commit(db))
        return false;
    int64_t connection = self->link->connections;
    if (self->last_heartbeat) {
        store_begin(db, false);
        sql_run(db, "SELECT DISTINCT id, topic FROM changes WHERE made_at > $1",
                SQL_INT(self->last_heartbeat - LONGEST_COMMIT_MS));
        while (sql_row(db)) {
            store_message change = store_message_on(sql_text(db, 1), "");
            SET_TEXT(change.id, sql_text(db, 0));
            pass_on(self, change);
        }
        if (!store_commit(db))
            return false;
        /* A crash or a failover may have lost the last interests. */
        pass_on(self, (store_message){ .kind = STORE_INTERESTS_LOST });
    }
    self->listening_on = connection;
    self->connected_since = os_steady_ms();
    return true;
}

static bool send_heartbeat(store_feed *self, store_feed_state *state)
{
    store *db = &self->link->base;
    store_begin(db, true);
    int64_t asked = os_steady_ms();
    int64_t now = sql_now(db);
    if (!db->failed)
        set_clock(self, asked, now);
    bool listed = pg_send_heartbeat(db, now);
    /* After an outage, the others first get time to come back. */
    if (os_steady_ms() - self->connected_since >= PG_DEAD_AFTER_MS)
        pg_remove_dead_nodes(db, now);
    /* One that was removed as dead may only be frozen, and can write as soon as it thaws. */
    self->has_seen_others = self->has_seen_others || pg_is_another_node_connected(db);
    sql_execute(db, "SELECT count(*), (SELECT max(number) FROM events) FROM nodes", NULL);
    if (sql_row(db)) {
        self->has_seen_others = self->has_seen_others || sql_integer(db, 0) > 1;
        *state = (store_feed_state){ .nodes = sql_integer(db, 0),
                                     .alone = !self->has_seen_others,
                                     .newest_event = sql_integer(db, 1) };
    }
    if (!store_commit(db))
        return false;
    if (!listed && self->last_heartbeat)
        pass_on(self, (store_message){ .kind = STORE_INTERESTS_LOST });
    self->last_heartbeat = now;
    return true;
}

static bool is_listening(const store_feed *self)
{
    return self->link->handle && self->listening_on == self->link->connections;
}

static bool keep_alive(store_feed *self)
{
    os_lock_acquire(self->lock);
    if (!self->waiting_since)
        self->waiting_since = os_steady_ms();
    os_lock_release(self->lock);

    store_feed_state state = { 0 };
    bool answered = (is_listening(self) || catch_up(self)) && send_heartbeat(self, &state);

    /* A database that refuses a write can still be read. */
    os_lock_acquire(self->lock);
    if (self->link->handle)
        self->waiting_since = 0;
    if (answered)
        self->state = state;
    else
        SET_TEXT(self->state.failure, store_failure(&self->link->base));
    os_lock_release(self->lock);
    return answered;
}

/* A node that is started again after a crash finds its former self listed, and must not take that
 * for another node. It has no game in memory yet, so what that one wrote does not matter. */
static bool join_cluster(store_feed *self)
{
    if (!catch_up(self) || !pg_remove_crashed_nodes(&self->link->base) || !keep_alive(self))
        return false;
    take_notifications(self);
    return true;
}

static void leave_cluster(store_feed *self)
{
    store *db = &self->link->base;
    store_begin(db, true);
    pg_remove_own_node(db);
    store_commit(db);
}

/* ---- The thread ---- */

static void listen_until_stopped(void *argument)
{
    store_feed *self = argument;
    pg_link *link = self->link;
    for (int64_t due = os_steady_ms() + PG_HEARTBEAT_MS; !self->stopping;) {
        int socket = link->handle ? PQsocket(link->handle) : -1;
        if (os_await_socket(socket, false, &self->stop, due - os_steady_ms()) &&
            !PQconsumeInput(link->handle)) {
            pg_disconnect(link);
            due = 0;
        }
        if (os_steady_ms() >= due) {
            bool answered = keep_alive(self);
            due = os_steady_ms() +
                  (answered && is_listening(self) ? PG_HEARTBEAT_MS : PG_RECONNECT_MS);
        }
        take_notifications(self);
    }
    if (link->handle)
        leave_cluster(self);
}

store_feed *store_feed_open(const char *url, int64_t node, plb_error *error)
{
    store *db = postgres_open(url, STORE_FEED, error);
    if (!db)
        return NULL;
    store_set_node(db, node);
    store_feed *self = os_alloc(sizeof *self);
    self->link = (pg_link *)db;
    self->lock = os_need(os_lock_new());
    self->news = self->stop = (os_waker){ -1, -1 };
    snprintf(self->listen, sizeof self->listen, "LISTEN " PG_CHANNEL "_%" PRId64, node);
    if (!os_waker_open(&self->news) || !os_waker_open(&self->stop))
        plb_error_set(error, PLB_ERR_IO, 0, 0, "too many files are open");
    else if (!join_cluster(self) && !(store_may_retry(db) && join_cluster(self)))
        plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot use the database: %s", store_failure(db));
    else
        self->thread = os_need(os_thread_start(listen_until_stopped, self));
    if (self->thread)
        return self;
    store_feed_close(self);
    return NULL;
}

void store_feed_close(store_feed *feed)
{
    if (!feed)
        return;
    feed->stopping = true;
    if (feed->thread)
        os_waker_wake(&feed->stop);
    os_thread_join(feed->thread);
    store_close(&feed->link->base);
    os_waker_close(&feed->news);
    os_waker_close(&feed->stop);
    os_lock_free(feed->lock);
    free(feed->changes);
    free(feed);
}

os_socket store_feed_descriptor(const store_feed *feed)
{
    return feed->news.readable;
}

size_t store_feed_take(store_feed *feed, store_message *changes, size_t capacity)
{
    os_waker_clear(&feed->news);
    os_lock_acquire(feed->lock);
    size_t count = 0;
    while (count < capacity && feed->taken < feed->count)
        changes[count++] = feed->changes[feed->taken++];
    if (feed->taken == feed->count)
        feed->taken = feed->count = 0;
    os_lock_release(feed->lock);
    return count;
}

int64_t store_feed_time(store_feed *feed)
{
    return os_steady_ms() + feed->offset;
}

void store_feed_note_answer(store_feed *feed)
{
    os_lock_acquire(feed->lock);
    if (feed->waiting_since)
        feed->waiting_since = os_steady_ms();
    os_lock_release(feed->lock);
}

void store_feed_look(store_feed *feed, store_feed_state *state)
{
    os_lock_acquire(feed->lock);
    *state = feed->state;
    state->silent_ms = feed->waiting_since ? os_steady_ms() - feed->waiting_since : 0;
    os_lock_release(feed->lock);
}
