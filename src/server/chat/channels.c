/* Those who listen to a game's chat. They always hear lines as read back from the store, which
 * gives one order to the lines of all nodes. */
#include <stdlib.h>
#include <string.h>

#include "server/chat/internal.h"
#include "store/tables/mutes.h"

enum {
    RETRY_MS = 300
};

/* It lasts while it has listeners, or a read is under way. */
typedef struct channel {
    table_entry entry;
    chat *chat;
    play_game *game;
    char id[STORE_GAME_ID_SIZE];
    list listeners;
    subscription to_chat;
    size_t reads;
    core_timer *retry;
    store_chat_cursor cursor;
} channel;

typedef struct {
    store_job job;
    channel *channel;
    store_chat_cursor cursor;
    store_lines lines;
    store_players *muters;       /* for each line, those who have muted its author */
    void (*done)(void *context); /* may be NULL */
    void *context;
} read_job;

static void free_if_unused(channel *self)
{
    if (self->listeners.first || self->reads > 0)
        return;
    table_remove(&self->chat->channels, &self->entry);
    topics_unsubscribe(&self->to_chat);
    core_timer_free(self->retry);
    play_release(self->game);
    free(self);
}

static bool may_hear(const channel *self, const chat_listener *listener, const store_line *line)
{
    store_chat_view view = chat_view_of(self->chat, self->game, listener->player);
    return (chat_view_has(view, line) &&
            chat_shows_author(self->chat, play_info(self->game), listener->player, line)) ||
           (listener->player && strcmp(line->player.id, listener->player->id) == 0);
}

static void pass_on(channel *self, const store_line *line, const store_players *muters)
{
    if (line->number <= self->cursor.after)
        return;
    self->cursor.after = line->number;
    FOR_EACH_LINK (link, &self->listeners) {
        chat_listener *each = ITEM_OF(link, chat_listener, link);
        if (may_hear(self, each, line) &&
            !(each->player && chat_is_among(muters, each->player->id)))
            each->hear(each, play_info(self->game), line);
    }
}

/* ---- Reading new lines ---- */

static void catch_up(channel *self, int64_t line, void (*done)(void *context), void *context);

static void retry(void *context)
{
    catch_up(context, 0, NULL, NULL);
}

static void forget_lines(read_job *self)
{
    for (size_t i = 0; i < self->lines.count; i++)
        free(self->muters[i].items);
    free(self->muters);
    store_lines_clear(&self->lines);
}

static void read_lines(store_job *job, store *db)
{
    read_job *self = (read_job *)job;
    forget_lines(self);
    store_load_new_lines(db, &self->cursor, &self->lines);
    self->muters = os_alloc((self->lines.count + 1) * sizeof *self->muters);
    for (size_t i = 0; i < self->lines.count; i++)
        store_list_muters(db, self->lines.items[i].player.id, &self->muters[i]);
}

static void lines_read(store_job *job, bool stored)
{
    read_job *self = (read_job *)job;
    channel *from = self->channel;
    core *owner = from->chat->core;
    for (size_t i = 0; stored && i < self->lines.count; i++)
        pass_on(from, &self->lines.items[i], &self->muters[i]);
    if (!stored && !job->damaged && !core_is_stopping(owner)) {
        if (!from->retry)
            from->retry = core_timer_new(owner, retry, from);
        core_timer_set(from->retry, RETRY_MS);
    }
    if (self->done)
        self->done(self->context);
    from->reads--;
    free_if_unused(from);
    forget_lines(self);
    free(self);
}

/* `line` is known to be new, or is 0. */
static void catch_up(channel *self, int64_t line, void (*done)(void *context), void *context)
{
    if (line > 0 && line < self->cursor.first_new)
        self->cursor.first_new = line;
    read_job job = { .job = { .run = read_lines, .done = lines_read },
                     .channel = self,
                     .cursor = self->cursor,
                     .done = done,
                     .context = context };
    self->reads++;
    core_read(self->chat->core, os_copy(&job, sizeof job));
}

static void on_chat_message(subscription *to_chat, const store_message *message)
{
    channel *self = ITEM_OF(to_chat, channel, to_chat);
    if (message->kind != CHAT_LINE_REMOVED) {
        catch_up(self, message->seq, NULL, NULL);
        return;
    }
    FOR_EACH_LINK (link, &self->listeners) {
        chat_listener *each = ITEM_OF(link, chat_listener, link);
        if (each->removed)
            each->removed(each, play_info(self->game), message->seq);
    }
}

void channel_deliver(chat *self, const play_game *game, int64_t line, void (*done)(void *context),
                     void *context)
{
    channel *found = (channel *)table_find(&self->channels, play_info(game)->id);
    if (found)
        catch_up(found, line, done, context);
    else
        done(context);
}

/* ---- Starting and stopping ---- */

static channel *open_channel(chat *owner, play_game *game)
{
    channel *self = os_alloc(sizeof *self);
    *self = (channel){ .chat = owner,
                       .game = play_hold(game),
                       .to_chat.receive = on_chat_message,
                       .cursor = { .game = play_info(game)->number,
                                   .since = core_now(owner->core),
                                   .first_new = INT64_MAX } };
    SET_TEXT(self->id, play_info(game)->id);
    table_add(&owner->channels, &self->entry, self->id);
    topics_subscribe(owner->core, &self->to_chat, store_message_on(CHAT_TOPIC, self->id).topic);
    return self;
}

void chat_listen(chat *self, play_game *game, chat_listener *listener)
{
    channel *found = (channel *)table_find(&self->channels, play_info(game)->id);
    listener->channel = found ? found : open_channel(self, game);
    list_append(&listener->channel->listeners, &listener->link);
}

void chat_stop_listening(chat_listener *listener)
{
    channel *self = listener->channel;
    if (!self)
        return;
    listener->channel = NULL;
    list_remove(&self->listeners, &listener->link);
    free_if_unused(self);
}
