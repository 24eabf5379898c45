/* Storage: one interface over every database, safe for several writers.
 *
 * A `store` is one connection, for one thread at a time, and its calls block. The server runs them
 * through queue.h. Call the operations between store_begin() and store_commit(). Once the database
 * has failed, later operations do nothing and store_commit() gives false: so results mean nothing
 * until it has given true. An operation that refuses has written nothing.
 *
 * Absent text is "". Times are milliseconds since 1970. */
#ifndef PLB_STORE_STORE_H
#define PLB_STORE_STORE_H

#include <plyboard/base.h>

#include "base/buffer.h"

enum {
    STORE_GAME_ID_SIZE = 9,
    STORE_ID_SIZE = 13, /* of a player or a token */
    STORE_NAME_LENGTH = 32,
    STORE_NAME_SIZE = 4 * STORE_NAME_LENGTH + 1, /* also of a label or a device */
    STORE_WORD_SIZE = 32,
    STORE_CODE_SIZE = 10,
    STORE_TOKEN_SIZE = 37,
    STORE_HASH_SIZE = 65,
    STORE_MAX_TOKENS = 100
};

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_CONFLICT, /* a name is taken, or another writer came first */
    STORE_LATE      /* see store_append */
} store_status;

/* ---- Connections ---- */

typedef struct store store;

typedef enum {
    STORE_SERVER,  /* a server's writer: makes the database if need be, and migrates it */
    STORE_READER,  /* a further connection of that server */
    STORE_FEED,    /* that server's ear to other nodes */
    STORE_REPLICA, /* that server's connection to a standby */
    STORE_TOOL,    /* a command beside any running server; the database must exist */
    STORE_FOUNDER  /* the same, but makes the database if need be */
} store_role;

/* `location` is a SQLite file or a postgresql:// URL. Refuses, without touching it, a database of a
 * later release or of another program, and a second STORE_SERVER on one file. */
store *store_open(const char *location, store_role role, plb_error *error);
void store_close(store *db);

/* Whether store_open() would refuse a STORE_SERVER as the second; if so, `error` is that refusal.
 * Makes and changes nothing. */
bool store_is_taken(const char *location, plb_error *error);

/* Copies one moment of a SQLite database, which may be in use, into the empty file `copy`. */
bool store_backup(const char *location, const char *copy, plb_error *error);

enum {
    STORE_DESCRIPTION_SIZE = 4096
};

/* A URL may hold a password. Show a location only as it is described here. */
bool store_is_url(const char *location);
void store_describe(const char *location, char *text, size_t size);

/* The default location, to free(). NULL if the user has no home. Its folder is made along with the
 * database. */
char *store_default_location(void);

/* A reading transaction sees one moment of the database. */
void store_begin(store *db, bool writing);

/* True means synced to disk. After false, store_failure() says why, and the transaction is undone
 * or, if only the answer was lost, whole. */
bool store_commit(store *db);
const char *store_failure(const store *db);

/* Whether the transaction that failed is surely undone, and may well succeed if run again now. */
bool store_may_retry(const store *db);

/* Whether other servers may use this database at the same time. */
bool store_is_shared(const store *db);

/* ---- Players ---- */

typedef struct {
    char id[STORE_ID_SIZE];
    char name[STORE_NAME_SIZE]; /* "" once erased */
    bool bot, blocked;
    bool elsewhere; /* online at another node; set only where cluster.h says so */
} store_player;

typedef struct {
    char id[STORE_ID_SIZE];
    char device[STORE_NAME_SIZE];
    int64_t created_at;
} store_token;

/* `name` comes from store_clean_name(). Gives the sign-in code, which is kept only as a hash. */
store_status store_add_player(store *db, const char *name, store_player *player,
                              char code[STORE_CODE_SIZE]);

/* `who` is an id, or a name in any letter case. */
store_status store_find_player(store *db, const char *who, store_player *player);
store_status store_find_by_code(store *db, const char *code, store_player *player);
store_status store_find_by_token(store *db, const char *hash, store_player *player,
                                 char token_id[STORE_ID_SIZE]);

/* Visits, by name, the players who are not erased. `visit` must not use the store. */
void store_each_player(store *db,
                       void (*visit)(void *context, const store_player *player, int64_t created_at),
                       void *context);

store_status store_rename_player(store *db, const char *id, const char *name);
store_status store_set_blocked(store *db, const char *id, bool blocked);
store_status store_set_bot(store *db, const char *id, bool bot);
store_status store_renew_code(store *db, const char *id, char code[STORE_CODE_SIZE]);

/* Removes the name, code, tokens, chat and seat labels. The player's games stay. */
store_status store_erase_player(store *db, const char *id);

/* Gives the token's id, and the token, which is kept only as a hash. */
void store_add_token(store *db, const char *player, const char *device, char id[STORE_ID_SIZE],
                     char secret[STORE_TOKEN_SIZE]);
store_status store_revoke_token(store *db, const char *player, const char *id);

/* Oldest first. Returns how many. */
size_t store_list_tokens(store *db, const char *player, store_token tokens[STORE_MAX_TOKENS]);

/* ---- Games ---- */

typedef enum {
    STORE_WAITING = 0,
    STORE_ACTIVE = 1,
    STORE_OVER = 2
} store_phase;

/* What a game's events amount to, kept beside them for lists and deadlines. */
typedef struct {
    store_phase phase;
    bool started;
    bool clock_runs; /* `deadline` is a flag fall, and not an expiry */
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
    char label[STORE_NAME_SIZE];
} store_seat;

typedef struct {
    int64_t number; /* rises with each game */
    char id[STORE_GAME_ID_SIZE];
    char rematch[STORE_GAME_ID_SIZE], rematch_of[STORE_GAME_ID_SIZE];
    char kind[STORE_WORD_SIZE];
    char source[STORE_WORD_SIZE]; /* the API through which it was made */
    char *options;
    store_player creator;
    bool lobby, private;
    int64_t created_at;
    int64_t lifetime; /* how long it waits to start */
    store_progress progress;
    int seat_count;
    store_seat *seats;
} store_game;

/* Frees what a game points to, and zeroes it. */
void store_game_clear(store_game *game);

/* Events and ids travel in a buffer, each followed by a NUL. This steps through them, from NULL. */
bool store_next_text(const plb_buffer *texts, const char **text);

/* Stores an unfinished game with its first events, and sets its number. Links the game that it is
 * the rematch of: STORE_CONFLICT if that has a rematch already, or if the id is in use. */
store_status store_add_game(store *db, store_game *game, const plb_buffer *events);

/* Replaces `game`, which is zeroed or was loaded before. */
store_status store_load_game(store *db, const char *id, store_game *game);

/* Replaces `events` with those after the number `after`. */
void store_load_events(store *db, int64_t game, int64_t after, plb_buffer *events);

/* For a shared store, the same in two halves, with all else that moves change. Take the answers in
 * the order of asking. False unless the game is running and has such events. */
void store_ask_for_moves(store *db, int64_t game, int64_t after);
bool store_take_moves(store *db, store_progress *progress, plb_buffer *events);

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

/* STORE_CONFLICT if the game has moved on, unless by this very attempt. */
store_status store_append_events(store *db, const store_append *append);

/* ---- Lists ---- */

typedef struct {
    char player[STORE_ID_SIZE]; /* that player's games; "" for the lobby or the running games */
    unsigned phases;            /* 1 << phase, for each that is wanted */
    bool by_age;                /* newest first, and not first those that wait for the player */
    bool with_events;
    int64_t cursor; /* 0, or an earlier page's `next` */
    int limit;      /* 1 to STORE_MAX_PAGE */
} store_query;

enum {
    STORE_MAX_PAGE = 100,
    STORE_ANY_PHASE = 7
};

typedef struct {
    size_t count;
    store_game *games;
    plb_buffer *events; /* by game; empty unless asked for */
    int64_t next;       /* 0 on the last page */
} store_page;

/* Replaces `page`, which is zeroed or was filled before. */
void store_list_games(store *db, const store_query *query, store_page *page);
void store_page_clear(store_page *page);

/* The unfinished games that a player has created. */
int64_t store_count_open_games(store *db, const char *player);

/* The bots that are neither erased nor blocked, by name, to free(). */
store_player *store_list_bots(store *db, size_t *count);

/* How many games were played out with the same options. */
typedef struct {
    char *options;
    int64_t games;
} store_tally;

/* free() the result, and the options in it. */
store_tally *store_tally_games(store *db, const char *player, const char *kind, size_t *count);

/* ---- Seeks ---- */

typedef struct {
    char *options; /* as they were asked for */
    int seat;      /* -1 for either */
} store_seek;

/* Gives the id of the oldest seek that `game` could be paired with. Other seekers wait for this
 * transaction, so two cannot miss each other. */
bool store_find_seek(store *db, const store_game *game, const store_seek *seek,
                     char id[STORE_GAME_ID_SIZE]);

/* Makes a seek of a game that was just added. */
void store_add_seek(store *db, const store_game *game, const store_seek *seek);

/* ---- Chat ---- */

typedef struct {
    int64_t number; /* rises with each line */
    int64_t at;
    store_player player;
    bool for_players; /* in the players' room, and not the watchers' */
    const char *text;
} store_line;

/* Sets the line's number. STORE_MISSING if its player is erased. */
store_status store_add_line(store *db, int64_t game, store_line *line);

typedef struct {
    store_line *items; /* which own their text */
    size_t count, capacity;
} store_lines;

/* These replace `lines`, which is zeroed or was filled before, oldest first. The first gives the
 * last `limit` of the rooms asked for. The second gives every line after the number `after`: a
 * game's lines commit in the order of their numbers. */
void store_load_lines(store *db, int64_t game, bool players, bool watchers, int limit,
                      store_lines *lines);
void store_load_later_lines(store *db, int64_t game, int64_t after, store_lines *lines);
void store_lines_clear(store_lines *lines);

/* ---- Deadlines and downtime ---- */

/* Replaces `ids` with those of the games whose deadline is not after `time`, or in which the
 * computer is to move, each followed by a NUL. A negative time finds none. Returns whether any
 * game's clock runs. */
bool store_find_due(store *db, int64_t time, plb_buffer *ids);

typedef struct {
    int64_t from, to;
} store_outage;

typedef struct {
    store_outage *items;
    size_t count, capacity;
} store_outages;

enum {
    STORE_COMPUTER_PATIENCE = 2000, /* then any node may find a computer's move due */
    STORE_LONGEST_SILENCE = 3000    /* a longer gap between heartbeats is an outage */
};

/* Records a heartbeat, and the outage that it ends if clocks ran. `stopped_at` is 0, or when this
 * server's clocks stopped: then any gap counts, unless another server has beaten since. */
void store_beat(store *db, int64_t stopped_at);

/* Replaces `outages` with those that ended after `time`, oldest first. free() its items. */
void store_load_outages(store *db, int64_t time, store_outages *outages);

/* ---- The change feed ---- */

typedef enum {
    STORE_PLAYER_CHANGED = 0, /* the name, the flags or the tokens */
    STORE_GAME_CHANGED = 1,

    /* Only between nodes. */
    STORE_GAME_NEWS = 2, /* for a player of the game, which has left `phase` and is at `seq` */
    STORE_COMPANY_CHANGED = 3, /* a game's chat or listeners */
    STORE_LOBBY_CHANGED = 4,
    STORE_NEWS_MISSED = 5,    /* any game may have changed */
    STORE_INTERESTS_LOST = 6, /* that, and this node's interests must be recorded again */
    STORE_NODE_JOINED = 7,    /* the one whose number is `seq` */
    STORE_CHANGE_KINDS
} store_change_kind;

enum {
    STORE_NEW_GAME = -1 /* the phase before the first */
};

typedef struct {
    store_change_kind kind;
    char id[STORE_ID_SIZE];
    int64_t seq;
    int phase;
} store_change;

/* Gives what other processes have changed since the last call, or since the connection opened.
 * A change only says what to read again. Returns how many; call again if that is `capacity`.
 * A shared store has a store_feed instead. */
size_t store_take_changes(store *db, store_change *changes, size_t capacity);

#endif
