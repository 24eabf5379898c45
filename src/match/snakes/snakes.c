/* Deciding and applying the rolls and resignations of snakes and ladders. */
#include "match/snakes/snakes.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "match/grant.h"

enum {
    USUAL_STEPS = 32
};

static bool is_playing(const snakes_match *snakes, int seat)
{
    return snakes->position.state == PLB_SNAKES_ACTIVE && seat != PLB_NO_SEAT &&
           !snakes->position.resigned[seat];
}

static int64_t allowance(const snakes_match *snakes, int seat)
{
    return snakes->turn_limit * 1000 + snakes->granted[seat];
}

static int64_t deadline(const snakes_match *snakes)
{
    return snakes->turn_began + allowance(snakes, snakes->position.turn);
}

static void progress(const void *state, plb_match_progress *now)
{
    const snakes_match *snakes = state;
    now->seats = snakes->position.players;
    now->turn = snakes->position.turn;
    now->ply = snakes->position.rolls;
    if (snakes->turn_limit > 0 && is_playing(snakes, now->turn))
        now->deadline = deadline(snakes);
}

static int64_t time_left(const void *state, int seat, int64_t now)
{
    const snakes_match *snakes = state;
    if (snakes->turn_limit == 0)
        return PLB_NO_TIME;
    if (seat != snakes->position.turn)
        return snakes->position.resigned[seat] ? 0 : allowance(snakes, seat);
    return now < deadline(snakes) ? deadline(snakes) - now : 0;
}

static void legal(const void *state, int seat, plb_json_writer *out)
{
    const snakes_match *snakes = state;
    if (seat == snakes->position.turn)
        plb_match_put_action(out, "roll");
    if (is_playing(snakes, seat))
        plb_match_put_action(out, "resign");
}

/* ---- Deciding ---- */

/* Finishes an event with the state after it, and adds the end if there is one. `leaving` is the
 * reason if only one player is left. */
static void conclude(const plb_snakes_position *after, const char *leaving, plb_json_writer *out,
                     plb_match_events *events)
{
    plb_match_snakes_put_tokens(after, out);
    plb_match_put_seat(out, "turn", after->turn);
    if (after->state == PLB_SNAKES_FINISHED)
        plb_match_events_end(events, "finished", after->winner);
    else if (after->state == PLB_SNAKES_STRANDED)
        plb_match_events_end(events, "stranded", PLB_NO_SEAT);
    else if (after->state == PLB_SNAKES_RESIGNATION)
        plb_match_events_end(events, leaving, after->winner);
}

static void put_roll(const plb_snakes_roll *roll, plb_json_writer *out)
{
    plb_json_put_integer(out, "roll", roll->total);
    if (roll->count < 2)
        return;
    plb_json_open_array(out, "faces");
    for (int32_t i = 0; i < roll->count; i++)
        plb_json_put_integer(out, NULL, roll->faces[i]);
    plb_json_close(out);
}

static void put_steps(const plb_snakes_step *steps, size_t count, int seat, plb_json_writer *out)
{
    plb_json_open_array(out, "steps");
    for (const plb_snakes_step *step = steps; step < steps + count; step++) {
        if (step->seat != seat)
            continue;
        bool walks = step->kind == PLB_SNAKES_STEP_ROLL;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "type", walks ? "walk" : plb_snakes_step_name(step->kind));
        plb_json_put_integer(out, "from", step->from);
        plb_json_put_integer(out, "to", step->to);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static plb_status decide_roll(const snakes_match *snakes, plb_random *random,
                              plb_match_events *events, plb_error *error)
{
    const plb_snakes_position *before = &snakes->position;
    plb_snakes_roll roll =
        plb_snakes_dice_roll(plb_snakes_rules_dice(snakes->rules), random, before->rolls);
    plb_snakes_turn turn;
    plb_snakes_step usual[USUAL_STEPS], *many = NULL;
    plb_status status =
        plb_snakes_play(snakes->rules, before, roll.total, &turn, usual, USUAL_STEPS, error);
    if (status != PLB_OK)
        return status;
    if (turn.step_count > USUAL_STEPS) {
        many = malloc(turn.step_count * sizeof *many);
        if (!many)
            return plb_fail_memory(error);
        plb_snakes_play(snakes->rules, before, roll.total, &turn, many, turn.step_count, NULL);
    }
    plb_json_writer *out = plb_match_events_add(events, "roll", before->turn);
    put_roll(&roll, out);
    put_steps(many ? many : usual, turn.step_count, before->turn, out);
    free(many);
    conclude(&turn.after, "resignation", out, events);
    return PLB_OK;
}

static plb_status decide_leaving(const snakes_match *snakes, int seat, const char *type,
                                 const char *reason, plb_match_events *events, plb_error *error)
{
    plb_snakes_turn turn;
    plb_status status =
        plb_snakes_resign(snakes->rules, &snakes->position, seat, &turn, NULL, 0, error);
    if (status == PLB_OK)
        conclude(&turn.after, reason, plb_match_events_add(events, type, seat), events);
    return status;
}

static void add_grant(snakes_match *snakes, plb_grant grant)
{
    for (int seat = 0; seat < snakes->position.players; seat++)
        snakes->granted[seat] += plb_grant_is_for(grant, seat) ? grant.ms : 0;
}

static plb_status decide_grant(const snakes_match *snakes, const plb_match_request *request,
                               plb_match_events *events, plb_error *error)
{
    int seats = snakes->position.players;
    plb_grant grant;
    plb_status status =
        plb_grant_read_action(request->action, seats, snakes->turn_limit > 0, &grant, error);
    if (status != PLB_OK)
        return status;
    if (grant.seat != PLB_NO_SEAT && !is_playing(snakes, grant.seat))
        return plb_fail(error, PLB_ERR_STATE, reason_player_is_out);
    snakes_match after = *snakes;
    add_grant(&after, grant);
    int64_t left[PLB_SNAKES_MAX_PLAYERS];
    for (int seat = 0; seat < seats; seat++)
        left[seat] = time_left(&after, seat, request->now);
    plb_json_put_integers(plb_grant_add_event(events, grant), "time_left", left, (size_t)seats);
    return PLB_OK;
}

static plb_status decide(const void *state, const plb_match_request *request,
                         plb_match_events *events, plb_error *error)
{
    const snakes_match *snakes = state;
    if (strcmp(request->name, "roll") == 0)
        return decide_roll(snakes, request->random, events, error);
    if (strcmp(request->name, "resign") == 0)
        return decide_leaving(snakes, request->seat, "resign", "resignation", events, error);
    if (strcmp(request->name, "tick") == 0)
        return decide_leaving(snakes, snakes->position.turn, "timeout", "timeout", events, error);
    if (strcmp(request->name, "grant_time") == 0)
        return decide_grant(snakes, request, events, error);
    return plb_match_unknown_action(request->name, error);
}

/* ---- Applying ---- */

static bool read_by_seat(plb_json array, int seats, int32_t *numbers)
{
    int64_t read[PLB_SNAKES_MAX_PLAYERS];
    if (!plb_json_integers(array, 0, INT32_MAX, read, (size_t)seats))
        return false;
    for (int seat = 0; seat < seats; seat++)
        numbers[seat] = (int32_t)read[seat];
    return true;
}

static plb_status read_position(const snakes_match *snakes, plb_json event,
                                plb_snakes_position *after, plb_error *error)
{
    plb_json turn = plb_json_get(event, "turn");
    int64_t seat = PLB_NO_SEAT;
    if (!read_by_seat(plb_json_get(event, "squares"), after->players, after->squares))
        return plb_match_damaged_event("squares", error);
    if (!read_by_seat(plb_json_get(event, "misses"), after->players, after->misses))
        return plb_match_damaged_event("misses", error);
    if (turn.text && !plb_json_integer(turn, 0, after->players - 1, &seat))
        return plb_match_damaged_event("turn", error);
    after->turn = (int32_t)seat;
    /* Any state that is over will do: how the game ended is for the "end" event to say. */
    if (seat == PLB_NO_SEAT)
        after->state = PLB_SNAKES_STRANDED;
    return plb_snakes_position_check(snakes->rules, after, error);
}

static plb_status apply_grant(snakes_match *snakes, int seat, plb_json event, plb_error *error)
{
    plb_grant grant;
    plb_status status = plb_grant_read_event(event, seat, snakes->turn_limit > 0, &grant, error);
    if (status == PLB_OK)
        add_grant(snakes, grant);
    return status;
}

static plb_status apply(void *state, const char *type, int seat, plb_json event, int64_t now,
                        plb_error *error)
{
    snakes_match *snakes = state;
    plb_snakes_position after = snakes->position;
    bool rolls = strcmp(type, "roll") == 0;
    int64_t roll = 0;
    if (strcmp(type, "time_granted") == 0)
        return apply_grant(snakes, seat, event, error);
    if (!rolls && strcmp(type, "resign") != 0 && strcmp(type, "timeout") != 0)
        return plb_match_unknown_event(type, error);
    if (!is_playing(snakes, seat) || (rolls && seat != after.turn))
        return plb_match_damaged_event("seat", error);
    if (rolls && !plb_json_integer(plb_json_get(event, "roll"), 1, PLB_SNAKES_MAX_ROLL, &roll))
        return plb_match_damaged_event("roll", error);
    after.rolls += rolls;
    after.resigned[seat] = !rolls;
    plb_status status = read_position(snakes, event, &after, error);
    if (status != PLB_OK)
        return status;

    if (rolls || after.turn != snakes->position.turn)
        snakes->turn_began = now;
    if (rolls) {
        snakes->granted[seat] = 0;
        snakes->last_seat = seat;
        snakes->last_roll = (int)roll;
    }
    snakes->position = after;
    return PLB_OK;
}

const plb_snakes_rules *plb_match_snakes_rules(const plb_match *match)
{
    const snakes_match *snakes = match->state;
    return match->game.create == plb_match_snakes_create ? snakes->rules : NULL;
}

static const char *const option_names[] = { "players",  "board",    "dice",       "finish",
                                            "again_on", "enter_on", "turn_limit", NULL };

static const char *const host_actions[] = { "grant_time", NULL };

const plb_match_game plb_match_snakes = {
    .size = sizeof(plb_match_game),
    .name = "snakes",
    .option_names = option_names,
    .move_action = "roll",
    .create = plb_match_snakes_create,
    .destroy = plb_match_snakes_destroy,
    .progress = progress,
    .legal = legal,
    .decide = decide,
    .apply = apply,
    .view = plb_match_snakes_view,
    .options = plb_match_snakes_options,
    .time_left = time_left,
    .host_actions = host_actions,
    .traits = PLB_MATCH_LUCK_ALONE,
};
