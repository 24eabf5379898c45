/* A tournament's TRF, CSV and PGN, and importing a TRF. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"
#include "server/util/chess.h"

enum {
    DISPOSITION_SIZE = 96
};

/* Each route's last segment is its file's extension. */
static const char *extension(const call *self)
{
    return strrchr(self->route->path, '/') + 1;
}

static void name_file(const call *self, char disposition[DISPOSITION_SIZE])
{
    snprintf(disposition, DISPOSITION_SIZE, "attachment; filename=\"%.20s.%s\"", self->params[0],
             extension(self));
}

/* ---- TRF and CSV ---- */

static exports_table table_of(const call *self)
{
    return strcmp(extension(self), "trf") == 0 ? EXPORTS_TRF : EXPORTS_CSV;
}

static void table_written(void *context, refusal refused, const plb_buffer *text)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    char disposition[DISPOSITION_SIZE];
    name_file(self, disposition);
    call_add_header(self, "Content-Disposition", disposition);
    call_reply(self, 200,
               table_of(self) == EXPORTS_TRF ? "text/plain; charset=utf-8"
                                             : "text/csv; charset=utf-8",
               text->data, text->length);
}

static void found_for_table(void *context, refusal refused, const tournament *event)
{
    call *self = context;
    if (!call_refused(self, refused) &&
        !call_refused(self, ratings_check_shown(self->app->ratings, self->player)))
        exports_write_table(self->app->exports, event, table_of(self), table_written, self);
}

static void export_table(call *self)
{
    tournaments_find(self->app->tournaments, self->player, self->params[0], found_for_table, self);
}

/* ---- PGN ---- */

typedef struct {
    download answer;
    exports_boards *boards;
} games_export;

static void read_part(void *owner)
{
    exports_next_boards(((games_export *)owner)->boards);
}

static void send_part(void *context, refusal refused, const plb_buffer *text, bool more)
{
    games_export *self = context;
    if (text->length > 0)
        download_send(&self->answer, text);
    download_part_done(&self->answer, refused.kind, more);
}

static void free_export(void *owner)
{
    exports_close_boards(((games_export *)owner)->boards);
    free(owner);
}

static void found_for_games(void *context, refusal refused, const tournament *event)
{
    call *from = context;
    if (call_refused(from, refused))
        return;
    if (strcmp(event->settings.game, "chess") != 0) {
        call_refuse(from, 404, "not_found", "only chess games have PGN");
        return;
    }
    char disposition[DISPOSITION_SIZE], header[DISPOSITION_SIZE + 32];
    name_file(from, disposition);
    snprintf(header, sizeof header, "Content-Disposition: %s\r\n", disposition);
    games_export *self = os_alloc(sizeof *self);
    self->boards =
        exports_open_boards(from->app->exports, event, from->app->variants, send_part, self);
    self->answer = (download){ .read = read_part, .release = free_export, .owner = self };
    call_start_download(from, &self->answer, CHESS_PGN_TYPE, header);
}

static void export_games(call *self)
{
    tournaments_find(self->app->tournaments, self->player, self->params[0], found_for_games, self);
}

/* ---- Importing ---- */

static void imported(void *context, refusal refused, const tournament *made, const char *warning)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    size_t matched = 0;
    for (size_t i = 0; i < made->entrant_count; i++)
        matched += *made->entrants[i].player != '\0';
    plb_json_writer *out = call_json(self);
    plb_json_put_string(out, "id", made->id);
    plb_json_put_integer(out, "round", made->started);
    plb_json_put_integer(out, "size", (int64_t)made->entrant_count);
    plb_json_put_integer(out, "matched", (int64_t)matched);
    json_put_text_or_null(out, "warning", warning);
    call_reply_json(self, 201);
}

/* No record of a report file starts with a brace. */
static bool read_request(call *self, exports_import_request *request)
{
    if (self->body[strspn(self->body, " \t\r\n")] != '{') {
        *request = (exports_import_request){ .bytes = self->body, .length = self->body_length };
        return true;
    }
    const char *text;
    if (!call_parse_json(self) || !call_required_text(self, "trf", &text))
        return false;
    *request =
        (exports_import_request){ .bytes = text, .length = strlen(text), .settings = self->json };
    return call_text(self, self->json, "group", &request->group) && call_key(self, &request->key);
}

static void import_file(call *self)
{
    exports_import_request request;
    if (read_request(self, &request))
        exports_import(self->app->exports, self->app->tournaments, self->player, &request, imported,
                       self);
}

const route api_tournament_file_routes[] = {
    { "POST", "/v1/tournament-imports", ROUTE_PLAYER | ROUTE_ROLES, import_file, RATE_CREATE },
    { "GET", "/v1/tournaments/{id}/trf", 0, export_table, RATE_EXPORT },
    { "GET", "/v1/tournaments/{id}/csv", 0, export_table, RATE_EXPORT },
    { "GET", "/v1/tournaments/{id}/pgn", 0, export_games, RATE_EXPORT },
    { 0 },
};
