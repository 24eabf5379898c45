/* Answers that go on: a connection taken over from the HTTP parser.
 *
 * What is written in one turn of the loop leaves in one system call. A peer that stops reading is
 * dropped. No function here calls a handler, so all are safe to use while hearing a notice. */
#ifndef PLB_SERVER_HTTP_STREAM_H
#define PLB_SERVER_HTTP_STREAM_H

#include "server/http/call.h"

#define STREAM_NDJSON "application/x-ndjson"

typedef struct connection stream;

/* All but `closed` may be NULL. */
typedef struct {
    /* Once, after which the stream must not be used. */
    void (*closed)(void *owner);

    /* Without this, what the peer sends is thrown away. */
    void (*received)(void *owner, const char *bytes, size_t count);

    /* All that was written has been sent. */
    void (*drained)(void *owner);

    /* Each second, with the seconds since anything was received and since anything was sent. */
    void (*second)(void *owner, int64_t unheard, int64_t unsent);

    /* The server is stopping. Without this, the stream is ended. */
    void (*stopping)(void *owner);
} stream_handlers;

/* Ends a call with status 200 and a body that comes in pieces. If there is to be no body, as when
 * the client has gone, gives NULL and calls no handler. With `keep_alive`, a newline is sent when
 * nothing else has been for a while. `headers` is "" or whole lines. */
stream *stream_start(call *from, const char *type, const char *headers, bool keep_alive,
                     const stream_handlers *handlers, void *owner);

/* Sends a piece of the body, and the same with a newline after it. */
void stream_send(stream *self, const void *bytes, size_t count);
void stream_send_line(stream *self, const char *text, size_t length);

/* Ends the body properly, or breaks the connection so that the client sees that it is cut short. */
void stream_end(stream *self);
void stream_abort(stream *self);

/* ---- For other protocols ---- */

/* Ends a call without an answer, and gives its connection, or NULL if the client has gone. */
stream *stream_take_over(call *from, const stream_handlers *handlers, void *owner);
void stream_write(stream *self, const void *bytes, size_t count);
size_t stream_unsent(const stream *self);

/* While paused, nothing is received. */
void stream_pause(stream *self, bool paused);

/* Asks for `drained` even if nothing is written. */
void stream_wake(stream *self);

#endif
