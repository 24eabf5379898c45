/* The position that the teacher shows to the group. */
#include <string.h>

#include "server/lessons/internal.h"

static refusal present(lesson_job *self, store *db)
{
    (void)db;
    store_presentation *shown = &self->lesson.presentation;
    bool same = strcmp(shown->key, self->presentation.key) == 0;
    if (same ? !shown->position : !self->start)
        return refusal_of(REFUSED_NOT_NOW, "presentation_over",
                          "the group no longer follows this board");
    if (same && self->presentation.seq <= shown->seq)
        return NO_REFUSAL;
    lesson_end_presentation(&self->lesson);
    *shown = self->presentation;
    shown->position = os_copy_text(shown->position);
    shown->ends_at = self->now + LESSONS_PRESENTATION_MS;
    self->changed = true;
    return NO_REFUSAL;
}

void lessons_present(lessons *self, lesson_request asked, store_presentation shown, bool start)
{
    lesson_job *presenting = lesson_job_new(self, asked, present);
    if (!presenting)
        return;
    presenting->presentation = shown;
    presenting->presentation.position = os_copy_text(shown.position);
    presenting->start = start;
    lesson_job_submit(presenting);
}

static refusal stop_presenting(lesson_job *self, store *db)
{
    (void)db;
    self->changed = self->lesson.presentation.position != NULL;
    lesson_end_presentation(&self->lesson);
    return NO_REFUSAL;
}

void lessons_stop_presenting(lessons *self, lesson_request asked)
{
    lesson_job *stopping = lesson_job_new(self, asked, stop_presenting);
    if (stopping)
        lesson_job_submit(stopping);
}
