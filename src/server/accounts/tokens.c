/* The tokens that have been verified, kept in step with the store. */
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "server/accounts/internal.h"
#include "store/tables/names.h"

/* A token in memory works even while storage is down, so it stays after its last use. But memory
 * must not grow with the number of visitors. */
enum {
    KEEP_IDLE_MS = 2 * 60 * 60 * 1000,
    ROOM_FOR_IDLE = 1000,
    KEEP_BEYOND_ROOM_MS = 2 * 60 * 1000
};

static void drop(accounts *self, accounts_token *token)
{
    table_remove(&self->tokens, &token->entry);
    token->revoked = true;
    accounts_token_release(accounts_token_hold(token));
}

void tokens_forget_idle(accounts *self, int64_t now)
{
    size_t idle = 0;
    FOR_EACH_LINK (link, &self->tokens.all) {
        accounts_token *token = (accounts_token *)link;
        if (token->holders > 0)
            token->used_at = now;
        else
            idle++;
    }
    FOR_EACH_LINK (link, &self->tokens.all) {
        accounts_token *token = (accounts_token *)link;
        int64_t keep = idle > ROOM_FOR_IDLE ? KEEP_BEYOND_ROOM_MS : KEEP_IDLE_MS;
        if (token->holders == 0 && token->used_at < now - keep) {
            drop(self, token);
            idle--;
        }
    }
}

static bool has_token(const account *owner, const char *id)
{
    for (size_t i = 0; i < owner->token_count; i++) {
        if (strcmp(owner->tokens[i].id, id) == 0)
            return true;
    }
    return false;
}

void tokens_follow_change(accounts *self, const account *changed)
{
    FOR_EACH_LINK (link, &self->tokens.all) {
        accounts_token *token = (accounts_token *)link;
        if (strcmp(token->player.id, changed->player.id) != 0)
            continue;
        token->player = changed->player;
        if (changed->player.blocked || !has_token(changed, token->id))
            drop(self, token);
    }
}

/* ---- Verifying ---- */

typedef struct {
    store_job job;
    accounts *accounts;
    accounts_token_done *done;
    void *context;
    uint64_t changes;
    store_status status;
    accounts_token found;
    store_access_changes access;
} lookup_job;

static void read_token(store_job *job, store *db)
{
    lookup_job *self = (lookup_job *)job;
    self->status = store_find_by_token(db, self->found.hash, &self->found.player, self->found.id);
    /* The player may be new, and their group not yet known to this node. */
    if (self->status == STORE_OK)
        access_read(self->accounts, db, &self->access);
}

static refusal check(const lookup_job *self)
{
    if (self->status != STORE_OK)
        return refusal_of(REFUSED_UNKNOWN_PLAYER, "bad_token",
                          "this token is not valid; sign in again");
    return accounts_authorize(self->accounts, &self->found.player, MAY_VISIT, (resource){ 0 });
}

static accounts_token *remember(accounts *self, const accounts_token *found)
{
    accounts_token *token = (accounts_token *)table_find(&self->tokens, found->hash);
    if (!token) {
        token = os_copy(found, sizeof *token);
        table_add(&self->tokens, &token->entry, token->hash);
    }
    token->used_at = os_steady_ms();
    return token;
}

static void token_read(store_job *job, bool stored)
{
    lookup_job *self = (lookup_job *)job;
    accounts *owner = self->accounts;
    access_apply(owner, &self->access, stored);
    if (stored && self->status == STORE_OK && self->changes != owner->changes) {
        /* It may have been revoked since it was read. */
        self->changes = owner->changes;
        core_read(owner->core, job);
        return;
    }
    refusal refused = stored ? check(self) : core_failure(owner->core, job);
    self->done(self->context, refused, refused.kind ? NULL : remember(owner, &self->found));
    free(self);
}

void accounts_authenticate(accounts *self, const char *secret, accounts_token_done *done,
                           void *context)
{
    char hash[STORE_HASH_SIZE];
    store_hash_token(secret, hash);
    accounts_token *token = (accounts_token *)table_find(&self->tokens, hash);
    if (token) {
        token->used_at = os_steady_ms();
        done(context, NO_REFUSAL, token);
        return;
    }
    lookup_job *job = os_alloc(sizeof *job);
    *job = (lookup_job){ .job = { .run = read_token, .done = token_read },
                         .accounts = self,
                         .done = done,
                         .context = context,
                         .changes = self->changes };
    SET_TEXT(job->found.hash, hash);
    core_read(self->core, &job->job);
}
