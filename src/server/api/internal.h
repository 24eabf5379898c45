/* What the API's files share. */
#ifndef PLB_SERVER_API_INTERNAL_H
#define PLB_SERVER_API_INTERNAL_H

#include "os/memory.h"
#include "server/api/api.h"

struct api {
    /* The last message that was written for a stream, and its notice's serial or 0. */
    plb_json_writer message;
    uint64_t serial;
};

/* The usual flags of a route that goes by roles and groups. */
enum {
    BY_ROLE = ROUTE_PLAYER | ROUTE_ROLES,
    WITH_BODY = BY_ROLE | ROUTE_JSON
};

extern const route api_game_routes[], api_list_routes[], api_chat_routes[], api_moderation_routes[],
    api_referee_routes[], api_player_routes[], api_group_routes[], api_stream_routes[],
    api_socket_routes[], api_about_routes[], api_pgn_routes[], api_analysis_routes[],
    api_rating_routes[];
extern const route api_tournament_routes[], api_tournament_change_routes[],
    api_tournament_file_routes[];
extern const route api_study_routes[], api_lesson_routes[], api_homework_routes[];
extern const route api_host_routes[], api_managed_routes[], api_class_list_routes[];

/* ---- render.c: each writes members into an open object ---- */

void api_put_player(plb_json_writer *out, const store_player *player);
void api_put_settings(const app *host, plb_json_writer *out);

/* A page's `next`, which is null for 0. */
void api_put_cursor(plb_json_writer *out, int64_t next);

/* Writes a player as an object of its own. `key` is NULL in an array. */
void api_put_player_as(plb_json_writer *out, const char *key, const store_player *player);
void api_put_game(const app *host, plb_json_writer *out, const play_game *game);

/* An item of a list, as `reader` sees it, who may be NULL. */
void api_put_summary(const app *host, plb_json_writer *out, const store_game *info,
                     const store_player *reader);
void api_put_line(plb_json_writer *out, const char *game_id, const store_line *line);

/* Opens a message for a stream, in place of the last. `type` may be NULL, to write it yourself. */
plb_json_writer *api_begin_message(app *host, const char *type);

/* A notice's text, which lasts until the next message. It is written once for all who hear it. */
const char *api_notice_text(app *host, const play_notice *notice, size_t *length);

/* ---- groups.c ---- */

/* Writes the player's role, groups and whether they are muted, which are for their own eyes. */
void api_put_standing(const app *host, plb_json_writer *out, const store_player *player);

/* ---- players.c: each answers the call that is its context ---- */

/* The first is for a call that has taken a turn at RATE_GUESS. */
accounts_credentials_done api_reply_signed_in, api_reply_code;
accounts_player_done api_reply_ok;

/* ---- Handlers that the WebSocket shares ---- */

void api_act(call *self);
void api_say(call *self);

/* Answers the call that is its context with the game. */
play_game_done api_reply_game;

/* The same with a player and their ratings. */
accounts_player_done api_reply_player_with_ratings;

/* ---- subscriber.c ---- */

/* One stream's subscriptions, whichever transport carries it. */
typedef struct subscriber subscriber;

typedef struct {
    void (*send)(void *owner, const char *text, size_t length);
    void (*request_drained)(void *owner); /* call subscriber_drained() when all is sent */
    void (*signed_out)(void *owner);
    void (*game_over)(void *owner); /* after a watched game's last words; may be NULL */
} subscriber_handlers;

/* `token` may be NULL. */
subscriber *subscriber_new(app *host, accounts_token *token, const subscriber_handlers *handlers,
                           void *owner);

/* Says what a new stream must know at once: that its token is revoked, or that storage is down. */
void subscriber_greet(subscriber *self);
void subscriber_drained(subscriber *self);

/* No handler is called after this. */
void subscriber_free(subscriber *self);

accounts_token *subscriber_token(const subscriber *self);

/* Names the player of a subscriber that had none. */
void subscriber_sign_in(subscriber *self, accounts_token *token);

typedef struct {
    int64_t after;
    bool state;   /* adds `game` notices */
    bool preview; /* as in a play_listener */
} watch_options;

/* As play_listen_to_game(), with the game's chat. */
void subscriber_watch(subscriber *self, play_game *game, watch_options options,
                      play_game_done *done, void *context);
void subscriber_unwatch(subscriber *self, const char *game_id);

void subscriber_follow_player(subscriber *self, bool follow);
void subscriber_follow_lobby(subscriber *self, bool follow);

/* For a subscriber that has a player. */
void subscriber_follow_lessons(subscriber *self, bool follow);

/* As tournaments_listen(). */
refusal subscriber_follow_tournament(subscriber *self, const char *id);
void subscriber_unfollow_tournament(subscriber *self, const char *id);

/* Sends a notice to this subscriber alone. */
void subscriber_send(subscriber *self, const play_notice *notice);

#endif
