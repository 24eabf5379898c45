/* The routes for muting and reporting chat, and for organisers who read it. */
#include "server/api/internal.h"

enum {
    ABOUT_LINE = ROUTE_PLAYER | ROUTE_GAME | ROUTE_EMPTY,
    USUAL_PAGE = 50,
    LARGEST_PAGE = 100
};

static void put_players(plb_json_writer *out, const char *key, const store_players *players)
{
    plb_json_open_array(out, key);
    for (size_t i = 0; i < players->count; i++)
        api_put_player_as(out, NULL, &players->items[i]);
    plb_json_close(out);
}

/* ---- For players ---- */

static void report(call *self)
{
    chat_report(self->app->chat, self->game, self->player, call_param_number(self, 1),
                call_acknowledge, self);
}

static void mute(call *self)
{
    chat_mute(self->app->chat, self->game, self->player, call_param_number(self, 1),
              call_acknowledge, self);
}

static void unmute(call *self)
{
    chat_unmute(self->app->chat, self->player, self->params[0], call_acknowledge, self);
}

static void muted_listed(void *context, refusal refused, const store_players *players)
{
    if (call_refused(context, refused))
        return;
    put_players(call_json(context), "players", players);
    call_reply_json(context, 200);
}

static void list_muted(call *self)
{
    chat_list_muted(self->app->chat, self->player, muted_listed, self);
}

/* ---- For organisers ---- */

static void put_entry(plb_json_writer *out, const chat_entry *entry)
{
    const store_game *game = &entry->game;
    api_put_line(out, *game->id ? game->id : NULL, &entry->line);
    plb_json_open_array(out, "seated");
    for (int i = 0; i < game->seat_count; i++) {
        if (game->seats[i].taken && !game->seats[i].computer)
            api_put_player_as(out, NULL, &game->seats[i].player);
    }
    plb_json_close(out);
    put_players(out, "reporters", &entry->reporters);
    plb_json_put_bool(out, "can_remove", entry->removable);
    plb_json_put_bool(out, "managed", entry->managed);
}

static void page_read(void *context, refusal refused, const chat_page *page)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "lines");
    for (size_t i = 0; i < page->count; i++) {
        plb_json_open_object(out, NULL);
        put_entry(out, &page->entries[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    api_put_cursor(out, page->next);
    call_reply_json(context, 200);
}

/* Without a group in the path, it gives the reported lines. */
static void oversee(call *self)
{
    int64_t cursor = 0, limit = USUAL_PAGE;
    if (call_query_integer(self, "cursor", 1, INT64_MAX, &cursor) &&
        call_query_integer(self, "limit", 1, LARGEST_PAGE, &limit))
        chat_oversee(self->app->chat, self->player, self->params[0], cursor, (size_t)limit,
                     page_read, self);
}

static void dismiss(call *self)
{
    chat_settle(self->app->chat, self->player, call_param_number(self, 0), CHAT_DISMISS,
                call_acknowledge, self);
}

static void remove_line(call *self)
{
    chat_settle(self->app->chat, self->player, call_param_number(self, 0), CHAT_REMOVE,
                call_acknowledge, self);
}

const route api_moderation_routes[] = {
    { "POST", "/v1/games/{id}/chat/{line}/report", ABOUT_LINE, report, RATE_NONE },
    { "POST", "/v1/games/{id}/chat/{line}/mute", ABOUT_LINE, mute, RATE_NONE },
    { "GET", "/v1/me/mutes", ROUTE_PLAYER, list_muted, RATE_NONE },
    { "DELETE", "/v1/me/mutes/{id}", ROUTE_PLAYER, unmute, RATE_NONE },
    { "GET", "/v1/reports", ROUTE_PLAYER | ROUTE_ROLES, oversee, RATE_NONE },
    { "DELETE", "/v1/reports/{line}", ROUTE_PLAYER | ROUTE_ROLES, dismiss, RATE_NONE },
    { "GET", "/v1/groups/{id}/chat", ROUTE_PLAYER | ROUTE_ROLES, oversee, RATE_NONE },
    { "DELETE", "/v1/chat/{line}", ROUTE_PLAYER | ROUTE_ROLES, remove_line, RATE_NONE },
    { 0 },
};
