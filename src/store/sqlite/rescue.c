/* What a server does once its files are not intact: it refuses every write for good, and saves what
 * it has confirmed, which it can still read through the descriptors that it holds. It never changes
 * a file that someone has put in the place of one of its own. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/memory.h"
#include "os/path.h"
#include "os/system.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/format.h"

enum {
    READERS_WAIT_MS = 2000,
    RETRY_MS = 2000
};

/* The first of NAME-ENDING, NAME-ENDING2 and so on that is free, to sqlite3_free(). */
static char *free_path(const connection *self, const char *ending)
{
    char *path = sqlite_path_with(self, ending);
    for (int number = 2; os_exists(path); number++) {
        sqlite3_free(path);
        path = os_need(sqlite3_mprintf("%s%s%d", self->files.database.path, ending, number));
    }
    return path;
}

static const char *rescue_name(connection *self)
{
    if (!self->rescue_path)
        self->rescue_path = free_path(self, "-rescued");
    return os_file_name(self->rescue_path);
}

/* ---- Telling the host ---- */

/* The first advice must hold however the rescue goes, as it may be the only one that is logged. */
static void advise(connection *self, plb_buffer *text)
{
    files_state state = self->files.state;
    if (state >= FILES_WAL_OVERWRITTEN)
        plb_buffer_puts(text, "Moves may be lost. Stop the server, and start it on a backup");
    else if (*self->rescue_failure)
        plb_buffer_printf(text, "Keep the server running until it has saved %s, which fails: %s",
                          rescue_name(self), self->rescue_failure);
    else if (state >= FILES_WAL_REPLACED)
        plb_buffer_printf(text,
                          "Every confirmed move is being saved as %s. Once that file is "
                          "there, restart the server on it",
                          rescue_name(self));
    else if (state == FILES_WAL_DELETED)
        plb_buffer_printf(text,
                          "To keep every confirmed move, stop the server and start it again, "
                          "on %s if it has made that file",
                          rescue_name(self));
    else
        plb_buffer_puts(text, "No confirmed move is lost. Stop the server and start it again");
}

bool sqlite_require_files(connection *self)
{
    static const char *const causes[] = {
        [FILES_SHM_GONE] = "'s -shm file was deleted or replaced",
        [FILES_WAL_DELETED] = "'s -wal file was deleted",
        [FILES_WAL_REPLACED] = "'s -wal file was replaced",
        [FILES_DATABASE_GONE] = " was deleted, moved or replaced",
        [FILES_WAL_OVERWRITTEN] = "'s -wal file was overwritten",
        [FILES_DATABASE_OVERWRITTEN] = " was overwritten",
    };
    /* The rescue changes the files itself, so after it they say no more about the cause. */
    files_state state = self->rescued ? self->files.state : sqlite_inspect_files(self);
    if (state == FILES_INTACT)
        return true;
    store *db = &self->base;
    plb_buffer text = plb_buffer_over(db->failure, sizeof db->failure);
    plb_buffer_printf(&text, "the database%s while in use", causes[state]);
    if (self->role == STORE_SERVER) {
        plb_buffer_puts(&text, ". ");
        advise(self, &text);
    }
    db->failed = true;
    db->damaged = false; /* any that was met is the effect, and not the cause */
    return false;
}

/* ---- Saving ---- */

static bool save_copy(connection *self)
{
    rescue_name(self);
    char *draft = os_make_draft(self->rescue_path);
    int result = draft ? sqlite_copy_pages(self, draft) : SQLITE_OK;
    if (result != SQLITE_OK)
        remove(draft);
    bool saved = draft && result == SQLITE_OK && os_publish_draft(draft, self->rescue_path, false);
    SET_TEXT(self->rescue_failure, saved                 ? ""
                                   : result != SQLITE_OK ? sqlite3_errstr(result)
                                                         : strerror(errno));
    free(draft);
    return saved;
}

/* Windows lets nobody move or remove a file that SQLite has open. A log without its header counts
 * as empty, and this server's readers still find their pages in it. */
static void void_log(const connection *self, const char *copy)
{
    plb_buffer log = { 0 };
    if (os_read_file(self->files.wal.path, SIZE_MAX, &log))
        os_write_file(copy, log.data, log.length, false);
    plb_buffer_free(&log);
    static const char header[FORMAT_WAL_HEADER_SIZE];
    sqlite3_file *wal = sqlite_wal_file(self);
    wal->pMethods->xWrite(wal, header, sizeof header, 0);
    wal->pMethods->xSync(wal, SQLITE_SYNC_FULL);
}

/* SQLite would apply our log to whatever database next has this name, and so ruin it. */
static void take_log_away(connection *self, bool emptied)
{
    const watched_files *files = &self->files;
    if (sqlite_is_in_place(&files->wal)) {
        char *aside = free_path(self, "-old-log");
        if (emptied)
            remove(files->wal.path);
        else if (rename(files->wal.path, aside) != 0)
            void_log(self, aside);
        sqlite3_free(aside);
    }
    if (sqlite_is_in_place(&files->shm))
        remove(files->shm.path);
}

/* Returns whether there is no more to do. */
static bool try_rescue(connection *self)
{
    switch (sqlite_inspect_files(self)) {
    case FILES_INTACT:
    case FILES_SHM_GONE: /* the next start makes it from the log; but worse may follow */
        return false;
    case FILES_WAL_DELETED:
        return (!*self->rescue_failure && sqlite_empty_wal(self, READERS_WAIT_MS)) ||
               save_copy(self);
    case FILES_WAL_REPLACED:
        return save_copy(self);
    case FILES_DATABASE_GONE:
        /* If it was only moved, this also makes it whole in its new place. */
        take_log_away(self, sqlite_empty_wal(self, READERS_WAIT_MS));
        return save_copy(self);
    case FILES_WAL_OVERWRITTEN:
        return true;
    case FILES_DATABASE_OVERWRITTEN:
        take_log_away(self, false);
        return true;
    }
    return true;
}

void sqlite_rescue(connection *self, bool closing)
{
    if (self->role != STORE_SERVER || self->files.state == FILES_INTACT || self->rescued ||
        (!closing && os_steady_ms() < self->next_rescue_at))
        return;
    sqlite_drop_rows(self);
    self->rescued = try_rescue(self);
    if (*self->rescue_failure)
        self->next_rescue_at = os_steady_ms() + RETRY_MS;
}
