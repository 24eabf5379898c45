/* Tournaments: entrants, rounds and results, on screens and real boards.
 *
 * A tournament is a log of events, from which the library derives pairings and standings. Below,
 * `actor` is the player who asks, or NULL for a stranger. */
#ifndef PLB_SERVER_TOURNAMENTS_TOURNAMENTS_H
#define PLB_SERVER_TOURNAMENTS_TOURNAMENTS_H

#include <plyboard/tournament.h>

#include "server/ratings/ratings.h"
#include "store/tables/tournaments.h"

typedef struct tournaments tournaments;

enum {
    TOURNAMENT_MAX_ENTRANTS = 2000,
    TOURNAMENT_MAX_ROUND_ROBIN = 200, /* entrants */
    TOURNAMENT_MAX_SWISS_ROUNDS = 99,
    TOURNAMENT_MAX_BOARDS = 100000, /* over all rounds */
    TOURNAMENT_MAX_TRF_SIZE = 2 << 20,
    TOURNAMENT_NAME_SIZE = STORE_TOURNAMENT_NAME_SIZE /* also of a bare name */
};

/* ---- A tournament at one moment ---- */

typedef struct {
    char name[TOURNAMENT_NAME_SIZE];
    plb_tournament_system system;
    int64_t rounds, minutes; /* of a Swiss, and of an arena */
    char game[STORE_WORD_SIZE];
    char variant[STORE_VARIANT_SIZE]; /* whose rating its games could count for, or "" */
    char *options;                    /* JSON, as it was given */
    bool rated, open, real, automatic;
    int64_t pause, no_show; /* seconds */
    unsigned forbids;       /* as in a store_policy */
    char *tiebreaks;        /* NULL for the system's usual list */
    plb_scoring scoring;
    bool seed_as_entered;
    plb_knockout_draw knockout_draw;
} tournament_settings;

typedef struct {
    uint32_t number;                 /* never changes. Removed entrants leave gaps */
    uint32_t seed;                   /* from 1, and also the entrant's number in `library` */
    uint32_t rating;                 /* 0: none */
    char player[STORE_ID_SIZE];      /* "" for a bare name */
    char name[TOURNAMENT_NAME_SIZE]; /* a player's present name; "" once they are erased */
    bool barred;                     /* the player is blocked or erased */
    bool real;
    bool withdrawn, withdrawn_by_manager;
    uint8_t byes[TOURNAMENT_MAX_SWISS_ROUNDS]; /* from round 1: a plb_requested_bye */
} tournament_entrant;

typedef struct {
    uint32_t round, board;
    uint32_t white, black; /* entrants' numbers; `black` is 0 for a bye */
    plb_result result;
    int64_t result_at;
    char game[STORE_GAME_ID_SIZE]; /* "" if there is none, or none yet */
    bool real;
    bool game_over;
    bool ruled; /* a manager has entered or cleared the result */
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

    /* The report file that it carries on, without names, or NULL; and how much came from there. */
    char *trf;
    uint32_t imported_rounds, last_imported_number;

    /* The started rounds, as the library holds them. Its entrants' numbers are the seeds. */
    plb_tournament *library;
    plb_standings *standings;

    struct tournament_index *index;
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
tournaments *tournaments_open(core *owner, accounts *players, play *games, ratings *strengths);

/* Call it after core_stop(), once nobody listens. Accepts NULL. */
void tournaments_close(tournaments *self);

typedef void tournament_done(void *context, refusal refused, const tournament *found);

/* Gives a tournament that `actor` may see, with every change that any node has confirmed. */
void tournaments_find(tournaments *self, const store_player *actor, const char *id,
                      tournament_done *done, void *context);

typedef struct {
    plb_json settings; /* an object, as in docs/api/tournaments.md. `group` and `key` are skipped */
    const char *group; /* an id, or NULL */
    const char *key;   /* may be NULL; the actor's name for the request, which makes one only */

    /* Both NULL, or an event to carry on: a report file as it was read, and its text without names.
     * They must last until `done`. The file gives the system and the scoring, and its results are
     * not rated. An entrant becomes the player of that name if the actor may enter them. */
    const plb_tournament *imported;
    const char *trf;
} tournament_plan;

void tournaments_create(tournaments *self, const store_player *actor, const tournament_plan *plan,
                        tournament_done *done, void *context);

/* ---- Changing a tournament ---- */

typedef enum {
    TOURNAMENT_UNSAID,
    TOURNAMENT_NO,
    TOURNAMENT_YES
} tournament_choice;

/* Whom to enter, or what to change in an entrant. */
typedef struct {
    const char *player, *name; /* a player's id or name, and a bare name; either may be NULL */
    int64_t rating;            /* 0 for none, or -1 if it is not said */
    tournament_choice real, withdrawn;
    uint32_t number; /* the entrant's. Entering and joining set it */
} tournament_entry;

typedef struct {
    uint32_t white, black;
    bool real;
} tournament_pairing;

/* Each with the members of a request that it reads. */
typedef enum {
    TOURNAMENT_CONFIGURE, /* settings */
    TOURNAMENT_END,
    TOURNAMENT_DELETE,
    TOURNAMENT_ENTER,          /* entries */
    TOURNAMENT_CHANGE_ENTRANT, /* one entry */
    TOURNAMENT_REMOVE_ENTRANT, /* one entry */
    TOURNAMENT_GRANT_BYE,      /* one entry, round, bye */
    TOURNAMENT_JOIN,           /* one entry, which only gets its number */
    TOURNAMENT_LEAVE,
    TOURNAMENT_PAIR,         /* round, start, and perhaps pairings */
    TOURNAMENT_CHANGE_DRAFT, /* the same */
    TOURNAMENT_DISCARD,      /* round */
    TOURNAMENT_RULE          /* round, board, result, guarded, was */
} tournament_act;

typedef struct {
    tournament_act act;
    plb_json settings;
    tournament_entry *entries;
    size_t entry_count;
    tournament_pairing *pairings; /* or NULL */
    size_t pairing_count;
    uint32_t round, board;
    bool start;
    plb_requested_bye bye;
    plb_result result, was;
    bool guarded; /* it is refused if the board's result is neither of those */

    bool created; /* is set if an entrant or a round is new */
} tournament_request;

/* `request`, and all that it points to, must last until `done`. That gets the tournament with the
 * change, or NULL if it is deleted. A round that is started has its games by then. */
void tournaments_change(tournaments *self, const store_player *actor, const char *id,
                        tournament_request *request, tournament_done *done, void *context);

/* ---- Lists ---- */

typedef struct {
    store_tournament stored;
    bool may_manage, entered; /* of the actor */
    store_place place;        /* of the player whose tournaments are listed */
} tournament_item;

/* `next` is the `below` of the next page, or 0. */
typedef void tournaments_page_done(void *context, refusal refused, const tournament_item *items,
                                   size_t count, int64_t next);

/* Gives up to `limit` of those that fit and that the actor may see, newest first. */
void tournaments_list(tournaments *self, const store_player *actor,
                      const store_tournament_query *query, size_t limit,
                      tournaments_page_done *done, void *context);

/* ---- Listening ---- */

/* Zero it, and set the first two. `changed` must stop no listener. */
typedef struct tournament_listener {
    void (*changed)(struct tournament_listener *self);
    const store_player *player; /* who listens, or NULL; it must last while they do */

    bool shut_out; /* a group has hidden the tournament from them, and they were told so */
    list_link link;
    struct tournament_audience *audience;
} tournament_listener;

/* Listens to one tournament or, with "", to the lists. Changes that come close together are told
 * once. Find the tournament first, to know that the player may see it. */
void tournaments_listen(tournaments *self, const char *id, tournament_listener *listener);
void tournaments_stop_listening(tournament_listener *listener);

/* ---- JSON, as in docs/api/tournaments.md. Each writes members into an open object ---- */

/* All but `url` and `owner`. What is large was written in advance, so this is cheap. */
void tournaments_put(const tournaments *self, plb_json_writer *out, const tournament *shown,
                     const store_player *reader, bool brief);
void tournaments_put_entrant(const tournaments *self, plb_json_writer *out, const tournament *shown,
                             const tournament_entrant *entrant, const store_player *reader);

/* These two accept a draft. */
void tournament_put_round(plb_json_writer *out, const tournament *shown, uint32_t round);
void tournament_put_pairing(plb_json_writer *out, const tournament *shown,
                            const tournament_board *board);

/* It is too slow for the loop. */
void tournament_put_crosstable(plb_json_writer *out, const tournament *shown);

const char *tournament_bye_name(plb_requested_bye bye);

/* Whole points are written as an integer, and NaN as null. */
void tournament_put_points(plb_json_writer *out, const char *key, double points);

#endif
