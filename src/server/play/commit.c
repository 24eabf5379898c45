/* A decision's way to the store, and what follows when it is there or has lost a race. */
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "server/play/internal.h"
#include "store/tables/log.h"

enum {
    /* Among several nodes. The opponent's clock starts at a move's time. So a move that this node
     * has held for longer than this is judged again, at the present time and after any refund. */
    LONGEST_DELAY_MS = 2000
};

typedef struct commit {
    store_job job;
    play_game *game;
    request *request; /* NULL if the server acts */
    decision made;
    store_append append;
    store_status status;

    /* Among several nodes. */
    int64_t overdue_at; /* or 0 */
    store_outages outages;
    announcement announcement;
} commit;

static void free_commit(commit *self)
{
    plb_buffer_free(&self->append.events);
    free(self->announcement.messages);
    free(self->outages.items);
    free(self->made.seats);
    free(self);
}

/* ---- On the storage thread ---- */

static bool send_commit(store_job *job, store *db)
{
    commit *self = (commit *)job;
    self->append.overdue =
        self->overdue_at && core_wall_time(self->game->play->core) > self->overdue_at;
    return store_send_append(db, &self->append);
}

static void log_ruling(const play_game *game, const request *asked, store *db)
{
    if (asked->logged.action)
        store_log(db, &(store_log_entry){ .actor = asked->player.id,
                                          .action = asked->logged.action,
                                          .player = asked->logged.player,
                                          .game = game->id,
                                          .group = asked->logged.group,
                                          .tournament = asked->logged.tournament,
                                          .detail = asked->logged.detail });
}

static void write_commit(store_job *job, store *db)
{
    commit *self = (commit *)job;
    self->status = store_append_events(db, &self->append);
    if (self->status == STORE_OK && self->request)
        log_ruling(self->game, self->request, db);
    if (self->status == STORE_OK)
        announcement_publish(&self->announcement, db);
    else if (self->append.outages_known)
        store_load_outages(db, self->append.outages_known, &self->outages);
}

/* ---- Afterwards ---- */

static void apply_commit(play_game *game, const commit *self)
{
    play *owner = game->play;
    store_progress before = game->info.progress;
    if (self->made.seats)
        memcpy(game->info.seats, self->made.seats,
               (size_t)game->info.seat_count * sizeof *game->info.seats);
    /* The twin has taken these very events, so only memory can fail. */
    if (!game_take_events(game, &self->append.events, before.seq, INT64_MAX, true, NULL))
        os_out_of_memory();
    game->info.progress = self->append.progress;
    game->used_at = owner->ticks;
    owner->figures.events += game->info.progress.seq - before.seq;
    if (game->info.progress.phase == STORE_OVER) {
        owner->figures.games_finished++;
        game_drop_twin(game);
        outbox_wake(owner->core);
    }
    announce(game, &before);
}

/* The game is read again, and the request is judged after what the store has. */
static void try_again(play_game *game, const commit *self)
{
    core *owner = game->play->core;
    request *asked = self->request;
    core_add_outages(owner, &self->outages);
    if (!asked)
        return;
    if (self->status == STORE_BARRED && asked->barred) {
        /* Any other barred player has been taken out by now. */
        request_settle(
            game, asked,
            refusal_of(REFUSED_FORBIDDEN, "player_blocked", "the host has blocked this player"), 0);
        return;
    }
    asked->barred = self->status == STORE_BARRED;
    if (self->append.overdue)
        asked->arrived = core_now(owner);
    request_judge_next(game, asked);
}

static void commit_done(store_job *job, bool stored)
{
    commit *self = (commit *)job;
    play_game *game = self->game;
    play *owner = game->play;
    owner->figures.waiting_actions--;
    if (stored && self->status == STORE_OK) {
        apply_commit(game, self);
        request_settle(game, self->request, NO_REFUSAL, self->append.expected + 1);
    } else {
        game_drop_twin(game);
        game->stale = true;
        if (stored)
            try_again(game, self);
        else
            request_settle(game, self->request,
                           job->damaged
                               ? game_report_damage(owner, game->id, "it cannot be written")
                               : core_failure(owner->core, job),
                           0);
    }
    game->commit = NULL;
    free_commit(self);
    game_pump(game);
}

/* ---- Sending ---- */

decision *commit_begin(play_game *game, int64_t now)
{
    const store_game *info = &game->info;
    commit *self = os_alloc(sizeof *self);
    self->game = game;
    self->append.game = info->number;
    self->append.expected = info->progress.seq;
    self->made = (decision){ .play = game->play,
                             .info = info,
                             .match = game->ahead ? game->ahead : game->match,
                             .now = now,
                             .seq = info->progress.seq,
                             .events = &self->append.events };
    if (info->progress.phase == STORE_WAITING)
        self->made.seats = os_copy(info->seats, (size_t)info->seat_count * sizeof *info->seats);
    return &self->made;
}

static void prepare_for_peers(commit *self)
{
    const store_game *info = &self->game->info;
    store_game seated = *info;
    if (self->made.seats)
        seated.seats = self->made.seats;
    announcement_write(&self->announcement, &seated, &info->progress, &self->append.progress);
    bool is_refund = !self->request && outage_owed(self->game);
    if (is_refund || !(info->progress.clock_runs || self->append.progress.clock_runs))
        return;
    self->append.outages_known = core_outages_known(self->game->play->core);
    self->overdue_at = self->made.now + LONGEST_DELAY_MS;
}

bool commit_end(decision *made)
{
    commit *self = ITEM_OF(made, commit, made);
    play_game *game = self->game;
    play *owner = game->play;
    if (made->seq == self->append.expected) {
        free_commit(self);
        return false;
    }
    self->job = (store_job){ .send_ahead = send_commit,
                             .run = write_commit,
                             .done = commit_done,
                             .persistent = !self->request || self->request->is_action,
                             .game = game->info.number };
    SET_TEXT(self->append.id, game->id);
    self->append.attempt = (int64_t)(os_random_number() >> 1);
    self->append.progress = decision_progress(made);
    self->append.seats = made->seats;
    self->append.seat_count = game->info.seat_count;
    if (owner->peers.shared)
        prepare_for_peers(self);
    game->commit = self;
    owner->figures.waiting_actions++;
    if (self->append.progress.clock_runs)
        core_note_running_clock(owner->core);
    core_write(owner->core, &self->job);
    return true;
}

bool commit_request(play_game *game, request *asked, refusal *answer, plb_error *error)
{
    decision *made = commit_begin(game, asked->arrived);
    ITEM_OF(made, commit, made)->request = asked;
    *answer = asked->judge(asked, game, made, error);
    return commit_end(made);
}

bool commit_has_seats(const play_game *game)
{
    return game->commit->made.seats != NULL;
}

request *request_in_commit(const play_game *game)
{
    return game->commit->request;
}
