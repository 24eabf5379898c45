/* What the module's files share.
 *
 * A task is one operation on a tournament. Tasks wait in its queue, and are served together in
 * passes. A pass catches up with the store and answers the reads. Then a worker decides the rest on
 * a copy, and their events are appended unless another node has decided something meanwhile. */
#ifndef PLB_SERVER_TOURNAMENTS_INTERNAL_H
#define PLB_SERVER_TOURNAMENTS_INTERNAL_H

#include "server/tournaments/record.h"
#include "server/util/reasons.h"
#include "server/util/table.h"

struct tournaments {
    core *core;
    accounts *accounts;
    play *play;
    ratings *ratings;
    table queues, audiences; /* both by a tournament's id */
    accounts_observer to_players;
    subscription to_core;

    core_timer *poll;
    store_job poll_job;
    bool polling, poll_again;
    plb_buffer due; /* ids */
};

#define NO_SUCH_TOURNAMENT refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_tournament)

/* ---- task.c ---- */

typedef struct change change;
typedef struct task task;

/* The player whom an entry or an imported name means. The id is "" if there is none. */
typedef struct {
    store_player player;
    uint32_t rating;
} task_player;

struct task {
    list_link link;
    tournament_done *done;
    void *context;
    const store_player *actor; /* NULL, or `actor_copy` */
    store_player actor_copy;

    /* On a worker, perhaps more than once. NULL for a read. */
    refusal (*decide)(change *draft, task *self);
    bool is_decided; /* and committed, so that it has only to be answered */
    refusal refused;
    plb_error error;

    tournament_request *request;
    struct founding *founding; /* of a new tournament */

    /* The ids or names, each perhaps NULL, to look up before it is decided. Both are to free(). */
    const char **wanted;
    task_player *players;
    size_t player_count;
};

task *task_new(const store_player *actor, tournament_done *done, void *context);
void task_want_players(task *self, size_t count);

/* Answers and frees it. */
void task_end(task *self, refusal refused, const tournament *now);

/* These keep the message in the task. */
refusal task_refuse(task *self, refusal_kind kind, const char *code, const char *format, ...)
    PLB_PRINTF(4);
refusal task_clean_name(task *self, const char *text, char name[TOURNAMENT_NAME_SIZE]);
#define task_not_now(self, ...) task_refuse(self, REFUSED_NOT_NOW, "state", __VA_ARGS__)
#define task_malformed(self, ...) task_refuse(self, REFUSED_MALFORMED, "malformed", __VA_ARGS__)

/* ---- queue.c and refresh.c ---- */

typedef struct queue {
    table_entry entry;
    tournaments *module;
    char id[STORE_GAME_ID_SIZE];
    const tournament *known; /* or NULL */
    bool names_changed;
    bool doubted; /* a failover may have lost some of its events, so all are to be read again */
    list waiting;
    list awaiting_games; /* tasks that have started a round */
    bool passing, making_games, settling;
    bool owes_games; /* this node has started a round, and so makes its games at once */
    int64_t used_at;
} queue;

/* NULL for what cannot be an id. Submit to it at once. */
queue *queue_of(tournaments *module, const char *id);
void queue_submit(tournaments *module, const char *id, task *next);

/* Starts a pass if one is wanted, or frees a queue that has no tournament. */
void queue_move_on(queue *self);
void queue_free(queue *self);

/* Takes all the waiting tasks. It clears `passing` when it has answered them. */
void pass_start(queue *owner);

/* ---- change.c: the decisions of one pass ---- */

struct change {
    tournaments *module;
    tournament *next; /* the copy, with the events so far */
    int64_t now;
    plb_json_writer event;
    plb_buffer events; /* each followed by a NUL */
    struct effect *effects;
    size_t effect_count, effect_capacity;
    bool deletes;
    bool changes_entrants;
};

/* Write the event's members between the two. The second applies it, which may move any entrant or
 * board in memory. */
plb_json_writer *change_begin(change *self, const char *type);
void change_end(change *self);

/* An event that has no members. */
void change_add(change *self, const char *type);
void change_discard_draft(change *self);

/* What the transaction does beside appending. `player` may be NULL. */
void change_log(change *self, const task *by, const char *action, const char *player,
                const char *detail);
void change_store_entry(change *self, const tournament_entrant *entrant, bool entered);
void change_store_ruling(change *self, const tournament_board *board);
void change_store_unrating(change *self, const tournament_board *board);
void change_store_discarding(change *self, uint32_t round);

typedef enum {
    CHANGE_CONFLICT, /* nothing was written */
    CHANGE_STORED,
    CHANGE_STORED_LATER /* after the ends of games that the copy lacks */
} change_outcome;

/* On a storage thread. `seq` is where the copy began. `complete` and `summary` have its events. */
change_outcome change_store(const change *self, store *db, int64_t seq, const tournament *complete,
                            const store_tournament_summary *summary);
void change_clear(change *self);

/* ---- access.c ---- */

refusal access_check(const tournaments *module, const store_player *actor, permission wanted,
                     const tournament *target);
bool access_manages(const tournaments *module, const store_player *actor, const char *owner,
                    const char *group);
refusal access_check_joining(const tournaments *module, const store_player *actor,
                             const tournament *target);

/* Whether the tournament can hold so many. */
refusal access_check_size(const tournament *target, size_t entrants);

/* Whether someone new may enter or, given an entrant, they may return. */
refusal access_check_room(const tournament *target, const tournament_entrant *returning);

/* ---- The decisions ---- */

/* A new tournament's plan. `existing` is the one that its key has made before, or "". */
typedef struct founding {
    store_tournament stored;
    char *settings, *key;
    const plb_tournament *imported;
    const char *trf;
    char existing[STORE_GAME_ID_SIZE];
} founding;

/* lifecycle.c */
refusal decide_configure(change *draft, task *self);
refusal decide_end(change *draft, task *self);
refusal decide_delete(change *draft, task *self);

/* import.c. The first fills in what a file settles, and the second adds its events. */
refusal import_prepare(task *self, tournament_settings *setup);
void import_want_players(task *self);
void import_put_origin(plb_json_writer *out, const founding *plan);
void import_copy(change *draft, task *self);

/* entrants.c */
refusal decide_enter(change *draft, task *self);
refusal decide_change_entrant(change *draft, task *self);
refusal decide_remove_entrant(change *draft, task *self);
refusal decide_grant_bye(change *draft, task *self);
refusal decide_join(change *draft, task *self);
refusal decide_leave(change *draft, task *self);

/* Adds the entrant if their number is new, and records them as they are otherwise. */
void entrants_record(change *draft, tournament_entrant entrant);
void entrants_record_bye(change *draft, uint32_t number, uint32_t round, plb_requested_bye bye);

/* rounds.c and drafts.c */
refusal decide_pair(change *draft, task *self);
refusal decide_change_draft(change *draft, task *self);
refusal decide_discard(change *draft, task *self);

/* Pairs the next round as a draft, and starts a draft. */
refusal rounds_pair(change *draft, task *self);
void rounds_start(change *draft, const task *self);

void drafts_record(change *draft, const tournament_board *boards, size_t count);

/* Makes the draft that the request's pairings describe. */
refusal drafts_arrange(change *draft, task *self);
bool drafts_match(const tournament *target, const tournament_request *request);

/* Gives away the boards of those who were blocked or erased after the draft was paired. */
void drafts_forfeit_barred(change *draft);

/* results.c */
refusal decide_rule(change *draft, task *self);

/* The outbox's consumer, whose context is the module. */
void results_take(void *context, store *db, int64_t game);

/* ---- boards.c ---- */

enum {
    BOARD_KEY_SIZE = 64
};

/* The name of a board's game, and of its rated result. */
void board_key(const char *id, uint32_t round, uint32_t board, char key[BOARD_KEY_SIZE]);

typedef struct {
    const char *tournament, *variant, *white, *black, *game;
    uint32_t round, board;
    plb_result result;
    int64_t at;
} rated_board;

/* On a storage thread: records a played result for the ratings, and withdraws any other. */
void board_rate(store *db, const rated_board *board);

/* ---- games.c ---- */

/* Makes the games that started rounds lack, and then answers those who await them. */
void games_make(queue *owner);

/* Stops the games on whose boards a manager has ruled. */
void games_stop_overruled(tournaments *module, const tournament *known);

/* ---- damage.c ---- */

/* Ends a task whose tournament cannot be read. */
void damage_answer(tournaments *module, const store_tournament *stored, task *asked);

/* ---- duties.c ---- */

void duties_start(tournaments *module);
void duties_stop(tournaments *module);

/* ---- listeners.c ---- */

/* The message that a tournament, or with "" a list, has changed. */
store_message listeners_message(const char *id);

#endif
