/* Among several nodes, one cheap read tells whether a game in memory is up to date, and brings
 * what is not in its events: its chat, and who listens elsewhere. */
#include <stdlib.h>
#include <string.h>

#include "server/service/cluster.h"

typedef struct {
    store_job job;
    svc_game *game;
    caller caller;
    int64_t number;
    int64_t last_line; /* -1 if nobody listens */
    store_glance seen;
    store_lines lines;
} glance_job;

static void read_glance(store_job *job, store *db)
{
    glance_job *self = (glance_job *)job;
    store_lines_clear(&self->lines);
    store_glance_at(db, self->number, &self->seen);
    if (self->last_line >= 0 && self->seen.last_line > self->last_line)
        store_load_later_lines(db, self->number, self->last_line, &self->lines);
}

static void take_company(svc_game *game, const glance_job *self)
{
    if (!game->listeners.first && self->seen.last_line > game->last_line)
        game->last_line = self->seen.last_line;
    for (size_t i = 0; i < self->lines.count; i++) {
        const store_line *line = &self->lines.items[i];
        if (line->number > game->last_line) {
            game->last_line = line->number;
            svc_tell_game(game, (svc_notice){ .kind = SVC_CHAT, .line = line });
        }
    }
    const store_company *seen = &self->seen.elsewhere;
    if (seen->seats != game->elsewhere.seats || seen->watchers != game->elsewhere.watchers)
        svc_note_presence(game);
    game->elsewhere = *seen;
}

/* Without the store, memory is good only if no other node can have added to the game. Showing an
 * older one would make a confirmed move vanish. */
static bool is_surely_current(const svc_game *game)
{
    store_feed_state state;
    store_feed_look(game->service->cluster->feed, &state);
    return game->info.progress.phase == STORE_OVER || state.alone;
}

static void glance_read(store_job *job, bool stored)
{
    glance_job *self = (glance_job *)job;
    svc_game *game = self->game;
    if (stored)
        take_company(game, self);
    else
        svc_note_gap(game->service);
    if (!stored && !is_surely_current(game))
        svc_answer(&self->caller, svc_unavailable(game->service));
    else if (stored && (self->seen.seq > game->info.progress.seq ||
                        strcmp(self->seen.rematch, game->info.rematch) != 0))
        svc_game_catch_up(game, self->caller);
    else
        svc_answer(&self->caller, (svc_result){ .game = game });
    svc_game_release(game);
    store_lines_clear(&self->lines);
    free(self);
}

void svc_glance(svc_game *game, caller from)
{
    glance_job *self = os_alloc(sizeof *self);
    *self = (glance_job){ .job = { .run = read_glance,
                                   .done = glance_read,
                                   .for_standby = game->info.progress.phase == STORE_OVER },
                          .game = svc_game_hold(game),
                          .caller = from,
                          .number = game->info.number,
                          .last_line = game->listeners.first ? game->last_line : -1 };
    svc_read(game->service, &self->job);
}
