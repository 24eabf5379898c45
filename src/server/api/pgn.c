/* PGN of one game, and of all of a player's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"
#include "server/util/chess.h"

static void write_pgn(const app *host, const store_game *info, const plb_match *match,
                      plb_buffer *out)
{
    plb_game *record = os_need(exports_chess_record(host->exports, info, match));
    chess_append_pgn(record, out);
    plb_game_free(record);
}

/* ---- One game ---- */

static void write_for_call(void *context, const store_game *info, const plb_match *match,
                           plb_buffer *out)
{
    write_pgn(((call *)context)->app, info, match, out);
}

static void game_written(void *context, refusal refused, const plb_buffer *text)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    char disposition[64];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"%s.pgn\"",
             play_info(self->game)->id);
    call_add_header(self, "Content-Disposition", disposition);
    call_reply(self, 200, CHESS_PGN_TYPE, text->data, text->length);
}

static void export_game(call *self)
{
    if (plb_match_chess_position(play_match(self->game)))
        exports_write_game(self->app->exports, self->game, write_for_call, game_written, self);
    else
        call_refuse(self, 404, "not_found", "only chess games have PGN");
}

/* ---- All of a player's ---- */

typedef struct {
    const app *app;
    download answer;
    exports_archive *archive;
    char player[STORE_ID_SIZE];
} player_export;

static exports_choice choose(void *context, const store_game *info)
{
    const player_export *self = context;
    bool wanted = strcmp(info->kind, "chess") == 0 && info->progress.started &&
                  store_seat_of(info, self->player) != PLB_NO_SEAT;
    return wanted ? EXPORTS_TAKE : EXPORTS_SKIP;
}

static void write_for_export(void *context, const store_game *info, const plb_match *match,
                             plb_buffer *out)
{
    write_pgn(((player_export *)context)->app, info, match, out);
}

static void send_game(void *context, const store_game *info, const plb_match *match,
                      const plb_buffer *text)
{
    (void)info, (void)match;
    player_export *self = context;
    download_send(&self->answer, text);
    download_part_done(&self->answer, false, true);
}

static void end_export(void *context, refusal refused)
{
    download_part_done(&((player_export *)context)->answer, refused.kind, false);
}

static void read_game(void *owner)
{
    exports_next(((player_export *)owner)->archive);
}

static void free_export(void *owner)
{
    exports_close_archive(((player_export *)owner)->archive);
    free(owner);
}

static void player_found(void *context, refusal refused, const store_player *player)
{
    static const exports_handlers handlers = { choose, write_for_export, send_game, end_export };
    call *from = context;
    if (call_refused(from, refused))
        return;
    store_query query = { .phases = 1U << STORE_ACTIVE | 1U << STORE_OVER,
                          .by_age = true,
                          .in_bulk = true };
    SET_TEXT(query.player, player->id);
    player_export *self = os_alloc(sizeof *self);
    self->app = from->app;
    SET_TEXT(self->player, player->id);
    self->archive = exports_open_archive(from->app->exports, &query, from->player, &handlers, self);
    self->answer = (download){ .read = read_game, .release = free_export, .owner = self };
    call_start_download(from, &self->answer, CHESS_PGN_TYPE,
                        "Content-Disposition: attachment; filename=\"games.pgn\"\r\n");
}

static void export_player(call *self)
{
    accounts_find(self->app->accounts, self->player, self->params[0], player_found, self);
}

const route api_pgn_routes[] = {
    { "GET", "/v1/games/{id}/pgn", ROUTE_GAME, export_game, RATE_NONE },
    { "GET", "/v1/players/{who}/pgn", 0, export_player, RATE_EXPORT },
    { 0 },
};
