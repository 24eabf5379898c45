/* Routes, and the calls that they answer. A call is an HTTP request or a WebSocket message. */
#ifndef PLB_SERVER_ROUTES_CALL_H
#define PLB_SERVER_ROUTES_CALL_H

#include "server/http/http.h"
#include "server/routes/app.h"
#include "server/routes/rates.h"

enum {
    CALL_MAX_PARAMS = 3
};

typedef struct call call;

enum {
    /* Without one of the first three, a token is needed only if the server has a join code. */
    ROUTE_PUBLIC = 1 << 0, /* any token is ignored */
    ROUTE_ANYONE = 1 << 1, /* a token is checked, but never needed */
    ROUTE_PLAYER = 1 << 2, /* a token is needed */

    ROUTE_JSON = 1 << 3, /* the body is a JSON object, or empty */
    ROUTE_GAME = 1 << 4, /* the first parameter is a game's id */
    ROUTE_ACTS = 1 << 5, /* that game is only for play_act(), so it may lag behind other nodes */

    ROUTE_READS = 1 << 6, /* it takes turns with its client's reads, as a GET does */

    /* It goes by roles and groups, so it waits to hear what other processes have just changed. */
    ROUTE_ROLES = 1 << 7,

    ROUTE_EMPTY = 1 << 8 /* the body is empty, or a JSON object without members */
};

/* To add routes, define a table of these and give it to router_add(). */
typedef struct {
    const char *method; /* "GET" takes HEAD too */
    const char *path;   /* "{name}" is one segment, and a final "{name...}" is the rest */
    unsigned flags;

    /* Must end the call, now or later, with one call_reply*() or call_refuse*(), or by starting a
     * stream. Until then the call lasts, even if its client has gone. */
    void (*handle)(call *self);

    rate_kind rate; /* beside the rate of all requests */
} route;

struct call {
    app *app;
    const route *route;
    char *params[CALL_MAX_PARAMS]; /* decoded */
    char *body;                    /* followed by a NUL */
    size_t body_length;
    plb_json json;              /* with ROUTE_JSON */
    accounts_token *token;      /* or NULL */
    const store_player *player; /* the token's, or NULL */
    play_game *game;            /* with ROUTE_GAME */
    os_address address;         /* the client's, behind any trusted proxy */

    /* For the transport. */
    void (*respond)(call *self, int status, const char *type, const void *body, size_t length);
    void *owner;
    http_request *request; /* NULL for a WebSocket message */
    int retry_after;
    http_fields query;
    struct text_copy *copies;

    /* For the scheduler. */
    struct client *client;
    list_link link;
    void (*start)(call *self);
    void (*ended)(call *self); /* NULL, or called as it is freed */
    bool is_reading;
};

/* ---- For routes ---- */

/* These end the call. */
void call_reply(call *self, int status, const char *type, const void *body, size_t length);
void call_refuse(call *self, int status, const char *code, const char *format, ...) PLB_PRINTF(4);
void call_reply_ok(call *self);

/* As stream_start(), download_start() and websocket_accept(). They end the call, which must have
 * come over HTTP. */
stream *call_start_stream(call *self, const char *type, const char *headers, bool keep_alive,
                          const stream_handlers *handlers, void *owner);
void call_start_download(call *self, download *answer, const char *type, const char *headers);
websocket *call_accept_websocket(call *self, const websocket_handlers *handlers, void *owner);

/* Opens an object to write the answer in; call_reply_json() closes and sends it. */
plb_json_writer *call_json(call *self);
void call_reply_json(call *self, int status);

/* If there is a refusal, ends the call with it and returns true. */
bool call_refused(call *self, refusal refused);

/* Ends the call that is its context with the refusal, or else as call_reply_ok() does. */
core_done call_acknowledge;

/* Ends the call with 400, and gives false. */
bool call_malformed(call *self, const char *message);

/* Takes a turn at a rate. If there is none to take, ends the call and gives false. */
bool call_within(call *self, rate_kind kind);

/* Does what ROUTE_JSON does, for a route that takes other bodies too. False ends the call. */
bool call_parse_json(call *self);

/* A member of the JSON body. One that is absent leaves its variable alone. One of the wrong kind
 * ends the call and gives false. Text lasts as long as the call. */
bool call_text(call *self, plb_json object, const char *key, const char **text);
bool call_required_text(call *self, const char *key, const char **text);
bool call_integer(call *self, const char *key, int64_t least, int64_t most, int64_t *number);
bool call_required_integer(call *self, const char *key, int64_t least, int64_t most,
                           int64_t *number);
bool call_integer_in(call *self, plb_json object, const char *key, int64_t least, int64_t most,
                     int64_t *number);
bool call_bool(call *self, plb_json object, const char *key, bool *truth);

/* The same for "key", the client's name for a request that makes something. */
bool call_key(call *self, const char **key);

/* The same for an array of at most `most` strings. */
bool call_texts(call *self, const char *key, size_t most, const char *const **texts, size_t *count);

/* If the body has a member that is not among `known`, which ends with NULL, ends the call and gives
 * false. */
bool call_only_members(call *self, const char *const *known);
bool call_only_members_in(call *self, plb_json object, const char *const *known);

/* The same for the query. */
const char *call_query(call *self, const char *name);
bool call_query_integer(call *self, const char *name, int64_t least, int64_t most, int64_t *number);
bool call_query_flag(call *self, const char *name);

/* A parameter of the path as a whole number. Anything else gives 0. */
int64_t call_param_number(const call *self, size_t index);

/* A request's header, or NULL; and a header for the answer. Only HTTP has them. */
const char *call_header(const call *self, const char *name);
void call_add_header(call *self, const char *name, const char *value);

/* ---- For transports ---- */

call *call_new(app *host, const os_address *address, const void *body, size_t length);
call *call_from_request(app *host, http_request *request);

/* Checks the route's conditions, and hands the call to it. `secret` is NULL, or a token to check.
 */
void call_start(call *self, const char *secret);
void call_set_token(call *self, accounts_token *token);

#endif
