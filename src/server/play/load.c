/* Reading what the store has of a game and memory lacks.
 *
 * A load reads the game's row, and its events if they are few. It then replays the match or its
 * twin, if memory lacks either, and last takes the events that are new, which listeners hear. */
#include <stdlib.h>
#include <string.h>

#include "server/play/history.h"
#include "server/play/internal.h"
#include "server/util/reasons.h"

typedef struct {
    store_job job;
    play_game *game;
    bool first;            /* the game was not in memory */
    store_progress before; /* in memory, when the load began */

    int64_t after;
    int64_t running; /* the game's number, if it may lack only moves */
    bool asked_for_moves;
    bool only_moves; /* then `info` has only the progress */
    store_status status, events_status;
    store_game info;
    bool has_attendance;
    store_attendance attendance;
    plb_buffer events; /* after `after`, unless `events_status` says otherwise */

    replay replay;
    history later; /* for new events that are too many for `events` */
} load;

/* ---- Ending ---- */

/* It is tried again when it is next wanted or due, or at the next tick. */
static void fail_requests(play_game *game, refusal refused)
{
    play *owner = game->play;
    bool passing = refused.kind == REFUSED_UNAVAILABLE && !core_is_stopping(owner->core);
    game->stale = true;
    owner->gap = owner->gap || passing;
    /* An action that has outlasted one fault waits on. */
    request *waiting = (request *)game->requests.first;
    bool waits = passing && waiting && waiting->told_pending;
    if (waits)
        list_take(&game->requests);
    requests_refuse(game, refused);
    if (waits)
        request_judge_next(game, waiting);
    finders_answer(&game->later_finders, refused, NULL);
}

static void end_load(load *self, refusal refused)
{
    play_game *game = self->game;
    if (refused.kind == REFUSED_DAMAGED)
        refused = game_report_damage(game->play, game->id, refused.message);
    list finders = game->finders;
    game->finders = (list){ 0 };
    game->loading = false;
    if (!refused.kind)
        game_pump(game);
    else if (game->match)
        fail_requests(game, refused);
    else if (refused.kind != REFUSED_DAMAGED)
        game_forget(game);
    finders_answer(&finders, refused, refused.kind ? NULL : game);

    replay_clear(&self->replay);
    history_clear(&self->later);
    store_game_clear(&self->info);
    plb_buffer_free(&self->events);
    free(self);
}

/* The game now has every event that its row counts. */
static void take_row(load *self)
{
    play_game *game = self->game;
    bool new_rematch = !self->only_moves && strcmp(self->info.rematch, game->info.rematch) != 0;
    if (self->only_moves) {
        game->info.progress = self->info.progress;
    } else {
        store_game earlier = game->info;
        game->info = self->info;
        self->info = earlier;
    }
    if (game->info.progress.phase == STORE_OVER)
        game_drop_twin(game);
    if (self->has_attendance)
        attendance_update(game, &self->attendance);
    if (!self->first && new_rematch)
        game_notify(game, (play_notice){ .kind = PLAY_REMATCH });
    if (!self->first && self->before.seq != game->info.progress.seq)
        announce(game, &self->before);
    end_load(self, NO_REFUSAL);
}

/* ---- New events ---- */

static void take_events(load *self, const plb_buffer *events, int64_t after);

static void later_read(history *later, refusal refused)
{
    load *self = ITEM_OF(later, load, later);
    if (refused.kind)
        end_load(self, refused);
    else
        take_events(self, &later->events, later->cursor.after);
}

static void take_events(load *self, const plb_buffer *events, int64_t after)
{
    play_game *game = self->game;
    int64_t last = self->info.progress.seq;
    plb_error error;
    if (!game_take_events(game, events, after, last, false, &error)) {
        game_drop_twin(game);
        end_load(self, refusal_of(REFUSED_DAMAGED, "damaged", error.message));
    } else if (game->info.progress.seq == last) {
        take_row(self);
    } else {
        self->later.job.urgent = true;
        self->later.core = game->play->core;
        self->later.cursor.game = game->info.number;
        self->later.cursor.after = game->info.progress.seq;
        self->later.last = last;
        self->later.read = later_read;
        history_read(&self->later);
    }
}

/* ---- Replaying ---- */

static void replayed(replay *made, refusal refused)
{
    load *self = ITEM_OF(made, load, replay);
    play_game *game = self->game;
    if (refused.kind) {
        end_load(self, refused);
        return;
    }
    if (self->first) {
        game->match = made->match;
        game->ahead = made->twin;
        game->log = made->log;
        game->play->log_bytes += game->log.events.capacity;
        game->info.progress.seq = made->history.last;
        made->log = (game_log){ 0 };
    } else {
        game->ahead = made->match;
    }
    made->match = made->twin = NULL;
    take_events(self, &self->events, self->after);
}

static void start_replay(load *self)
{
    self->replay = (replay){
        .history = { .job.urgent = true,
                     .last = self->first ? self->info.progress.seq : self->before.seq },
        .play = self->game->play,
        .info = &self->info,
        .with_twin = self->first && self->info.progress.phase != STORE_OVER,
        .with_log = self->first,
        .done = replayed,
    };
    replay_start(&self->replay, self->events_status == STORE_OK ? &self->events : NULL);
}

/* ---- Reading ---- */

static bool ask_for_moves(store_job *job, store *db)
{
    load *self = (load *)job;
    self->asked_for_moves =
        self->running && store_ask_for_moves(db, self->running, self->after, SHORT_HISTORY);
    return self->asked_for_moves;
}

static void read_game(store_job *job, store *db)
{
    load *self = (load *)job;
    self->status = self->events_status = STORE_OK;
    self->only_moves = self->asked_for_moves &&
                       store_take_moves(db, self->after, &self->info.progress, &self->events) &&
                       !game_log_changes_seats(&self->events);
    if (self->only_moves)
        return;
    self->status = store_load_game(db, self->game->id, &self->info);
    if (self->status != STORE_OK)
        return;
    self->events_status =
        store_load_events(db, self->info.number, self->after, SHORT_HISTORY, &self->events);
    /* Among several nodes, a refresh reads it together with who is connected elsewhere. */
    self->has_attendance = self->first && self->info.absence.seconds && !store_is_shared(db);
    if (self->has_attendance)
        store_load_attendance(db, self->info.number, &self->attendance);
    /* A challenge shows whether its players are online. */
    if (self->info.progress.phase == STORE_WAITING)
        accounts_locate_seated(db, &self->info, 1);
}

static bool lacks_twin(const play_game *game)
{
    return !game->ahead && game->info.progress.phase != STORE_OVER;
}

static void game_read(store_job *job, bool stored)
{
    load *self = (load *)job;
    core *owner = self->game->play->core;
    bool found = self->status == STORE_OK;
    if (!stored)
        end_load(self, core_failure(owner, job));
    else if (!self->first && (!found || self->info.progress.seq < self->before.seq))
        end_load(self, core_failure(owner, NULL)); /* a standby may be behind what memory has */
    else if (!found)
        end_load(self, refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_game));
    else if (self->first || lacks_twin(self->game))
        start_replay(self);
    else
        take_events(self, &self->events, self->after);
}

void game_load(play_game *game, bool for_standby)
{
    load *self = os_alloc(sizeof *self);
    self->job = (store_job){
        .send_ahead = ask_for_moves, .run = read_game, .done = game_read, .for_standby = for_standby
    };
    self->game = game;
    self->first = !game->match;
    self->before = game->info.progress;
    self->after = lacks_twin(game) ? 0 : self->before.seq;
    if (game->ahead && self->before.phase == STORE_ACTIVE)
        self->running = game->info.number;
    game->loading = true;
    game->stale = false;
    for (list_link *waiting; (waiting = list_take(&game->later_finders));)
        list_append(&game->finders, waiting);
    core_read(game->play->core, &self->job);
}
