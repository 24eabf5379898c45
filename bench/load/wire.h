/* One client connection: HTTP requests, a stream of lines, or a WebSocket.
 * A handler may close its wire. None is called from within the functions here. */
#ifndef PLB_BENCH_LOAD_WIRE_H
#define PLB_BENCH_LOAD_WIRE_H

#include <event2/event.h>
#include <netdb.h>
#include <stdbool.h>

typedef struct {
    char *name; /* HOST:PORT */
    struct addrinfo *address;
} endpoint;

typedef struct wire wire;

typedef struct {
    /* A whole answer. For a stream that opens, 200 or 101 with an empty body. */
    void (*answer)(void *owner, int status, const char *body, size_t length);
    /* A line or a WebSocket message. Without this handler, no answer is taken as a stream. */
    void (*message)(void *owner, const char *bytes, size_t length);
    /* It could not connect, or the server closed. The wire must still be closed. */
    void (*lost)(void *owner);
} wire_handlers;

wire *wire_open(struct event_base *loop, const endpoint *to, const wire_handlers *handlers,
                void *owner);

/* Accepts a null wire, and leaves one. */
void wire_close(wire **self);

/* A POST, or a GET if `body` is NULL. `token` may be "". */
void wire_request(wire *self, const char *path, const char *token, const char *body);
void wire_upgrade(wire *self, const char *path, const char *token);

/* Does nothing until the upgrade is answered. */
void wire_send(wire *self, bool binary, const void *bytes, size_t count);

#endif
