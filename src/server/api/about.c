/* The routes about the server itself: its health, its figures and its description. */
#include <inttypes.h>

#include "server/api/internal.h"

static void health(call *self)
{
    if (core_storage_is_up(self->app->core))
        call_reply_ok(self);
    else
        call_refuse(self, 503, "storage_down", "the server cannot reach its storage");
}

static void describe_api(call *self)
{
    api_put_description(call_json(self));
    call_reply_json(self, 200);
}

static void put_variant(plb_json_writer *out, const plb_rules *rules)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "name", plb_rules_name(rules));
    plb_json_put_string(out, "title", plb_rules_title(rules));
    plb_json_put_string(out, "summary", plb_rules_summary(rules));
    plb_position start;
    char fen[PLB_FEN_SIZE];
    plb_position_start(&start, rules);
    plb_position_fen(&start, fen, sizeof fen);
    plb_json_put_string(out, "fen", fen);
    plb_json_close(out);
}

static void put_variants(const app *host, plb_json_writer *out)
{
    plb_json_open_array(out, "variants");
    for (size_t i = 0; plb_rules_at(i); i++)
        put_variant(out, plb_rules_at(i));
    for (const plb_rules *const *rules = host->variants; rules && *rules; rules++)
        put_variant(out, *rules);
    plb_json_close(out);
}

static void put_engines(engines *all, plb_json_writer *out)
{
    const chess_engine *engine = NULL;
    plb_json_open_array(out, "engines");
    for (size_t i = 0; (engine = engines_at(all, i)); i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "name", engine->name);
        plb_json_open_array(out, "variants");
        for (const char *name = NULL; store_next_text(&engine->variants, &name);)
            plb_json_put_string(out, NULL, name);
        plb_json_close(out);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void describe_server(call *self)
{
    const app *host = self->app;
    const plb_match_game *const *kinds = play_kinds(host->play);
    plb_json_writer *out = call_json(self);
    plb_json_put_string(out, "version", plb_version());
    plb_json_put_string(out, "url", host->url);
    plb_json_open_array(out, "games");
    for (size_t i = 0; kinds[i]; i++)
        plb_json_put_string(out, NULL, kinds[i]->name);
    plb_json_close(out);
    put_variants(host, out);
    plb_json_put_string(out, "analyst",
                        analysis_is_enabled(host->analysis) ? engines_analyst(host->engines)->name
                                                            : NULL);
    put_engines(host->engines, out);
    api_put_settings(host, out);
    plb_json_put_bool(out, "join_code", accounts_need_join_code(host->accounts));
    plb_json_put_bool(out, "organisers", accounts_have_organisers(host->accounts));
    plb_json_put_string(out, "storage", core_storage_is_up(host->core) ? "up" : "down");
    plb_json_put_integer(out, "now", core_wall_time(host->core));
    plb_json_open_object(out, "limits");
    plb_json_put_integer(out, "name", STORE_NAME_LENGTH);
    plb_json_put_integer(out, "chat", CHAT_LINE_LENGTH);
    plb_json_put_integer(out, "body", HTTP_MAX_BODY);
    plb_json_put_integer(out, "message", WEBSOCKET_MAX_MESSAGE);
    call_reply_json(self, 200);
}

static void describe_metric(plb_buffer *out, const char *name, const char *type, const char *help)
{
    plb_buffer_printf(out, "# HELP plyboard_%s %s\n# TYPE plyboard_%s %s\n", name, help, name,
                      type);
}

static void put_metric(plb_buffer *out, const char *name, const char *type, const char *help,
                       double value)
{
    describe_metric(out, name, type, help);
    plb_buffer_printf(out, "plyboard_%s %.15g\n", name, value);
}

static void metrics(call *self)
{
    http_figures web = http_measure(self->app->http);
    play_figures now = play_measure(self->app->play);
    store_health storage;
    core_storage_health(self->app->core, &storage);
    const struct {
        const char *name, *type, *help;
        int64_t value;
    } all[] = {
        { "connections", "gauge", "Open connections.", (int64_t)web.connections },
        { "streams", "gauge", "Open streams and WebSockets.", (int64_t)web.streams },
        { "players_online", "gauge", "Players with a stream.",
          (int64_t)accounts_count_online(self->app->accounts) },
        { "games_in_memory", "gauge", "Games in memory.", (int64_t)now.games },
        { "storage_up", "gauge", "1 while storage works.", core_storage_is_up(self->app->core) },
        { "waiting_actions", "gauge", "Decisions not yet committed.",
          (int64_t)now.waiting_actions },
        { "games_created_total", "counter", "Games created.", now.games_created },
        { "games_finished_total", "counter", "Games finished.", now.games_finished },
        { "events_total", "counter", "Events committed.", now.events },
        { "commits_total", "counter", "Transactions synced to disk.", storage.commits },
        { "commit_failures_total", "counter", "Transactions that failed.", storage.failures },
        { "engine_failures_total", "counter", "Searches that a host's engine failed.",
          engines_count_failures(self->app->engines) },
        { "replica_reads_total", "counter", "Reads served by the standby.", storage.standby_reads },
        { "slow_readers_total", "counter", "Streams dropped for not being read.",
          web.slow_readers },
    };
    plb_buffer out = { 0 };
    for (size_t i = 0; i < PLB_COUNT(all); i++)
        put_metric(&out, all[i].name, all[i].type, all[i].help, (double)all[i].value);
    put_metric(&out, "commit_seconds_total", "counter", "Time spent in transactions that write.",
               (double)storage.commit_us / 1e6);
    describe_metric(&out, "http_responses_total", "counter", "HTTP answers, by class of status.");
    for (size_t i = 1; i < PLB_COUNT(web.answers); i++)
        plb_buffer_printf(&out, "plyboard_http_responses_total{status=\"%zuxx\"} %" PRId64 "\n", i,
                          web.answers[i]);
    if (out.failed)
        os_out_of_memory();
    call_reply(self, 200, "text/plain; version=0.0.4; charset=utf-8", out.data, out.length);
    plb_buffer_free(&out);
}

const route api_about_routes[] = {
    { "GET", "/healthz", ROUTE_PUBLIC, health, RATE_NONE },
    { "GET", "/metrics", 0, metrics, RATE_NONE },
    { "GET", "/v1/server", ROUTE_PUBLIC, describe_server, RATE_NONE },
    { "GET", "/v1/openapi.json", ROUTE_PUBLIC, describe_api, RATE_NONE },
    { 0 },
};
