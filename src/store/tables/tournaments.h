/* Tournaments and their events. The other tables repeat what the events say, for lists and for the
 * transactions that cannot replay them. Below, `id` is a tournament's. */
#ifndef PLB_STORE_TABLES_TOURNAMENTS_H
#define PLB_STORE_TABLES_TOURNAMENTS_H

#include "store/tables/games.h"

#define STORE_TOURNAMENT_CONSUMER "tournaments" /* of the outbox */

/* What the events amount to. */
typedef struct {
    char name[STORE_TOURNAMENT_NAME_SIZE];
    char system[STORE_WORD_SIZE], game[STORE_WORD_SIZE];
    bool rated, open;
    store_phase phase;
    int64_t round, rounds, size;
    int64_t due_at; /* when it next needs the server unasked, or 0 */
} store_tournament_summary;

typedef struct {
    int64_t number; /* rises with each tournament */
    char id[STORE_GAME_ID_SIZE];
    store_player owner;
    char group[STORE_ID_SIZE];
    int64_t created_at;
    int64_t seq; /* of its last event */
    store_tournament_summary summary;
} store_tournament;

/* Adds one without events. `key` may be NULL. False if the id, or the owner's key, is in use. */
bool store_add_tournament(store *db, const store_tournament *added, const char *key);
bool store_find_tournament_by_key(store *db, const char *owner, const char *key,
                                  char id[STORE_GAME_ID_SIZE]);
bool store_load_tournament(store *db, const char *id, store_tournament *found);
void store_delete_tournament(store *db, const char *id);

/* ---- Events ---- */

/* Replaces `events` with those after `after`, each followed by a NUL. Returns the seq of the last,
 * and stops where one is lost. */
int64_t store_load_tournament_events(store *db, const char *id, int64_t after, plb_buffer *events);

typedef struct {
    int64_t seq;     /* of the last event */
    int64_t decided; /* of the last that was not a game's end */
} store_tournament_head;

/* Makes other writers wait for this transaction. False if there is no such tournament. A job
 * that calls it, or adds a tournament, has STORE_TOURNAMENT_ORDER or is the outbox's. */
bool store_lock_tournament(store *db, const char *id, store_tournament_head *head);

/* Call these under that lock. The first moves `head` on, and the others store it: with a summary
 * of all the events, or as due at once for want of one. */
void store_add_tournament_event(store *db, const char *id, store_tournament_head *head,
                                const char *event);
void store_summarize_tournament(store *db, const char *id, store_tournament_head head,
                                const store_tournament_summary *summary);
void store_mark_tournament_due(store *db, const char *id, store_tournament_head head);

/* Whether the outbox has a game of this tournament that it has yet to take. */
bool store_has_untaken_game(store *db, const char *id);

/* Replaces `ids` with those that are due by then, each followed by a NUL. */
void store_list_due_tournaments(store *db, int64_t now, plb_buffer *ids);

/* ---- The entrants who have accounts ---- */

typedef struct {
    int64_t number;
    store_player player;
} store_entrant;

typedef struct {
    store_entrant *items; /* by number; to free() */
    size_t count, capacity;
} store_entrants;

/* Replaces `entrants`, which is zeroed or was filled before. */
void store_load_entrants(store *db, const char *id, store_entrants *entrants);
void store_add_entrant(store *db, const char *id, int64_t number, const char *player);
void store_remove_entrant(store *db, const char *id, int64_t number);

typedef struct {
    int64_t rank, tenths; /* of a point */
} store_place;

void store_set_place(store *db, const char *id, int64_t number, store_place place);

/* False if the player has not entered. The rank is 0 if none was set. */
bool store_find_place(store *db, const char *id, const char *player, store_place *place);

/* ---- The boards whose results a manager has entered ---- */

void store_add_ruling(store *db, const char *id, int64_t round, int64_t board);
bool store_has_ruling(store *db, const char *id, int64_t round, int64_t board);
void store_forget_rulings(store *db, const char *id, int64_t round);

/* ---- Lists ---- */

typedef struct {
    enum {
        STORE_ALL_TOURNAMENTS,
        STORE_TOURNAMENTS_FOR,     /* a player: their own, their groups', and the open ones */
        STORE_TOURNAMENTS_ENTERED, /* by a player */
        STORE_TOURNAMENTS_OF_GROUP
    } scope;
    char subject[STORE_ID_SIZE]; /* the id of that player or group */
    unsigned phases;             /* 1 << phase, for each */
    int64_t below;               /* a tournament's number */
} store_tournament_query;

/* Gives the newest that fit. Returns how many. */
size_t store_list_tournaments(store *db, const store_tournament_query *query,
                              store_tournament *found, size_t capacity);

#endif
