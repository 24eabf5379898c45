/* Making a round's games, and ending those of a round that is over. Any node may do either, any
 * number of times. */
#include <stdlib.h>

#include "server/lessons/internal.h"

enum {
    /* A round can be ended while its games are being made, which the second pass finds. */
    MOST_PASSES = 2
};

typedef struct {
    lesson_job *owner;
    const store_lesson_game *game;
} order;

static void count_answer(lesson_job *self)
{
    if (--self->pending == 0)
        self->reconciled(self);
}

static void game_made(void *context, refusal refused, play_game *game)
{
    (void)game;
    lesson_job *self = ((order *)context)->owner;
    if (refused.kind == REFUSED_UNAVAILABLE) {
        self->interrupted = true;
    } else if (refused.kind) {
        self->unmade[self->unmade_count++] = *((order *)context)->game;
        SET_TEXT(self->reason.message, refused.message);
        self->failure = refusal_of(refused.kind, refused.code, self->reason.message);
    }
    self->progressed = true;
    free(context);
    count_answer(self);
}

static void make_game(lesson_job *self, const store_lesson_game *game)
{
    const store_lesson_round *round = &self->lesson.round;
    const char *players[2];
    for (int seat = 0; seat < 2; seat++)
        players[seat] = *game->players[seat] ? game->players[seat] : NULL;
    char key[STORE_LESSON_KEY_SIZE];
    store_lesson_game_key(self->group, game, key);
    play_assignment wanted = { .key = key,
                               .kind = "chess",
                               .options = round->options,
                               .players = players,
                               .player_count = 2,
                               .computer = { .computer = round->level, .label = round->engine },
                               .policy.forbids = STORE_NO_ABORTS };
    play_assign(self->module->play, &wanted, game_made,
                os_copy(&(order){ self, game }, sizeof(order)));
}

static void game_ended(void *context, refusal refused, play_game *game)
{
    (void)game;
    lesson_job *self = context;
    self->interrupted = self->interrupted || refused.kind == REFUSED_UNAVAILABLE;
    self->progressed = self->progressed || refused.kind != REFUSED_DAMAGED;
    count_answer(self);
}

static void end_game(void *context, refusal refused, play_game *game)
{
    if (refused.kind)
        game_ended(context, refused, game);
    else
        play_end(game, game_ended, context);
}

static bool disagrees(const store_lesson *lesson, const store_lesson_game *game)
{
    return lesson_wants_game(lesson, game) ? !*game->id : game->running;
}

void lesson_reconcile_games(lesson_job *self, void (*done)(lesson_job *self))
{
    const store_lesson *lesson = &self->lesson;
    size_t due = 0;
    for (size_t i = 0; i < lesson->game_count; i++)
        due += disagrees(lesson, &lesson->games[i]);
    self->progressed = false;
    if (due == 0 || self->passes++ == MOST_PASSES) {
        done(self);
        return;
    }
    self->reconciled = done;
    free(self->unmade);
    self->unmade = os_alloc(due * sizeof *self->unmade);
    self->unmade_count = 0;
    self->pending = due + 1; /* the last is this loop's, as an answer may come at once */
    for (size_t i = 0; i < lesson->game_count; i++) {
        const store_lesson_game *game = &lesson->games[i];
        if (!disagrees(lesson, game))
            continue;
        if (game->running)
            play_find(self->module->play, game->id, end_game, self);
        else
            make_game(self, game);
    }
    count_answer(self);
}
