/* Groups and their members, as a player sees them. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/accounts/internal.h"
#include "server/accounts/sight.h"

static int compare_names(const void *one, const void *other)
{
    const store_group *a = &((const group_view *)one)->group;
    const store_group *b = &((const group_view *)other)->group;
    int order = strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->id, b->id);
}

static group_view view_of(const viewer *reader, const directory_group *group)
{
    return (group_view){ .group = group->stored,
                         .organiser = viewer_organises_group(reader, group->stored.id) };
}

static group_views find_groups(const accounts *self, const store_player *player, bool all_of_host)
{
    viewer reader = viewer_of(self->directory, player);
    const list *every = directory_groups(self->directory);
    bool all = all_of_host && reader.role == ROLE_HOST;
    size_t most = all ? every->count : reader.player->count;
    group_views found = { .items = os_alloc((most + 1) * sizeof *found.items) };
    if (all) {
        FOR_EACH_LINK (link, every) {
            const directory_group *group = (const directory_group *)link;
            if (*group->stored.name)
                found.items[found.count++] = view_of(&reader, group);
        }
    } else {
        for (; found.count < most; found.count++)
            found.items[found.count] =
                view_of(&reader, reader.player->memberships[found.count].group);
    }
    qsort(found.items, found.count, sizeof *found.items, compare_names);
    return found;
}

group_views accounts_groups_of(const accounts *self, const store_player *player)
{
    return find_groups(self, player, false);
}

/* ---- With their members ---- */

typedef struct {
    store_job job;
    accounts *accounts;
    store_player actor;
    group_views groups;
    store_members members; /* of the last group */

    /* Just one of these is set. */
    accounts_groups_done *groups_done;
    accounts_group_done *group_done;
    void *context;
} read_job;

static void read_members(read_job *self, store *db, group_view *view)
{
    store_members *members = &self->members;
    store_list_members(db, view->group.id, members);
    size_t kept = view->size = 0;
    for (size_t i = 0; i < members->count; i++) {
        if (accounts_sees_player(self->accounts, &self->actor, members->items[i].player.id)) {
            view->size += !members->items[i].organiser;
            members->items[kept++] = members->items[i];
        }
    }
    members->count = kept;
}

static void read_groups(store_job *job, store *db)
{
    read_job *self = (read_job *)job;
    for (size_t i = 0; i < self->groups.count; i++)
        read_members(self, db, &self->groups.items[i]);
    if (self->group_done)
        presence_locate_members(db, &self->members);
}

static void groups_read(store_job *job, bool stored)
{
    read_job *self = (read_job *)job;
    refusal refused = stored ? NO_REFUSAL : core_failure(self->accounts->core, job);
    if (self->group_done)
        self->group_done(self->context, refused, self->groups.items, &self->members);
    else
        self->groups_done(self->context, refused, &self->groups);
    free(self->groups.items);
    free(self->members.items);
    free(self);
}

static read_job *read_job_new(accounts *owner, const store_player *actor, group_views groups,
                              void *context)
{
    read_job job = { .job = { .run = read_groups,
                              .done = groups_read,
                              .lane = groups.count > 1 ? STORE_BULK : STORE_QUICK,
                              .urgent = groups.count > 1 },
                     .accounts = owner,
                     .actor = *actor,
                     .groups = groups,
                     .context = context };
    return os_copy(&job, sizeof job);
}

void accounts_list_groups(accounts *self, const store_player *actor, accounts_groups_done *done,
                          void *context)
{
    read_job *job = read_job_new(self, actor, find_groups(self, actor, true), context);
    job->groups_done = done;
    core_read(self->core, &job->job);
}

void accounts_show_group(accounts *self, const store_player *actor, const char *id,
                         accounts_group_done *done, void *context)
{
    refusal refused = accounts_authorize(self, actor, MAY_SEE_GROUP, (resource){ .group = id });
    if (refused.kind) {
        done(context, refused, NULL, NULL);
        return;
    }
    viewer reader = viewer_of(self->directory, actor);
    group_view view = view_of(&reader, directory_find_group(self->directory, id));
    read_job *job =
        read_job_new(self, actor, (group_views){ os_copy(&view, sizeof view), 1 }, context);
    job->group_done = done;
    core_read(self->core, &job->job);
}
