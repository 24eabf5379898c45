/* Keeping the book up with the store. A correction of an old result changes one row, and each node
 * then rates all that followed again, in steps between which the loop serves others. */
#include <stdlib.h>

#include "os/memory.h"
#include "server/ratings/internal.h"

enum {
    POLL_EVERY_MS = 1000
};

typedef struct {
    list_link link;
    core_done *done;
    void *context;
} waiter;

static void wake(void *context);

static void end_pass(ratings *self, refusal refused)
{
    for (waiter *each; (each = (waiter *)list_take(&self->served)); free(each))
        each->done(each->context, refused);
    self->busy = false;
    if (self->woken)
        wake(self);
}

static void rate_some(void *context)
{
    ratings *self = context;
    while (!book_rate(&self->book, RESULTS_AT_ONCE)) {
        /* Those who wait must be answered before the server has stopped. */
        if (!core_is_stopping(self->core)) {
            core_timer_set(self->next_step, 0);
            self->is_rating = true;
            return;
        }
    }
    self->is_rating = false;
    self->is_loaded = true;
    end_pass(self, NO_REFUSAL);
}

static void read_rows(store_job *job, store *db)
{
    ratings *self = (ratings *)job;
    self->awaits_outbox = self->may_await_outbox && store_has_untaken_rated_game(db);
    if (self->awaits_outbox)
        return;
    int64_t known = self->latest.revision;
    self->has_lost_results = known > 0 && store_rated_revision(db, self->latest.key) < known;
    self->row_count = store_list_rated_results(db, self->has_lost_results ? 0 : known, self->rows,
                                               RESULTS_AT_ONCE);
}

static void read_again(void *context)
{
    ratings *self = context;
    core_read(self->core, &self->job);
}

static void rows_read(store_job *job, bool stored)
{
    ratings *self = (ratings *)job;
    if (!stored) {
        end_pass(self, core_failure(self->core, job));
        return;
    }
    self->may_await_outbox = false;
    if (self->awaits_outbox) {
        outbox_await(self->core, read_again, self);
        return;
    }
    /* As after a failover to a standby that was behind. */
    if (self->has_lost_results) {
        book_clear(&self->book);
        self->latest.revision = 0;
        self->is_loaded = false;
    }
    for (size_t i = 0; i < self->row_count; i++)
        book_put(&self->book, &self->rows[i]);
    if (self->row_count > 0)
        self->latest = self->rows[self->row_count - 1];
    if (self->row_count == RESULTS_AT_ONCE)
        core_read(self->core, job);
    else
        rate_some(self);
}

static void wake(void *context)
{
    ratings *self = context;
    self->woken = self->busy;
    if (self->busy)
        return;
    self->busy = true;
    for (list_link *link; (link = list_take(&self->waiting));)
        list_append(&self->served, link);
    self->may_await_outbox = self->served.first;
    self->job = (store_job){ .run = read_rows, .done = rows_read };
    core_read(self->core, &self->job);
}

void ratings_refresh(ratings *self, core_done *done, void *context)
{
    waiter *added = os_alloc(sizeof *added);
    *added = (waiter){ .done = done, .context = context };
    list_append(&self->waiting, &added->link);
    wake(self);
}

static void game_taken(void *context, int64_t game)
{
    (void)game;
    wake(context);
}

static void hear_core(subscription *from, const store_message *message)
{
    ratings *self = ITEM_OF(from, ratings, to_core);
    if (message->kind == CORE_STOPPED && self->is_rating) {
        core_timer_cancel(self->next_step);
        rate_some(self);
    }
}

ratings *ratings_open(core *owner, accounts *players, settings *switches)
{
    ratings *self = os_alloc(sizeof *self);
    self->core = owner;
    self->accounts = players;
    self->settings = switches;
    self->poll = core_timer_new(owner, wake, self);
    self->first_pass = core_timer_new(owner, wake, self);
    self->next_step = core_timer_new(owner, rate_some, self);
    core_timer_repeat(self->poll, POLL_EVERY_MS);
    core_timer_set(self->first_pass, 0);
    self->to_core.receive = hear_core;
    topics_subscribe_here(owner, &self->to_core, CORE_TOPIC);
    outbox_add_consumer(
        owner, (outbox_consumer){ STORE_RATINGS_CONSUMER, ratings_take_game, game_taken, self });
    return self;
}

void ratings_close(ratings *self)
{
    if (!self)
        return;
    topics_unsubscribe(&self->to_core);
    core_timer_free(self->poll);
    core_timer_free(self->first_pass);
    core_timer_free(self->next_step);
    book_clear(&self->book);
    free(self);
}
