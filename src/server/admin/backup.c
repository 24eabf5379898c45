/* Backups for download. A copy loses its name once it is open, so that it goes when it is closed.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "os/file.h"
#include "server/admin/internal.h"
#include "server/util/log.h"

enum {
    MOST_OPEN = 2,
    PART_SIZE = 256 << 10
};

struct admin_backup {
    pool_job work;
    store_job logging;
    admin *admin;
    char actor[STORE_ID_SIZE];
    FILE *file;
    plb_buffer damage;
    plb_error error;
    admin_backup_done *made;
    admin_part_done *part_read;
    void *context;
    size_t part_length;
    char part[PART_SIZE];
};

bool admin_backup_is_salvaged(const admin_backup *backup)
{
    return backup->damage.length > 0;
}

void admin_close_backup(admin_backup *backup)
{
    backup->admin->open_backups--;
    if (backup->file)
        fclose(backup->file);
    plb_buffer_free(&backup->damage);
    free(backup);
}

/* ---- Making the copy ---- */

static bool make_private_file(const char *path)
{
    char *draft = os_make_draft(path);
    bool made = draft && os_publish_draft(draft, path, true);
    free(draft);
    return made;
}

static void write_copy(pool_job *work, void **kept)
{
    (void)kept;
    admin_backup *self = (admin_backup *)work;
    const char *path = self->admin->copy_path;
    if (make_private_file(path) &&
        store_backup(self->admin->location, path, &self->damage, &self->error))
        self->file = os_open_and_remove(path);
    if (!self->file && self->error.code == PLB_OK)
        plb_error_set(&self->error, PLB_ERR_IO, 0, 0, "cannot write a copy beside the database: %s",
                      strerror(errno));
    remove(path);
}

static void give_up(admin_backup *self, refusal refused)
{
    self->made(self->context, refused, NULL);
    admin_close_backup(self);
}

static void log_backup(store_job *job, store *db)
{
    admin_backup *self = ITEM_OF(job, admin_backup, logging);
    store_log(db, &(store_log_entry){ .actor = self->actor, .action = "backup_made" });
}

/* A backup is wanted most when the store can no longer be written to. */
static void backup_logged(store_job *job, bool stored)
{
    admin_backup *self = ITEM_OF(job, admin_backup, logging);
    if (!stored)
        server_log("the player %s has made a backup", self->actor);
    self->made(self->context, NO_REFUSAL, self);
}

static void report_damage(char *lines)
{
    for (char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        *end = '\0';
        plb_utf8_make_printable(lines);
        server_log("backup of a damaged database: %s", lines);
    }
}

static void copy_written(pool_job *work)
{
    admin_backup *self = (admin_backup *)work;
    core *owner = self->admin->core;
    self->admin->copying = false;
    if (pool_is_cancelled(work)) {
        give_up(self, core_failure(owner, NULL));
    } else if (!self->file) {
        give_up(self, refusal_of(REFUSED_UNAVAILABLE, "backup_failed", self->error.message));
    } else {
        if (admin_backup_is_salvaged(self))
            report_damage(self->damage.data);
        self->logging = (store_job){ .run = log_backup, .done = backup_logged };
        core_write(owner, &self->logging);
    }
}

static refusal admit(const admin *self, const store_player *actor)
{
    refusal refused = accounts_authorize(self->accounts, actor, MAY_HOST, (resource){ 0 });
    if (refused.kind)
        return refused;
    if (!self->copy_path)
        return refusal_of(REFUSED_NOT_NOW, "use_pg_dump",
                          "this server keeps its data in PostgreSQL; back that up with pg_dump");
    if (self->copying || self->open_backups == MOST_OPEN)
        return refusal_of(REFUSED_UNAVAILABLE, "busy",
                          "another backup is under way; try again when it is done");
    return NO_REFUSAL;
}

void admin_make_backup(admin *self, const store_player *actor, admin_backup_done *done,
                       void *context)
{
    refusal refused = admit(self, actor);
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    admin_backup *backup = os_alloc(sizeof *backup);
    backup->work = (pool_job){ .run = write_copy, .done = copy_written };
    backup->admin = self;
    backup->made = done;
    backup->context = context;
    SET_TEXT(backup->actor, actor->id);
    self->open_backups++;
    refused = core_work(self->core, &backup->work);
    self->copying = !refused.kind;
    if (refused.kind)
        give_up(backup, refused);
}

/* ---- Reading it ---- */

static void read_part(pool_job *work, void **kept)
{
    (void)kept;
    admin_backup *self = (admin_backup *)work;
    self->part_length = fread(self->part, 1, sizeof self->part, self->file);
}

static void give_part(pool_job *work)
{
    admin_backup *self = (admin_backup *)work;
    plb_buffer part = { .data = self->part, .length = self->part_length };
    self->part_read(self->context, pool_is_cancelled(work) || ferror(self->file) ? NULL : &part);
}

void admin_read_backup(admin_backup *backup, admin_part_done *done, void *context)
{
    backup->work = (pool_job){ .run = read_part, .done = give_part };
    backup->part_read = done;
    backup->context = context;
    if (core_work(backup->admin->core, &backup->work).kind)
        done(context, NULL);
}
