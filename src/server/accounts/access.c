/* Keeping the directory in step with the store, and telling those whom a change concerns. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/accounts/internal.h"

#define ACCESS_TOPIC "access"

static const char *const role_names[] = {
    [ROLE_PLAYER] = "player", [ROLE_ORGANISER] = "organiser", [ROLE_HOST] = "host"
};

const char *accounts_role_name(player_role role)
{
    return role_names[(size_t)role < PLB_COUNT(role_names) ? role : ROLE_PLAYER];
}

bool accounts_parse_role(const char *name, player_role *role)
{
    for (size_t i = 0; i < PLB_COUNT(role_names); i++) {
        if (strcmp(name, role_names[i]) == 0) {
            *role = (player_role)i;
            return true;
        }
    }
    return false;
}

bool accounts_have_organisers(const accounts *self)
{
    return directory_has_organisers(self->directory);
}

/* ---- Updates ---- */

void access_read(const accounts *self, store *db, store_access_changes *changes)
{
    directory_lock(self->directory);
    int64_t known = directory_version(self->directory);
    directory_unlock(self->directory);
    store_read_access_changes(db, known, changes);
}

void access_publish(const accounts *self, store *db, store_access_changes *changes)
{
    store_broadcast(db, ACCESS_TOPIC, "");
    access_read(self, db, changes);
}

void access_apply(accounts *self, store_access_changes *changes, bool stored)
{
    int64_t before = directory_version(self->directory);
    bool changed = stored && directory_apply(self->directory, changes);
    store_access_changes_free(changes);
    if (!changed)
        return;
    presence_follow_access(self, before);
    topics_deliver(self->core, &(store_message){ .topic = ACCOUNTS_ACCESS_TOPIC });
}

/* ---- Other processes' changes ---- */

typedef struct {
    store_job job;
    accounts *accounts;
    store_access_changes changes;
    void (*done)(void *context); /* NULL if nobody waits */
    void *context;
} catch_up_job;

static void read_changes(store_job *job, store *db)
{
    catch_up_job *self = (catch_up_job *)job;
    access_read(self->accounts, db, &self->changes);
}

static void changes_read(store_job *job, bool stored)
{
    catch_up_job *self = (catch_up_job *)job;
    accounts *owner = self->accounts;
    if (!stored && !job->damaged && !self->done && !core_is_stopping(owner->core)) {
        /* The closing of a group must not be lost. The queue pauses after a failure. */
        core_read(owner->core, job);
        return;
    }
    access_apply(owner, &self->changes, stored);
    if (self->done)
        self->done(self->context);
    free(self);
}

void accounts_catch_up(accounts *self, void (*done)(void *context), void *context)
{
    if (done && !core_storage_is_up(self->core)) {
        done(context);
        return;
    }
    catch_up_job job = { .job = { .run = read_changes, .done = changes_read, .urgent = true },
                         .accounts = self,
                         .done = done,
                         .context = context };
    core_read(self->core, os_copy(&job, sizeof job));
}

static void on_access_changed(subscription *to_access, const store_message *message)
{
    (void)message;
    accounts_catch_up(ITEM_OF(to_access, accounts, to_access), NULL, NULL);
}

/* A write whose answer was lost may have been stored all the same. */
static void on_core_message(subscription *to_core, const store_message *message)
{
    if (message->kind == CORE_STORAGE_UP)
        accounts_catch_up(ITEM_OF(to_core, accounts, to_core), NULL, NULL);
}

void access_open(accounts *self)
{
    self->directory = directory_new();
    self->to_access.receive = on_access_changed;
    topics_subscribe_here(self->core, &self->to_access, ACCESS_TOPIC);
    self->to_core.receive = on_core_message;
    topics_subscribe_here(self->core, &self->to_core, CORE_TOPIC);
}

bool accounts_load(accounts *self, plb_error *error)
{
    catch_up_job job = { .job.run = read_changes, .accounts = self };
    bool read = core_read_before_start(self->core, &job.job, error);
    if (!read && job.job.damaged)
        plb_error_set(error, PLB_ERR_IO, 0, 0,
                      "the database's players or groups are damaged; save what can be saved with "
                      "'plyboard backup', and serve that copy");
    access_apply(self, &job.changes, read);
    return read;
}

void access_close(accounts *self)
{
    topics_unsubscribe(&self->to_access);
    topics_unsubscribe(&self->to_core);
    directory_free(self->directory);
}
