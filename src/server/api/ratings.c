/* The routes of ratings: a player's, their history, a game's, and a group's ladder. */
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"
#include "server/util/chess.h"

enum {
    USUAL_HISTORY = 100,
    LONGEST_HISTORY = 500
};

static void put_rating(plb_json_writer *out, const ratings_value *value)
{
    plb_json_put_integer(out, "rating", value->rating);
    plb_json_put_integer(out, "deviation", value->deviation);
    plb_json_put_bool(out, "provisional", value->provisional);
    plb_json_put_integer(out, "games", value->games);
    plb_json_put_integer(out, "wins", value->wins);
    plb_json_put_integer(out, "draws", value->draws);
    plb_json_put_integer(out, "losses", value->games - value->wins - value->draws);
}

static bool shows_ratings(call *self)
{
    return !call_refused(self, ratings_check_shown(self->app->ratings, self->player));
}

/* A variant that the host no longer offers keeps its ratings. */
static const char *read_variant(call *self)
{
    const char *name = call_query(self, "variant");
    const plb_rules *rules = name ? chess_find_rules(self->app->variants, name) : NULL;
    return rules ? plb_rules_name(rules) : name ? name : RATINGS_STANDARD;
}

/* ---- A player ---- */

typedef struct {
    call *call;
    store_player player;

    /* Of a history. */
    int64_t cursor, room, next;
    bool with_results;
} about_player;

static void put_variant(const about_player *self, plb_json_writer *out, const char *variant)
{
    ratings_value value;
    ratings_of(self->call->app->ratings, self->player.id, variant, &value);
    plb_json_open_object(out, variant);
    put_rating(out, &value);
    plb_json_close(out);
}

/* The player is still worth giving if the results cannot be read. */
static void reply_player(void *context, refusal refused)
{
    about_player *self = context;
    const app *host = self->call->app;
    plb_json_writer *out = call_json(self->call);
    api_put_player(out, &self->player);
    plb_json_put_bool(out, "online", accounts_is_online(host->accounts, &self->player));
    if (!refused.kind && ratings_are_shown(host->ratings, self->call->player)) {
        plb_json_open_object(out, "ratings");
        put_variant(self, out, RATINGS_STANDARD);
        for (const char *variant = "";
             (variant = ratings_next_variant(host->ratings, self->player.id, variant));) {
            if (strcmp(variant, RATINGS_STANDARD) != 0)
                put_variant(self, out, variant);
        }
    }
    call_reply_json(self->call, 200);
    free(self);
}

void api_reply_player_with_ratings(void *context, refusal refused, const store_player *player)
{
    call *from = context;
    if (call_refused(from, refused))
        return;
    about_player asked = { .call = from, .player = *player };
    ratings_refresh(from->app->ratings, reply_player, os_copy(&asked, sizeof asked));
}

/* ---- Their history ---- */

static void put_result(plb_json_writer *out, const ratings_result *result)
{
    static const char *const scores[] = {
        [STORE_BLACK_WINS] = "0-1", [STORE_DRAW] = "1/2-1/2", [STORE_WHITE_WINS] = "1-0"
    };
    plb_json_open_object(out, "result");
    plb_json_put_string(out, "key", result->key);
    plb_json_put_string(out, "white", result->white);
    plb_json_put_string(out, "black", result->black);
    plb_json_put_string(out, "score", scores[result->score]);
    json_put_text_or_null(out, "game_id", result->game);
    json_put_text_or_null(out, "tournament_id", result->tournament);
    plb_json_close(out);
}

static bool put_entry(void *context, const ratings_result *result, const ratings_change *change)
{
    about_player *self = context;
    if (self->room-- == 0) {
        self->next = change->after.games;
        return false;
    }
    plb_json_writer *out = &self->call->app->reply;
    plb_json_open_object(out, NULL);
    plb_json_put_integer(out, "at", result->at);
    put_rating(out, &change->after);
    plb_json_put_integer(out, "change", change->after.rating - change->before.rating);
    if (self->with_results)
        put_result(out, result);
    plb_json_close(out);
    return true;
}

static void reply_history(void *context, refusal refused)
{
    about_player *self = context;
    if (!call_refused(self->call, refused)) {
        const char *variant = read_variant(self->call);
        plb_json_writer *out = call_json(self->call);
        plb_json_open_array(out, "history");
        ratings_visit_history(self->call->app->ratings, self->player.id, variant, self->cursor,
                              put_entry, self);
        plb_json_close(out);
        api_put_cursor(out, self->next);
        call_reply_json(self->call, 200);
    }
    free(self);
}

/* A result may be of a private game, or against someone whom the reader may not see. */
static bool may_read_results(const call *from, const store_player *player)
{
    return (from->player && strcmp(from->player->id, player->id) == 0) ||
           !accounts_authorize(from->app->accounts, from->player, MAY_HOST, (resource){ 0 }).kind;
}

static void history_owner_found(void *context, refusal refused, const store_player *player)
{
    call *from = context;
    about_player asked = { .call = from, .cursor = INT32_MAX, .room = USUAL_HISTORY };
    if (call_refused(from, refused) || !shows_ratings(from) ||
        !call_query_integer(from, "cursor", 1, INT32_MAX, &asked.cursor) ||
        !call_query_integer(from, "limit", 1, LONGEST_HISTORY, &asked.room))
        return;
    asked.player = *player;
    asked.with_results = may_read_results(from, player);
    ratings_refresh(from->app->ratings, reply_history, os_copy(&asked, sizeof asked));
}

static void show_history(call *self)
{
    accounts_find(self->app->accounts, self->player, self->params[0], history_owner_found, self);
}

/* ---- A game ---- */

static void put_seat(const call *self, plb_json_writer *out, const store_game *info, int seat)
{
    ratings_change change;
    ratings_basis basis =
        ratings_in_game(self->app->ratings, info, info->seats[seat].player.id, &change);
    if (basis == RATINGS_NONE) {
        plb_json_put_null(out, NULL);
        return;
    }
    plb_json_open_object(out, NULL);
    plb_json_put_integer(out, "rating", change.before.rating);
    plb_json_put_bool(out, "provisional", change.before.provisional);
    if (basis == RATINGS_COUNTED)
        plb_json_put_integer(out, "change", change.after.rating - change.before.rating);
    else
        plb_json_put_null(out, "change");
    plb_json_close(out);
}

static void reply_game(void *context, refusal refused)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    const store_game *info = play_info(self->game);
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "seats");
    for (int seat = 0; seat < info->seat_count; seat++)
        put_seat(self, out, info, seat);
    call_reply_json(self, 200);
}

static void show_game(call *self)
{
    if (shows_ratings(self))
        ratings_refresh(self->app->ratings, reply_game, self);
}

/* ---- A group ---- */

static void reply_ladder(void *context, refusal refused, const ratings_rung *rungs, size_t count)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "players");
    for (size_t i = 0; i < count; i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "rank", rungs[i].rank);
        api_put_player(out, rungs[i].player);
        put_rating(out, &rungs[i].value);
        plb_json_close(out);
    }
    call_reply_json(context, 200);
}

static void show_ladder(call *self)
{
    ratings_ladder(self->app->ratings, self->player, self->params[0], read_variant(self),
                   reply_ladder, self);
}

const route api_rating_routes[] = {
    { "GET", "/v1/players/{who}/ratings", 0, show_history, RATE_NONE },
    { "GET", "/v1/games/{id}/ratings", ROUTE_GAME, show_game, RATE_NONE },
    { "GET", "/v1/groups/{id}/ladder", ROUTE_PLAYER, show_ladder, RATE_NONE },
    { 0 },
};
