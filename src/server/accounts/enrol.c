/* Making many players at once, as for a class. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/accounts/internal.h"
#include "store/tables/names.h"

typedef struct {
    store_job job;
    accounts *accounts;
    enrolment list;
    char group[STORE_ID_SIZE];
    refusal refused;
    store_access_changes access;
    accounts_credentials_done *done;
    void *context;
    credentials entries[];
} enrol_job;

/* Cuts the name short where the number needs the room. Empty if nothing of it fits. */
static void put_number(const char *name, int number, char numbered[STORE_NAME_SIZE])
{
    char text[STORE_NAME_SIZE + 16];
    for (int length = (int)strlen(name); length > 0; length--) {
        snprintf(text, sizeof text, "%.*s %d", length, name, number);
        if (store_clean_name(text, numbered, NULL))
            return;
    }
    numbered[0] = '\0';
}

static bool is_number_taken(store *db, const char *name, int number)
{
    char numbered[STORE_NAME_SIZE];
    store_player holder;
    put_number(name, number, numbered);
    return *numbered && store_find_player(db, numbered, &holder) == STORE_OK;
}

/* A free number that follows a taken one, found by doubling and then halving. */
static int free_number(store *db, const char *name)
{
    int taken = 1, vacant = 2;
    for (; is_number_taken(db, name, vacant); vacant = 2 * vacant - 1)
        taken = vacant;
    while (vacant - taken > 1) {
        int middle = taken + (vacant - taken) / 2;
        *(is_number_taken(db, name, middle) ? &taken : &vacant) = middle;
    }
    return vacant;
}

static void add(store *db, const char *name, credentials *entry)
{
    if (!*name || store_add_player(db, name, &entry->player, entry->code) != STORE_OK)
        entry->code[0] = '\0';
}

static void add_players(enrol_job *self, store *db)
{
    const char *const *names = self->list.names;
    for (size_t i = 0; i < self->list.count; i++)
        add(db, names[i], &self->entries[i]);
    /* Afterwards, so that a real "Ann 2" further down keeps her name. */
    for (size_t i = 0; i < self->list.count; i++) {
        char numbered[STORE_NAME_SIZE];
        if (!*self->entries[i].code && self->list.number) {
            put_number(names[i], free_number(db, names[i]), numbered);
            add(db, numbered, &self->entries[i]);
        }
        if (!*self->entries[i].code)
            store_find_player(db, names[i], &self->entries[i].player);
    }
}

static refusal add_to_group(enrol_job *self, store *db)
{
    int64_t version = store_lock_access(db);
    if (!store_has_group(db, self->group))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", "there is no such group");
    add_players(self, db);
    for (size_t i = 0; i < self->list.count; i++) {
        if (*self->entries[i].code)
            store_put_member(db, version, self->group, self->entries[i].player.id, false);
    }
    access_publish(self->accounts, db, &self->access);
    return NO_REFUSAL;
}

static void add_all(store_job *job, store *db)
{
    enrol_job *self = (enrol_job *)job;
    store_access_changes_free(&self->access);
    if (*self->group)
        self->refused = add_to_group(self, db);
    else
        add_players(self, db);
}

static void all_added(store_job *job, bool stored)
{
    enrol_job *self = (enrol_job *)job;
    access_apply(self->accounts, &self->access, stored);
    refusal refused = stored ? self->refused : core_failure(self->accounts->core, job);
    self->done(self->context, refused, refused.kind ? NULL : self->entries);
    free(self);
}

void accounts_enrol(accounts *self, const store_player *actor, const enrolment *wanted,
                    accounts_credentials_done *done, void *context)
{
    refusal refused = accounts_authorize(self, actor, wanted->group ? MAY_MANAGE_GROUP : MAY_HOST,
                                         (resource){ .group = wanted->group });
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    enrol_job *job = os_alloc(sizeof *job + wanted->count * sizeof *job->entries);
    *job = (enrol_job){ .job = { .run = add_all, .done = all_added },
                        .accounts = self,
                        .list = *wanted,
                        .done = done,
                        .context = context };
    SET_TEXT(job->group, wanted->group);
    core_write(self->core, &job->job);
}
