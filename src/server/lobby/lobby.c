/* Telling listeners that the lists have changed. Changes that come close together are told once. */
#include <stdlib.h>

#include "server/lobby/internal.h"

enum {
    NOTIFY_AFTER_MS = 200
};

static void notify(void *context)
{
    lobby *self = context;
    self->changed = false;
    FOR_EACH_LINK (link, &self->listeners) {
        lobby_listener *each = ITEM_OF(link, lobby_listener, link);
        each->changed(each);
    }
}

static void on_lists_message(subscription *to_lists, const store_message *message)
{
    (void)message;
    lobby *self = ITEM_OF(to_lists, lobby, to_lists);
    if (!self->changed)
        core_timer_set(self->notify, NOTIFY_AFTER_MS);
    self->changed = true;
}

void lobby_listen(lobby *self, lobby_listener *listener)
{
    if (listener->lobby)
        return;
    if (!self->listeners.first)
        topics_subscribe(self->core, &self->to_lists, PLAY_LISTS_TOPIC);
    listener->lobby = self;
    list_append(&self->listeners, &listener->link);
}

void lobby_stop_listening(lobby_listener *listener)
{
    lobby *self = listener->lobby;
    if (!self)
        return;
    listener->lobby = NULL;
    list_remove(&self->listeners, &listener->link);
    if (!self->listeners.first)
        topics_unsubscribe(&self->to_lists);
}

lobby *lobby_open(core *owner, accounts *players, play *games)
{
    lobby *self = os_alloc(sizeof *self);
    *self = (lobby){
        .core = owner, .accounts = players, .play = games, .to_lists.receive = on_lists_message
    };
    self->notify = core_timer_new(owner, notify, self);
    makers_start(self);
    closures_start(self);
    return self;
}

void lobby_close(lobby *self)
{
    if (!self)
        return;
    closures_stop(self);
    makers_stop(self);
    core_timer_free(self->notify);
    free(self);
}
