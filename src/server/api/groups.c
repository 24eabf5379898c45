/* The routes of groups and their members. */
#include <stdlib.h>

#include "server/api/internal.h"

static void put_group(plb_json_writer *out, const group_view *view)
{
    plb_json_put_string(out, "id", view->group.id);
    plb_json_put_string(out, "name", view->group.name);
    plb_json_put_bool(out, "closed", view->group.closed);
    plb_json_put_bool(out, "organiser", view->organiser);
}

static void put_groups(plb_json_writer *out, const group_views *groups, bool with_sizes)
{
    plb_json_open_array(out, "groups");
    for (size_t i = 0; i < groups->count; i++) {
        plb_json_open_object(out, NULL);
        put_group(out, &groups->items[i]);
        if (with_sizes)
            plb_json_put_integer(out, "size", (int64_t)groups->items[i].size);
        plb_json_close(out);
    }
    plb_json_close(out);
}

void api_put_standing(const app *host, plb_json_writer *out, const store_player *player)
{
    group_views groups = accounts_groups_of(host->accounts, player);
    plb_json_put_string(out, "role", accounts_role_name(player->role));
    plb_json_put_bool(out, "muted", player->muted);
    json_put_text_or_null(out, "language", player->language);
    put_groups(out, &groups, false);
    free(groups.items);
}

static void reply_group(call *self, int status, const group_view *view,
                        const store_members *members)
{
    plb_json_writer *out = call_json(self);
    put_group(out, view);
    plb_json_put_integer(out, "size", (int64_t)view->size);
    plb_json_open_array(out, "members");
    for (size_t i = 0; i < members->count; i++) {
        const store_member *member = &members->items[i];
        plb_json_open_object(out, NULL);
        api_put_player(out, &member->player);
        plb_json_put_bool(out, "online", accounts_is_online(self->app->accounts, &member->player));
        plb_json_put_bool(out, "organiser", member->organiser);
        if (view->organiser)
            json_put_text_or_null(out, "language", member->player.language);
        plb_json_close(out);
    }
    call_reply_json(self, status);
}

static void group_found(void *context, refusal refused, const group_view *view,
                        const store_members *members)
{
    if (!call_refused(context, refused))
        reply_group(context, 200, view, members);
}

/* As call_bool(), and points `given` at the value if the body has one. */
static bool read_flag(call *self, const char *key, bool *value, const bool **given)
{
    *given = plb_json_get(self->json, key).text ? value : NULL;
    return call_bool(self, self->json, key, value);
}

/* ---- Groups ---- */

static void groups_listed(void *context, refusal refused, const group_views *groups)
{
    if (call_refused(context, refused))
        return;
    put_groups(call_json(context), groups, true);
    call_reply_json(context, 200);
}

static void list_groups(call *self)
{
    accounts_list_groups(self->app->accounts, self->player, groups_listed, self);
}

static void show(call *self)
{
    accounts_show_group(self->app->accounts, self->player, self->params[0], group_found, self);
}

static void group_made(void *context, refusal refused, const group_view *view,
                       const store_members *members)
{
    if (!call_refused(context, refused))
        reply_group(context, 201, view, members);
}

static void make(call *self)
{
    group_changes wanted = { 0 };
    const char *key = NULL;
    bool closed = false;
    if (call_only_members(self, (const char *const[]){ "name", "closed", "key", NULL }) &&
        call_required_text(self, "name", &wanted.name) &&
        read_flag(self, "closed", &closed, &wanted.closed) &&
        call_text(self, self->json, "key", &key))
        accounts_make_group(self->app->accounts, self->player, wanted, key, group_made, self);
}

static void change(call *self)
{
    group_changes wanted = { 0 };
    bool closed = false;
    if (call_only_members(self, (const char *const[]){ "name", "closed", NULL }) &&
        call_text(self, self->json, "name", &wanted.name) &&
        read_flag(self, "closed", &closed, &wanted.closed))
        accounts_change_group(self->app->accounts, self->player, self->params[0], wanted,
                              group_found, self);
}

static void delete_group(call *self)
{
    accounts_delete_group(self->app->accounts, self->player, self->params[0], call_acknowledge,
                          self);
}

/* ---- Members ---- */

static void add_members(call *self)
{
    const char *const *players = NULL;
    size_t count = 0;
    const bool *given = NULL;
    bool organiser = false;
    if (!plb_json_get(self->json, "players").text)
        call_refuse(self, 400, "malformed", "\"players\" must be given");
    else if (call_only_members(self, (const char *const[]){ "players", "organiser", NULL }) &&
             call_texts(self, "players", GROUPS_MOST_ADDED, &players, &count) &&
             read_flag(self, "organiser", &organiser, &given))
        accounts_add_members(self->app->accounts, self->player, self->params[0], players, count,
                             given, group_found, self);
}

static void remove_member(call *self)
{
    accounts_remove_member(self->app->accounts, self->player, self->params[0], self->params[1],
                           call_acknowledge, self);
}

const route api_group_routes[] = {
    { "GET", "/v1/groups", BY_ROLE, list_groups, RATE_NONE },
    { "POST", "/v1/groups", WITH_BODY, make, RATE_CREATE },
    { "GET", "/v1/groups/{id}", BY_ROLE, show, RATE_NONE },
    { "POST", "/v1/groups/{id}", WITH_BODY, change, RATE_NONE },
    { "DELETE", "/v1/groups/{id}", BY_ROLE, delete_group, RATE_NONE },
    { "POST", "/v1/groups/{id}/members", WITH_BODY, add_members, RATE_NONE },
    { "DELETE", "/v1/groups/{id}/members/{who}", BY_ROLE, remove_member, RATE_NONE },
    { 0 },
};
