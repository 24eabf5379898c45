/* The events of a tournament, and what each does to it. They are facts, and are not judged again.
 *
 * Every event has `type` and `at`. A result is a plb_result, and a bye a plb_requested_bye.
 *
 *   created    format; and trf, rounds and entrants (the highest number) if it carries a file on
 *   settings   settings, whole
 *   entrant    number, player or name, rating, real, withdrawn, by_manager: new, or as it now is
 *   removed    number
 *   bye        number, round, bye
 *   paired     round, boards: each [white, black, real, result]. This makes or replaces the draft
 *   started    the draft starts
 *   discarded  the last round, whether or not it has started
 *   games      round, ids: by board, a game's id or null
 *   ruled      round, board, result: a manager's word
 *   game_over  round, board, game, result
 *   stalled    a round was due, and there was no pairing
 *   ended
 */
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/record.h"

void record_begin_event(plb_json_writer *out, const char *type, int64_t at)
{
    json_start(out);
    plb_json_put_string(out, "type", type);
    plb_json_put_integer(out, "at", at);
}

/* 0 for one that is absent or out of range. */
static uint32_t number_in(plb_json event, const char *key, int64_t most)
{
    int64_t number = 0;
    plb_json_integer(plb_json_get(event, key), 0, most, &number);
    return (uint32_t)number;
}

static void *resize(void *items, size_t count, size_t size)
{
    return os_need(realloc(items, count * size));
}

/* An arena's pause runs from the first change since its last round, and any other from the last. */
static void note_ready(tournament *self, int64_t at)
{
    if (!record_is_arena(self) || !self->ready_at)
        self->ready_at = at;
    self->stalled = false;
}

static void note_field_changed(tournament *self, int64_t at)
{
    if (!self->ready_at)
        note_ready(self, at);
}

/* ---- The tournament ---- */

static bool apply_created(tournament *self, plb_json event, int64_t at)
{
    (void)at;
    if (self->seq > 0 || number_in(event, "format", INT32_MAX) != RECORD_FORMAT)
        return false;
    self->trf = json_copy_string(plb_json_get(event, "trf"));
    self->imported_rounds = number_in(event, "rounds", PLB_MAX_ROUNDS);
    self->last_imported_number = number_in(event, "entrants", PLB_MAX_ENTRANTS);
    return true;
}

static bool apply_settings(tournament *self, plb_json event, int64_t at)
{
    tournament_settings *setup = &self->settings;
    plb_json given = plb_json_get(event, "settings");
    bool was_automatic = setup->automatic;
    int64_t rounds = setup->rounds;
    setup_clear(setup);
    if (!setup_read(setup, given, NULL))
        return false;
    plb_json_string(plb_json_get(given, "variant"), setup->variant, sizeof setup->variant);
    if (setup->automatic != was_automatic || setup->rounds != rounds)
        note_ready(self, at);
    return true;
}

static bool apply_stalled(tournament *self, plb_json event, int64_t at)
{
    (void)event, (void)at;
    self->stalled = true;
    self->ready_at = 0;
    return true;
}

static bool apply_ended(tournament *self, plb_json event, int64_t at)
{
    (void)event, (void)at;
    self->ended = true;
    return true;
}

/* ---- Entrants ---- */

static bool apply_entrant(tournament *self, plb_json event, int64_t at)
{
    uint32_t number = number_in(event, "number", INT32_MAX);
    if (number > self->last_number) {
        self->entrants = resize(self->entrants, self->entrant_count + 1, sizeof *self->entrants);
        self->entrants[self->entrant_count++] = (tournament_entrant){ .number = number };
        self->last_number = number;
    }
    tournament_entrant *entrant = record_entrant(self, number);
    if (!entrant)
        return false;
    if (!*entrant->player)
        plb_json_string(plb_json_get(event, "player"), entrant->player, sizeof entrant->player);
    if (!*entrant->player)
        plb_json_string(plb_json_get(event, "name"), entrant->name, sizeof entrant->name);
    entrant->rating = number_in(event, "rating", INT32_MAX);
    entrant->real = plb_json_is_true(plb_json_get(event, "real"));
    entrant->withdrawn = plb_json_is_true(plb_json_get(event, "withdrawn"));
    entrant->withdrawn_by_manager = plb_json_is_true(plb_json_get(event, "by_manager"));
    note_field_changed(self, at);
    return true;
}

static bool apply_removed(tournament *self, plb_json event, int64_t at)
{
    tournament_entrant *entrant = record_entrant(self, number_in(event, "number", INT32_MAX));
    if (!entrant)
        return false;
    for (size_t i = 0; i < self->board_count; i++) {
        if (self->boards[i].white == entrant->number || self->boards[i].black == entrant->number)
            return false;
    }
    size_t later = (size_t)(&self->entrants[--self->entrant_count] - entrant);
    memmove(entrant, entrant + 1, later * sizeof *entrant);
    note_field_changed(self, at);
    return true;
}

static bool apply_bye(tournament *self, plb_json event, int64_t at)
{
    tournament_entrant *entrant = record_entrant(self, number_in(event, "number", INT32_MAX));
    uint32_t round = number_in(event, "round", TOURNAMENT_MAX_SWISS_ROUNDS);
    if (!entrant || !round)
        return false;
    entrant->byes[round - 1] = (uint8_t)number_in(event, "bye", PLB_FULL_POINT_BYE);
    note_field_changed(self, at);
    return true;
}

/* ---- Rounds ---- */

static bool apply_discarded(tournament *self, plb_json event, int64_t at)
{
    (void)event;
    if (self->round_count == 0)
        return false;
    size_t first = self->rounds[self->round_count - 1].first;
    if (!record_has_draft(self)) {
        for (size_t i = first; i < self->board_count; i++)
            self->unfinished -= board_lacks_result(&self->boards[i]);
        self->started--;
    }
    self->round_count--;
    self->board_count = first;
    note_ready(self, at);
    return true;
}

static bool add_board(tournament *self, plb_json item)
{
    int64_t values[4];
    if (!plb_json_integers(item, 0, INT32_MAX, values, PLB_COUNT(values)))
        return false;
    tournament_board board = { .round = (uint32_t)self->round_count,
                               .board = (uint32_t)++self->rounds[self->round_count - 1].count,
                               .white = (uint32_t)values[0],
                               .black = (uint32_t)values[1],
                               .real = values[2],
                               .result = (plb_result)values[3] };
    self->boards[self->board_count++] = board;
    return plb_result_name(board.result) && record_entrant(self, board.white) &&
           (!board.black || record_entrant(self, board.black));
}

static bool apply_paired(tournament *self, plb_json event, int64_t at)
{
    plb_json boards = plb_json_get(event, "boards");
    size_t count = 0;
    for (plb_json item = { 0 }; plb_json_next(boards, NULL, &item);)
        count++;
    if (count == 0 || number_in(event, "round", INT32_MAX) != self->started + 1)
        return false;
    if (record_has_draft(self))
        apply_discarded(self, event, at);
    self->rounds = resize(self->rounds, self->round_count + 1, sizeof *self->rounds);
    self->rounds[self->round_count++] = (tournament_round){ .first = self->board_count };
    self->boards = resize(self->boards, self->board_count + count, sizeof *self->boards);
    bool sound = true;
    for (plb_json item = { 0 }; sound && plb_json_next(boards, NULL, &item);)
        sound = add_board(self, item);
    return sound;
}

static bool apply_started(tournament *self, plb_json event, int64_t at)
{
    (void)event;
    if (!record_has_draft(self))
        return false;
    tournament_round *round = &self->rounds[self->started];
    for (size_t i = round->first; i < self->board_count; i++) {
        tournament_board *board = &self->boards[i];
        board->real = record_is_real(self, board);
        self->unfinished += board_lacks_result(board);
        round->awaits_games = round->awaits_games || (board_lacks_result(board) && !board->real);
    }
    round->started_at = at;
    self->started++;
    self->stalled = false;
    self->ready_at = record_is_arena(self) ? 0 : at;
    return true;
}

/* A board for which no game could be made is left to the managers, as a real one. */
static bool apply_games(tournament *self, plb_json event, int64_t at)
{
    (void)at;
    uint32_t round = number_in(event, "round", self->started), number = 0;
    for (plb_json id = { 0 }; plb_json_next(plb_json_get(event, "ids"), NULL, &id);) {
        tournament_board *board = record_board(self, round, ++number);
        if (!board)
            return false;
        if (!*board->game)
            plb_json_string(id, board->game, sizeof board->game);
        board->real = board->real || (!*board->game && board_lacks_result(board));
    }
    if (round)
        self->rounds[round - 1].awaits_games = false;
    return round > 0;
}

/* ---- Results ---- */

static tournament_board *board_in(const tournament *self, plb_json event)
{
    tournament_board *board = record_board(self, number_in(event, "round", self->started),
                                           number_in(event, "board", INT32_MAX));
    return board && board->black ? board : NULL;
}

static void set_result(tournament *self, tournament_board *board, plb_result result, int64_t at)
{
    self->unfinished -= board_lacks_result(board);
    board->result = result;
    board->result_at = at;
    self->unfinished += board_lacks_result(board);
    note_ready(self, at);
}

static bool apply_ruled(tournament *self, plb_json event, int64_t at)
{
    tournament_board *board = board_in(self, event);
    if (!board)
        return false;
    board->ruled = true;
    set_result(self, board, number_in(event, "result", PLB_RESULT_DOUBLE_FORFEIT), at);
    board->real = board->real || !board->result;
    return true;
}

static bool apply_game_over(tournament *self, plb_json event, int64_t at)
{
    tournament_board *board = board_in(self, event);
    if (!board)
        return false;
    plb_json_string(plb_json_get(event, "game"), board->game, sizeof board->game);
    board->game_over = true;
    if (board->ruled)
        return true;
    plb_result result = number_in(event, "result", PLB_RESULT_DOUBLE_FORFEIT);
    if (record_is_arena(self)) {
        bool both = result == PLB_RESULT_DOUBLE_FORFEIT;
        if (both || result == PLB_RESULT_BLACK_WINS_BY_FORFEIT)
            record_entrant(self, board->white)->withdrawn = true;
        if (both || result == PLB_RESULT_WHITE_WINS_BY_FORFEIT)
            record_entrant(self, board->black)->withdrawn = true;
        result = result ? result : PLB_RESULT_DOUBLE_FORFEIT;
    }
    set_result(self, board, result, at);
    return true;
}

bool record_apply(tournament *self, const char *event)
{
    static const struct {
        const char *type;
        bool (*apply)(tournament *self, plb_json event, int64_t at);
    } kinds[] = {
        { "game_over", apply_game_over },
        { "ruled", apply_ruled },
        { "entrant", apply_entrant },
        { "paired", apply_paired },
        { "started", apply_started },
        { "games", apply_games },
        { "discarded", apply_discarded },
        { "removed", apply_removed },
        { "bye", apply_bye },
        { "stalled", apply_stalled },
        { "ended", apply_ended },
        { "settings", apply_settings },
        { "created", apply_created },
    };
    plb_json parsed;
    int64_t at = 0;
    if (plb_json_parse(&parsed, event, strlen(event), NULL) != PLB_OK ||
        !plb_json_integer(plb_json_get(parsed, "at"), 1, INT64_MAX / 2, &at))
        return false;
    plb_json type = plb_json_get(parsed, "type");
    for (size_t i = 0; i < PLB_COUNT(kinds); i++) {
        if (plb_json_is(type, kinds[i].type)) {
            bool applied = kinds[i].apply(self, parsed, at);
            self->seq++;
            return applied;
        }
    }
    return false;
}
