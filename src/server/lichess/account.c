/* Tokens, accounts and other users. */
#include <stdlib.h>
#include <string.h>

#include "server/lichess/internal.h"

/* Every token may do all that its player may. */
#define SCOPES "bot:play,board:play,challenge:read,challenge:write"

enum {
    MOST_LISTED = 100, /* tokens or users in one request */
    MOST_BOTS = 512,
    USUAL_GAMES_LISTED = 9
};

/* An answer that takes several turns of the loop to write. */
typedef struct {
    lichess_reader reader;
    call *call;
    plb_json_writer out;

    char *items, *rest; /* a list from the request */
    const char *item;

    store_player *players; /* whose profiles are wanted */
    size_t count, next;
    bool as_lines;

    int64_t room; /* for more games */
} answer;

static answer *new_answer(call *from)
{
    answer *self = os_alloc(sizeof *self);
    self->call = from;
    return self;
}

static void end_answer(answer *self, refusal refused)
{
    if (!lichess_refused(self->call, refused)) {
        const char *text = json_end(&self->out);
        call_reply(self->call, 200, self->as_lines ? STREAM_NDJSON : "application/json", text,
                   self->out.buffer.length);
    }
    plb_buffer_free(&self->out.buffer);
    free(self->items);
    free(self->players);
    free(self);
}

/* NULL if the list is too long, which ends the call. */
static answer *answer_list(call *from, const char *items)
{
    if (!lichess_check_list(from, items, MOST_LISTED))
        return NULL;
    answer *self = new_answer(from);
    self->items = self->rest = os_copy_text(items);
    return self;
}

/* ---- Tokens ---- */

static void test_next_token(answer *self);

static void token_tested(void *context, refusal refused, accounts_token *token)
{
    answer *self = context;
    if (refused.kind == REFUSED_UNAVAILABLE) {
        end_answer(self, refused);
        return;
    }
    if (!refused.kind) {
        plb_json_open_object(&self->out, self->item);
        lichess_put_id(&self->out, "userId", accounts_token_player(token));
        plb_json_put_string(&self->out, "scopes", SCOPES);
        plb_json_put_null(&self->out, "expires");
        plb_json_close(&self->out);
    } else {
        plb_json_put_null(&self->out, self->item);
    }
    test_next_token(self);
}

static void test_next_token(answer *self)
{
    self->item = lichess_next_item(&self->rest);
    if (self->item)
        accounts_authenticate(self->call->app->accounts, self->item, token_tested, self);
    else
        end_answer(self, NO_REFUSAL);
}

static void test_tokens(call *from)
{
    answer *self = answer_list(from, from->body);
    if (!self)
        return;
    plb_json_open_object(&self->out, NULL);
    test_next_token(self);
}

/* ---- Who is online ---- */

static void find_next_user(answer *self);

static void user_found(void *context, refusal refused, const store_player *player)
{
    answer *self = context;
    if (refused.kind == REFUSED_UNAVAILABLE) {
        end_answer(self, refused);
        return;
    }
    if (!refused.kind) {
        plb_json_open_object(&self->out, NULL);
        lichess_put_user(&self->out, player);
        plb_json_put_bool(&self->out, "online",
                          accounts_is_online(self->call->app->accounts, player));
        plb_json_close(&self->out);
    }
    find_next_user(self);
}

static void find_next_user(answer *self)
{
    const char *who = lichess_next_item(&self->rest);
    if (who)
        accounts_find(self->call->app->accounts, self->call->player, who, user_found, self);
    else
        end_answer(self, NO_REFUSAL);
}

static void show_statuses(call *from)
{
    const char *ids = call_query(from, "ids");
    answer *self = answer_list(from, ids ? ids : "");
    if (!self)
        return;
    plb_json_open_array(&self->out, NULL);
    find_next_user(self);
}

/* ---- Profiles ---- */

static void tally_next(answer *self);

static void tallied(void *context, refusal refused, const store_tallies *tallies)
{
    answer *self = context;
    if (refused.kind) {
        end_answer(self, refused);
        return;
    }
    const store_player *player = &self->players[self->next++];
    plb_json_writer *out = &self->out;
    plb_json_open_object(out, NULL);
    lichess_put_id(out, "id", player);
    plb_json_put_string(out, "username", lichess_username(player));
    if (player->bot)
        plb_json_put_string(out, "title", "BOT");
    /* lichess-bot challenges only the listed bots that have games, so on a new server none could
     * ever get its first. */
    int least_games = self->as_lines ? 1 : 0;
    lichess_put_perfs(out, self->call->app->ratings, player->id, tallies, least_games);
    plb_json_finish(out);
    if (self->as_lines)
        plb_buffer_put(&out->buffer, '\n');
    tally_next(self);
}

static void tally_next(answer *self)
{
    if (self->next < self->count)
        play_tally(self->call->app->play, self->players[self->next].id, "chess", tallied, self);
    else
        end_answer(self, NO_REFUSAL);
}

/* A profile is still worth giving if the latest results cannot be read. */
static void refreshed(void *context, refusal refused)
{
    (void)refused;
    tally_next(context);
}

static void reply_profiles(call *from, const store_player *players, size_t count, bool as_lines)
{
    answer *self = new_answer(from);
    self->players = count > 0 ? os_copy(players, count * sizeof *players) : NULL;
    self->count = count;
    self->as_lines = as_lines;
    ratings_refresh(from->app->ratings, refreshed, self);
}

static void show_account(call *self)
{
    reply_profiles(self, self->player, 1, false);
}

static void profile_found(void *context, refusal refused, const store_player *player)
{
    if (!lichess_refused(context, refused))
        reply_profiles(context, player, 1, false);
}

static void show_user(call *self)
{
    accounts_find(self->app->accounts, self->player, self->params[0], profile_found, self);
}

static void bots_listed(void *context, refusal refused, const store_players *bots)
{
    int64_t most = MOST_BOTS;
    if (lichess_refused(context, refused) ||
        !call_query_integer(context, "nb", 1, INT32_MAX, &most))
        return;
    reply_profiles(context, bots->items, bots->count < (size_t)most ? bots->count : (size_t)most,
                   true);
}

static void list_bots(call *self)
{
    accounts_list_online_bots(self->app->accounts, self->player, bots_listed, self);
}

static void became_bot(void *context, refusal refused, const store_player *player)
{
    (void)player;
    lichess_acknowledge(context, refused);
}

static void become_bot(call *self)
{
    accounts_make_bot(self->app->accounts, self->player, self->player->id, became_bot, self);
}

/* ---- Running games ---- */

static bool list_running(lichess_reader *reader, const lichess_game *game)
{
    answer *self = (answer *)reader;
    int seat = lichess_seat_of(game->info, self->call->player->id);
    if (seat == PLB_NO_SEAT)
        return true;
    plb_json_open_object(&self->out, NULL);
    lichess_put_summary(&self->out, game, seat);
    plb_json_close(&self->out);
    return --self->room > 0;
}

static void all_listed(lichess_reader *reader, refusal refused)
{
    end_answer((answer *)reader, refused);
}

static void show_playing(call *from)
{
    int64_t most = USUAL_GAMES_LISTED;
    if (!call_query_integer(from, "nb", 1, INT32_MAX, &most))
        return;
    answer *self = new_answer(from);
    self->room = most;
    plb_json_open_object(&self->out, NULL);
    plb_json_open_array(&self->out, "nowPlaying");
    self->reader = (lichess_reader){ .visit = list_running, .ended = all_listed };
    lichess_read_games(&self->reader, from->app, from->player,
                       (store_query){ .phases = 1U << STORE_ACTIVE });
}

const route lichess_account_routes[] = {
    { "POST", "/api/token/test", ROUTE_PUBLIC, test_tokens, RATE_EXPORT },
    { "GET", "/api/account", ROUTE_PLAYER, show_account, RATE_NONE },
    { "GET", "/api/account/playing", ROUTE_PLAYER, show_playing, RATE_NONE },
    { "POST", "/api/bot/account/upgrade", ROUTE_PLAYER, become_bot, RATE_NONE },
    { "GET", "/api/bot/online", 0, list_bots, RATE_EXPORT },
    { "GET", "/api/users/status", 0, show_statuses, RATE_NONE },
    { "GET", "/api/user/{name}", 0, show_user, RATE_NONE },
    { 0 },
};
