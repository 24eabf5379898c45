/* Handing finished games to their consumers.
 *
 * The transaction that ends a game adds a row for each consumer. Any node may take a row, and
 * deletes it in the transaction in which the consumer acts, so that of two nodes one finds it gone.
 * A pass takes the rows one after another. One that meets damage stays for the next pass. */
#include "store/tables/outbox.h"

#include <stdlib.h>

#include "server/core/internal.h"

enum {
    POLL_EVERY_MS = 1000,
    ROWS_AT_ONCE = 32
};

typedef struct waiter waiter;

typedef struct {
    list_link link;
    waiter *waiter;
} ticket;

struct waiter {
    void (*done)(void *context);
    void *context;
    size_t pending;
    ticket tickets[]; /* one for each consumer */
};

typedef struct {
    list_link link;
    outbox_consumer handlers;
    core *core;
    core_timer *poll;
    store_job job;
    int64_t order; /* of its writes within a batch */
    bool busy, woken;
    list waiting, served; /* tickets: a pass serves those that came before it began */

    int64_t after; /* the last row that this pass has dealt with */
    store_outbox_row rows[ROWS_AT_ONCE];
    bool taken[ROWS_AT_ONCE];
    size_t count;

    /* The rows of the transaction under way: all of them or, after damage, one. */
    size_t first, end;
} consumer;

static void look(consumer *self);

static void count_down(waiter *self)
{
    if (--self->pending > 0)
        return;
    self->done(self->context);
    free(self);
}

static void serve_waiting(consumer *self)
{
    for (list_link *link; (link = list_take(&self->waiting));)
        list_append(&self->served, link);
}

/* After a failure, the next pass is the poll's, and nobody waits for that. */
static void end_pass(consumer *self, bool stored)
{
    bool goes_on = stored && !self->core->stopping;
    do {
        if (!goes_on)
            serve_waiting(self);
        for (ticket *each; (each = (ticket *)list_take(&self->served));)
            count_down(each->waiter);
    } while (!goes_on && self->waiting.first);
    self->busy = false;
    if (self->woken && goes_on) {
        serve_waiting(self);
        self->woken = false;
        self->after = 0;
        look(self);
    }
}

static void take_rows(store_job *job, store *db)
{
    consumer *self = ITEM_OF(job, consumer, job);
    /* All rows first, so that a node which waits for one holds none of the consumer's locks. */
    for (size_t i = self->first; i < self->end; i++)
        self->taken[i] = store_take_from_outbox(db, self->rows[i].number);
    for (size_t i = self->first; i < self->end; i++) {
        if (self->taken[i])
            self->handlers.take(self->handlers.context, db, self->rows[i].game);
    }
}

static void rows_taken(store_job *job, bool stored)
{
    consumer *self = ITEM_OF(job, consumer, job);
    if (!stored && !job->damaged) {
        end_pass(self, false);
        return;
    }
    for (size_t i = self->first; stored && self->handlers.taken && i < self->end; i++) {
        if (self->taken[i])
            self->handlers.taken(self->handlers.context, self->rows[i].game);
    }
    if (stored || self->end == self->first + 1)
        self->first = self->end;
    if (self->first < self->count) {
        self->end = self->first + 1;
        core_write(self->core, job);
    } else if (self->count == ROWS_AT_ONCE) {
        self->after = self->rows[self->count - 1].number;
        look(self);
    } else {
        end_pass(self, true);
    }
}

static void read_rows(store_job *job, store *db)
{
    consumer *self = ITEM_OF(job, consumer, job);
    self->count = store_list_outbox(db, self->handlers.name, self->after, self->rows, ROWS_AT_ONCE);
}

static void rows_read(store_job *job, bool stored)
{
    consumer *self = ITEM_OF(job, consumer, job);
    if (!stored || self->count == 0) {
        end_pass(self, stored);
        return;
    }
    self->first = 0;
    self->end = self->count;
    self->job = (store_job){ .run = take_rows, .done = rows_taken, .game = self->order };
    core_write(self->core, &self->job);
}

static void look(consumer *self)
{
    self->busy = true;
    self->job = (store_job){ .run = read_rows, .done = rows_read };
    core_read(self->core, &self->job);
}

static void wake(void *context)
{
    consumer *self = context;
    self->woken = true;
    if (!self->busy)
        end_pass(self, true);
}

void outbox_wake(core *self)
{
    FOR_EACH_LINK (link, &self->consumers)
        wake(link);
}

void outbox_await(core *self, void (*done)(void *context), void *context)
{
    size_t count = self->consumers.count;
    waiter *added = os_alloc(sizeof *added + count * sizeof *added->tickets);
    *added = (waiter){ done, context, .pending = count + 1 };
    ticket *next = added->tickets;
    FOR_EACH_LINK (link, &self->consumers) {
        next->waiter = added;
        list_append(&((consumer *)link)->waiting, &next++->link);
        wake(link);
    }
    count_down(added);
}

void outbox_add_consumer(core *self, outbox_consumer handlers)
{
    consumer *added = os_alloc(sizeof *added);
    *added = (consumer){ .handlers = handlers, .core = self };
    added->order = STORE_OUTBOX_ORDER + (int64_t)self->consumers.count;
    added->poll = core_timer_new(self, wake, added);
    core_timer_repeat(added->poll, POLL_EVERY_MS);
    list_append(&self->consumers, &added->link);
}

void outbox_start(core *self, store *db)
{
    FOR_EACH_LINK (link, &self->consumers)
        store_add_consumer(db, ((consumer *)link)->handlers.name);
}

void outbox_close(core *self)
{
    for (consumer *each; (each = (consumer *)list_take(&self->consumers)); free(each))
        core_timer_free(each->poll);
}
