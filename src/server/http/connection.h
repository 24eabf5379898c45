/* Connections: what the listener, the requests and the streams share. */
#ifndef PLB_SERVER_HTTP_CONNECTION_H
#define PLB_SERVER_HTTP_CONNECTION_H

#include "server/http/stream.h"

typedef struct http {
    server *server;
    struct evhttp *parser;
    struct evconnlistener *listener;
    struct event *sweep;
    int64_t seconds; /* counted by the sweep, so that they do not pass while the machine sleeps */
    list connections;
    struct connection **by_socket;
    size_t socket_capacity;
    struct frame_reader *spare_reader; /* lent to whichever WebSocket next has input */
    bool draining;
    size_t streams;
    int64_t answers[6]; /* by the first digit of their status */
    int64_t dropped;    /* for being too slow */
} http;

typedef struct connection {
    list_link link;
    http *http;
    struct bufferevent *buffers;
    struct evhttp_connection *parser; /* NULL until the connection is adopted */
    int socket;
    os_address peer;
    bool counted;        /* against its address */
    struct event *later; /* runs before the loop next waits */
    int64_t heard_at, sent_at;

    /* The request being answered, if any. */
    struct evhttp_request *request;
    call *call;
    bool replying;
    bool parser_spoke; /* evhttp has answered by itself */

    /* See stream.c. */
    enum {
        STREAM_NOT,
        STREAM_OPEN,
        STREAM_ENDING,
        STREAM_LINGERING,
        STREAM_BROKEN
    } state;
    const stream_handlers *handlers;
    void *owner;
    struct event *readable, *writable;
    plb_buffer out;
    size_t sent;    /* of `out` */
    size_t backlog; /* written since the peer last had everything */
    bool blocked, paused, chunked, keep_alive;
} connection;

/* ---- listener.c ---- */

/* Sets the server's port, if that was 0. */
http *http_open(server *host, plb_error *error);

/* Takes no more connections, and closes those that have nothing left to send.
 * Returns whether all are closed. */
bool http_drain(http *self);
void http_close(http *self);

/* Frees the connection. */
void connection_close(connection *self);
void connection_run_later(connection *self);

/* Answers with an error and closes, whatever the parser is in the middle of. */
void connection_refuse(connection *self, int status, const char *code, const char *message);

bool http_trusts(const server *host, const os_address *address);

/* ---- request.c ---- */

void http_on_request(struct evhttp_request *request, void *context);

/* The connection of an HTTP call whose client is still there, or NULL. */
connection *call_connection(const call *self);
const char *http_phrase(int status);

/* ---- websocket.c ---- */

void websocket_free_reader(struct frame_reader *reader);

/* ---- stream.c ---- */

void stream_begin(connection *self);
void stream_flush(connection *self);
void stream_sweep(connection *self);
void stream_stop(connection *self);
void stream_release(connection *self);

#endif
