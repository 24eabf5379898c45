/* Connections and transactions, the same for every database and safe for several writers.
 *
 * A `store` is one connection, for one thread at a time, and its calls block. The server runs them
 * through store/queue.h. Call the operations between store_begin() and store_commit(). Once the
 * database has failed, later operations do nothing and store_commit() gives false: so results mean
 * nothing until it has given true. An operation that refuses has written nothing.
 *
 * Absent text is "". Times are milliseconds since 1970. */
#ifndef PLB_STORE_SQL_CONNECTION_H
#define PLB_STORE_SQL_CONNECTION_H

#include <plyboard/base.h>

#include "base/buffer.h"

enum {
    STORE_GAME_ID_SIZE = 9,
    STORE_ID_SIZE = 13, /* of a player or a token */
    STORE_NAME_LENGTH = 32,
    STORE_NAME_SIZE = 4 * STORE_NAME_LENGTH + 1, /* also of a label or a device */
    STORE_WORD_SIZE = 32,
    STORE_LANGUAGE_SIZE = 36,
    STORE_CODE_SIZE = 10,
    STORE_TOKEN_SIZE = 37,
    STORE_HASH_SIZE = 65,
    STORE_MAX_TOKENS = 100,
    STORE_TOPIC_SIZE = 32,
    STORE_FAILURE_SIZE = 400
};

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_CONFLICT, /* a name is taken, or another writer came first */
    STORE_TOO_LARGE,
    STORE_LATE,  /* see store_append */
    STORE_BARRED /* see store_append_events() */
} store_status;

typedef struct store store;

typedef enum {
    STORE_SERVER,  /* a server's writer: makes the database if need be, and migrates it */
    STORE_READER,  /* a further connection of that server */
    STORE_FEED,    /* that server's connection that receives other nodes' notifications */
    STORE_REPLICA, /* that server's connection to a standby */
    STORE_TOOL,    /* a command beside any running server; the database must exist */
    STORE_FOUNDER  /* the same, but makes the database if need be */
} store_role;

/* Accepts NULL. A server closes its writer after its other connections. */
void store_close(store *db);

/* A reading transaction sees one moment of the database. */
void store_begin(store *db, bool writing);

/* True means synced to disk. After false, store_failure() says why, and the transaction is undone
 * or, if only the answer was lost, whole. */
bool store_commit(store *db);
const char *store_failure(const store *db);

/* Whether the transaction that failed is surely undone, and may well succeed if run again now. */
bool store_may_retry(const store *db);

/* Whether the transaction failed because something that it read is corrupt. */
bool store_is_damaged(const store *db);

/* What corruption the transaction met, even if it went on past it; or "". */
const char *store_damage(const store *db);

/* Whether the files of a SQLite database are still the ones that were opened; if not, see
 * store_failure(), and no write will succeed again. A server calls it on its writer a few times a
 * second, between transactions, for it also does the files' upkeep. Always true on PostgreSQL. */
bool store_check_files(store *db);

/* Whether other servers may use this database at the same time. */
bool store_is_shared(const store *db);

/* Events and ids travel in a buffer, each followed by a NUL. This steps through them, from NULL. */
bool store_next_text(const plb_buffer *texts, const char **text);

/* ---- Messages between processes ---- */

typedef struct {
    char topic[STORE_TOPIC_SIZE]; /* "" in the store's own messages */
    char id[STORE_ID_SIZE];
    int kind; /* from -128 to 127 */
    int64_t seq;
} store_message;

/* The kinds of the store's own messages, which only a store_feed gives. */
enum {
    STORE_MESSAGES_MISSED,
    STORE_INTERESTS_LOST, /* that, and this node's interests must be recorded again */
    STORE_NODE_JOINED     /* the one whose number is `seq` */
};

/* A message of kind 0 on the topic that `prefix` and `id` name together. */
store_message store_message_on(const char *prefix, const char *id);

/* If this transaction commits, tells the other processes that are interested in the topic. */
void store_publish(store *db, const store_message *message);

/* The same for a message of kind 0, which reaches every server, even one that is cut off now. */
void store_broadcast(store *db, const char *topic, const char *id);

/* Gives what other processes have published since the last call, or since the connection opened.
 * Returns how many; call again if that is `capacity`. A shared store has a store_feed instead. */
size_t store_take_messages(store *db, store_message *messages, size_t capacity);

/* Names the node for which this connection writes and reads. */
void store_set_node(store *db, int64_t node);

/* The row of the last event that the last transaction wrote, or 0. */
int64_t store_newest_event(const store *db);

#endif
