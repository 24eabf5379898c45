/* What a store adds when several nodes share it: who is interested in what, news between nodes,
 * one time for all, and reading from a standby. Only for a store that store_is_shared(). */
#ifndef PLB_STORE_CLUSTER_H
#define PLB_STORE_CLUSTER_H

#include "store/store.h"

/* ---- Interests and news ---- */

/* A topic is a game's id, the id of a player who is online, or any other word of letters. */
enum {
    STORE_TOPIC_SIZE = 16
};

/* Who listens to a game. */
typedef struct {
    uint32_t seats; /* 1 << seat, for each whose player does */
    int64_t watchers;
} store_company;

/* Names the node for which this connection writes and reads. */
void store_set_node(store *db, int64_t node);

/* Records this node's interest in a topic or, with NULL, ends it. */
void store_set_interest(store *db, const char *topic, const store_company *company);

/* Tells the other nodes that are interested in `topic`, if this transaction commits. */
void store_send(store *db, const char *topic, const store_change *change);

/* Enough of a game to tell whether a copy of it is up to date. */
typedef struct {
    int64_t seq, last_line;
    char rematch[STORE_GAME_ID_SIZE];
    store_company elsewhere; /* on other nodes */
} store_glance;

void store_glance_at(store *db, int64_t game, store_glance *glance);

/* These set `elsewhere` in the players who are online at other nodes. */
void store_find_elsewhere(store *db, store_player *players, size_t count);
void store_find_seated_elsewhere(store *db, store_game *games, size_t count);

/* ---- The feed ---- */

/* A thread that listens for news, keeps this node on the roll, and takes dead nodes off it. */
typedef struct store_feed store_feed;

store_feed *store_feed_open(const char *url, int64_t node, plb_error *error);

/* Takes the node off the roll. Accepts NULL. */
void store_feed_close(store_feed *feed);

/* When this descriptor is readable, take changes until there are fewer than `capacity`. */
int store_feed_descriptor(const store_feed *feed);
size_t store_feed_take(store_feed *feed, store_change *changes, size_t capacity);

/* The database's time, kept by this machine's steady clock. Its wall clock plays no part. */
int64_t store_feed_time(store_feed *feed);

typedef struct {
    int64_t silent_ms;    /* how long the primary has failed to answer */
    int64_t newest_event; /* the row of the last event, when it last did */
    int64_t nodes;        /* on the roll then */
    bool alone;           /* no other node has been on the roll with this one */
    char failure[200];
} store_feed_state;

/* Another connection has just heard from the primary. */
void store_feed_note_answer(store_feed *feed);

void store_feed_look(store_feed *feed, store_feed_state *state);

/* ---- A standby ---- */

/* These are transactions of their own. The first gives how far the primary's log has got, or -1. */
int64_t store_log_position(store *primary);

/* Waits a moment for a standby to reach `position` or, if that is -1, to apply all that it has
 * received. It must also have the events in these two rows, where they are not 0. */
bool store_await_standby(store *standby, int64_t position, const int64_t events[2]);

/* The row of the last event that the last transaction wrote, or 0. */
int64_t store_newest_event(const store *db);

/* ---- Moving in ---- */

typedef struct {
    int64_t players, games, events;
} store_copied;

/* Copies every row of a SQLite database into a PostgreSQL one without players, all or nothing. */
bool store_copy(store *from, store *to, store_copied *copied, plb_error *error);

#endif
