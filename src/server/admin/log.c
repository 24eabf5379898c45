/* Reading the log. */
#include <stdlib.h>

#include "server/admin/internal.h"

typedef struct {
    store_job job;
    admin *admin;
    store_player actor;
    store_log_query query;
    store_log_page page;
    admin_log_done *done;
    void *context;
} log_job;

static void read_page(store_job *job, store *db)
{
    log_job *self = (log_job *)job;
    store_read_log(db, &self->query, &self->page);
}

static bool may_name(const log_job *self, const store_log_subject *player)
{
    return !*player->id || accounts_sees_player(self->admin->accounts, &self->actor, player->id);
}

static void page_read(store_job *job, bool stored)
{
    log_job *self = (log_job *)job;
    store_log_page *page = &self->page;
    size_t kept = 0;
    for (size_t i = 0; i < page->count; i++) {
        if (may_name(self, &page->rows[i].actor) && may_name(self, &page->rows[i].player))
            page->rows[kept++] = page->rows[i];
    }
    page->count = kept;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->admin->core, job),
               stored ? page : NULL);
    free(self);
}

void admin_read_log(admin *self, const store_player *actor, int64_t cursor, int limit,
                    admin_log_done *done, void *context)
{
    refusal refused = accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 });
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    log_job *job = os_alloc(sizeof *job);
    job->job = (store_job){ .run = read_page, .done = page_read, .lane = STORE_BULK };
    job->admin = self;
    job->actor = *actor;
    job->query = (store_log_query){ .cursor = cursor, .limit = limit };
    if (accounts_authorize(self->accounts, actor, MAY_HOST, (resource){ 0 }).kind)
        job->query.organiser = job->actor.id;
    job->done = done;
    job->context = context;
    core_read(self->core, &job->job);
}
