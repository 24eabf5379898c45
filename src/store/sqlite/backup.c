/* Copying a SQLite database, and saving what can be saved of a damaged one. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/file.h"
#include "os/memory.h"
#include "store/sqlite/connection.h"

static connection *open_draft(const char *path)
{
    connection *draft = sqlite_connect(path);
    sqlite_run_script(draft, SQLITE_DRAFT_SETTINGS);
    return draft;
}

/* Closes `other`, and makes any failure of it one of `self`. */
static void close_other(connection *self, connection *other)
{
    if (other->base.failed)
        (other->base.damaged ? sql_fail_damaged : sql_fail)(&self->base, other->base.failure);
    sqlite_close(&other->base);
}

/* VACUUM alone would pass over some damage, copy some, and take some for a full disk. */
static void copy_whole(connection *self, const char *copy)
{
    if (!sqlite_ask(self, "SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)"))
        sql_fail_damaged(&self->base, "it fails SQLite's integrity check");
    char *plain = sqlite_plain_name(copy);
    sql_run(&self->base, "VACUUM INTO $1", SQL_TEXT(plain));
    sqlite3_free(plain);
}

/* The snapshot has the log's pages in their places, and does not change while it is read. */
static void salvage_snapshot(connection *self, const char *snapshot_path, const char *copy,
                             plb_buffer *report)
{
    int result = sqlite_copy_pages(self, snapshot_path);
    if (result != SQLITE_OK) {
        sql_fail(&self->base, sqlite3_errstr(result));
        return;
    }
    connection *snapshot = sqlite_connect(snapshot_path), *to = open_draft(copy);
    store_begin(&to->base, true);
    if (!snapshot->base.failed)
        sqlite_salvage(self, sqlite_database_file(snapshot), to, report);
    sqlite_repair(to, report);
    store_commit(&to->base);
    close_other(self, snapshot);
    close_other(self, to);
}

static void salvage(connection *self, const char *copy, plb_buffer *report)
{
    /* With this, SQLite also opens a file that has been cut short. */
    sqlite3_db_config(self->handle, SQLITE_DBCONFIG_WRITABLE_SCHEMA, true, NULL);
    store_begin(&self->base, false);
    char *snapshot =
        sqlite_is_ours(self) && os_write_file(copy, "", 0, true) ? os_make_draft(copy) : NULL;
    if (snapshot) {
        salvage_snapshot(self, snapshot, copy, report);
        remove(snapshot);
    } else {
        sql_fail(&self->base, strerror(errno));
    }
    free(snapshot);
    store_commit(&self->base);
    if (report->failed)
        os_out_of_memory();
}

bool sqlite_backup(const char *path, const char *copy, plb_buffer *damage, plb_error *error)
{
    /* Not set up, so that a copy taken before an upgrade keeps the old schema. */
    connection *self = sqlite_connect(path);
    store *db = &self->base;
    if (!db->failed && sqlite_is_ours(self)) {
        sqlite_watch_files(self);
        copy_whole(self, copy);
    }
    if (sqlite_require_files(self) && db->damaged)
        salvage(self, copy, damage);
    bool copied = !db->failed;
    if (!copied)
        plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot copy %.100s: %s%s", path, db->failure,
                      db->damaged ? "; its list of tables cannot be read, so nothing can be saved"
                                  : "");
    sqlite_close(db);
    return copied;
}
