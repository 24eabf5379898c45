#include "server/engines/engines.h"

#include <plyboard/variant.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "os/memory.h"
#include "os/system.h"
#include "server/util/log.h"
#include "store/tables/names.h"
#include "uci/players.h"

enum {
    MOST_ENGINES = 8,
    GAME_NICENESS = 5,
    /* Beside another busy program this gets a tenth of a core. At 19 it would get a seventieth. */
    ANALYSIS_NICENESS = 10,
    GAME_TIMEOUT_MS = 5000,
    ANALYSIS_TIMEOUT_MS = 20000, /* on a busy machine, an engine takes seconds just to start */
    REST_MS = 30000,
    PROBE_MS = 50
};

struct engines {
    pool *quick;
    chess_engine top;
    chess_engine analyst; /* without a pool if the host allows no analysis */
    chess_engine named[MOST_ENGINES];
    size_t named_count;
    int64_t failures;
};

/* ---- On a pool's thread ---- */

typedef struct {
    plb_player *own, *external;
    const plb_rules *rules; /* of our own engine's last search */
} thread_players;

static void release_players(void *kept)
{
    thread_players *players = kept;
    plb_player_free(players->own);
    plb_player_free(players->external);
    plb_rules_release(players->rules);
    free(players);
}

static plb_status start(plb_player **player, const chess_engine *engine, plb_error *error)
{
    int timeout_ms = engine->analyses ? ANALYSIS_TIMEOUT_MS : GAME_TIMEOUT_MS;
    return uci_player_open(player, engine->command,
                           (uci_player_options){ .timeout_ms = timeout_ms }, error);
}

static plb_player *own_player(thread_players *players, const plb_rules *rules)
{
    plb_engine_options options = { .size = sizeof options };
    if (!players->own && plb_engine_new(&players->own, &options, NULL) != PLB_OK)
        os_out_of_memory();
    if (players->rules != rules) {
        if (players->rules)
            plb_player_forget(players->own);
        plb_rules_release(players->rules);
        players->rules = plb_rules_keep(rules);
    }
    return players->own;
}

plb_status chess_engine_search(const chess_engine *engine, void **kept, const plb_game *game,
                               const plb_search *search, plb_line *best, plb_error *error)
{
    if (!*kept)
        *kept = os_alloc(sizeof(thread_players));
    thread_players *players = *kept;
    if (!engine || !engine->command)
        return plb_player_choose(own_player(players, plb_position_rules(plb_game_position(game))),
                                 game, search, best, error);
    plb_status status = players->external ? PLB_OK : start(&players->external, engine, error);
    return status == PLB_OK ? plb_player_choose(players->external, game, search, best, error)
                            : status;
}

void chess_engine_forget(void **kept)
{
    thread_players *players = *kept;
    if (players && players->own)
        plb_player_forget(players->own);
    if (players && players->external)
        plb_player_forget(players->external);
}

void chess_engine_rest(chess_engine *engine)
{
    engine->rests_until = os_steady_ms() + REST_MS;
}

bool chess_engine_is_resting(const chess_engine *engine)
{
    return os_steady_ms() < engine->rests_until;
}

/* ---- Trying the host's engines ---- */

/* An engine refuses a variant that it lacks before it is asked for a move. */
static plb_status probe_variant(chess_engine *engine, plb_player *player, const plb_rules *rules,
                                plb_error *error)
{
    plb_game *game = NULL;
    plb_line best;
    plb_game_options options = { .size = sizeof options, .rules = rules };
    plb_search search = {
        .size = sizeof search, .depth = 1, .move_time = PROBE_MS, .now = uci_steady_now
    };
    plb_status status = plb_game_new(&game, &options, error);
    if (status == PLB_OK)
        status = plb_player_choose(player, game, &search, &best, error);
    plb_game_free(game);
    const char *name = plb_rules_name(rules);
    if (status == PLB_OK)
        plb_buffer_append(&engine->variants, name, strlen(name) + 1);
    return status == PLB_ERR_ARGUMENT ? PLB_OK : status;
}

static plb_status take_name(chess_engine *engine, const char *name, size_t length, plb_error *error)
{
    char cut[STORE_NAME_LENGTH + 1];
    if (length >= sizeof cut) {
        length = sizeof cut - 1;
        while (length > 0 && (name[length] & 0xc0) == 0x80)
            length--;
    }
    os_set_text(cut, length + 1, name);
    if (!store_clean_text(cut, STORE_NAME_LENGTH, "an engine's name", engine->name, error))
        return error->code;
    return *engine->name ? PLB_OK : plb_fail(error, PLB_ERR_ARGUMENT, "an engine needs a name");
}

/* `text` is "COMMAND" or "NAME: COMMAND". */
static plb_status probe(chess_engine *engine, const char *text, const engines_options *options,
                        plb_error *error)
{
    const char *colon = text + strcspn(text, ":,\"'");
    bool has_name = colon[0] == ':' && colon[1] == ' ';
    engine->command = os_copy_text(has_name ? colon + 2 : text);
    plb_player *player = NULL;
    plb_status status = start(&player, engine, error);
    if (status == PLB_OK) {
        const char *name = has_name ? text : plb_player_name(player);
        status = take_name(engine, name, has_name ? (size_t)(colon - text) : strlen(name), error);
    }
    for (size_t i = 0; status == PLB_OK && plb_rules_at(i); i++)
        status = probe_variant(engine, player, plb_rules_at(i), error);
    for (const plb_rules *const *rules = options->variants; status == PLB_OK && rules && *rules;
         rules++)
        status = probe_variant(engine, player, *rules, error);
    plb_player_free(player);
    return status;
}

/* The length of the text before a semicolon that is not in quotes. */
static size_t item_length(const char *text)
{
    size_t length = 0;
    for (char quote = 0; text[length] && (quote || text[length] != ';'); length++) {
        if (text[length] == quote)
            quote = 0;
        else if (!quote && strchr("\"'", text[length]))
            quote = text[length];
    }
    return length;
}

static plb_status add_engine(engines *self, const char *text, const engines_options *options,
                             plb_error *error)
{
    if (self->named_count == MOST_ENGINES)
        return plb_fail(error, PLB_ERR_LIMIT, "--engine names at most %d engines", MOST_ENGINES);
    chess_engine *engine = &self->named[self->named_count++];
    plb_status status = probe(engine, text, options, error);
    if (status == PLB_OK && engines_named(self, engine->name) != engine)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "two engines are called \"%s\"; give each as NAME: COMMAND", engine->name);
    return status;
}

static plb_status add_engines(engines *self, const engines_options *options, plb_error *error)
{
    plb_status status = PLB_OK;
    for (const char *rest = options->commands; status == PLB_OK && rest;) {
        rest += strspn(rest, "; ");
        size_t length = item_length(rest);
        if (length == 0)
            break;
        char *item = os_alloc(length + 1);
        os_set_text(item, length + 1, rest);
        status = add_engine(self, item, options, error);
        free(item);
        rest += length;
    }
    return status;
}

static plb_status choose_analyst(engines *self, const engines_options *options, plb_error *error)
{
    const char *text = options->analyst;
    self->analyst.analyses = true;
    if (text)
        return probe(&self->analyst, text, options, error);
    if (self->named_count == 0) {
        SET_TEXT(self->analyst.name, ENGINES_OWN_NAME);
        return PLB_OK;
    }
    const chess_engine *first = &self->named[0];
    SET_TEXT(self->analyst.name, first->name);
    self->analyst.command = os_copy_text(first->command);
    plb_buffer_append(&self->analyst.variants, first->variants.data, first->variants.length);
    return PLB_OK;
}

static bool open_pool(pool **opened, struct event_base *loop, int threads, int niceness)
{
    *opened = pool_open(loop, (pool_options){ threads, niceness, release_players });
    return *opened != NULL;
}

static plb_status open_pools(engines *self, struct event_base *loop, const engines_options *options,
                             plb_error *error)
{
    int threads = options->threads > 0 ? options->threads : 1;
    bool opened = open_pool(&self->quick, loop, threads, GAME_NICENESS) &&
                  open_pool(&self->top.pool, loop, threads, GAME_NICENESS) &&
                  open_pool(&self->analyst.pool, loop, threads, ANALYSIS_NICENESS);
    for (size_t i = 0; opened && i < self->named_count; i++)
        opened = open_pool(&self->named[i].pool, loop, threads, GAME_NICENESS);
    return opened ? PLB_OK : plb_fail(error, PLB_ERR_IO, "too many files are open");
}

engines *engines_open(struct event_base *loop, const engines_options *options, plb_error *error)
{
    engines *self = os_alloc(sizeof *self);
    if (add_engines(self, options, error) == PLB_OK &&
        choose_analyst(self, options, error) == PLB_OK &&
        open_pools(self, loop, options, error) == PLB_OK)
        return self;
    engines_close(self);
    return NULL;
}

static void close_pool(pool **closed)
{
    pool_close(*closed);
    *closed = NULL;
}

void engines_stop(engines *self)
{
    if (!self)
        return;
    close_pool(&self->analyst.pool);
    for (size_t i = 0; i < self->named_count; i++)
        close_pool(&self->named[i].pool);
    close_pool(&self->top.pool);
    close_pool(&self->quick);
}

static void close_engine(chess_engine *engine)
{
    plb_buffer_free(&engine->variants);
    free(engine->command);
}

void engines_close(engines *self)
{
    if (!self)
        return;
    engines_stop(self);
    close_engine(&self->analyst);
    for (size_t i = 0; i < self->named_count; i++)
        close_engine(&self->named[i]);
    close_engine(&self->top);
    free(self);
}

/* ---- On the loop ---- */

pool *engines_quick_pool(const engines *self)
{
    return self->quick;
}

chess_engine *engines_top(engines *self)
{
    return &self->top;
}

chess_engine *engines_analyst(engines *self)
{
    return &self->analyst;
}

chess_engine *engines_at(engines *self, size_t index)
{
    return index < self->named_count ? &self->named[index] : NULL;
}

chess_engine *engines_named(engines *self, const char *name)
{
    for (size_t i = 0; i < self->named_count; i++) {
        if (strcasecmp(self->named[i].name, name) == 0)
            return &self->named[i];
    }
    return NULL;
}

bool chess_engine_plays(const chess_engine *engine, const plb_rules *rules)
{
    for (const char *name = NULL; store_next_text(&engine->variants, &name);) {
        if (strcmp(name, plb_rules_name(rules)) == 0)
            return true;
    }
    return !engine->command;
}

void engines_report_failure(engines *self, const chess_engine *engine, const char *task,
                            const char *cause)
{
    self->failures++;
    server_log("%s: the engine %s failed, and Plyboard's own stands in: %s", task, engine->name,
               cause);
}

int64_t engines_count_failures(const engines *self)
{
    return self->failures;
}
