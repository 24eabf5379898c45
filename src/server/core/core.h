/* What every module stands on: store jobs, workers, timers, topics and the outbox.
 *
 * Modules run on one event loop, and their operations all work alike. An operation copies its
 * arguments, and calls `done` exactly once, perhaps before it returns. `done` may be NULL where
 * the header says so. It gets a refusal or a result, which lasts only for that call. */
#ifndef PLB_SERVER_CORE_CORE_H
#define PLB_SERVER_CORE_CORE_H

#include "server/util/list.h"
#include "server/util/pool.h"
#include "store/queue.h"
#include "store/tables/clocks.h"
#include "store/tables/interests.h"

struct event_base;

typedef struct core core;

/* ---- Refusals ---- */

typedef enum {
    NOT_REFUSED,
    REFUSED_MALFORMED,
    REFUSED_UNKNOWN_PLAYER, /* the token or the code is not valid */
    REFUSED_FORBIDDEN,
    REFUSED_NOT_FOUND,
    REFUSED_NOT_NOW,
    REFUSED_TOO_LARGE,
    REFUSED_ILLEGAL,
    REFUSED_TOO_MANY,
    REFUSED_UNAVAILABLE,
    REFUSED_DAMAGED, /* a stored record that the operation needs cannot be read */
    REFUSED_PENDING  /* the action waits for storage, and may yet succeed */
} refusal_kind;

typedef struct {
    refusal_kind kind;
    const char *code, *message; /* for a program, and for a person */
} refusal;

#define NO_REFUSAL ((refusal){ NOT_REFUSED, NULL, NULL })

static inline refusal refusal_of(refusal_kind kind, const char *code, const char *message)
{
    return (refusal){ kind, code, message };
}

static inline refusal refusal_malformed(const char *message)
{
    return refusal_of(REFUSED_MALFORMED, "malformed", message);
}

/* For an operation that has no result. */
typedef void core_done(void *context, refusal refused);

/* ---- Opening and closing ---- */

/* Opens the store. Modules may then be opened, but nothing runs until core_start(). */
core *core_open(struct event_base *loop, const char *location, plb_error *error);
bool core_start(core *self, plb_error *error);

/* Reads what a module must know before the first request. It blocks, and calls no `done`. */
bool core_read_before_start(core *self, store_job *job, plb_error *error);

/* For a command beside the server. Each store job is a transaction of its own, and is done before
 * the call that gives it returns. No timer goes off, and there are no workers. */
core *core_open_for_command(const char *location, store_role role, plb_error *error);

/* Finishes every job, and drops the writes that cannot be stored. Later jobs fail. */
void core_stop(core *self);
bool core_is_stopping(const core *self);

/* Call it after the modules have closed. Accepts NULL. */
void core_close(core *self);

/* ---- Store jobs ---- */

/* These finish the job at once, as failed, if the store cannot take it. */
void core_read(core *self, store_job *job);
void core_write(core *self, store_job *job);

/* Why a job was not stored. `job` is NULL for one that was not tried. */
refusal core_failure(const core *self, const store_job *job);

bool core_storage_is_up(const core *self);
void core_storage_health(core *self, store_health *health);

/* ---- Workers ---- */

/* Runs a job off the loop, as util/pool.h describes. After a refusal, nothing of it is called. */
refusal core_work(core *self, pool_job *job);

/* ---- Timers ---- */

typedef struct core_timer core_timer;

core_timer *core_timer_new(core *owner, void (*expired)(void *context), void *context);

/* These replace any time that was set before. A timer stops repeating when the core stops. */
void core_timer_set(core_timer *self, int64_t ms);
void core_timer_repeat(core_timer *self, int64_t ms);
void core_timer_cancel(core_timer *self);

/* Accepts NULL. A timer that does not repeat may be freed as it goes off. */
void core_timer_free(core_timer *self);

/* ---- Time, and downtime ---- */

/* The time of day: the database's, if nodes share it. Any thread may ask. */
int64_t core_wall_time(const core *self);

/* The time by which games go. It stands still while the server cannot serve. */
int64_t core_now(core *self);
bool core_time_stands_still(const core *self);

/* When this node began to serve, or last came back from downtime. */
int64_t core_serving_since(const core *self);

/* Downtime is recorded only while clocks run. Call the first before a write that leaves one
 * running, and the second now and then with what the store says. */
void core_note_running_clock(core *self);
void core_report_clocks(core *self, bool any_running);

/* The first outage that ended after `time`, or NULL. */
const store_outage *core_outage_after(const core *self, int64_t time);

/* When the last known outage ended. */
int64_t core_outages_known(const core *self);
void core_add_outages(core *self, const store_outages *found);

/* ---- Topics ---- */

/* A message says only what to read again, as it may come late or twice. A topic's own kinds of
 * message count from 0, and these may come to any subscriber. */
enum {
    TOPIC_LIVE = -1,    /* other nodes now send this topic here, and did not before */
    TOPIC_GAP = -2,     /* messages may have been lost */
    TOPIC_AUDIENCE = -3 /* another node's audience has changed */
};

/* The core's own topic, which stays on each node. */
#define CORE_TOPIC "core"

enum {
    CORE_STORAGE_DOWN,
    CORE_STORAGE_UP,
    CORE_OUTAGES_KNOWN, /* time goes on again, or an outage has come to light */
    CORE_STOPPED
};

/* Zero it, and set `receive`, which may end this subscription but no other. */
typedef struct subscription {
    void (*receive)(struct subscription *self, const store_message *message);

    /* May be NULL. Gives those for whom a topic's only subscription on this node stands. */
    store_audience (*audience)(const struct subscription *self);

    list_link link;
    struct topic *topic; /* NULL unless it is subscribed */
} subscription;

/* A name is a word without spaces or commas, such as "game:x7Kq2mPa". With the second, other nodes
 * are not asked for the topic, so only this node's messages and broadcasts come. */
void topics_subscribe(core *owner, subscription *self, const char *name);
void topics_subscribe_here(core *owner, subscription *self, const char *name);

/* These accept a subscription that has ended, or was never made. */
void topics_unsubscribe(subscription *self);
void topics_audience_changed(subscription *self);

/* Delivers a message on this node at once, and on the others soon. */
void topics_publish(core *self, const store_message *message);

/* The same in two halves, so that other nodes hear of a write if and only if it commits: call
 * store_publish() in the job, and this when the job is done. */
void topics_deliver(core *self, const store_message *message);

/* Reads once other nodes know of this node's subscription, so that nothing falls between the read
 * and the messages. */
void topics_read_when_live(core *self, const char *name, store_job *job);

/* ---- The outbox ---- */

/* Takes each game that ends after the consumer's name was first registered, exactly once over all
 * nodes and restarts, oldest first. */
typedef struct {
    const char *name;

    /* On a storage thread, in the transaction that removes the game from the outbox. That may be
     * undone and tried again, so do nothing but read and write the store. */
    void (*take)(void *context, store *db, int64_t game);

    /* On the loop, after such a transaction has committed. A crash may skip it. May be NULL. */
    void (*taken)(void *context, int64_t game);
    void *context;
} outbox_consumer;

/* Call it before core_start(). */
void outbox_add_consumer(core *self, outbox_consumer handlers);

/* A game has ended on this node, so its row need not wait for the next poll. */
void outbox_wake(core *self);

/* Calls `done` once the games that have ended so far, on any node, are taken, or that has failed.
 * Whoever has seen a game end expects its result to count. */
void outbox_await(core *self, void (*done)(void *context), void *context);

/* ---- Other processes ---- */

/* How far this node's memory can be trusted. */
typedef struct {
    bool shared;      /* other nodes may write at any time */
    bool alone;       /* and yet none has run beside this one */
    int64_t nodes;    /* at least 1 */
    int64_t delay_ms; /* how late a request that reached another node in time may be stored */
} core_peers;

core_peers core_peers_of(const core *self);

/* What carries topics beyond this process. All of it may be NULL. */
typedef struct {
    void *context;
    store_feed *feed; /* of a store that nodes share */

    /* Whether a topic has subscribers, or their audience, may have changed. */
    void (*interest_changed)(void *context, const char *name);
    void (*send)(void *context, const store_message *message);
    void (*read_when_live)(void *context, const char *name, store_job *job);
} core_relay;

/* Call these before core_start(). */
void core_set_relay(core *self, core_relay relay);
bool core_add_replica(core *self, const char *url, plb_error *error);

/* This process's random number among the nodes. */
int64_t core_node(const core *self);

/* For the relay: whether a topic is wanted from other nodes, and by whom. */
typedef struct {
    bool wanted, has_audience;
    store_audience audience;
} topic_interest;

topic_interest topics_interest(const core *self, const char *name);

/* For the relay: sends TOPIC_GAP to every subscriber. */
void topics_deliver_gap(core *self);

#endif
