/* The link that gives a server its first host. Only its secret's hash is stored. */
#include <stdlib.h>
#include <string.h>

#include "server/accounts/internal.h"
#include "store/tables/hosts.h"
#include "store/tables/log.h"
#include "store/tables/names.h"

enum {
    SECRET_SIZE = 25
};

/* ---- Making it ---- */

typedef struct {
    store_job job;
    core *core;
    char secret[SECRET_SIZE];
    bool made;
    accounts_link_done *done;
    void *context;
} link_job;

static void write_link(store_job *job, store *db)
{
    link_job *self = (link_job *)job;
    char hash[STORE_HASH_SIZE];
    store_hash_token(self->secret, hash);
    store_lock_access(db);
    self->made = !store_has_host(db, "");
    if (self->made)
        store_put_host_link(db, hash);
}

static void link_written(store_job *job, bool stored)
{
    link_job *self = (link_job *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->core, job),
               stored && self->made ? self->secret : NULL);
    free(self);
}

void accounts_make_host_link(accounts *self, accounts_link_done *done, void *context)
{
    link_job job = { .job = { .run = write_link, .done = link_written, .persistent = true },
                     .core = self->core,
                     .done = done,
                     .context = context };
    store_random_id(job.secret, sizeof job.secret);
    core_write(self->core, os_copy(&job, sizeof job));
}

/* ---- Using it ---- */

static refusal wrong_secret(void)
{
    return refusal_of(REFUSED_FORBIDDEN, "bad_secret",
                      "this link has been used or replaced, or was not copied whole");
}

/* The host who used the link may ask again, as the first answer may have been lost. */
static refusal claim_again(operation *self, store *db, const char *user)
{
    store_player *player = &self->given.player;
    bool same = store_find_player(db, self->who, player) == STORE_OK &&
                strcmp(player->id, user) == 0 && player->role == ROLE_HOST;
    return same && (self->has_actor || !sign_up_step(self, db).kind) ? NO_REFUSAL : wrong_secret();
}

static refusal claim(operation *self, store *db)
{
    char user[STORE_ID_SIZE];
    if (!store_find_host_link(db, self->secret_hash, user))
        return wrong_secret();
    int64_t version = store_lock_access(db);
    if (!store_find_host_link(db, self->secret_hash, user)) /* another node came first */
        return wrong_secret();
    if (*user)
        return claim_again(self, db, user);
    refusal refused = self->has_actor ? NO_REFUSAL : sign_up_step(self, db);
    const char *id = self->given.player.id;
    if (!refused.kind)
        refused = operation_changed(self, store_set_role(db, version, id, ROLE_HOST));
    if (refused.kind)
        return refused;
    store_use_host_link(db, id);
    store_log(db, &(store_log_entry){ .actor = id, .action = "host_claimed", .player = id });
    access_publish(self->accounts, db, &self->access);
    return NO_REFUSAL;
}

void accounts_claim_host(accounts *self, const store_player *actor, const char *secret,
                         accounts_credentials_done *done, void *context)
{
    operation *claiming = operation_for(self, claim, actor, MAY_MANAGE_ACCOUNT, actor->id, context);
    claiming->credentials_done = done;
    store_hash_token(secret, claiming->secret_hash);
    core_write(self->core, &claiming->job);
}

void accounts_sign_up_host(accounts *self, const char *secret, const char *name, const char *key,
                           const char *device, accounts_credentials_done *done, void *context)
{
    operation *claiming = operation_new(self, claim, "", context);
    store_hash_token(secret, claiming->secret_hash);
    sign_up_write(claiming, name, key, device, done);
}
