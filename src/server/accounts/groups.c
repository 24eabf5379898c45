/* Making, changing and deleting groups. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "server/accounts/group_job.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

static refusal take_changes(group_job *self, group_changes wanted)
{
    self->has_flag = wanted.closed != NULL;
    self->flag = wanted.closed && *wanted.closed;
    if (!wanted.name)
        return NO_REFUSAL;
    if (!store_clean_text(wanted.name, STORE_NAME_LENGTH, "a group's name", self->name,
                          &self->error))
        return refusal_of(REFUSED_MALFORMED, "bad_name", self->error.message);
    return *self->name ? NO_REFUSAL
                       : refusal_of(REFUSED_MALFORMED, "bad_name", reason_empty_group_name);
}

static refusal make(group_job *self, store *db)
{
    if (*self->made_as && store_find_group_made_as(db, self->made_as, &self->group))
        return NO_REFUSAL;
    if (store_count_groups(db) >= GROUPS_MOST) {
        plb_error_set(&self->error, PLB_ERR_STATE, 0, 0, reason_too_many_groups, GROUPS_MOST);
        return refusal_of(REFUSED_TOO_MANY, "too_many", self->error.message);
    }
    refusal refused = members_check_player(db, &self->actor, &self->error);
    if (refused.kind)
        return refused;
    SET_TEXT(self->group.name, self->name);
    self->group.closed = self->flag;
    store_add_group(db, self->version, self->made_as, &self->group);
    store_put_member(db, self->version, self->group.id, self->actor.id, true);
    group_job_log(self, db, "group_made", NULL, self->name);
    return NO_REFUSAL;
}

void accounts_make_group(accounts *self, const store_player *actor, group_changes wanted,
                         const char *key, accounts_group_done *done, void *context)
{
    group_job *job = group_job_new(self, make, actor, NULL, context);
    job->group_done = done;
    if (key && (!*key || strlen(key) > GROUPS_KEY_LENGTH)) {
        group_job_start(job, refusal_malformed("a key has 1 to 64 bytes"));
        return;
    }
    if (key)
        snprintf(job->made_as, sizeof job->made_as, "%s%s", actor->id, key);
    wanted.name = wanted.name ? wanted.name : "";
    group_job_start(job, take_changes(job, wanted));
}

static refusal change(group_job *self, store *db)
{
    store_group *group = &self->group;
    if (*self->name && strcmp(self->name, group->name) != 0) {
        SET_TEXT(group->name, self->name);
        group_job_log(self, db, "group_renamed", NULL, self->name);
    }
    if (self->has_flag && self->flag != group->closed) {
        group->closed = self->flag;
        group_job_log(self, db, group->closed ? "group_closed" : "group_opened", NULL, NULL);
    }
    if (self->changed)
        store_update_group(db, self->version, group);
    return NO_REFUSAL;
}

void accounts_change_group(accounts *self, const store_player *actor, const char *id,
                           group_changes wanted, accounts_group_done *done, void *context)
{
    group_job *job = group_job_new(self, change, actor, id, context);
    job->group_done = done;
    group_job_start(job, take_changes(job, wanted));
}

static refusal delete_group(group_job *self, store *db)
{
    store_delete_group(db, self->version, self->id);
    group_job_log(self, db, "group_deleted", NULL, self->group.name);
    return NO_REFUSAL;
}

void accounts_delete_group(accounts *self, const store_player *actor, const char *id,
                           core_done *done, void *context)
{
    group_job *job = group_job_new(self, delete_group, actor, id, context);
    job->done = done;
    group_job_start(job, NO_REFUSAL);
}
