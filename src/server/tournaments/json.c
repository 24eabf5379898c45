/* A tournament's JSON. The large parts are the same for every reader, and are written once. */
#include <stdlib.h>

#include "server/tournaments/internal.h"

enum {
    BRIEF_STANDINGS = 10
};

const char *tournament_bye_name(plb_requested_bye bye)
{
    static const char *const names[] = { "none", "zero", "half", "full" };
    return names[bye];
}

static void put_or_null(plb_json_writer *out, const char *key, int64_t number)
{
    json_put_index(out, key, number ? number : -1);
}

/* ---- Entrants ---- */

static const char *bye_name(const tournament *shown, const tournament_entrant *entrant,
                            uint32_t round)
{
    bool counts =
        shown->settings.system == PLB_SWISS && round >= 1 && round <= shown->settings.rounds;
    return counts && entrant->byes[round - 1] ? tournament_bye_name(entrant->byes[round - 1])
                                              : NULL;
}

static void put_entrant(plb_json_writer *out, const tournament *shown,
                        const tournament_entrant *entrant, bool with_rating)
{
    plb_json_put_integer(out, "number", entrant->number);
    json_put_text_or_null(out, "player", entrant->player);
    json_put_text_or_null(out, "name", entrant->name);
    put_or_null(out, "rating", with_rating ? entrant->rating : 0);
    plb_json_put_integer(out, "seed", entrant->seed);
    plb_json_put_bool(out, "withdrawn", entrant->withdrawn);
    plb_json_put_bool(out, "real", entrant->real);
    plb_json_open_array(out, "byes");
    for (uint32_t round = 1; round <= shown->settings.rounds; round++) {
        if (!bye_name(shown, entrant, round))
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "round", round);
        plb_json_put_string(out, "bye", bye_name(shown, entrant, round));
        plb_json_close(out);
    }
    plb_json_close(out);
}

void tournaments_put_entrant(const tournaments *self, plb_json_writer *out, const tournament *shown,
                             const tournament_entrant *entrant, const store_player *reader)
{
    put_entrant(out, shown, entrant, ratings_are_shown(self->ratings, reader));
}

static void write_entrants(plb_json_writer *out, const tournament *shown, bool with_ratings)
{
    plb_json_open_array(out, NULL);
    for (size_t i = 0; i < shown->entrant_count; i++) {
        plb_json_open_object(out, NULL);
        put_entrant(out, shown, &shown->entrants[i], with_ratings);
        plb_json_close(out);
    }
    json_end(out);
}

/* ---- Rounds ---- */

void tournament_put_pairing(plb_json_writer *out, const tournament *shown,
                            const tournament_board *board)
{
    plb_json_put_integer(out, "round", board->round);
    plb_json_put_integer(out, "board", board->board);
    plb_json_put_integer(out, "white", board->white);
    put_or_null(out, "black", board->black);
    json_put_text_or_null(out, "game_id", board->game);
    plb_json_put_string(out, "result", board->result ? plb_result_name(board->result) : NULL);
    plb_json_put_bool(out, "real", record_is_real(shown, board));
    plb_json_put_bool(out, "playing", *board->game && !board->game_over && !board->ruled);
}

static void put_pairing_as(plb_json_writer *out, const char *key, const tournament *shown,
                           const tournament_board *board)
{
    plb_json_open_object(out, key);
    tournament_put_pairing(out, shown, board);
    plb_json_close(out);
}

void tournament_put_round(plb_json_writer *out, const tournament *shown, uint32_t round)
{
    const tournament_board *board;
    bool unfinished = false;
    plb_json_put_integer(out, "round", round);
    plb_json_open_array(out, "pairings");
    for (uint32_t i = 1; (board = record_board(shown, round, i)); i++) {
        put_pairing_as(out, NULL, shown, board);
        unfinished = unfinished || board_lacks_result(board);
    }
    plb_json_close(out);
    const char *status = unfinished ? "active" : "over";
    plb_json_put_string(out, "status", round > shown->started ? "draft" : status);
    put_or_null(out, "started_at", shown->rounds[round - 1].started_at);
}

static void write_pairings(plb_json_writer *out, const tournament *shown)
{
    plb_json_open_array(out, NULL);
    for (size_t i = 0; i < shown->board_count; i++) {
        const tournament_board *board = &shown->boards[i];
        if (record_is_arena(shown) ? board_lacks_result(board) : board->round == shown->round_count)
            put_pairing_as(out, NULL, shown, board);
    }
    json_end(out);
}

/* ---- Standings ---- */

static void put_standing(plb_json_writer *out, const tournament *shown, const plb_standing *row)
{
    const tournament_entrant *entrant = tournament_entrant_seeded(shown, row->number);
    plb_json_put_integer(out, "rank", row->rank);
    plb_json_put_integer(out, "number", entrant->number);
    json_put_text_or_null(out, "name", entrant->name);
    tournament_put_points(out, "points", row->points);
    plb_json_open_array(out, "tiebreaks");
    for (size_t i = 0; i < row->tiebreak_count; i++)
        tournament_put_points(out, NULL, row->tiebreaks[i]);
    plb_json_close(out);
}

static void write_standings(plb_json_writer *out, const tournament *shown, size_t most)
{
    const plb_standing *row;
    plb_json_open_array(out, NULL);
    for (size_t i = 0; i < most && (row = plb_standings_row(shown->standings, i)); i++) {
        plb_json_open_object(out, NULL);
        put_standing(out, shown, row);
        plb_json_close(out);
    }
    json_end(out);
}

static void put_square(plb_json_writer *out, const tournament *shown,
                       const plb_standing_round *square)
{
    const tournament_entrant *opponent = tournament_entrant_seeded(shown, square->opponent);
    const char *color = square->color == 'w' ? "white" : "black";
    plb_json_open_object(out, NULL);
    put_or_null(out, "opponent", opponent ? opponent->number : 0);
    plb_json_put_string(out, "color", square->color == '-' ? NULL : color);
    plb_json_put_string(out, "result", (char[]){ square->result, '\0' });
    tournament_put_points(out, "points", square->points);
    plb_json_close(out);
}

void tournament_put_crosstable(plb_json_writer *out, const tournament *shown)
{
    const plb_standing *row;
    plb_json_put_integer(out, "rounds", shown->started);
    plb_json_open_array(out, "rows");
    for (size_t i = 0; (row = plb_standings_row(shown->standings, i)); i++) {
        plb_json_open_object(out, NULL);
        put_standing(out, shown, row);
        plb_json_open_array(out, "results");
        for (size_t round = 0; round < row->round_count; round++)
            put_square(out, shown, &row->rounds[round]);
        plb_json_close(out);
        plb_json_close(out);
    }
    plb_json_close(out);
}

/* ---- The whole ---- */

tournament_texts *texts_write(const tournament *self)
{
    tournament_texts *texts = os_alloc(sizeof *texts);
    write_entrants(&texts->entrants, self, true);
    write_entrants(&texts->entrants_without_ratings, self, false);
    write_standings(&texts->standings, self, SIZE_MAX);
    write_standings(&texts->leaders, self, BRIEF_STANDINGS);
    write_pairings(&texts->pairings, self);
    return texts;
}

static void put_text(plb_json_writer *out, const char *key, const plb_json_writer *text)
{
    plb_json_put_raw(out, key, text->buffer.data, text->buffer.length);
}

static void put_settings(plb_json_writer *out, const tournament *shown)
{
    char codes[256] = "";
    plb_buffer listed = plb_buffer_over(codes, sizeof codes);
    const char *code;
    for (size_t i = 0; (code = plb_standings_tiebreak(shown->standings, i)); i++)
        plb_buffer_printf(&listed, "%s%s", i ? "," : "", code);
    setup_put_plain(out, &shown->settings);
    plb_json_put_string(out, "tiebreaks", codes);
    put_or_null(out, "rounds", plb_tournament_describe(shown->library)->rounds);
    if (shown->trf)
        plb_json_put_null(out, "scoring");
    else
        setup_put_scoring(out, &shown->settings.scoring);
}

static void put_progress(plb_json_writer *out, const tournament *shown)
{
    plb_json_put_integer(out, "seq", shown->seq);
    plb_json_put_string(out, "status", store_phase_name(shown->phase));
    plb_json_put_integer(out, "round", shown->started);
    plb_json_put_integer(out, "size", (int64_t)shown->entrant_count);
    plb_json_put_integer(out, "unfinished", (int64_t)shown->unfinished);
    plb_json_put_bool(out, "draft", record_has_draft(shown));
    plb_json_put_bool(out, "stalled", shown->stalled && !shown->ended && !record_is_arena(shown));
    put_or_null(out, "next_round_at", record_next_round_at(shown));
    put_or_null(out, "ends_at", record_ends_at(shown));
}

static void put_me(plb_json_writer *out, const tournament *shown, const tournament_entrant *me)
{
    const plb_standing *row = shown->index->rows[me - shown->entrants];
    const tournament_board *board = shown->index->latest[me - shown->entrants];
    if (board && board->round < shown->started && !record_is_arena(shown))
        board = NULL;
    const tournament_entrant *opponent =
        board ? record_entrant(shown, board->white == me->number ? board->black : board->white)
              : NULL;
    plb_json_open_object(out, "me");
    plb_json_put_integer(out, "number", me->number);
    plb_json_put_bool(out, "withdrawn", me->withdrawn);
    put_or_null(out, "rank", row ? row->rank : 0);
    tournament_put_points(out, "points", row ? row->points : 0);
    plb_json_put_string(out, "bye", bye_name(shown, me, shown->started));
    json_put_text_or_null(out, "opponent", opponent ? opponent->name : "");
    if (board)
        put_pairing_as(out, "pairing", shown, board);
    else
        plb_json_put_null(out, "pairing");
    plb_json_close(out);
}

void tournaments_put(const tournaments *self, plb_json_writer *out, const tournament *shown,
                     const store_player *reader, bool brief)
{
    const tournament_texts *texts = shown->texts;
    const tournament_entrant *me = tournament_entrant_of(shown, reader ? reader->id : "");
    plb_json_put_string(out, "id", shown->id);
    json_put_text_or_null(out, "group", shown->group);
    plb_json_put_integer(out, "created_at", shown->created_at);
    put_settings(out, shown);
    put_progress(out, shown);
    plb_json_put_bool(out, "can_manage",
                      access_manages(self, reader, shown->owner.id, shown->group));
    plb_json_put_bool(out, "can_join",
                      reader && (!me || me->withdrawn) && shown->phase != STORE_OVER &&
                          !access_check_joining(self, reader, shown).kind &&
                          !access_check_room(shown, me).kind);
    if (me)
        put_me(out, shown, me);
    else
        plb_json_put_null(out, "me");
    put_text(out, "standings", brief ? &texts->leaders : &texts->standings);
    if (brief)
        return;
    put_text(out, "entrants",
             ratings_are_shown(self->ratings, reader) ? &texts->entrants
                                                      : &texts->entrants_without_ratings);
    put_text(out, "pairings", &texts->pairings);
}
