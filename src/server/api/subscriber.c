/* What one stream listens to. */
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "server/api/api.h"

enum {
    MOST_WATCHES = 1000
};

typedef struct {
    svc_listener listener;
    subscriber *subscriber;
} ear;

typedef struct {
    ear ear;
    list_link link;
    char game_id[STORE_GAME_ID_SIZE];
    int64_t after;
    bool state;
} watch;

struct subscriber {
    server *server;
    const subscriber_handlers *handlers; /* NULL once it is freed, while a list is still to come */
    void *owner;
    svc_token *token;
    ear server_ear;
    ear *player_ear, *lobby_ear;
    list watches;
    size_t lists_to_come;
    plb_buffer told; /* the games of which the player has heard meanwhile, each id with a NUL */
};

void subscriber_tell(subscriber *self, svc_notice notice)
{
    size_t length = 0;
    const char *text = api_notice_text(self->server, &notice, &length);
    self->handlers->send(self->owner, text, length);
}

static void hear(svc_listener *listener, const svc_notice *notice)
{
    subscriber *self = ((ear *)listener)->subscriber;
    if (notice->kind == SVC_INVITING)
        return;
    if (notice->info && self->lists_to_come > 0)
        plb_buffer_append(&self->told, notice->info->id, strlen(notice->info->id) + 1);
    subscriber_tell(self, *notice);
    if (notice->kind == SVC_SIGNED_OUT)
        self->handlers->signed_out(self->owner);
}

static void hear_game(svc_listener *listener, const svc_notice *notice)
{
    const watch *game = (watch *)listener;
    subscriber *self = game->ear.subscriber;
    if (notice->kind == SVC_EVENT ? notice->seq > game->after
                                  : notice->kind != SVC_CHANGED || game->state)
        subscriber_tell(self, *notice);
    if (notice->kind == SVC_CHANGED && notice->info->progress.phase == STORE_OVER &&
        self->handlers->game_over)
        self->handlers->game_over(self->owner);
}

static ear ear_of(subscriber *self, void (*notify)(svc_listener *, const svc_notice *))
{
    return (ear){ .listener = { .notify = notify, .token = self->token }, .subscriber = self };
}

subscriber *subscriber_new(server *host, svc_token *token, const subscriber_handlers *handlers,
                           void *owner)
{
    subscriber *self = os_alloc(sizeof *self);
    *self = (subscriber){
        .server = host, .handlers = handlers, .owner = owner, .token = svc_token_hold(token)
    };
    self->server_ear = ear_of(self, hear);
    svc_listen_to_server(host->service, &self->server_ear.listener);
    return self;
}

svc_token *subscriber_token(const subscriber *self)
{
    return self->token;
}

void subscriber_sign_in(subscriber *self, svc_token *token)
{
    self->token = svc_token_hold(token);
    svc_stop_listening(&self->server_ear.listener);
    self->server_ear = ear_of(self, hear);
    svc_listen_to_server(self->server->service, &self->server_ear.listener);
    FOR_EACH_LINK (link, &self->watches) {
        svc_listener *listener = &ITEM_OF(link, watch, link)->ear.listener;
        svc_game *game = listener->game;
        svc_stop_listening(listener);
        listener->token = token;
        if (game)
            svc_listen_to_game(game, listener, -1, NULL, NULL);
    }
}

/* ---- Games ---- */

static void drop_watch(subscriber *self, watch *game)
{
    list_remove(&self->watches, &game->link);
    svc_stop_listening(&game->ear.listener);
    free(game);
}

void subscriber_unwatch(subscriber *self, const char *game_id)
{
    FOR_EACH_LINK (link, &self->watches) {
        if (strcmp(ITEM_OF(link, watch, link)->game_id, game_id) == 0)
            drop_watch(self, ITEM_OF(link, watch, link));
    }
}

void subscriber_watch(subscriber *self, svc_game *game, int64_t after, bool state, svc_done *done,
                      void *context)
{
    subscriber_unwatch(self, svc_game_info(game)->id);
    if (self->server->options.rate_limit && self->watches.count == MOST_WATCHES) {
        done(context, &(svc_result){ .status = SVC_TOO_MANY,
                                     .code = "too_many",
                                     .message = "one socket watches at most 1000 games" });
        return;
    }
    watch *added = os_alloc(sizeof *added);
    *added = (watch){ .ear = ear_of(self, hear_game), .after = after, .state = state };
    SET_TEXT(added->game_id, svc_game_info(game)->id);
    list_append(&self->watches, &added->link);
    svc_listen_to_game(game, &added->ear.listener, after, done, context);
}

/* ---- The player and the lobby ---- */

static void free_if_done(subscriber *self)
{
    if (self->handlers || self->lists_to_come > 0)
        return;
    svc_token_release(self->token);
    free(self);
}

static void list_standing(subscriber *self, int64_t cursor);

static bool was_told(const subscriber *self, const char *game_id)
{
    for (const char *id = NULL; store_next_text(&self->told, &id);) {
        if (strcmp(id, game_id) == 0)
            return true;
    }
    return false;
}

static void tell_standing(void *context, const svc_result *result)
{
    subscriber *self = context;
    const store_page *page = result->status == SVC_OK && self->player_ear ? result->page : NULL;
    int seat = PLB_NO_SEAT;
    for (size_t i = 0; page && i < page->count; i++) {
        const store_game *info = &page->games[i];
        svc_notice_kind kind = info->progress.phase == STORE_WAITING ? SVC_INVITED : SVC_YOUR_TURN;
        seat = svc_seat_awaiting(info, svc_token_player(self->token)->id);
        if (seat != PLB_NO_SEAT && !was_told(self, info->id))
            subscriber_tell(self, (svc_notice){ .kind = kind, .info = info, .seat = seat });
    }
    /* Those that wait for the player come first. */
    if (seat != PLB_NO_SEAT && page->next)
        list_standing(self, page->next);
    if (--self->lists_to_come == 0)
        plb_buffer_free(&self->told);
    free_if_done(self);
}

static void list_standing(subscriber *self, int64_t cursor)
{
    store_query query = { .phases = 1U << STORE_WAITING | 1U << STORE_ACTIVE,
                          .cursor = cursor,
                          .limit = STORE_MAX_PAGE };
    SET_TEXT(query.player, svc_token_player(self->token)->id);
    self->lists_to_come++;
    svc_list(self->server->service, &query, tell_standing, self);
}

/* Returns whether the ear is new. */
static bool set_ear(subscriber *self, ear **slot, bool wanted,
                    void (*start)(svc *service, svc_listener *listener))
{
    if (wanted && !*slot) {
        *slot = os_alloc(sizeof **slot);
        **slot = ear_of(self, hear);
        start(self->server->service, &(*slot)->listener);
        return true;
    }
    if (!wanted && *slot) {
        svc_stop_listening(&(*slot)->listener);
        free(*slot);
        *slot = NULL;
    }
    return false;
}

void subscriber_follow_player(subscriber *self, bool follow)
{
    if (set_ear(self, &self->player_ear, follow, svc_listen_to_player))
        list_standing(self, 0);
}

void subscriber_follow_lobby(subscriber *self, bool follow)
{
    set_ear(self, &self->lobby_ear, follow, svc_listen_to_lobby);
}

void subscriber_free(subscriber *self)
{
    FOR_EACH_LINK (link, &self->watches)
        drop_watch(self, ITEM_OF(link, watch, link));
    set_ear(self, &self->player_ear, false, svc_listen_to_player);
    set_ear(self, &self->lobby_ear, false, svc_listen_to_lobby);
    svc_stop_listening(&self->server_ear.listener);
    self->handlers = NULL;
    free_if_done(self);
}
