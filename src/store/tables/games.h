/* Games, their seats and their events. */
#ifndef PLB_STORE_TABLES_GAMES_H
#define PLB_STORE_TABLES_GAMES_H

#include "store/tables/players.h"

typedef enum {
    STORE_WAITING = 0,
    STORE_ACTIVE = 1,
    STORE_OVER = 2
} store_phase;

/* "waiting", "active" or "over". */
const char *store_phase_name(store_phase phase);

/* What a game's events amount to, kept beside them for lists and deadlines. */
typedef struct {
    store_phase phase;
    bool started;
    bool clock_runs; /* `deadline` is a flag fall, and not an expiry */
    bool aside;      /* it is put aside until the next move */
    int turn, winner;
    int64_t seq, ply;
    int64_t deadline; /* when the game next needs the server unasked, or -1 */
    int64_t updated_at;
    char reason[STORE_WORD_SIZE];
} store_progress;

typedef struct {
    store_player player; /* who holds it or, until `taken`, for whom it is kept */
    bool taken;
    int computer; /* the level of the computer that holds it, or 0 */
    int counter;  /* the seat's number or, in a rematch, the counter that its holder had before */
    char label[STORE_NAME_SIZE];
} store_seat;

enum {
    STORE_NO_ABORTS = 1 << 0,
    STORE_NO_TAKEBACKS = 1 << 1,
    STORE_NO_TIME_GIFTS = 1 << 2
};

/* What an assigned game's players may not do. Any other forbids only takebacks, if it is rated. */
typedef struct {
    unsigned forbids;
    int64_t no_show_ms; /* a player who takes so long for their first move forfeits; 0 for never */
} store_policy;

/* When the seat to move counts as absent. */
typedef struct {
    int64_t seconds; /* 0 if the game has no such rule */
    bool idle;       /* a player who is connected but does not move counts too */
} store_absence;

enum {
    STORE_TOURNAMENT_NAME_LENGTH = 60,
    STORE_TOURNAMENT_NAME_SIZE = 4 * STORE_TOURNAMENT_NAME_LENGTH + 1
};

/* The board of a tournament on which a game is played. All zero for any other game, and once the
 * tournament is deleted. */
typedef struct {
    char id[STORE_GAME_ID_SIZE];
    int round, board;

    /* These come from the tournament when the game is loaded. */
    char name[STORE_TOURNAMENT_NAME_SIZE];
    char owner[STORE_ID_SIZE], group[STORE_ID_SIZE];
} store_game_link;

typedef struct {
    int64_t number; /* rises with each game */
    char id[STORE_GAME_ID_SIZE];
    char rematch[STORE_GAME_ID_SIZE], rematch_of[STORE_GAME_ID_SIZE];
    char kind[STORE_WORD_SIZE];
    char source[STORE_WORD_SIZE]; /* the API through which it was made */
    char *options;
    store_player creator;
    bool lobby, private;
    bool rated;
    bool shuffled; /* its seats were dealt at random */
    int64_t created_at;
    int64_t lifetime; /* how long it waits to start */
    store_policy policy;
    store_game_link tournament;
    store_absence absence;
    store_progress progress;
    int seat_count;
    store_seat *seats;
} store_game;

/* Frees what a game points to, and zeroes it. */
void store_game_clear(store_game *game);
void store_game_copy(store_game *copy, const store_game *game);

/* Whether a module started it. Its rematches have the same source, but are the players' own. */
bool store_is_assigned(const store_game *game);

/* The player's first seat, or PLB_NO_SEAT. */
int store_seat_of(const store_game *game, const char *player);

/* The seat that is the player's to move or to take up, or PLB_NO_SEAT. A game that is put aside
 * awaits nobody. */
int store_seat_awaiting(const store_game *game, const char *player);

/* Stores an unfinished game with its first events, and sets its number. Links the game that it is
 * the rematch of: STORE_CONFLICT if that has a rematch already, or if the id is in use. */
store_status store_add_game(store *db, store_game *game, const plb_buffer *events);

/* Records the key, the policy and the link of a game that was just added. If another transaction is
 * doing so for the same key, this one fails, and store_may_retry(). */
void store_add_assignment(store *db, const store_game *game, const char *key);
bool store_find_assignment(store *db, const char *key, char id[STORE_GAME_ID_SIZE]);

/* These replace `game`, which is zeroed or was loaded before. */
store_status store_load_game(store *db, const char *id, store_game *game);
store_status store_load_numbered_game(store *db, int64_t number, store_game *game);

typedef struct {
    int64_t game;
    char id[STORE_GAME_ID_SIZE];
    int64_t expected; /* the number of the last event so far */
    int64_t attempt;  /* random, and the same when this append is tried again */
    plb_buffer events;
    store_progress progress; /* after them */
    const store_seat *seats; /* NULL if they stay as they are */
    int seat_count;

    /* Among several nodes, a decision about a running clock can go out of date without any event.
     * It gets STORE_LATE if it is `overdue`, or an outage ended after `outages_known` (unless 0).
     */
    bool overdue;
    int64_t outages_known;

    bool sent; /* see store_send_append() */
} store_append;

/* Starts an append, if the store gains by that, and sets and returns `sent`. Those that are sent
 * must be finished with store_append_events(), in order. */
bool store_send_append(store *db, store_append *append);

/* STORE_CONFLICT if the game has moved on, unless by this very attempt. STORE_BARRED if it would
 * start with a blocked or erased player. An append that ends a game puts it in the outbox. */
store_status store_append_events(store *db, const store_append *append);

#endif
