/* The module, and reading lessons. */
#include <stdlib.h>

#include "server/lessons/internal.h"

lessons *lessons_open(core *owner, accounts *players, play *games)
{
    return os_copy(&(lessons){ owner, players, games }, sizeof(lessons));
}

void lessons_close(lessons *self)
{
    free(self);
}

void lessons_show(lessons *self, lesson_request asked)
{
    lesson_job *reading = lesson_job_new(self, asked, NULL);
    if (reading)
        lesson_job_submit(reading);
}

typedef struct {
    store_job job;
    lessons *module;
    store_player reader;
    store_lesson *items;
    size_t count, capacity;
    lessons_list_done *done;
    void *context;
} list_job;

static void empty_list(list_job *self)
{
    while (self->count > 0)
        store_lesson_clear(&self->items[--self->count]);
}

static void read_list(store_job *job, store *db)
{
    list_job *self = (list_job *)job;
    int64_t now = core_wall_time(self->module->core);
    plb_buffer groups = { 0 };
    empty_list(self);
    store_list_lessons_of(db, self->reader.id, now, &groups);
    for (const char *group = NULL; store_next_text(&groups, &group);) {
        store_lesson lesson = { 0 };
        lesson_load_for(self->module, db, &self->reader, group, now, &lesson);
        if (!lesson_narrow(self->module, &self->reader, &lesson)) {
            store_lesson_clear(&lesson);
            continue;
        }
        self->items = os_need(
            plb_array_reserve(self->items, &self->capacity, self->count + 1, sizeof *self->items));
        self->items[self->count++] = lesson;
    }
    plb_buffer_free(&groups);
}

static void list_read(store_job *job, bool stored)
{
    list_job *self = (list_job *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->module->core, job),
               self->items, self->count);
    empty_list(self);
    free(self->items);
    free(self);
}

void lessons_list(lessons *self, const store_player *actor, lessons_list_done *done, void *context)
{
    list_job *job = os_alloc(sizeof *job);
    *job = (list_job){ .job = { .run = read_list, .done = list_read },
                       .module = self,
                       .reader = *actor,
                       .done = done,
                       .context = context };
    core_read(self->core, &job->job);
}
