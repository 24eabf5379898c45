/* A tournament whose events cannot be read. It can still be deleted, and it stops being due. */
#include <stdlib.h>

#include "server/tournaments/internal.h"
#include "store/tables/log.h"

#define DAMAGED                            \
    refusal_of(REFUSED_DAMAGED, "damaged", \
               "this tournament's record is damaged, and it can only be deleted")

typedef struct {
    store_job job;
    core *core;
    task *task; /* which deletes it, or NULL */
    store_tournament stored;
} disposal;

static void dispose(store_job *job, store *db)
{
    const disposal *self = (disposal *)job;
    const store_tournament *stored = &self->stored;
    store_tournament_head head;
    if (!store_lock_tournament(db, stored->id, &head))
        return;
    if (!self->task) {
        store_summarize_tournament(db, stored->id, head, &stored->summary);
        return;
    }
    store_delete_tournament(db, stored->id);
    store_log(db, &(store_log_entry){ .actor = self->task->actor->id,
                                      .action = "tournament_deleted",
                                      .group = stored->group,
                                      .tournament = stored->id,
                                      .detail = stored->summary.name });
}

static void disposed(store_job *job, bool stored)
{
    disposal *self = (disposal *)job;
    if (self->task)
        task_end(self->task, stored ? NO_REFUSAL : core_failure(self->core, job), NULL);
    free(self);
}

void damage_answer(tournaments *module, const store_tournament *stored, task *asked)
{
    bool deletes = asked->request && asked->request->act == TOURNAMENT_DELETE &&
                   access_manages(module, asked->actor, stored->owner.id, stored->group);
    if (!deletes)
        task_end(asked, DAMAGED, NULL);
    if (!deletes && !stored->summary.due_at)
        return;
    disposal *self = os_alloc(sizeof *self);
    *self = (disposal){ .job = { .run = dispose, .done = disposed, .game = STORE_TOURNAMENT_ORDER },
                        .core = module->core,
                        .task = deletes ? asked : NULL,
                        .stored = *stored };
    self->stored.summary.due_at = 0;
    core_write(module->core, &self->job);
}
