/* A loaded lesson: what has ended in it, and what a reader may see of it. */
#include <stdlib.h>
#include <string.h>

#include "server/lessons/internal.h"

bool lessons_is_teacher(const lessons *self, const store_player *actor, const char *group)
{
    return !accounts_authorize(self->accounts, actor, MAY_MANAGE_GROUP,
                               (resource){ .group = group })
                .kind;
}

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

void lesson_load_for(const lessons *self, store *db, const store_player *reader, const char *group,
                     int64_t now, store_lesson *lesson)
{
    store_load_lesson(db, group, lessons_is_teacher(self, reader, group) ? "" : reader->id, lesson);
    lesson_expire(lesson, now);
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
