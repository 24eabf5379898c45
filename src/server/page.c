#include "server/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/embedded.h"

/* Nothing inline, and nothing from another host. */
static const char policy[] = "default-src 'none'; script-src 'self'; style-src 'self'; "
                             "img-src 'self'; connect-src 'self'; base-uri 'none'; "
                             "form-action 'none'; frame-ancestors 'none'";

static const char *type_of(const char *name)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        { ".html", "text/html; charset=utf-8" },
        { ".js", "text/javascript; charset=utf-8" },
        { ".css", "text/css; charset=utf-8" },
        { ".txt", "text/plain; charset=utf-8" },
        { ".svg", "image/svg+xml" },
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < sizeof types / sizeof *types; i++)
        if (strcmp(ending, types[i].ending) == 0)
            return types[i].type;
    return NULL;
}

static const embedded_file *file_named(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    for (const embedded_file *file = embedded_page; file->name; file++)
        if (strncmp(file->name, name, length) == 0 && strcmp(file->name + length, suffix) == 0)
            return file;
    return NULL;
}

/* Whether the path is one of the screens in web/src/App.tsx, or lies under one. */
static bool is_screen(const char *path)
{
    static const char *const screens[] = { "g", "analysis", "editor", "about" };
    size_t length = strcspn(path, "/");
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++)
        if (strlen(screens[i]) == length && strncmp(path, screens[i], length) == 0)
            return true;
    return *path == '\0';
}

static bool accepts_gzip(const char *list)
{
    while (list && *list) {
        list += strspn(list, ", \t");
        size_t item = strcspn(list, ","), name = strcspn(list, ",; \t");
        if (name == 4 && strncasecmp(list, "gzip", name) == 0) {
            const char *weight = memchr(list, '=', item);
            return !weight || strtod(weight + 1, NULL) > 0;
        }
        list += item;
    }
    return false;
}

bool page_find(const page_request *request, page_answer *answer)
{
    if (request->path[0] != '/')
        return false;
    const char *name = is_screen(request->path + 1) ? "index.html" : request->path + 1;
    bool gzip = accepts_gzip(request->accept_encoding);
    const embedded_file *file = file_named(name, gzip ? ".gz" : "");
    const char *type = type_of(name);
    if (!file || !type)
        return false;

    const char *known = request->if_none_match;
    bool unchanged = known && (strcmp(known, "*") == 0 || strstr(known, file->digest));
    *answer = (page_answer){ .status = unchanged ? 304 : 200,
                             .type = type,
                             .body = file->bytes,
                             .size = unchanged ? 0 : file->size };
    /* A game's address lets anyone watch it, so it is never sent on as a referrer. */
    snprintf(answer->headers, sizeof answer->headers,
             "Content-Security-Policy: %s\r\n"
             "Referrer-Policy: same-origin\r\n"
             "Cache-Control: no-cache\r\n"
             "Vary: Accept-Encoding\r\n"
             "ETag: \"%s\"\r\n%s",
             policy, file->digest, gzip ? "Content-Encoding: gzip\r\n" : "");
    return true;
}
