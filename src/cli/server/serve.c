/* plyboard serve */
#include "cli/server/serve.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/admin/database.h"
#include "cli/chess/variants.h"
#include "cli/text_file.h"
#include "os/memory.h"
#include "os/system.h"
#include "os/terminal.h"

enum {
    MOST_GAME_KINDS = 16,
    OPEN_GAMES = 200
};

/* The options, and what they point to. */
typedef struct {
    server_options server;
    const plb_match_game *kinds[MOST_GAME_KINDS + 1];
    plb_match_game chess; /* with the variants of --variant-file */
    char host[SITE_URL_SIZE];
    char public_url[SITE_URL_SIZE];
} serve_options;

static bool read_switch(const cli_args *args, const char *name, bool *on)
{
    const char *text = cli_value(args, name);
    *on = !text || plb_is_word(text, strlen(text), "on");
    if (*on || plb_is_word(text, strlen(text), "off"))
        return true;
    cli_usage(args, "--%s must be on or off, not \"%s\"", name, text);
    return false;
}

static bool read_listen(const cli_args *args, const cli_serving *manner, serve_options *all)
{
    const char *text = cli_value(args, "listen") ? cli_value(args, "listen") : manner->listen;
    const char *colon = strrchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : 0;
    size_t brackets = length >= 2 && text[0] == '[' && colon[-1] == ']';
    long long port = 0;
    if (length == 0 || length >= sizeof all->host) {
        cli_usage(args, "--listen takes HOST:PORT, such as 0.0.0.0:8080, not \"%s\"", text);
        return false;
    }
    os_set_text(all->host, length - 2 * brackets + 1, text + brackets);
    all->server.http.host = all->host;
    if (!cli_parse_number(args, "the port", colon + 1, 0, 65535, &port))
        return false;
    all->server.http.port = (int)port;
    all->server.http.last_port = cli_flag(args, "listen") ? 0 : manner->last_port;
    return true;
}

static bool read_public_url(const cli_args *args, serve_options *all)
{
    const char *text = cli_value(args, "public-url");
    if (!text)
        return true;
    size_t scheme = strncmp(text, "http://", 7) == 0    ? 7
                    : strncmp(text, "https://", 8) == 0 ? 8
                                                        : 0;
    size_t length = scheme + strcspn(text + scheme, "/?#@\"\\ \t\r\n");
    if (scheme == 0 || length == scheme || length >= sizeof all->public_url ||
        text[length + strspn(text + length, "/")]) {
        cli_usage(args,
                  "--public-url takes an address without a path, such as "
                  "https://chess.example.org, not \"%s\"",
                  text);
        return false;
    }
    os_set_text(all->public_url, length + 1, text);
    all->server.public_url = all->public_url;
    return true;
}

static bool parse_network(char *text, http_network *network)
{
    char *slash = strchr(text, '/');
    if (slash)
        *slash = '\0';
    if (!os_address_parse(text, &network->address))
        return false;
    long most = strchr(text, ':') ? 128 : 32;
    char *end = NULL;
    long bits = slash ? strtol(slash + 1, &end, 10) : most;
    network->bits = (int)(128 - most + bits);
    return bits >= 0 && bits <= most && (!slash || (end > slash + 1 && !*end));
}

static bool read_proxies(const cli_args *args, server_options *options)
{
    for (const char *rest = cli_value(args, "trusted-proxy"); rest && *rest;) {
        char item[OS_ADDRESS_SIZE + 8];
        int length = (int)strcspn(rest, ", ");
        snprintf(item, sizeof item, "%.*s", length, rest);
        if (options->http.proxy_count == HTTP_MAX_PROXIES ||
            !parse_network(item, &options->http.proxies[options->http.proxy_count++])) {
            cli_usage(args,
                      "--trusted-proxy takes up to %d addresses or networks, such as "
                      "127.0.0.1,10.0.0.0/8, not \"%.*s\"",
                      HTTP_MAX_PROXIES, length, rest);
            return false;
        }
        rest += length + strspn(rest + length, ", ");
    }
    return true;
}

static bool read_origins(const cli_args *args, http_origins *origins)
{
    const char *text = cli_value(args, "allow-origin");
    plb_error error;
    if (!text || http_origins_parse(origins, text, &error))
        return true;
    cli_usage(args, "--allow-origin takes * or origins such as https://example.org: %s",
              error.message);
    return false;
}

static bool read_numbers(const cli_args *args, server_options *options)
{
    long long connections = 20000;
    long long timeout = 60;
    long long expiry = 7 * 24 * 3600;
    long long waiting = 10000;
    bool valid = cli_number(args, "max-connections", 1, 10000000, &connections) &&
                 cli_number(args, "timeout", 2, 86400, &timeout) &&
                 cli_number(args, "expire", 1, 365 * 24 * 3600, &expiry) &&
                 cli_number(args, "max-waiting", 0, 10000000, &waiting);
    options->http.max_connections = connections;
    options->http.timeout = timeout;
    options->play.lifetime = expiry * 1000;
    options->play.max_waiting = (size_t)waiting;
    return valid;
}

static bool read_computer(const cli_args *args, server_options *options)
{
    int spare = os_processor_count() - 1;
    long long threads = spare < 1 ? 1 : spare > 4 ? 4 : spare;
    long long pause = 500;
    bool valid = cli_number(args, "computer-threads", 1, 256, &threads) &&
                 cli_number(args, "computer-pause", 0, 10000, &pause) &&
                 read_switch(args, "analysis", &options->analysis);
    options->engines.commands = cli_value(args, "engine");
    options->engines.analyst = cli_value(args, "analyst");
    options->engines.threads = (int)threads;
    options->computer_pause = pause;
    return valid;
}

static bool read_options(const cli_args *args, serve_options *all)
{
    server_options *options = &all->server;
    /* The games on offer. One from outside the library is added here. */
    for (size_t i = 0; i < MOST_GAME_KINDS; i++)
        all->kinds[i] = plb_match_game_at(i);
    options->play.kinds = all->kinds;
    options->replica = cli_value(args, "replica");
    const char *code = options->join_code = cli_value(args, "join-code");
    if (code && !code[strspn(code, " -")]) {
        cli_usage(args, "--join-code needs letters or digits");
        return false;
    }
    if (!read_public_url(args, all) || !read_proxies(args, options) ||
        !read_origins(args, &options->http.origins) || !read_numbers(args, options) ||
        !read_switch(args, "chat", &options->chat) || !read_computer(args, options) ||
        !read_switch(args, "rate-limit", &options->rate_limit))
        return false;
    options->play.max_open_games = options->rate_limit ? OPEN_GAMES : 0;
    return true;
}

static int offer_variants(const cli_args *args, serve_options *all)
{
    int status = cli_given_variants(args, &all->server.engines.variants);
    const plb_match_game *built_in = plb_match_game_find("chess");
    all->chess = *built_in;
    all->chess.user = (void *)all->server.engines.variants;
    for (size_t i = 0; all->kinds[i]; i++) {
        if (all->kinds[i] == built_in)
            all->kinds[i] = &all->chess;
    }
    return status;
}

static void greet(server *running, const server_options *options)
{
    const app *modules = server_app(running);
    char place[STORE_DESCRIPTION_SIZE];
    store_describe(options->location, place, sizeof place);
    printf("Games are kept in %s\n", place);
    printf("Open %s\n", server_local_url(running));
    if (strcmp(modules->url, server_local_url(running)) != 0)
        printf("On other devices, open %s\n", modules->url);
    else if (strncmp(options->http.host, "127.", 4) == 0)
        printf("To let other devices in, add --listen 0.0.0.0:%d\n", http_port(modules->http));
    fflush(stdout);
}

void cli_print_host_link(void *running, refusal refused, const char *secret)
{
    (void)refused;
    if (!secret)
        return;
    const char *here = server_local_url(running), *elsewhere = server_app(running)->url;
    printf("\nThis server has no host. To become its host, open this link, which works once:\n"
           "  %s/host#claim=%s\n",
           here, secret);
    if (strcmp(here, elsewhere) != 0)
        printf("or, on another device:\n  %s/host#claim=%s\n", elsewhere, secret);
    fflush(stdout);
}

int cli_serve_as(const cli_args *args, const cli_serving *manner)
{
    serve_options all = { 0 };
    if (!read_listen(args, manner, &all) || !read_options(args, &all))
        return CLI_USAGE;
    if (offer_variants(args, &all) != CLI_DONE)
        return CLI_FAULTY;
    char *location = cli_database_location(args);
    if (!location)
        return CLI_FAULTY;
    all.server.location = location;
    plb_error error;
    server *running = server_open(&all.server, &error);
    if (running) {
        manner->started(running, &all.server);
        server_run(running);
        server_close(running);
    }
    free(location);
    return running ? CLI_DONE : cli_fail("%s", error.message);
}

static void started(server *running, const server_options *options)
{
    greet(running, options);
    /* Output that is no terminal may be kept in a log, for others to read. */
    if (os_is_terminal(stdout))
        accounts_make_host_link(server_app(running)->accounts, cli_print_host_link, running);
}

static int run(const cli_args *args)
{
    return cli_serve_as(args, &(cli_serving){ .listen = "127.0.0.1:8080", .started = started });
}

const cli_command cli_serve = {
    .name = "serve",
    .summary = "Host games for people on other devices, and for bots",
    .options =
        (const cli_option[]){
            { "listen", "HOST:PORT", "where to listen (default: 127.0.0.1:8080)" },
            { "db", "FILE|URL", "a file or postgresql://... (default: in your data directory)" },
            { "replica", "URL", "a PostgreSQL standby to read from" },
            { "public-url", "URL", "the address to put in invitations" },
            { "join-code", "CODE", "admit only those who know this code" },
            { "chat", "on|off", "let players and watchers chat (default: on)" },
            { "variant-file", "FILE", "also offer the chess variants in this variants.ini" },
            CLI_ENCODING_OPTION,
            { "engine", "COMMANDS", "offer these UCI engines as opponents, between semicolons" },
            { "analyst", "COMMAND", "analyse with this UCI engine (default: the first of those)" },
            { "analysis", "on|off", "evaluate positions and review games (default: on)" },
            { "computer-threads", "N", "searches at once, for each engine (default: 1 to 4)" },
            { "computer-pause", "MS", "the least that the computer thinks (default: 500)" },
            { "trusted-proxy", "ADDRESSES", "believe X-Forwarded-For from these" },
            { "allow-origin", "ORIGINS", "let pages of these sites use the APIs, or * for all" },
            { "rate-limit", "on|off", "limit each player and address (default: on)" },
            { "max-connections", "N", "connections at once (default: 20000)" },
            { "max-waiting", "N", "actions kept while storage is down (default: 10000)" },
            { "timeout", "SECONDS", "close a connection stuck this long (default: 60)" },
            { "expire", "SECONDS", "give up a game not begun by then (default: a week)" },
            { 0 },
        },
    .from_environment = true,
    .run = run,
};
