/* Opening a SQLite database. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/memory.h"
#include "os/system.h"
#include "store/sqlite/connection.h"
#include "store/tables/schema.h"

static const char TAKEN[] = "another server is using it";

static bool refuse(connection *self, const char *why)
{
    sql_fail(&self->base, why);
    return false;
}

char *sqlite_default_path(void)
{
    return os_data_path("plyboard.db");
}

/* A missing folder is most likely a typing mistake, unless it is the default one. */
static bool create_file(connection *self, const char *path)
{
    char *usual = sqlite_default_path();
    bool is_usual = usual && strcmp(path, usual) == 0;
    free(usual);
    return ((!is_usual || os_make_folders(path)) && os_create_private(path)) ||
           refuse(self, strerror(errno));
}

static bool set_busy_timeout(connection *self, int ms)
{
    self->busy_timeout_ms = ms;
    return sqlite_check(self, sqlite3_busy_timeout(self->handle, ms));
}

/* SQLite reads nothing yet, and takes no lock. */
static bool open_file(connection *self, const char *path)
{
    if ((self->role == STORE_SERVER || self->role == STORE_FOUNDER) && !create_file(self, path))
        return false;
    char *plain = sqlite_plain_name(path);
    int result =
        sqlite3_open_v2(plain, &self->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_free(plain);
    if (result == SQLITE_CANTOPEN && sqlite3_system_errno(self->handle))
        return refuse(self, os_error_text(sqlite3_system_errno(self->handle)));
    return sqlite_check(self, result) && set_busy_timeout(self, TOOL_BUSY_TIMEOUT_MS);
}

/* Only reads, so that a file that is refused stays as it was. */
bool sqlite_is_ours(connection *self)
{
    bool empty = sqlite_ask(self, "SELECT count(*) FROM sqlite_master") == 0;
    bool marked = sqlite_ask(self, "PRAGMA application_id") == SQLITE_APPLICATION_ID;
    if (marked && sqlite_schema_version(self) > sql_schema_version())
        return refuse(self, "it is from a newer release of Plyboard; upgrade this one");
    if (!marked && (!empty || sqlite_schema_version(self) != 0))
        return refuse(self, "it is not a Plyboard database");
    return !self->base.failed;
}

/* A second server is refused before it reads, as reading makes a "-wal" file if there is none. The
 * lock is taken only after that, so that no "-lock" file is left beside another program's. */
static bool is_ours_to_serve(connection *self)
{
    if (sqlite_is_locked(self))
        return refuse(self, TAKEN);
    return sqlite_is_ours(self) &&
           (sqlite_lock(self) || refuse(self, errno == EWOULDBLOCK ? TAKEN : strerror(errno)));
}

static bool set_up(connection *self)
{
    store *db = &self->base;
    sqlite_run_script(self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                            "PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 33554432;"
                            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
    sqlite_schedule_checkpoints(self);
    if (sqlite_schema_version(self) < sql_schema_version() && !db->failed && !sql_migrate(db))
        return false;
    self->last_change = sqlite_ask(self, "SELECT max(number) FROM changes");
    if (!db->failed)
        sqlite_watch_files(self);
    if (self->role == STORE_SERVER || self->role == STORE_READER)
        set_busy_timeout(self, SERVER_BUSY_TIMEOUT_MS);
    return !db->failed;
}

static connection *new_connection(store_role role)
{
    connection *self = os_alloc(sizeof *self);
    self->base.driver = &sqlite_driver;
    self->role = role;
    self->lock.on_file = self->lock.on_database = -1;
    return self;
}

static void explain(const char *path, const char *why, plb_error *error)
{
    plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot use %.150s: %s", path, why);
}

store *sqlite_open(const char *path, store_role role, plb_error *error)
{
    connection *self = new_connection(role);
    if (open_file(self, path) &&
        (role == STORE_SERVER ? is_ours_to_serve(self) : sqlite_is_ours(self)) && set_up(self))
        return &self->base;
    bool damaged = self->base.damaged && sqlite3_errcode(self->handle) != SQLITE_NOTADB;
    explain(path,
            damaged ? "it is damaged; save what can be saved with 'plyboard backup'"
                    : self->base.failure,
            error);
    sqlite_close(&self->base);
    return NULL;
}

connection *sqlite_connect(const char *path)
{
    connection *self = new_connection(STORE_READER);
    open_file(self, path);
    return self;
}

bool sqlite_is_taken(const char *path, plb_error *error)
{
    connection *self = new_connection(STORE_READER);
    bool taken = open_file(self, path) && sqlite_is_locked(self);
    if (taken)
        explain(path, TAKEN, error);
    sqlite_close(&self->base);
    return taken;
}
