/* Renewing the sign-in codes of a group's members, so that their cards can be printed again. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/accounts/internal.h"

typedef struct {
    store_job job;
    accounts *accounts;
    store_player actor;
    char group[STORE_ID_SIZE];
    const char *const *named; /* or NULL for all */
    size_t named_count;
    refusal refused;
    plb_error error;
    size_t count;
    credentials *entries;
    accounts_codes_done *done;
    void *context;
} codes_job;

static bool is_managed(const codes_job *self, const store_player *player)
{
    return !accounts_authorize(self->accounts, &self->actor, MAY_MANAGE_PLAYER,
                               (resource){ .player = player })
                .kind;
}

static refusal choose_all(codes_job *self, store *db)
{
    store_player_query query = { .limit = ACCOUNTS_MAX_ENROLLED + 1, .only_players = true };
    SET_TEXT(query.group, self->group);
    store_players members = { 0 };
    store_search_players(db, &query, &members);
    bool too_many = members.count > ACCOUNTS_MAX_ENROLLED;
    for (size_t i = 0; i < members.count && !too_many; i++) {
        if (is_managed(self, &members.items[i]))
            self->entries[self->count++].player = members.items[i];
    }
    free(members.items);
    return too_many ? refusal_of(REFUSED_TOO_LARGE, "too_large",
                                 "this group is too large to renew at once; name some \"players\"")
                    : NO_REFUSAL;
}

static bool is_chosen(const codes_job *self, const char *id)
{
    for (size_t i = 0; i < self->count; i++) {
        if (strcmp(self->entries[i].player.id, id) == 0)
            return true;
    }
    return false;
}

static refusal choose_named(codes_job *self, store *db)
{
    for (size_t i = 0; i < self->named_count; i++) {
        store_player player;
        if (store_find_player(db, self->named[i], &player) != STORE_OK || !*player.name ||
            !accounts_sees_player(self->accounts, &self->actor, player.id) ||
            !store_find_member(db, self->group, player.id, &(bool){ false })) {
            plb_error_set(&self->error, PLB_ERR_ARGUMENT, 0, 0,
                          "this group has no player \"%.100s\"", self->named[i]);
            return refusal_of(REFUSED_NOT_FOUND, "not_found", self->error.message);
        }
        refusal refused = accounts_authorize(self->accounts, &self->actor, MAY_MANAGE_PLAYER,
                                             (resource){ .player = &player });
        if (refused.kind)
            return refused;
        if (!is_chosen(self, player.id))
            self->entries[self->count++].player = player;
    }
    return NO_REFUSAL;
}

static void renew_all(store_job *job, store *db)
{
    codes_job *self = (codes_job *)job;
    store_await_access(db);
    self->count = 0;
    self->refused = self->named ? choose_named(self, db) : choose_all(self, db);
    if (self->refused.kind)
        return;
    size_t renewed = 0;
    for (size_t i = 0; i < self->count; i++) {
        credentials *entry = &self->entries[i];
        /* An erasure on another node may have come between. */
        if (store_renew_code(db, entry->player.id, entry->code) == STORE_OK)
            self->entries[renewed++] = *entry;
    }
    self->count = renewed;
    log_count(db, &self->actor, "codes_renewed", self->group, renewed);
}

static void all_renewed(store_job *job, bool stored)
{
    codes_job *self = (codes_job *)job;
    refusal refused = stored ? self->refused : core_failure(self->accounts->core, job);
    self->done(self->context, refused, self->entries, refused.kind ? 0 : self->count);
    free(self->entries);
    free(self);
}

void accounts_renew_codes(accounts *self, const store_player *actor, const char *group,
                          const char *const *who, size_t count, accounts_codes_done *done,
                          void *context)
{
    refusal refused =
        accounts_authorize(self, actor, MAY_MANAGE_GROUP, (resource){ .group = group });
    if (refused.kind) {
        done(context, refused, NULL, 0);
        return;
    }
    size_t most = who ? count : ACCOUNTS_MAX_ENROLLED;
    codes_job job = { .job = { .run = renew_all, .done = all_renewed },
                      .accounts = self,
                      .actor = *actor,
                      .named = who,
                      .named_count = count,
                      .entries = os_alloc(most * sizeof(credentials)),
                      .done = done,
                      .context = context };
    SET_TEXT(job.group, group);
    core_write(self->core, os_copy(&job, sizeof job));
}
