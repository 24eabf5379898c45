/* What the files of play share. */
#ifndef PLB_SERVER_PLAY_INTERNAL_H
#define PLB_SERVER_PLAY_INTERNAL_H

#include "os/memory.h"
#include "server/play/game_log.h"
#include "server/play/play.h"
#include "server/util/json.h"
#include "server/util/table.h"
#include "store/tables/attendance.h"

struct play {
    core *core;
    accounts *accounts;
    play_options options;
    core_peers peers; /* as at the start, so only `shared` and `delay_ms` hold */
    subscription to_core, to_access;
    accounts_observer to_players;
    core_timer *tick, *due_timer;
    int64_t ticks;

    table games, followers;
    list presence_changed; /* of games */
    uint64_t notices;
    bool gap; /* listeners may have missed something */

    /* See due.c. */
    bool reading_due, look_again;
    int64_t due_turns;

    void (*watch)(void *context, play_game *game);
    void *watch_context;
    refusal (*guard)(void *context, store *db, const store_game *game);
    void *guard_context;

    size_t log_bytes; /* of all games' logs */
    uint64_t seed;    /* for the hashes of actions' ids */
    plb_match_events *decided;
    plb_json_writer scratch;
    play_figures figures;
};

struct play_game {
    table_entry entry;
    play *play;
    char id[STORE_GAME_ID_SIZE];
    store_game info;
    plb_match *match; /* NULL until it is loaded */

    /* A twin that takes events before they are committed, as the store must be told where they
     * lead. Nobody else sees it. NULL after the end, and after a commit that did not happen. */
    plb_match *ahead;
    game_log log;

    list finders;       /* who wait for the load that is under way */
    list later_finders; /* who need a load that has not begun */
    list requests;
    struct commit *commit; /* the decision on its way to the store */
    bool loading, stale, pumping;
    int64_t heard_seq;     /* the latest that another process has told of */
    int64_t damaged_until; /* by the steady clock, it is not read again before then; or 0 */
    core_timer *timer;
    int64_t timer_at;

    list listeners;
    subscription to_game;     /* while it has any */
    store_audience elsewhere; /* who listens at other nodes */
    int64_t announced;        /* the seq when it was last announced, plus 1 */
    list_link presence_link;
    bool presence_changed;
    struct attendance *attendance; /* NULL unless it has a rule on absence; see attendance.c */

    size_t holders;
    int64_t used_at; /* in ticks */
};

/* Who waits for a game. */
typedef struct {
    play_game_done *done;
    void *context;
} caller;

/* Calls back once, and never again. */
static inline void caller_answer(caller *to, refusal refused, play_game *game)
{
    play_game_done *done = to->done;
    to->done = NULL;
    if (done)
        done(to->context, refused, refused.kind ? NULL : game);
}

/* ---- play.c ---- */

enum {
    TICK_MS = 200
};

/* ---- kinds.c ---- */

bool match_is_luck_alone(const plb_match *match);
refusal refusal_of_match(const plb_error *error);

/* Whether the rules allow an action as of the last event, whatever the game's policy. */
bool game_rules_allow(const play_game *game, int seat, const char *action);

/* ---- games.c ---- */

play_game *game_in_memory(const play *self, const char *id);
play_game *game_add(play *self, const char *id);
void game_forget(play_game *game);

/* Forgets the games that nobody needs now and, without `all`, nobody has needed lately. */
void games_forget_unused(play *self, bool all);

/* Applies and notifies those of `events`, which follow the number `after`, that are new and not
 * beyond `last`. The twin takes them too, unless they were `decided_here`. */
bool game_take_events(play_game *game, const plb_buffer *events, int64_t after, int64_t last,
                      bool decided_here, plb_error *error);
void game_drop_twin(play_game *game);

/* Logs the damage, and has the game's record left alone for a while. */
refusal game_report_damage(play *self, const char *id, const char *cause);

/* The refusal, for as long as that lasts. */
refusal game_damage(const play_game *game);

void game_set_rematch(play_game *game, const char *id);
void games_follow_player(play *self, const store_player *player);

/* ---- find.c ---- */

/* Empties a list of finders, and answers them. */
void finders_answer(list *finders, refusal refused, play_game *game);

/* Where other nodes may write, brings a game and its audience up to date. Gives the game. */
void game_refresh(play_game *game, caller from);

/* ---- load.c ---- */

/* Reads what the store has and memory lacks. Nothing may be on its way to the store. */
void game_load(play_game *game, bool for_standby);

/* ---- decision.c ---- */

#define ABORT_ACTION "{\"action\":\"abort\"}"

/* Events being put together for one append. */
typedef struct {
    play *play;
    const store_game *info;
    plb_match *match; /* takes each event as it is added */
    int64_t now, seq;
    plb_buffer *events;
    store_seat *seats; /* a copy to change; NULL unless the game waits, or a seat is handed over */
    bool puts_aside;

    /* For the first event, or NULL. */
    const char *player, *action_id, *reason;
} decision;

plb_status decide(decision *made, int seat, const char *action, plb_error *error);

/* Adds a "join", a "leave" or an "aside" of a seat as it now is. */
void decide_seat(decision *made, const char *type, int number);

/* Starts the match if every seat is taken. */
void decide_start(decision *made);

store_progress decision_progress(const decision *made);

/* ---- requests.c ---- */

/* Something that would add to a game's events. Each game judges one at a time. */
typedef struct request {
    list_link link;

    /* Adds events to the decision, or adds none and gives the answer. */
    refusal (*judge)(struct request *self, play_game *game, decision *made, plb_error *error);
    play_game_done *game_done;
    play_action_done *action_done;
    void *context;
    store_player player;
    int seat;
    int computer; /* the level that is to take the seat */
    int64_t arrived;
    bool caught_up; /* the game was read after it arrived */
    bool barred;    /* the store has once refused its seats */

    /* An action outlasts storage faults. */
    bool is_action, told_pending, by_referee;
    int64_t ply, seq;
    bool strict;
    uint64_t id_hash; /* 0 without an id */
    const char *id, *reason;

    /* A ruling's entry in the log. Any other request has no `action`. */
    struct {
        const char *action;
        char player[STORE_ID_SIZE], group[STORE_ID_SIZE], tournament[STORE_ID_SIZE];
        char detail[STORE_WORD_SIZE];
    } logged;

    char text[]; /* the action, a label or a reason */
} request;

/* `player` and `id` may be NULL. */
request *request_new(const store_player *player, const char *text, size_t length, const char *id,
                     void *context);

/* The same for a request that is no action, and is answered with the game. */
request *request_for_seat(const store_player *player, int seat, const char *text,
                          refusal (*judge)(request *, play_game *, decision *, plb_error *),
                          caller from);

/* Takes the request, and answers it in its turn. */
void request_submit(play_game *game, request *asked);

/* Answers and frees a request, which may be NULL; or puts it back at the head of the line. */
void request_settle(play_game *game, request *asked, refusal refused, int64_t seq);
void request_judge_next(play_game *game, request *asked);
void requests_refuse(play_game *game, refusal refused);

/* Does all that a game can do now: loading, refunds, flag falls, expiry and requests. */
void game_pump(play_game *game);
void games_pump_all(play *self);

/* ---- actions.c ---- */

/* Refuses too long an id. Accepts NULL. */
refusal action_check_id(const char *id);

/* The seq of an action that was made before, or 0. */
int64_t action_made_before(const play_game *game, const request *asked);

/* ---- policy.c ---- */

refusal policy_check(const store_policy *policy, plb_json action);

/* Whether a game waits for a first move, which a player forfeits by not making in time. */
bool policy_awaits_show(const store_game *info, const store_progress *progress);

/* ---- seats.c ---- */

/* Why a game that no longer waits refuses what is done before the start. */
refusal seats_too_late(const store_game *info);

/* Whether a player is blocked or erased. */
bool player_is_barred(const store_player *player);

/* Decides to take barred players out of a waiting game, or to cancel it. */
void seats_withdraw_barred(decision *made);
bool seats_have_barred(const store_game *info);
bool seats_have_computer(const store_game *info);

/* ---- commit.c ---- */

/* Judges a request. If that gives events, it takes the request and returns true. Otherwise it sets
 * `answer`, which may point into `error`. */
bool commit_request(play_game *game, request *asked, refusal *answer, plb_error *error);

/* Begins a decision of the server's own, as of `now`. Ending it returns whether it had events. */
decision *commit_begin(play_game *game, int64_t now);
bool commit_end(decision *made);

/* Of the `commit` that is under way. NULL if nobody asked for it. */
request *request_in_commit(const play_game *game);
bool commit_has_seats(const play_game *game);

/* ---- deadlines.c ---- */

/* Commits what is due unasked, and returns whether anything was. */
bool deadlines_act(play_game *game);
void deadlines_set_timer(play_game *game);

/* ---- time.c ---- */

/* The first outage that a game's running clock has not had back, or NULL. */
const store_outage *outage_owed(const play_game *game);

/* ---- due.c ---- */

/* Starts to load, now and then, the games that will soon need their timers. */
void due_start(play *self);
void due_look_now(play *self);

/* ---- attendance.c ---- */

/* Records the players who have come or gone. `stored` is NULL, or what the store has just said,
 * read together with the game's `elsewhere`. */
void attendance_update(play_game *game, const store_attendance *stored);

/* ---- listeners.c ---- */

/* Who listens to a game at this node. */
store_audience game_audience(const play_game *game);

/* Tells the listeners who may no longer see their games. */
void games_check_listeners(play *self);

void listeners_notify(play *self, const list *listeners, play_notice notice);
void game_notify(play_game *game, play_notice notice);
void game_add_listener(play_game *game, play_listener *listener);

/* Another process has taken the game to `seq`. */
void game_hear_of(play_game *game, int64_t seq);

/* Changes of presence are notified at the next tick, so that a crowd's arrival comes as one. */
void game_note_presence(play_game *game);
void games_notify_presence(play *self);

/* ---- followers.c ---- */

void follower_notify(play_game *game, const char *player, play_notice_kind kind, int seat);
void follower_remove(play_listener *listener);

/* Reads all that this node's listeners may have missed. */
void followers_close_gap(play *self);

/* ---- announce.c ---- */

/* Followed by an id. */
#define GAME_TOPIC "game:"
#define PLAYER_TOPIC "player:"

/* On a game's topic. A message on a player's has for its kind the game's phase before, plus 1. */
enum {
    GAME_MOVED_ON, /* to `seq` */
    GAME_REMATCH_CHANGED,
    GAME_ATTENDANCE_CHANGED
};

/* Notifies all on this node that a game has moved on from `before`, or is new if that is NULL. */
void announce(play_game *game, const store_progress *before);

/* The same for other processes. Write it on the loop, and publish it in the transaction. */
typedef struct {
    store_message *messages;
    size_t count, capacity;
} announcement;

void announcement_write(announcement *self, const store_game *info, const store_progress *before,
                        const store_progress *after);
void announcement_publish(const announcement *self, store *db);

/* ---- backlog.c ---- */

void backlog_abandon(struct backlog *self);

#endif
