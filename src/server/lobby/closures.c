/* Cancelling the waiting games of players whom a closed group has come to keep apart.
 *
 * Nobody could join them any more. Every node looks after a change of groups, which it also hears
 * of as it starts. */
#include <stdlib.h>
#include <string.h>

#include "server/lobby/internal.h"
#include "store/tables/people.h"

enum {
    LOOK_AFTER_MS = 200,
    RETRY_MS = 2000
};

typedef struct {
    store_job job;
    lobby *lobby;
    plb_buffer ids;
} look_job;

static bool note_if_divided(void *context, const store_game *game)
{
    look_job *self = context;
    if (!accounts_allow_game(self->lobby->accounts, game))
        plb_buffer_append(&self->ids, game->id, strlen(game->id) + 1);
    return true;
}

static void read_games(store_job *job, store *db)
{
    plb_buffer_clear(&((look_job *)job)->ids);
    store_visit_waiting_games(db, note_if_divided, job);
}

/* This is refused, harmlessly, if the game has started or another node came first. */
static void cancel(void *context, refusal refused, play_game *game)
{
    const lobby *self = context;
    if (!refused.kind && !accounts_allow_game(self->accounts, play_info(game)))
        play_cancel(game, &play_info(game)->creator, "group_closed", NULL, NULL);
}

static void cancel_all(void *context)
{
    look_job *self = context;
    for (const char *id = NULL; store_next_text(&self->ids, &id);)
        play_find(self->lobby->play, id, cancel, self->lobby);
    plb_buffer_free(&self->ids);
    free(self);
}

/* A game may have been made on another node, under a change that this one has yet to hear of. */
static void games_read(store_job *job, bool stored)
{
    look_job *self = (look_job *)job;
    if (!stored && !job->damaged)
        core_timer_set(self->lobby->closures, RETRY_MS);
    if (self->ids.length > 0)
        accounts_catch_up(self->lobby->accounts, cancel_all, self);
    else
        cancel_all(self);
}

static void look(void *context)
{
    lobby *self = context;
    self->closures_due = false;
    look_job job = { .job = { .run = read_games, .done = games_read, .lane = STORE_BULK },
                     .lobby = self };
    core_read(self->core, os_copy(&job, sizeof job));
}

static void look_soon(lobby *self)
{
    if (!self->closures_due)
        core_timer_set(self->closures, LOOK_AFTER_MS);
    self->closures_due = true;
}

static void on_access_changed(subscription *to_access, const store_message *message)
{
    if (message->kind >= 0)
        look_soon(ITEM_OF(to_access, lobby, to_access));
}

void closures_start(lobby *self)
{
    self->closures = core_timer_new(self->core, look, self);
    self->to_access.receive = on_access_changed;
    topics_subscribe_here(self->core, &self->to_access, ACCOUNTS_ACCESS_TOPIC);
}

void closures_stop(lobby *self)
{
    topics_unsubscribe(&self->to_access);
    core_timer_free(self->closures);
}
