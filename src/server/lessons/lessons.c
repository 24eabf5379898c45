/* The module, and reading lessons. */
#include <stdlib.h>
#include <string.h>

#include "server/lessons/internal.h"

lessons *lessons_open(core *owner, accounts *players, play *games)
{
    return os_copy(&(lessons){ owner, players, games }, sizeof(lessons));
}

void lessons_close(lessons *self)
{
    free(self);
}

bool lessons_is_teacher(const lessons *self, const store_player *actor, const char *group)
{
    return !accounts_authorize(self->accounts, actor, MAY_MANAGE_GROUP,
                               (resource){ .group = group })
                .kind;
}

/* ---- A loaded lesson ---- */

void lesson_end_presentation(store_lesson *lesson)
{
    free(lesson->presentation.position);
    lesson->presentation.position = NULL;
}

void lesson_forget_round(store_lesson *lesson)
{
    free(lesson->round.options);
    lesson->round = (store_lesson_round){ .number = lesson->round.number };
}

void lesson_expire(store_lesson *lesson, int64_t now)
{
    if (lesson->presentation.ends_at <= now)
        lesson_end_presentation(lesson);
    if (lesson->ends_at <= now)
        lesson_forget_round(lesson);
}

bool lesson_wants_game(const store_lesson *lesson, const store_lesson_game *game)
{
    return lesson->round.playing && game->round == lesson->round.number;
}

const store_lesson_game *lesson_game_of(const store_lesson *lesson, const char *player)
{
    for (size_t i = 0; i < lesson->game_count; i++) {
        const store_lesson_game *game = &lesson->games[i];
        if (lesson_wants_game(lesson, game) &&
            (strcmp(game->players[0], player) == 0 || strcmp(game->players[1], player) == 0))
            return game;
    }
    return NULL;
}

static bool sees_game(const lessons *self, const store_player *reader,
                      const store_lesson_game *game)
{
    bool seen = true, seated = false;
    for (int seat = 0; seat < 2; seat++) {
        const char *player = game->players[seat];
        seen = seen && (!*player || accounts_sees_player(self->accounts, reader, player));
        seated = seated || strcmp(player, reader->id) == 0;
    }
    return seen || seated;
}

bool lesson_narrow(const lessons *self, const store_player *reader, store_lesson *lesson)
{
    size_t kept = 0;
    for (size_t i = 0; lesson->round.options && i < lesson->game_count; i++) {
        const store_lesson_game *game = &lesson->games[i];
        if (game->round == lesson->round.number && *game->id && sees_game(self, reader, game))
            lesson->games[kept++] = *game;
    }
    lesson->game_count = kept;
    return (lesson->presentation.position || lesson->round.options) &&
           (accounts_sees_player(self->accounts, reader, lesson->teacher) ||
            lessons_is_teacher(self, reader, lesson->group));
}

/* ---- Reading ---- */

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
        bool teaches = lessons_is_teacher(self->module, &self->reader, group);
        store_load_lesson(db, group, teaches ? "" : self->reader.id, &lesson);
        lesson_expire(&lesson, now);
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
