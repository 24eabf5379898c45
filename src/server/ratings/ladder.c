/* A group's members, by rating. */
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "server/ratings/internal.h"

typedef struct {
    store_job job;
    ratings *ratings;
    store_player reader;
    char group[STORE_ID_SIZE], variant[STORE_VARIANT_SIZE];
    store_players members;
    ratings_ladder_done *done;
    void *context;
} request;

static void end(request *self, refusal refused, const ratings_rung *rungs, size_t count)
{
    self->done(self->context, refused, rungs, count);
    free(self->members.items);
    free(self);
}

/* The members come by name, and equals stay so. */
static int by_rating(const void *left, const void *right)
{
    const ratings_rung *a = left, *b = right;
    if (a->value.rating != b->value.rating)
        return b->value.rating - a->value.rating;
    return (a->player > b->player) - (a->player < b->player);
}

static void refreshed(void *context, refusal refused)
{
    request *self = context;
    ratings_rung *rungs = os_alloc((self->members.count + 1) * sizeof *rungs);
    size_t count = 0;
    for (size_t i = 0; !refused.kind && i < self->members.count; i++) {
        const store_player *member = rungs[count].player = &self->members.items[i];
        ratings_of(self->ratings, member->id, self->variant, &rungs[count].value);
        count += rungs[count].value.games > 0 &&
                 accounts_sees_player(self->ratings->accounts, &self->reader, member->id);
    }
    qsort(rungs, count, sizeof *rungs, by_rating);
    for (size_t i = 0; i < count; i++) {
        bool tied = i > 0 && rungs[i].value.rating == rungs[i - 1].value.rating;
        rungs[i].rank = tied ? rungs[i - 1].rank : (int)i + 1;
    }
    end(self, refused, rungs, count);
    free(rungs);
}

static void read_members(store_job *job, store *db)
{
    request *self = (request *)job;
    store_list_ladder_members(db, self->group, &self->members);
}

static void members_read(store_job *job, bool stored)
{
    request *self = (request *)job;
    if (stored)
        ratings_refresh(self->ratings, refreshed, self);
    else
        end(self, core_failure(self->ratings->core, job), NULL, 0);
}

void ratings_ladder(ratings *self, const store_player *reader, const char *group,
                    const char *variant, ratings_ladder_done *done, void *context)
{
    refusal refused =
        accounts_authorize(self->accounts, reader, MAY_SEE_GROUP, (resource){ .group = group });
    if (!refused.kind)
        refused = ratings_check_shown(self, reader);
    if (refused.kind) {
        done(context, refused, NULL, 0);
        return;
    }
    request *asked = os_alloc(sizeof *asked);
    *asked = (request){ .job = { .run = read_members, .done = members_read },
                        .ratings = self,
                        .reader = *reader,
                        .done = done,
                        .context = context };
    SET_TEXT(asked->group, group);
    SET_TEXT(asked->variant, variant);
    core_read(self->core, &asked->job);
}
