#include "server/lichess/record.h"

#include <stdio.h>
#include <string.h>

#include "server/util/chess.h"

void lichess_prepare_record(const lichess_game *game, lichess_format *format)
{
    for (int seat = 0; seat < 2; seat++)
        format->ratings[seat] = lichess_rating_of(game, &game->info->seats[seat].player);
}

static int difference_of(lichess_rating rating)
{
    return rating.change.after.rating - rating.change.before.rating;
}

static void set_rating_tags(plb_game *record, const char *elo, const char *difference,
                            lichess_rating rating)
{
    char text[16];
    snprintf(text, sizeof text, "%d", rating.change.before.rating);
    if (rating.basis != RATINGS_NONE)
        chess_set_tag(record, elo, text);
    snprintf(text, sizeof text, "%+d", difference_of(rating));
    if (rating.basis == RATINGS_COUNTED)
        chess_set_tag(record, difference, text);
}

static void append_pgn(const lichess_game *game, plb_game *record, const lichess_format *format,
                       plb_buffer *out)
{
    chess_set_tag(record, "GameId", game->info->id);
    set_rating_tags(record, "WhiteElo", "WhiteRatingDiff", format->ratings[game->terms.white]);
    set_rating_tags(record, "BlackElo", "BlackRatingDiff", format->ratings[!game->terms.white]);
    if (game->info->seats[game->terms.white].player.bot)
        chess_set_tag(record, "WhiteTitle", "BOT");
    if (game->info->seats[!game->terms.white].player.bot)
        chess_set_tag(record, "BlackTitle", "BOT");
    for (plb_node node = PLB_ROOT;
         !format->clocks && (node = plb_game_child(record, node)) != PLB_NO_NODE;)
        plb_game_set_reading(record, node, -1, NULL);
    plb_buffer whole = { 0 };
    chess_append_pgn(record, &whole);
    const char *moves = strstr(whole.data, "\n\n") + 2;
    if (format->tags)
        plb_buffer_append(out, whole.data, (size_t)(moves - whole.data));
    if (format->moves)
        plb_buffer_puts(out, moves);
    plb_buffer_free(&whole);
}

/* Takes the text. */
static void put_text(plb_json_writer *out, const char *key, plb_buffer *text)
{
    if (text->failed)
        os_out_of_memory();
    plb_json_put_string(out, key, plb_buffer_text(text));
    plb_buffer_free(text);
}

static void put_san(plb_json_writer *out, const plb_game *record)
{
    plb_buffer moves = { 0 };
    plb_position position;
    plb_game_position_at(record, PLB_ROOT, &position);
    for (plb_node node = PLB_ROOT; (node = plb_game_child(record, node)) != PLB_NO_NODE;) {
        char san[PLB_MOVE_SIZE];
        plb_move move = plb_game_move_at(record, node);
        plb_position_san(&position, move, san, sizeof san);
        plb_buffer_printf(&moves, "%s%s", moves.length > 0 ? " " : "", san);
        plb_position_play_unchecked(&position, move);
    }
    put_text(out, "moves", &moves);
}

static void put_clock(plb_json_writer *out, const lichess_terms *terms)
{
    if (terms->days)
        plb_json_put_integer(out, "daysPerTurn", terms->days);
    if (!terms->clocked)
        return;
    plb_json_open_object(out, "clock");
    plb_json_put_integer(out, "initial", terms->initial / 1000);
    plb_json_put_integer(out, "increment", terms->increment / 1000);
    plb_json_put_integer(out, "totalTime", lichess_expected_seconds(terms));
    plb_json_close(out);
}

/* In hundredths of a second. */
static void put_readings(plb_json_writer *out, const plb_game *record)
{
    plb_json_open_array(out, "clocks");
    for (plb_node node = PLB_ROOT; (node = plb_game_child(record, node)) != PLB_NO_NODE;)
        plb_json_put_integer(out, NULL, plb_game_reading(record, node) / 10);
    plb_json_close(out);
}

static void put_player(plb_json_writer *out, const lichess_game *game, const lichess_format *format,
                       int number)
{
    const store_seat *seat = &game->info->seats[number];
    plb_json_open_object(out, lichess_color(game, number));
    if (seat->computer) {
        plb_json_put_integer(out, "aiLevel", seat->computer);
    } else {
        plb_json_open_object(out, "user");
        lichess_put_user(out, &seat->player);
        plb_json_close(out);
    }
    lichess_put_rating(out, format->ratings[number]);
    if (format->ratings[number].basis == RATINGS_COUNTED)
        plb_json_put_integer(out, "ratingDiff", difference_of(format->ratings[number]));
    plb_json_close(out);
}

static void put_facts(plb_json_writer *out, const lichess_game *game, const lichess_format *format)
{
    const lichess_terms *terms = &game->terms;
    plb_json_put_string(out, "id", game->info->id);
    plb_json_put_bool(out, "rated", game->info->rated);
    plb_json_put_string(out, "variant", terms->variant.key);
    plb_json_put_string(out, "speed", terms->speed.key);
    plb_json_put_string(out, "perf", terms->perf.key);
    plb_json_put_integer(out, "createdAt", game->info->created_at);
    plb_json_put_integer(out, "lastMoveAt", game->info->progress.updated_at);
    plb_json_put_string(out, "status", lichess_status_of(game->info).name);
    lichess_put_winner(out, game);
    plb_json_open_object(out, "players");
    put_player(out, game, format, terms->white);
    put_player(out, game, format, !terms->white);
    plb_json_close(out);
    if (!terms->usual_start)
        plb_json_put_string(out, "initialFen", terms->fen);
    put_clock(out, terms);
}

static void append_json(const lichess_game *game, plb_game *record, const lichess_format *format,
                        plb_buffer *to)
{
    plb_json_writer out = { .buffer = *to };
    plb_json_open_object(&out, NULL);
    put_facts(&out, game, format);
    if (format->moves)
        put_san(&out, record);
    if (format->clocks && game->terms.clocked)
        put_readings(&out, record);
    if (format->pgn_in_json) {
        plb_buffer pgn = { 0 };
        append_pgn(game, record, format, &pgn);
        put_text(&out, "pgn", &pgn);
    }
    plb_json_finish(&out);
    *to = out.buffer;
}

void lichess_write_record(const lichess_game *game, const lichess_format *format, plb_buffer *out)
{
    plb_game *record = os_need(exports_chess_record(game->host->exports, game->info, game->match));
    if (format->json)
        append_json(game, record, format, out);
    else
        append_pgn(game, record, format, out);
    plb_buffer_put(out, '\n');
    if (out->failed)
        os_out_of_memory();
    plb_game_free(record);
}
