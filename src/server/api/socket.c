/* The WebSocket: each message is a call, and each answer a `reply`. */
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"

enum {
    MOST_CALLS = 128, /* unanswered; then later messages wait */
    LONGEST_REF = 80
};

typedef struct {
    app *app;
    websocket *socket; /* NULL once it has closed, while calls are still to end */
    subscriber *subscriber;
    os_address address;
    size_t calls;
    const call *blocking; /* later messages wait for it */
} session;

static void send_message(void *owner, const char *text, size_t length)
{
    const session *self = owner;
    if (self->socket)
        websocket_send(self->socket, text, length);
}

static void free_if_done(session *self)
{
    if (!self->socket && self->calls == 0)
        free(self);
}

static plb_json ref_of(const call *from)
{
    plb_json ref = plb_json_get(from->json, "ref");
    return ref.length <= LONGEST_REF ? ref : (plb_json){ 0 };
}

static void respond(call *from, int status, const char *type, const void *body, size_t length)
{
    (void)type;
    session *self = from->owner;
    plb_json_writer *out = api_begin_message(self->app, "reply");
    plb_json ref = ref_of(from);
    if (ref.text)
        plb_json_put_raw(out, "ref", ref.text, ref.length);
    plb_json_put_integer(out, "status", status);
    plb_json_put_raw(out, "body", body, length);
    const char *text = json_end(out);
    send_message(self, text, out->buffer.length);

    self->calls--;
    if (self->blocking == from)
        self->blocking = NULL;
    if (self->socket)
        websocket_hold(self->socket, self->blocking != NULL);
    free_if_done(self);
}

/* ---- Requests ---- */

/* The call's subscriber, unless the socket has closed meanwhile: then the call is ended. */
static subscriber *subscriber_of(call *from)
{
    const session *self = from->owner;
    if (self->socket)
        return self->subscriber;
    call_reply_ok(from);
    return NULL;
}

static void hello(call *from)
{
    subscriber *listening = subscriber_of(from);
    if (!listening)
        return;
    accounts_token *known = subscriber_token(listening);
    if (known && known != from->token) {
        call_refuse(from, 409, "state", "this socket speaks for another token; open a new one");
        return;
    }
    if (!known && from->token)
        subscriber_sign_in(listening, from->token);
    plb_json_writer *out = call_json(from);
    plb_json_put_string(out, "storage", core_storage_is_up(from->app->core) ? "up" : "down");
    if (from->player) {
        plb_json_open_object(out, "player");
        api_put_player(out, from->player);
    } else {
        plb_json_put_null(out, "player");
    }
    call_reply_json(from, 200);
}

static void watch(call *from)
{
    watch_options options = { .after = -1 };
    subscriber *listening = subscriber_of(from);
    if (listening && call_integer(from, "after", 0, INT64_MAX, &options.after) &&
        call_bool(from, from->json, "state", &options.state) &&
        call_bool(from, from->json, "preview", &options.preview))
        subscriber_watch(listening, from->game, options, api_reply_game, from);
}

static void unwatch(call *from)
{
    const char *id = NULL;
    subscriber *listening = subscriber_of(from);
    if (!listening || !call_required_text(from, "game_id", &id))
        return;
    subscriber_unwatch(listening, id);
    call_reply_ok(from);
}

static void tournament_found(void *context, refusal refused, const tournament *found)
{
    call *from = context;
    subscriber *listening = call_refused(from, refused) ? NULL : subscriber_of(from);
    if (listening && !call_refused(from, subscriber_follow_tournament(listening, found->id)))
        call_reply_ok(from);
}

static void set_following_tournament(call *from, subscriber *listening, bool follow)
{
    const char *id = NULL;
    if (!call_required_text(from, "tournament_id", &id))
        return;
    if (follow) {
        tournaments_find(from->app->tournaments, from->player, id, tournament_found, from);
        return;
    }
    subscriber_unfollow_tournament(listening, id);
    call_reply_ok(from);
}

static void set_following(call *from, bool follow)
{
    subscriber *listening = subscriber_of(from);
    if (!listening)
        return;
    plb_json name = plb_json_get(from->json, "stream");
    if (plb_json_is(name, "tournament")) {
        set_following_tournament(from, listening, follow);
        return;
    }
    if (plb_json_is(name, "lobby")) {
        subscriber_follow_lobby(listening, follow);
    } else if (plb_json_is(name, "tournaments")) {
        if (follow)
            subscriber_follow_tournament(listening, "");
        else
            subscriber_unfollow_tournament(listening, "");
    } else if (!plb_json_is(name, "me") && !plb_json_is(name, "lessons")) {
        call_refuse(from, 400, "malformed",
                    "\"stream\" must be \"me\", \"lobby\", \"lessons\", "
                    "\"tournament\" or \"tournaments\"");
        return;
    } else if (!from->token) {
        call_refuse(from, 401, "no_token", "send \"hello\" with a token first");
        return;
    } else if (plb_json_is(name, "lessons")) {
        subscriber_follow_lessons(listening, follow);
    } else {
        subscriber_follow_player(listening, follow);
    }
    call_reply_ok(from);
}

static void follow(call *from)
{
    set_following(from, true);
}

static void unfollow(call *from)
{
    set_following(from, false);
}

static void ping(call *from)
{
    plb_json_put_integer(call_json(from), "now", core_wall_time(from->app->core));
    call_reply_json(from, 200);
}

const route api_socket_requests[] = {
    { "", "action", ROUTE_PLAYER | ROUTE_GAME | ROUTE_ACTS, api_act, RATE_NONE },
    { "", "chat", ROUTE_PLAYER | ROUTE_GAME, api_say, RATE_CHAT },
    { "", "hello", ROUTE_ANYONE, hello, RATE_NONE },
    { "", "watch", ROUTE_GAME | ROUTE_READS, watch, RATE_NONE },
    { "", "unwatch", 0, unwatch, RATE_NONE },
    { "", "follow", 0, follow, RATE_NONE },
    { "", "unfollow", 0, unfollow, RATE_NONE },
    { "", "ping", ROUTE_ANYONE, ping, RATE_NONE },
    { 0 },
};

static bool find_request(call *from)
{
    plb_error error;
    if (plb_json_parse(&from->json, from->body, from->body_length, &error) != PLB_OK) {
        from->json = (plb_json){ 0 };
        call_refuse(from, 400, "malformed", "the message is %s", error.message);
        return false;
    }
    plb_json type = plb_json_get(from->json, "type");
    for (const route *each = api_socket_requests; each->path; each++) {
        if (plb_json_is(type, each->path)) {
            from->route = each;
            return true;
        }
    }
    call_refuse(from, 400, "malformed", "a message is an object with a known \"type\"");
    return false;
}

static void on_message(void *owner, const char *text, size_t length)
{
    session *self = owner;
    call *from = call_new(self->app, &self->address, text, length);
    from->respond = respond;
    from->owner = self;
    self->calls++;
    call_set_token(from, subscriber_token(self->subscriber));
    const char *secret = NULL;
    const char *id = NULL;
    if (!find_request(from) ||
        (from->route->flags & ROUTE_GAME && !call_required_text(from, "game_id", &id)) ||
        (from->route->handle == hello && !call_text(from, from->json, "token", &secret)))
        return;
    from->params[0] = id ? os_copy_text(id) : NULL;
    if (from->route->handle == hello || from->route->handle == watch ||
        from->route->handle == follow)
        self->blocking = from;
    websocket_hold(self->socket, self->blocking || self->calls >= MOST_CALLS);
    call_start(from, secret);
}

/* ---- The session ---- */

static void request_drained(void *owner)
{
    websocket_request_drained(((session *)owner)->socket);
}

static void on_drained(void *owner)
{
    subscriber_drained(((session *)owner)->subscriber);
}

static void on_signed_out(void *owner)
{
    websocket_close(((session *)owner)->socket, WEBSOCKET_POLICY_VIOLATION);
}

static void on_closed(void *owner)
{
    session *self = owner;
    subscriber_free(self->subscriber);
    self->socket = NULL;
    free_if_done(self);
}

static void open_session(call *from)
{
    static const subscriber_handlers hearing = { send_message, request_drained, on_signed_out,
                                                 NULL };
    static const websocket_handlers carrying = { on_message, on_closed, on_drained };
    session *self = os_alloc(sizeof *self);
    self->app = from->app;
    self->address = from->address;
    self->subscriber = subscriber_new(from->app, from->token, &hearing, self);
    self->socket = call_accept_websocket(from, &carrying, self);
    if (!self->socket)
        on_closed(self);
    else
        subscriber_greet(self->subscriber);
}

const route api_socket_routes[] = {
    { "GET", "/v1/ws", ROUTE_ANYONE, open_session, RATE_NONE },
    { 0 },
};
