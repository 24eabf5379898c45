/* Which bots are online, and how much a player has played. */
#include <stdlib.h>

#include "server/service/internal.h"

typedef struct {
    store_job job;
    svc *service;
    caller caller;
    store_player *bots;
    size_t count;
} bots_job;

static void read_bots(store_job *job, store *db)
{
    bots_job *self = (bots_job *)job;
    free(self->bots);
    self->bots = store_list_bots(db, &self->count);
    if (store_is_shared(db))
        store_find_elsewhere(db, self->bots, self->count);
}

static void bots_read(store_job *job, bool stored)
{
    bots_job *self = (bots_job *)job;
    svc_result online = { .players = self->bots };
    for (size_t i = 0; i < self->count; i++) {
        if (svc_is_online(self->service, &self->bots[i]))
            self->bots[online.count++] = self->bots[i];
    }
    svc_answer(&self->caller, stored ? online : svc_unavailable(self->service));
    free(self->bots);
    free(self);
}

void svc_list_bots(svc *service, svc_done *done, void *context)
{
    bots_job *self = os_alloc(sizeof *self);
    *self = (bots_job){ .job = { .run = read_bots, .done = bots_read },
                        .service = service,
                        .caller = { done, context } };
    svc_read(service, &self->job);
}

typedef struct {
    store_job job;
    svc *service;
    caller caller;
    char player[STORE_ID_SIZE], kind[STORE_WORD_SIZE];
    store_tally *tallies;
    size_t count;
} tally_job;

static void free_tallies(tally_job *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->tallies[i].options);
    free(self->tallies);
}

static void read_tallies(store_job *job, store *db)
{
    tally_job *self = (tally_job *)job;
    free_tallies(self);
    self->tallies = store_tally_games(db, self->player, self->kind, &self->count);
}

static void tallies_read(store_job *job, bool stored)
{
    tally_job *self = (tally_job *)job;
    svc_result found = { .tallies = self->tallies, .count = self->count };
    svc_answer(&self->caller, stored ? found : svc_unavailable(self->service));
    free_tallies(self);
    free(self);
}

void svc_tally_games(svc *service, const char *player, const char *kind, svc_done *done,
                     void *context)
{
    tally_job *self = os_alloc(sizeof *self);
    *self = (tally_job){ .job = { .run = read_tallies, .done = tallies_read },
                         .service = service,
                         .caller = { done, context } };
    SET_TEXT(self->player, player);
    SET_TEXT(self->kind, kind);
    svc_read(service, &self->job);
}
