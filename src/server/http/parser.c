/* evhttp parses requests and sends ordinary answers. Every workaround for it is in this file, and
 * each holds for libevent 2.1 and 2.2. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/http_struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "os/memory.h"
#include "server/http/connection.h"

enum {
    HEADERS_ALLOWANCE = 2 << 10, /* more than any answer's headers take */
    EVHTTP_WRITE_SIZE = 16 << 10
};

/* ---- The size of a body ---- */

static bool fits_pattern(const char *pattern, const char *path)
{
    for (; *pattern; pattern++) {
        if (*pattern == '*')
            path += strcspn(path, "/ ?");
        else if (*path++ != *pattern)
            return false;
    }
    return strcspn(path, " ?") == 0;
}

/* 0 if the path takes no uploads. It may be followed by a space or a query. */
static size_t upload_limit_of(const http *listener, const char *path)
{
    for (const http_upload *each = listener->options.uploads; each && each->path; each++) {
        if (fits_pattern(each->path, path))
            return each->most;
    }
    return 0;
}

static void set_upload_limit(connection *self, size_t limit)
{
    size_t most = limit ? limit : HTTP_MAX_BODY;
    if (self->upload_limit == limit)
        return;
    self->upload_limit = limit;
    evhttp_connection_set_max_body_size(self->parser, (ev_ssize_t)most);
    bufferevent_setwatermark(self->buffers, EV_READ, 0, most + HTTP_MAX_HEADERS);
}

/* evhttp has no hook between a request's headers and its body, so this looks at the request's first
 * line before evhttp does. */
static void look_for_upload(connection *self)
{
    static const char method[] = "POST ";
    char line[64] = "";
    evbuffer_copyout(bufferevent_get_input(self->buffers), line, sizeof line - 1);
    bool is_post = strncmp(line, method, sizeof method - 1) == 0;
    size_t limit = is_post ? upload_limit_of(self->http, line + sizeof method - 1) : 0;
    if (limit)
        set_upload_limit(self, limit);
}

static void on_input(struct evbuffer *unread, const struct evbuffer_cb_info *change, void *context)
{
    (void)unread;
    if (change->n_added > 0)
        look_for_upload(context);
}

/* What looked like the first line of an upload may have been part of another request. */
static bool has_fitting_body(const connection *self)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(self->request));
    size_t length = evbuffer_get_length(evhttp_request_get_input_buffer(self->request));
    return length <= HTTP_MAX_BODY || (path && length <= upload_limit_of(self->http, path));
}

static void refuse_body(connection *self)
{
    char message[48] = "a request's body has at most 128 KiB";
    if (self->upload_limit)
        snprintf(message, sizeof message, "a file has at most %zu KiB", self->upload_limit >> 10);
    connection_refuse(self, 413, "too_large", message);
}

/* ---- Requests ---- */

/* Whether a proxy and this server must agree on where the request ends. evhttp takes more. */
static bool has_one_length(struct evhttp_request *request)
{
    bool head = evhttp_request_get_command(request) == EVHTTP_REQ_HEAD; /* its body is not read */
    int lengths = 0;
    FOR_EACH_HEADER (header, evhttp_request_get_input_headers(request)) {
        const char *name = header->key, *value = header->value;
        bool sized = plb_is_word(name, strlen(name), "content-length");
        bool coded = plb_is_word(name, strlen(name), "transfer-encoding");
        if (strpbrk(name, " \t") ||
            (sized && (!*value || value[strspn(value, head ? "0" : "0123456789")])) ||
            (coded && (head || !plb_is_word(value, strlen(value), "chunked"))))
            return false;
        lengths += sized || coded;
    }
    return lengths <= 1;
}

static const char *key_of(const struct bufferevent *buffers, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "%p", (const void *)buffers);
    return key;
}

/* evhttp has no place for our own data on a connection, so it is found by its buffers. */
static void on_request(struct evhttp_request *request, void *context)
{
    http *listener = context;
    char key[KEY_SIZE];
    key_of(evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)), key);
    connection *self = ITEM_OF(table_find(&listener->by_buffers, key), connection, entry);
    self->request = request;
    if (self->state == CONNECTION_ABORTED)
        return;
    set_upload_limit(self, 0);
    if (!has_one_length(request)) {
        connection_refuse(self, 400, "malformed", "the request's length is unclear");
    } else if (!has_fitting_body(self)) {
        refuse_body(self);
    } else {
        look_for_upload(self);
        request_start(self);
    }
}

/* No function gives a request's version. */
bool parser_takes_chunks(const connection *self)
{
    return self->request->major > 1 || self->request->minor > 0;
}

/* ---- Answers ---- */

void parser_reply(connection *self, int status, const void *body, size_t length)
{
    struct evhttp_request *request = self->request;
    /* evhttp would send a body even for HEAD. */
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        length = 0;
    if (!output_reserve(self, HEADERS_ALLOWANCE + length))
        return;
    if (length > 0 && evbuffer_add(evhttp_request_get_output_buffer(request), body, length) != 0)
        os_out_of_memory();
    self->request = NULL;
    self->replying = true;
    evhttp_send_reply(request, status, status_phrase(status), NULL);
    self->replying = false;
    /* evhttp sends little in each turn, which would hide whether the socket is full. */
    if (length > EVHTTP_WRITE_SIZE)
        output_send(self);
}

/* A bufferevent lets nobody else take from its output, unless that is unfrozen. It still finds the
 * output empty in its next turn, and tells evhttp. */
ptrdiff_t parser_send(connection *self)
{
    struct evbuffer *unsent = bufferevent_get_output(self->buffers);
    struct evbuffer_iovec front;
    evbuffer_peek(unsent, -1, NULL, &front, 1);
    ptrdiff_t count = os_send(self->socket, front.iov_base, front.iov_len);
    evbuffer_unfreeze(unsent, 1);
    evbuffer_drain(unsent, count > 0 ? (size_t)count : 0);
    evbuffer_freeze(unsent, 1);
    return count;
}

void parser_discard_output(connection *self)
{
    struct evbuffer *unsent = bufferevent_get_output(self->buffers);
    evbuffer_unfreeze(unsent, 1);
    evbuffer_drain(unsent, evbuffer_get_length(unsent));
}

/* evhttp cannot give up a connection, so it goes on owning the socket. */
void parser_suspend(connection *self)
{
    bufferevent_disable(self->buffers, EV_READ | EV_WRITE);
}

static void on_output(struct evbuffer *unsent, const struct evbuffer_cb_info *change, void *context)
{
    connection *self = context;
    if (change->n_added > 0)
        output_answer_added(self, change->n_added);
    if (change->n_deleted > 0) {
        self->active_at = self->http->seconds;
        output_answer_sent(self, evbuffer_get_length(unsent) == 0);
    }
    if (change->n_added > 0 && !self->replying) {
        self->parser_replied = true;
        connection_defer(self);
    }
}

/* evhttp refuses a broken or oversized request in HTML, and closes while the client may still be
 * sending, which can destroy the answer. So this answers in its place. */
void parser_replace_error(connection *self)
{
    static const char start[] = "HTTP/1.1 ";
    const char *line =
        (const char *)evbuffer_pullup(bufferevent_get_output(self->buffers), sizeof start + 3);
    long status = line ? strtol(line + sizeof start - 1, NULL, 10) : 0;
    self->parser_replied = false;
    if (status == 413)
        refuse_body(self);
    else if (status == 501)
        connection_refuse(self, 405, "method", "this server does not know that method");
    else if (status >= 400)
        connection_refuse(self, 400, "malformed",
                          "this is not valid HTTP, or its headers are over 16 KiB");
}

/* ---- Connections ---- */

/* The only hook for a new connection is the making of its buffers. So a connection is noted here,
 * and attached once evhttp has finished setting it up. */
static struct bufferevent *on_accept(struct event_base *loop, void *context)
{
    connection *self = connection_new(context);
    /* libevent 2.2 leaves it to these buffers to close the socket. */
    self->buffers = os_need(bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE));
    bufferevent_incref(self->buffers);
    /* Otherwise evhttp would keep all that a client sends ahead. */
    bufferevent_setwatermark(self->buffers, EV_READ, 0, HTTP_MAX_BODY + HTTP_MAX_HEADERS);
    return self->buffers;
}

static void on_closed(struct evhttp_connection *parser, void *context)
{
    (void)parser;
    connection_free(context);
}

/* evhttp's connection is the argument of the buffers' callbacks. */
bool parser_attach(connection *self)
{
    void *parser = NULL;
    bufferevent_getcb(self->buffers, NULL, NULL, NULL, &parser);
    if (!parser)
        return false;
    self->parser = parser;
    self->socket = bufferevent_getfd(self->buffers);
    table_add(&self->http->by_buffers, &self->entry, key_of(self->buffers, self->key));
    evhttp_connection_set_closecb(parser, on_closed, self);
    evbuffer_add_cb(bufferevent_get_input(self->buffers), on_input, self);
    evbuffer_add_cb(bufferevent_get_output(self->buffers), on_output, self);
    return true;
}

void parser_detach(connection *self)
{
    /* evhttp leaves a request that is still being answered for us to free. */
    if (self->request && !evhttp_request_get_connection(self->request))
        evhttp_request_free(self->request);
    if (self->parser) {
        evhttp_connection_set_closecb(self->parser, NULL, NULL);
        table_remove(&self->http->by_buffers, &self->entry);
    }
    evbuffer_remove_cb(bufferevent_get_input(self->buffers), on_input, self);
    evbuffer_remove_cb(bufferevent_get_output(self->buffers), on_output, self);
    bufferevent_decref(self->buffers);
}

/* ---- The parser ---- */

void parser_open(http *self)
{
    self->parser = os_need(evhttp_new(self->loop));
    evhttp_set_max_headers_size(self->parser, HTTP_MAX_HEADERS);
    evhttp_set_max_body_size(self->parser, HTTP_MAX_BODY);
    evhttp_set_allowed_methods(self->parser, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                                 EVHTTP_REQ_DELETE | EVHTTP_REQ_PUT |
                                                 EVHTTP_REQ_PATCH | EVHTTP_REQ_OPTIONS);
    evhttp_set_default_content_type(self->parser, NULL);
    evhttp_set_bevcb(self->parser, on_accept, self);
    evhttp_set_gencb(self->parser, on_request, self);
    self->bound = os_need(evhttp_bind_listener(self->parser, self->listener));
}

/* evhttp owns the listener, and closes it. */
void parser_stop_listening(http *self)
{
    if (self->listener)
        evhttp_del_accept_socket(self->parser, self->bound);
    self->listener = NULL;
}

void parser_close(http *self)
{
    evhttp_free(self->parser);
    table_free(&self->by_buffers);
}
