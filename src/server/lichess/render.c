/* Users and games that have started, in Lichess's JSON. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

#include "server/lichess/internal.h"
#include "uci/text.h"

enum {
    UNTIMED = 2147483647
};

/* ---- Users ---- */

static bool is_safe_in_url(const char *name)
{
    return !strpbrk(name, "#?/\\%") && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

const char *lichess_username(const store_player *player)
{
    if (!*player->name)
        return "Anonymous";
    return is_safe_in_url(player->name) ? player->name : player->id;
}

/* Ids also travel in lists, so a name with a comma cannot serve as one. */
void lichess_put_id(plb_json_writer *out, const char *key, const store_player *player)
{
    char id[STORE_NAME_SIZE];
    SET_TEXT(id, player->name);
    for (char *at = id; *at; at++)
        *at = plb_lower(*at);
    plb_json_put_string(out, key, *id && is_safe_in_url(id) && !strchr(id, ',') ? id : player->id);
}

void lichess_put_user(plb_json_writer *out, const store_player *player)
{
    lichess_put_id(out, "id", player);
    plb_json_put_string(out, "name", lichess_username(player));
    if (player->bot)
        plb_json_put_string(out, "title", "BOT");
}

static void put_computer(plb_json_writer *out, const char *name_key, const char *level_key,
                         const store_game *info, int seat)
{
    char name[COMPUTER_NAME_SIZE];
    computer_name(info, seat, name);
    plb_json_put_string(out, name_key, name);
    plb_json_put_integer(out, level_key, info->seats[seat].computer);
}

int lichess_seat_of(const store_game *info, const char *player)
{
    int seat = store_seat_of(info, player);
    bool both = seat == 0 && info->seats[1].taken && strcmp(info->seats[1].player.id, player) == 0;
    return both ? PLB_NO_SEAT : seat;
}

/* ---- Moves ---- */

/* Castling is king-to-rook in all but standard chess from its usual start. */
static void append_move(const lichess_game *game, const plb_position *position, plb_move move,
                        plb_buffer *to)
{
    char uci[PLB_MOVE_SIZE];
    plb_position_uci(position, move, uci, sizeof uci);
    if (plb_move_type_of(move) == PLB_MOVE_CASTLING &&
        strcmp(game->terms.variant.key, "standard") != 0)
        memcpy(uci + 2, plb_square_name(uci_castling_rook(position, move)), 2);
    if (to->length > 0)
        plb_buffer_put(to, ' ');
    plb_buffer_puts(to, uci);
}

static void put_moves(plb_json_writer *out, const char *key, const lichess_game *game,
                      bool only_last)
{
    plb_game *record = NULL;
    if (plb_match_chess_game(game->match, &record, NULL) != PLB_OK)
        os_out_of_memory();
    plb_buffer moves = { 0 };
    plb_position position;
    plb_game_position_at(record, PLB_ROOT, &position);
    for (plb_node node = PLB_ROOT; (node = plb_game_child(record, node)) != PLB_NO_NODE;) {
        plb_move move = plb_game_move_at(record, node);
        if (!only_last || plb_game_child(record, node) == PLB_NO_NODE)
            append_move(game, &position, move, &moves);
        plb_position_play_unchecked(&position, move);
    }
    if (moves.failed)
        os_out_of_memory();
    plb_json_put_string(out, key, plb_buffer_text(&moves));
    plb_buffer_free(&moves);
    plb_game_free(record);
}

/* ---- The game stream ---- */

void lichess_put_variant(plb_json_writer *out, const lichess_game *game)
{
    plb_json_open_object(out, "variant");
    plb_json_put_string(out, "key", game->terms.variant.key);
    plb_json_put_string(out, "name", game->terms.variant.name);
    plb_json_close(out);
    plb_json_put_string(out, "speed", game->terms.speed.key);
    plb_json_put_bool(out, "rated", game->info->rated);
}

void lichess_put_winner(plb_json_writer *out, const lichess_game *game)
{
    const store_progress *progress = &game->info->progress;
    if (progress->phase == STORE_OVER && progress->winner != PLB_NO_SEAT)
        plb_json_put_string(out, "winner", lichess_color(game, progress->winner));
}

static void put_offers(plb_json_writer *out, const lichess_game *game)
{
    static const char *const keys[][3] = { { "draw_offer", "wdraw", "bdraw" },
                                           { "takeback_offer", "wtakeback", "btakeback" } };
    plb_json view;
    char *text = json_copy_view(game->match, PLB_VIEW_BRIEF, &view);
    for (size_t i = 0; i < PLB_COUNT(keys); i++) {
        int64_t seat = 0;
        if (plb_json_integer(plb_json_get(view, keys[i][0]), 0, 1, &seat))
            plb_json_put_bool(out, keys[i][seat == game->terms.white ? 1 : 2], true);
    }
    free(text);
}

static void put_time(plb_json_writer *out, const char *key, const lichess_game *game, int seat)
{
    int64_t left = plb_match_time_left(game->match, seat, game->now);
    plb_json_put_integer(out, key, left == PLB_NO_TIME ? UNTIMED : left);
}

void lichess_put_state(plb_json_writer *out, const lichess_game *game)
{
    plb_json_put_string(out, "type", "gameState");
    put_moves(out, "moves", game, false);
    put_time(out, "wtime", game, game->terms.white);
    put_time(out, "btime", game, !game->terms.white);
    plb_json_put_integer(out, "winc", game->terms.increment);
    plb_json_put_integer(out, "binc", game->terms.increment);
    plb_json_put_string(out, "status", lichess_status_of(game->info).name);
    lichess_put_winner(out, game);
    put_offers(out, game);
}

static void put_side(plb_json_writer *out, const lichess_game *game, int number)
{
    const store_seat *seat = &game->info->seats[number];
    plb_json_open_object(out, lichess_color(game, number));
    if (seat->computer)
        put_computer(out, "name", "aiLevel", game->info, number);
    else
        lichess_put_user(out, &seat->player);
    lichess_put_rating(out, lichess_rating_of(game, &seat->player));
    plb_json_close(out);
}

void lichess_put_full(plb_json_writer *out, const lichess_game *game)
{
    const lichess_terms *terms = &game->terms;
    plb_json_put_string(out, "type", "gameFull");
    plb_json_put_string(out, "id", game->info->id);
    lichess_put_variant(out, game);
    plb_json_open_object(out, "perf");
    plb_json_put_string(out, "name", terms->perf.name);
    plb_json_close(out);
    plb_json_put_integer(out, "createdAt", game->info->created_at);
    put_side(out, game, terms->white);
    put_side(out, game, !terms->white);
    plb_json_put_string(out, "initialFen", terms->usual_start ? "startpos" : terms->fen);
    if (terms->clocked) {
        plb_json_open_object(out, "clock");
        plb_json_put_integer(out, "initial", terms->initial);
        plb_json_put_integer(out, "increment", terms->increment);
        plb_json_close(out);
    } else if (terms->days) {
        plb_json_put_integer(out, "daysPerTurn", terms->days);
    }
    plb_json_open_object(out, "state");
    lichess_put_state(out, game);
    plb_json_close(out);
}

/* ---- Summaries ---- */

static void put_opponent(plb_json_writer *out, const lichess_game *game, int number)
{
    const store_game *info = game->info;
    const store_seat *seat = &info->seats[number];
    plb_json_open_object(out, "opponent");
    if (seat->computer) {
        plb_json_put_null(out, "id");
        put_computer(out, "username", "ai", info, number);
    } else {
        lichess_put_id(out, "id", &seat->player);
        plb_json_put_string(out, "username", lichess_username(&seat->player));
        lichess_put_rating(out, lichess_rating_of(game, &seat->player));
    }
    plb_json_close(out);
}

static const char *source_of(const store_game *info)
{
    if (info->seats[0].computer || info->seats[1].computer)
        return "ai";
    return info->lobby ? "lobby" : "friend";
}

void lichess_put_summary(plb_json_writer *out, const lichess_game *game, int seat)
{
    const store_game *info = game->info;
    char fen[PLB_FEN_SIZE];
    plb_position_fen(plb_match_chess_position(game->match), fen, sizeof fen);
    plb_json_put_string(out, "id", info->id);
    plb_json_put_string(out, "gameId", info->id);
    plb_json_put_string(out, "fullId", info->id);
    plb_json_put_string(out, "color", lichess_color(game, seat));
    plb_json_put_string(out, "fen", fen);
    put_moves(out, "lastMove", game, true);
    plb_json_put_bool(out, "hasMoved", info->progress.ply > seat);
    plb_json_put_bool(out, "isMyTurn", plb_match_turn(game->match) == seat);
    int64_t left = plb_match_time_left(game->match, seat, game->now);
    plb_json_put_integer(out, "secondsLeft", (left == PLB_NO_TIME ? UNTIMED : left) / 1000);
    put_opponent(out, game, !seat);
    lichess_put_variant(out, game);
    plb_json_put_string(out, "perf", game->terms.perf.key);
    plb_json_put_string(out, "source", source_of(info));
    lichess_put_winner(out, game);

    lichess_status status = lichess_status_of(info);
    plb_json_open_object(out, "status");
    plb_json_put_integer(out, "id", status.id);
    plb_json_put_string(out, "name", status.name);
    plb_json_close(out);
    plb_json_open_object(out, "compat");
    plb_json_put_bool(out, "bot", true);
    plb_json_put_bool(out, "board", true);
    plb_json_close(out);
}
