/* Exports: of one game, of a list, and of a player's. */
#include <stdlib.h>
#include <string.h>

#include "server/lichess/record.h"
#include "server/util/chess.h"

enum {
    MOST_IDS = 300
};

typedef struct {
    int64_t since, until, most;
    bool rated, casual;
    char opponent[STORE_ID_SIZE];
    char color[STORE_WORD_SIZE];
    char perfs[256]; /* each between commas */
} filter;

typedef struct {
    app *app;
    call *call; /* until the answer starts */
    download answer;
    lichess_format format;

    char *ids, *rest; /* of a list */

    /* Of a player's games. */
    exports_archive *archive;
    store_query query;
    unsigned later_phases; /* to go through after the query's own, or 0 */
    store_player reader;
    filter wanted;
} export;

static export *new_export(call *from, bool clocks)
{
    const char *accept = call_header(from, "Accept");
    export *self = os_alloc(sizeof *self);
    self->app = from->app;
    self->call = from;
    self->format = (lichess_format){ .json = accept && strstr(accept, "json"),
                                     .moves = lichess_flag(from, "moves", true),
                                     .tags = lichess_flag(from, "tags", true),
                                     .clocks = lichess_flag(from, "clocks", clocks),
                                     .pgn_in_json = lichess_flag(from, "pgnInJson", false) };
    self->query = (store_query){ .by_age = true, .in_bulk = true };
    self->wanted = (filter){ .until = INT64_MAX, .most = INT64_MAX, .rated = true, .casual = true };
    if (from->player)
        self->reader = *from->player;
    return self;
}

static void free_export(void *owner)
{
    export *self = owner;
    exports_close_archive(self->archive);
    free(self->ids);
    free(self);
}

static void write_game(void *context, const store_game *info, const plb_match *match,
                       plb_buffer *out)
{
    const export *self = context;
    lichess_game game;
    lichess_view_stored(self->app, info, match, &game);
    lichess_write_record(&game, &self->format, out);
}

static void write_live_game(export *self, const play_game *live, exports_text_done *done)
{
    lichess_game game;
    lichess_view(self->app, live, &game);
    lichess_prepare_record(&game, &self->format);
    exports_write_game(self->app->exports, live, write_game, done, self);
}

static void start_download(export *self, void (*read)(void *owner))
{
    self->answer = (download){ .read = read, .release = free_export, .owner = self };
    call_start_download(self->call, &self->answer,
                        self->format.json ? STREAM_NDJSON : CHESS_PGN_TYPE, "");
}

/* ---- One game ---- */

static void reply_game(void *context, refusal refused, const plb_buffer *text)
{
    export *self = context;
    if (!lichess_refused(self->call, refused))
        call_reply(self->call, 200, self->format.json ? "application/json" : CHESS_PGN_TYPE,
                   text->data, text->length);
    free_export(self);
}

static void export_game(call *from)
{
    lichess_game game;
    if (lichess_started_game(from, &game))
        write_live_game(new_export(from, true), from->game, reply_game);
}

/* ---- A list of ids ---- */

static void send_listed(void *context, refusal refused, const plb_buffer *text)
{
    export *self = context;
    if (text)
        download_send(&self->answer, text);
    download_part_done(&self->answer, refused.kind == REFUSED_UNAVAILABLE, true);
}

static void listed_game_found(void *context, refusal refused, play_game *found)
{
    export *self = context;
    lichess_game game;
    if (found && accounts_sees_game(self->app->accounts, &self->reader, play_info(found)) &&
        lichess_view(self->app, found, &game) && game.info->progress.started)
        write_live_game(self, found, send_listed);
    else
        send_listed(self, refused, NULL);
}

static void read_listed(void *owner)
{
    export *self = owner;
    const char *id = lichess_next_item(&self->rest);
    if (id)
        play_find(self->app->play, id, listed_game_found, self);
    else
        download_part_done(&self->answer, false, false);
}

static void export_list(call *from)
{
    if (!lichess_check_list(from, from->body, MOST_IDS))
        return;
    export *self = new_export(from, false);
    self->ids = self->rest = os_copy_text(from->body);
    start_download(self, read_listed);
}

/* ---- A player's games ---- */

static bool has_perf(const char *perfs, const char *key)
{
    size_t length = strlen(key);
    for (const char *at = perfs; (at = strstr(at, key)); at++) {
        if (at[-1] == ',' && at[length] == ',')
            return true;
    }
    return false;
}

static exports_choice choose(void *context, const store_game *info)
{
    export *self = context;
    const filter *wanted = &self->wanted;
    int seat = store_seat_of(info, self->query.player);
    lichess_game game;
    if (wanted->most == 0 || info->created_at < wanted->since)
        return EXPORTS_STOP;
    if (seat == PLB_NO_SEAT || !info->progress.started ||
        !lichess_view_stored(self->app, info, NULL, &game))
        return EXPORTS_SKIP;
    bool fits =
        info->created_at <= wanted->until && (info->rated ? wanted->rated : wanted->casual) &&
        (!*wanted->opponent || strcmp(info->seats[!seat].player.id, wanted->opponent) == 0) &&
        (!*wanted->color || strcmp(lichess_color(&game, seat), wanted->color) == 0) &&
        (!*wanted->perfs || has_perf(wanted->perfs, game.terms.perf.key));
    if (fits)
        lichess_prepare_record(&game, &self->format);
    return fits ? EXPORTS_TAKE : EXPORTS_SKIP;
}

static void send_game(void *context, const store_game *info, const plb_match *match,
                      const plb_buffer *text)
{
    (void)info, (void)match;
    export *self = context;
    download_send(&self->answer, text);
    download_part_done(&self->answer, false, --self->wanted.most > 0);
}

static void end_archive(void *context, refusal refused)
{
    export *self = context;
    exports_close_archive(self->archive);
    self->archive = NULL;
    self->query.phases = self->later_phases;
    self->later_phases = 0;
    download_part_done(&self->answer, refused.kind, self->query.phases != 0);
}

static void read_archive(void *owner)
{
    static const exports_handlers handlers = { choose, write_game, send_game, end_archive };
    export *self = owner;
    if (!self->archive)
        self->archive =
            exports_open_archive(self->app->exports, &self->query, &self->reader, &handlers, self);
    exports_next(self->archive);
}

static void opponent_found(void *context, refusal refused, const store_player *opponent)
{
    export *self = context;
    if (lichess_refused(self->call, refused)) {
        free_export(self);
        return;
    }
    SET_TEXT(self->wanted.opponent, opponent->id);
    start_download(self, read_archive);
}

static void player_found(void *context, refusal refused, const store_player *player)
{
    export *self = context;
    if (lichess_refused(self->call, refused)) {
        free_export(self);
        return;
    }
    SET_TEXT(self->query.player, player->id);
    const char *opponent = call_query(self->call, "vs");
    if (opponent)
        accounts_find(self->app->accounts, self->call->player, opponent, opponent_found, self);
    else
        start_download(self, read_archive);
}

static bool read_filter(call *from, filter *wanted)
{
    const char *sort = call_query(from, "sort");
    if (sort && strcmp(sort, "dateDesc") != 0) {
        call_refuse(from, 400, "malformed", "games come newest first: \"sort\" must be dateDesc");
        return false;
    }
    if (!call_query_integer(from, "since", 0, INT64_MAX, &wanted->since) ||
        !call_query_integer(from, "until", 0, INT64_MAX, &wanted->until) ||
        !call_query_integer(from, "max", 0, INT64_MAX, &wanted->most))
        return false;
    wanted->rated = lichess_flag(from, "rated", true);
    wanted->casual = !lichess_flag(from, "rated", false);
    if (lichess_flag(from, "analysed", false))
        wanted->most = 0;
    SET_TEXT(wanted->color, call_query(from, "color"));
    plb_buffer perfs = plb_buffer_over(wanted->perfs, sizeof wanted->perfs);
    if (call_query(from, "perfType"))
        plb_buffer_printf(&perfs, ",%s,", call_query(from, "perfType"));
    return true;
}

static void export_player(call *from)
{
    export *self = new_export(from, false);
    if (!read_filter(from, &self->wanted)) {
        free_export(self);
        return;
    }
    self->query.phases = (lichess_flag(from, "ongoing", false) ? 1U << STORE_ACTIVE : 0) |
                         (lichess_flag(from, "finished", true) ? 1U << STORE_OVER : 0);
    accounts_find(from->app->accounts, from->player, from->params[0], player_found, self);
}

/* The newest running game, or else the newest finished one. */
static void export_current(call *from)
{
    export *self = new_export(from, true);
    self->wanted.most = 1;
    self->query.phases = 1U << STORE_ACTIVE;
    self->later_phases = 1U << STORE_OVER;
    accounts_find(from->app->accounts, from->player, from->params[0], player_found, self);
}

const route lichess_export_routes[] = {
    { "GET", "/game/export/{id}", ROUTE_GAME, export_game, RATE_NONE },
    { "GET", "/api/games/user/{name}", 0, export_player, RATE_EXPORT },
    { "GET", "/api/user/{name}/current-game", 0, export_current, RATE_EXPORT },
    { "POST", "/api/games/export/_ids", 0, export_list, RATE_EXPORT },
    { 0 },
};
