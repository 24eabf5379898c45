/* WebSockets that carry text messages (RFC 6455). */
#ifndef PLB_SERVER_HTTP_WEBSOCKET_H
#define PLB_SERVER_HTTP_WEBSOCKET_H

#include "server/http/call.h"

enum {
    WEBSOCKET_MAX_MESSAGE = 16 << 10,
    WEBSOCKET_SIGNED_OUT = 1008
};

typedef struct websocket websocket;

typedef struct {
    void (*message)(void *owner, const char *text, size_t length); /* valid UTF-8 */
    void (*closed)(void *owner); /* once, after which the socket must not be used */
} websocket_handlers;

/* Ends a call with the handshake. Gives NULL, and calls no handler, if it refuses. */
websocket *websocket_accept(call *from, const websocket_handlers *handlers, void *owner);

/* These call no handler. */
void websocket_send(websocket *self, const char *text, size_t length);
void websocket_close(websocket *self, int code);

/* While it is held, messages wait. */
void websocket_hold(websocket *self, bool held);

#endif
