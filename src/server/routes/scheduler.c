#include "server/routes/scheduler.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/system.h"
#include "server/util/table.h"

enum {
    CREDIT_US = 2000, /* how far a client may be ahead of its share */
    MOST_READS = 4,
    SWEEP_EVERY_MS = 1000
};

struct scheduler {
    core *core;
    table clients;
    core_timer *sweep;
    subscription to_core;
    uint64_t seed;
};

typedef struct client {
    table_entry entry;
    scheduler *scheduler;
    char key[24];
    list reads, others; /* calls that wait */
    size_t calls;       /* waiting or under way */
    size_t reads_under_way;
    int64_t paid_at; /* when it will have had no more than its share, by the steady clock */
    core_timer *timer;
} client;

static bool is_read(const call *each)
{
    const route *way = each->route;
    return way->flags & ROUTE_READS ||
           (strcmp(way->method, "GET") == 0 && !(way->flags & ROUTE_PUBLIC));
}

void scheduler_continue(call *started, void (*step)(call *self))
{
    client *self = started->client;
    if (!self) {
        step(started);
        return;
    }
    /* A step that runs within another is charged once, as part of that. */
    int64_t began = os_steady_us();
    int64_t from = self->paid_at > began ? self->paid_at : began;
    step(started);
    self->paid_at = from + 2 * (os_steady_us() - began);
}

/* ---- Taking turns ---- */

static void run(client *self, call *next)
{
    next->is_reading = is_read(next);
    self->reads_under_way += next->is_reading;
    scheduler_continue(next, next->start);
}

/* The calls that may start once the client has paid, or NULL. */
static list *next_line(client *self)
{
    if (self->others.first)
        return &self->others;
    return self->reads.first && self->reads_under_way < MOST_READS ? &self->reads : NULL;
}

static int64_t debt_us(const client *self)
{
    return self->paid_at - CREDIT_US - os_steady_us();
}

static void take_turn(void *context);

static void await_turn(client *self)
{
    if (!next_line(self))
        return;
    if (!self->timer)
        self->timer = core_timer_new(self->scheduler->core, take_turn, self);
    int64_t debt = debt_us(self);
    core_timer_set(self->timer, debt > 0 ? debt / 1000 + 1 : 0);
}

static void take_turn(void *context)
{
    client *self = context;
    for (list *line; debt_us(self) <= 0 && (line = next_line(self));)
        run(self, ITEM_OF(list_take(line), call, link));
    await_turn(self);
}

static client *client_of(scheduler *self, const call *each)
{
    char key[sizeof((client *)0)->key];
    if (each->player)
        SET_TEXT(key, each->player->id);
    else
        snprintf(key, sizeof key, "@%" PRIx64, http_address_hash(self->seed, &each->address));
    client *found = (client *)table_find(&self->clients, key);
    if (!found) {
        found = os_alloc(sizeof *found);
        found->scheduler = self;
        SET_TEXT(found->key, key);
        table_add(&self->clients, &found->entry, found->key);
    }
    return found;
}

static void forget(call *ended)
{
    client *self = ended->client;
    self->calls--;
    if (ended->is_reading) {
        self->reads_under_way--;
        await_turn(self);
    }
}

void scheduler_submit(scheduler *self, call *waiting, void (*start)(call *self))
{
    if (!self || core_is_stopping(self->core)) {
        start(waiting);
        return;
    }
    client *from = waiting->client = client_of(self, waiting);
    list *line = is_read(waiting) ? &from->reads : &from->others;
    from->calls++;
    waiting->start = start;
    waiting->ended = forget;
    /* A read must not pass an earlier call, as a socket's "watch" may follow its "unwatch". */
    if (!from->others.first && !line->first && debt_us(from) <= 0 &&
        (line == &from->others || from->reads_under_way < MOST_READS)) {
        run(from, waiting);
        return;
    }
    list_append(line, &waiting->link);
    await_turn(from);
}

/* ---- Opening and closing ---- */

static void forget_clients(scheduler *self, int64_t paid_by)
{
    FOR_EACH_LINK (link, &self->clients.all) {
        client *each = (client *)link;
        if (each->calls > 0 || each->paid_at > paid_by)
            continue;
        table_remove(&self->clients, &each->entry);
        core_timer_free(each->timer);
        free(each);
    }
}

static void sweep(void *context)
{
    forget_clients(context, os_steady_us());
}

static void on_core_message(subscription *to_core, const store_message *message)
{
    scheduler *self = ITEM_OF(to_core, scheduler, to_core);
    if (message->kind != CORE_STOPPED)
        return;
    FOR_EACH_LINK (link, &self->clients.all) {
        client *each = (client *)link;
        for (list_link *next;
             (next = list_take(each->others.first ? &each->others : &each->reads));)
            call_refused(ITEM_OF(next, call, link), core_failure(self->core, NULL));
    }
}

scheduler *scheduler_open(core *owner)
{
    scheduler *self = os_alloc(sizeof *self);
    *self = (scheduler){ .core = owner,
                         .to_core.receive = on_core_message,
                         .seed = os_random_number() };
    self->sweep = core_timer_new(owner, sweep, self);
    core_timer_repeat(self->sweep, SWEEP_EVERY_MS);
    topics_subscribe_here(owner, &self->to_core, CORE_TOPIC);
    return self;
}

void scheduler_close(scheduler *self)
{
    if (!self)
        return;
    forget_clients(self, INT64_MAX);
    topics_unsubscribe(&self->to_core);
    core_timer_free(self->sweep);
    table_free(&self->clients);
    free(self);
}
