/* The SQLite driver's statements, transactions and closing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/system.h"
#include "store/sqlite/connection.h"

static sqlite3_stmt *prepare(connection *self, const char *statement)
{
    sql_cached *entry = sql_cache_entry(&self->cache, statement);
    if (!entry->prepared) {
        char *ours = os_copy_text(statement);
        for (char *mark = ours; (mark = strchr(mark, '$'));)
            *mark = '?';
        sqlite3_stmt *prepared = NULL;
        sqlite_check(self, sqlite3_prepare_v3(self->handle, ours, -1, SQLITE_PREPARE_PERSISTENT,
                                              &prepared, NULL));
        entry->prepared = prepared;
        free(ours);
    }
    return entry->prepared;
}

static bool step(connection *self)
{
    int result = sqlite3_step(self->current);
    if (!sqlite_check(self, result) || result != SQLITE_ROW)
        sqlite_drop_rows(self);
    return self->current != NULL;
}

static void execute(store *db, const char *statement, const sql_value *values)
{
    connection *self = (connection *)db;
    sqlite_drop_rows(self);
    self->current = prepare(self, statement);
    if (!self->current)
        return;
    for (int i = 0; values[i].type != SQL_END; i++) {
        sqlite_check(self, values[i].type == SQL_IS_INTEGER
                               ? sqlite3_bind_int64(self->current, i + 1, values[i].integer)
                               : sqlite3_bind_text(self->current, i + 1, values[i].text, -1, NULL));
    }
    self->on_first_row = !db->failed && step(self);
}

static bool next_row(store *db)
{
    connection *self = (connection *)db;
    bool first = self->on_first_row;
    self->on_first_row = false;
    return first || (self->current && step(self));
}

static int64_t integer(store *db, int column)
{
    return sqlite3_column_int64(((connection *)db)->current, column);
}

static const char *text(store *db, int column)
{
    return (const char *)sqlite3_column_text(((connection *)db)->current, column);
}

static int64_t changed_rows(store *db)
{
    return sqlite3_changes(((connection *)db)->handle);
}

static int64_t insert(store *db, const char *statement, const sql_value *values)
{
    execute(db, statement, values);
    return sqlite3_last_insert_rowid(((connection *)db)->handle);
}

static bool check_files(store *db)
{
    connection *self = (connection *)db;
    /* A loss is reported at once, and the rescue, which may take long, waits for the next call. */
    sqlite_rescue(self, false);
    if (!sqlite_require_files(self))
        return false;
    if (self->role == STORE_SERVER) {
        sqlite_renew_lock(self);
        sqlite_empty_wal_after_others(self);
    }
    db->failed = db->damaged = false; /* those two are only tried again */
    return true;
}

static void begin(store *db, bool writing)
{
    connection *self = (connection *)db;
    self->writing = writing;
    if (writing && self->files.state != FILES_INTACT)
        check_files(db);
    sql_execute(db, writing ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
}

static void finish(store *db)
{
    connection *self = (connection *)db;
    if (self->writing)
        sqlite_require_files(self);
    /* SQLite refuses to commit a transaction that met damage, even one that only read. */
    sql_execute(db, self->writing ? "COMMIT" : "ROLLBACK", NULL);
    sqlite_drop_rows(self);
    if (!sqlite3_get_autocommit(self->handle))
        sqlite3_exec(self->handle, "ROLLBACK", NULL, NULL, NULL);
}

static bool can_read_on(store *db)
{
    connection *self = (connection *)db;
    return !self->writing && !sqlite3_get_autocommit(self->handle);
}

static int version(store *db)
{
    return sqlite_schema_version((connection *)db);
}

static void migrate(store *db, const char *script, int to)
{
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             SQLITE_APPLICATION_ID, to);
    sqlite_run_script((connection *)db, script);
    sqlite_run_script((connection *)db, marks);
}

static int64_t now(store *db)
{
    (void)db;
    return os_wall_ms();
}

static void publish(store *db, const store_message *message)
{
    /* Only a server follows the feed, and there is no other. */
    if (((connection *)db)->role == STORE_SERVER)
        return;
    sql_run(db, "DELETE FROM changes WHERE made_at < $1", SQL_INT(now(db) - SQL_CHANGES_KEPT_MS));
    sql_run(db, "INSERT INTO changes (topic, kind, id, seq, made_at) VALUES ($1, $2, $3, $4, $5)",
            SQL_TEXT(message->topic), SQL_INT(message->kind), SQL_TEXT(message->id),
            SQL_INT(message->seq), SQL_INT(now(db)));
}

static size_t take_messages(store *db, store_message *messages, size_t capacity)
{
    connection *self = (connection *)db;
    size_t count = 0;
    int64_t last = self->last_change;
    sql_run(db,
            "SELECT number, kind, id, topic, seq FROM changes WHERE number > $1"
            " ORDER BY number LIMIT $2",
            SQL_INT(last), SQL_INT(capacity));
    for (; sql_row(db); count++) {
        last = integer(db, 0);
        messages[count] = (store_message){ .kind = (int)integer(db, 1), .seq = integer(db, 4) };
        SET_TEXT(messages[count].id, text(db, 2));
        SET_TEXT(messages[count].topic, text(db, 3));
    }
    if (!db->failed)
        self->last_change = last;
    return count;
}

static void finalize(void *prepared)
{
    sqlite3_finalize(prepared);
}

void sqlite_close(store *db)
{
    connection *self = (connection *)db;
    sqlite_drop_rows(self);
    if (self->rescued || sqlite_inspect_files(self) != FILES_INTACT) {
        sqlite_rescue(self, true);
        /* Otherwise SQLite would write to the database, and delete "-wal" and "-shm" by name. */
        sqlite3_db_config(self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true, NULL);
    } else if (self->role == STORE_TOOL && self->handle &&
               sqlite3_total_changes(self->handle) > 0) {
        /* So that what was erased does not linger in the files. The server must not wait long. */
        sqlite_empty_wal(self, SERVER_BUSY_TIMEOUT_MS / 2);
    }
    sql_cache_clear(&self->cache, finalize);
    sqlite3_close(self->handle);
    sqlite_unlock(self);
    sqlite_forget_files(self);
    sqlite3_free(self->rescue_path);
    free(self);
}

const sql_driver sqlite_driver = {
    .close = sqlite_close,
    .begin = begin,
    .finish = finish,
    .execute = execute,
    .next_row = next_row,
    .integer = integer,
    .text = text,
    .changed_rows = changed_rows,
    .insert = insert,
    .version = version,
    .migrate = migrate,
    .now = now,
    .publish = publish,
    .broadcast = publish,
    .take_messages = take_messages,
    .check_files = check_files,
    .can_read_on = can_read_on,
};
