/* The routes that list games. */
#include <string.h>

#include "server/api/internal.h"

enum {
    USUAL_LIMIT = 30,
    ENDING_BYTES = 64 /* more than follows the last game */
};

/* Returns the cursor of the next page, which starts with the first game that does not fit. */
static int64_t put_games(call *self, plb_json_writer *out, const store_page *page)
{
    plb_json_writer item = { 0 };
    int64_t next = page->next;
    for (size_t i = 0; i < page->count; i++) {
        json_start(&item);
        api_put_summary(self->app, &item, &page->games[i], self->player);
        const char *text = json_end(&item);
        if (i > 0 &&
            out->buffer.length + item.buffer.length + ENDING_BYTES > STORE_MAX_PAGE_BYTES) {
            next = page->cursors[i - 1];
            break;
        }
        plb_json_put_raw(out, NULL, text, item.buffer.length);
    }
    plb_buffer_free(&item.buffer);
    return next;
}

static void listed(void *context, refusal refused, const store_page *page)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "games");
    int64_t next = put_games(self, out, page);
    plb_json_close(out);
    api_put_cursor(out, next);
    call_reply_json(self, 200);
}

/* `allowed` has the phases that may be asked for, and `choice` names them. */
static bool read_page(call *self, store_query *query, unsigned allowed, const char *choice)
{
    const char *status = call_query(self, "status");
    for (store_phase i = STORE_WAITING; status && i <= STORE_OVER; i++) {
        if (strcmp(status, store_phase_name(i)) == 0 && allowed & 1U << i) {
            query->phases = 1U << i;
            status = NULL;
        }
    }
    if (status) {
        call_refuse(self, 400, "malformed", "\"status\" must be %s", choice);
        return false;
    }
    int64_t limit = USUAL_LIMIT;
    if (!call_query_integer(self, "limit", 1, STORE_MAX_PAGE, &limit))
        return false;
    query->limit = (int)limit;
    return call_query_integer(self, "cursor", 1, INT64_MAX, &query->cursor);
}

static void list_public(call *self)
{
    store_query query = { .phases = 1U << STORE_WAITING };
    if (read_page(self, &query, STORE_UNFINISHED, "waiting or active"))
        play_list_for(self->app->play, self->player, &query, listed, self);
}

static void list_mine(call *self)
{
    store_query query = { .phases = STORE_ANY_PHASE };
    SET_TEXT(query.player, self->player->id);
    if (!read_page(self, &query, STORE_ANY_PHASE, "waiting, active or over"))
        return;
    query.by_time = query.phases == 1U << STORE_OVER;
    play_list(self->app->play, &query, listed, self);
}

/* ---- Any player's games ---- */

static bool read_result(call *self, store_outcome *outcome)
{
    const char *result = call_query(self, "result");
    if (!result)
        return true;
    if (strcmp(result, "won") == 0)
        *outcome = STORE_WON;
    else if (strcmp(result, "lost") == 0)
        *outcome = STORE_LOST;
    else if (strcmp(result, "drawn") == 0)
        *outcome = STORE_DRAWN;
    else {
        call_refuse(self, 400, "malformed", "\"result\" must be won, lost or drawn");
        return false;
    }
    return true;
}

static void player_found(void *context, refusal refused, const store_player *player)
{
    call *self = context;
    store_query query = { .phases = 1U << STORE_OVER,
                          .by_time = true,
                          .search = { .wanted = true, .since = -1, .until = -1 } };
    store_search *search = &query.search;
    if (call_refused(self, refused) ||
        !read_page(self, &query, 1U << STORE_ACTIVE | 1U << STORE_OVER, "active or over") ||
        !read_result(self, &search->outcome) ||
        !call_query_integer(self, "since", 0, INT64_MAX, &search->since) ||
        !call_query_integer(self, "until", 0, INT64_MAX, &search->until))
        return;
    SET_TEXT(query.player, player->id);
    SET_TEXT(search->reader, self->player ? self->player->id : "");
    SET_TEXT(search->opponent, call_query(self, "opponent"));
    play_list_for(self->app->play, self->player, &query, listed, self);
}

static void list_of_player(call *self)
{
    accounts_find(self->app->accounts, self->player, self->params[0], player_found, self);
}

const route api_list_routes[] = {
    { "GET", "/v1/games", 0, list_public, RATE_NONE },
    { "GET", "/v1/me/games", ROUTE_PLAYER, list_mine, RATE_NONE },
    { "GET", "/v1/players/{who}/games", 0, list_of_player, RATE_NONE },
    { 0 },
};
