/* The page's files, as cmake/Page.cmake embeds them. */
#include "server/page/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

#include "os/memory.h"
#include "server/util/embedded.h"

/* Nothing inline, and nothing from another host. */
static const char policy[] = "default-src 'none'; script-src 'self'; style-src 'self'; "
                             "img-src 'self'; connect-src 'self'; base-uri 'none'; "
                             "form-action 'none'; frame-ancestors 'none'";

static const char *type_of(const char *name)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        { ".html", "text/html; charset=utf-8" }, { ".js", "text/javascript; charset=utf-8" },
        { ".css", "text/css; charset=utf-8" },   { ".txt", "text/plain; charset=utf-8" },
        { ".ftl", "text/plain; charset=utf-8" }, { ".svg", "image/svg+xml" },
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; i < PLB_COUNT(types); i++)
        if (strcmp(ending, types[i].ending) == 0)
            return types[i].type;
    return "application/octet-stream";
}

static const embedded_file *file_named(const char *name)
{
    size_t length = strlen(name);
    for (const embedded_file *file = embedded_page; file->name; file++)
        if (strncmp(file->name, name, length) == 0 && strcmp(file->name + length, ".gz") == 0)
            return file;
    return NULL;
}

static bool accepts_gzip(const char *rest)
{
    while (rest && *rest) {
        rest += strspn(rest, ", \t");
        size_t item = strcspn(rest, ","), name = strcspn(rest, ",; \t");
        if (name == 4 && strncasecmp(rest, "gzip", name) == 0) {
            const char *weight = memchr(rest, '=', item);
            return !weight || strtod(weight + 1, NULL) > 0;
        }
        rest += item;
    }
    return false;
}

/* For the rare client that takes no gzip. A gzip file ends with its size when unpacked. */
static void send_unpacked(call *self, int status, const char *type, const embedded_file *file)
{
    const unsigned char *size = file->bytes + file->size - 4;
    z_stream packed = { .next_in = (Bytef *)file->bytes, .avail_in = (uInt)file->size };
    packed.avail_out = size[0] | (uInt)size[1] << 8 | (uInt)size[2] << 16 | (uInt)size[3] << 24;
    unsigned char *text = packed.next_out = os_alloc(packed.avail_out);
    if (inflateInit2(&packed, MAX_WBITS + 16) != Z_OK || inflate(&packed, Z_FINISH) != Z_STREAM_END)
        os_out_of_memory();
    call_reply(self, status, type, text, packed.total_out);
    inflateEnd(&packed);
    free(text);
}

static void send_named(call *self, const char *name, int status)
{
    bool gzip = accepts_gzip(call_header(self, "Accept-Encoding"));
    const embedded_file *file = file_named(name);
    if (!file) {
        call_refuse(self, 404, "not_found", "the page has no such file");
        return;
    }
    char tag[40];
    snprintf(tag, sizeof tag, "\"%s%s\"", file->digest, gzip ? "-gzip" : "");
    call_add_header(self, "ETag", tag);
    /* An asset's name changes with its contents. */
    bool lasting = strchr(name, '/');
    call_add_header(self, "Cache-Control", lasting ? "max-age=31536000, immutable" : "no-cache");
    call_add_header(self, "Vary", "Accept-Encoding");
    call_add_header(self, "Content-Security-Policy", policy);
    /* A game's address lets anyone watch it, so other sites are not told it. */
    call_add_header(self, "Referrer-Policy", "same-origin");

    const char *known = call_header(self, "If-None-Match");
    if (status == 200 && known && (strcmp(known, "*") == 0 || strstr(known, tag))) {
        call_reply(self, 304, NULL, "", 0);
        return;
    }
    if (!gzip) {
        send_unpacked(self, status, type_of(name), file);
        return;
    }
    call_add_header(self, "Content-Encoding", "gzip");
    call_reply(self, status, type_of(name), file->bytes, file->size);
}

static void send_screen(call *self)
{
    send_named(self, "index.html", 200);
}

static void send_missing(call *self)
{
    send_named(self, "index.html", 404);
}

static void send_file(call *self)
{
    send_named(self, self->route->path + 1, 200);
}

static void send_asset(call *self)
{
    char name[96];
    snprintf(name, sizeof name, "assets/%s", self->params[0]);
    send_named(self, name, 200);
}

const route page_for_missing = { "GET", "", ROUTE_PUBLIC, send_missing, RATE_NONE };

/* The screens are those of web/src/App.tsx. */
const route page_routes[] = {
    { "GET", "/", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/g/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/analysis", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/analysis/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/studies", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/studies/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/studies/{id}/{chapter}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/homework", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/homework/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/homework/{id}/{number}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/homework/{id}/print/{what}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/players/{who}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/position", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/editor", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/editor/print", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/g/{id}/print", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/bots", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/host", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/host/{section}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/groups/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/groups/{id}/{section}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/lesson/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/tournaments", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/tournaments/new", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/t/{id}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/t/{id}/projector", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/t/{id}/print/{what}", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/about", ROUTE_PUBLIC, send_screen, RATE_NONE },
    { "GET", "/app.js", ROUTE_PUBLIC, send_file, RATE_NONE },
    { "GET", "/app.css", ROUTE_PUBLIC, send_file, RATE_NONE },
    { "GET", "/assets/{name}", ROUTE_PUBLIC, send_asset, RATE_NONE },
    { "GET", "/icon.svg", ROUTE_PUBLIC, send_file, RATE_NONE },
    { "GET", "/licenses.txt", ROUTE_PUBLIC, send_file, RATE_NONE },
    { 0 },
};
