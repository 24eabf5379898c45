/* Keeping the store's record of what this node's clients listen to. Other nodes send news only of
 * what is recorded, so whatever may have happened just before is read once the record commits. */
#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/service/cluster.h"

typedef enum {
    IN_GAME,
    IN_PLAYER, /* who is online here */
    IN_OWN_NOTICES,
    IN_LOBBY
} interest_kind;

typedef struct {
    table_entry entry;
    list_link link; /* among those changed, or in the job that records them */
    char topic[STORE_TOPIC_SIZE];
    interest_kind kind;
    bool changed, recording;
    bool lost; /* the store may not have what was recorded */
    bool held, was_held;
    store_company company;
} interest;

typedef struct {
    store_job job;
    svc *service;
    list interests;
    bool after_loss;
} record_job;

typedef struct {
    list_link link;
    char topic[STORE_TOPIC_SIZE];
    store_job *job;
} waiting_read;

static void own_notices_topic(char topic[STORE_TOPIC_SIZE], const char *player)
{
    snprintf(topic, STORE_TOPIC_SIZE, OWN_NOTICES_TOPIC "%.*s", STORE_ID_SIZE - 1, player);
}

/* ---- Noting changes ---- */

static void mark_changed(svc_cluster *cluster, interest *self)
{
    if (!self->changed && !self->recording)
        list_append(&cluster->changed, &self->link);
    self->changed = true;
    event_active(cluster->record, EV_TIMEOUT, 0);
}

static void note(svc *service, interest_kind kind, const char *topic)
{
    svc_cluster *cluster = service->cluster;
    if (!cluster || service->stopping)
        return;
    interest *self = (interest *)table_find(&cluster->interests, topic);
    if (!self) {
        self = os_alloc(sizeof *self);
        self->kind = kind;
        SET_TEXT(self->topic, topic);
        table_add(&cluster->interests, &self->entry, self->topic);
    }
    mark_changed(cluster, self);
}

void svc_note_game_interest(const svc_game *game)
{
    note(game->service, IN_GAME, game->id);
}

void svc_note_player_interest(svc *service, const char *player)
{
    char topic[STORE_TOPIC_SIZE];
    own_notices_topic(topic, player);
    note(service, IN_PLAYER, player);
    note(service, IN_OWN_NOTICES, topic);
}

void svc_note_lobby_interest(svc *service)
{
    note(service, IN_LOBBY, LOBBY_TOPIC);
}

void svc_record_all_interests(svc *service)
{
    FOR_EACH_LINK (link, &service->cluster->interests.all) {
        ((interest *)link)->lost = true;
        mark_changed(service->cluster, (interest *)link);
    }
}

/* ---- Reads that wait for the record ---- */

static bool must_wait(const svc *service, const char *topic)
{
    if (!service->cluster || service->stopping || service->storage_down)
        return false;
    const interest *self = (interest *)table_find(&service->cluster->interests, topic);
    return self && (self->changed || self->recording) && !self->was_held;
}

void svc_read_for_player(svc *service, const char *player, store_job *job)
{
    waiting_read read = { .job = job };
    own_notices_topic(read.topic, player);
    if (must_wait(service, read.topic))
        list_append(&service->cluster->waiting_reads, os_copy(&read, sizeof read));
    else
        svc_read(service, job);
}

void svc_release_reads(svc *service)
{
    FOR_EACH_LINK (link, &service->cluster->waiting_reads) {
        waiting_read *read = (waiting_read *)link;
        if (must_wait(service, read->topic))
            continue;
        list_remove(&service->cluster->waiting_reads, link);
        svc_read(service, read->job);
        free(read);
    }
}

/* ---- Recording ---- */

static bool is_held(const svc *service, const interest *self, store_company *company)
{
    if (self->kind == IN_LOBBY)
        return service->lobby_listeners.first;
    if (self->kind == IN_PLAYER)
        return table_find(&service->presences, self->topic);
    if (self->kind == IN_OWN_NOTICES)
        return svc_follows_own_notices(service, self->topic + strlen(OWN_NOTICES_TOPIC));
    const svc_game *game = svc_game_in_memory(service, self->topic);
    if (game)
        *company = svc_company_here(game);
    return game && game->listeners.first;
}

static void forget_if_ended(svc_cluster *cluster, interest *self)
{
    if (self->held || self->changed)
        return;
    table_remove(&cluster->interests, &self->entry);
    free(self);
}

static void write_interests(store_job *job, store *db)
{
    FOR_EACH_LINK (link, &((record_job *)job)->interests) {
        const interest *each = ITEM_OF(link, interest, link);
        store_set_interest(db, each->topic, each->held ? &each->company : NULL);
        if (each->kind == IN_GAME) {
            store_change change = { .kind = STORE_COMPANY_CHANGED };
            SET_TEXT(change.id, each->topic);
            store_send(db, each->topic, &change);
        }
    }
}

static void read_what_came_before(svc *service, const interest *self)
{
    svc_game *game = self->kind == IN_GAME ? svc_game_in_memory(service, self->topic) : NULL;
    if (game && game->listeners.first)
        svc_glance(game, (caller){ 0 });
    if (self->kind == IN_LOBBY)
        service->lobby_changed = true;
}

static void record(svc *service);

static void interests_written(store_job *job, bool stored)
{
    record_job *self = (record_job *)job;
    svc *service = self->service;
    svc_cluster *cluster = service->cluster;
    for (list_link *link; (link = list_take(&self->interests));) {
        interest *each = ITEM_OF(link, interest, link);
        if (stored && each->held && !each->was_held)
            read_what_came_before(service, each);
        each->was_held = each->held;
        each->recording = false;
        if (each->changed)
            list_append(&cluster->changed, link);
        forget_if_ended(cluster, each);
    }
    if (self->after_loss)
        svc_note_gap(service);
    free(self);
    cluster->recording = false;
    record(service);
}

/* One job at a time takes all that has gathered. */
static void record(svc *service)
{
    svc_cluster *cluster = service->cluster;
    record_job job = {
        .job = { .run = write_interests, .done = interests_written, .persistent = true },
        .service = service
    };
    for (list_link *link;
         !cluster->recording && !service->stopping && (link = list_take(&cluster->changed));) {
        interest *each = ITEM_OF(link, interest, link);
        store_company company = { 0 };
        bool held = is_held(service, each, &company);
        each->recording = each->lost || held != each->held ||
                          company.seats != each->company.seats ||
                          company.watchers != each->company.watchers;
        job.after_loss = job.after_loss || each->lost;
        each->held = held;
        each->company = company;
        each->changed = each->lost = false;
        if (each->recording)
            list_append(&job.interests, link);
        else
            forget_if_ended(cluster, each);
    }
    if (job.interests.first) {
        cluster->recording = true;
        svc_write(service, os_copy(&job, sizeof job));
    }
    svc_release_reads(service);
}

static void on_record(evutil_socket_t unused, short what, void *service)
{
    (void)unused, (void)what;
    record(service);
}

void svc_open_interests(svc *service)
{
    service->cluster->record = os_need(event_new(service->loop, -1, 0, on_record, service));
}

void svc_free_interests(svc_cluster *cluster)
{
    FOR_EACH_LINK (link, &cluster->interests.all)
        free(link);
    table_free(&cluster->interests);
}
