/* A call's way to its route: the token, the rates, its turn, the body and the game. */
#include <string.h>

#include "server/routes/scheduler.h"

bool call_within(call *self, rate_kind kind)
{
    const char *player = self->player ? self->player->id : NULL;
    self->retry_after = rates_take(self->app->rates, kind, player, &self->address);
    if (self->retry_after == 0)
        return true;
    call_refuse(self, 429, "too_fast", "too many requests; wait %d s", self->retry_after);
    return false;
}

bool call_parse_json(call *self)
{
    static const char mark[] = "\xEF\xBB\xBF"; /* some tools put it before UTF-8 */
    const char *text = self->body + (strncmp(self->body, mark, 3) == 0 ? 3 : 0);
    size_t length = self->body_length - (size_t)(text - self->body);
    plb_error error;
    if (strspn(text, " \t\r\n") == length)
        self->json = (plb_json){ "{}", 2 };
    else if (plb_json_parse(&self->json, text, length, &error) != PLB_OK) {
        call_refuse(self, 400, "malformed", "the body is %s", error.message);
        return false;
    }
    if (plb_json_type_of(self->json) == PLB_JSON_OBJECT)
        return true;
    call_refuse(self, 400, "malformed", "the body must be a JSON object");
    return false;
}

static void game_found(void *context, refusal refused, play_game *game)
{
    call *self = context;
    /* Without a token, a public route could not serve even the game's own players. */
    if (!refused.kind && !(self->route->flags & ROUTE_PUBLIC))
        refused = accounts_authorize(self->app->accounts, self->player, MAY_SEE_GAME,
                                     (resource){ .game = play_info(game) });
    if (call_refused(self, refused))
        return;
    self->game = play_hold(game);
    scheduler_continue(self, self->route->handle);
}

/* The token may have been revoked while the call waited for its turn. */
static refusal check_token(const call *self)
{
    if (!self->token || !accounts_token_is_revoked(self->token))
        return NO_REFUSAL;
    refusal refused =
        accounts_authorize(self->app->accounts, self->player, MAY_VISIT, (resource){ 0 });
    return refused.kind ? refused
                        : refusal_of(REFUSED_UNKNOWN_PLAYER, "bad_token",
                                     "this token is not valid; sign in again");
}

static void proceed(call *self)
{
    unsigned flags = self->route->flags;
    if (call_refused(self, check_token(self)))
        return;
    if (flags & (ROUTE_JSON | ROUTE_EMPTY) && !self->json.text && !call_parse_json(self))
        return;
    if (flags & ROUTE_EMPTY && !call_only_members(self, (const char *const[]){ NULL }))
        return;
    if (flags & ROUTE_ACTS)
        play_find_known(self->app->play, self->params[0], game_found, self);
    else if (flags & ROUTE_GAME)
        play_find(self->app->play, self->params[0], game_found, self);
    else
        self->route->handle(self);
}

static void caught_up(void *context)
{
    scheduler_continue(context, proceed);
}

static void start(call *self)
{
    if (self->route->flags & ROUTE_ROLES)
        accounts_catch_up(self->app->accounts, caught_up, self);
    else
        proceed(self);
}

static refusal authorize(const call *self)
{
    unsigned flags = self->route->flags;
    if (flags & (ROUTE_PUBLIC | ROUTE_ANYONE))
        return NO_REFUSAL;
    return accounts_authorize(self->app->accounts, self->player,
                              flags & ROUTE_PLAYER ? MAY_TAKE_PART : MAY_VISIT, (resource){ 0 });
}

static void admit(call *self)
{
    if (call_within(self, self->token ? RATE_PLAYER : RATE_STRANGER) &&
        !call_refused(self, authorize(self)) && call_within(self, self->route->rate))
        scheduler_submit(self->app->scheduler, self, start);
}

void call_set_token(call *self, accounts_token *token)
{
    accounts_token *before = self->token;
    self->token = accounts_token_hold(token);
    self->player = accounts_token_player(token);
    accounts_token_release(before);
}

static void token_checked(void *context, refusal refused, accounts_token *token)
{
    call *self = context;
    if (!refused.kind) {
        call_set_token(self, token);
        admit(self);
    } else if (call_within(self, RATE_STRANGER)) {
        call_refused(self, refused);
    }
}

void call_start(call *self, const char *secret)
{
    if (secret && !(self->route->flags & ROUTE_PUBLIC))
        accounts_authenticate(self->app->accounts, secret, token_checked, self);
    else
        admit(self);
}
