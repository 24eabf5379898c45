/* A pass once it has caught up: deciding, committing and answering. */
#include "server/tournaments/pass.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_ALLOWANCE_MS = 1 /* so that it goes before the long jobs that wait */
};

void pass_finish(pass *self)
{
    queue *owner = self->queue;
    for (list_link *last; (last = self->tasks.last);) {
        list_remove(&self->tasks, last);
        list_prepend(&owner->waiting, last);
    }
    plb_buffer_free(&self->events);
    free(self->players.items);
    tournament_release(self->caught_up);
    change_clear(&self->change);
    free(self);
    owner->passing = false;
    queue_move_on(owner);
}

void pass_fail(pass *self, refusal refused)
{
    self->queue->names_changed |= self->wants_names;
    for (task *each; (each = (task *)list_take(&self->tasks));)
        task_end(each, refused, NULL);
    pass_finish(self);
}

static void tell_listeners(const pass *self, const char *id)
{
    store_message message = listeners_message(id);
    topics_deliver(self->module->core, &message);
}

void pass_install(pass *self, const tournament *next)
{
    bool is_news = !next || !self->known || next->seq != self->known->seq;
    tournament_release(self->known);
    self->known = self->queue->known = next ? tournament_hold(next) : NULL;
    if (is_news)
        tell_listeners(self, self->queue->id);
}

void pass_work(pass *self, void (*run)(pool_job *, void **), void (*done)(pool_job *))
{
    self->work = (pool_job){ .run = run, .done = done, .allowance = WORK_ALLOWANCE_MS };
    refusal refused = core_work(self->module->core, &self->work);
    if (refused.kind)
        pass_fail(self, refused);
}

pass *pass_after_work(pool_job *job)
{
    pass *self = ITEM_OF(job, pass, work);
    if (!pool_is_cancelled(job))
        return self;
    pass_fail(self, core_failure(self->module->core, NULL));
    return NULL;
}

/* ---- Answering ---- */

static bool awaits_games(const task *each, const tournament *now)
{
    const tournament_request *request = each->request;
    return !each->refused.kind && now && request && request->start &&
           request->round <= now->started && now->rounds[request->round - 1].awaits_games;
}

/* Answers the reads and what has been decided. */
static void answer(pass *self)
{
    queue *owner = self->queue;
    const tournament *now = self->known;
    bool decided = false;
    FOR_EACH_TASK(each, self)
    {
        if (each->decide && !each->is_decided)
            continue;
        list_remove(&self->tasks, &each->link);
        decided = decided || each->is_decided;
        if (!each->decide)
            each->refused = access_check(self->module, each->actor, MAY_SEE_EVENT, now);
        if (awaits_games(each, now)) {
            list_append(&owner->awaiting_games, &each->link);
            owner->owes_games = true;
        } else {
            task_end(each, each->refused, now);
        }
    }
    if (!decided || !now)
        return;
    games_stop_overruled(self->module, now);
    core *server = self->module->core;
    int64_t games_due_at = record_games_due_at(now, core_peers_of(server).shared);
    owner->owes_games = owner->owes_games && games_due_at;
    if (owner->owes_games || (games_due_at && games_due_at <= core_wall_time(server)))
        games_make(owner);
}

static void answer_decisions(pass *self)
{
    answer(self);
    pass_finish(self);
}

static void mark_decided(pass *self)
{
    FOR_EACH_TASK(each, self)
    each->is_decided = true;
}

/* ---- Committing ---- */

/* An arena's rounds are too many to tell the lists of. */
static bool changes_lists(const pass *self)
{
    const store_tournament_summary *a = &self->stored.summary, *b = &self->summary;
    return self->change.deletes || self->change.changes_entrants || strcmp(a->name, b->name) != 0 ||
           strcmp(a->system, b->system) != 0 || strcmp(a->game, b->game) != 0 ||
           a->rated != b->rated || a->open != b->open || a->phase != b->phase ||
           a->rounds != b->rounds || (a->round != b->round && !record_is_arena(self->change.next));
}

static void write_change(store_job *job, store *db)
{
    pass *self = (pass *)job;
    const founding *plan = self->founding;
    self->outcome = CHANGE_CONFLICT;
    if (plan && !store_add_tournament(db, &plan->stored, plan->key))
        return;
    self->outcome =
        change_store(&self->change, db, self->stored.seq, self->complete, &self->summary);
    if (self->outcome == CHANGE_CONFLICT)
        return;
    store_message one = listeners_message(self->queue->id), lists = listeners_message("");
    store_publish(db, &one);
    if (changes_lists(self))
        store_publish(db, &lists);
}

static void change_written(store_job *job, bool stored)
{
    pass *self = (pass *)job;
    if (!stored) {
        pass_fail(self, core_failure(self->module->core, job));
        return;
    }
    if (self->outcome != CHANGE_CONFLICT) {
        mark_decided(self);
        self->queue->owes_games |= self->change.next->started > self->stored.summary.round;
        if (changes_lists(self))
            tell_listeners(self, "");
    }
    if (self->outcome != CHANGE_STORED) {
        pass_finish(self);
        return;
    }
    if (self->change.deletes || self->change.events.length)
        pass_install(self, self->change.deletes ? NULL : self->change.next);
    answer_decisions(self);
}

/* ---- Deciding ---- */

static void decide_all(pool_job *job, void **kept)
{
    (void)kept;
    pass *self = ITEM_OF(job, pass, work);
    change *draft = &self->change;
    draft->next = self->known ? record_copy(self->known) : record_new(&self->founding->stored);
    FOR_EACH_TASK(each, self)
    each->refused = draft->deletes ? NO_SUCH_TOURNAMENT : each->decide(draft, each);
    bool is_new = draft->events.length && !draft->deletes;
    self->sound = !is_new || record_complete(draft->next, &self->error);
    self->complete = is_new ? draft->next : self->known;
    if (self->sound && self->complete)
        self->summary = record_summary(self->complete, self->shared);
}

static void all_decided(pool_job *job)
{
    pass *self = pass_after_work(job);
    if (!self)
        return;
    if (!self->sound) {
        pass_fail(self, refusal_malformed(self->error.message));
    } else if (self->change.events.length || changes_lists(self) ||
               self->summary.due_at != self->stored.summary.due_at) {
        self->job = (store_job){ .run = write_change,
                                 .done = change_written,
                                 .game = STORE_TOURNAMENT_ORDER };
        core_write(self->module->core, &self->job);
    } else {
        mark_decided(self);
        answer_decisions(self);
    }
}

static void rate_players(const pass *self, task *each)
{
    for (size_t i = 0; self->known && i < each->player_count; i++) {
        task_player *found = &each->players[i];
        ratings_value value;
        bool has = ratings_of(self->module->ratings, found->player.id,
                              self->known->settings.variant, &value) &&
                   value.games > 0 && value.rating > 0;
        found->rating = has ? (uint32_t)value.rating : 0;
    }
}

void pass_decide(pass *self)
{
    core *owner = self->module->core;
    answer(self);
    if (!self->tasks.first) {
        pass_finish(self);
        return;
    }
    FOR_EACH_TASK(each, self)
    rate_players(self, each);
    self->change = (change){ .module = self->module, .now = core_wall_time(owner) };
    self->shared = core_peers_of(owner).shared;
    pass_work(self, decide_all, all_decided);
}
