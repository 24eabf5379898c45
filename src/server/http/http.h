/* HTTP/1.1 and WebSockets: requests, answers, streams and downloads, as bytes and frames.
 *
 * Everything runs on the loop's thread. Unless its comment says so, no function calls a handler, so
 * all are safe to use while going through a list of subscribers. */
#ifndef PLB_SERVER_HTTP_HTTP_H
#define PLB_SERVER_HTTP_HTTP_H

#include "base/buffer.h"
#include "base/error.h"
#include "os/net.h"

enum {
    HTTP_MAX_BODY = 128 << 10,
    HTTP_MAX_UPLOAD = 512 << 10,
    HTTP_MAX_HEADERS = 16 << 10,
    HTTP_MAX_PROXIES = 16,
    HTTP_MAX_ORIGINS = 16,
    HTTP_ORIGIN_SIZE = 256,
    HTTP_MAX_UNSENT = 64 << 20,
    WEBSOCKET_MAX_MESSAGE = 16 << 10
};

struct event_base;
typedef struct http http;
typedef struct http_request http_request;

/* ---- The listener ---- */

/* The addresses whose first `bits` bits, of 128, are those of `address`. */
typedef struct {
    os_address address;
    int bits;
} http_network;

/* The other sites whose pages may use the server. "*" stands for all. */
typedef struct {
    char names[HTTP_MAX_ORIGINS][HTTP_ORIGIN_SIZE];
    size_t count;
} http_origins;

/* Reads a list such as "https://example.org, http://localhost:5173". */
bool http_origins_parse(http_origins *origins, const char *text, plb_error *error);

/* A path to which a POST may bring more than HTTP_MAX_BODY. A star in it is any one segment. */
typedef struct {
    const char *path;
    size_t most;
} http_upload;

typedef struct {
    const char *host;
    int port;      /* 0 for any that is free */
    int last_port; /* if `port` cannot be had, those after it are tried up to this one */
    int64_t max_connections;
    bool limit_addresses; /* bounds the connections from one address too */
    int64_t timeout;      /* seconds for a request to arrive, and for a stream's peer to respond */
    http_network proxies[HTTP_MAX_PROXIES]; /* whose X-Forwarded-For is believed */
    size_t proxy_count;
    const char *own_origin; /* of the server's own page, beside the one that Host names; or NULL */
    http_origins origins;
    size_t max_unsent; /* bytes of output held for all connections; 0 for HTTP_MAX_UNSENT */

    const http_upload *uploads; /* NULL, or it ends with one that has no path */
} http_options;

/* Must end the request, now or later: with http_reply(), http_refuse(), stream_start(),
 * download_start() or websocket_accept(). Until then it lasts, even if its client has gone or the
 * listener has closed. */
typedef void http_handler(void *context, http_request *request);

/* Starts to listen, or gives NULL. What `options` points to must outlast the listener. */
http *http_open(struct event_base *loop, const http_options *options, http_handler *handler,
                void *context, plb_error *error);
int http_port(const http *self);

/* Refuses further connections, and closes those that have nothing left to send. Returns whether all
 * are closed. This and http_close() call the handlers of streams and WebSockets. */
bool http_drain(http *self);
void http_close(http *self);

typedef struct {
    size_t connections;
    size_t streams;       /* with downloads and WebSockets */
    size_t unsent;        /* bytes of output held for all connections */
    int64_t answers[6];   /* by the first digit of their status */
    int64_t slow_readers; /* connections dropped for not being read */
} http_figures;

http_figures http_measure(const http *self);

/* Equal for all the addresses of one subscriber, who has a whole /64 in IPv6. */
uint64_t http_address_hash(uint64_t seed, const os_address *address);

/* ---- Requests and answers ---- */

/* These hold only until the handler returns or ends the request. The path and the query are still
 * encoded, and the query is "" if there is none. */
const char *http_method(const http_request *self);
const char *http_path(const http_request *self);
const char *http_query(const http_request *self);
const void *http_body(const http_request *self, size_t *length);

/* The client's address, behind any trusted proxy. */
const os_address *http_address(const http_request *self);

/* NULL if the request has no such header, or its client has gone. */
const char *http_header(const http_request *self, const char *name);

/* Adds a header to the answer that is to come, unless that is a WebSocket's handshake. */
void http_add_header(http_request *self, const char *name, const char *value);

/* These end the request. `type` may be NULL. A refusal is {"error": message, "code": code}. */
void http_reply(http_request *self, int status, const char *type, const void *body, size_t length);
void http_refuse(http_request *self, int status, const char *code, const char *message);

/* ---- Queries and forms ---- */

typedef struct http_field {
    struct http_field *next;
    char *name, *value;
} http_field;

/* Start from { 0 }. */
typedef struct {
    http_field *first, *last;
    size_t count;
} http_fields;

/* Adds the fields of a query or a form, as the URL Standard reads
 * application/x-www-form-urlencoded: a field without "=" has the value "", and an empty one is
 * skipped. Returns false if a name or a value held a NUL, and so was cut short there. */
bool http_fields_parse(http_fields *fields, const char *text, size_t length);
void http_fields_add(http_fields *fields, const char *name, const char *value);

/* The first value of that name in any letter case, or NULL. It lasts as long as the fields. */
const char *http_fields_get(const http_fields *fields, const char *name);
void http_fields_free(http_fields *fields);

/* A part of a path without its percent-encoding, to free(). NULL if it would hold a NUL. */
char *http_decode_path(const char *text, size_t length);

/* ---- Streams: answers whose body comes in pieces ----
 *
 * What is written in one turn of the loop leaves in one system call. A peer that stops reading is
 * dropped. */

#define STREAM_NDJSON "application/x-ndjson"

typedef struct connection stream;

/* All but `closed` may be NULL. */
typedef struct {
    /* Once, after which the stream must not be used. */
    void (*closed)(void *owner);

    /* All that was written has been sent. */
    void (*drained)(void *owner);

    /* The server is stopping. Unless this ends the stream, it is broken off once all that was
     * written has been sent, so that the client does not take it for complete. */
    void (*stopping)(void *owner);
} stream_handlers;

/* Ends a request with status 200. If there is to be no body, as when the client has gone, gives
 * NULL and calls no handler. With `keep_alive`, a newline is sent when nothing else has been for a
 * while. `headers` is "" or whole lines. */
stream *stream_start(http_request *request, const char *type, const char *headers, bool keep_alive,
                     const stream_handlers *handlers, void *owner);

/* Sends a piece of the body, and the same with a newline after it. */
void stream_send(stream *self, const void *bytes, size_t count);
void stream_send_line(stream *self, const char *text, size_t length);

/* The bytes that are written and not yet sent. */
size_t stream_unsent(const stream *self);

/* Asks for `drained`, even if nothing is unsent. */
void stream_request_drained(stream *self);

/* Ends the body properly, or breaks the connection so that the client sees that it is cut short. */
void stream_end(stream *self);
void stream_abort(stream *self);

/* ---- Downloads: streams that are read in parts, each only when the last has been sent ---- */

typedef struct {
    /* Starts to read a part, which must end in download_part_done(). */
    void (*read)(void *owner);

    /* Once, when the answer is over and no read is under way. */
    void (*release)(void *owner);
    void *owner;

    stream *stream; /* NULL once it has closed, while a part is still to come */
    bool reading;
} download;

/* As stream_start(). The first three members must be set. `release` may be called at once. */
void download_start(download *self, http_request *request, const char *type, const char *headers);

/* Does nothing if the client has gone. */
void download_send(download *self, const plb_buffer *text);

/* A failure breaks the connection, so that the client sees it. This may call `release`. */
void download_part_done(download *self, bool failed, bool more);

/* ---- WebSockets that carry text messages (RFC 6455) ---- */

enum {
    WEBSOCKET_POLICY_VIOLATION = 1008
};

typedef struct websocket websocket;

typedef struct {
    void (*message)(void *owner, const char *text, size_t length); /* valid UTF-8 */
    void (*closed)(void *owner);  /* once, after which the socket must not be used */
    void (*drained)(void *owner); /* all that was written has been sent; may be NULL */
} websocket_handlers;

/* Ends a request with the handshake. Gives NULL, and calls no handler, if it refuses. */
websocket *websocket_accept(http_request *request, const websocket_handlers *handlers, void *owner);

void websocket_send(websocket *self, const char *text, size_t length);
void websocket_close(websocket *self, int code);

/* As stream_unsent() and stream_request_drained(). */
size_t websocket_unsent(const websocket *self);
void websocket_request_drained(websocket *self);

/* While it is held, messages wait. */
void websocket_hold(websocket *self, bool held);

#endif
