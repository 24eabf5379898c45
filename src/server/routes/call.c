#include "server/routes/call.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "os/memory.h"
#include "server/util/reasons.h"

typedef struct text_copy {
    struct text_copy *next;
    _Alignas(char *) char text[];
} text_copy;

call *call_new(app *host, const os_address *address, const void *body, size_t length)
{
    call *self = os_alloc(sizeof *self + length + 1);
    self->app = host;
    self->address = *address;
    self->body = (char *)(self + 1);
    self->body_length = length;
    if (body)
        memcpy(self->body, body, length);
    return self;
}

static void respond_over_http(call *self, int status, const char *type, const void *body,
                              size_t length)
{
    if (status == 401)
        call_add_header(self, "WWW-Authenticate", "Bearer");
    if (self->retry_after > 0) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%d", self->retry_after);
        call_add_header(self, "Retry-After", seconds);
    }
    http_reply(self->request, status, type, body, length);
}

call *call_from_request(app *host, http_request *request)
{
    size_t length = 0;
    const void *body = http_body(request, &length);
    call *self = call_new(host, http_address(request), body, length);
    self->request = request;
    self->respond = respond_over_http;
    const char *query = http_query(request);
    http_fields_parse(&self->query, query, strlen(query));
    return self;
}

static void call_free(call *self)
{
    for (size_t i = 0; i < CALL_MAX_PARAMS; i++)
        free(self->params[i]);
    for (text_copy *copy; (copy = self->copies); free(copy))
        self->copies = copy->next;
    http_fields_free(&self->query);
    if (self->ended)
        self->ended(self);
    accounts_token_release(self->token);
    play_release(self->game);
    free(self);
}

/* ---- Answering ---- */

void call_reply(call *self, int status, const char *type, const void *body, size_t length)
{
    if ((status == 429 || status == 503) && self->retry_after == 0)
        self->retry_after = 1;
    self->respond(self, status, type, body, length);
    call_free(self);
}

plb_json_writer *call_json(call *self)
{
    json_start(&self->app->reply);
    return &self->app->reply;
}

void call_reply_json(call *self, int status)
{
    plb_json_writer *out = &self->app->reply;
    const char *text = json_end(out);
    call_reply(self, status, "application/json", text, out->buffer.length);
}

void call_reply_ok(call *self)
{
    plb_json_put_bool(call_json(self), "ok", true);
    call_reply_json(self, 200);
}

void call_acknowledge(void *context, refusal refused)
{
    if (!call_refused(context, refused))
        call_reply_ok(context);
}

bool call_malformed(call *self, const char *message)
{
    call_refuse(self, 400, "malformed", "%s", message);
    return false;
}

void call_refuse(call *self, int status, const char *code, const char *format, ...)
{
    char message[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    plb_utf8_make_printable(message);
    plb_json_writer *out = call_json(self);
    plb_json_put_string(out, "error", message);
    plb_json_put_string(out, "code", code);
    json_put_reason(out, "reason", message);
    call_reply_json(self, status);
}

bool call_refused(call *self, refusal refused)
{
    static const int statuses[] = {
        [REFUSED_MALFORMED] = 400, [REFUSED_UNKNOWN_PLAYER] = 401, [REFUSED_FORBIDDEN] = 403,
        [REFUSED_NOT_FOUND] = 404, [REFUSED_NOT_NOW] = 409,        [REFUSED_TOO_LARGE] = 413,
        [REFUSED_ILLEGAL] = 422,   [REFUSED_TOO_MANY] = 429,       [REFUSED_UNAVAILABLE] = 503,
        [REFUSED_DAMAGED] = 503,   [REFUSED_PENDING] = 503,
    };
    if (refused.kind)
        call_refuse(self, statuses[refused.kind], refused.code, "%s", refused.message);
    return refused.kind != NOT_REFUSED;
}

void call_add_header(call *self, const char *name, const char *value)
{
    if (self->request)
        http_add_header(self->request, name, value);
}

/* Ends the call, and leaves its request to be answered. */
static http_request *take_request(call *self)
{
    http_request *request = self->request;
    call_free(self);
    return request;
}

stream *call_start_stream(call *self, const char *type, const char *headers, bool keep_alive,
                          const stream_handlers *handlers, void *owner)
{
    return stream_start(take_request(self), type, headers, keep_alive, handlers, owner);
}

void call_start_download(call *self, download *answer, const char *type, const char *headers)
{
    download_start(answer, take_request(self), type, headers);
}

websocket *call_accept_websocket(call *self, const websocket_handlers *handlers, void *owner)
{
    return websocket_accept(take_request(self), handlers, owner);
}

/* ---- Reading ---- */

enum {
    LONGEST_KEY = 64
};

const char *call_header(const call *self, const char *name)
{
    return self->request ? http_header(self->request, name) : NULL;
}

static bool wrong(call *self, const char *key, const char *kind)
{
    call_refuse(self, 400, "malformed", "\"%s\" must be %s", key, kind);
    return false;
}

static bool out_of_range(call *self, const char *key, int64_t least, int64_t most)
{
    char kind[96];
    snprintf(kind, sizeof kind, "a whole number from %" PRId64 " to %" PRId64, least, most);
    return wrong(self, key, kind);
}

/* Memory that lasts as long as the call. */
static void *keep(call *self, size_t size)
{
    text_copy *copy = os_alloc(sizeof *copy + size);
    copy->next = self->copies;
    self->copies = copy;
    return copy->text;
}

static const char *keep_string(call *self, plb_json value)
{
    char *text = keep(self, value.length);
    plb_json_string(value, text, value.length);
    return text;
}

bool call_text(call *self, plb_json object, const char *key, const char **text)
{
    plb_json value = plb_json_get(object, key);
    if (!value.text)
        return true;
    if (plb_json_type_of(value) != PLB_JSON_STRING)
        return wrong(self, key, "a string");
    *text = keep_string(self, value);
    return true;
}

bool call_texts(call *self, const char *key, size_t most, const char *const **texts, size_t *count)
{
    plb_json array = plb_json_get(self->json, key);
    if (!array.text)
        return true;
    const char **items = (const char **)keep(self, most * sizeof *items);
    *texts = items;
    *count = 0;
    bool fits = plb_json_type_of(array) == PLB_JSON_ARRAY;
    for (plb_json item = { 0 }; fits && plb_json_next(array, NULL, &item);) {
        fits = *count < most && plb_json_type_of(item) == PLB_JSON_STRING;
        if (fits)
            items[(*count)++] = keep_string(self, item);
    }
    char kind[64];
    snprintf(kind, sizeof kind, "an array of at most %zu strings", most);
    return fits || wrong(self, key, kind);
}

bool call_only_members(call *self, const char *const *known)
{
    return call_only_members_in(self, self->json, known);
}

bool call_only_members_in(call *self, plb_json object, const char *const *known)
{
    plb_json unknown = plb_json_unknown_key(object, known, NULL);
    if (unknown.text)
        call_refuse(self, 400, "malformed", "unknown member \"%.40s\"", keep_string(self, unknown));
    return !unknown.text;
}

bool call_required_text(call *self, const char *key, const char **text)
{
    *text = NULL;
    return call_text(self, self->json, key, text) && (*text || wrong(self, key, "given"));
}

bool call_key(call *self, const char **key)
{
    return call_text(self, self->json, "key", key) &&
           (!*key || (**key && strlen(*key) <= LONGEST_KEY) ||
            !call_refused(self, refusal_malformed("\"key\" has 1 to 64 bytes")));
}

bool call_integer(call *self, const char *key, int64_t least, int64_t most, int64_t *number)
{
    return call_integer_in(self, self->json, key, least, most, number);
}

bool call_required_integer(call *self, const char *key, int64_t least, int64_t most,
                           int64_t *number)
{
    return plb_json_get(self->json, key).text ? call_integer(self, key, least, most, number)
                                              : wrong(self, key, "given");
}

bool call_integer_in(call *self, plb_json object, const char *key, int64_t least, int64_t most,
                     int64_t *number)
{
    plb_json value = plb_json_get(object, key);
    return !value.text || plb_json_integer(value, least, most, number) ||
           out_of_range(self, key, least, most);
}

bool call_bool(call *self, plb_json object, const char *key, bool *truth)
{
    plb_json value = plb_json_get(object, key);
    if (!value.text)
        return true;
    *truth = plb_json_is_true(value);
    return plb_json_type_of(value) == PLB_JSON_BOOL || wrong(self, key, "true or false");
}

const char *call_query(call *self, const char *name)
{
    const char *value = http_fields_get(&self->query, name);
    return value && *value ? value : NULL;
}

bool call_query_integer(call *self, const char *name, int64_t least, int64_t most, int64_t *number)
{
    const char *text = call_query(self, name);
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return (!*end && errno == 0 && *number >= least && *number <= most) ||
           out_of_range(self, name, least, most);
}

bool call_query_flag(call *self, const char *name)
{
    const char *text = call_query(self, name);
    return text && (strcmp(text, "1") == 0 || plb_is_word(text, strlen(text), "true"));
}

int64_t call_param_number(const call *self, size_t index)
{
    char *end = NULL;
    int64_t number = strtoll(self->params[index], &end, 10);
    return *end ? 0 : number;
}
