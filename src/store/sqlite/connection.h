/* What the files of the SQLite driver share. */
#ifndef PLB_STORE_SQLITE_CONNECTION_H
#define PLB_STORE_SQLITE_CONNECTION_H

#include <sqlite3.h>

#include "os/data.h"
#include "store/sql/cache.h"
#include "store/sql/sql.h"
#include "store/sqlite/sqlite.h"

enum {
    SQLITE_APPLICATION_ID = 0x506C7942 /* "PlyB" */
};

/* How long a lock is waited for. After the first, players are told that storage is down. */
enum {
    SERVER_BUSY_TIMEOUT_MS = 500,
    TOOL_BUSY_TIMEOUT_MS = 10000
};

/* A draft is synced when it is published, and thrown away if anything fails. */
#define SQLITE_DRAFT_SETTINGS "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"

/* What has become of the files that a connection has open, from best to worst. "Gone" is deleted,
 * moved, or replaced by another file; "overwritten" is changed in place by something not SQLite. */
typedef enum {
    FILES_INTACT,
    FILES_SHM_GONE,
    FILES_WAL_DELETED,
    FILES_WAL_REPLACED,
    FILES_DATABASE_GONE,
    FILES_WAL_OVERWRITTEN,
    FILES_DATABASE_OVERWRITTEN
} files_state;

typedef struct {
    char *path; /* to sqlite3_free() */
    os_file_status status;
} watched_file;

typedef struct {
    watched_file database, wal, shm;
    uint32_t page_count, schema_cookie; /* in the database's header, when it was last read */
    files_state state;
} watched_files;

typedef struct {
    char *path;               /* of the lock file, to sqlite3_free() */
    int on_file, on_database; /* descriptors, or -1 */
    os_file_status file_status;
} server_lock;

typedef struct {
    store base;
    sqlite3 *handle;
    store_role role;
    int busy_timeout_ms;
    int64_t last_change;
    sqlite3_stmt *current;
    bool writing, on_first_row;
    sql_cache cache;

    server_lock lock;
    watched_files files;

    /* See rescue.c. */
    char *rescue_path;
    bool rescued;
    int64_t next_rescue_at;
    char rescue_failure[64];

    /* See checkpoint.c. */
    int64_t data_version;
} connection;

/* ---- connection.c ---- */

/* Records a result that is a failure. Returns whether the connection is free of failure. */
bool sqlite_check(connection *self, int result);

/* As sql_ask(), but it leaves no statement running. */
int64_t sqlite_ask(connection *self, const char *question);
bool sqlite_run_script(connection *self, const char *script);
void sqlite_drop_rows(connection *self);
int sqlite_schema_version(connection *self);

/* A path with a folder in front, so that it has no special meaning, as ":memory:" would. To
 * sqlite3_free(). */
char *sqlite_plain_name(const char *path);

/* The name of the database's file with an ending added, to sqlite3_free(). */
char *sqlite_path_with(const connection *self, const char *ending);

/* Copies one moment of the database page by page, damaged or not, into an empty file. Gives
 * SQLite's result. */
int sqlite_copy_pages(connection *self, const char *copy);

/* ---- driver.c ---- */

extern const sql_driver sqlite_driver;
void sqlite_close(store *db);

/* ---- open.c ---- */

/* Opens a file that exists, and neither reads it nor sets it up. Close it even if it has failed. */
connection *sqlite_connect(const char *path);

/* Fails the connection unless its database is empty, or is Plyboard's and not too new. */
bool sqlite_is_ours(connection *self);

/* ---- lock.c ---- */

/* Gives false with the cause in errno, which is EWOULDBLOCK if another server has the database. */
bool sqlite_lock(connection *self);
bool sqlite_is_locked(const connection *self);

/* Makes the lock file again if it is gone. */
void sqlite_renew_lock(connection *self);

/* Call it only once the handle is closed. */
void sqlite_unlock(connection *self);

/* ---- files.c ---- */

/* Remembers which files the connection has open. */
void sqlite_watch_files(connection *self);
void sqlite_forget_files(connection *self);

/* Looks at them again. The state never gets better. */
files_state sqlite_inspect_files(connection *self);

/* Whether its path still leads to the file that the connection opened. */
bool sqlite_is_in_place(const watched_file *file);

/* SQLite's own handles of the database's file and its log. */
sqlite3_file *sqlite_database_file(const connection *self);
sqlite3_file *sqlite_wal_file(const connection *self);

/* ---- rescue.c ---- */

/* Fails the connection, with advice for the host, unless its files are intact. */
bool sqlite_require_files(connection *self);

/* Once a loss has been noticed, saves what a server has confirmed. Needs no transaction open. */
void sqlite_rescue(connection *self, bool closing);

/* ---- checkpoint.c ---- */

/* Replaces SQLite's automatic checkpoints. */
void sqlite_schedule_checkpoints(connection *self);

/* Moves the whole log into the database and empties it. False if others are in the way for longer
 * than `wait_ms`. Needs no transaction open. */
bool sqlite_empty_wal(connection *self, int wait_ms);

/* Does that without waiting, if another connection has written since it last succeeded. */
void sqlite_empty_wal_after_others(connection *self);

/* ---- salvage.c and repair.c, which each add lines to the report ---- */

/* Gives the empty database `to` the schema of `from`, and all rows that can be read in a snapshot
 * of that. It leaves temporary tables: `damaged_tables` with their names, and for each index
 * `entries_of_NAME`, which is filled if the index's table is damaged. */
void sqlite_salvage(connection *from, sqlite3_file *snapshot, connection *to, plb_buffer *report);
void sqlite_repair(connection *self, plb_buffer *report);

#endif
