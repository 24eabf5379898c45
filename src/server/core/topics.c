/* Publishing and subscribing by name, within one process. A relay carries it further. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "server/core/internal.h"

/* It lasts while it has subscribers, or a message is being delivered to it. */
typedef struct topic {
    table_entry entry;
    core *core;
    list subscribers;
    unsigned deliveries;
    bool relayed;
    char name[STORE_TOPIC_SIZE];
} topic;

static void tell_relay(const topic *self)
{
    const core_relay *relay = &self->core->relay;
    if (self->relayed && relay->interest_changed)
        relay->interest_changed(relay->context, self->name);
}

static void free_if_unused(topic *self)
{
    if (self->subscribers.first || self->deliveries > 0)
        return;
    table_remove(&self->core->topics, &self->entry);
    free(self);
}

void topics_subscribe_here(core *owner, subscription *self, const char *name)
{
    assert(!self->topic && strlen(name) < STORE_TOPIC_SIZE && !strpbrk(name, " ,"));
    topic *found = (topic *)table_find(&owner->topics, name);
    if (!found) {
        found = os_alloc(sizeof *found);
        found->core = owner;
        SET_TEXT(found->name, name);
        table_add(&owner->topics, &found->entry, found->name);
    }
    self->topic = found;
    list_append(&found->subscribers, &self->link);
}

void topics_subscribe(core *owner, subscription *self, const char *name)
{
    topics_subscribe_here(owner, self, name);
    self->topic->relayed = true;
    tell_relay(self->topic);
}

void topics_unsubscribe(subscription *self)
{
    topic *left = self->topic;
    if (!left)
        return;
    self->topic = NULL;
    list_remove(&left->subscribers, &self->link);
    tell_relay(left);
    free_if_unused(left);
}

void topics_audience_changed(subscription *self)
{
    if (self->topic)
        tell_relay(self->topic);
}

topic_interest topics_interest(const core *self, const char *name)
{
    const topic *found = (topic *)table_find(&self->topics, name);
    if (!found || !found->relayed || !found->subscribers.first)
        return (topic_interest){ 0 };
    const subscription *first = ITEM_OF(found->subscribers.first, subscription, link);
    return first->audience ? (topic_interest){ true, true, first->audience(first) }
                           : (topic_interest){ .wanted = true };
}

/* ---- Messages ---- */

void topics_deliver(core *self, const store_message *message)
{
    topic *found = (topic *)table_find(&self->topics, message->topic);
    if (!found)
        return;
    found->deliveries++;
    FOR_EACH_LINK (link, &found->subscribers) {
        subscription *each = ITEM_OF(link, subscription, link);
        each->receive(each, message);
    }
    found->deliveries--;
    free_if_unused(found);
}

void core_announce(core *self, int kind)
{
    topics_deliver(self, &(store_message){ .topic = CORE_TOPIC, .kind = kind });
}

void topics_publish(core *self, const store_message *message)
{
    if (self->relay.send)
        self->relay.send(self->relay.context, message);
    topics_deliver(self, message);
}

/* The names are copied first, as a subscriber may end other topics. */
void topics_deliver_gap(core *self)
{
    store_message *messages = os_alloc(self->topics.all.count * sizeof *messages);
    size_t count = 0;
    FOR_EACH_LINK (link, &self->topics.all) {
        messages[count].kind = TOPIC_GAP;
        SET_TEXT(messages[count].topic, ((topic *)link)->name);
        count++;
    }
    for (size_t i = 0; i < count; i++)
        topics_deliver(self, &messages[i]);
    free(messages);
}

void topics_read_when_live(core *self, const char *name, store_job *job)
{
    if (self->relay.read_when_live)
        self->relay.read_when_live(self->relay.context, name, job);
    else
        core_read(self, job);
}
