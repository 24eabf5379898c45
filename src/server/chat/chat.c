/* The module, and the lines that each reader is shown. */
#include <stdlib.h>
#include <string.h>

#include "server/chat/internal.h"

enum {
    LINES_SHOWN = 200
};

chat *chat_open(core *owner, accounts *players, const settings *switches)
{
    return os_copy(&(chat){ .core = owner, .accounts = players, .settings = switches },
                   sizeof(chat));
}

void chat_close(chat *self)
{
    if (self)
        table_free(&self->channels);
    free(self);
}

bool chat_is_enabled(const chat *self)
{
    return settings_is_on(self->settings, SETTING_CHAT);
}

static refusal authorize(const chat *self, const play_game *game, const store_player *player,
                         permission wanted)
{
    return accounts_authorize(self->accounts, player, wanted,
                              (resource){ .game = play_info(game) });
}

store_chat_view chat_view_of(const chat *self, const play_game *game, const store_player *reader)
{
    const store_game *info = play_info(game);
    store_chat_view view = { .players_since = INT64_MAX };
    if (!chat_is_enabled(self))
        return view;
    view.watchers = !authorize(self, game, reader, MAY_READ_WATCHERS_ROOM).kind;
    if (authorize(self, game, reader, MAY_USE_PLAYERS_ROOM).kind)
        return view;
    for (int seat = 0; seat < info->seat_count; seat++) {
        resource held = { .game = info, .seat = seat };
        if (!accounts_authorize(self->accounts, reader, MAY_PLAY_SEAT, held).kind &&
            play_joined_at(game, seat) < view.players_since)
            view.players_since = play_joined_at(game, seat);
    }
    return view;
}

bool chat_is_among(const store_players *players, const char *id)
{
    for (size_t i = 0; i < players->count; i++) {
        if (strcmp(players->items[i].id, id) == 0)
            return true;
    }
    return false;
}

bool chat_shows_author(const chat *self, const store_game *game, const store_player *reader,
                       const store_line *line)
{
    return store_seat_of(game, line->player.id) != PLB_NO_SEAT ||
           accounts_sees_player(self->accounts, reader, line->player.id);
}

/* ---- Reading ---- */

typedef struct {
    store_job job;
    chat *chat;
    play_game *game;
    chat_lines_done *done;
    void *context;
    int64_t number;
    store_chat_view view;
    store_player reader; /* all zero for a stranger */
    store_lines lines;
} read_job;

static void read_lines(store_job *job, store *db)
{
    read_job *self = (read_job *)job;
    store_load_lines(db, self->number, self->view, self->reader.id, LINES_SHOWN, &self->lines);
}

static void drop_hidden_lines(read_job *self)
{
    store_lines *lines = &self->lines;
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        if (chat_shows_author(self->chat, play_info(self->game), &self->reader, &lines->items[i]))
            lines->items[kept++] = lines->items[i];
        else
            free((char *)lines->items[i].text);
    }
    lines->count = kept;
}

static void lines_read(store_job *job, bool stored)
{
    read_job *self = (read_job *)job;
    drop_hidden_lines(self);
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->chat->core, job),
               stored ? &self->lines : NULL);
    play_release(self->game);
    store_lines_clear(&self->lines);
    free(self);
}

void chat_read(chat *self, play_game *game, const store_player *reader, chat_lines_done *done,
               void *context)
{
    read_job *job = os_alloc(sizeof *job);
    *job = (read_job){ .job = { .run = read_lines, .done = lines_read },
                       .chat = self,
                       .game = play_hold(game),
                       .done = done,
                       .context = context,
                       .number = play_info(game)->number,
                       .view = chat_view_of(self, game, reader) };
    if (reader)
        job->reader = *reader;
    core_read(self->core, &job->job);
}
