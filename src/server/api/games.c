/* The routes of games: making, joining and playing. */
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"

enum {
    LONGEST_ABSENCE = 24 * 60 * 60
};

static void reply_with(call *self, int status, const play_game *game)
{
    api_put_game(self->app, call_json(self), game);
    call_reply_json(self, status);
}

void api_reply_game(void *context, refusal refused, play_game *game)
{
    if (!call_refused(context, refused))
        reply_with(context, 200, game);
}

static void show(call *self)
{
    reply_with(self, 200, self->game);
}

static bool read_seat(call *self, int *seat)
{
    int64_t number = PLB_NO_SEAT;
    if (!call_integer(self, "seat", 0, PLB_MAX_SEATS - 1, &number))
        return false;
    *seat = (int)number;
    return true;
}

/* ---- Making ---- */

/* Reads an object's member "computer", if it has one. */
static bool read_computer(call *self, const char *kind, plb_json object, play_seat_plan *seat)
{
    plb_error error;
    plb_json wanted = plb_json_get(object, "computer");
    if (!wanted.text)
        return true;
    if (seat->mine || seat->invite || seat->label)
        return call_malformed(self, "a seat is the computer's or a person's, not both");
    return computer_plan_seat(self->app->computer, kind, plb_json_get(self->json, "options"),
                              wanted, seat, &error) == PLB_OK ||
           call_malformed(self, error.message);
}

static bool read_seat_plan(call *self, const char *kind, plb_json item, play_seat_plan *seat)
{
    if (plb_json_type_of(item) != PLB_JSON_NULL && plb_json_type_of(item) != PLB_JSON_OBJECT)
        return call_malformed(self, "each of \"seats\" is null or an object");
    static const char *const known[] = { "me", "label", "invite", "computer", NULL };
    if (plb_json_type_of(item) == PLB_JSON_OBJECT && plb_json_unknown_key(item, known, NULL).text)
        return call_malformed(self,
                              "a seat has only \"me\" and \"label\", \"invite\", or \"computer\"");
    return call_bool(self, item, "me", &seat->mine) &&
           call_text(self, item, "label", &seat->label) &&
           call_text(self, item, "invite", &seat->invite) &&
           read_computer(self, kind, item, seat) &&
           (!seat->mine || !seat->invite ||
            call_malformed(self, "a seat is yours or a guest's, not both"));
}

static bool read_seats(call *self, play_plan *plan, play_seat_plan seats[PLB_MAX_SEATS])
{
    plb_json items = plb_json_get(self->json, "seats");
    if (!items.text) {
        seats[0].mine = true;
        if (!read_seat(self, &plan->first_seat) ||
            !call_text(self, self->json, "label", &seats[0].label) ||
            !call_text(self, self->json, "invite", &seats[1].invite) ||
            !read_computer(self, plan->kind, self->json, &seats[1]))
            return false;
        plan->seat_count = seats[1].invite || seats[1].computer ? 2 : 1;
        return true;
    }
    if (plb_json_type_of(items) != PLB_JSON_ARRAY)
        return call_malformed(self, "\"seats\" must be an array");
    if (plb_json_get(self->json, "seat").text || plb_json_get(self->json, "label").text ||
        plb_json_get(self->json, "invite").text || plb_json_get(self->json, "computer").text)
        return call_malformed(
            self, "\"seats\" takes the place of \"seat\", \"label\", \"invite\" and \"computer\"");
    plan->all_seats = true;
    int computers = 0;
    for (plb_json item = { 0 }; plb_json_next(items, NULL, &item);) {
        if (plan->seat_count == PLB_MAX_SEATS)
            return call_malformed(self, "no game has so many seats");
        if (!read_seat_plan(self, plan->kind, item, &seats[plan->seat_count]))
            return false;
        computers += seats[plan->seat_count++].computer > 0;
    }
    return computers == 0 || computers < plan->seat_count ||
           call_malformed(self, "the computer cannot have every seat");
}

/* A misplaced "clock" or a misspelt "private" would otherwise make the wrong game in silence. */
static bool knows_members(call *self)
{
    static const char *const known[] = { "game",   "options",  "seat",    "label",
                                         "invite", "computer", "seats",   "shuffle",
                                         "lobby",  "private",  "absence", "idle",
                                         "pair",   "key",      "rated",   NULL };
    plb_json unknown = plb_json_unknown_key(self->json, known, NULL);
    if (!unknown.text)
        return true;
    char name[41];
    plb_json_string(unknown, name, sizeof name);
    call_refuse(self, 400, "malformed",
                "unknown member \"%s\"; a game's own settings go in \"options\"", name);
    return false;
}

static bool read_absence(call *self, store_absence *absence)
{
    return call_integer(self, "absence", 1, LONGEST_ABSENCE, &absence->seconds) &&
           call_bool(self, self->json, "idle", &absence->idle) &&
           (absence->seconds || !absence->idle ||
            call_malformed(self, "\"idle\" needs \"absence\""));
}

static bool can_be_paired(call *self, const play_plan *plan)
{
    int mine = 0, others = 0;
    for (int i = 0; i < plan->seat_count; i++) {
        mine += plan->seats[i].mine;
        others += plan->seats[i].invite || plan->seats[i].computer;
    }
    if (plan->key)
        return call_malformed(
            self, "\"pair\" takes no \"key\", as it finds your standing offer by itself");
    if (!plan->lobby || plan->private)
        return call_malformed(self, "\"pair\" needs \"lobby\", and a game that is not private");
    return (mine == 1 && others == 0) ||
           call_malformed(self, "\"pair\" needs one seat of yours, and the rest open");
}

static void paired(void *context, refusal refused, play_game *game, bool made)
{
    if (!call_refused(context, refused))
        reply_with(context, made ? 201 : 200, game);
}

static void created(void *context, refusal refused, play_game *game)
{
    paired(context, refused, game, true);
}

static void create(call *self)
{
    play_seat_plan seats[PLB_MAX_SEATS] = { 0 };
    play_plan plan = { .source = "v1", .seats = seats };
    bool pair = false;
    if (!call_required_text(self, "game", &plan.kind) || !knows_members(self) ||
        !read_seats(self, &plan, seats) || !call_bool(self, self->json, "shuffle", &plan.shuffle) ||
        !call_bool(self, self->json, "lobby", &plan.lobby) ||
        !call_bool(self, self->json, "private", &plan.private) ||
        !call_bool(self, self->json, "rated", &plan.rated) || !read_absence(self, &plan.absence) ||
        !call_key(self, &plan.key) || !call_bool(self, self->json, "pair", &pair) ||
        (pair && !can_be_paired(self, &plan)))
        return;
    char *options = json_copy_raw(plb_json_get(self->json, "options"));
    plan.options = options;
    char variant[STORE_VARIANT_SIZE];
    plb_error error;
    refusal refused = plan.rated
                          ? ratings_check_game(self->app->play, plan.kind, options, variant, &error)
                          : NO_REFUSAL;
    if (refused.kind)
        call_refused(self, refused);
    else if (pair)
        lobby_pair(self->app->lobby, self->player, &plan, paired, self);
    else
        play_create(self->app->play, self->player, &plan, created, self);
    free(options);
}

static void join(call *self)
{
    int seat = PLB_NO_SEAT;
    const char *label = NULL;
    if (read_seat(self, &seat) && call_text(self, self->json, "label", &label))
        play_join(self->game, self->player, seat, label, api_reply_game, self);
}

static void leave(call *self)
{
    play_leave(self->game, self->player, api_reply_game, self);
}

static void cancel(call *self)
{
    const char *reason = NULL;
    if (call_text(self, self->json, "reason", &reason))
        play_cancel(self->game, self->player, reason, api_reply_game, self);
}

/* ---- A rematch ---- */

static bool read_without(call *self, uint32_t *without)
{
    plb_json seats = plb_json_get(self->json, "without");
    bool good = !seats.text || plb_json_type_of(seats) == PLB_JSON_ARRAY;
    for (plb_json item = { 0 }; good && plb_json_next(seats, NULL, &item);) {
        int64_t seat = 0;
        good = plb_json_integer(item, 0, PLB_MAX_SEATS - 1, &seat);
        *without |= 1U << seat;
    }
    return good || call_malformed(self, "\"without\" must be an array of seats");
}

/* The others join a rematch without reading its terms, so only what they see at once may change. */
static bool read_replaced_options(call *self, plb_json *options)
{
    *options = plb_json_get(self->json, "options");
    if (options->text && plb_json_type_of(*options) != PLB_JSON_OBJECT)
        return call_malformed(self, "\"options\" must be an object");
    for (plb_json key, value = { 0 }; plb_json_next(*options, &key, &value);) {
        if (!plb_json_is(key, "fen") && !plb_json_is(key, "players"))
            return call_malformed(self,
                                  "a rematch can replace only the options \"fen\" and \"players\"");
    }
    return true;
}

static void rematch(call *self)
{
    play_rematch_changes changes = { 0 };
    if (*play_info(self->game)->rematch ||
        (read_without(self, &changes.without) && read_replaced_options(self, &changes.options)))
        play_rematch(self->game, self->player, changes, api_reply_game, self);
}

/* ---- Playing ---- */

static void acted(void *context, refusal refused, int64_t seq)
{
    call *self = context;
    if (refused.kind == REFUSED_PENDING) {
        plb_json_put_bool(call_json(self), "pending", true);
        call_reply_json(self, 202);
    } else if (!call_refused(self, refused)) {
        plb_json_put_integer(call_json(self), "seq", seq);
        call_reply_json(self, 200);
    }
}

void api_act(call *self)
{
    play_action action = { .player = self->player, .action = self->json, .ply = -1, .seq = -1 };
    if (read_seat(self, &action.seat) && call_text(self, self->json, "id", &action.id) &&
        call_integer(self, "ply", 0, UINT32_MAX, &action.ply) &&
        call_integer(self, "game_seq", 0, INT64_MAX, &action.seq) &&
        call_bool(self, self->json, "strict", &action.strict))
        play_act(self->game, &action, acted, self);
}

/* ---- When someone walks away ---- */

static void hand_over(call *self, int seat)
{
    play_seat_plan plan = { 0 };
    plb_error error;
    if (computer_plan_seat(self->app->computer, play_info(self->game)->kind, (plb_json){ 0 },
                           (plb_json){ "true", 4 }, &plan, &error) == PLB_OK)
        play_hand_over(self->game, self->player, seat, plan.computer, api_reply_game, self);
    else
        call_malformed(self, error.message);
}

static void act_on_absence(call *self)
{
    int seat = PLB_NO_SEAT;
    plb_json action = plb_json_get(self->json, "action");
    if (!call_only_members(self, (const char *const[]){ "seat", "action", NULL }) ||
        !read_seat(self, &seat))
        return;
    if (seat == PLB_NO_SEAT)
        call_malformed(self, "\"seat\" must be given");
    else if (plb_json_is(action, "forfeit"))
        play_forfeit(self->game, self->player, seat, api_reply_game, self);
    else if (plb_json_is(action, "computer"))
        hand_over(self, seat);
    else
        call_malformed(self, "\"action\" must be \"forfeit\" or \"computer\"");
}

static void put_aside(call *self)
{
    play_put_aside(self->game, self->player, api_reply_game, self);
}

enum {
    IN_GAME = ROUTE_PLAYER | ROUTE_JSON | ROUTE_GAME
};

const route api_game_routes[] = {
    { "POST", "/v1/games/{id}/actions", IN_GAME | ROUTE_ACTS, api_act, RATE_NONE },
    { "GET", "/v1/games/{id}", ROUTE_GAME, show, RATE_NONE },
    { "POST", "/v1/games/{id}/join", IN_GAME, join, RATE_CREATE },
    { "POST", "/v1/games/{id}/leave", IN_GAME, leave, RATE_NONE },
    { "POST", "/v1/games/{id}/cancel", IN_GAME, cancel, RATE_NONE },
    { "POST", "/v1/games/{id}/rematch", IN_GAME, rematch, RATE_CREATE },
    { "POST", "/v1/games/{id}/absence", IN_GAME, act_on_absence, RATE_NONE },
    { "POST", "/v1/games/{id}/aside", IN_GAME | ROUTE_EMPTY, put_aside, RATE_NONE },
    { "POST", "/v1/games", ROUTE_PLAYER | ROUTE_JSON, create, RATE_CREATE },
    { 0 },
};
