/* Starting to listen to a game from an earlier event, without a gap or a repeat. */
#include <stdlib.h>
#include <string.h>

#include "server/service/internal.h"

typedef struct svc_backlog {
    store_job job;
    svc_game *game;
    svc_listener *listener; /* NULL once it has stopped */
    caller caller;
    int64_t number, after;
    plb_buffer events;
} backlog;

/* Tells those of `events`, which follow the number `seq`, that are after `after` and up to `last`.
 */
static void tell_events(svc_game *game, svc_listener *listener, const plb_buffer *events,
                        int64_t seq, int64_t after, int64_t last)
{
    for (const char *text = NULL; seq < last && store_next_text(events, &text);) {
        if (++seq > after)
            listener->notify(listener, &(svc_notice){ .kind = SVC_EVENT,
                                                      .serial = ++game->service->notices,
                                                      .game = game,
                                                      .info = &game->info,
                                                      .seq = seq,
                                                      .text = text,
                                                      .length = strlen(text) });
    }
}

static void go_live(svc_game *game, svc_listener *listener, int64_t after, caller *from)
{
    if (after >= 0)
        tell_events(game, listener, &game->log.events, game->log.before, after, INT64_MAX);
    svc_start_listening(game, listener);
    svc_answer(from, (svc_result){ .game = game });
}

static void read_backlog(store_job *job, store *db)
{
    backlog *self = (backlog *)job;
    store_load_events(db, self->number, self->after, &self->events);
}

static void backlog_read(store_job *job, bool stored)
{
    backlog *self = (backlog *)job;
    svc_game *game = self->game;
    if (self->listener)
        self->listener->backlog = NULL;
    if (self->listener && stored) {
        tell_events(game, self->listener, &self->events, self->after, self->after,
                    game->log.before);
        go_live(game, self->listener, self->after, &self->caller);
    }
    svc_answer(&self->caller, svc_unavailable(game->service));
    game->log.readers--;
    svc_game_release(game);
    plb_buffer_free(&self->events);
    free(self);
}

void svc_abandon_backlog(backlog *self)
{
    self->listener->backlog = NULL;
    self->listener = NULL;
    svc_answer(&self->caller, svc_refusal(SVC_NOT_NOW, "state", "the stream was closed"));
}

void svc_listen_to_game(svc_game *game, svc_listener *listener, int64_t after, svc_done *done,
                        void *context)
{
    caller from = { done, context };
    if (after < 0 || after >= game->log.before) {
        go_live(game, listener, after, &from);
        return;
    }
    backlog *self = os_alloc(sizeof *self);
    *self = (backlog){ .job = { .run = read_backlog, .done = backlog_read },
                       .game = svc_game_hold(game),
                       .listener = listener,
                       .caller = from,
                       .number = game->info.number,
                       .after = after };
    listener->backlog = self;
    game->log.readers++;
    svc_read(game->service, &self->job);
}
