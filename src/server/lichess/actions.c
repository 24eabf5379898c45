/* Moves, offers and endings.
 *
 * These clients take any 2xx for success, and send a request again after two seconds. So one that
 * is slow to become durable gets 503 and stays queued, and a repeat must be harmless. Each action's
 * id says what was asked and after which event: play knows a repeat of one that is queued,
 * and the latest event shows a repeat of one that is done, on any server and after a restart. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/lichess/internal.h"

enum {
    TIMEOUT_MS = 1500,
    LONGEST_ADDITION = 86400
};

typedef struct {
    call *call; /* NULL once it is answered */
    core_timer *timer;
} attempt;

static void run_out(void *context)
{
    attempt *self = context;
    call_refuse(self->call, 503, "storage_down", "the action is waiting for storage");
    self->call = NULL;
}

static void acted(void *context, refusal refused, int64_t seq)
{
    (void)seq;
    attempt *self = context;
    if (self->call)
        lichess_acknowledge(self->call, refused);
    core_timer_free(self->timer);
    free(self);
}

static bool is_repeat(const call *self, plb_json latest, const char *request)
{
    char id[PLAY_ACTION_ID_LENGTH + 1];
    if (!plb_json_is(plb_json_get(latest, "player"), self->player->id) ||
        !plb_json_short_string(plb_json_get(latest, "id"), id, sizeof id))
        return false;
    const char *space = strchr(id, ' ');
    return space && strcmp(space + 1, request) == 0;
}

/* Opens an action, to add members to. */
static plb_json_writer *begin(call *self, const char *name)
{
    plb_json_writer *out = call_json(self);
    plb_json_put_string(out, "action", name);
    return out;
}

/* Makes the action that was begun. `request` tells it from any other that a client might send. */
static void submit_as(call *self, const char *request, bool by_referee)
{
    plb_json_writer *out = &self->app->reply;
    plb_json latest = play_latest_action(self->game);
    if (is_repeat(self, latest, request)) {
        call_reply_ok(self);
        return;
    }
    int64_t seq = 0;
    plb_json_integer(plb_json_get(latest, "seq"), 0, INT64_MAX, &seq);
    char id[PLAY_ACTION_ID_LENGTH + 1];
    snprintf(id, sizeof id, "lichess:%" PRId64 " %s", seq, request);
    const char *text = json_end(out);
    play_action action = { .player = self->player,
                           .seat = PLB_NO_SEAT,
                           .action = { text, out->buffer.length },
                           .id = id,
                           .ply = -1,
                           .seq = -1,
                           .by_referee = by_referee };
    attempt *waiting = os_alloc(sizeof *waiting);
    waiting->call = self;
    waiting->timer = core_timer_new(self->app->core, run_out, waiting);
    core_timer_set(waiting->timer, TIMEOUT_MS);
    play_act(self->game, &action, acted, waiting);
}

static void submit(call *self, const char *request)
{
    submit_as(self, request, false);
}

static int seat_of(const call *self)
{
    const store_game *info = play_info(self->game);
    int to_move = store_seat_awaiting(info, self->player->id);
    return to_move != PLB_NO_SEAT ? to_move : store_seat_of(info, self->player->id);
}

static bool is_playable(call *self)
{
    lichess_game game;
    return lichess_started_game(self, &game);
}

static bool is_move_text(const char *text)
{
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~')
        length++;
    return !text[length] && length < PLB_MOVE_SIZE;
}

/* These clients cannot claim a draw. On Lichess, offering one claims it where the rules allow. */
static bool may_claim_with(call *self, const char *move)
{
    plb_json_writer *out = begin(self, "claim_draw");
    plb_json_put_string(out, "move", move);
    return play_would_accept(self->game, seat_of(self), json_end(out));
}

static void move(call *self)
{
    const char *text = self->params[1];
    if (!is_playable(self) || !lichess_read_body(self))
        return;
    if (!is_move_text(text)) {
        call_refuse(self, 400, "malformed", "\"%.40s\" is not a move, such as e2e4", text);
        return;
    }
    bool offers = lichess_flag(self, "offeringDraw", false);
    plb_json_writer *out =
        begin(self, offers && may_claim_with(self, text) ? "claim_draw" : "move");
    plb_json_put_string(out, "move", text);
    plb_json_put_bool(out, "offer_draw", offers);
    char request[PLB_MOVE_SIZE + 16];
    snprintf(request, sizeof request, "move %s%s", text, offers ? " draw" : "");
    submit(self, request);
}

void lichess_abort(call *self)
{
    if (!is_playable(self))
        return;
    begin(self, "abort");
    submit(self, "abort");
}

static void resign(call *self)
{
    if (!is_playable(self))
        return;
    /* The ply does not tell: moves that were taken back still make it too late. */
    bool early = play_would_accept(self->game, seat_of(self), "{\"action\":\"abort\"}");
    begin(self, early ? "abort" : "resign");
    submit(self, "resign");
}

/* Yes offers or accepts, and no declines. */
static void negotiate(call *self, const char *offer, const char *decline)
{
    if (!is_playable(self))
        return;
    int yes = lichess_truth(self->params[1]);
    if (yes < 0) {
        call_refuse(self, 400, "malformed", "the answer must be yes or no");
        return;
    }
    begin(self, yes ? offer : decline);
    submit(self, yes ? offer : decline);
}

static void draw(call *self)
{
    if (lichess_truth(self->params[1]) != 1 ||
        !play_would_accept(self->game, PLB_NO_SEAT, "{\"action\":\"declare_draw\"}")) {
        negotiate(self, "offer_draw", "decline_draw");
    } else if (is_playable(self)) {
        /* Either player may claim there, so the referee declares it. */
        begin(self, "declare_draw");
        submit_as(self, "offer_draw", true);
    }
}

static void takeback(call *self)
{
    negotiate(self, "offer_takeback", "decline_takeback");
}

static void add_time(call *self)
{
    if (!is_playable(self))
        return;
    int64_t seconds = call_param_number(self, 1);
    if (seconds < 1 || seconds > LONGEST_ADDITION) {
        call_refuse(self, 400, "malformed", "add from 1 to %d seconds", LONGEST_ADDITION);
        return;
    }
    char request[32];
    snprintf(request, sizeof request, "add_time %" PRId64, seconds);
    plb_json_put_integer(begin(self, "add_time"), "seconds", seconds);
    submit(self, request);
}

static void claim_victory(call *self)
{
    if (is_playable(self))
        call_refuse(self, 400, "state",
                    "there is no win to claim: a player who leaves loses when their time runs out");
}

static void berserk(call *self)
{
    if (is_playable(self))
        call_refuse(self, 400, "state", "going berserk is for tournaments, and there are none");
}

const route lichess_action_routes[] = {
    LICHESS_GAME_ROUTES("POST", "{id}/move/{move}", move),
    LICHESS_GAME_ROUTES("POST", "{id}/abort", lichess_abort),
    LICHESS_GAME_ROUTES("POST", "{id}/resign", resign),
    LICHESS_GAME_ROUTES("POST", "{id}/draw/{answer}", draw),
    LICHESS_GAME_ROUTES("POST", "{id}/takeback/{answer}", takeback),
    LICHESS_GAME_ROUTES("POST", "{id}/claim-victory", claim_victory),
    LICHESS_GAME_ROUTES("POST", "{id}/berserk", berserk),
    LICHESS_GAME_ROUTE("POST", "/api/round/{id}/add-time/{seconds}", add_time),
    { 0 },
};
