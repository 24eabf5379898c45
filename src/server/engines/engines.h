/* The server's chess engines, each with threads of its own, so that none waits behind another:
 * a beginner's move not behind a deep search, no level behind a host's engine that hangs, and no
 * game behind analysis. */
#ifndef PLB_SERVER_ENGINES_ENGINES_H
#define PLB_SERVER_ENGINES_ENGINES_H

#include <plyboard/engine.h>

#include "server/util/pool.h"
#include "store/sql/connection.h"

#define ENGINES_OWN_NAME "Plyboard"

typedef struct engines engines;

typedef struct {
    char name[STORE_NAME_SIZE];
    char *command;       /* NULL for our own engine */
    plb_buffer variants; /* the names of those that it plays, each followed by a NUL */
    bool analyses;       /* as opposed to playing games */
    pool *pool;
    _Atomic int64_t rests_until;
} chess_engine;

typedef struct {
    const char *commands;             /* of the host's UCI engines, between semicolons, or NULL */
    const char *analyst;              /* NULL for the first of those, or else our own */
    int threads;                      /* for each engine */
    const plb_rules *const *variants; /* beside the built-in ones; NULL, or ends with NULL */
} engines_options;

/* Tries each engine that the host names, so that a mistake shows at once. */
engines *engines_open(struct event_base *loop, const engines_options *options, plb_error *error);

/* Cancels every search, and calls its `done`. Then only engines_close() may be called. Both accept
 * NULL. */
void engines_stop(engines *self);
void engines_close(engines *self);

/* The threads for the levels that limit their own work. */
pool *engines_quick_pool(const engines *self);

/* Our own top level. */
chess_engine *engines_top(engines *self);

chess_engine *engines_analyst(engines *self);

/* The host's engines: in turn from 0, and by name in any letter case. Otherwise NULL. */
chess_engine *engines_at(engines *self, size_t index);
chess_engine *engines_named(engines *self, const char *name);

/* Logs and counts a fault of a host's engine. `task` is such as "game x7Kq2mPa". */
void engines_report_failure(engines *self, const chess_engine *engine, const char *task,
                            const char *cause);
int64_t engines_count_failures(const engines *self);

/* ---- One engine. Any thread may call these ---- */

bool chess_engine_plays(const chess_engine *engine, const plb_rules *rules);

/* Whether it may be given a game that starts from this position: it plays the variant, and the
 * material could have come from the variant's start. Other engines assume that, and may crash. */
bool chess_engine_accepts(const chess_engine *engine, const plb_position *start);

/* For a job on an engine's pool: searches with that engine, or with our own if `engine` is NULL. */
plb_status chess_engine_search(const chess_engine *engine, void **kept, const plb_game *game,
                               const plb_search *search, plb_line *best, plb_error *error);

/* For such a job: makes the next search on this thread independent of the earlier ones. */
void chess_engine_forget(void **kept);

/* An engine that keeps others waiting is left alone for a while, lest it use up their clocks. */
void chess_engine_rest(chess_engine *engine);
bool chess_engine_is_resting(const chess_engine *engine);

#endif
