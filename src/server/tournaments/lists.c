/* Lists of tournaments, from their rows alone. */
#include <stdlib.h>

#include "server/tournaments/internal.h"

typedef struct {
    store_job job;
    const tournaments *module;
    store_player actor;
    store_tournament_query query;
    tournaments_page_done *done;
    void *context;
    size_t limit, count;
    int64_t next;
    tournament_item items[];
} listing;

static bool may_see(const listing *self, store *db, const store_tournament *stored)
{
    store_entrants entrants = { 0 };
    store_load_entrants(db, stored->id, &entrants);
    const char **players = (const char **)os_alloc((entrants.count + 1) * sizeof *players);
    for (size_t i = 0; i < entrants.count; i++)
        players[i] = entrants.items[i].player.id;
    resource event = { .owner = stored->owner.id,
                       .group = stored->group,
                       .entrants = players,
                       .entrant_count = entrants.count };
    bool may = !accounts_authorize(self->module->accounts, &self->actor, MAY_SEE_EVENT, event).kind;
    free((void *)players);
    free(entrants.items);
    return may;
}

static void add_item(listing *self, store *db, const store_tournament *stored)
{
    tournament_item item = { .stored = *stored };
    store_place own;
    item.may_manage = access_manages(self->module, &self->actor, stored->owner.id, stored->group);
    item.entered = store_find_place(db, stored->id, self->actor.id, &own);
    if (!item.may_manage && !item.entered && !may_see(self, db, stored))
        return;
    if (self->query.scope == STORE_TOURNAMENTS_ENTERED && stored->summary.phase == STORE_OVER)
        store_find_place(db, stored->id, self->query.subject, &item.place);
    self->items[self->count++] = item;
}

static void read_page(store_job *job, store *db)
{
    listing *self = (listing *)job;
    store_tournament *rows = os_alloc((self->limit + 1) * sizeof *rows);
    size_t found = store_list_tournaments(db, &self->query, rows, self->limit + 1);
    self->count = 0;
    for (size_t i = 0; i < found && i < self->limit; i++)
        add_item(self, db, &rows[i]);
    self->next = found > self->limit ? rows[self->limit - 1].number : 0;
    free(rows);
}

static void page_read(store_job *job, bool stored)
{
    listing *self = (listing *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->module->core, job),
               self->items, self->count, self->next);
    free(self);
}

void tournaments_list(tournaments *self, const store_player *actor,
                      const store_tournament_query *query, size_t limit,
                      tournaments_page_done *done, void *context)
{
    listing *job = os_alloc(sizeof *job + limit * sizeof *job->items);
    job->job = (store_job){ .run = read_page, .done = page_read, .lane = STORE_BULK };
    job->module = self;
    job->actor = *actor;
    job->query = *query;
    job->done = done;
    job->context = context;
    job->limit = limit;
    core_read(self->core, &job->job);
}
