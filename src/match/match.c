/* Making a match, and what it tells of itself. */
#include "match/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"

enum {
    FORMAT = 1
};

plb_match_progress plb_match_ask_progress(const plb_match *match)
{
    plb_match_progress progress = { .deadline = PLB_NO_TIME };
    match->game.progress(match->state, &progress);
    /* Such as plb_clock_deadline()'s "never", to which the match's origin could not be added. */
    if (progress.deadline > INT64_MAX - PLB_LATEST_TIME)
        progress.deadline = PLB_NO_TIME;
    return progress;
}

static plb_status read_descriptor(plb_match_game *game, const plb_match_game *given,
                                  plb_error *error)
{
    plb_status status = plb_options_read(game, sizeof *game, given, error);
    if (status != PLB_OK)
        return status;
    if (!game->name || !game->move_action || !game->create || !game->destroy || !game->progress ||
        !game->legal || !game->decide || !game->apply || !game->view)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the game's descriptor lacks a required field");
    if (game->option_names && !game->options)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a game that has options must write them");
    if (game->traits & ~(uint64_t)PLB_MATCH_LUCK_ALONE)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a trait of the game needs a newer libplyboard");
    return PLB_OK;
}

static plb_status read_options(plb_json *options, const plb_match_game *game, const char *text,
                               plb_error *error)
{
    static const char *const none[] = { NULL };
    plb_status status = plb_match_read_object(options, text ? text : "{}", "the options", error);
    if (status != PLB_OK)
        return status;

    int64_t format = FORMAT;
    plb_json given = plb_json_get(*options, "format");
    if (given.text && !plb_json_integer(given, 1, INT64_MAX, &format))
        return plb_fail(error, PLB_ERR_ARGUMENT, "option \"format\" must be %d", FORMAT);
    if (format > FORMAT)
        return plb_fail(error, PLB_ERR_LIMIT, "this game's format needs a later Plyboard");

    plb_json unknown =
        plb_json_unknown_key(*options, game->option_names ? game->option_names : none, "format");
    if (!unknown.text)
        return PLB_OK;
    char name[48];
    plb_json_string(unknown, name, sizeof name);
    return plb_fail(error, PLB_ERR_ARGUMENT, "%s has no option \"%s\"", game->name, name);
}

static plb_status create_state(plb_match *match, const char *text, uint64_t seed, plb_error *error)
{
    const plb_match_game *game = &match->game;
    plb_json options;
    plb_status status = read_options(&options, game, text, error);
    if (status != PLB_OK)
        return status;

    plb_random random = plb_random_seeded(seed);
    plb_error theirs;
    plb_error_clear(&theirs);
    status = game->create(game->user, &match->state, options, &random, &theirs);
    if (status != PLB_OK)
        return plb_error_pass(status, &theirs, error);

    match->progress = plb_match_ask_progress(match);
    if (match->progress.seats >= 1 && match->progress.seats <= PLB_MAX_SEATS &&
        match->progress.ply == 0)
        return PLB_OK;
    game->destroy(match->state);
    return plb_fail(error, PLB_ERR_ARGUMENT, "a game must have 1 to %d seats, and start at ply 0",
                    PLB_MAX_SEATS);
}

plb_status plb_match_new(plb_match **match, const plb_match_game *game, const char *options,
                         uint64_t seed, plb_error *error)
{
    *match = NULL;
    if (!game)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no such game");
    plb_match *made = malloc(sizeof *made);
    if (!made)
        return plb_fail_memory(error);
    *made = (plb_match){ .given = game, .winner = PLB_NO_SEAT };
    plb_status status = read_descriptor(&made->game, game, error);
    if (status == PLB_OK)
        status = create_state(made, options, seed, error);
    if (status == PLB_OK)
        *match = made;
    else
        free(made);
    return status;
}

void plb_match_free(plb_match *match)
{
    if (!match)
        return;
    match->game.destroy(match->state);
    free(match->plies);
    free(match);
}

size_t plb_match_options(const plb_match *match, char *text, size_t size)
{
    plb_json_writer out = { .buffer = plb_buffer_over(text, size) };
    plb_json_open_object(&out, NULL);
    plb_json_put_integer(&out, "format", FORMAT);
    if (match->game.options)
        match->game.options(match->state, &out);
    plb_json_finish(&out);
    return out.buffer.length;
}

const plb_match_game *plb_match_game_of(const plb_match *match)
{
    return match->given;
}

int plb_match_seats(const plb_match *match)
{
    return match->progress.seats;
}

bool plb_match_has_started(const plb_match *match)
{
    return match->started;
}

static bool in_play(const plb_match *match)
{
    return match->started && !plb_match_is_over(match);
}

int plb_match_turn(const plb_match *match)
{
    return in_play(match) ? match->progress.turn : PLB_NO_SEAT;
}

uint32_t plb_match_ply(const plb_match *match)
{
    return match->progress.ply;
}

const char *plb_match_reason(const plb_match *match)
{
    return plb_match_is_over(match) ? match->reason : NULL;
}

int plb_match_winner(const plb_match *match)
{
    return match->winner;
}

int64_t plb_match_clamp_time(const plb_match *match, int64_t now)
{
    if (now > PLB_LATEST_TIME)
        return PLB_LATEST_TIME;
    return now > match->last_event_at ? now : match->last_event_at;
}

/* The game's time, which stands still before the start and after the end. */
static int64_t game_time(const plb_match *match, int64_t now)
{
    if (!match->started)
        return 0;
    return plb_match_clamp_time(match, in_play(match) ? now : 0) - match->origin;
}

static int64_t time_left_at(const plb_match *match, int seat, int64_t now)
{
    if (!match->game.time_left || !plb_match_has_seat(match, seat))
        return PLB_NO_TIME;
    return match->game.time_left(match->state, seat, now);
}

int64_t plb_match_time_left(const plb_match *match, int seat, int64_t now)
{
    return time_left_at(match, seat, game_time(match, now));
}

void plb_match_put_time_left(const plb_match *match, int64_t now, plb_json_writer *out)
{
    int64_t left[PLB_MAX_SEATS] = { 0 };
    for (int seat = 0; seat < match->progress.seats; seat++)
        left[seat] = time_left_at(match, seat, now);
    if (left[0] == PLB_NO_TIME)
        plb_json_put_null(out, "time_left");
    else
        plb_json_put_integers(out, "time_left", left, (size_t)match->progress.seats);
}

int64_t plb_match_deadline(const plb_match *match)
{
    if (!in_play(match) || match->progress.deadline == PLB_NO_TIME)
        return PLB_NO_TIME;
    return match->progress.deadline + match->origin;
}

size_t plb_match_legal(const plb_match *match, int seat, char *text, size_t size)
{
    plb_json_writer out = { .buffer = plb_buffer_over(text, size) };
    plb_json_open_array(&out, NULL);
    if (in_play(match) && plb_match_has_seat(match, seat))
        match->game.legal(match->state, seat, &out);
    if (!plb_match_is_over(match) && plb_match_has_seat(match, seat) && !match->under_way)
        plb_match_put_action(&out, "abort");
    plb_json_finish(&out);
    return out.buffer.length;
}

size_t plb_match_view(const plb_match *match, plb_view_detail detail, int64_t now, char *text,
                      size_t size)
{
    plb_json_writer out = { .buffer = plb_buffer_over(text, size) };
    plb_json_open_object(&out, NULL);
    match->game.view(match->state, detail, plb_match_is_over(match), &out);
    plb_match_put_time_left(match, game_time(match, now), &out);
    bool running = plb_match_deadline(match) != PLB_NO_TIME;
    plb_match_put_seat(&out, "running", running ? match->progress.turn : PLB_NO_SEAT);
    plb_json_finish(&out);
    return out.buffer.length;
}

static bool read_move(const plb_match *match, const char *text, plb_json *action)
{
    return plb_json_parse(action, text, strlen(text), NULL) == PLB_OK &&
           plb_json_is(plb_json_get(*action, "action"), match->game.move_action);
}

bool plb_match_is_move(const plb_match *match, const char *action)
{
    plb_json parsed;
    return read_move(match, action, &parsed);
}

bool plb_match_repeats(const plb_match *match, int seat, const char *action, uint32_t ply,
                       uint64_t *number)
{
    plb_json parsed;
    if (ply >= match->progress.ply || match->plies[ply].seat != seat ||
        !read_move(match, action, &parsed))
        return false;
    if (match->game.same_move && !match->game.same_move(match->state, ply, parsed))
        return false;
    *number = match->plies[ply].number;
    return true;
}
