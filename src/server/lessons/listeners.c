/* Telling a player's streams that a lesson of theirs has changed. */
#include <stdlib.h>
#include <string.h>

#include "server/lessons/internal.h"

typedef struct group_subscription {
    subscription to_topic;
    lesson_listener *listener;
    bool teaches;
} group_subscription;

store_message lesson_message(const char *group, const char *player)
{
    store_message message = store_message_on("lesson:", group);
    SET_TEXT(message.id, player);
    return message;
}

static void on_message(subscription *to_topic, const store_message *message)
{
    const group_subscription *self = (group_subscription *)to_topic;
    if (!*message->id || self->teaches || strcmp(message->id, self->listener->player) == 0)
        self->listener->changed(self->listener);
}

void lessons_listen(lessons *self, const store_player *player, lesson_listener *listener)
{
    lessons_stop_listening(listener);
    group_views groups = accounts_groups_of(self->accounts, player);
    SET_TEXT(listener->player, player->id);
    listener->groups = os_alloc((groups.count + 1) * sizeof *listener->groups);
    listener->count = groups.count;
    for (size_t i = 0; i < groups.count; i++) {
        listener->groups[i] = (group_subscription){ .to_topic.receive = on_message,
                                                    .listener = listener,
                                                    .teaches = groups.items[i].organiser };
        store_message message = lesson_message(groups.items[i].group.id, "");
        topics_subscribe(self->core, &listener->groups[i].to_topic, message.topic);
    }
    free(groups.items);
}

void lessons_stop_listening(lesson_listener *listener)
{
    for (size_t i = 0; i < listener->count; i++)
        topics_unsubscribe(&listener->groups[i].to_topic);
    free(listener->groups);
    *listener = (lesson_listener){ .changed = listener->changed };
}
