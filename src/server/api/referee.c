/* The routes by which an organiser ends or adjudicates a game, or adds time to it. */
#include "server/api/internal.h"

static const char *const ruling_names[] = {
    [PLAY_END] = "end", [PLAY_ADJUDICATE] = "adjudicate", [PLAY_ADD_TIME] = "add_time"
};

static void list_rulings(call *self)
{
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "actions");
    for (size_t i = 0; i < PLB_COUNT(ruling_names); i++) {
        if (play_would_accept_ruling(self->game, self->player, (play_ruling_kind)i))
            plb_json_put_string(out, NULL, ruling_names[i]);
    }
    call_reply_json(self, 200);
}

/* A misnamed "winner" would otherwise make a draw, which cannot be undone. */
static bool read_kind(call *self, play_ruling_kind *kind)
{
    static const char *const members[][5] = {
        [PLAY_END] = { "action", "id" },
        [PLAY_ADJUDICATE] = { "action", "id", "winner" },
        [PLAY_ADD_TIME] = { "action", "id", "seat", "seconds" },
    };
    for (size_t i = 0; i < PLB_COUNT(ruling_names); i++) {
        if (!plb_json_is(plb_json_get(self->json, "action"), ruling_names[i]))
            continue;
        *kind = (play_ruling_kind)i;
        return call_only_members(self, members[i]);
    }
    call_refuse(self, 400, "malformed",
                "\"action\" must be \"end\", \"adjudicate\" or \"add_time\"");
    return false;
}

static void rule(call *self)
{
    play_ruling ruling = { .seconds = PLAY_USUAL_SECONDS_GRANTED };
    int64_t seat = PLB_NO_SEAT;
    if (!read_kind(self, &ruling.kind) || !call_text(self, self->json, "id", &ruling.id) ||
        !call_integer(self, ruling.kind == PLAY_ADJUDICATE ? "winner" : "seat", 0,
                      play_info(self->game)->seat_count - 1, &seat) ||
        !call_integer(self, "seconds", 1, PLAY_MOST_SECONDS_GRANTED, &ruling.seconds))
        return;
    ruling.seat = (int)seat;
    play_rule(self->game, self->player, &ruling, api_reply_game, self);
}

const route api_referee_routes[] = {
    { "GET", "/v1/games/{id}/referee", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_GAME, list_rulings,
      RATE_NONE },
    { "POST", "/v1/games/{id}/referee", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON | ROUTE_GAME, rule,
      RATE_NONE },
    { 0 },
};
