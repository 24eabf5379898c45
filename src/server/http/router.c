/* Finding the route for a method and a path. */
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "server/http/call.h"

#define ROUTES(name) extern const route name[];
#include "server/routes.def"
#undef ROUTES

static const route *const tables[] = {
#define ROUTES(name) name,
#include "server/routes.def"
#undef ROUTES
};

typedef struct {
    size_t count;
    const char *starts[CALL_MAX_PARAMS];
    size_t lengths[CALL_MAX_PARAMS];
} spans;

static bool fits(const char *pattern, const char *path, spans *params)
{
    params->count = 0;
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++)
                return false;
            continue;
        }
        pattern = strchr(pattern, '}') + 1;
        size_t length = pattern[-2] == '.' ? strlen(path) : strcspn(path, "/");
        if (length == 0 || params->count == CALL_MAX_PARAMS)
            return false;
        params->starts[params->count] = path;
        params->lengths[params->count++] = length;
        path += length;
    }
    return !*path || strcmp(path, "/") == 0;
}

static bool take_params(call *self, const spans *params)
{
    for (size_t i = 0; i < params->count; i++) {
        char *encoded = os_need(plb_text_copy(params->starts[i], params->lengths[i]));
        size_t length = 0;
        self->params[i] = os_need(evhttp_uridecode(encoded, 0, &length));
        free(encoded);
        if (strlen(self->params[i]) != length) {
            call_refuse(self, 400, "malformed", "the path holds a NUL");
            return false;
        }
    }
    return true;
}

bool call_route(call *self, const char *method, const char *path)
{
    char allowed[64];
    plb_buffer methods = plb_buffer_over(allowed, sizeof allowed);
    const char *wanted = strcmp(method, "HEAD") == 0 ? "GET" : method;
    for (size_t i = 0; i < PLB_COUNT(tables); i++) {
        for (const route *each = tables[i]; each->path; each++) {
            spans params;
            if (!fits(each->path, path, &params))
                continue;
            if (strcmp(each->method, wanted) == 0) {
                self->route = each;
                return take_params(self, &params);
            }
            if (!strstr(allowed, each->method))
                plb_buffer_printf(&methods, "%s%s", *allowed ? ", " : "", each->method);
        }
    }
    if (*allowed) {
        call_add_header(self, "Allow", allowed);
        call_refuse(self, 405, "method", "this route takes %s", allowed);
    } else {
        call_refuse(self, 404, "not_found", "this server has no route %.100s", path);
    }
    return false;
}

const route *route_at(size_t index)
{
    for (size_t i = 0; i < PLB_COUNT(tables); i++) {
        for (const route *each = tables[i]; each->path; each++) {
            if (index-- == 0)
                return each;
        }
    }
    return NULL;
}
