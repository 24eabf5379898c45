/* What all operations on one account share: finding it, authorizing, and publishing a change. */
#include <stdlib.h>
#include <string.h>

#include "server/accounts/internal.h"
#include "server/util/reasons.h"
#include "store/tables/log.h"

static refusal admit(operation *self, store *db)
{
    const store_player *player = &self->account.player;
    bool found = account_read(db, self->who, &self->account);
    if (found && !*player->name && strcmp(player->id, self->actor.id) == 0)
        return refusal_of(REFUSED_UNKNOWN_PLAYER, "bad_token", "this player was erased");
    if (!found || !*player->name || !accounts_sees_player(self->accounts, &self->actor, player->id))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_player);
    self->given.player = *player;
    return accounts_authorize(self->accounts, &self->actor, self->needs,
                              (resource){ .player = player });
}

static void run(store_job *job, store *db)
{
    operation *self = (operation *)job;
    self->changed = false;
    store_access_changes_free(&self->access);
    self->refused = self->has_actor ? admit(self, db) : NO_REFUSAL;
    if (!self->refused.kind)
        self->refused = self->step(self, db);
    if (self->changed) {
        account_read(db, self->given.player.id, &self->account);
        store_broadcast(db, PLAYERS_TOPIC, self->given.player.id);
    }
    if (self->change_done && !self->refused.kind)
        presence_locate(db, &self->account.player, 1);
}

static void run_in_turn(store_job *job, store *db)
{
    store_await_access(db);
    run(job, db);
}

static void finish(store_job *job, bool stored)
{
    operation *self = (operation *)job;
    if (stored && self->changed)
        accounts_note_change(self->accounts, &self->account);
    access_apply(self->accounts, &self->access, stored);
    operation_end(self, stored ? self->refused : core_failure(self->accounts->core, job));
}

operation *operation_new(accounts *owner, refusal (*step)(operation *self, store *db),
                         const char *who, void *context)
{
    operation *self = os_alloc(sizeof *self);
    self->job = (store_job){ .run = run, .done = finish };
    self->accounts = owner;
    self->step = step;
    self->context = context;
    SET_TEXT(self->who, who);
    return self;
}

operation *operation_for(accounts *owner, refusal (*step)(operation *self, store *db),
                         const store_player *actor, permission needs, const char *who,
                         void *context)
{
    operation *self = operation_new(owner, step, who, context);
    self->has_actor = true;
    if (actor)
        self->actor = *actor;
    self->needs = needs;
    return self;
}

void operation_change_player(operation *self)
{
    self->job.run = run_in_turn;
    core_write(self->accounts->core, &self->job);
}

refusal operation_changed(operation *self, store_status status)
{
    self->changed = status == STORE_OK;
    return self->changed ? NO_REFUSAL
                         : refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_player);
}

void operation_end(operation *self, refusal refused)
{
    if (self->player_done)
        self->player_done(self->context, refused, refused.kind ? NULL : &self->given.player);
    else if (self->change_done)
        self->change_done(self->context, refused, refused.kind ? NULL : &self->given.player,
                          refused.kind ? NULL : &self->account.player);
    else if (self->credentials_done)
        self->credentials_done(self->context, refused, refused.kind ? NULL : &self->given);
    else
        self->tokens_done(self->context, refused, self->account.tokens,
                          refused.kind ? 0 : self->account.token_count);
    free(self);
}

void operation_log(const operation *self, store *db, const char *action, const char *detail)
{
    store_log(db, &(store_log_entry){ .actor = self->actor.id,
                                      .action = action,
                                      .player = self->given.player.id,
                                      .detail = detail });
}
