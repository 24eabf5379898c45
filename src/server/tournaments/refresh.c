/* The start of a pass: reading what is new in the store, and applying it. */
#include "server/tournaments/pass.h"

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
    pass *self = pass_after_work(job);
    if (!self)
        return;
    if (self->sound) {
        pass_install(self, self->caught_up);
        pass_decide(self);
        return;
    }
    self->queue->names_changed = true;
    for (task *each; (each = (task *)list_take(&self->tasks));)
        damage_answer(self->module, &self->stored, each);
    pass_finish(self);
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
    self->awaits_outbox = !self->has_awaited_outbox && store_has_untaken_game(db, id);
    if (self->awaits_outbox)
        return;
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
    pass_finish(self);
}

static void start_reading(pass *self);

static void read_again(void *context)
{
    pass *self = context;
    self->has_awaited_outbox = true;
    start_reading(self);
}

static void news_read(store_job *job, bool stored)
{
    pass *self = (pass *)job;
    if (!stored) {
        pass_fail(self, core_failure(self->module->core, job));
    } else if (self->awaits_outbox) {
        outbox_await(self->module->core, read_again, self);
    } else if (self->found && self->known && self->stored.seq < self->known->seq) {
        self->queue->doubted = true;
        pass_finish(self);
    } else if (self->founding && *self->founding->existing) {
        redirect(self);
    } else if (self->founding && self->found) {
        pass_fail(self, refusal_of(REFUSED_UNAVAILABLE, "busy", "it was not made; try again"));
    } else if (!self->found && !self->founding) {
        if (self->known)
            pass_install(self, NULL);
        pass_fail(self, NO_SUCH_TOURNAMENT);
    } else if (self->found && (self->wants_names || !self->known)) {
        pass_work(self, catch_up, caught_up);
    } else {
        pass_decide(self);
    }
}

static void start_reading(pass *self)
{
    size_t lookups = 0;
    FOR_EACH_TASK(each, self)
    lookups += each->player_count;
    bool is_long = !self->known || lookups > STORE_MAX_PAGE;
    self->job = (store_job){ .run = read_news,
                             .done = news_read,
                             .lane = is_long ? STORE_BULK : STORE_QUICK,
                             .urgent = is_long };
    core_read(self->module->core, &self->job);
}

void pass_start(queue *owner)
{
    if (owner->doubted) {
        tournament_release(owner->known);
        owner->known = NULL;
    }
    pass *self = os_alloc(sizeof *self);
    *self = (pass){ .queue = owner,
                    .module = owner->module,
                    .known = owner->known,
                    .wants_names = owner->names_changed };
    owner->names_changed = owner->doubted = false;
    for (task *next; !self->founding && (next = (task *)list_take(&owner->waiting));) {
        list_append(&self->tasks, &next->link);
        /* A player who was blocked a moment ago, by another process, must not be paired. */
        self->wants_names |=
            next->request && (next->request->act == TOURNAMENT_PAIR || next->request->start);
        self->founding = next->decide ? next->founding : NULL;
    }
    start_reading(self);
}
