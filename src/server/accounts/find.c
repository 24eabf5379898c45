/* Finding and listing players. */
#include <stdlib.h>

#include "server/accounts/internal.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

enum {
    MOST_COMPLETIONS = 10,
    MOST_SEARCHED = 5000 /* names, when closed groups hide some of the first */
};

static refusal find(operation *self, store *db)
{
    if (store_find_player(db, self->who, &self->given.player) != STORE_OK ||
        !accounts_sees_player(self->accounts, &self->actor, self->given.player.id))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_player);
    presence_locate(db, &self->given.player, 1);
    return NO_REFUSAL;
}

void accounts_find(accounts *self, const store_player *actor, const char *who,
                   accounts_player_done *done, void *context)
{
    operation *finding = operation_new(self, find, who, context);
    if (actor)
        finding->actor = *actor;
    finding->player_done = done;
    core_read(self->core, &finding->job);
}

void accounts_locate(accounts *self, const store_player *player, accounts_player_done *done,
                     void *context)
{
    if (core_peers_of(self->core).shared && core_storage_is_up(self->core) &&
        !accounts_is_online(self, player))
        accounts_find(self, &accounts_host, player->id, done, context);
    else
        done(context, NO_REFUSAL, player);
}

/* ---- Lists ---- */

typedef struct {
    store_job job;
    accounts *accounts;
    store_player actor; /* all zero for a stranger */
    bool online_bots;
    char prefix[STORE_NAME_SIZE]; /* or "" */
    accounts_players_done *done;
    void *context;
    store_players players;
} list_job;

/* Returns whether any was hidden. */
static bool keep_seen(list_job *self, size_t most)
{
    store_players *players = &self->players;
    size_t kept = 0, all = players->count;
    for (size_t i = 0; i < all && kept < most; i++) {
        if (accounts_sees_player(self->accounts, &self->actor, players->items[i].id))
            players->items[kept++] = players->items[i];
    }
    players->count = kept;
    return kept < all;
}

static void read_completions(list_job *self, store *db)
{
    store_list_by_prefix(db, self->prefix, MOST_COMPLETIONS, &self->players);
    if (keep_seen(self, MOST_COMPLETIONS)) {
        store_list_by_prefix(db, self->prefix, MOST_SEARCHED, &self->players);
        keep_seen(self, MOST_COMPLETIONS);
    }
}

static void read_players(store_job *job, store *db)
{
    list_job *self = (list_job *)job;
    if (self->online_bots) {
        store_list_bots(db, &self->players);
        keep_seen(self, SIZE_MAX);
    } else if (*self->prefix) {
        read_completions(self, db);
    } else {
        store_list_players(db, &self->players);
    }
    if (self->online_bots || *self->prefix)
        presence_locate(db, self->players.items, self->players.count);
}

static void keep_online(const accounts *self, store_players *players)
{
    size_t kept = 0;
    for (size_t i = 0; i < players->count; i++) {
        if (accounts_is_online(self, &players->items[i]))
            players->items[kept++] = players->items[i];
    }
    players->count = kept;
}

static void players_read(store_job *job, bool stored)
{
    list_job *self = (list_job *)job;
    if (self->online_bots)
        keep_online(self->accounts, &self->players);
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->accounts->core, job),
               stored ? &self->players : NULL);
    free(self->players.items);
    free(self);
}

static void start_list(accounts *self, const store_player *actor, bool online_bots,
                       const char *prefix, accounts_players_done *done, void *context)
{
    list_job job = { .job = { .run = read_players,
                              .done = players_read,
                              .lane = online_bots || *prefix ? STORE_QUICK : STORE_BULK },
                     .accounts = self,
                     .online_bots = online_bots,
                     .done = done,
                     .context = context };
    if (actor)
        job.actor = *actor;
    SET_TEXT(job.prefix, prefix);
    core_read(self->core, os_copy(&job, sizeof job));
}

void accounts_list(accounts *self, const store_player *actor, accounts_players_done *done,
                   void *context)
{
    refusal refused = accounts_authorize(self, actor, MAY_HOST, (resource){ 0 });
    if (refused.kind)
        done(context, refused, NULL);
    else
        start_list(self, actor, false, "", done, context);
}

void accounts_list_online_bots(accounts *self, const store_player *actor,
                               accounts_players_done *done, void *context)
{
    start_list(self, actor, true, "", done, context);
}

void accounts_complete_name(accounts *self, const store_player *actor, const char *prefix,
                            accounts_players_done *done, void *context)
{
    char tidy[STORE_NAME_SIZE];
    if (store_clean_text(prefix, STORE_NAME_LENGTH, "a name", tidy, NULL) && *tidy)
        start_list(self, actor, false, tidy, done, context);
    else /* no name begins so */
        done(context, NO_REFUSAL, &(store_players){ 0 });
}
