/* A game's stream, and its chat. */
#include <stdio.h>
#include <string.h>

#include "server/lichess/lichess.h"

typedef struct {
    lichess_feed feed;
    int64_t seq; /* of the last state that was sent */
} game_stream;

static void send_game(game_stream *self, const svc_game *source,
                      void (*put)(plb_json_writer *out, const lichess_game *game))
{
    plb_json_writer *out = &self->feed.server->reply;
    lichess_game game;
    lichess_view(self->feed.server, source, &game);
    self->seq = game.info->progress.seq;
    json_start(out);
    put(out, &game);
    lichess_send(self->feed.stream, out);
    if (game.info->progress.phase == STORE_OVER)
        stream_end(self->feed.stream);
}

static void send_chat(game_stream *self, const store_line *line)
{
    plb_json_writer *out = &self->feed.server->reply;
    json_start(out);
    plb_json_put_string(out, "type", "chatLine");
    plb_json_put_string(out, "room", line->for_players ? "player" : "spectator");
    plb_json_put_string(out, "username", line->player.name);
    plb_json_put_string(out, "text", line->text);
    lichess_send(self->feed.stream, out);
}

static void hear(svc_listener *listener, const svc_notice *notice)
{
    game_stream *self = (game_stream *)listener;
    if (notice->kind == SVC_CHANGED && notice->info->progress.seq != self->seq)
        send_game(self, notice->game, lichess_put_state);
    else if (notice->kind == SVC_CHAT)
        send_chat(self, notice->line);
}

static void stream_game(call *from)
{
    lichess_game view;
    if (!lichess_started_game(from, &view))
        return;
    svc_game *game = svc_game_hold(from->game);
    game_stream *self = os_alloc(sizeof *self);
    if (lichess_feed_open(&self->feed, from, hear)) {
        send_game(self, game, lichess_put_full);
        svc_listen_to_game(game, &self->feed.listener, -1, NULL, NULL);
    }
    svc_game_release(game);
}

/* A bot whose greeting is refused skips its first move. So a line is dropped without a word if chat
 * is off, or if lines come too fast. */
static void say(call *self)
{
    lichess_game game;
    if (!lichess_started_game(self, &game) || !lichess_read_body(self))
        return;
    const char *room = call_query(self, "room");
    const char *text = call_query(self, "text");
    bool watchers = room && strcmp(room, "spectator") == 0;
    server *host = self->server;
    if (room && !watchers && strcmp(room, "player") != 0)
        call_refuse(self, 400, "malformed", "\"room\" must be \"player\" or \"spectator\"");
    else if (!host->options.service.chat ||
             rates_take(host->rates, RATE_CHAT, self->player->id, &self->address) > 0)
        call_reply_ok(self);
    else
        svc_say(self->game, self->player, watchers ? SVC_WATCHERS_ROOM : SVC_PLAYERS_ROOM,
                text ? text : "", lichess_acknowledge, self);
}

static void chat_read(void *context, const svc_result *result)
{
    call *self = context;
    if (lichess_refused(self, result))
        return;
    plb_json_writer *out = lichess_json_array(self);
    for (size_t i = 0; i < result->count; i++) {
        if (!result->lines[i].for_players)
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "user", result->lines[i].player.name);
        plb_json_put_string(out, "text", result->lines[i].text);
        plb_json_close(out);
    }
    call_reply_json(self, 200);
}

static void read_chat(call *self)
{
    lichess_game game;
    if (lichess_started_game(self, &game))
        svc_read_chat(self->game, self->player->id, chat_read, self);
}

/* A client builds its own links to a game. */
static void lead_to_page(call *self)
{
    char place[sizeof "/g/" + STORE_GAME_ID_SIZE];
    snprintf(place, sizeof place, "/g/%s", svc_game_info(self->game)->id);
    call_add_header(self, "Location", place);
    call_reply(self, 302, NULL, "", 0);
}

const route lichess_game_routes[] = {
    LICHESS_GAME_ROUTES("GET", "stream/{id}", stream_game),
    LICHESS_GAME_ROUTES("GET", "{id}/chat", read_chat),
    LICHESS_GAME_ROUTES("POST", "{id}/chat", say),
    { "GET", "/{id}/white", ROUTE_PUBLIC | ROUTE_GAME, lead_to_page, RATE_NONE },
    { "GET", "/{id}/black", ROUTE_PUBLIC | ROUTE_GAME, lead_to_page, RATE_NONE },
    { 0 },
};
