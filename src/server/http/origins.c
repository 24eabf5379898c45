/* Which sites' pages may use this server: CORS, and the check of a WebSocket's origin.
 *
 * A browser never adds a token by itself, as it would a cookie, so no answer allows credentials. */
#include <event2/util.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "server/http/connection.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
#define SEPARATORS ", \t\r\n"

/* ---- The host's list ---- */

/* Where the host that begins at `host` ends, or NULL if there is none. */
static char *end_of_host(char *host)
{
    bool v6 = *host == '[';
    char *end = v6 ? host + 1 + strspn(host + 1, DIGITS "abcdef:")
                   : host + strspn(host, LETTERS DIGITS "-._");
    if (v6)
        return end > host + 1 && *end == ']' ? end + 1 : NULL;
    return end > host ? end : NULL;
}

/* Rewrites an origin as a browser would send it. Returns false if it is not one. */
static bool normalize(char *origin)
{
    for (char *at = origin; *at; at++)
        *at = plb_lower(*at);
    char *rest = origin + strspn(origin, LETTERS DIGITS "+-.");
    char *host_end = rest > origin && strncmp(rest, "://", 3) == 0 ? end_of_host(rest + 3) : NULL;
    if (!host_end)
        return false;
    char *end = host_end;
    long port = 0;
    if (*end == ':' && end[1] >= '1' && end[1] <= '9')
        port = strtol(end + 1, &end, 10);
    if (port > 65535 || end[*end == '/'])
        return false;
    bool usual = (port == 80 && strncmp(origin, "http:", 5) == 0) ||
                 (port == 443 && strncmp(origin, "https:", 6) == 0);
    *(usual ? host_end : end) = '\0';
    return true;
}

bool http_origins_parse(http_origins *origins, const char *text, plb_error *error)
{
    origins->count = 0;
    for (const char *rest = text; *(rest += strspn(rest, SEPARATORS));) {
        if (origins->count == HTTP_MAX_ORIGINS) {
            plb_error_set(error, PLB_ERR_LIMIT, 0, 0, "there can be at most %d", HTTP_MAX_ORIGINS);
            return false;
        }
        int length = (int)strcspn(rest, SEPARATORS);
        if (length >= HTTP_ORIGIN_SIZE) {
            plb_error_set(error, PLB_ERR_LIMIT, 0, 0, "each has at most %d bytes",
                          HTTP_ORIGIN_SIZE - 1);
            return false;
        }
        char *origin = origins->names[origins->count++];
        snprintf(origin, HTTP_ORIGIN_SIZE, "%.*s", length, rest);
        if (strcmp(origin, "*") != 0 && !normalize(origin)) {
            plb_error_set(error, PLB_ERR_SYNTAX, 0, 0, "\"%.*s\" is not one",
                          length < 100 ? length : 100, rest);
            return false;
        }
        rest += length;
    }
    return true;
}

/* ---- Requests ---- */

static bool is_same(const char *a, const char *b)
{
    return a && b && evutil_ascii_strcasecmp(a, b) == 0;
}

/* The entry of the host's list that lets this request's page in, or NULL. */
static const char *allowing(const http_request *request)
{
    const http_origins *origins = &request->http->options.origins;
    const char *origin = http_header(request, "Origin");
    for (size_t i = 0; i < origins->count; i++) {
        if (is_same(origins->names[i], "*") || is_same(origins->names[i], origin))
            return origins->names[i];
    }
    return NULL;
}

static void answer_preflight(http_request *request)
{
    http_add_header(request, "Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE");
    /* The wildcard does not cover Authorization. */
    http_add_header(request, "Access-Control-Allow-Headers", "Authorization, Content-Type, *");
    http_add_header(request, "Access-Control-Max-Age", "7200");
    http_reply(request, 204, NULL, "", 0);
}

bool origins_handle(http_request *request)
{
    if (request->http->options.origins.count == 0)
        return false;
    const char *allowed = allowing(request);
    bool preflight = strcmp(http_method(request), "OPTIONS") == 0 &&
                     http_header(request, "Origin") &&
                     http_header(request, "Access-Control-Request-Method");
    http_add_header(request, "Vary", "Origin");
    if (allowed)
        http_add_header(request, "Access-Control-Allow-Origin", allowed);
    if (preflight && allowed)
        answer_preflight(request);
    else if (preflight)
        http_refuse(request, 403, "origin", "the page's site is not in --allow-origin");
    else if (allowed)
        http_add_header(
            request, "Access-Control-Expose-Headers",
            "Allow, Content-Disposition, ETag, Location, Retry-After, WWW-Authenticate");
    return preflight;
}

bool origins_allow_websocket(const http_request *request)
{
    const char *origin = http_header(request, "Origin");
    if (!origin || is_same(origin, request->http->options.own_origin) || allowing(request))
        return true;
    const char *authority = strstr(origin, "://");
    return authority && is_same(authority + 3, http_header(request, "Host"));
}
