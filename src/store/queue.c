#include "store/queue.h"

#include <stdlib.h>

#include "os/memory.h"
#include "os/net.h"
#include "os/system.h"
#include "os/thread.h"

enum {
    /* A sync costs the same for one move as for many. So while several games write at once,
     * commits start at least this far apart. A lone writer never waits. */
    GATHER_MS = 5,
    RETRY_MS = 100,
    READS_AT_ONCE = 16
};

typedef struct {
    store_job *first, *last;
    size_t count;
} jobs;

typedef struct {
    store_queue *queue;
    store *db;
    os_thread *thread;
    os_lock *lock; /* guards the rest */
    jobs waiting;
    bool idle, closing;
} lane;

struct store_queue {
    lane writer, reader;
    os_waker waker;
    os_lock *lock; /* guards the rest */
    jobs finished;
    store_health health;
    int64_t writing_since;
};

static void push(jobs *list, store_job *job)
{
    job->next = NULL;
    *(list->first ? &list->last->next : &list->first) = job;
    list->last = job;
    list->count++;
}

static store_job *pop(jobs *list)
{
    store_job *job = list->first;
    if (job) {
        list->first = job->next;
        list->count--;
    }
    return job;
}

static bool run_batch(store *db, const jobs *batch, bool writing)
{
    store_begin(db, writing);
    for (store_job *job = batch->first; job; job = job->next)
        job->run(job, db);
    return store_commit(db);
}

/* Hands jobs back to the loop. With `retry`, the persistent ones stay in the batch. */
static void hand_back(store_queue *queue, jobs *batch, bool stored, bool retry)
{
    jobs kept = { 0 };
    os_lock_acquire(queue->lock);
    bool awake = queue->finished.first != NULL;
    for (store_job *job; (job = pop(batch));) {
        job->stored = stored;
        push(retry && job->persistent ? &kept : &queue->finished, job);
    }
    os_lock_release(queue->lock);
    if (!awake)
        os_waker_wake(&queue->waker);
    *batch = kept;
}

/* Waits until `not_before`, then until the batch has a job, and fills it up to `most`.
 * Returns whether the queue is closing. */
static bool take_jobs(lane *self, jobs *batch, int64_t not_before, size_t most)
{
    os_lock_acquire(self->lock);
    for (int64_t left; !self->closing && (left = not_before - os_steady_ms()) > 0;)
        os_lock_wait(self->lock, left);
    self->idle = true;
    while (!self->closing && !batch->first && !self->waiting.first)
        os_lock_wait(self->lock, -1);
    self->idle = false;
    while (self->waiting.first && batch->count < most)
        push(batch, pop(&self->waiting));
    bool closing = self->closing;
    os_lock_release(self->lock);
    return closing;
}

static bool commit_batch(store_queue *queue, const jobs *batch, int64_t began)
{
    os_lock_acquire(queue->lock);
    queue->writing_since = began;
    os_lock_release(queue->lock);

    bool stored = run_batch(queue->writer.db, batch, true);

    os_lock_acquire(queue->lock);
    queue->writing_since = 0;
    queue->health.failing = !stored;
    queue->health.commits += stored;
    queue->health.failures += !stored;
    queue->health.commit_ms += os_steady_ms() - began;
    if (!stored)
        SET_TEXT(queue->health.failure, store_failure(queue->writer.db));
    os_lock_release(queue->lock);
    return stored;
}

static bool has_waiting(lane *self)
{
    os_lock_acquire(self->lock);
    bool any = self->waiting.first != NULL;
    os_lock_release(self->lock);
    return any;
}

static void write_jobs(void *argument)
{
    lane *self = argument;
    jobs batch = { 0 };
    for (int64_t not_before = 0;;) {
        bool closing = take_jobs(self, &batch, not_before, SIZE_MAX);
        if (!batch.first)
            return;
        int64_t began = os_steady_ms();
        bool stored = commit_batch(self->queue, &batch, began);
        bool crowded = batch.count > 1 || has_waiting(self);
        hand_back(self->queue, &batch, stored, !stored && !closing);
        not_before = !stored ? os_steady_ms() + RETRY_MS : crowded ? began + GATHER_MS : 0;
    }
}

static void read_jobs(void *argument)
{
    lane *self = argument;
    jobs batch = { 0 };
    for (int64_t not_before = 0;;) {
        take_jobs(self, &batch, not_before, READS_AT_ONCE);
        if (!batch.first)
            return;
        bool stored = run_batch(self->db, &batch, false);
        hand_back(self->queue, &batch, stored, false);
        not_before = stored ? 0 : os_steady_ms() + GATHER_MS;
    }
}

static void start_lane(store_queue *queue, lane *self, store *db, void (*run)(void *argument))
{
    *self = (lane){ .queue = queue, .db = db, .lock = os_need(os_lock_new()) };
    self->thread = os_need(os_thread_start(run, self));
}

store_queue *store_queue_open(store *writer, store *reader)
{
    store_queue *queue = os_alloc(sizeof *queue);
    if (!os_waker_open(&queue->waker)) {
        free(queue);
        return NULL;
    }
    queue->lock = os_need(os_lock_new());
    start_lane(queue, &queue->writer, writer, write_jobs);
    start_lane(queue, &queue->reader, reader, read_jobs);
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
    store_close(self->db);
}

void store_queue_close(store_queue *queue)
{
    stop_lane(&queue->reader);
    stop_lane(&queue->writer);
    while (queue->finished.first)
        store_queue_finish_jobs(queue);
    os_lock_free(queue->reader.lock);
    os_lock_free(queue->writer.lock);
    os_lock_free(queue->lock);
    os_waker_close(&queue->waker);
    free(queue);
}

static void submit(lane *self, store_job *job)
{
    if (!self->thread) {
        job->stored = false;
        push(&self->queue->finished, job);
        return;
    }
    os_lock_acquire(self->lock);
    push(&self->waiting, job);
    bool wake = self->idle;
    self->idle = false;
    os_lock_release(self->lock);
    if (wake)
        os_lock_wake(self->lock);
}

void store_queue_write(store_queue *queue, store_job *job)
{
    submit(&queue->writer, job);
}

void store_queue_read(store_queue *queue, store_job *job)
{
    submit(&queue->reader, job);
}

int store_queue_descriptor(const store_queue *queue)
{
    return queue->waker.readable;
}

void store_queue_finish_jobs(store_queue *queue)
{
    os_waker_clear(&queue->waker);
    os_lock_acquire(queue->lock);
    jobs finished = queue->finished;
    queue->finished = (jobs){ 0 };
    os_lock_release(queue->lock);
    for (store_job *job; (job = pop(&finished));)
        job->done(job, job->stored);
}

void store_queue_health(store_queue *queue, store_health *health)
{
    os_lock_acquire(queue->lock);
    *health = queue->health;
    health->waiting_ms = queue->writing_since ? os_steady_ms() - queue->writing_since : 0;
    os_lock_release(queue->lock);
}
