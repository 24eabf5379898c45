#include "server/settings/settings.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/memory.h"
#include "store/tables/access.h"
#include "store/tables/log.h"
#include "store/tables/settings.h"

/* Broadcast by the transaction that sets one. */
#define STORED_TOPIC "settings-stored"

struct settings {
    core *core;
    subscription to_stored;
    atomic_bool on[SETTING_COUNT];
    int64_t changes[SETTING_COUNT];
};

typedef struct {
    store_job job;
    settings *settings;
    store_setting found[SETTING_COUNT];

    /* Only for a write. */
    char actor[STORE_ID_SIZE];
    settings_change change;
    core_done *done;
    void *context;
} settings_job;

const char *settings_name(setting which)
{
    static const char *const names[SETTING_COUNT] = { "chat", "analysis", "sign_ups", "ratings" };
    return names[which];
}

bool settings_is_on(const settings *self, setting which)
{
    return self->on[which];
}

/* ---- Following the store ---- */

static void read_all(store_job *job, store *db)
{
    for (setting i = 0; i < SETTING_COUNT; i++)
        ((settings_job *)job)->found[i] = store_read_setting(db, settings_name(i));
}

/* A read can finish after a later write, so the count of changes decides. */
static void follow(settings *self, const store_setting found[SETTING_COUNT])
{
    bool changed = false;
    for (setting i = 0; i < SETTING_COUNT; i++) {
        if (found[i].changes <= self->changes[i])
            continue;
        changed = changed || found[i].on != self->on[i];
        self->on[i] = found[i].on;
        self->changes[i] = found[i].changes;
    }
    if (changed)
        topics_deliver(self->core, &(store_message){ .topic = SETTINGS_TOPIC });
}

static void all_read(store_job *job, bool stored)
{
    settings_job *self = (settings_job *)job;
    core *owner = self->settings->core;
    if (!stored && !job->damaged && !core_is_stopping(owner)) {
        core_read(owner, job); /* the queue pauses after a failure */
        return;
    }
    if (stored)
        follow(self->settings, self->found);
    free(self);
}

static void on_stored(subscription *to_stored, const store_message *message)
{
    if (message->kind < 0)
        return;
    settings *self = ITEM_OF(to_stored, settings, to_stored);
    settings_job job = { .job = { .run = read_all, .done = all_read }, .settings = self };
    core_read(self->core, os_copy(&job, sizeof job));
}

/* ---- Setting ---- */

static void write_all(store_job *job, store *db)
{
    settings_job *self = (settings_job *)job;
    store_await_access(db);
    read_all(job, db);
    for (setting i = 0; i < SETTING_COUNT; i++) {
        bool on = self->change.on[i];
        if (!self->change.given[i] || (self->found[i].changes && self->found[i].on == on))
            continue;
        store_set_setting(db, settings_name(i), on);
        store_log(db, &(store_log_entry){ .actor = self->actor,
                                          .action = on ? "setting_on" : "setting_off",
                                          .detail = settings_name(i) });
    }
    read_all(job, db);
    store_broadcast(db, STORED_TOPIC, "");
}

static void all_written(store_job *job, bool stored)
{
    settings_job *self = (settings_job *)job;
    if (stored)
        follow(self->settings, self->found);
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->settings->core, job));
    free(self);
}

void settings_set(settings *self, const char *actor, const settings_change *change, core_done *done,
                  void *context)
{
    settings_job job = { .job = { .run = write_all, .done = all_written },
                         .settings = self,
                         .change = *change,
                         .done = done,
                         .context = context };
    SET_TEXT(job.actor, actor);
    core_write(self->core, os_copy(&job, sizeof job));
}

/* ---- Opening and closing ---- */

settings *settings_open(core *owner, const bool defaults[SETTING_COUNT], plb_error *error)
{
    settings_job first = { .job.run = read_all };
    if (!core_read_before_start(owner, &first.job, error))
        return NULL;
    settings *self = os_alloc(sizeof *self);
    self->core = owner;
    for (setting i = 0; i < SETTING_COUNT; i++)
        self->on[i] = defaults[i];
    follow(self, first.found);
    self->to_stored.receive = on_stored;
    topics_subscribe_here(owner, &self->to_stored, STORED_TOPIC);
    return self;
}

void settings_close(settings *self)
{
    if (self)
        topics_unsubscribe(&self->to_stored);
    free(self);
}
