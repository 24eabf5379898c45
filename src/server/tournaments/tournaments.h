/* Tournaments: entrants, rounds and results, on screens and real boards.
 *
 * A tournament is a log of events, from which the library derives pairings and standings. Below,
 * `actor` is the player who asks, or NULL for a stranger. */
#ifndef PLB_SERVER_TOURNAMENTS_TOURNAMENTS_H
#define PLB_SERVER_TOURNAMENTS_TOURNAMENTS_H

#include <plyboard/tournament.h>

#include "server/play/play.h"

typedef struct tournaments tournaments;

enum {
    TOURNAMENT_MAX_ENTRANTS = 2000,
    TOURNAMENT_MAX_SWISS_ROUNDS = 99,
    TOURNAMENT_MAX_BOARDS = 50000, /* over all rounds */
    TOURNAMENT_NAME_LENGTH = 60,   /* characters, of a tournament or a bare name */
    TOURNAMENT_NAME_SIZE = 4 * TOURNAMENT_NAME_LENGTH + 1
};

/* ---- A tournament at one moment ---- */

typedef struct {
    char name[TOURNAMENT_NAME_SIZE];
    plb_tournament_system system;
    int64_t rounds, minutes; /* of a Swiss, and of an arena */
    char game[STORE_WORD_SIZE];
    char variant[STORE_WORD_SIZE]; /* of chess; otherwise "" */
    char *options;                 /* JSON, as it was given */
    bool rated, open, real, automatic;
    int64_t pause, no_show; /* seconds */
    unsigned forbids;       /* as in a store_policy */
    char *tiebreaks;        /* NULL for the system's usual list */
    plb_scoring scoring;
    bool seed_as_entered;
    plb_knockout_draw knockout_draw;
} tournament_settings;

typedef struct {
    uint32_t number; /* never changes. Removed entrants leave gaps */
    uint32_t seed;   /* from 1, and also the entrant's number in `library` */
    uint32_t rating; /* 0: none */
    char player[STORE_ID_SIZE];      /* "" for a bare name */
    char name[TOURNAMENT_NAME_SIZE]; /* a player's present name; "" once they are erased */
    bool barred;                     /* the player is blocked or erased */
    bool real;
    bool withdrawn, removed_by_manager; /* the second says who withdrew them */
} tournament_entrant;

typedef struct {
    uint32_t entrant, round;
    plb_requested_bye kind;
} tournament_bye;

typedef struct {
    uint32_t round, board;
    uint32_t white, black; /* entrants' numbers; `black` is 0 for a bye */
    plb_result result;
    int64_t result_at;
    char game[STORE_GAME_ID_SIZE]; /* "" if there is none, or none yet */
    bool real;
    bool game_over;
    bool ruled;   /* a manager has entered or cleared the result */
    bool unrated; /* it was imported */
} tournament_board;

typedef struct {
    size_t first, count; /* among `boards` */
    int64_t started_at;  /* 0 for a draft */
    bool awaits_games;   /* it has started, and its games are not all made */
} tournament_round;

/* It never changes, so any thread may read one that is held. */
typedef struct tournament {
    char id[STORE_GAME_ID_SIZE];
    int64_t seq, created_at;
    store_player owner;
    char group[STORE_ID_SIZE]; /* or "" */
    tournament_settings settings;
    store_phase phase;

    tournament_entrant *entrants; /* by number */
    size_t entrant_count;
    tournament_bye *byes;
    size_t bye_count;
    tournament_board *boards; /* by round and board */
    size_t board_count;
    tournament_round *rounds; /* the last may be a draft */
    size_t round_count;
    uint32_t started;  /* how many of them have started */
    size_t unfinished; /* their boards that lack a result */

    uint32_t last_number; /* the highest that an entrant has had */
    bool ended;           /* by a manager, or by an arena's clock */
    bool stalled;         /* a round was due, and there was no pairing */
    int64_t ready_at;     /* since when a round could start by itself, or 0 */

    /* The started rounds, as the library holds them. Its entrants' numbers are the seeds. */
    plb_tournament *library;
    plb_standings *standings;
    uint32_t *by_seed; /* from seed 1: an index into `entrants` */

    struct tournament_texts *texts;
    size_t holders;
} tournament;

/* On the loop: hold a tournament to keep it beyond the call that gave it. Releasing accepts NULL.
 */
const tournament *tournament_hold(const tournament *held);
void tournament_release(const tournament *held);

/* These give NULL if there is none. Rounds and boards count from 1. */
const tournament_entrant *tournament_entrant_numbered(const tournament *self, uint32_t number);
const tournament_entrant *tournament_entrant_seeded(const tournament *self, uint32_t seed);
const tournament_entrant *tournament_entrant_of(const tournament *self, const char *player);
const tournament_board *tournament_board_at(const tournament *self, uint32_t round, uint32_t board);

/* ---- The module ---- */

/* Call it before core_start(). */
tournaments *tournaments_open(core *owner, accounts *players, play *games);

/* Call it after core_stop(), once nobody listens. Accepts NULL. */
void tournaments_close(tournaments *self);

typedef void tournament_done(void *context, refusal refused, const tournament *found);

/* Gives a tournament that `actor` may see, with every change that any node has confirmed. */
void tournaments_find(tournaments *self, const store_player *actor, const char *id,
                      tournament_done *done, void *context);

/* The same for a module that has authorized its caller in another way, as by one of the games. */
void tournaments_find_any(tournaments *self, const char *id, tournament_done *done, void *context);

typedef struct {
    plb_json settings; /* an object, as in docs/tournament-api.md. `group` and `key` are skipped */
    const char *group; /* an id, or NULL */
    const char *key;   /* may be NULL; the actor's name for the request, which makes one only */

    /* May be NULL, and must last until `done`. An event to carry on: its entrants in seeding order,
     * byes, withdrawals, rounds and results are copied, and none of those is rated. An entrant
     * becomes the player of that name if the actor may enter them, and a bare name otherwise.
     * `settings` must give the rest, such as the system, rounds and scoring. */
    const plb_tournament *imported;
} tournament_plan;

void tournaments_create(tournaments *self, const store_player *actor, const tournament_plan *plan,
                        tournament_done *done, void *context);

#endif
