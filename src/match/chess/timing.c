#include "match/chess/timing.h"

#include "base/clock_state.h"
#include "base/error.h"

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    MOST_DAYS = 365,
    MOST_SECONDS = MOST_DAYS * SECONDS_PER_DAY
};

static plb_status refuse_shape(plb_error *error)
{
    return plb_fail(
        error, PLB_ERR_ARGUMENT,
        "write it like \"300+3\", {\"initial\": 300, \"increment\": 3}, "
        "{\"initial\": 300, \"delay\": 2}, {\"days\": 3} or {\"seats\": [\"300\", \"60\"]}");
}

static bool has_only(plb_json object, const char *name)
{
    const char *const names[] = { name, NULL };
    return plb_json_get(object, name).text && !plb_json_unknown_key(object, names, NULL).text;
}

static plb_status write_days(plb_json given, plb_buffer *control, plb_error *error)
{
    int64_t days = 0;
    plb_status status = plb_match_read_number(given, "days", 1, MOST_DAYS, &days, error);
    plb_buffer_printf(control, "%d/move", (int)days * SECONDS_PER_DAY);
    return status;
}

static plb_status write_seconds(plb_json given, plb_buffer *control, plb_error *error)
{
    static const char *const names[] = { "initial", "increment", "delay", NULL };
    if (!plb_json_get(given, "initial").text || plb_json_unknown_key(given, names, NULL).text)
        return refuse_shape(error);
    int64_t seconds[3] = { 0 };
    for (size_t i = 0; names[i]; i++) {
        plb_status status =
            plb_match_read_number(given, names[i], 0, MOST_SECONDS, &seconds[i], error);
        if (status != PLB_OK)
            return status;
    }
    int initial = (int)seconds[0], increment = (int)seconds[1], delay = (int)seconds[2];
    if (increment > 0 && delay > 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "choose an increment or a delay, not both");
    plb_buffer_printf(control, "%d%c%d", initial, delay > 0 ? 'd' : '+', increment + delay);
    return PLB_OK;
}

/* Writes a string or an object as plb_clock_parse() reads it. */
static plb_status write_control(plb_json given, plb_buffer *control, plb_error *error)
{
    char text[PLB_CONTROL_SIZE];
    if (plb_json_short_string(given, text, sizeof text)) {
        plb_buffer_puts(control, text);
        return PLB_OK;
    }
    return has_only(given, "days") ? write_days(given, control, error)
                                   : write_seconds(given, control, error);
}

static plb_status write_controls(plb_json option, plb_buffer *control, plb_error *error)
{
    if (!has_only(option, "seats"))
        return write_control(option, control, error);
    plb_json seats = plb_json_get(option, "seats"), item = { 0 };
    if (plb_json_type_of(seats) != PLB_JSON_ARRAY)
        return refuse_shape(error);
    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        if (!plb_json_next(seats, NULL, &item))
            return refuse_shape(error);
        plb_buffer_puts(control, seat > 0 ? "|" : "");
        plb_status status = write_control(item, control, error);
        if (status != PLB_OK)
            return status;
    }
    return plb_json_next(seats, NULL, &item) ? refuse_shape(error) : PLB_OK;
}

plb_status plb_timing_read_option(chess_match *chess, plb_json option, plb_error *error)
{
    if (!option.text)
        return PLB_OK;
    char text[CHESS_SEATS * PLB_CONTROL_SIZE];
    plb_buffer control = plb_buffer_over(text, sizeof text);
    plb_status status = write_controls(option, &control, error);
    if (status == PLB_OK)
        status = plb_clock_parse(&chess->clock, text, error);
    if (status != PLB_OK)
        return status;

    int unlimited = 0;
    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        plb_clock_stage_of(&chess->clock, seat, &chess->first_stage[seat]);
        unlimited += chess->first_stage[seat].mode == PLB_CLOCK_UNLIMITED;
    }
    if (unlimited == 1)
        return plb_fail(error, PLB_ERR_ARGUMENT, "both seats must be timed, or neither");
    chess->timed = unlimited == 0;
    return PLB_OK;
}

bool plb_timing_runs_at(const chess_match *chess, uint32_t ply)
{
    return chess->early_start || ply >= CHESS_SEATS;
}

void plb_timing_after_move(const chess_match *chess, int64_t now, int64_t left[CHESS_SEATS])
{
    plb_clock clock = chess->clock;
    plb_clock_press(&clock, now);
    for (int seat = 0; seat < CHESS_SEATS; seat++)
        left[seat] = plb_clock_remaining(&clock, seat, now);
}

static uint32_t moves_made(uint32_t ply, int seat)
{
    return (ply + (seat == 0)) / CHESS_SEATS;
}

void plb_timing_after_takeback(const chess_match *chess, uint32_t plies, int64_t now,
                               int64_t left[CHESS_SEATS])
{
    uint32_t ply = chess->ply - plies;
    int turn = (int)(ply % CHESS_SEATS);
    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        plb_node last_move = plb_match_chess_node_before(chess, plies + (seat == turn));
        left[seat] = moves_made(ply, seat) > 0 ? plb_game_reading(chess->game, last_move)
                                               : clock_first_time(&chess->clock, seat);
    }
    if (chess->first_stage[turn].mode == PLB_CLOCK_HOURGLASS && plb_timing_runs_at(chess, ply)) {
        int64_t sand =
            plb_clock_remaining(&chess->clock, 0, now) + plb_clock_remaining(&chess->clock, 1, now);
        if (sand > left[!turn])
            left[turn] = sand - left[!turn];
    }
}

void plb_timing_begin_turn(chess_match *chess, const int64_t left[CHESS_SEATS], int64_t now)
{
    plb_clock_start(&chess->clock, PLB_NO_SIDE, now);
    for (int seat = 0; seat < CHESS_SEATS; seat++)
        plb_clock_set(&chess->clock, seat, left[seat], moves_made(chess->ply, seat), now);
    if (plb_timing_runs_at(chess, chess->ply))
        plb_clock_start(&chess->clock, chess_turn(chess), now);
}

void plb_timing_grant(plb_clock *clock, plb_grant grant)
{
    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        if (plb_grant_is_for(grant, seat))
            plb_clock_give(clock, seat, grant.ms);
    }
}
