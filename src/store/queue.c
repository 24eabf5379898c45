#include "store/queue.h"

#include <stdlib.h>

#include "os/memory.h"
#include "os/net.h"
#include "os/system.h"
#include "os/thread.h"
#include "store/postgres/standby.h"

enum {
    RETRY_WRITE_MS = 100,
    RETRY_READ_MS = 5,
    CHECK_FILES_MS = 200,
    READS_AT_ONCE = 16,
    BULK_NICENESS = 5,
    SHUN_STANDBY_MS = 5000, /* after it lagged or failed, as other reads wait meanwhile */
    UNREACHABLE_MS = 1000   /* a primary that is silent for so long is not waited for by reads */
};

/* A thread, its connections, and the jobs that wait for it. */
typedef struct {
    store_queue *queue;
    store *db, *standby;
    int64_t standby_shunned_until;
    char damage[STORE_FAILURE_SIZE]; /* that the last batch met */
    os_thread *thread;

    os_lock *lock; /* guards the rest */
    store_batch urgent, waiting;
    bool idle, closing;
} lane;

struct store_queue {
    lane writer, readers[STORE_READ_LANES];
    store_feed *feed;
    os_waker waker;

    os_lock *lock; /* guards the rest */
    store_batch finished;
    store_health health;
    int64_t writing_since, stuck_since;
    int64_t newest_event;
};

/* ---- Between the loop and a lane ---- */

static void submit(lane *self, store_batch *jobs)
{
    if (!self->thread) {
        for (store_job *job; (job = store_batch_pop(jobs));) {
            job->stored = job->damaged = false;
            store_batch_push(&self->queue->finished, job);
        }
        return;
    }
    os_lock_acquire(self->lock);
    for (store_job *job; (job = store_batch_pop(jobs));)
        store_batch_push(job->urgent ? &self->urgent : &self->waiting, job);
    bool wake = self->idle;
    self->idle = false;
    os_lock_release(self->lock);
    if (wake)
        os_lock_wake(self->lock);
}

void store_queue_write(store_queue *queue, store_batch *jobs)
{
    if (jobs->first)
        submit(&queue->writer, jobs);
}

void store_queue_read(store_queue *queue, store_job *job)
{
    store_batch one = { 0 };
    store_batch_push(&one, job);
    submit(&queue->readers[job->lane], &one);
}

/* Waits until `not_before`, then until the batch has a job or it is `not_after`, and fills it up
 * to `most`. Returns whether the queue is closing. */
static bool take_jobs(lane *self, store_batch *batch, int64_t not_before, int64_t not_after,
                      size_t most)
{
    os_lock_acquire(self->lock);
    for (int64_t left; not_before && !self->closing && (left = not_before - os_steady_ms()) > 0;)
        os_lock_wait(self->lock, left);
    for (int64_t left; !self->closing && !batch->first && !self->urgent.first &&
                       !self->waiting.first && (left = not_after - os_steady_ms()) > 0;) {
        self->idle = true;
        os_lock_wait(self->lock, not_after == INT64_MAX ? -1 : left);
    }
    self->idle = false;
    while ((self->urgent.first || self->waiting.first) && batch->count < most)
        store_batch_push(batch,
                         store_batch_pop(self->urgent.first ? &self->urgent : &self->waiting));
    bool closing = self->closing;
    os_lock_release(self->lock);
    return closing;
}

/* Hands jobs back to the loop. With `retry`, the persistent ones that failed stay in the batch. */
static void hand_back(lane *self, store_batch *batch, bool retry)
{
    store_queue *queue = self->queue;
    store_batch kept = { 0 };
    os_lock_acquire(queue->lock);
    bool awake = queue->finished.first != NULL;
    for (store_job *job; (job = store_batch_pop(batch));) {
        bool stays = retry && job->persistent && !job->stored && !job->damaged;
        store_batch_push(stays ? &kept : &queue->finished, job);
    }
    if (*self->damage) {
        queue->health.damage_count++;
        SET_TEXT(queue->health.damage, self->damage);
        *self->damage = '\0';
    }
    os_lock_release(queue->lock);
    if (!awake)
        os_waker_wake(&queue->waker);
    *batch = kept;
}

os_socket store_queue_descriptor(const store_queue *queue)
{
    return queue->waker.readable;
}

void store_queue_finish_jobs(store_queue *queue)
{
    os_waker_clear(&queue->waker);
    os_lock_acquire(queue->lock);
    store_batch finished = queue->finished;
    queue->finished = (store_batch){ 0 };
    os_lock_release(queue->lock);
    for (store_job *job; (job = store_batch_pop(&finished));)
        job->done(job, job->stored);
}

/* ---- Writing ---- */

static bool commit_batch(lane *self, const store_batch *batch)
{
    store_queue *queue = self->queue;
    int64_t began = os_steady_us();
    os_lock_acquire(queue->lock);
    queue->writing_since = began / 1000;
    if (!queue->stuck_since)
        queue->stuck_since = queue->writing_since;
    os_lock_release(queue->lock);

    bool worked = store_run_batch(self->db, batch, true, self->damage);
    if (worked && queue->feed)
        store_feed_note_answer(queue->feed);

    os_lock_acquire(queue->lock);
    queue->writing_since = 0;
    if (worked)
        queue->stuck_since = 0;
    queue->health.failing = !worked;
    queue->health.commits += worked;
    queue->health.failures += !worked;
    queue->health.commit_us += os_steady_us() - began;
    if (batch->last->stored && store_newest_event(self->db))
        queue->newest_event = store_newest_event(self->db);
    if (!worked)
        SET_TEXT(queue->health.failure, store_failure(self->db));
    os_lock_release(queue->lock);
    return worked;
}

static void check_files(store_queue *queue)
{
    if (store_check_files(queue->writer.db))
        return;
    os_lock_acquire(queue->lock);
    queue->health.failing = true;
    SET_TEXT(queue->health.failure, store_failure(queue->writer.db));
    os_lock_release(queue->lock);
    os_waker_wake(&queue->waker);
}

static void write_jobs(void *argument)
{
    lane *self = argument;
    store_batch batch = { 0 };
    for (int64_t not_before = 0, check_at = 0;;) {
        if (os_steady_ms() >= check_at) {
            check_files(self->queue);
            check_at = os_steady_ms() + CHECK_FILES_MS;
        }
        bool closing = take_jobs(self, &batch, not_before, check_at, SIZE_MAX);
        if (!batch.first && closing)
            return;
        if (!batch.first)
            continue;
        if (store_is_shared(self->db))
            store_batch_sort_by_game(&batch);
        bool worked = commit_batch(self, &batch);
        hand_back(self, &batch, !closing);
        not_before = worked ? 0 : os_steady_ms() + RETRY_WRITE_MS;
    }
}

/* ---- Reading ---- */

static bool read_standby(lane *self, const store_batch *batch, int64_t position,
                         int64_t others_event)
{
    store_queue *queue = self->queue;
    os_lock_acquire(queue->lock);
    const int64_t events[] = { queue->newest_event, others_event };
    os_lock_release(queue->lock);
    if (!store_await_standby(self->standby, position, events) ||
        !store_run_batch(self->standby, batch, false, self->damage))
        return false;
    os_lock_acquire(queue->lock);
    queue->health.standby_reads += (int64_t)batch->count;
    os_lock_release(queue->lock);
    return true;
}

/* With the primary up, a standby is read only once it has all that the primary had when asked. */
static bool read_batch(lane *self, const store_batch *batch)
{
    store_feed_state state = { 0 };
    if (self->queue->feed)
        store_feed_look(self->queue->feed, &state);
    bool reachable = state.silent_ms < UNREACHABLE_MS;
    bool for_standby = self->standby && os_steady_ms() >= self->standby_shunned_until;
    for (store_job *job = batch->first; job; job = job->next) {
        for_standby = for_standby && job->for_standby;
        job->stored = job->damaged = false;
    }
    if (reachable && for_standby) {
        int64_t position = store_log_position(self->db);
        reachable = position >= 0;
        if (reachable && read_standby(self, batch, position, state.newest_event))
            return true;
        self->standby_shunned_until = os_steady_ms() + SHUN_STANDBY_MS;
    }
    return (reachable && store_run_batch(self->db, batch, false, self->damage)) ||
           (self->standby && read_standby(self, batch, -1, state.newest_event));
}

static void read_jobs(void *argument)
{
    lane *self = argument;
    bool bulk = self == &self->queue->readers[STORE_BULK];
    if (bulk)
        os_thread_be_nice(BULK_NICENESS);
    store_batch batch = { 0 };
    for (int64_t not_before = 0;;) {
        /* After a failure, all that wait fail together. */
        size_t most = bulk && !not_before ? 1 : READS_AT_ONCE;
        take_jobs(self, &batch, not_before, INT64_MAX, most);
        if (!batch.first)
            return;
        bool worked = read_batch(self, &batch);
        hand_back(self, &batch, false);
        not_before = worked ? 0 : os_steady_ms() + RETRY_READ_MS;
    }
}

/* ---- Opening and closing ---- */

void store_connections_close(store_connections *connections)
{
    for (size_t i = 0; i < STORE_READ_LANES; i++) {
        store_close(connections->readers[i]);
        store_close(connections->standbys[i]);
    }
    store_close(connections->writer);
    *connections = (store_connections){ 0 };
}

static void start_lane(store_queue *queue, lane *self, store *db, store *standby,
                       void (*run)(void *argument))
{
    *self = (lane){ .queue = queue, .db = db, .standby = standby, .lock = os_need(os_lock_new()) };
    self->thread = os_need(os_thread_start(run, self));
}

store_queue *store_queue_open(const store_connections *connections, store_feed *feed)
{
    store_queue *queue = os_alloc(sizeof *queue);
    if (!os_waker_open(&queue->waker)) {
        free(queue);
        return NULL;
    }
    queue->feed = feed;
    queue->lock = os_need(os_lock_new());
    start_lane(queue, &queue->writer, connections->writer, NULL, write_jobs);
    for (size_t i = 0; i < STORE_READ_LANES; i++)
        start_lane(queue, &queue->readers[i], connections->readers[i], connections->standbys[i],
                   read_jobs);
    return queue;
}

static void stop_lane(lane *self)
{
    os_lock_acquire(self->lock);
    self->closing = true;
    os_lock_wake(self->lock);
    os_lock_release(self->lock);
    os_thread_join(self->thread);
    self->thread = NULL;
    os_lock_free(self->lock);
    store_close(self->standby);
    store_close(self->db);
}

void store_queue_close(store_queue *queue)
{
    for (size_t i = 0; i < STORE_READ_LANES; i++)
        stop_lane(&queue->readers[i]);
    stop_lane(&queue->writer);
    while (queue->finished.first)
        store_queue_finish_jobs(queue);
    os_lock_free(queue->lock);
    os_waker_close(&queue->waker);
    free(queue);
}

void store_queue_health(store_queue *queue, store_health *health)
{
    os_lock_acquire(queue->lock);
    *health = queue->health;
    health->waiting_ms = queue->writing_since ? os_steady_ms() - queue->writing_since : 0;
    health->stuck_ms = queue->stuck_since ? os_steady_ms() - queue->stuck_since : 0;
    os_lock_release(queue->lock);
    store_feed_state state = { 0 };
    if (queue->feed)
        store_feed_look(queue->feed, &state);
    if (state.silent_ms >= UNREACHABLE_MS && !health->failing) {
        health->failing = true;
        SET_TEXT(health->failure, *state.failure ? state.failure : "it does not answer");
    }
}
