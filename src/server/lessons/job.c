/* Runs one request about a group's lesson in the store. */
#include <stdlib.h>

#include "server/lessons/internal.h"
#include "server/util/reasons.h"
#include "store/tables/access.h"

lesson_job *lesson_job_new(lessons *module, lesson_request asked, lesson_job_change *change)
{
    refusal refused =
        accounts_authorize(module->accounts, asked.actor, change ? MAY_MANAGE_GROUP : MAY_SEE_GROUP,
                           (resource){ .group = asked.group });
    if (refused.kind) {
        asked.done(asked.context, refused, NULL);
        return NULL;
    }
    lesson_job *self = os_alloc(sizeof *self);
    self->module = module;
    self->actor = *asked.actor;
    SET_TEXT(self->group, asked.group);
    self->done = asked.done;
    self->context = asked.context;
    self->change = change;
    return self;
}

void lesson_job_end(lesson_job *self, refusal refused)
{
    bool found = !refused.kind && lesson_narrow(self->module, &self->actor, &self->lesson);
    self->done(self->context, refused, found ? &self->lesson : NULL);
    store_lesson_clear(&self->lesson);
    free(self->presentation.position);
    free(self->round.options);
    free(self->hint.fen);
    free(self->hint.text);
    free(self->hint.shapes);
    free(self->present.items);
    free(self->unmade);
    free(self);
}

static void load_whole(lesson_job *self, store *db)
{
    store_load_lesson(db, self->group, "", &self->lesson);
    lesson_expire(&self->lesson, self->now);
}

static void read_lesson(store_job *job, store *db)
{
    lesson_job *self = (lesson_job *)job;
    lesson_load_for(self->module, db, &self->actor, self->group, self->now, &self->lesson);
}

static void change_lesson(store_job *job, store *db)
{
    lesson_job *self = (lesson_job *)job;
    self->changed = false;
    store_await_access(db);
    if (!store_find_group(db, self->group, &(store_group){ 0 })) {
        self->refused = refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_group);
        return;
    }
    store_ensure_lesson(db, self->group);
    load_whole(self, db);
    self->refused = self->change(self, db);
    if (!self->changed)
        return;
    SET_TEXT(self->lesson.teacher, self->actor.id);
    self->lesson.ends_at = self->now + LESSONS_LESSON_MS;
    store_save_lesson(db, &self->lesson);
    store_message message = lesson_message(self->group, self->concerns);
    store_publish(db, &message);
    load_whole(self, db);
}

/* Players whose game cannot be made count as latecomers again. */
static refusal drop_unmade(lesson_job *self, store *db)
{
    for (size_t i = 0; i < self->unmade_count; i++)
        store_remove_lesson_game(db, self->group, &self->unmade[i]);
    self->changed = true;
    return NO_REFUSAL;
}

static void games_reconciled(lesson_job *self)
{
    if (self->interrupted) {
        lesson_job_end(self, core_failure(self->module->core, NULL));
    } else if (!self->progressed) {
        lesson_job_end(self, self->failure);
    } else {
        self->change = drop_unmade;
        *self->concerns = '\0';
        lesson_job_submit(self);
    }
}

static void finished(store_job *job, bool stored)
{
    lesson_job *self = (lesson_job *)job;
    lessons *module = self->module;
    if (stored && self->changed) {
        store_message message = lesson_message(self->group, self->concerns);
        topics_deliver(module->core, &message);
    }
    if (!stored || self->refused.kind)
        lesson_job_end(self, stored ? self->refused : core_failure(module->core, job));
    else if (self->lesson.ends_at > self->now &&
             lessons_is_teacher(module, &self->actor, self->group))
        lesson_reconcile_games(self, games_reconciled);
    else
        lesson_job_end(self, NO_REFUSAL);
}

void lesson_job_submit(lesson_job *self)
{
    core *owner = self->module->core;
    self->now = core_wall_time(owner);
    if (self->change) {
        self->job = (store_job){ .run = change_lesson, .done = finished };
        core_write(owner, &self->job);
    } else {
        self->job = (store_job){ .run = read_lesson, .done = finished };
        core_read(owner, &self->job);
    }
}
