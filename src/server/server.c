/* Builds the modules and wires them together. */
#include "server/server.h"

#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/stop.h"
#include "os/system.h"
#include "server/api/api.h"
#include "server/cluster/cluster.h"
#include "server/lichess/lichess.h"
#include "server/page/page.h"
#include "server/routes/router.h"
#include "server/routes/scheduler.h"
#include "server/util/log.h"
#include "store/store.h"

enum {
    DRAIN_MS = 3000,
    SPARE_FILES = 48 /* for the store, the threads and the loop */
};

struct server {
    server_options options;
    struct event_base *loop;
    os_waker stop;
    struct event *stop_requested;
    bool stopping;
    app app;
    cluster *cluster;
    char local_url[SITE_URL_SIZE];
};

app *server_app(server *self)
{
    return &self->app;
}

struct event_base *server_loop(const server *self)
{
    return self->loop;
}

const char *server_local_url(const server *self)
{
    return self->local_url;
}

/* ---- The modules ---- */

static void open_modules(app *all, const server_options *options)
{
    const plb_rules *const *variants = all->variants = options->engines.variants;
    all->accounts = accounts_open(all->core, options->join_code);
    for (size_t i = 0; engines_at(all->engines, i); i++)
        accounts_reserve_name(all->accounts, engines_at(all->engines, i)->name);
    all->admin = admin_open(all->core, all->accounts, options->location);
    all->play = play_open(all->core, all->accounts, &options->play);
    all->lobby = lobby_open(all->core, all->accounts, all->play);
    all->chat = chat_open(all->core, all->accounts, all->settings);
    all->computer = computer_open(all->core, all->play, all->engines,
                                  (computer_options){ options->computer_pause, variants });
    all->analysis = analysis_open(all->core, all->settings, all->engines, variants);
    play_guard_computer_games(all->play, analysis_check_computer_game, all->analysis);
    all->ratings = ratings_open(all->core, all->accounts, all->settings);
    all->studies = studies_open(all->core, all->accounts, variants);
    all->homework = homework_open(all->core, all->accounts, variants);
    all->tournaments = tournaments_open(all->core, all->accounts, all->play, all->ratings);
    all->lessons = lessons_open(all->core, all->accounts, all->play);
    all->exports = exports_open(all->core, all->accounts, all->play, all->url);

    all->rate_limit = options->rate_limit;
    all->rates = rates_new(options->rate_limit);
    all->scheduler = options->rate_limit ? scheduler_open(all->core) : NULL;
    all->api = api_open(all->router);
    all->lichess = lichess_open(all->router);
    router_add(all->router, page_routes);
    router_set_missing_page(all->router, &page_for_missing);
    if (options->extend)
        options->extend(all);
}

/* Work ends first, then the connections that wait for it, and then the modules from the top. */
static void close_modules(server *self)
{
    app *all = &self->app;
    if (all->core)
        core_stop(all->core);
    computer_close(all->computer);
    engines_stop(all->engines);
    if (all->http)
        http_close(all->http);
    lichess_close(all->lichess);
    api_close(all->api);
    scheduler_close(all->scheduler);
    free(all->rates);
    router_free(all->router);
    exports_close(all->exports);
    lessons_close(all->lessons);
    tournaments_close(all->tournaments);
    homework_close(all->homework);
    studies_close(all->studies);
    ratings_close(all->ratings);
    analysis_close(all->analysis);
    chat_close(all->chat);
    lobby_close(all->lobby);
    play_close(all->play);
    engines_close(all->engines);
    admin_close(all->admin);
    accounts_close(all->accounts);
    settings_close(all->settings);
    cluster_close(self->cluster);
    core_close(all->core);
    plb_buffer_free(&all->reply.buffer);
}

/* ---- Opening ---- */

static void write_url(char url[SITE_URL_SIZE], const char *host, int port)
{
    bool v6 = strchr(host, ':');
    snprintf(url, SITE_URL_SIZE, "http://%s%.200s%s:%d", v6 ? "[" : "", host, v6 ? "]" : "", port);
}

static void choose_urls(server *self)
{
    const char *host = self->options.http.host;
    int port = http_port(self->app.http);
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    char lan[OS_ADDRESS_SIZE];
    write_url(self->local_url, everywhere ? "127.0.0.1" : host, port);
    if (self->options.public_url)
        SET_TEXT(self->app.url, self->options.public_url);
    else if (everywhere && os_lan_address(lan))
        write_url(self->app.url, lan, port);
    else
        SET_TEXT(self->app.url, self->local_url);
}

static bool listen_for_requests(server *self, plb_error *error)
{
    http_options *options = &self->options.http;
    int64_t files = os_prepare_to_serve() - SPARE_FILES;
    if (options->max_connections > files)
        options->max_connections = files > 1 ? files : 1;
    options->limit_addresses = self->options.rate_limit;
    static const http_upload uploads[] = {
        { "/v1/class-lists/preview", HTTP_MAX_UPLOAD },
        { "/v1/tournament-imports", HTTP_MAX_UPLOAD },
        { "/v1/chess/pgn/read", HTTP_MAX_UPLOAD },
        { "/v1/chess/pgn/write", STUDY_MOST_BYTES },
        { "/v1/studies", STUDY_MOST_FILE_BYTES },
        { "/v1/studies/*/chapters", STUDY_MOST_FILE_BYTES },
        { "/v1/studies/*/chapters/*", HTTP_MAX_UPLOAD },
        { "/v1/puzzle-imports", STUDY_MOST_BYTES },
        { 0 },
    };
    options->uploads = uploads;
    options->own_origin = self->app.url;
    self->app.router = router_new(&self->app);
    self->app.http = http_open(self->loop, options, router_handle, self->app.router, error);
    if (self->app.http)
        choose_urls(self);
    else /* If the database is in use, another port would not help, so that is the reason to give.
          */
        store_is_taken(self->options.location, error);
    return self->app.http != NULL;
}

/* The port comes before the store, so that a server that cannot listen makes no database. */
static bool open_parts(server *self, plb_error *error)
{
    const server_options *options = &self->options;
    app *all = &self->app;
    all->engines = engines_open(self->loop, &options->engines, error);
    if (!all->engines || !listen_for_requests(self, error))
        return false;
    all->core = core_open(self->loop, options->location, error);
    if (!all->core)
        return false;
    self->cluster = cluster_open(all->core, self->loop, options->location, options->replica, error);
    if (!self->cluster)
        return false;
    const bool defaults[SETTING_COUNT] = { [SETTING_CHAT] = options->chat,
                                           [SETTING_ANALYSIS] = options->analysis,
                                           [SETTING_SIGN_UPS] = true,
                                           [SETTING_RATINGS] = true };
    all->settings = settings_open(all->core, defaults, error);
    if (!all->settings)
        return false;
    open_modules(all, options);
    return accounts_load(all->accounts, error) && core_start(all->core, error);
}

/* ---- The loop ---- */

static struct event_base *new_loop(void)
{
    struct event_config *config = os_need(event_config_new());
    event_config_set_flag(config, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *loop = event_base_new_with_config(config);
    event_config_free(config);
    return os_need(loop);
}

static void on_stop(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    server *self = argument;
    self->stopping = true;
    event_base_loopbreak(self->loop);
}

server *server_open(const server_options *options, plb_error *error)
{
    os_waker stop;
    if (!os_waker_open(&stop)) {
        plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot open any more files or sockets");
        return NULL;
    }
    server *self = os_alloc(sizeof *self);
    self->options = *options;
    self->loop = new_loop();
    self->stop = stop;
    self->stop_requested = os_need(event_new(self->loop, stop.readable, EV_READ, on_stop, self));
    event_add(self->stop_requested, NULL);
    os_catch_stop(&self->stop);
    if (!open_parts(self, error)) {
        server_close(self);
        return NULL;
    }
    /* ThreadSanitizer can lose a signal that comes during a thread's first blocking call, so that
     * call is made before anyone is told that the server is up. */
    event_base_loop(self->loop, EVLOOP_NONBLOCK);
    return self;
}

void server_run(server *self)
{
    if (!self->stopping)
        event_base_dispatch(self->loop);
    server_log("stopping");
    /* A second signal ends the process at once, which loses nothing that was confirmed. */
    os_catch_stop(NULL);
    core_stop(self->app.core);
    for (int64_t end = os_steady_ms() + DRAIN_MS;
         !http_drain(self->app.http) && os_steady_ms() < end;) {
        event_base_loopexit(self->loop, &(struct timeval){ .tv_usec = 10000 });
        event_base_dispatch(self->loop);
    }
}

void server_close(server *self)
{
    close_modules(self);
    os_catch_stop(NULL);
    event_free(self->stop_requested);
    os_waker_close(&self->stop);
    event_base_free(self->loop);
    free(self);
}
