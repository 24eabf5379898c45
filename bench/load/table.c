/* When moves are sent, and how long they take to reach the opponent.
 *
 * At an offered rate, each table's moves fall due on a schedule that takes no notice of the server.
 * A move that must wait for the one before is still timed from when it was due. */
#include <stdlib.h>
#include <string.h>

#include "load.h"
#include "os/memory.h"

enum {
    OPENING_AT_ONCE = 100
};

static bool is_measured(const load *run, int64_t time)
{
    return time >= run->from && time < run->until;
}

/* The mean time between one table's moves. */
static int64_t gap(const load *run)
{
    return (int64_t)run->table_count * 1000000 / run->rate + 1;
}

static int64_t draw(load *run, int64_t limit)
{
    return (int64_t)plb_random_below(&run->random, (uint64_t)limit);
}

static void begin_game(table *self, int length)
{
    load *run = self->load;
    self->script = &run->scripts[draw(run, LOAD_SCRIPTS)];
    self->length = length;
    self->sent = self->arrived = 0;
    for (player *each = self->players; each < self->players + 2; each++) {
        each->ready = each->ended = false;
        each->plies = 0;
    }
    run->dialect->begin(self);
}

static void send_when_due(table *self, player *mover)
{
    load *run = self->load;
    int64_t now = load_now();
    bool resigns = self->sent == self->length;
    if (run->rate == 0)
        self->due = now;
    if (self->due >= run->until && !resigns)
        return;
    if (self->due > now && !resigns) {
        load_set_timer(self->timer, self->due - now);
        return;
    }
    int ply = self->sent++;
    mover->acting = true;
    run->dialect->act(mover, resigns ? NULL : self->script->moves[ply], ply);
    if (run->churn > 0 && !resigns && draw(run, 100) < run->churn) {
        run->drops++;
        player_drop(&self->players[draw(run, 2)]);
    }
}

static void advance(table *self)
{
    load *run = self->load;
    const player *both = self->players;
    player *mover = &self->players[self->sent % 2];
    if (both[0].ended && both[1].ended && !both[0].acting && !both[1].acting) {
        run->games += is_measured(run, load_now());
        begin_game(self, SCRIPT_PLIES);
    } else if (run->playing && self->sent == self->arrived && mover->ready && !mover->acting &&
               !mover->ended) {
        send_when_due(self, mover);
    }
}

static void on_due(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    advance(context);
}

static void open_next(load *run)
{
    size_t number = run->tables_begun++;
    table *self = &run->tables[number];
    self->load = run;
    self->timer = os_need(evtimer_new(run->loop, on_due, self));
    for (int seat = 0; seat < 2; seat++)
        player_open(&self->players[seat], self, seat, (number + (size_t)seat) % run->server_count);
    /* First games are cut short at random, so that games end at a steady rate from the start. */
    begin_game(self, 1 + (int)draw(run, SCRIPT_PLIES));
}

void table_ready(player *self)
{
    table *at = self->table;
    load *run = at->load;
    self->ready = true;
    run->heard_at = load_now();
    if (!at->opened && at->players[!self->seat].ready) {
        at->opened = true;
        if (run->tables_begun < run->table_count)
            open_next(run);
        if (++run->tables_opened == run->table_count)
            event_base_loopbreak(run->loop);
    }
    advance(at);
}

void table_acted(player *self)
{
    self->acting = false;
    advance(self->table);
}

void table_saw_move(player *self, const char *move)
{
    table *at = self->table;
    load *run = at->load;
    int ply = self->plies++;
    if (ply >= at->sent || ply >= at->length || strcmp(move, at->script->moves[ply]) != 0)
        load_fail("game %s: ply %d came as %s, which was not sent", at->game, ply, move);
    if (ply % 2 == self->seat)
        return;
    int64_t now = run->heard_at = load_now();
    run->moves += is_measured(run, now);
    if (is_measured(run, at->due))
        tally_add(&run->delays, now - at->due);
    at->due = run->rate > 0 ? at->due + gap(run) / 2 + draw(run, gap(run)) : now;
    at->arrived++;
    advance(at);
}

void table_saw_end(player *self)
{
    table *at = self->table;
    if (self->plies != at->length)
        load_fail("game %s ended after %d plies of %d", at->game, self->plies, at->length);
    self->ended = true;
    advance(at);
}

void tables_open(load *run)
{
    run->tables = os_alloc(run->table_count * sizeof *run->tables);
    while (run->tables_begun < run->table_count && run->tables_begun < OPENING_AT_ONCE)
        open_next(run);
}

void tables_play(load *run)
{
    int64_t now = load_now();
    run->playing = true;
    for (table *each = run->tables; each < run->tables + run->table_count; each++) {
        /* As if play had long been going on: one wait in eight is above the mean. */
        int64_t mean = run->rate > 0 ? gap(run) : 0;
        int64_t wait = 0;
        while (mean > 0 && (wait = draw(run, 3 * mean / 2 + 1)) > mean / 2 + draw(run, mean))
            continue;
        each->due = now + wait;
        advance(each);
    }
}

int64_t tables_owed(const load *run)
{
    int64_t owed = 0;
    for (const table *each = run->tables; each < run->tables + run->table_count; each++) {
        int64_t first = each->due > run->from ? each->due : run->from;
        if (each->due < run->until)
            owed += run->rate > 0 ? 1 + (run->until - first) / gap(run) : 1;
    }
    return owed;
}

void tables_close(load *run)
{
    for (table *each = run->tables; each < run->tables + run->tables_begun; each++) {
        player_close(&each->players[0]);
        player_close(&each->players[1]);
        event_free(each->timer);
    }
    free(run->tables);
}
