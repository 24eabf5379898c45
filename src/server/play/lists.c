/* Pages and counts of stored games. */
#include <stdlib.h>
#include <string.h>

#include "server/play/internal.h"

typedef struct {
    store_job job;
    play *play;
    play_page_done *done;
    void *context;
    store_query query;
    store_player reader; /* all zero for a stranger */
    store_page page;
} list_job;

static bool is_seen(void *context, const store_game *game)
{
    const list_job *self = context;
    return accounts_sees_game(self->play->accounts, &self->reader, game);
}

/* Even an empty page with a cursor would tell that such a player exists. */
static bool names_hidden_opponent(const list_job *self, store *db)
{
    const store_query *query = &self->query;
    store_player opponent;
    return query->shows && *query->search.opponent && strcmp(query->player, self->reader.id) != 0 &&
           store_find_player(db, query->search.opponent, &opponent) == STORE_OK &&
           !accounts_sees_player(self->play->accounts, &self->reader, opponent.id);
}

static void read_list(store_job *job, store *db)
{
    list_job *self = (list_job *)job;
    if (names_hidden_opponent(self, db))
        return;
    store_list_games(db, &self->query, &self->page);
    accounts_locate_seated(db, self->page.games, self->page.count);
}

static void list_read(store_job *job, bool stored)
{
    list_job *self = (list_job *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->play->core, job),
               stored ? &self->page : NULL);
    store_page_clear(&self->page);
    free(self);
}

static list_job *list_job_new(play *self, const store_query *query, play_page_done *done,
                              void *context)
{
    /* Such a search may have to pass over many games. */
    bool is_narrow = *query->search.opponent || query->search.outcome;
    list_job *job = os_alloc(sizeof *job);
    *job = (list_job){ .job = { .run = read_list,
                                .done = list_read,
                                .lane = query->in_bulk || is_narrow ? STORE_BULK : STORE_QUICK,
                                .urgent = is_narrow,
                                .for_standby = true },
                       .play = self,
                       .done = done,
                       .context = context,
                       .query = *query };
    return job;
}

/* A player who has just begun to listen misses nothing between this list and their notices. */
static void start_list(list_job *job)
{
    topics_read_when_live(job->play->core, store_message_on(PLAYER_TOPIC, job->query.player).topic,
                          &job->job);
}

void play_list(play *self, const store_query *query, play_page_done *done, void *context)
{
    start_list(list_job_new(self, query, done, context));
}

void play_list_for(play *self, const store_player *reader, const store_query *query,
                   play_page_done *done, void *context)
{
    list_job *job = list_job_new(self, query, done, context);
    if (reader)
        job->reader = *reader;
    job->query.shows = is_seen;
    job->query.context = job;
    start_list(job);
}

typedef struct {
    store_job job;
    play *play;
    play_tallies_done *done;
    void *context;
    char player[STORE_ID_SIZE], kind[STORE_WORD_SIZE];
    store_tallies tallies;
} tally_job;

static void read_tallies(store_job *job, store *db)
{
    tally_job *self = (tally_job *)job;
    store_tally_games(db, self->player, self->kind, &self->tallies);
}

static void tallies_read(store_job *job, bool stored)
{
    tally_job *self = (tally_job *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->play->core, job),
               stored ? &self->tallies : NULL);
    store_tallies_clear(&self->tallies);
    free(self);
}

void play_tally(play *self, const char *player, const char *kind, play_tallies_done *done,
                void *context)
{
    tally_job *job = os_alloc(sizeof *job);
    *job = (tally_job){ .job = { .run = read_tallies, .done = tallies_read, .lane = STORE_BULK },
                        .play = self,
                        .done = done,
                        .context = context };
    SET_TEXT(job->player, player);
    SET_TEXT(job->kind, kind);
    core_read(self->core, &job->job);
}
