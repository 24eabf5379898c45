/* The routes that make, read and list tournaments. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/api/tournaments.h"

enum {
    USUAL_LIMIT = 30
};

static void put_origin(const app *host, plb_json_writer *out, const char *id,
                       const store_player *owner)
{
    char url[SITE_URL_SIZE + sizeof "/t/" + STORE_GAME_ID_SIZE];
    snprintf(url, sizeof url, "%s/t/%s", host->url, id);
    plb_json_put_string(out, "url", url);
    api_put_player_as(out, "owner", owner);
}

void api_reply_tournament(call *self, int status, const tournament *shown)
{
    plb_json_writer *out = call_json(self);
    put_origin(self->app, out, shown->id, &shown->owner);
    tournaments_put(self->app->tournaments, out, shown, self->player,
                    call_query_flag(self, "brief"));
    call_reply_json(self, status);
}

bool api_path_number(call *self, const char *what, uint32_t *number)
{
    const char *text = self->params[1];
    size_t digits = strspn(text, "0123456789");
    *number = digits <= 9 && !text[digits] ? (uint32_t)strtoul(text, NULL, 10) : 0;
    if (!*number)
        call_refuse(self, 404, "not_found", "there is no such %s", what);
    return *number > 0;
}

/* ---- Making and reading ---- */

static void created(void *context, refusal refused, const tournament *made)
{
    if (!call_refused(context, refused))
        api_reply_tournament(context, 201, made);
}

static void create(call *self)
{
    tournament_plan plan = { .settings = self->json };
    if (call_text(self, self->json, "group", &plan.group) && call_key(self, &plan.key))
        tournaments_create(self->app->tournaments, self->player, &plan, created, self);
}

static void found(void *context, refusal refused, const tournament *shown)
{
    if (!call_refused(context, refused))
        api_reply_tournament(context, 200, shown);
}

static void get_tournament(call *self)
{
    tournaments_find(self->app->tournaments, self->player, self->params[0], found, self);
}

static void round_found(void *context, refusal refused, const tournament *shown)
{
    uint32_t round = 0;
    if (!call_refused(context, refused) && api_path_number(context, "round", &round))
        api_reply_round(context, 200, shown, round);
}

void api_reply_round(call *self, int status, const tournament *shown, uint32_t round)
{
    if (round > shown->round_count) {
        call_refuse(self, 404, "not_found", "round %" PRIu32 " is not paired", round);
        return;
    }
    plb_json_writer *out = call_json(self);
    plb_json_put_integer(out, "seq", shown->seq);
    tournament_put_round(out, shown, round);
    call_reply_json(self, status);
}

static void get_round(call *self)
{
    tournaments_find(self->app->tournaments, self->player, self->params[0], round_found, self);
}

/* ---- The crosstable ---- */

typedef struct {
    pool_job job;
    call *call;
    const tournament *shown;
    plb_json_writer out;
} crosstable;

static void write_crosstable(pool_job *job, void **kept)
{
    (void)kept;
    crosstable *self = (crosstable *)job;
    json_start(&self->out);
    tournament_put_crosstable(&self->out, self->shown);
    json_end(&self->out);
}

static void crosstable_written(pool_job *job)
{
    crosstable *self = (crosstable *)job;
    const plb_buffer *text = &self->out.buffer;
    if (pool_is_cancelled(job))
        call_refused(self->call, core_failure(self->call->app->core, NULL));
    else
        call_reply(self->call, 200, "application/json", text->data, text->length);
    plb_buffer_free(&self->out.buffer);
    tournament_release(self->shown);
    free(self);
}

static void crosstable_found(void *context, refusal refused, const tournament *shown)
{
    call *from = context;
    if (call_refused(from, refused))
        return;
    crosstable *self = os_alloc(sizeof *self);
    *self = (crosstable){ .job = { .run = write_crosstable, .done = crosstable_written },
                          .call = from,
                          .shown = tournament_hold(shown) };
    if (call_refused(from, core_work(from->app->core, &self->job))) {
        tournament_release(shown);
        free(self);
    }
}

static void get_crosstable(call *self)
{
    tournaments_find(self->app->tournaments, self->player, self->params[0], crosstable_found, self);
}

/* ---- Lists ---- */

static void put_item(call *self, plb_json_writer *out, const tournament_item *item)
{
    const store_tournament *stored = &item->stored;
    const store_tournament_summary *summary = &stored->summary;
    plb_json_put_string(out, "id", stored->id);
    put_origin(self->app, out, stored->id, &stored->owner);
    json_put_text_or_null(out, "group", stored->group);
    plb_json_put_integer(out, "created_at", stored->created_at);
    plb_json_put_string(out, "name", summary->name);
    plb_json_put_string(out, "system", summary->system);
    plb_json_put_string(out, "game", summary->game);
    plb_json_put_bool(out, "rated", summary->rated);
    plb_json_put_bool(out, "open", summary->open);
    plb_json_put_string(out, "status", store_phase_name(summary->phase));
    plb_json_put_integer(out, "round", summary->round);
    json_put_index(out, "rounds", summary->rounds ? summary->rounds : -1);
    plb_json_put_integer(out, "size", summary->size);
    plb_json_put_bool(out, "can_manage", item->may_manage);
    plb_json_put_bool(out, "entered", item->entered);
    if (!call_query(self, "player"))
        return;
    json_put_index(out, "rank", item->place.rank ? item->place.rank : -1);
    if (item->place.rank)
        tournament_put_points(out, "points", (double)item->place.tenths / 10);
    else
        plb_json_put_null(out, "points");
}

static void listed(void *context, refusal refused, const tournament_item *items, size_t count,
                   int64_t next)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "tournaments");
    for (size_t i = 0; i < count; i++) {
        plb_json_open_object(out, NULL);
        put_item(self, out, &items[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    api_put_cursor(out, next);
    call_reply_json(self, 200);
}

static bool read_status(call *self, unsigned *phases)
{
    const char *status = call_query(self, "status");
    *phases = !status ? STORE_ANY_PHASE : strcmp(status, "unfinished") == 0 ? STORE_UNFINISHED : 0;
    for (store_phase phase = STORE_WAITING; status && phase <= STORE_OVER; phase++) {
        if (strcmp(status, store_phase_name(phase)) == 0)
            *phases = 1U << phase;
    }
    if (!*phases)
        call_refuse(self, 400, "malformed",
                    "\"status\" must be waiting, active, over or unfinished");
    return *phases != 0;
}

static void list_page(call *self, store_tournament_query query, const char *subject)
{
    int64_t limit = USUAL_LIMIT;
    query.below = INT64_MAX;
    SET_TEXT(query.subject, subject);
    if (read_status(self, &query.phases) &&
        call_query_integer(self, "limit", 1, STORE_MAX_PAGE, &limit) &&
        call_query_integer(self, "cursor", 1, INT64_MAX, &query.below))
        tournaments_list(self->app->tournaments, self->player, &query, (size_t)limit, listed, self);
}

static void player_found(void *context, refusal refused, const store_player *player)
{
    if (!call_refused(context, refused))
        list_page(context, (store_tournament_query){ .scope = STORE_TOURNAMENTS_ENTERED },
                  player->id);
}

static void list_tournaments(call *self)
{
    const accounts *players = self->app->accounts;
    const char *who = call_query(self, "player"), *group = call_query(self, "group");
    bool is_host = !accounts_authorize(players, self->player, MAY_HOST, (resource){ 0 }).kind;
    store_tournament_query query = { .scope = group     ? STORE_TOURNAMENTS_OF_GROUP
                                              : is_host ? STORE_ALL_TOURNAMENTS
                                                        : STORE_TOURNAMENTS_FOR };
    if (who && group)
        call_refuse(self, 400, "malformed", "give \"player\" or \"group\", but not both");
    else if (who)
        accounts_find(self->app->accounts, self->player, who, player_found, self);
    else if (!group || !call_refused(self, accounts_authorize(players, self->player, MAY_SEE_GROUP,
                                                              (resource){ .group = group })))
        list_page(self, query, group ? group : self->player->id);
}

const route api_tournament_routes[] = {
    { "POST", "/v1/tournaments", ROUTE_PLAYER | ROUTE_JSON | ROUTE_ROLES, create, RATE_CREATE },
    { "GET", "/v1/tournaments", ROUTE_PLAYER, list_tournaments, RATE_NONE },
    { "GET", "/v1/tournaments/{id}", 0, get_tournament, RATE_NONE },
    { "GET", "/v1/tournaments/{id}/rounds/{round}", 0, get_round, RATE_NONE },
    { "GET", "/v1/tournaments/{id}/crosstable", 0, get_crosstable, RATE_NONE },
    { 0 },
};
