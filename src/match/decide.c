/* Judging an action: what is the same in every game, and the hand-over to the game's own rules. */
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "match/match.h"

static bool is_named(const plb_match_request *request, const char *name)
{
    return strcmp(request->name, name) == 0;
}

static plb_status refuse_over(plb_error *error)
{
    return plb_fail(error, PLB_ERR_GAME_OVER, reason_game_over);
}

static bool time_is_up(const plb_match *match, int64_t at)
{
    int64_t deadline = plb_match_deadline(match);
    return deadline != PLB_NO_TIME && at >= deadline;
}

static plb_status ask_game(const plb_match *match, const plb_match_request *request,
                           plb_match_events *events, plb_error *error)
{
    plb_error theirs;
    plb_error_clear(&theirs);
    plb_status status = match->game.decide(match->state, request, events, &theirs);
    return plb_error_pass(status, &theirs, error);
}

static plb_status decide_start(const plb_match *match, plb_match_events *events, plb_error *error)
{
    if (plb_match_is_over(match))
        return refuse_over(error);
    if (match->started)
        return plb_fail(error, PLB_ERR_STATE, reason_already_started);
    plb_match_events_add(events, "start", PLB_NO_SEAT);
    return PLB_OK;
}

static plb_status decide_abort(const plb_match *match, int seat, plb_match_events *events,
                               plb_error *error)
{
    if (plb_match_is_over(match))
        return refuse_over(error);
    if (seat != PLB_NO_SEAT && match->under_way)
        return plb_fail(error, PLB_ERR_STATE, reason_too_late_to_abort);
    plb_match_events_add(events, "abort", seat);
    plb_match_events_end(events, "aborted", PLB_NO_SEAT);
    return PLB_OK;
}

/* Gives back the part of the downtime that falls in this turn and has not been given back yet. */
static plb_status decide_refund(const plb_match *match, plb_json action, plb_match_events *events,
                                plb_error *error)
{
    int64_t from, to;
    if (!plb_json_integer(plb_json_get(action, "from"), 0, PLB_LATEST_TIME, &from) ||
        !plb_json_integer(plb_json_get(action, "to"), from, PLB_LATEST_TIME, &to))
        return plb_fail(error, PLB_ERR_ARGUMENT, "a refund needs the times \"from\" and \"to\"");
    if (from < match->refundable_from)
        from = match->refundable_from;
    if (to > events->at)
        to = events->at;
    if (to <= from || plb_match_deadline(match) == PLB_NO_TIME)
        return PLB_OK;
    plb_json_writer *out = plb_match_events_add(events, "refund", PLB_NO_SEAT);
    plb_json_put_integer(out, "ms", to - from);
    plb_json_put_integer(out, "to", to);
    plb_match_put_time_left(match, events->at - match->origin - (to - from), out);
    return PLB_OK;
}

static bool is_hosts_own(const plb_match *match, const plb_match_request *request)
{
    for (const char *const *name = match->game.host_actions; name && *name; name++) {
        if (is_named(request, *name))
            return true;
    }
    return false;
}

static plb_status require_play(const plb_match *match, plb_error *error)
{
    if (plb_match_is_over(match))
        return refuse_over(error);
    if (!match->started)
        return plb_fail(error, PLB_ERR_NOT_STARTED, reason_not_started);
    return PLB_OK;
}

/* It has no event but the end, so that it takes no type of event away from the games. */
static plb_status decide_adjudication(const plb_match *match, plb_json action,
                                      plb_match_events *events, plb_error *error)
{
    int64_t winner = PLB_NO_SEAT;
    plb_status status =
        plb_match_read_number(action, "winner", 0, match->progress.seats - 1, &winner, error);
    if (status == PLB_OK)
        status = require_play(match, error);
    if (status == PLB_OK)
        plb_match_events_end(events, "adjudication", (int)winner);
    return status;
}

static plb_status ask_game_in_play(const plb_match *match, const plb_match_request *request,
                                   plb_match_events *events, plb_error *error)
{
    plb_status status = require_play(match, error);
    if (status != PLB_OK)
        return status;
    if (request->seat != match->progress.turn && is_named(request, match->game.move_action))
        return plb_fail(error, PLB_ERR_NOT_YOUR_TURN, reason_not_your_turn);
    return ask_game(match, request, events, error);
}

static plb_status decide_for_host(const plb_match *match, const plb_match_request *request,
                                  plb_match_events *events, plb_error *error)
{
    if (is_named(request, "tick"))
        return time_is_up(match, events->at) ? ask_game(match, request, events, error) : PLB_OK;
    if (is_named(request, "refund"))
        return decide_refund(match, request->action, events, error);
    if (is_named(request, "start"))
        return decide_start(match, events, error);
    if (is_named(request, "abort"))
        return decide_abort(match, PLB_NO_SEAT, events, error);
    if (is_hosts_own(match, request))
        return ask_game_in_play(match, request, events, error);
    if (is_named(request, "adjudicate"))
        return decide_adjudication(match, request->action, events, error);
    return plb_match_unknown_action(request->name, error);
}

static plb_status decide_for_seat(const plb_match *match, const plb_match_request *request,
                                  plb_match_events *events, plb_error *error)
{
    if (!plb_match_has_seat(match, request->seat))
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no seat %d", request->seat);
    if (is_named(request, "tick") || is_named(request, "refund") || is_named(request, "start") ||
        is_hosts_own(match, request))
        return plb_match_unknown_action(request->name, error);
    if (time_is_up(match, events->at))
        return plb_fail(error, PLB_ERR_STATE, reason_time_is_up);
    if (is_named(request, "abort"))
        return decide_abort(match, request->seat, events, error);
    return ask_game_in_play(match, request, events, error);
}

plb_status plb_match_decide(const plb_match *match, int seat, const char *action, int64_t now,
                            uint64_t seed, plb_match_events *events, plb_error *error)
{
    plb_match_events_reset(events, plb_match_clamp_time(match, now), match->progress.seats);
    char name[PLB_NAME_SIZE];
    plb_random random = plb_random_seeded(seed);
    plb_match_request request = {
        .seat = seat, .name = name, .now = events->at - match->origin, .random = &random
    };
    plb_status status = plb_match_read_object(&request.action, action, "an action", error);
    if (status != PLB_OK)
        return status;
    size_t length = plb_json_string(plb_json_get(request.action, "action"), name, sizeof name);
    if (length == 0)
        return plb_fail(error, PLB_ERR_SYNTAX, "name the action, as in {\"action\": \"%s\"}",
                        match->game.move_action);
    if (length >= sizeof name)
        return plb_match_unknown_action(name, error);

    status = seat == PLB_NO_SEAT ? decide_for_host(match, &request, events, error)
                                 : decide_for_seat(match, &request, events, error);
    plb_json_finish(&events->out);
    if (status == PLB_OK && events->out.buffer.failed)
        status = plb_fail_memory(error);
    /* Once stored, such an event would keep the match from ever being loaded. */
    if (status == PLB_OK && events->unfit)
        status = plb_fail(error, PLB_ERR_INVALID, "the game made an event with an unusable \"%s\"",
                          events->unfit);
    if (status != PLB_OK)
        plb_match_events_reset(events, 0, 0);
    return status;
}
