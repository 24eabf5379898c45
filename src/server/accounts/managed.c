/* Listing the players whom a host or an organiser manages.
 *
 * Only the loop knows who is online, so the store gives batches of candidates until a page is full.
 */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "server/accounts/internal.h"
#include "server/accounts/sight.h"

enum {
    BATCH = 500
};

typedef struct {
    store_job job;
    accounts *accounts;
    store_player actor;
    store_player_query query;
    bool online;
    size_t limit;
    store_players batch, page;
    accounts_page_done *done;
    void *context;
} managed_job;

static void read_batch(store_job *job, store *db)
{
    managed_job *self = (managed_job *)job;
    store_search_players(db, &self->query, &self->batch);
    presence_locate(db, self->batch.items, self->batch.count);
}

static bool is_wanted(const managed_job *self, const store_player *player)
{
    return (!self->online || accounts_is_online(self->accounts, player)) &&
           !accounts_authorize(self->accounts, &self->actor, MAY_MANAGE_PLAYER,
                               (resource){ .player = player })
                .kind;
}

/* Returns whether a wanted player follows the full page. */
static bool fill_page(managed_job *self)
{
    for (size_t i = 0; i < self->batch.count; i++) {
        if (!is_wanted(self, &self->batch.items[i]))
            continue;
        if (self->page.count == self->limit)
            return true;
        self->page.items[self->page.count++] = self->batch.items[i];
    }
    return false;
}

static void batch_read(store_job *job, bool stored)
{
    managed_job *self = (managed_job *)job;
    core *owner = self->accounts->core;
    bool more = stored && fill_page(self);
    if (stored && !more && self->batch.count == BATCH) {
        SET_TEXT(self->query.after, self->batch.items[BATCH - 1].name);
        core_read(owner, job);
        return;
    }
    self->done(self->context, stored ? NO_REFUSAL : core_failure(owner, job),
               stored ? &self->page : NULL, more);
    free(self->batch.items);
    free(self->page.items);
    free(self);
}

static bool could_be_in_name(const char *text)
{
    return !text || (strlen(text) < STORE_NAME_SIZE && plb_utf8_valid(text, strlen(text)));
}

static refusal admit(const accounts *self, const store_player *actor, const managed_query *query)
{
    refusal refused =
        accounts_authorize(self, actor, query->group ? MAY_MANAGE_GROUP : MAY_ORGANISE,
                           (resource){ .group = query->group });
    if (refused.kind || (could_be_in_name(query->search) && could_be_in_name(query->after)))
        return refused;
    return refusal_malformed("\"search\" and \"cursor\" must be UTF-8, and no longer than a name");
}

void accounts_list_managed(accounts *self, const store_player *actor, const managed_query *query,
                           accounts_page_done *done, void *context)
{
    refusal refused = admit(self, actor, query);
    if (refused.kind) {
        done(context, refused, NULL, false);
        return;
    }
    managed_job job = { .job = { .run = read_batch, .done = batch_read, .lane = STORE_BULK },
                        .accounts = self,
                        .actor = *actor,
                        .query.limit = BATCH,
                        .online = query->online,
                        .limit = query->limit,
                        .page.items = os_alloc(query->limit * sizeof(store_player)),
                        .done = done,
                        .context = context };
    SET_TEXT(job.query.group, query->group);
    SET_TEXT(job.query.text, query->search);
    SET_TEXT(job.query.after, query->after);
    if (accounts_authorize(self, actor, MAY_HOST, (resource){ 0 }).kind)
        SET_TEXT(job.query.organiser, actor->id);
    core_read(self->core, os_copy(&job, sizeof job));
}

const char *accounts_next_managed_group(const accounts *self, const store_player *actor,
                                        const char *player, size_t *index)
{
    viewer manager = viewer_of(self->directory, actor);
    const directory_player *member = directory_find_player(self->directory, player);
    while (*index < member->count) {
        const char *group = member->memberships[(*index)++].group->stored.id;
        if (viewer_organises_group(&manager, group))
            return group;
    }
    return NULL;
}
