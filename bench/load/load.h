/* What the parts of the load generator share. Times are microseconds on a steady clock. */
#ifndef PLB_BENCH_LOAD_LOAD_H
#define PLB_BENCH_LOAD_LOAD_H

#include "base/compiler.h"
#include "script.h"
#include "tally.h"
#include "wire.h"

enum {
    LOAD_MAX_SERVERS = 16,
    LOAD_SCRIPTS = 500
};

typedef struct load load;
typedef struct table table;
typedef struct player player;

typedef void player_answered(player *self, int status, plb_json body);

struct player {
    table *table;
    int seat;
    size_t server;
    char token[64];
    struct event *pause;

    wire *calls;
    char path[96], body[160];  /* of the call that is open */
    player_answered *answered; /* NULL if none is */
    bool called;               /* it has been sent */

    wire *stream;
    bool ready;  /* it follows the table's game */
    bool acting; /* an action awaits its answer */
    bool ended;  /* it has seen the game end */
    int plies;   /* that it has seen */
    int64_t seq;
};

/* Two players, who play one game after another. */
struct table {
    load *load;
    player players[2];
    struct event *timer;
    char game[32]; /* "" until both have joined */
    const script *script;
    int length;  /* after so many plies, the side to move resigns */
    int sent;    /* plies, and then the resignation */
    int arrived; /* plies that the opponent has seen */
    int64_t due; /* when move number `arrived` should be sent, however slow the server has been */
    bool opened;
};

/* How to speak to one kind of server. */
typedef struct {
    const char *name;
    /* Starts a game, which leads to table_ready() for both players. */
    void (*begin)(table *at);
    /* `move` is NULL to resign. */
    void (*act)(player *self, const char *move, int ply);
    /* Restores the stream and any action after player_pause(). NULL if that is not possible. */
    void (*resume)(player *self);
} dialect;

extern const dialect load_websocket, load_http, load_colyseus;

struct load {
    struct event_base *loop;
    const dialect *dialect;
    endpoint servers[LOAD_MAX_SERVERS];
    size_t server_count;
    long long rate;  /* moves a second; 0 for flat out */
    long long churn; /* in how many moves of 100 a player drops out and comes back */
    plb_random random;
    script scripts[LOAD_SCRIPTS];

    table *tables;
    size_t table_count, tables_begun, tables_opened;
    bool playing;
    int64_t from, until; /* what is measured */
    int64_t heard_at;

    tally delays;  /* of the moves that were due then */
    int64_t moves; /* that arrived then */
    int64_t games; /* that ended then */
    int64_t drops; /* by churn */
    int64_t retries;
};

/* ---- system.c ---- */

int64_t load_now(void);
void load_set_timer(struct event *timer, int64_t delay);
_Noreturn void load_fail(const char *format, ...) PLB_PRINTF(1);

/* ---- table.c ---- */

/* Opens the tables, a few at a time, and breaks the loop once all have a game. */
void tables_open(load *run);
void tables_play(load *run);
void tables_close(load *run);

/* The moves that were due while measuring and have not arrived. */
int64_t tables_owed(const load *run);

/* For the dialects. */
void table_ready(player *self);
void table_acted(player *self);
void table_saw_move(player *self, const char *move);
void table_saw_end(player *self);

/* ---- player.c ---- */

void player_open(player *self, table *at, int seat, size_t server);
void player_close(player *self);
wire *player_connect(player *self, const wire_handlers *handlers);

/* POSTs `path` and `body`, and again for as long as the server is away or says to wait. */
void player_call(player *self, player_answered *answered);
bool player_must_retry(int status);

/* Waits a little, then takes up whatever is unfinished. */
void player_pause(player *self);

/* Closes the stream, and comes back on the next server. */
void player_drop(player *self);

#endif
