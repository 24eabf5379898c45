#include "server/homework/task.h"

#include <stdlib.h>

#include "base/error.h"
#include "server/util/reasons.h"
#include "store/tables/access.h"

enum {
    ALLOWANCE_MS = 20
};

homework *homework_open(core *owner, accounts *players, const plb_rules *const *variants)
{
    return os_copy(&(homework){ owner, players, variants }, sizeof(homework));
}

void homework_close(homework *self)
{
    free(self);
}

static void end(task *self, refusal refused)
{
    json_end(&self->answer);
    self->done(self->context, refused, refused.kind ? NULL : &self->answer.buffer);
    if (self->steps->release)
        self->steps->release(self);
    plb_buffer_free(&self->texts);
    plb_buffer_free(&self->answer.buffer);
    free(self);
}

static refusal outcome_of_job(const task *self, bool stored)
{
    return stored ? self->refused : core_failure(self->module->core, &self->job);
}

/* ---- The steps, from the last ---- */

static void run_write(store_job *job, store *db)
{
    task *self = (task *)job;
    self->outdated = false;
    store_await_access(db);
    self->refused = store_has_player(db, self->actor.id)
                        ? self->steps->write(self, db)
                        : refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_player);
}

static void written(store_job *job, bool stored)
{
    task *self = (task *)job;
    if (stored && self->outdated)
        homework_task_start(self, NO_REFUSAL);
    else
        end(self, outcome_of_job(self, stored));
}

static void start_write(task *self, refusal refused)
{
    if (refused.kind || self->settled || !self->steps->write) {
        end(self, refused);
        return;
    }
    self->job = (store_job){ .run = run_write, .done = written };
    core_write(self->module->core, &self->job);
}

static void run_work(pool_job *work, void **kept)
{
    (void)kept;
    task *self = ITEM_OF(work, task, work);
    self->refused = self->steps->compute(self);
}

static void work_done(pool_job *work)
{
    task *self = ITEM_OF(work, task, work);
    start_write(self,
                pool_is_cancelled(work) ? core_failure(self->module->core, NULL) : self->refused);
}

static void start_work(task *self, refusal refused)
{
    if (refused.kind || self->settled || !self->steps->compute) {
        start_write(self, refused);
        return;
    }
    self->work = (pool_job){ .run = run_work, .done = work_done, .allowance = ALLOWANCE_MS };
    refused = core_work(self->module->core, &self->work);
    if (refused.kind)
        end(self, refused);
}

static void run_read(store_job *job, store *db)
{
    task *self = (task *)job;
    self->settled = false;
    plb_buffer_clear(&self->texts);
    self->refused = self->steps->read(self, db);
}

static void was_read(store_job *job, bool stored)
{
    start_work((task *)job, outcome_of_job((task *)job, stored));
}

void homework_task_start(task *self, refusal refused)
{
    if (refused.kind || !self->steps->read) {
        start_work(self, refused);
        return;
    }
    self->job = (store_job){ .run = run_read,
                             .done = was_read,
                             .lane = self->steps->in_bulk ? STORE_BULK : STORE_QUICK,
                             .urgent = self->steps->in_bulk };
    core_read(self->module->core, &self->job);
}

void *homework_task_new(size_t size, const task_steps *steps, homework *module,
                        homework_caller caller, const char *id)
{
    task *self = os_alloc(size);
    self->steps = steps;
    self->module = module;
    self->actor = *caller.actor;
    self->done = caller.done;
    self->context = caller.context;
    SET_TEXT(self->id, id);
    return self;
}

/* ---- For the steps ---- */

plb_json_writer *homework_task_answer(task *self)
{
    json_start(&self->answer);
    return &self->answer;
}

/* Practice is as private as a study that is not shared. */
refusal homework_task_authorize(const task *self, const store_homework *which, bool to_manage)
{
    permission wanted = !*which->group ? MAY_SEE_STUDY
                        : to_manage    ? MAY_MANAGE_GROUP
                                       : MAY_SEE_GROUP;
    resource target = { .group = which->group, .owner = which->owner };
    refusal refused = accounts_authorize(self->module->accounts, &self->actor, wanted, target);
    return refused.kind == REFUSED_NOT_FOUND ? NO_SUCH_HOMEWORK : refused;
}

refusal homework_task_find(task *self, store *db, bool to_manage)
{
    return store_find_homework(db, self->id, self->actor.id, &self->found)
               ? homework_task_authorize(self, &self->found, to_manage)
               : NO_SUCH_HOMEWORK;
}

refusal homework_task_unreadable(task *self)
{
    if (self->error.code == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
    plb_error cause = self->error;
    plb_error_set(&self->error, cause.code, 0, 0, "this server can no longer read an exercise: %s",
                  cause.message);
    return refusal_of(REFUSED_NOT_NOW, "state", self->error.message);
}
