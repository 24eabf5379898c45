/* Applying a recorded event. Its word is taken; only one that makes no sense is refused. */
#include <string.h>

#include "base/error.h"
#include "match/match.h"

typedef struct {
    plb_json json;
    char type[PLB_NAME_SIZE];
    int seat;
    int64_t at;
} recorded;

static bool read_seat(const plb_match *match, plb_json value, int *seat)
{
    int64_t number = PLB_NO_SEAT;
    if (value.text && !plb_json_integer(value, 0, match->progress.seats - 1, &number))
        return false;
    *seat = (int)number;
    return true;
}

static plb_status read_event(const plb_match *match, const char *text, recorded *event,
                             plb_error *error)
{
    plb_status status = plb_match_read_object(&event->json, text, "an event", error);
    if (status != PLB_OK)
        return status;
    if (!plb_json_short_string(plb_json_get(event->json, "type"), event->type, sizeof event->type))
        return plb_match_damaged_event("type", error);
    if (!read_seat(match, plb_json_get(event->json, "seat"), &event->seat))
        return plb_match_damaged_event("seat", error);
    if (!plb_json_integer(plb_json_get(event->json, "at"), 0, PLB_LATEST_TIME, &event->at))
        return plb_match_damaged_event("at", error);
    event->at = plb_match_clamp_time(match, event->at);
    return PLB_OK;
}

static plb_status apply_start(plb_match *match, const recorded *event, plb_error *error)
{
    if (match->started)
        return plb_fail(error, PLB_ERR_INVALID, "the game starts twice");
    match->started = true;
    match->origin = match->refundable_from = event->at;
    return PLB_OK;
}

static plb_status apply_end(plb_match *match, const recorded *event, plb_error *error)
{
    char reason[sizeof match->reason] = "";
    if (!plb_json_short_string(plb_json_get(event->json, "reason"), reason, sizeof reason) ||
        reason[0] == '\0')
        return plb_match_damaged_event("reason", error);
    if (!read_seat(match, plb_json_get(event->json, "winner"), &match->winner))
        return plb_match_damaged_event("winner", error);
    memcpy(match->reason, reason, sizeof reason);
    return PLB_OK;
}

static plb_status apply_refund(plb_match *match, const recorded *event, plb_error *error)
{
    int64_t ms, to;
    if (!plb_json_integer(plb_json_get(event->json, "to"), 0, event->at, &to))
        return plb_match_damaged_event("to", error);
    if (!plb_json_integer(plb_json_get(event->json, "ms"), 0, to - match->refundable_from, &ms))
        return plb_match_damaged_event("ms", error);
    match->origin += ms;
    match->refundable_from = to;
    return PLB_OK;
}

static plb_status apply_in_game(plb_match *match, const recorded *event, uint64_t number,
                                plb_error *error)
{
    plb_match_progress before = match->progress;
    plb_ply_record *plies =
        plb_array_reserve_snug(match->plies, &match->ply_capacity, before.ply + 1, sizeof *plies);
    if (!plies)
        return plb_fail_memory(error);
    match->plies = plies;

    plb_error theirs;
    plb_error_clear(&theirs);
    plb_status status = match->game.apply(match->state, event->type, event->seat, event->json,
                                          event->at - match->origin, &theirs);
    if (status != PLB_OK)
        return plb_error_pass(status, &theirs, error);

    plb_match_progress after = plb_match_ask_progress(match);
    after.seats = before.seats;
    if (after.ply > before.ply) {
        after.ply = before.ply + 1;
        plies[before.ply] = (plb_ply_record){ number, event->seat };
    }
    if (after.ply >= (uint32_t)after.seats || strcmp(event->type, "resign") == 0 ||
        strcmp(event->type, "timeout") == 0)
        match->under_way = true;
    if (after.ply != before.ply || after.turn != before.turn || before.deadline == PLB_NO_TIME)
        match->refundable_from = event->at;
    match->progress = after;
    return PLB_OK;
}

static plb_status dispatch(plb_match *match, const recorded *event, uint64_t number,
                           plb_error *error)
{
    if (plb_match_is_over(match))
        return plb_fail(error, PLB_ERR_INVALID, "an event follows the end of the game");
    if (strcmp(event->type, "start") == 0)
        return apply_start(match, event, error);
    if (strcmp(event->type, "end") == 0)
        return apply_end(match, event, error);
    if (strcmp(event->type, "abort") == 0)
        return PLB_OK;
    if (!match->started)
        return plb_fail(error, PLB_ERR_INVALID, "an event comes before the start of the game");
    if (strcmp(event->type, "refund") == 0)
        return apply_refund(match, event, error);
    return apply_in_game(match, event, number, error);
}

plb_status plb_match_apply(plb_match *match, const char *event, uint64_t number, plb_error *error)
{
    recorded read = { .seat = PLB_NO_SEAT };
    plb_status status = read_event(match, event, &read, error);
    if (status == PLB_OK)
        status = dispatch(match, &read, number, error);
    if (status == PLB_OK)
        match->last_event_at = read.at;
    return status;
}
