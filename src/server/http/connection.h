/* What the files of this folder share. Nothing outside it includes this. */
#ifndef PLB_SERVER_HTTP_CONNECTION_H
#define PLB_SERVER_HTTP_CONNECTION_H

#include <event2/keyvalq_struct.h>

#include "server/http/http.h"
#include "server/util/list.h"
#include "server/util/table.h"

#define FOR_EACH_HEADER(header, headers)                                   \
    for (const struct evkeyval *(header) = (headers)->tqh_first; (header); \
         (header) = (header)->next.tqe_next)

enum {
    ADDRESS_SLOTS = 1 << 15,
    SHARED_SLOTS = 61,
    KEY_SIZE = 24
};

typedef enum {
    OUTPUT_EMPTY,
    OUTPUT_NEW,     /* not yet offered to the socket */
    OUTPUT_STALLED, /* the socket is full, and the peer has not been seen to read lately */
    OUTPUT_READING, /* the socket is full, but the peer is reading */
    OUTPUT_STATES
} output_state;

struct http {
    http_options options;
    struct event_base *loop;
    http_handler *handler;
    void *context;
    struct evhttp *parser;
    struct evconnlistener *listener; /* NULL once it is draining */
    struct evhttp_bound_socket *bound;
    struct event *tick;
    int64_t seconds; /* counted by the tick, so that they do not pass while the machine sleeps */
    list connections;
    table by_buffers; /* the attached connections */
    list abandoned;   /* requests whose clients have gone */
    http_figures figures;

    /* See output.c. */
    list by_output[OUTPUT_STATES];
    struct shared_bytes *shared[SHARED_SLOTS];

    /* Connections by a hash of their address. Two addresses rarely share a count. */
    uint64_t seed;
    int32_t by_address[ADDRESS_SLOTS];
};

struct http_request {
    list_link link;            /* while it is abandoned */
    http *http;                /* NULL once the listener has closed */
    struct connection *client; /* NULL once it has gone */
    os_address address;
};

/* What a connection has yet to send: a stream's segments, or an answer in evhttp's buffer. */
typedef struct {
    list_link link;
    output_state state;
    struct segment *first, *last;
    size_t offset;         /* the bytes of `first` that are sent */
    size_t unsent;         /* of the segments */
    size_t answer_size;    /* evhttp keeps all of an answer until the last of it is sent */
    int64_t sent_at;       /* or when the socket became full, if that is later */
    int64_t reading_until; /* it counts as reading until then */
} output;

/* What a protocol that runs over a stream handles, beyond stream_handlers. */
typedef struct {
    void (*received)(void *owner, char *bytes, size_t count); /* may change the bytes */

    /* Each second, with the seconds since anything was received. */
    void (*tick)(void *owner, int64_t silent);
} protocol_handlers;

typedef struct connection {
    list_link link;
    http *http;
    os_socket socket;
    os_address peer;
    bool counted;           /* against its address */
    struct event *deferred; /* runs before the loop next waits */
    int64_t active_at;      /* when a stream last received, or an answer last made progress */
    output output;
    http_request *pending; /* or NULL */
    enum {
        CONNECTION_REQUESTS,  /* evhttp reads requests and sends answers */
        CONNECTION_STREAM,    /* taken over from evhttp, as in all later states */
        CONNECTION_ENDING,    /* it closes when all is sent */
        CONNECTION_LINGERING, /* all is sent, and the peer has a moment to close first */
        CONNECTION_ABORTED    /* it closes before the loop next waits */
    } state;

    /* See parser.c. */
    struct bufferevent *buffers;
    table_entry entry;
    char key[KEY_SIZE];
    struct evhttp_connection *parser; /* NULL until the connection is attached */
    struct evhttp_request *request;   /* the one being answered, or NULL */
    size_t upload_limit;              /* of the request being read, or 0 for the usual one */
    bool replying;
    bool parser_replied; /* evhttp has answered by itself */

    /* See stream.c. */
    const stream_handlers *handlers;
    const protocol_handlers *protocol; /* or NULL */
    void *owner;
    struct event *readable, *writable;
    size_t backlog; /* written since the socket became full */
    bool paused, chunked, keep_alive;
} connection;

/* ---- listener.c ---- */

/* Accepts connections or not, by how many there are. */
void listener_update(http *self);
bool listener_trusts(const http *self, const os_address *address);

/* ---- connection.c ---- */

connection *connection_new(http *listener);

/* Asks for a turn before the loop next waits, in which it sends, or closes. */
void connection_defer(connection *self);

/* Answers with an error and closes, whatever the parser is in the middle of. */
void connection_refuse(connection *self, int status, const char *code, const char *message);

/* These free the unsent output at once, and the connection before the loop next waits. */
void connection_abort(connection *self);
void connection_drop_as_slow(connection *self);

/* Each of these may free the connection, and call its owner's handlers. The last is for one that
 * evhttp is closing. */
void connection_tick(connection *self);
void connection_stop(connection *self);
void connection_close(connection *self);
void connection_free(connection *self);

/* ---- parser.c ---- */

void parser_open(http *self);
void parser_stop_listening(http *self);
void parser_close(http *self);

/* Finishes setting up a new connection. False if evhttp has closed it already. */
bool parser_attach(connection *self);
void parser_detach(connection *self);

/* For a connection on which evhttp has answered by itself. */
void parser_replace_error(connection *self);

/* Sends the answer to the present request, with the headers that were added. */
void parser_reply(connection *self, int status, const void *body, size_t length);

/* Offers the socket all of the unsent answer. Gives the bytes taken, or -1 if it is broken. */
ptrdiff_t parser_send(connection *self);
void parser_discard_output(connection *self);

/* Stops evhttp from reading and writing. What it had read beyond the request stays in its input. */
void parser_suspend(connection *self);
bool parser_takes_chunks(const connection *self);

/* ---- request.c ---- */

/* Hands the connection's present request to the listener's handler. */
void request_start(connection *client);

/* Frees a request, and gives its connection, or NULL if the client has gone. */
connection *request_finish(http_request *self);
const char *status_phrase(int status);

/* ---- origins.c ---- */

/* Adds the CORS headers to the coming answer. Ends a preflight request, and then returns true. */
bool origins_handle(http_request *request);

/* Whether the page that a browser names, if it names one, may open a WebSocket. */
bool origins_allow_websocket(const http_request *request);

/* ---- output.c ---- */

/* Queues bytes on a stream, or else drops it as slow. */
void output_write(connection *self, const void *bytes, size_t count);

/* Makes room for an answer in evhttp's buffer. False if it dropped the connection instead. */
bool output_reserve(connection *self, size_t size);

/* For parser.c, to tell of each change to that buffer. */
void output_answer_added(connection *self, size_t count);
void output_answer_sent(connection *self, bool all);

/* Sends all that the socket takes, or aborts the connection if that is broken. */
void output_send(connection *self);
void output_discard(connection *self);
bool output_is_blocked(const connection *self);
void output_tick(connection *self);

/* ---- stream.c ---- */

/* Ends a request without an answer, and gives its connection, or NULL if the client has gone. */
stream *stream_take_over(http_request *request, const stream_handlers *handlers, void *owner);

/* Sends bytes as they are. */
void stream_write(stream *self, const void *bytes, size_t count);

/* While paused, nothing is received. */
void stream_pause(stream *self, bool paused);

/* For connection.c. */
void stream_begin(connection *self);
void stream_flush(connection *self);
void stream_tick(connection *self);
void stream_stop(connection *self);
void stream_release(connection *self);

#endif
