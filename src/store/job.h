/* Work for the store, and running it in batches that share a transaction. */
#ifndef PLB_STORE_JOB_H
#define PLB_STORE_JOB_H

#include "store/sql/connection.h"

typedef struct store_job store_job;

/* Which connection serves a read. A read that may be long must not hold up the quick ones. */
typedef enum {
    STORE_QUICK,
    STORE_BULK,
    STORE_READ_LANES
} store_lane;

/* For a job's `game`, if it locks other rows that nodes contend for: it then comes after all games.
 * Each consumer of the outbox adds its own number. */
#define STORE_OUTBOX_ORDER (INT64_C(1) << 40)
#define STORE_TOURNAMENT_ORDER (INT64_C(1) << 41)

/* Put this first in a struct that holds the job's arguments and results. */
struct store_job {
    /* On a storage thread, inside a transaction that other jobs share. It may run again. */
    void (*run)(store_job *job, store *db);

    /* NULL, or called before each run. It may send a statement without waiting for the answer, and
     * says whether it did. Neighbours that do share one round trip. */
    bool (*send_ahead)(store_job *job, store *db);

    /* On the loop, once. `stored` is false if the database failed. May free the job. */
    void (*done)(store_job *job, bool stored);

    bool persistent; /* a write that is tried until it succeeds, meets damage or the queue closes */

    store_lane lane;
    bool urgent;      /* it goes before the reads in its lane that are not */
    bool for_standby; /* a read that a standby may serve, once it has caught up */

    /* The number of the game whose rows it locks, or 0. Where nodes share a store, a batch runs in
     * this order, so that two batches do not deadlock. */
    int64_t game;

    /* Set before `done`. A job that is `damaged` failed alone, on a record that is corrupt. */
    bool stored, damaged;
    store_job *next;
};

/* Start from { 0 }. */
typedef struct {
    store_job *first, *last;
    size_t count;
} store_batch;

void store_batch_push(store_batch *batch, store_job *job);

/* Removes and gives the first job, or NULL. */
store_job *store_batch_pop(store_batch *batch);

/* Keeps the order of the jobs for one game. */
void store_batch_sort_by_game(store_batch *batch);

/* Runs the jobs, and sets their `stored` and `damaged`. Returns false if the database has failed,
 * which damage alone is not. After damage, `damage` says what was found. */
bool store_run_batch(store *db, const store_batch *batch, bool writing,
                     char damage[STORE_FAILURE_SIZE]);

/* Runs one job in a transaction of its own, and returns its `stored`. */
bool store_run_job(store *db, store_job *job, bool writing);

#endif
