/* Finding a game, and making sure that no other node has added to it. */
#include <stdlib.h>
#include <string.h>

#include "server/play/internal.h"
#include "server/util/reasons.h"

typedef struct {
    list_link link;
    caller caller;
} finder;

static void add_finder(list *finders, caller from)
{
    finder *waiting = os_alloc(sizeof *waiting);
    waiting->caller = from;
    list_append(finders, &waiting->link);
}

void finders_answer(list *finders, refusal refused, play_game *game)
{
    list answered = *finders;
    *finders = (list){ 0 };
    for (finder *each; (each = (finder *)list_take(&answered)); free(each))
        caller_answer(&each->caller, refused, game);
}

static void find(play *self, const char *id, bool for_standby, caller from)
{
    if (strlen(id) != STORE_GAME_ID_SIZE - 1) {
        caller_answer(&from, refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_game), NULL);
        return;
    }
    play_game *game = game_in_memory(self, id);
    if (!game)
        game = game_add(self, id);
    game->used_at = self->ticks;
    if (game->match) {
        if (game->stale)
            game_pump(game);
        caller_answer(&from, NO_REFUSAL, game);
    } else if (!game->loading && game_damage(game).kind) {
        caller_answer(&from, game_damage(game), NULL);
    } else {
        add_finder(&game->finders, from);
        if (!game->loading)
            game_load(game, for_standby);
    }
}

void play_find_known(play *self, const char *id, play_game_done *done, void *context)
{
    find(self, id, false, (caller){ done, context });
}

/* ---- Refreshing ---- */

/* One cheap read tells whether a game in memory is up to date, and who listens elsewhere. */
typedef struct {
    store_job job;
    play_game *game;
    caller caller;
    int64_t number;
    store_game_version stored;
    bool has_attendance;
    store_attendance attendance;
} refresh_job;

static void read_version(store_job *job, store *db)
{
    refresh_job *self = (refresh_job *)job;
    store_load_game_version(db, self->number, store_message_on(GAME_TOPIC, self->game->id).topic,
                            &self->stored);
    if (self->has_attendance)
        store_load_attendance(db, self->number, &self->attendance);
}

static void take_version(const refresh_job *self)
{
    play_game *game = self->game;
    const store_game_version *stored = &self->stored;
    caller from = self->caller;
    store_audience before = game->elsewhere;
    int64_t absent_at = play_absent_at(game);
    game->elsewhere = stored->elsewhere;
    if (self->has_attendance)
        attendance_update(game, &self->attendance);
    if (before.seats != game->elsewhere.seats || before.watchers != game->elsewhere.watchers ||
        absent_at != play_absent_at(game))
        game_note_presence(game);
    if (stored->seq <= game->info.progress.seq &&
        strcmp(stored->rematch, game->info.rematch) == 0) {
        caller_answer(&from, NO_REFUSAL, game);
        return;
    }
    add_finder(&game->later_finders, from);
    game->stale = true;
    game_pump(game);
}

static void version_read(store_job *job, bool stored)
{
    refresh_job *self = (refresh_job *)job;
    play_game *game = self->game;
    core *owner = game->play->core;
    if (stored) {
        take_version(self);
    } else {
        /* Without the store, memory is good only if no other node can have added to the game.
         * Showing an older one would make a confirmed move vanish. */
        bool current = game->info.progress.phase == STORE_OVER || core_peers_of(owner).alone;
        game->play->gap = game->play->gap || !job->damaged;
        caller_answer(&self->caller, current ? NO_REFUSAL : core_failure(owner, job), game);
    }
    play_release(game);
    free(self);
}

void game_refresh(play_game *game, caller from)
{
    if (!game->play->peers.shared) {
        caller_answer(&from, NO_REFUSAL, game);
        return;
    }
    refresh_job *self = os_alloc(sizeof *self);
    *self = (refresh_job){ .job = { .run = read_version,
                                    .done = version_read,
                                    .for_standby = game->info.progress.phase == STORE_OVER },
                           .game = play_hold(game),
                           .caller = from,
                           .number = game->info.number,
                           .has_attendance = game->info.absence.seconds &&
                                             game->info.progress.phase != STORE_OVER };
    core_read(game->play->core, &self->job);
}

static void refresh_found(void *context, refusal refused, play_game *game)
{
    caller *from = context;
    if (!game)
        caller_answer(from, refused, NULL);
    else
        game_refresh(game, *from);
    free(from);
}

void play_find(play *self, const char *id, play_game_done *done, void *context)
{
    find(self, id, true,
         (caller){ refresh_found, os_copy(&(caller){ done, context }, sizeof(caller)) });
}
