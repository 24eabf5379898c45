#include "server/accounts/group_job.h"

#include <stdlib.h>

#include "server/util/reasons.h"
#include "store/tables/log.h"

static void run(store_job *job, store *db)
{
    group_job *self = (group_job *)job;
    store_access_changes_free(&self->access);
    self->changed = false;
    self->version = store_lock_access(db);
    if (*self->id && !store_find_group(db, self->id, &self->group))
        self->refused = refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_group);
    else
        self->refused = self->step(self, db);
    /* A repeat changes nothing, but another node may have served the first request. */
    if (self->changed)
        access_publish(self->accounts, db, &self->access);
    else
        access_read(self->accounts, db, &self->access);
}

static void end(group_job *self, refusal refused)
{
    if (self->done)
        self->done(self->context, refused);
    else if (refused.kind)
        self->group_done(self->context, refused, NULL, NULL);
    else
        accounts_show_group(self->accounts, &self->actor, self->group.id, self->group_done,
                            self->context);
    plb_buffer_free(&self->players);
    free(self);
}

static void finish(store_job *job, bool stored)
{
    group_job *self = (group_job *)job;
    access_apply(self->accounts, &self->access, stored);
    end(self, stored ? self->refused : core_failure(self->accounts->core, job));
}

group_job *group_job_new(accounts *owner, refusal (*step)(group_job *self, store *db),
                         const store_player *actor, const char *id, void *context)
{
    group_job *self = os_alloc(sizeof *self);
    *self = (group_job){ .job = { .run = run, .done = finish },
                         .accounts = owner,
                         .actor = *actor,
                         .step = step,
                         .context = context };
    SET_TEXT(self->id, id);
    self->refused = accounts_authorize(owner, actor, id ? MAY_MANAGE_GROUP : MAY_ORGANISE,
                                       (resource){ .group = id });
    return self;
}

void group_job_start(group_job *self, refusal refused)
{
    if (self->refused.kind || refused.kind)
        end(self, self->refused.kind ? self->refused : refused);
    else
        core_write(self->accounts->core, &self->job);
}

void group_job_log(group_job *self, store *db, const char *action, const char *player,
                   const char *detail)
{
    self->changed = true;
    store_log(db, &(store_log_entry){ .actor = self->actor.id,
                                      .action = action,
                                      .player = player,
                                      .group = self->group.id,
                                      .detail = detail });
}
