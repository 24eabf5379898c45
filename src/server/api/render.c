/* The JSON of players, games and notices. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/api/internal.h"
#include "server/util/reasons.h"

void api_put_player(plb_json_writer *out, const store_player *player)
{
    plb_json_put_string(out, "id", player->id);
    json_put_text_or_null(out, "name", player->name);
    if (player->bot)
        plb_json_put_bool(out, "bot", true);
}

void api_put_cursor(plb_json_writer *out, int64_t next)
{
    char cursor[24];
    snprintf(cursor, sizeof cursor, "%" PRId64, next);
    plb_json_put_string(out, "next", next ? cursor : NULL);
}

void api_put_player_as(plb_json_writer *out, const char *key, const store_player *player)
{
    plb_json_open_object(out, key);
    api_put_player(out, player);
    plb_json_close(out);
}

static void put_holder(plb_json_writer *out, const store_game *info, int seat)
{
    if (!info->seats[seat].computer) {
        api_put_player(out, &info->seats[seat].player);
        json_put_text_or_null(out, "label", info->seats[seat].label);
        return;
    }
    char name[COMPUTER_NAME_SIZE];
    computer_name(info, seat, name);
    plb_json_put_null(out, "id");
    plb_json_put_string(out, "name", name);
    plb_json_put_null(out, "label");
    computer_put_choice(out, info, seat);
}

/* `present` says, by seat, the truth of the member `presence`. */
static void put_seats(plb_json_writer *out, const store_game *info, const char *presence,
                      const bool *present)
{
    plb_json_open_array(out, "seats");
    for (int i = 0; i < info->seat_count; i++) {
        const store_seat *seat = &info->seats[i];
        if (!seat->taken) {
            plb_json_put_null(out, NULL);
            continue;
        }
        plb_json_open_object(out, NULL);
        put_holder(out, info, i);
        plb_json_put_integer(out, "counter", seat->counter);
        plb_json_put_bool(out, presence, present[i] || seat->computer);
        plb_json_close(out);
    }
    plb_json_close(out);
    plb_json_open_array(out, "invited");
    for (int i = 0; i < info->seat_count; i++) {
        if (!info->seats[i].taken && *info->seats[i].player.id)
            api_put_player_as(out, NULL, &info->seats[i].player);
        else
            plb_json_put_null(out, NULL);
    }
    plb_json_close(out);
}

static void put_progress(plb_json_writer *out, const store_progress *progress)
{
    plb_json_put_string(out, "status", store_phase_name(progress->phase));
    plb_json_put_integer(out, "seq", progress->seq);
    plb_json_put_integer(out, "ply", progress->ply);
    json_put_index(out, "turn", progress->turn);
    plb_json_put_bool(out, "aside", progress->aside);
    plb_json_put_integer(out, "updated_at", progress->updated_at);
    if (progress->phase != STORE_OVER) {
        plb_json_put_null(out, "result");
        return;
    }
    plb_json_open_object(out, "result");
    json_put_index(out, "winner", progress->winner);
    plb_json_put_string(out, "reason", progress->reason);
    plb_json_close(out);
}

static void put_tournament(plb_json_writer *out, const store_game *info)
{
    const store_game_link *link = &info->tournament;
    if (!*link->id) {
        plb_json_put_null(out, "tournament");
        return;
    }
    plb_json_open_object(out, "tournament");
    plb_json_put_string(out, "id", link->id);
    plb_json_put_string(out, "name", link->name);
    plb_json_put_integer(out, "round", link->round);
    plb_json_put_integer(out, "board", link->board);
    play_put_allowed(out, "allow", info->policy.forbids);
    json_put_index(out, "move_by", play_show_by(info));
    plb_json_close(out);
}

static void put_basics(const app *host, plb_json_writer *out, const store_game *info)
{
    char url[GAME_LINK_SIZE];
    game_link(host->url, info->id, PLB_NO_SEAT, url);
    plb_json_put_string(out, "id", info->id);
    plb_json_put_string(out, "game", info->kind);
    plb_json_put_string(out, "url", url);
    put_progress(out, &info->progress);
    api_put_player_as(out, "creator", &info->creator);
    plb_json_put_bool(out, "lobby", info->lobby);
    plb_json_put_bool(out, "private", info->private);
    plb_json_put_bool(out, "rated", info->rated);
    plb_json_put_bool(out, "shuffled", info->shuffled);
    json_put_index(out, "absence", info->absence.seconds ? info->absence.seconds : -1);
    plb_json_put_bool(out, "idle", info->absence.idle);
    plb_json_put_integer(out, "created_at", info->created_at);
    plb_json_put_raw(out, "options", info->options, strlen(info->options));
    json_put_text_or_null(out, "rematch", info->rematch);
    json_put_text_or_null(out, "rematch_of", info->rematch_of);
    put_tournament(out, info);
}

/* A long game's view is costly, so it is written straight into the room that the buffer has. */
static void put_view(plb_json_writer *out, const char *key, const play_game *game)
{
    plb_buffer *text = &out->buffer;
    int64_t now = play_time(game);
    plb_json_begin_value(out, key);
    for (size_t length = 0;;) {
        if (!plb_buffer_reserve(text, length))
            os_out_of_memory();
        size_t room = text->capacity - text->length;
        length =
            plb_match_view(play_match(game), PLB_VIEW_FULL, now, text->data + text->length, room);
        if (length < room) {
            text->length += length;
            return;
        }
    }
}

static void put_absent(plb_json_writer *out, const play_game *game)
{
    int64_t at = play_absent_at(game);
    if (at == PLB_NO_TIME) {
        plb_json_put_null(out, "absent");
        return;
    }
    plb_json_open_object(out, "absent");
    plb_json_put_integer(out, "seat", play_info(game)->progress.turn);
    plb_json_put_integer(out, "at", at);
    plb_json_close(out);
}

void api_put_game(const app *host, plb_json_writer *out, const play_game *game)
{
    const store_game *info = play_info(game);
    bool connected[PLB_MAX_SEATS];
    put_basics(host, out, info);
    plb_json_put_integer(out, "watchers", (int64_t)play_presence(game, connected));
    put_seats(out, info, "connected", connected);
    put_absent(out, game);
    put_view(out, "state", game);
    plb_json_open_array(out, "legal");
    for (int i = 0; i < info->seat_count; i++)
        play_put_legal(game, i, out, NULL);
    plb_json_close(out);
}

void api_put_summary(const app *host, plb_json_writer *out, const store_game *info,
                     const store_player *reader)
{
    bool online[PLB_MAX_SEATS] = { false };
    for (int i = 0; i < info->seat_count; i++)
        online[i] = accounts_is_online(host->accounts, &info->seats[i].player);
    put_basics(host, out, info);
    put_seats(out, info, "online", online);
    plb_json_put_bool(out, "waiting_for_you",
                      reader && store_seat_awaiting(info, reader->id) != PLB_NO_SEAT);
}

void api_put_line(plb_json_writer *out, const char *game_id, const store_line *line)
{
    plb_json_put_string(out, "type", "chat");
    plb_json_put_string(out, "game_id", game_id);
    plb_json_put_integer(out, "line", line->number);
    plb_json_put_string(out, "room", line->for_players ? "players" : "watchers");
    api_put_player_as(out, "player", &line->player);
    plb_json_put_string(out, "text", line->text);
    plb_json_put_integer(out, "at", line->at);
}

/* ---- Notices ---- */

static void put_presence(plb_json_writer *out, const play_notice *notice)
{
    bool connected[PLB_MAX_SEATS];
    plb_json_put_integer(out, "watchers", (int64_t)play_presence(notice->game, connected));
    if (notice->info->absence.seconds)
        put_absent(out, notice->game);
    plb_json_open_array(out, "connected");
    for (int i = 0; i < notice->info->seat_count; i++)
        plb_json_put_bool(out, NULL, connected[i]);
}

static void put_details(const app *host, plb_json_writer *out, const play_notice *notice)
{
    plb_json_put_string(out, "game_id", notice->info->id);
    switch (notice->kind) {
    case PLAY_CHANGED:
        plb_json_open_object(out, "game");
        api_put_game(host, out, notice->game);
        break;
    case PLAY_PRESENCE:
        put_presence(out, notice);
        break;

    case PLAY_REMATCH:
        json_put_text_or_null(out, "rematch", notice->info->rematch);
        break;
    case PLAY_DROPPED:
        json_put_text_or_null(out, "player", notice->player);
        json_put_text_or_null(out, "id", notice->text);
        plb_json_put_string(out, "error", notice->refused.message);
        plb_json_put_string(out, "code", notice->refused.code);
        json_put_reason(out, "reason", notice->refused.message);
        break;
    default:
        plb_json_put_string(out, "game", notice->info->kind);
        json_put_index(out, "seat", notice->seat);
        plb_json_put_integer(out, "game_seq", notice->info->progress.seq);
        if (notice->kind == PLAY_INVITED)
            api_put_player_as(out, "by", &notice->info->creator);
        else if (*notice->info->tournament.id)
            put_tournament(out, notice->info);
    }
}

plb_json_writer *api_begin_message(app *host, const char *type)
{
    plb_json_writer *out = &host->api->message;
    host->api->serial = 0;
    json_start(out);
    if (type)
        plb_json_put_string(out, "type", type);
    return out;
}

const char *api_notice_text(app *host, const play_notice *notice, size_t *length)
{
    static const char *const types[] = {
        [PLAY_CHANGED] = "game",        [PLAY_PRESENCE] = "presence",

        [PLAY_REMATCH] = "rematch",     [PLAY_DROPPED] = "action_dropped",
        [PLAY_INVITED] = "invited",     [PLAY_GAME_STARTED] = "game_started",
        [PLAY_YOUR_TURN] = "your_turn", [PLAY_GAME_OVER] = "game_over",
    };
    if (notice->kind == PLAY_EVENT) {
        *length = notice->length;
        return notice->text;
    }
    plb_json_writer *out = &host->api->message;
    if (notice->serial == 0 || notice->serial != host->api->serial) {
        put_details(host, api_begin_message(host, types[notice->kind]), notice);
        json_end(out);
        host->api->serial = notice->serial;
    }
    *length = out->buffer.length;
    return out->buffer.data;
}
