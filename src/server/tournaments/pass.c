/* One pass over a tournament's waiting tasks: read, catch up, decide, commit, answer. */
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"

enum {
    WORK_ALLOWANCE_MS = 1 /* so that it goes before the long jobs that wait */
};

typedef struct {
    store_job job;
    pool_job work;
    queue *queue;
    tournaments *module;
    list tasks;
    const tournament *known; /* the queue's */
    founding *founding;      /* if the pass is to make the tournament */

    /* From the store. */
    bool found, whole, wants_names;
    store_tournament stored;
    plb_buffer events;
    store_entrants players;

    tournament *caught_up;
    change change;
    const tournament *complete; /* with the change; NULL if a new one was refused */
    bool sound, shared;
    plb_error error;
    store_tournament_summary summary;
    change_outcome outcome;
} pass;

#define FOR_EACH_TASK(each, self)        \
    FOR_EACH_LINK (link, &(self)->tasks) \
        for (task * (each) = (task *)link; (each); (each) = NULL)

/* Tasks that are left wait for the next pass, ahead of those that came since. */
static void finish(pass *self)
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

static void fail(pass *self, refusal refused)
{
    self->queue->names_changed |= self->wants_names;
    for (task *each; (each = (task *)list_take(&self->tasks));)
        task_end(each, refused, NULL);
    finish(self);
}

static void tell_listeners(const pass *self, const char *id)
{
    store_message message = listeners_message(id);
    topics_deliver(self->module->core, &message);
}

static void install(pass *self, const tournament *next)
{
    bool is_news = !next || !self->known || next->seq != self->known->seq;
    tournament_release(self->known);
    self->known = self->queue->known = next ? tournament_hold(next) : NULL;
    if (is_news)
        tell_listeners(self, self->queue->id);
}

static void work(pass *self, void (*run)(pool_job *, void **), void (*done)(pool_job *))
{
    self->work = (pool_job){ .run = run, .done = done, .allowance = WORK_ALLOWANCE_MS };
    refusal refused = core_work(self->module->core, &self->work);
    if (refused.kind)
        fail(self, refused);
}

/* Ends the pass if the server is stopping. */
static pass *after_work(pool_job *job)
{
    pass *self = ITEM_OF(job, pass, work);
    if (!pool_is_cancelled(job))
        return self;
    fail(self, core_failure(self->module->core, NULL));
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
    finish(self);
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
        fail(self, core_failure(self->module->core, job));
        return;
    }
    if (self->outcome != CHANGE_CONFLICT) {
        mark_decided(self);
        self->queue->owes_games |= self->change.next->started > self->stored.summary.round;
        if (changes_lists(self))
            tell_listeners(self, "");
    }
    if (self->outcome != CHANGE_STORED) {
        finish(self);
        return;
    }
    if (self->change.deletes || self->change.events.length)
        install(self, self->change.deletes ? NULL : self->change.next);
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
    pass *self = after_work(job);
    if (!self)
        return;
    if (!self->sound) {
        fail(self, refusal_malformed(self->error.message));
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

static void decide(pass *self)
{
    core *owner = self->module->core;
    answer(self);
    if (!self->tasks.first) {
        finish(self);
        return;
    }
    FOR_EACH_TASK(each, self)
    rate_players(self, each);
    self->change = (change){ .module = self->module, .now = core_wall_time(owner) };
    self->shared = core_peers_of(owner).shared;
    work(self, decide_all, all_decided);
}

/* ---- Catching up ---- */

static void catch_up(pool_job *job, void **kept)
{
    (void)kept;
    pass *self = ITEM_OF(job, pass, work);
    tournament *next = self->known ? record_copy(self->known) : record_new(&self->stored);
    self->caught_up = next;
    self->sound = self->whole;
    for (const char *event = NULL; self->sound && store_next_text(&self->events, &event);)
        self->sound = record_apply(next, event);
    next->owner = self->stored.owner;
    record_name_players(next, &self->players);
    self->sound = self->sound && record_complete(next, &self->error);
}

static void caught_up(pool_job *job)
{
    pass *self = after_work(job);
    if (!self)
        return;
    if (self->sound) {
        install(self, self->caught_up);
        decide(self);
        return;
    }
    self->queue->names_changed = true;
    for (task *each; (each = (task *)list_take(&self->tasks));)
        damage_answer(self->module, &self->stored, each);
    finish(self);
}

/* ---- Reading ---- */

static void find_players(task *each, store *db)
{
    for (size_t i = 0; i < each->player_count; i++) {
        store_player *player = &each->players[i].player;
        if (!each->wanted[i] || store_find_player(db, each->wanted[i], player) != STORE_OK)
            *player = (store_player){ 0 };
    }
}

static void read_news(store_job *job, store *db)
{
    pass *self = (pass *)job;
    const char *id = self->queue->id;
    founding *plan = self->founding;
    int64_t seq = self->known ? self->known->seq : 0;
    self->found = store_load_tournament(db, id, &self->stored);
    if (plan && plan->key)
        store_find_tournament_by_key(db, plan->stored.owner.id, plan->key, plan->existing);
    self->wants_names = self->wants_names || self->stored.seq != seq;
    if (self->found && self->wants_names) {
        self->whole = store_load_tournament_events(db, id, seq, &self->events) == self->stored.seq;
        store_load_entrants(db, id, &self->players);
    }
    FOR_EACH_TASK(each, self)
    find_players(each, db);
}

/* The request is a repeat, and becomes a read of what it made the first time. */
static void redirect(pass *self)
{
    task *repeat = (task *)list_take(&self->tasks);
    repeat->decide = NULL;
    queue_submit(self->module, self->founding->existing, repeat);
    finish(self);
}

static void news_read(store_job *job, bool stored)
{
    pass *self = (pass *)job;
    if (!stored) {
        fail(self, core_failure(self->module->core, job));
    } else if (self->founding && *self->founding->existing) {
        redirect(self);
    } else if (self->founding && self->found) {
        fail(self, refusal_of(REFUSED_UNAVAILABLE, "busy", "it was not made; try again"));
    } else if (!self->found && !self->founding) {
        if (self->known)
            install(self, NULL);
        fail(self, NO_SUCH_TOURNAMENT);
    } else if (self->found && (self->wants_names || !self->known)) {
        work(self, catch_up, caught_up);
    } else {
        decide(self);
    }
}

void pass_start(queue *owner)
{
    pass *self = os_alloc(sizeof *self);
    *self = (pass){ .job = { .run = read_news, .done = news_read },
                    .queue = owner,
                    .module = owner->module,
                    .known = owner->known,
                    .wants_names = owner->names_changed };
    owner->names_changed = false;
    size_t lookups = 0;
    for (task *next; (next = (task *)list_take(&owner->waiting));) {
        list_append(&self->tasks, &next->link);
        lookups += next->player_count;
        /* A player who was blocked a moment ago, by another process, must not be paired. */
        self->wants_names |= next->request && next->request->act == TOURNAMENT_PAIR;
        if (next->founding && next->decide) {
            self->founding = next->founding;
            break;
        }
    }
    self->job.lane = !self->known || lookups > STORE_MAX_PAGE ? STORE_BULK : STORE_QUICK;
    self->job.urgent = self->job.lane == STORE_BULK;
    core_read(self->module->core, &self->job);
}
