/* Making many players at once, as for a class. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/accounts/internal.h"
#include "server/util/reasons.h"
#include "store/tables/log.h"
#include "store/tables/names.h"

typedef struct {
    char name[STORE_NAME_SIZE];
    int number;  /* that was put after it, or 0 */
    bool is_new; /* made by this request, and not by an earlier one with its key */
} pupil;

typedef struct {
    store_job job;
    accounts *accounts;
    store_player actor;
    char group[STORE_ID_SIZE], key_hash[STORE_HASH_SIZE];
    bool number;
    size_t count;
    pupil *pupils;
    refusal refused;
    plb_error error;
    store_access_changes access;
    accounts_codes_done *done;
    void *context;
    credentials entries[];
} enrol_job;

void log_count(store *db, const store_player *actor, const char *action, const char *group,
               size_t count)
{
    char text[24];
    snprintf(text, sizeof text, "%zu", count);
    if (count > 0)
        store_log(db, &(store_log_entry){ actor->id, action, .group = group, .detail = text });
}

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
static int free_number(store *db, const char *name, int taken)
{
    int vacant = taken + 1;
    for (int step = 1; is_number_taken(db, name, vacant); vacant += step, step *= 2)
        taken = vacant;
    while (vacant - taken > 1) {
        int middle = taken + (vacant - taken) / 2;
        *(is_number_taken(db, name, middle) ? &taken : &vacant) = middle;
    }
    return vacant;
}

/* With a key, each place in the list has a code of its own, by which a repeat finds its player. */
static void write_salt(const enrol_job *self, size_t index, char salt[STORE_HASH_SIZE])
{
    char text[STORE_HASH_SIZE + STORE_ID_SIZE + STORE_NAME_SIZE + 24];
    snprintf(text, sizeof text, "%s %s %zu %s", self->key_hash, self->group, index,
             self->pupils[index].name);
    store_hash_token(text, salt);
}

static bool find_earlier(enrol_job *self, store *db, size_t index)
{
    credentials *entry = &self->entries[index];
    char salt[STORE_HASH_SIZE];
    write_salt(self, index, salt);
    return *self->key_hash &&
           store_find_by_salt(db, salt, self->key_hash, &entry->player, entry->code) == STORE_OK;
}

static void add(enrol_job *self, store *db, size_t index, const char *name)
{
    credentials *entry = &self->entries[index];
    char salt[STORE_HASH_SIZE];
    write_salt(self, index, salt);
    const char *key = self->key_hash;
    store_status status =
        *key ? store_add_salted_player(db, name, salt, key, &entry->player, entry->code)
             : store_add_player(db, name, &entry->player, entry->code);
    self->pupils[index].is_new = status == STORE_OK;
    if (status != STORE_OK)
        entry->code[0] = '\0';
}

static void add_numbered(enrol_job *self, store *db, size_t index)
{
    pupil *next = &self->pupils[index];
    int taken = 1;
    for (const pupil *other = self->pupils; other < next; other++) {
        if (other->number && strcmp(other->name, next->name) == 0)
            taken = other->number;
    }
    next->number = free_number(db, next->name, taken);
    char numbered[STORE_NAME_SIZE];
    put_number(next->name, next->number, numbered);
    if (*numbered)
        add(self, db, index, numbered);
}

static void add_players(enrol_job *self, store *db)
{
    for (size_t i = 0; i < self->count; i++) {
        self->pupils[i].number = 0;
        self->pupils[i].is_new = false;
        if (!find_earlier(self, db, i))
            add(self, db, i, self->pupils[i].name);
    }
    /* Afterwards, so that a real "Ann 2" further down keeps her name. */
    size_t made = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (!*self->entries[i].code && self->number)
            add_numbered(self, db, i);
        if (!*self->entries[i].code)
            store_find_player(db, self->pupils[i].name, &self->entries[i].player);
        made += self->pupils[i].is_new;
    }
    log_count(db, &self->actor, "players_enrolled", self->group, made);
}

static refusal add_to_group(enrol_job *self, store *db)
{
    int64_t version = store_lock_access(db);
    if (!store_find_group(db, self->group, &(store_group){ 0 }))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_group);
    refusal refused = members_check_group(db, self->group, self->count, &self->error);
    if (refused.kind)
        return refused;
    add_players(self, db);
    for (size_t i = 0; i < self->count; i++) {
        if (self->pupils[i].is_new)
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

/* A name's holder may be in another's closed group. */
static void hide_unmanaged(enrol_job *self)
{
    for (size_t i = 0; i < self->count; i++) {
        credentials *entry = &self->entries[i];
        resource target = { .player = &entry->player };
        if (accounts_authorize(self->accounts, &self->actor, MAY_MANAGE_PLAYER, target).kind) {
            *entry = (credentials){ 0 };
            SET_TEXT(entry->player.name, self->pupils[i].name);
        }
    }
}

static void end(enrol_job *self, refusal refused)
{
    self->done(self->context, refused, self->entries, refused.kind ? 0 : self->count);
    free(self->pupils);
    free(self);
}

static void all_added(store_job *job, bool stored)
{
    enrol_job *self = (enrol_job *)job;
    access_apply(self->accounts, &self->access, stored);
    hide_unmanaged(self);
    end(self, stored ? self->refused : core_failure(self->accounts->core, job));
}

static refusal take_names(enrol_job *self, const char *const *names)
{
    for (size_t i = 0; i < self->count; i++) {
        plb_error cause;
        refusal refused =
            accounts_clean_name(self->accounts, names[i], self->pupils[i].name, &cause);
        if (refused.kind) {
            plb_error_set(&self->error, cause.code, 0, 0, part_listed_name, i + 1, cause.message);
            return refusal_of(refused.kind, refused.code, self->error.message);
        }
    }
    return NO_REFUSAL;
}

void accounts_enrol(accounts *self, const store_player *actor, const enrolment *wanted,
                    accounts_codes_done *done, void *context)
{
    refusal refused = accounts_authorize(self, actor, wanted->group ? MAY_MANAGE_GROUP : MAY_HOST,
                                         (resource){ .group = wanted->group });
    if (refused.kind) {
        done(context, refused, NULL, 0);
        return;
    }
    enrol_job *job = os_alloc(sizeof *job + wanted->count * sizeof *job->entries);
    *job = (enrol_job){ .job = { .run = add_all, .done = all_added },
                        .accounts = self,
                        .actor = *actor,
                        .number = wanted->number,
                        .count = wanted->count,
                        .pupils = os_alloc(wanted->count * sizeof(pupil)),
                        .done = done,
                        .context = context };
    SET_TEXT(job->group, wanted->group);
    refused = hash_request_key(wanted->key, job->key_hash);
    if (!refused.kind)
        refused = take_names(job, wanted->names);
    if (refused.kind)
        end(job, refused);
    else
        core_write(self->core, &job->job);
}
