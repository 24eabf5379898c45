/* The routes by which hosts and organisers look after players. */
#include "server/api/internal.h"

enum {
    USUAL_PAGE = 100,
    LARGEST_PAGE = 200
};

static void put_managed(const call *self, plb_json_writer *out, const store_player *player)
{
    const accounts *all = self->app->accounts;
    plb_json_put_string(out, "id", player->id);
    plb_json_put_string(out, "name", player->name);
    plb_json_put_string(out, "role", accounts_role_name(player->role));
    json_put_text_or_null(out, "language", player->language);
    plb_json_put_bool(out, "online", accounts_is_online(all, player));
    plb_json_put_bool(out, "muted", player->muted);
    plb_json_put_bool(out, "blocked", player->blocked);
    plb_json_put_bool(out, "bot", player->bot);
    plb_json_open_array(out, "groups");
    size_t index = 0;
    for (const char *id; (id = accounts_next_managed_group(all, self->player, player->id, &index));)
        plb_json_put_string(out, NULL, id);
    plb_json_close(out);
}

static void listed(void *context, refusal refused, const store_players *page, bool more)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "players");
    for (size_t i = 0; i < page->count; i++) {
        plb_json_open_object(out, NULL);
        put_managed(context, out, &page->items[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    plb_json_put_string(out, "next", more ? page->items[page->count - 1].name : NULL);
    call_reply_json(context, 200);
}

static void list_managed(call *self)
{
    int64_t limit = USUAL_PAGE;
    if (!call_query_integer(self, "limit", 1, LARGEST_PAGE, &limit))
        return;
    managed_query query = { .group = call_query(self, "group"),
                            .search = call_query(self, "search"),
                            .after = call_query(self, "cursor"),
                            .online = call_query_flag(self, "online"),
                            .limit = (size_t)limit };
    accounts_list_managed(self->app->accounts, self->player, &query, listed, self);
}

static void changed(void *context, refusal refused, const store_player *before,
                    const store_player *after)
{
    (void)before;
    if (call_refused(context, refused))
        return;
    put_managed(context, call_json(context), after);
    call_reply_json(context, 200);
}

static void change_player(call *self)
{
    static const char *const members[] = { "name", "role", "muted", "blocked", "language", NULL };
    player_change change = { .sets_muted = plb_json_get(self->json, "muted").text != NULL,
                             .sets_blocked = plb_json_get(self->json, "blocked").text != NULL };
    const char *role = NULL;
    if (!call_only_members(self, members) || !call_text(self, self->json, "name", &change.name) ||
        !call_text(self, self->json, "role", &role) ||
        !call_text(self, self->json, "language", &change.language) ||
        !call_bool(self, self->json, "muted", &change.muted) ||
        !call_bool(self, self->json, "blocked", &change.blocked))
        return;
    change.sets_role = role != NULL;
    if (role && !accounts_parse_role(role, &change.role))
        call_refuse(self, 400, "malformed", "\"role\" must be host, organiser or player");
    else
        accounts_change_player(self->app->accounts, self->player, self->params[0], &change, changed,
                               self);
}

static void renew_code(call *self)
{
    bool sign_out = false;
    if (call_only_members(self, (const char *const[]){ "sign_out", NULL }) &&
        call_bool(self, self->json, "sign_out", &sign_out))
        accounts_renew_code(self->app->accounts, self->player, self->params[0], sign_out,
                            api_reply_code, self);
}

static void erase_player(call *self)
{
    accounts_erase(self->app->accounts, self->player, self->params[0], api_reply_ok, self);
}

const route api_managed_routes[] = {
    { "GET", "/v1/managed-players", ROUTE_PLAYER | ROUTE_ROLES, list_managed, RATE_NONE },
    { "POST", "/v1/players/{who}", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON, change_player,
      RATE_NONE },
    { "POST", "/v1/players/{who}/code", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON, renew_code,
      RATE_CREATE },
    { "DELETE", "/v1/players/{who}", ROUTE_PLAYER | ROUTE_ROLES, erase_player, RATE_NONE },
    { 0 },
};
