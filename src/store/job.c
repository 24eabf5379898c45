#include "store/job.h"

#include "os/memory.h"

enum {
    TRIES = 4 /* of a transaction that loses a race with another node's */
};

void store_batch_push(store_batch *batch, store_job *job)
{
    job->next = NULL;
    *(batch->first ? &batch->last->next : &batch->first) = job;
    batch->last = job;
    batch->count++;
}

store_job *store_batch_pop(store_batch *batch)
{
    store_job *job = batch->first;
    if (job) {
        batch->first = job->next;
        batch->count--;
    }
    return job;
}

/* A radix sort. */
void store_batch_sort_by_game(store_batch *batch)
{
    for (int shift = 0, more = batch->count > 1; more; shift += 4) {
        store_batch by_digit[16] = { 0 };
        more = false;
        for (store_job *job; (job = store_batch_pop(batch));) {
            more = more || job->game >> shift >= 16;
            store_batch_push(&by_digit[job->game >> shift & 15], job);
        }
        for (size_t i = 0; i < PLB_COUNT(by_digit); i++) {
            for (store_job *job; (job = store_batch_pop(&by_digit[i]));)
                store_batch_push(batch, job);
        }
    }
}

/* ---- Running ---- */

static void run_jobs(store *db, store_job *job, const store_job *end)
{
    while (job != end) {
        store_job *last = job;
        while (last->send_ahead && last->send_ahead(last, db) && last->next != end)
            last = last->next;
        for (const store_job *after = last->next; job != after; job = job->next)
            job->run(job, db);
    }
}

/* Runs the jobs from `first` up to `end` in one transaction. */
static bool transact(store *db, store_job *first, const store_job *end, bool writing)
{
    bool stored = false;
    for (int tries = 0; !stored && tries < TRIES && (tries == 0 || store_may_retry(db)); tries++) {
        store_begin(db, writing);
        run_jobs(db, first, end);
        stored = store_commit(db);
    }
    for (store_job *job = first; job != end; job = job->next) {
        job->stored = stored;
        job->damaged = false;
    }
    return stored;
}

bool store_run_job(store *db, store_job *job, bool writing)
{
    job->damaged = !transact(db, job, job->next, writing) && store_is_damaged(db);
    return job->stored;
}

bool store_run_batch(store *db, const store_batch *batch, bool writing,
                     char damage[STORE_FAILURE_SIZE])
{
    bool stored = transact(db, batch->first, NULL, writing);
    if (*store_damage(db))
        os_set_text(damage, STORE_FAILURE_SIZE, store_damage(db));
    if (stored || !store_is_damaged(db))
        return stored;
    /* Each then runs alone, so that only those that need the damaged record fail. */
    for (store_job *job = batch->first; job; job = job->next) {
        if (!store_run_job(db, job, writing) && !job->damaged)
            return false;
    }
    return true;
}
