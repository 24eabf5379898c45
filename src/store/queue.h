/* The store for an event loop. One thread commits writes, and each commit takes all that came while
 * the one before was under way, so that no write waits unless the disk is busy. Other threads read,
 * so that reads go on while writes cannot.
 *
 * Writes run and finish in the order given, unless they have a `game`. So do the reads of one lane,
 * unless they are `urgent`. */
#ifndef PLB_STORE_QUEUE_H
#define PLB_STORE_QUEUE_H

#include "os/net.h"
#include "store/job.h"
#include "store/postgres/feed.h"

typedef struct store_queue store_queue;

typedef struct {
    store *writer;
    store *readers[STORE_READ_LANES];
    store *standbys[STORE_READ_LANES]; /* all NULL if there is no standby */
} store_connections;

/* Closes those that are open, and zeroes them. */
void store_connections_close(store_connections *connections);

/* The queue takes the connections, unless it fails and gives NULL. `feed` is NULL, or lets it know
 * when the primary is out of reach. */
store_queue *store_queue_open(const store_connections *connections, store_feed *feed);

/* Tries what is queued once more, and finishes every job. Jobs given meanwhile fail. */
void store_queue_close(store_queue *queue);

void store_queue_write(store_queue *queue, store_batch *jobs); /* which it empties */
void store_queue_read(store_queue *queue, store_job *job);

/* When this descriptor is readable, call store_queue_finish_jobs(). The health may have changed. */
os_socket store_queue_descriptor(const store_queue *queue);
void store_queue_finish_jobs(store_queue *queue);

typedef struct {
    int64_t commits, failures;
    int64_t standby_reads;
    int64_t commit_us;  /* spent in all commits */
    int64_t waiting_ms; /* how long the transaction now being written has taken */
    int64_t stuck_ms;   /* the same, but from the first of the failures in a row before it */
    bool failing;       /* the last one failed */
    char failure[STORE_FAILURE_SIZE];
    int64_t damage_count; /* of the batches that have met damage */
    char damage[STORE_FAILURE_SIZE];
} store_health;

void store_queue_health(store_queue *queue, store_health *health);

#endif
