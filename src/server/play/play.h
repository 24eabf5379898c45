/* Live games: their seats, actions, commits and deadlines, and who follows them.
 *
 * It knows games only through match.h. Wherever `done` is a play_game_done, it may be NULL. */
#ifndef PLB_SERVER_PLAY_PLAY_H
#define PLB_SERVER_PLAY_PLAY_H

#include <plyboard/match.h>

#include "base/json.h"
#include "server/accounts/accounts.h"
#include "store/tables/lists.h"

typedef struct play play;
typedef struct play_game play_game;

typedef void play_game_done(void *context, refusal refused, play_game *game);

/* ---- The module ---- */

typedef struct {
    const plb_match_game *const *kinds; /* the games on offer, ending with NULL */
    int64_t lifetime;                   /* how long a game waits to start, unless it says */
    int64_t max_open_games; /* unfinished games that one player has created; 0 for any number */
    size_t max_waiting;     /* actions that wait while storage is down */
} play_options;

/* What `options` points to must outlast the module. */
play *play_open(core *owner, accounts *players, const play_options *options);

/* Call it after core_stop(), once nobody holds a game or listens. Accepts NULL. */
void play_close(play *self);

const plb_match_game *const *play_kinds(const play *self);

/* NULL if no such game is on offer. */
const plb_match_game *play_kind_named(const play *self, const char *name);

/* A match's options as they are stored, to free(). */
char *play_copy_options(const plb_match *match);

typedef struct {
    size_t games, waiting_actions;
    int64_t events, games_created, games_finished;
} play_figures;

play_figures play_measure(const play *self);

/* ---- Finding and reading a game ---- */

/* Gives the game, from memory or the store, with every action that any node has confirmed. */
void play_find(play *self, const char *id, play_game_done *done, void *context);

/* The same, but it may lag behind other nodes. That is enough for play_act(), which catches up. */
void play_find_known(play *self, const char *id, play_game_done *done, void *context);

/* Hold a game to keep it beyond the call that gave it. Releasing accepts NULL. */
play_game *play_hold(play_game *game);
void play_release(play_game *game);

/* These show only what is committed. */
const store_game *play_info(const play_game *game);
const plb_match *play_match(const play_game *game);

/* The time at which to read the game's clocks. It stands still during downtime. */
int64_t play_time(const play_game *game);

/* The first event of the latest action, or an absent value. Refunds do not count. */
plb_json play_latest_action(const play_game *game);

/* When the player in a seat took it. */
int64_t play_joined_at(const play_game *game, int seat);

/* Writes the array of the actions that the rules and the game's policy allow a seat. */
void play_put_legal(const play_game *game, int seat, plb_json_writer *out, const char *key);

/* Whether they would allow this action, which is JSON, now. */
bool play_would_accept(const play_game *game, int seat, const char *action);

/* ---- Making a game ---- */

/* A seat of a new game; open if it is all zero. */
typedef struct {
    bool mine;
    const char *label;
    const char *invite; /* a player's id or name */
    int computer;       /* a level */
} play_seat_plan;

typedef struct {
    const char *kind;
    const char *options; /* JSON, or NULL */
    const char *source;
    const char *key; /* may be NULL; the creator's name for the request, which makes one game */
    const play_seat_plan *seats;
    int seat_count;
    bool all_seats; /* `seats` has every seat; otherwise the rest are open */
    int first_seat; /* where the first of `seats` goes, or PLB_NO_SEAT for anywhere */
    bool shuffle;
    bool rated;          /* the caller has checked that such a game can be */
    bool lobby, private; /* a private game is never in the lobby */
    int64_t lifetime;    /* 0 for the default */
    store_absence absence;

    /* Both may be NULL. They run on a storage thread, in the transaction that makes the game, and
     * get the operation's context. If the first refuses, the game is not made. */
    refusal (*before_adding)(void *context, store *db, const store_game *game);
    void (*after_adding)(void *context, store *db, const store_game *game);
} play_plan;

/* A game with invitations is a challenge: its guests join or cancel it. */
void play_create(play *self, const store_player *creator, const play_plan *plan,
                 play_game_done *done, void *context);

/* How a rematch differs from the game before it. All zero for not at all. */
typedef struct {
    uint32_t without; /* 1 << seat, for each to leave out */
    plb_json options; /* an object, whose members replace the options; null gives the default */
} play_rematch_changes;

/* Gives the new game, which the first player to ask makes and the others join. */
void play_rematch(play_game *game, const store_player *player, play_rematch_changes changes,
                  play_game_done *done, void *context);

/* A game that a module starts, with its players already seated. */
typedef struct {
    const char *key; /* the module's own name for it, such as "tournament:Ab3:round 2:board 5" */
    const char *kind;
    const char *options;        /* JSON, or NULL */
    const char *const *players; /* their ids, by seat; the first person counts as its creator */
    int player_count;
    play_seat_plan computer; /* for a seat whose player is NULL */
    store_policy policy;
    bool private;
    bool rated; /* it is shown as rated, and the module records its result */

    const char *tournament; /* its id, or NULL */
    int round, board;
} play_assignment;

/* Asked again with the same key, on any node and at any time, it gives the same game. A blocked
 * player is seated like any other, and so does not show. */
void play_assign(play *self, const play_assignment *assignment, play_game_done *done,
                 void *context);

/* What a policy can forbid is named "abort", "takeback" and "time". The first writes the array of
 * those that `forbids` leaves. The second reads such an array, and is false for anything else. */
void play_put_allowed(plb_json_writer *out, const char *key, unsigned forbids);
bool play_read_allowed(plb_json names, unsigned *forbids);

/* The earliest time at which the seat to move forfeits for not showing, or -1. */
int64_t play_show_by(const store_game *info);

/* ---- Before the start ---- */

/* `seat` may be PLB_NO_SEAT, and `label` and `reason` NULL. */
void play_join(play_game *game, const store_player *player, int seat, const char *label,
               play_game_done *done, void *context);
void play_leave(play_game *game, const store_player *player, play_game_done *done, void *context);
void play_cancel(play_game *game, const store_player *player, const char *reason,
                 play_game_done *done, void *context);

/* Joins a game in which its creator waits. If the creator was dealt `seat` at random, they are
 * moved to an open one. A game that does not fit is refused with REFUSED_NOT_NOW. */
void play_join_as_opponent(play_game *game, const store_player *player, int seat, const char *label,
                           play_game_done *done, void *context);

/* ---- Actions ---- */

enum {
    PLAY_ACTION_ID_LENGTH = 64
};

typedef struct {
    const store_player *player; /* NULL for the computer in `seat` */
    int seat;                   /* PLB_NO_SEAT: the player's seat to move, or else their first */
    plb_json action;
    const char *id;     /* the client's name for the action, or NULL */
    const char *reason; /* a word for its event, or NULL. It is not copied */

    /* As the client last saw them, or -1. A move is refused if the game is at another ply, or if
     * a move or a takeback has come after that seq. */
    int64_t ply, seq;
    bool strict; /* they guard any action, and not only a move */

    /* It is one of the match's actions for the host, which the referee makes for this player.
     * Never set it for an action that a client wrote. */
    bool by_referee;
} play_action;

/* Gives the action's seq once it is durable and listeners have its events. While storage is down,
 * the answer is REFUSED_PENDING. */
typedef void play_action_done(void *context, refusal refused, int64_t seq);

void play_act(play_game *game, const play_action *action, play_action_done *done, void *context);

/* Makes one of the match's actions for the host, which is JSON. Who may ask for it is the caller's
 * business. It does not wait for storage that is down. */
void play_referee(play_game *game, const char *action, play_game_done *done, void *context);

/* The same, to end a game with no result on an organiser's behalf. */
void play_end(play_game *game, play_game_done *done, void *context);

typedef enum {
    PLAY_END, /* with no result */
    PLAY_ADJUDICATE,
    PLAY_ADD_TIME
} play_ruling_kind;

enum {
    PLAY_USUAL_SECONDS_GRANTED = 60,
    PLAY_MOST_SECONDS_GRANTED = 24 * 60 * 60
};

typedef struct {
    play_ruling_kind kind;
    int seat; /* of the game, that wins or gets the time. PLB_NO_SEAT for a draw, or every seat */
    int64_t seconds;
    const char *id; /* as in a play_action */
} play_ruling;

/* For one who may referee the game. The ruling is logged, and does not wait for storage that is
 * down. `done` must not be NULL. */
void play_rule(play_game *game, const store_player *referee, const play_ruling *ruling,
               play_game_done *done, void *context);
bool play_would_accept_ruling(const play_game *game, const store_player *referee,
                              play_ruling_kind kind);

/* `watch` is called whenever a game with a computer's seat may have changed or has been loaded.
 * It must not act during the call. A game where the computer is to move is loaded unasked. */
void play_watch_computer_games(play *self, void (*watch)(void *context, play_game *game),
                               void *context);

/* `guard` may refuse each new game in which the computer has a seat, as a plan's `before_adding`.
 */
void play_guard_computer_games(play *self,
                               refusal (*guard)(void *context, store *db, const store_game *game),
                               void *context);

/* In a transaction: what that guard says to a game with these options that no player creates. */
refusal play_check_computer_game(const play *self, store *db, char *options);

/* ---- Absent players, and games that are put aside ---- */

/* When the seat to move counts as absent, which may be in the future; or PLB_NO_TIME. */
int64_t play_absent_at(const play_game *game);

/* For another seat's player: resigns an absent seat. In a game of skill in which it could still
 * abort, it does that. */
void play_forfeit(play_game *game, const store_player *player, int seat, play_game_done *done,
                  void *context);

/* In a game of luck with a rule on absence: gives the computer, at `level`, a seat that is absent,
 * the player's own, or not yet taken. */
void play_hand_over(play_game *game, const store_player *player, int seat, int level,
                    play_game_done *done, void *context);

/* Puts an untimed game aside until its next move. */
void play_put_aside(play_game *game, const store_player *player, play_game_done *done,
                    void *context);

/* ---- Stored games ---- */

/* A message is published here when the lobby or the running games change. */
#define PLAY_LISTS_TOPIC "lists"

typedef void play_page_done(void *context, refusal refused, const store_page *page);

/* The players in the page's seats are fit for accounts_is_online(). */
void play_list(play *self, const store_query *query, play_page_done *done, void *context);

/* The same, with only the games that `reader`, who is NULL for a stranger, may see. */
void play_list_for(play *self, const store_player *reader, const store_query *query,
                   play_page_done *done, void *context);

typedef void play_tallies_done(void *context, refusal refused, const store_tallies *tallies);

/* Counts the games of one kind that a player has played out. */
void play_tally(play *self, const char *player, const char *kind, play_tallies_done *done,
                void *context);

typedef struct {
    const store_game *info; /* must last until `done` */

    /* May be NULL. On a worker, once the match is whole. */
    void (*work)(void *context, const plb_match *match);
    void (*done)(void *context, refusal refused, const plb_match *match);
    void *context;
} play_replay_request;

/* Makes a stored game's match as of `info`, off the loop, and keeps nothing of it in memory. */
void play_replay(play *self, play_replay_request asked);

/* As play_time(), for a stored game, which may not have had its refunds yet. */
int64_t play_stored_time(const play *self, const store_game *info);

/* Whether replaying a game may take more than a few milliseconds. */
bool play_is_long(const store_game *info);

/* ---- Listening ---- */

typedef enum {
    /* To a game's listeners. */
    PLAY_EVENT,   /* `seq` and `text`, the event as it is stored */
    PLAY_CHANGED, /* after a decision's events, and after a change of names */
    PLAY_PRESENCE,
    PLAY_REMATCH,
    PLAY_HIDDEN,  /* in place of any other, when the listener may no longer see the game: stop it */
    PLAY_DROPPED, /* `player`, `text` (the action's id, or "") and `refused` */

    /* To a player's listeners, with `seat`. */
    PLAY_INVITED,
    PLAY_INVITING, /* to the creator of a game that waits for a guest */
    PLAY_GAME_STARTED,
    PLAY_YOUR_TURN,
    PLAY_GAME_OVER
} play_notice_kind;

typedef struct {
    play_notice_kind kind;
    uint64_t serial; /* the same for all who hear it, so that it need be rendered only once */
    play_game *game;
    const store_game *info;
    int64_t seq;
    const char *text;
    size_t length;
    int seat;
    const char *player;
    refusal refused;
} play_notice;

/* Zero it, and set the first four. `notify` may stop this listener, but no other. */
typedef struct play_listener {
    void (*notify)(struct play_listener *self, const play_notice *notice);
    const store_player *player; /* who listens, or NULL; it must last while they do */

    /* May be NULL. Part of a long backlog has been notified. Call play_resume() when it is sent. */
    void (*paused)(struct play_listener *self);

    bool preview; /* it counts neither as connected nor as a watcher */

    list_link link;
    play_game *game;
    struct follower *follower;
    struct backlog *backlog;
} play_listener;

/* Notifies the events after `after`, unless that is negative, then gives the game, and goes on to
 * notify what happens. If the listener is stopped before then, `done` gets a refusal. */
void play_listen_to_game(play_game *game, play_listener *listener, int64_t after,
                         play_game_done *done, void *context);
void play_listen_to_player(play *self, play_listener *listener);

/* These accept a listener that is not paused, or not listening. */
void play_resume(play_listener *listener);
void play_stop_listening(play_listener *listener);

/* Sets, by seat, whether its player listens to the game. Returns how many others do. */
size_t play_presence(const play_game *game, bool connected[PLB_MAX_SEATS]);

#endif
