/* What hosts and organisers ask of the server itself: its log, a backup, and reading class lists.
 *
 * Below, `actor` is the player who asks. */
#ifndef PLB_SERVER_ADMIN_ADMIN_H
#define PLB_SERVER_ADMIN_ADMIN_H

#include "server/accounts/accounts.h"
#include "server/roster/roster.h"
#include "store/tables/log.h"

typedef struct admin admin;

/* `location` is the store's, and must outlast the module. */
admin *admin_open(core *owner, accounts *players, const char *location);

/* Call it once every backup is closed. Accepts NULL. */
void admin_close(admin *self);

/* ---- The log ---- */

typedef void admin_log_done(void *context, refusal refused, const store_log_page *page);

/* Gives, newest first, at most `limit` entries that the actor may read. `cursor` is 0, or the
 * `next` of an earlier page. */
void admin_read_log(admin *self, const store_player *actor, int64_t cursor, int limit,
                    admin_log_done *done, void *context);

/* ---- Backups ---- */

typedef struct admin_backup admin_backup;

typedef void admin_backup_done(void *context, refusal refused, admin_backup *backup);

/* Gives a copy of the database, which you must close. */
void admin_make_backup(admin *self, const store_player *actor, admin_backup_done *done,
                       void *context);

/* Whether the database was damaged, so that the copy has only what could be saved. */
bool admin_backup_is_salvaged(const admin_backup *backup);

/* `part` is NULL after a failure, and empty at the end. */
typedef void admin_part_done(void *context, const plb_buffer *part);

/* Gives the next part of the file. Do not close the backup, or read again, before `done`. */
void admin_read_backup(admin_backup *backup, admin_part_done *done, void *context);
void admin_close_backup(admin_backup *backup);

/* ---- Class lists ---- */

enum {
    ADMIN_MAX_WARNINGS = 50
};

typedef struct {
    const char *bytes; /* these must last until `done` */
    size_t length;
    const char *encoding; /* or NULL */
    roster_columns columns;
    bool skip_header;
} admin_class_list;

typedef struct {
    roster_outline columns[ROSTER_MAX_COLUMNS];
    roster names;
    bool *taken;         /* for each name: a player has it, or it stands earlier in the list */
    plb_buffer problem;  /* empty if the list can be used */
    plb_buffer warnings; /* each followed by a NUL */
} admin_preview;

typedef void admin_preview_done(void *context, refusal refused, const admin_preview *preview);

/* What is wrong with the file itself is the preview's `problem`, and no refusal. */
void admin_preview_class_list(admin *self, const store_player *actor, const admin_class_list *file,
                              admin_preview_done *done, void *context);

#endif
