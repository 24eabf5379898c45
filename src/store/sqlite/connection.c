/* Small things to do with a connection, which the driver's other files build on. */
#include "store/sqlite/connection.h"

#include <string.h>

#include "os/memory.h"

bool sqlite_check(connection *self, int result)
{
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        sql_fail_damaged(&self->base, sqlite3_errmsg(self->handle));
    else if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        sql_fail(&self->base, sqlite3_errmsg(self->handle));
    return !self->base.failed;
}

void sqlite_drop_rows(connection *self)
{
    if (self->current)
        sqlite3_reset(self->current);
    self->current = NULL;
    self->on_first_row = false;
}

int64_t sqlite_ask(connection *self, const char *question)
{
    int64_t answer = sql_ask(&self->base, question);
    sqlite_drop_rows(self);
    return answer;
}

bool sqlite_run_script(connection *self, const char *script)
{
    return !self->base.failed &&
           sqlite_check(self, sqlite3_exec(self->handle, script, NULL, NULL, NULL));
}

int sqlite_schema_version(connection *self)
{
    return (int)sqlite_ask(self, "PRAGMA user_version");
}

/* SQLite's name for the file has symbolic links resolved. */
char *sqlite_path_with(const connection *self, const char *ending)
{
    return os_need(sqlite3_mprintf("%s%s", sqlite3_db_filename(self->handle, "main"), ending));
}

char *sqlite_plain_name(const char *path)
{
    bool special = !*path || *path == ':' || strncmp(path, "file:", 5) == 0;
    return os_need(sqlite3_mprintf("%s%s", special ? "./" : "", path));
}

int sqlite_copy_pages(connection *self, const char *copy)
{
    char *plain = sqlite_plain_name(copy);
    sqlite3 *to = NULL;
    bool opened = sqlite3_open_v2(plain, &to, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
                  sqlite3_exec(to, SQLITE_DRAFT_SETTINGS, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_backup *backup = opened ? sqlite3_backup_init(to, "main", self->handle, "main") : NULL;
    int result = backup ? sqlite3_backup_step(backup, -1) : SQLITE_CANTOPEN;
    sqlite3_backup_finish(backup);
    sqlite3_close(to);
    sqlite3_free(plain);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}
