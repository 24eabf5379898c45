/* Making, answering and listing challenges. Each is a game that waits, and has its id. */
#include <stdlib.h>
#include <string.h>

#include "server/lichess/internal.h"

enum {
    REAL_TIME_LIFETIME_MS = 20 * 1000,
    STRONGEST_LEVEL = 8
};

static void reply_challenge(call *self, const play_game *source)
{
    lichess_game game;
    if (!lichess_view(self->app, source, &game)) {
        call_refuse(self, 404, "not_found", "there is no such challenge");
        return;
    }
    lichess_put_challenge(call_json(self), &game, self->player->id, play_latest_action(source));
    call_reply_json(self, 200);
}

static void show(call *self)
{
    reply_challenge(self, self->game);
}

/* ---- Making ---- */

static void created(void *context, refusal refused, play_game *game)
{
    if (!lichess_refused(context, refused))
        reply_challenge(context, game);
}

typedef struct {
    call *call;
    lichess_plan plan;
    store_player guest;
    bool accepted; /* the caller has shown a token of the guest's */
} proposal;

static void proposed(void *context, refusal refused, play_game *game)
{
    proposal *self = context;
    if (!refused.kind && self->accepted)
        play_join(game, &self->guest, PLB_NO_SEAT, NULL, created, self->call);
    else
        created(self->call, refused, game);
    free(self);
}

static void propose(proposal *self)
{
    self->plan.seats[1].invite = self->guest.id;
    self->plan.plan.lifetime = self->plan.clocked ? REAL_TIME_LIFETIME_MS : 0;
    play_create(self->call->app->play, self->call->player, &self->plan.plan, proposed, self);
}

static void refuse_proposal(proposal *self, const char *message)
{
    proposed(self, refusal_malformed(message), NULL);
}

static void token_checked(void *context, refusal refused, accounts_token *token)
{
    proposal *self = context;
    self->accepted = !refused.kind && strcmp(accounts_token_player(token)->id, self->guest.id) == 0;
    if (self->accepted)
        propose(self);
    else if (refused.kind == REFUSED_UNAVAILABLE)
        proposed(self, refused, NULL);
    else
        refuse_proposal(self, "\"acceptByToken\" is not a token of that player's");
}

static void guest_found(void *context, refusal refused, const store_player *player)
{
    proposal *self = context;
    if (refused.kind) {
        proposed(self, refused, NULL);
        return;
    }
    self->guest = *player;
    const char *secret = call_query(self->call, "acceptByToken");
    if (strcmp(self->guest.id, self->call->player->id) == 0)
        refuse_proposal(self, "you cannot challenge yourself");
    else if (secret)
        accounts_authenticate(self->call->app->accounts, secret, token_checked, self);
    else
        propose(self);
}

static void challenge_player(call *from)
{
    proposal *self = os_alloc(sizeof *self);
    self->call = from;
    if (lichess_read_plan(from, false, &self->plan))
        accounts_find(from->app->accounts, from->player, from->params[0], guest_found, self);
    else
        free(self);
}

static void challenge_anyone(call *self)
{
    lichess_plan open;
    if (!lichess_read_plan(self, false, &open))
        return;
    /* Ignoring this would let in more people than were asked for. */
    if (call_query(self, "users")) {
        call_refuse(self, 400, "malformed", "an open challenge cannot be kept for \"users\"");
        return;
    }
    open.seats[0].mine = false;
    play_create(self->app->play, self->player, &open.plan, created, self);
}

static void computer_seated(void *context, refusal refused, play_game *made)
{
    call *self = context;
    lichess_game game;
    if (lichess_refused(self, refused))
        return;
    lichess_view(self->app, made, &game);
    int seat = store_seat_of(game.info, self->player->id);
    plb_json_writer *out = call_json(self);
    lichess_put_summary(out, &game, seat);
    plb_json_put_string(out, "player", lichess_color(&game, seat));
    plb_json_put_integer(out, "turns", game.info->progress.ply);
    plb_json_put_integer(out, "createdAt", game.info->created_at);
    call_reply_json(self, 201);
}

static void challenge_computer(call *self)
{
    lichess_plan solo;
    int64_t level = 0;
    if (!lichess_read_plan(self, false, &solo) ||
        !lichess_read_number(self, "level", 1, 1, STRONGEST_LEVEL, &level))
        return;
    if (level == 0) {
        call_refuse(self, 400, "malformed", "\"level\" must be given, from 1 to %d",
                    STRONGEST_LEVEL);
        return;
    }
    solo.plan.rated = false;
    solo.seats[1].computer = (int)level;
    play_create(self->app->play, self->player, &solo.plan, computer_seated, self);
}

/* ---- Answering ---- */

static void refuse_as_gone(call *self)
{
    call_refuse(self, 404, "not_found", "there is no such challenge for you");
}

static void accepted(void *context, refusal refused, play_game *game)
{
    (void)game;
    if (refused.kind == REFUSED_NOT_NOW)
        refuse_as_gone(context);
    else
        lichess_acknowledge(context, refused);
}

static void accept_challenge(call *self)
{
    lichess_game game;
    int seat = PLB_NO_SEAT;
    if (!lichess_view(self->app, self->game, &game)) {
        refuse_as_gone(self);
        return;
    }
    if (!lichess_read_body(self) || !lichess_read_color(self, game.terms.white, &seat))
        return;
    bool seated = store_seat_of(game.info, self->player->id) != PLB_NO_SEAT;
    bool own = seated && lichess_is_outgoing(game.info, self->player->id) &&
               lichess_guest_seat(game.info, "") != PLB_NO_SEAT;
    if (own || game.info->progress.phase == STORE_OVER)
        refuse_as_gone(self);
    else
        play_join(self->game, self->player, seated ? PLB_NO_SEAT : seat, NULL, accepted, self);
}

/* Whether the caller has ended this challenge, by this request or by an earlier copy of it. */
static bool is_withdrawn(const call *self)
{
    const store_progress *progress = &play_info(self->game)->progress;
    return progress->phase == STORE_OVER && !progress->started &&
           plb_json_is(plb_json_get(play_latest_action(self->game), "player"), self->player->id);
}

static void withdrawn(void *context, refusal refused, play_game *game)
{
    (void)game;
    call *self = context;
    if (is_withdrawn(self))
        call_reply_ok(self);
    else if (refused.kind == REFUSED_NOT_NOW || refused.kind == REFUSED_FORBIDDEN)
        refuse_as_gone(self);
    else
        lichess_acknowledge(self, refused);
}

static bool is_creator(const call *self)
{
    return strcmp(play_info(self->game)->creator.id, self->player->id) == 0;
}

static void decline(call *self)
{
    lichess_game game;
    if (!lichess_view(self->app, self->game, &game) || is_creator(self))
        refuse_as_gone(self);
    else if (lichess_read_body(self))
        play_cancel(self->game, self->player, lichess_decline_reason(call_query(self, "reason")),
                    withdrawn, self);
}

static void cancel(call *self)
{
    lichess_game game;
    if (!lichess_view(self->app, self->game, &game) || !is_creator(self))
        refuse_as_gone(self);
    else if (game.info->progress.started)
        lichess_abort(self);
    else
        play_cancel(self->game, self->player, NULL, withdrawn, self);
}

/* ---- Listing ---- */

typedef struct {
    lichess_reader reader;
    call *call;
    plb_json_writer incoming, outgoing;
} listing;

static bool list_one(lichess_reader *reader, const lichess_game *game)
{
    listing *self = (listing *)reader;
    const char *player = self->call->player->id;
    bool incoming = lichess_is_incoming(game->info, player);
    if (!incoming && !lichess_is_outgoing(game->info, player))
        return true;
    plb_json_writer *out = incoming ? &self->incoming : &self->outgoing;
    plb_json_open_object(out, NULL);
    lichess_put_challenge(out, game, player, (plb_json){ 0 });
    plb_json_close(out);
    return true;
}

static void put_written(plb_json_writer *out, const char *key, plb_json_writer *value)
{
    const char *json = json_end(value);
    plb_json_put_raw(out, key, json, value->buffer.length);
}

static void all_listed(lichess_reader *reader, refusal refused)
{
    listing *self = (listing *)reader;

    if (!lichess_refused(self->call, refused)) {
        plb_json_writer *out = call_json(self->call);
        put_written(out, "in", &self->incoming);
        put_written(out, "out", &self->outgoing);
        call_reply_json(self->call, 200);
    }
    plb_buffer_free(&self->incoming.buffer);
    plb_buffer_free(&self->outgoing.buffer);
    free(self);
}

static void list_challenges(call *from)
{
    listing *self = os_alloc(sizeof *self);
    *self = (listing){ .reader = { .visit = list_one, .ended = all_listed }, .call = from };
    plb_json_open_array(&self->incoming, NULL);
    plb_json_open_array(&self->outgoing, NULL);
    lichess_read_games(&self->reader, from->app, from->player,
                       (store_query){ .phases = 1U << STORE_WAITING, .by_age = true });
}

const route lichess_challenge_routes[] = {
    { "GET", "/api/challenge", ROUTE_PLAYER, list_challenges, RATE_NONE },
    { "POST", "/api/challenge/open", ROUTE_PLAYER, challenge_anyone, RATE_CREATE },
    { "POST", "/api/challenge/ai", ROUTE_PLAYER, challenge_computer, RATE_CREATE },
    { "POST", "/api/challenge/{name}", ROUTE_PLAYER, challenge_player, RATE_CREATE },
    LICHESS_GAME_ROUTE("GET", "/api/challenge/{id}/show", show),
    LICHESS_GAME_ROUTE("POST", "/api/challenge/{id}/accept", accept_challenge),
    LICHESS_GAME_ROUTE("POST", "/api/challenge/{id}/decline", decline),
    LICHESS_GAME_ROUTE("POST", "/api/challenge/{id}/cancel", cancel),
    { 0 },
};
