/* The connection that receives other nodes' notifications. */
#ifndef PLB_STORE_POSTGRES_FEED_H
#define PLB_STORE_POSTGRES_FEED_H

#include "os/net.h"
#include "store/sql/connection.h"

/* A thread that listens for notifications, sends heartbeats, and removes dead nodes. */
typedef struct store_feed store_feed;

store_feed *store_feed_open(const char *url, int64_t node, plb_error *error);

/* Removes the node from the cluster. Accepts NULL. */
void store_feed_close(store_feed *feed);

/* When this descriptor is readable, take changes until there are fewer than `capacity`. */
os_socket store_feed_descriptor(const store_feed *feed);
size_t store_feed_take(store_feed *feed, store_message *changes, size_t capacity);

/* The database's time, kept by this machine's steady clock. Its wall clock plays no part. */
int64_t store_feed_time(store_feed *feed);

typedef struct {
    int64_t silent_ms;    /* how long the primary has failed to answer */
    int64_t newest_event; /* the row of the last event, when it last did */
    int64_t nodes;        /* in the cluster then */
    bool alone;           /* no other node has been seen since this one started */
    char failure[200];
} store_feed_state;

/* Another connection has just heard from the primary. */
void store_feed_note_answer(store_feed *feed);

void store_feed_look(store_feed *feed, store_feed_state *state);

#endif
