/* The server's chess engines, each with threads of its own, so that none waits behind another:
 * a beginner's move not behind a deep search, no level behind a host's engine that hangs, and no
 * game behind analysis. */
#ifndef PLB_SERVER_GAMES_CHESS_ENGINES_H
#define PLB_SERVER_GAMES_CHESS_ENGINES_H

#include <plyboard/engine.h>

#include "server/computer/pool.h"
#include "server/server.h"

#define CHESS_OWN_ENGINE "Plyboard"

enum {
    CHESS_MOST_ENGINES = 8
};

typedef struct {
    char name[STORE_NAME_SIZE];
    char *command;       /* NULL for our own top level */
    plb_buffer variants; /* the names of those that it plays, each followed by a NUL */
    pool *pool;
    _Atomic int64_t rests_until;
} chess_engine;

typedef struct chess_engines {
    pool *quick; /* for the levels that limit their own work */
    chess_engine top;
    chess_engine analyst; /* without a pool if the host allows no analysis */
    chess_engine named[CHESS_MOST_ENGINES];
    size_t named_count;
    size_t reviews; /* under way */
    int64_t failures;
} chess_engines;

/* Tries each engine that the host names, so that a mistake shows at once. */
chess_engines *chess_engines_open(const server *host, plb_error *error);

/* Accepts NULL. */
void chess_engines_close(chess_engines *self);

/* One of the host's, in any letter case, or NULL. */
chess_engine *chess_engine_named(chess_engines *self, const char *name);
bool chess_engine_plays(const chess_engine *engine, const plb_rules *rules);

/* For a job on an engine's pool: searches with that engine, or with our own if `engine` is NULL. */
plb_status chess_engine_search(const chess_engine *engine, void **kept, const plb_game *game,
                               const plb_search *search, plb_line *best, plb_error *error);

/* An engine that keeps others waiting is left alone for a while, lest it use up their clocks.
 * Any thread may call these. */
void chess_engine_rest(chess_engine *engine);
bool chess_engine_is_resting(const chess_engine *engine);

/* Logs and counts a fault of a host's engine. `task` is such as "game x7Kq2mPa". */
void chess_engine_failed(chess_engines *self, const chess_engine *engine, const char *task,
                         const char *cause);

/* Writes the members "engines" and "analyst" of the server's description. */
void chess_put_engines(const server *host, plb_json_writer *out);

#endif
