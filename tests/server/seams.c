/* A server with one more module, which offers each seam over HTTP for test_seams.py to try.
 *
 * Usage: seams serve --listen 127.0.0.1:PORT --db DATABASE [CONSUMER...]
 * Each consumer adds a row to the table `taken`, which the test makes. With CRASH_IN_CONSUMER set,
 * the process then exits with 86 before that is committed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/memory.h"
#include "os/net.h"
#include "os/system.h"
#include "server/api/api.h"
#include "server/routes/router.h"
#include "server/server.h"
#include "store/sql/sql.h"

enum {
    CRASHED = 86
};

static char **consumer_names;
static bool crashes;

/* ---- The outbox ---- */

static void take(void *name, store *db, int64_t game)
{
    sql_run(db, "INSERT INTO taken SELECT $1, id FROM games WHERE number = $2", SQL_TEXT(name),
            SQL_INT(game));
    if (crashes)
        _Exit(CRASHED);
}

/* ---- Assigned games ---- */

static void reply_assigned(void *from, refusal refused, play_game *game)
{
    if (call_refused(from, refused))
        return;
    plb_json_put_string(call_json(from), "id", play_info(game)->id);
    call_reply_json(from, 200);
}

static void assign(call *from)
{
    const char *players[2];
    play_assignment wanted = { .kind = "chess", .players = players, .player_count = 2 };
    bool strict = false;
    if (!call_required_text(from, "key", &wanted.key) ||
        !call_required_text(from, "first", &players[0]) ||
        !call_required_text(from, "second", &players[1]) ||
        !call_text(from, from->json, "game", &wanted.kind) ||
        !call_text(from, from->json, "options", &wanted.options) ||
        !call_bool(from, from->json, "strict", &strict) ||
        !call_integer(from, "no_show_ms", 0, INT32_MAX, &wanted.policy.no_show_ms))
        return;
    wanted.policy.forbids = strict ? STORE_NO_ABORTS | STORE_NO_TAKEBACKS | STORE_NO_TIME_GIFTS : 0;
    play_assign(from->app->play, &wanted, reply_assigned, from);
}

/* ---- Topics ---- */

typedef struct {
    store_job job;
    call *from;
    subscription to_topic;
    stream *stream;
} topic_stream;

static void receive(subscription *to_topic, const store_message *message)
{
    topic_stream *self = ITEM_OF(to_topic, topic_stream, to_topic);
    char line[80];
    int length = snprintf(line, sizeof line, "{\"id\":\"%s\",\"seq\":%lld}", message->id,
                          (long long)message->seq);
    if (self->stream && message->kind == 0)
        stream_send_line(self->stream, line, (size_t)length);
}

static void on_closed(void *self)
{
    topics_unsubscribe(&((topic_stream *)self)->to_topic);
    free(self);
}

static void read_nothing(store_job *job, store *db)
{
    (void)job, (void)db;
}

static void start_stream(store_job *job, bool stored)
{
    (void)stored;
    static const stream_handlers handlers = { .closed = on_closed };
    topic_stream *self = (topic_stream *)job;
    self->stream = call_start_stream(self->from, STREAM_NDJSON, "", true, &handlers, self);
    if (!self->stream)
        on_closed(self);
}

static void subscribe(call *from)
{
    topic_stream *self = os_alloc(sizeof *self);
    *self = (topic_stream){ .job = { .run = read_nothing, .done = start_stream },
                            .from = from,
                            .to_topic.receive = receive };
    topics_subscribe(from->app->core, &self->to_topic, from->params[0]);
    topics_read_when_live(from->app->core, from->params[0], &self->job);
}

static void publish(call *from)
{
    store_message message = store_message_on(from->params[0], "");
    SET_TEXT(message.id, "news");
    if (!call_integer(from, "seq", 0, INT64_MAX, &message.seq))
        return;
    topics_publish(from->app->core, &message);
    call_reply_ok(from);
}

/* ---- Authorization ---- */

static void list_permissions(call *from)
{
    static const struct {
        const char *name;
        permission wanted;
    } all[] = { { "take_part", MAY_TAKE_PART },
                { "manage_players", MAY_HOST },
                { "manage_creator", MAY_MANAGE_ACCOUNT },
                { "play", MAY_PLAY },
                { "play_seat_1", MAY_PLAY_SEAT },
                { "cancel", MAY_CANCEL },
                { "export", MAY_EXPORT },
                { "players_room", MAY_USE_PLAYERS_ROOM },
                { "watchers_room", MAY_READ_WATCHERS_ROOM } };
    const store_game *game = play_info(from->game);
    resource target = { .player = &game->creator, .game = game, .seat = 1 };
    plb_json_writer *out = call_json(from);
    plb_json_open_array(out, "may");
    for (size_t i = 0; i < PLB_COUNT(all); i++) {
        if (!accounts_authorize(from->app->accounts, from->player, all[i].wanted, target).kind)
            plb_json_put_string(out, NULL, all[i].name);
    }
    call_reply_json(from, 200);
}

/* ---- Workers ---- */

typedef struct {
    pool_job job;
    call *from;
    int64_t until;
} work;

static _Atomic int64_t released;

static void keep_busy(pool_job *job, void **kept)
{
    (void)kept;
    while (released < ((work *)job)->until && !pool_is_cancelled(job))
        usleep(1000);
}

static void work_done(pool_job *job)
{
    work *self = (work *)job;
    if (pool_is_cancelled(job))
        call_refuse(self->from, 503, "cancelled", "the work was cancelled");
    else
        call_reply_ok(self->from);
    free(self);
}

/* It occupies a worker until the next release. */
static void start_work(call *from)
{
    work *self = os_alloc(sizeof *self);
    *self = (work){ { .run = keep_busy, .done = work_done }, from, released + 1 };
    if (call_refused(from, core_work(from->app->core, &self->job))) {
        free(self);
        return;
    }
    fputs("working\n", stderr);
    fflush(stderr);
}

static void release_work(call *from)
{
    released++;
    call_reply_ok(from);
}

/* ---- The server ---- */

/* For test_guards.py, which must leave none out. */
static void list_routes(call *from)
{
    plb_json_writer *out = call_json(from);
    plb_json_open_array(out, "routes");
    const route *each = NULL;
    for (size_t i = 0; (each = router_at(from->app->router, i)); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s %s", each->method, each->path);
        plb_json_put_string(out, NULL, text);
    }
    plb_json_close(out);
    plb_json_open_array(out, "requests");
    for (each = api_socket_requests; each->path; each++)
        plb_json_put_string(out, NULL, each->path);
    call_reply_json(from, 200);
}

static void extend(app *modules)
{
    static const route routes[] = {
        { "GET", "/test/routes", 0, list_routes, RATE_NONE },
        { "POST", "/test/assign", ROUTE_JSON, assign, RATE_NONE },
        { "GET", "/test/topics/{name}", 0, subscribe, RATE_NONE },
        { "POST", "/test/topics/{name}", ROUTE_JSON, publish, RATE_NONE },
        { "GET", "/test/games/{id}/permissions", ROUTE_GAME, list_permissions, RATE_NONE },
        { "POST", "/test/work", 0, start_work, RATE_NONE },
        { "POST", "/test/release", 0, release_work, RATE_NONE },
        { 0 },
    };
    router_add(modules->router, routes);
    for (char **name = consumer_names; *name; name++)
        outbox_add_consumer(modules->core,
                            (outbox_consumer){ .name = *name, .take = take, .context = *name });
}

int main(int count, char **arguments)
{
    if (count < 6)
        return 2;
    const plb_match_game *kinds[] = { plb_match_game_find("chess"), plb_match_game_find("snakes"),
                                      NULL };
    os_prepare_sockets();
    consumer_names = arguments + 6;
    crashes = getenv("CRASH_IN_CONSUMER");
    server_options options = {
        .location = arguments[5],
        .chat = true,
        .play = { .kinds = kinds, .lifetime = 600000, .max_waiting = 1000 },
        .engines.threads = 1,
        .http = { .host = "127.0.0.1",
                  .port = (int)strtol(strchr(arguments[3], ':') + 1, NULL, 10),
                  .max_connections = 1000,
                  .timeout = 60 },
        .extend = extend,
    };
    plb_error error;
    server *self = server_open(&options, &error);
    if (!self) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("The test server is up.\nOpen %s\n", server_local_url(self));
    fflush(stdout);
    server_run(self);
    server_close(self);
    return 0;
}
