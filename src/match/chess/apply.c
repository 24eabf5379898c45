/* Applying the events of a chess match. */
#include <string.h>

#include "base/error.h"
#include "match/chess/timing.h"

typedef struct {
    chess_match *chess;
    int seat;
    plb_json event;
    int64_t now;
    plb_error *error;
} fact;

static bool read_times(const fact *f, int64_t left[CHESS_SEATS])
{
    return !f->chess->timed || plb_json_integers(plb_json_get(f->event, "time_left"), 0,
                                                 PLB_LATEST_TIME, left, CHESS_SEATS);
}

/* Adds a move and its reading to the game, both or neither. */
static plb_status record_move(const fact *f, plb_move move, int64_t reading)
{
    plb_game *game = f->chess->game;
    plb_status status = plb_game_add_variation(game, move, f->error);
    if (status != PLB_OK || !f->chess->timed)
        return status;
    status = plb_game_set_reading(game, plb_game_current(game), reading, f->error);
    if (status != PLB_OK)
        plb_game_delete(game, plb_game_current(game), NULL);
    return status;
}

static plb_status apply_move(const fact *f)
{
    chess_match *chess = f->chess;
    const plb_position *position = plb_game_position(chess->game);
    plb_move move = PLB_NO_MOVE;
    int64_t left[CHESS_SEATS] = { 0 };
    bool offers = false;
    if (f->seat != chess_turn(chess))
        return plb_match_damaged_event("seat", f->error);
    if (plb_match_chess_read_move(position, f->event, &move, NULL) != PLB_OK)
        return plb_match_damaged_event("move", f->error);
    if (!read_times(f, left))
        return plb_match_damaged_event("time_left", f->error);
    if (plb_match_read_flag(f->event, "offer_draw", &offers, NULL) != PLB_OK)
        return plb_match_damaged_event("offer_draw", f->error);

    plb_buffer *captured = &chess->captured[f->seat];
    plb_piece taken = { chess_color(chess, !f->seat), plb_position_captured(position, move) };
    if (taken.kind != PLB_NO_KIND && !plb_buffer_reserve(captured, 1)) {
        captured->failed = false;
        return plb_fail_memory(f->error);
    }
    plb_status status = record_move(f, move, left[f->seat]);
    if (status != PLB_OK)
        return status;

    if (taken.kind != PLB_NO_KIND)
        plb_buffer_put(captured, plb_rules_piece_letter(plb_position_rules(position), taken));
    chess->ply++;
    plb_match_chess_note_opening(chess);
    chess->takeback_offer = PLB_NO_SEAT;
    if (offers)
        chess->draw_offer = f->seat;
    else if (chess->draw_offer != f->seat)
        chess->draw_offer = PLB_NO_SEAT;
    if (chess->timed)
        plb_timing_begin_turn(chess, left, f->now);
    return PLB_OK;
}

static plb_status apply_takeback(const fact *f)
{
    chess_match *chess = f->chess;
    int64_t plies = 0, left[CHESS_SEATS] = { 0 };
    if (!plb_json_integer(plb_json_get(f->event, "plies"), 1, chess->ply, &plies))
        return plb_match_damaged_event("plies", f->error);
    if (!read_times(f, left))
        return plb_match_damaged_event("time_left", f->error);

    size_t captures[CHESS_SEATS] = { 0 };
    plb_move_record record = { .node = PLB_NO_NODE };
    plb_node node = plb_game_current(chess->game);
    for (int64_t i = 0; i < plies; i++, node = plb_game_parent(chess->game, node)) {
        plb_game_record(chess->game, node, &record);
        captures[record.color != chess->first] += record.captured != PLB_NO_KIND;
    }
    plb_status status = plb_game_delete(chess->game, record.node, f->error);
    if (status != PLB_OK)
        return status;

    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        plb_buffer *captured = &chess->captured[seat];
        if (captures[seat] > 0)
            captured->data[captured->length -= captures[seat]] = '\0';
    }
    chess->ply -= (uint32_t)plies;
    if (chess->ply < chess->opening_ply)
        plb_match_chess_find_opening(chess);
    chess->draw_offer = chess->takeback_offer = PLB_NO_SEAT;
    if (chess->timed)
        plb_timing_begin_turn(chess, left, f->now);
    return PLB_OK;
}

static plb_status apply_time_added(const fact *f)
{
    int64_t ms = 0;
    if (!f->chess->timed ||
        !plb_json_integer(plb_json_get(f->event, "ms"), 1, PLB_MOST_SECONDS_ADDED * 1000, &ms))
        return plb_match_damaged_event("ms", f->error);
    plb_clock_give(&f->chess->clock, !f->seat, ms);
    return PLB_OK;
}

static plb_status apply_time_granted(const fact *f)
{
    plb_grant grant;
    plb_status status = plb_grant_read_event(f->event, f->seat, f->chess->timed, &grant, f->error);
    if (status == PLB_OK)
        plb_timing_grant(&f->chess->clock, grant);
    return status;
}

static plb_status apply_clocks_started(const fact *f)
{
    int64_t left[CHESS_SEATS] = { 0 };
    if (!f->chess->timed || !read_times(f, left))
        return plb_match_damaged_event("time_left", f->error);
    f->chess->early_start = true;
    plb_timing_begin_turn(f->chess, left, f->now);
    return PLB_OK;
}

static plb_status apply_draw_offered(const fact *f)
{
    f->chess->draw_offer = f->seat;
    return PLB_OK;
}

static plb_status apply_draw_answered(const fact *f)
{
    f->chess->draw_offer = PLB_NO_SEAT;
    return PLB_OK;
}

static plb_status apply_takeback_offered(const fact *f)
{
    if (f->chess->ply <= (uint32_t)f->seat)
        return plb_match_damaged_event("seat", f->error);
    f->chess->takeback_offer = f->seat;
    return PLB_OK;
}

static plb_status apply_takeback_declined(const fact *f)
{
    f->chess->takeback_offer = PLB_NO_SEAT;
    return PLB_OK;
}

plb_status plb_match_chess_apply(void *state, const char *type, int seat, plb_json event,
                                 int64_t now, plb_error *error)
{
    static const struct {
        const char *type;
        plb_status (*apply)(const fact *f); /* NULL: the "end" that follows tells all */
    } types[] = {
        { "move", apply_move },
        { "takeback", apply_takeback },
        { "time_added", apply_time_added },
        { "draw_offered", apply_draw_offered },
        { "draw_declined", apply_draw_answered },
        { "draw_accepted", apply_draw_answered },
        { "takeback_offered", apply_takeback_offered },
        { "takeback_declined", apply_takeback_declined },

        { "resign", NULL },
        { "timeout", NULL },
    };
    fact f = { state, seat, event, now, error };
    if (strcmp(type, "clocks_started") == 0)
        return apply_clocks_started(&f);
    if (strcmp(type, "time_granted") == 0)
        return apply_time_granted(&f);
    if (strcmp(type, "draw_claimed") == 0) /* by a seat, or by the host */
        return PLB_OK;
    for (size_t i = 0; i < PLB_COUNT(types); i++) {
        if (strcmp(type, types[i].type) != 0)
            continue;
        if (seat == PLB_NO_SEAT)
            return plb_match_damaged_event("seat", error);
        return types[i].apply ? types[i].apply(&f) : PLB_OK;
    }
    return plb_match_unknown_event(type, error);
}
