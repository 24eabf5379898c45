/* Opening and closing, and following changes to players. */
#include <stdlib.h>

#include "os/system.h"
#include "server/accounts/internal.h"

enum {
    SWEEP_EVERY_MS = 10 * 1000
};

bool account_read(store *db, const char *who, account *found)
{
    if (store_find_player(db, who, &found->player) != STORE_OK)
        return false;
    found->token_count = store_list_tokens(db, found->player.id, found->tokens);
    return true;
}

void accounts_note_change(accounts *self, const account *changed)
{
    self->changes++;
    tokens_follow_change(self, changed);
    presence_follow_change(self, &changed->player);
    FOR_EACH_LINK (link, &self->observers) {
        accounts_observer *each = ITEM_OF(link, accounts_observer, link);
        each->changed(each, &changed->player);
    }
}

void accounts_observe(accounts *self, accounts_observer *observer)
{
    list_append(&self->observers, &observer->link);
}

void accounts_stop_observing(accounts *self, accounts_observer *observer)
{
    list_remove(&self->observers, &observer->link);
}

/* ---- Other processes' changes ---- */

typedef struct {
    store_job job;
    accounts *accounts;
    char id[STORE_ID_SIZE];
    bool found;
    account account;
} reload_job;

static void read_player(store_job *job, store *db)
{
    reload_job *self = (reload_job *)job;
    self->found = account_read(db, self->id, &self->account);
}

static void player_read(store_job *job, bool stored)
{
    reload_job *self = (reload_job *)job;
    core *owner = self->accounts->core;
    if (!stored && !job->damaged && !core_is_stopping(owner)) {
        /* A block must not be lost. The queue pauses after a failure. */
        core_read(owner, job);
        return;
    }
    if (stored && self->found)
        accounts_note_change(self->accounts, &self->account);
    free(self);
}

/* A broadcast outlasts any gap, so only those that name a player matter. */
static void on_player_changed(subscription *to_players, const store_message *message)
{
    if (message->kind < 0)
        return;
    reload_job *self = os_alloc(sizeof *self);
    self->job = (store_job){ .run = read_player, .done = player_read };
    self->accounts = ITEM_OF(to_players, accounts, to_players);
    SET_TEXT(self->id, message->id);
    core_read(self->accounts->core, &self->job);
}

/* ---- Opening and closing ---- */

/* While storage is down, memory is all that there is. */
static void sweep(void *context)
{
    accounts *self = context;
    if (core_storage_is_up(self->core))
        tokens_forget_idle(self, os_steady_ms());
}

accounts *accounts_open(core *owner, const char *join_code)
{
    accounts *self = os_alloc(sizeof *self);
    *self = (accounts){ .core = owner, .join_code = join_code };
    self->sweep = core_timer_new(owner, sweep, self);
    core_timer_repeat(self->sweep, SWEEP_EVERY_MS);
    self->to_players.receive = on_player_changed;
    topics_subscribe_here(owner, &self->to_players, PLAYERS_TOPIC);
    access_open(self);
    return self;
}

void accounts_close(accounts *self)
{
    if (!self)
        return;
    topics_unsubscribe(&self->to_players);
    access_close(self);
    core_timer_free(self->sweep);
    tokens_forget_idle(self, INT64_MAX);
    table_free(&self->tokens);
    table_free(&self->presences);
    plb_buffer_free(&self->reserved_keys);
    free(self);
}

bool accounts_need_join_code(const accounts *self)
{
    return self->join_code != NULL;
}
