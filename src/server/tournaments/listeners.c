/* Telling listeners that a tournament or the lists have changed. Each of them will read again, so
 * the more there are, the longer changes are gathered, and they are told a few at a time. */
#include <stdlib.h>

#include "server/tournaments/internal.h"

enum {
    SHORTEST_WAIT_MS = 200,
    LONGEST_WAIT_MS = 1000,
    TOLD_AT_ONCE = 32,
    BETWEEN_TELLINGS_MS = 20,
    LISTS_WAIT_FACTOR = 5 /* a list is read from the store for each reader */
};

typedef struct tournament_audience {
    table_entry entry;
    tournaments *module;
    char id[STORE_GAME_ID_SIZE];
    list listeners;
    subscription to_topic, to_access;
    core_timer *timer;
    bool changed, access_changed; /* since the last telling began */
    bool checks_access;
    size_t untold; /* of that telling; more if listeners have left since */
} audience;

store_message listeners_message(const char *id)
{
    return store_message_on(*id ? "tournament:" : "tournaments", id);
}

static void wait_for_more(audience *self)
{
    size_t wait = self->listeners.count < LONGEST_WAIT_MS ? self->listeners.count : LONGEST_WAIT_MS;
    wait *= *self->id ? 1 : LISTS_WAIT_FACTOR;
    core_timer_set(self->timer, wait > SHORTEST_WAIT_MS ? (int64_t)wait : SHORTEST_WAIT_MS);
}

static void note_change(audience *self)
{
    if (!self->changed && !self->untold)
        wait_for_more(self);
    self->changed = true;
}

static void tell(const audience *self, tournament_listener *listener)
{
    const queue *owner = (queue *)table_find(&self->module->queues, self->id);
    bool was_shut_out = listener->shut_out;
    if (self->checks_access && owner && owner->known)
        listener->shut_out =
            access_check(self->module, listener->player, MAY_SEE_EVENT, owner->known).kind;
    if (!was_shut_out || !listener->shut_out)
        listener->changed(listener);
}

/* Each listener that is told goes to the back, so the untold are always at the front. */
static void notify(void *context)
{
    audience *self = context;
    if (!self->untold) {
        self->untold = self->listeners.count;
        self->checks_access = self->access_changed;
        self->changed = self->access_changed = false;
    }
    for (int told = 0; self->untold && told < TOLD_AT_ONCE; told++, self->untold--) {
        list_link *link = list_take(&self->listeners);
        list_append(&self->listeners, link);
        tell(self, ITEM_OF(link, tournament_listener, link));
    }
    if (self->untold)
        core_timer_set(self->timer, BETWEEN_TELLINGS_MS);
    else if (self->changed)
        wait_for_more(self);
}

static void on_message(subscription *to_topic, const store_message *message)
{
    (void)message;
    note_change(ITEM_OF(to_topic, audience, to_topic));
}

static void on_access_changed(subscription *to_access, const store_message *message)
{
    (void)message;
    audience *self = ITEM_OF(to_access, audience, to_access);
    self->access_changed = true;
    note_change(self);
}

void tournaments_listen(tournaments *self, const char *id, tournament_listener *listener)
{
    if (listener->audience)
        return;
    audience *found = (audience *)table_find(&self->audiences, id);
    if (!found) {
        found = os_alloc(sizeof *found);
        *found = (audience){ .module = self,
                             .to_topic.receive = on_message,
                             .to_access.receive = on_access_changed };
        SET_TEXT(found->id, id);
        found->timer = core_timer_new(self->core, notify, found);
        table_add(&self->audiences, &found->entry, found->id);
        store_message message = listeners_message(id);
        topics_subscribe(self->core, &found->to_topic, message.topic);
        topics_subscribe_here(self->core, &found->to_access, ACCOUNTS_ACCESS_TOPIC);
    }
    listener->audience = found;
    list_append(&found->listeners, &listener->link);
}

void tournaments_stop_listening(tournament_listener *listener)
{
    audience *left = listener->audience;
    if (!left)
        return;
    listener->audience = NULL;
    list_remove(&left->listeners, &listener->link);
    if (left->listeners.first)
        return;
    topics_unsubscribe(&left->to_topic);
    topics_unsubscribe(&left->to_access);
    core_timer_free(left->timer);
    table_remove(&left->module->audiences, &left->entry);
    free(left);
}
