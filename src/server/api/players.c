/* The routes of players and their tokens. */
#include <string.h>

#include "server/api/internal.h"

/* Only a wrong code counts as a guess. */
void api_reply_signed_in(void *context, refusal refused, const credentials *given)
{
    call *self = context;
    bool wrong = refused.kind &&
                 (strcmp(refused.code, "bad_code") == 0 || strcmp(refused.code, "join_code") == 0);
    if (!wrong)
        rates_give_back(self->app->rates, RATE_GUESS, &self->address);
    if (call_refused(self, refused))
        return;
    plb_json_writer *out = call_json(self);
    api_put_player(out, &given->player);
    plb_json_put_string(out, "token", given->token);
    if (*given->code)
        plb_json_put_string(out, "code", given->code);
    call_reply_json(self, 201);
}

static void sign_up(call *self)
{
    const char *name = NULL;
    const char *key = NULL;
    const char *join_code = NULL;
    const char *device = NULL;
    if (!settings_is_on(self->app->settings, SETTING_SIGN_UPS))
        call_refuse(self, 403, "sign_ups_off",
                    "the host has turned sign-ups off; ask for a sign-in code");
    else if (call_required_text(self, "name", &name) && call_text(self, self->json, "key", &key) &&
             call_text(self, self->json, "join_code", &join_code) &&
             call_text(self, self->json, "device", &device) && call_within(self, RATE_GUESS))
        accounts_sign_up(self->app->accounts, name, key, join_code, device, api_reply_signed_in,
                         self);
}

static void sign_in(call *self)
{
    const char *code = NULL;
    const char *device = NULL;
    if (call_required_text(self, "code", &code) && call_text(self, self->json, "device", &device) &&
        call_within(self, RATE_GUESS))
        accounts_sign_in(self->app->accounts, code, device, api_reply_signed_in, self);
}

static void me_located(void *context, refusal refused, const store_player *player)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    plb_json_writer *out = call_json(self);
    api_put_player(out, player);
    plb_json_put_bool(out, "online", accounts_is_online(self->app->accounts, player));
    api_put_standing(self->app, out, player);
    call_reply_json(self, 200);
}

static void show_me(call *self)
{
    accounts_locate(self->app->accounts, self->player, me_located, self);
}

static void show_player(call *self)
{
    accounts_find(self->app->accounts, self->player, self->params[0], api_reply_player_with_ratings,
                  self);
}

static void reply_players(call *self, const char *key, const store_players *players)
{
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, key);
    for (size_t i = 0; i < players->count; i++) {
        plb_json_open_object(out, NULL);
        api_put_player(out, &players->items[i]);
        plb_json_put_bool(out, "online",
                          accounts_is_online(self->app->accounts, &players->items[i]));
        plb_json_close(out);
    }
    call_reply_json(self, 200);
}

static void name_completed(void *context, refusal refused, const store_players *players)
{
    if (!call_refused(context, refused))
        reply_players(context, "players", players);
}

static void complete_name(call *self)
{
    const char *prefix = call_query(self, "prefix");
    if (prefix)
        accounts_complete_name(self->app->accounts, self->player, prefix, name_completed, self);
    else
        call_refuse(self, 400, "malformed", "\"prefix\" must be given");
}

static void bots_listed(void *context, refusal refused, const store_players *bots)
{
    if (!call_refused(context, refused))
        reply_players(context, "bots", bots);
}

static void list_bots(call *self)
{
    accounts_list_online_bots(self->app->accounts, self->player, bots_listed, self);
}

void api_reply_code(void *context, refusal refused, const credentials *given)
{
    if (call_refused(context, refused))
        return;
    plb_json_put_string(call_json(context), "code", given->code);
    call_reply_json(context, 200);
}

static void renew_code(call *self)
{
    accounts_renew_code(self->app->accounts, self->player, self->player->id, false, api_reply_code,
                        self);
}

static void code_checked(void *context, refusal refused, const store_player *player)
{
    if (refused.kind != REFUSED_UNKNOWN_PLAYER && call_refused(context, refused))
        return;
    plb_json_put_bool(call_json(context), "valid", player != NULL);
    call_reply_json(context, 200);
}

static void check_code(call *self)
{
    const char *code = NULL;
    if (call_only_members(self, (const char *const[]){ "code", NULL }) &&
        call_required_text(self, "code", &code))
        accounts_check_code(self->app->accounts, self->player, code, code_checked, self);
}

static void tokens_listed(void *context, refusal refused, const store_token *tokens, size_t count)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "tokens");
    for (size_t i = 0; i < count; i++) {
        const store_token *token = &tokens[i];
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "id", token->id);
        json_put_text_or_null(out, "device", token->device);
        plb_json_put_integer(out, "created_at", token->created_at);
        plb_json_put_bool(out, "current", strcmp(token->id, accounts_token_id(self->token)) == 0);
        plb_json_close(out);
    }
    call_reply_json(self, 200);
}

static void list_tokens(call *self)
{
    accounts_list_tokens(self->app->accounts, self->player, self->player->id, tokens_listed, self);
}

static void token_added(void *context, refusal refused, const credentials *given)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_put_string(out, "id", given->token_id);
    plb_json_put_string(out, "token", given->token);
    call_reply_json(context, 201);
}

static void add_token(call *self)
{
    const char *device = NULL;
    if (call_text(self, self->json, "device", &device))
        accounts_add_token(self->app->accounts, self->player, self->player->id, device, token_added,
                           self);
}

void api_reply_ok(void *context, refusal refused, const store_player *player)
{
    (void)player;
    call_acknowledge(context, refused);
}

static void revoke_token(call *self)
{
    const char *id =
        strcmp(self->params[0], "current") == 0 ? accounts_token_id(self->token) : self->params[0];
    accounts_revoke_token(self->app->accounts, self->player, self->player->id, id, api_reply_ok,
                          self);
}

const route api_player_routes[] = {
    { "POST", "/v1/players", ROUTE_PUBLIC | ROUTE_JSON, sign_up, RATE_SIGN_UP },
    { "POST", "/v1/sessions", ROUTE_PUBLIC | ROUTE_JSON, sign_in, RATE_NONE },
    { "GET", "/v1/players", ROUTE_PLAYER, complete_name, RATE_NONE },
    { "GET", "/v1/players/{who}", 0, show_player, RATE_NONE },
    { "GET", "/v1/me", ROUTE_PLAYER, show_me, RATE_NONE },
    { "POST", "/v1/me/code", ROUTE_PLAYER, renew_code, RATE_CREATE },
    { "POST", "/v1/me/code/check", ROUTE_PLAYER | ROUTE_JSON, check_code, RATE_CREATE },
    { "GET", "/v1/me/tokens", ROUTE_PLAYER, list_tokens, RATE_NONE },
    { "POST", "/v1/me/tokens", ROUTE_PLAYER | ROUTE_JSON, add_token, RATE_NONE },
    { "DELETE", "/v1/me/tokens/{id}", ROUTE_PLAYER, revoke_token, RATE_NONE },
    { "GET", "/v1/bots", 0, list_bots, RATE_NONE },
    { 0 },
};
