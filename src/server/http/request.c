/* HTTP requests as calls, and their answers. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/http.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "server/http/connection.h"

#define FOR_EACH_HEADER(header, request)                                                         \
    for (const struct evkeyval *(header) = evhttp_request_get_input_headers(request)->tqh_first; \
         (header); (header) = (header)->next.tqe_next)

const char *http_phrase(int status)
{
    static const struct {
        int status;
        const char *phrase;
    } phrases[] = {
        { 200, "OK" },
        { 201, "Created" },
        { 202, "Accepted" },
        { 304, "Not Modified" },
        { 400, "Bad Request" },
        { 401, "Unauthorized" },
        { 403, "Forbidden" },
        { 404, "Not Found" },
        { 405, "Method Not Allowed" },
        { 409, "Conflict" },
        { 413, "Content Too Large" },
        { 422, "Unprocessable Content" },
        { 429, "Too Many Requests" },
        { 503, "Service Unavailable" },
    };
    for (size_t i = 0; i < PLB_COUNT(phrases); i++) {
        if (phrases[i].status == status)
            return phrases[i].phrase;
    }
    return NULL; /* evhttp knows the rest */
}

static void add_number(call *self, const char *name, size_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%zu", number);
    call_add_header(self, name, text);
}

static void respond(call *self, int status, const char *type, const void *body, size_t length)
{
    connection *client = self->owner;
    self->server->http->answers[status / 100]++;
    if (!client)
        return;
    struct evhttp_request *request = client->request;
    if (type)
        call_add_header(self, "Content-Type", type);
    call_add_header(self, "X-Content-Type-Options", "nosniff");
    if (!evhttp_find_header(evhttp_request_get_output_headers(request), "Cache-Control"))
        call_add_header(self, "Cache-Control", "no-store");
    if (status == 401)
        call_add_header(self, "WWW-Authenticate", "Bearer");
    if (self->retry_after > 0)
        add_number(self, "Retry-After", (size_t)self->retry_after);
    if (status != 304)
        add_number(self, "Content-Length", length);
    /* evhttp would send a body even for HEAD. */
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD && length > 0)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, length);
    client->request = NULL;
    client->call = NULL;
    client->heard_at = client->http->seconds;
    client->replying = true;
    evhttp_send_reply(request, status, http_phrase(status), NULL);
    client->replying = false;
}

connection *call_connection(const call *self)
{
    return self->respond == respond ? self->owner : NULL;
}

const char *call_header(const call *self, const char *name)
{
    const connection *client = call_connection(self);
    return client ? evhttp_find_header(evhttp_request_get_input_headers(client->request), name)
                  : NULL;
}

void call_add_header(call *self, const char *name, const char *value)
{
    const connection *client = call_connection(self);
    if (client)
        evhttp_add_header(evhttp_request_get_output_headers(client->request), name, value);
}

static bool is_named(const struct evkeyval *header, const char *name)
{
    return plb_is_word(header->key, strlen(header->key), name);
}

/* Whether a proxy and this server must agree on where the request ends. */
static bool has_one_length(struct evhttp_request *request)
{
    bool head = evhttp_request_get_command(request) == EVHTTP_REQ_HEAD; /* its body is not read */
    int lengths = 0;
    FOR_EACH_HEADER (header, request) {
        const char *value = header->value;
        bool sized = is_named(header, "content-length");
        bool coded = is_named(header, "transfer-encoding");
        if (strpbrk(header->key, " \t") ||
            (sized && (!*value || value[strspn(value, head ? "0" : "0123456789")])) ||
            (coded && (head || !plb_is_word(value, strlen(value), "chunked"))))
            return false;
        lengths += sized || coded;
    }
    return lengths <= 1;
}

/* Each proxy adds the address that it saw. The client is the last that is not a trusted proxy. */
static os_address client_address(const connection *client, struct evhttp_request *request)
{
    const server *host = client->http->server;
    os_address found = client->peer;
    if (!http_trusts(host, &found))
        return found;
    FOR_EACH_HEADER (header, request) {
        for (const char *rest = is_named(header, "x-forwarded-for") ? header->value : ""; *rest;) {
            char text[OS_ADDRESS_SIZE];
            size_t length = strcspn(rest, ", \t");
            snprintf(text, sizeof text, "%.*s", (int)length, rest);
            rest += length + strspn(rest + length, ", \t");
            os_address hop;
            if (!os_address_parse(text, &hop))
                found = client->peer;
            else if (!http_trusts(host, &hop))
                found = hop;
        }
    }
    return found;
}

static const char *method_of(struct evhttp_request *request)
{
    switch (evhttp_request_get_command(request)) {
    case EVHTTP_REQ_GET:
        return "GET";
    case EVHTTP_REQ_HEAD:
        return "HEAD";
    case EVHTTP_REQ_POST:
        return "POST";
    case EVHTTP_REQ_DELETE:
        return "DELETE";
    default:
        return "";
    }
}

/* Other schemes are left alone: a proxy in front may be asking for a password of its own. */
static const char *bearer_token(const call *self)
{
    static const char scheme[] = "bearer ";
    const char *value = call_header(self, "Authorization");
    size_t length = sizeof scheme - 1;
    if (!value || strlen(value) < length || !plb_is_word(value, length, scheme))
        return NULL;
    return value + length + strspn(value + length, " ");
}

void http_on_request(struct evhttp_request *request, void *context)
{
    http *web = context;
    connection *client = web->by_socket[bufferevent_getfd(
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)))];
    client->request = request;
    if (!has_one_length(request)) {
        connection_refuse(client, 400, "malformed", "the request's length is unclear");
        return;
    }
    os_address address = client_address(client, request);
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    call *self = call_new(web->server, &address, NULL, evbuffer_get_length(body));
    evbuffer_remove(body, self->body, self->body_length);
    self->respond = respond;
    self->owner = client;
    client->call = self;

    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = evhttp_uri_get_path(uri);
    const char *query = evhttp_uri_get_query(uri);
    if (query && evhttp_parse_query_str(query, &self->query) != 0)
        call_refuse(self, 400, "malformed", "a query is NAME=VALUE, joined by &");
    else if (call_route(self, method_of(request), path && *path ? path : "/"))
        call_start(self, bearer_token(self));
}
