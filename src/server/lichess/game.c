/* A game's stream, and its chat. */
#include <stdio.h>
#include <string.h>

#include "server/lichess/internal.h"

typedef struct {
    lichess_feed feed;
    chat_listener to_chat;
    int64_t seq; /* of the last state that was sent */
} game_stream;

static void send_game(game_stream *self, const store_game *info, const plb_buffer *line)
{
    self->seq = info->progress.seq;
    stream_send_line(self->feed.stream, line->data, line->length);
    if (info->progress.phase == STORE_OVER)
        stream_end(self->feed.stream);
}

/* A state holds every move, so it is written once for all of a game's streams. */
static void hear(play_listener *listener, const play_notice *notice)
{
    game_stream *self = (game_stream *)listener;
    lichess *shared = self->feed.app->lichess;
    if (notice->kind == PLAY_HIDDEN) {
        play_stop_listening(listener);
        stream_end(self->feed.stream);
        return;
    }
    if (notice->kind != PLAY_CHANGED || notice->info->progress.seq == self->seq)
        return;
    if (shared->state_serial != notice->serial) {
        lichess_game game;
        lichess_view(self->feed.app, notice->game, &game);
        json_start(&shared->state);
        lichess_put_state(&shared->state, &game);
        json_end(&shared->state);
        shared->state_serial = notice->serial;
    }
    send_game(self, notice->info, &shared->state.buffer);
}

static void hear_chat(chat_listener *to_chat, const store_game *info, const store_line *line)
{
    (void)info;
    game_stream *self = ITEM_OF(to_chat, game_stream, to_chat);
    plb_json_writer *out = &self->feed.app->reply;
    json_start(out);
    plb_json_put_string(out, "type", "chatLine");
    plb_json_put_string(out, "room", line->for_players ? "player" : "spectator");
    plb_json_put_string(out, "username", lichess_username(&line->player));
    plb_json_put_string(out, "text", line->text);
    lichess_send(self->feed.stream, out);
}

static void on_closed(lichess_feed *feed)
{
    chat_stop_listening(&((game_stream *)feed)->to_chat);
}

/* lichess-bot leaves a game whose stream ends or breaks, but opens the stream again after a line
 * without a type. If its event stream is here too, it opens that again and gets a gameStart, and
 * with this line as well it would play the game twice. */
static void on_stopping(lichess_feed *feed)
{
    static const char line[] = "{\"error\":\"the server is stopping\",\"code\":\"stopping\"}";
    if (!lichess_has_event_stream(feed->app->lichess, feed->token))
        stream_send_line(feed->stream, line, sizeof line - 1);
}

static void stream_game(call *from)
{
    lichess_game view;
    if (!lichess_started_game(from, &view))
        return;
    play_game *game = play_hold(from->game);
    game_stream *self = os_alloc(sizeof *self);
    self->feed = (lichess_feed){ .closed = on_closed, .stopping = on_stopping };
    self->to_chat = (chat_listener){ .hear = hear_chat, .player = from->player };
    if (lichess_feed_open(&self->feed, from, hear)) {
        plb_json_writer *out = &self->feed.app->reply;
        json_start(out);
        lichess_put_full(out, &view);
        json_end(out);
        send_game(self, view.info, &out->buffer);
        chat_listen(self->feed.app->chat, game, &self->to_chat);
        play_listen_to_game(game, &self->feed.listener, -1, NULL, NULL);
    }
    play_release(game);
}

static void said(void *context, refusal refused, const store_line *line)
{
    (void)line;
    lichess_acknowledge(context, refused);
}

/* A bot whose greeting is refused skips its first move. So a line is dropped without a word if chat
 * is off, if its player is muted, or if lines come too fast. */
static void say(call *self)
{
    lichess_game game;
    if (!lichess_started_game(self, &game) || !lichess_read_body(self))
        return;
    const char *room = call_query(self, "room");
    const char *text = call_query(self, "text");
    bool watchers = room && strcmp(room, "spectator") == 0;
    app *host = self->app;
    if (room && !watchers && strcmp(room, "player") != 0)
        call_refuse(self, 400, "malformed", "\"room\" must be \"player\" or \"spectator\"");
    else if (!chat_is_enabled(host->chat) || self->player->muted ||
             rates_take(host->rates, RATE_CHAT, self->player->id, &self->address) > 0)
        call_reply_ok(self);
    else
        chat_say(host->chat, self->game, self->player,
                 watchers ? CHAT_WATCHERS_ROOM : CHAT_PLAYERS_ROOM, text ? text : "", said, self);
}

static void lines_read(void *context, refusal refused, const store_lines *lines)
{
    call *self = context;
    if (lichess_refused(self, refused))
        return;
    plb_json_writer *out = lichess_json_array(self);
    for (size_t i = 0; i < lines->count; i++) {
        if (!lines->items[i].for_players)
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "user", lichess_username(&lines->items[i].player));
        plb_json_put_string(out, "text", lines->items[i].text);
        plb_json_close(out);
    }
    call_reply_json(self, 200);
}

static void read_chat(call *self)
{
    lichess_game game;
    if (lichess_started_game(self, &game))
        chat_read(self->app->chat, self->game, self->player, lines_read, self);
}

/* A client builds its own links to a game. */
static void lead_to_page(call *self)
{
    char place[sizeof "/g/" + STORE_GAME_ID_SIZE];
    snprintf(place, sizeof place, "/g/%s", play_info(self->game)->id);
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
