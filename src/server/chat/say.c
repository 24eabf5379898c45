/* Saying a line. */
#include <stdlib.h>

#include "server/chat/internal.h"
#include "store/tables/names.h"

typedef struct {
    store_job job;
    chat *chat;
    play_game *game;
    chat_line_done *done;
    void *context;
    int64_t number;
    store_message message;
    store_status status;
    store_line line;
    char text[4 * CHAT_LINE_LENGTH + 1];
} say_job;

static void write_line(store_job *job, store *db)
{
    say_job *self = (say_job *)job;
    self->status = store_add_line(db, self->number, &self->line);
    self->message.seq = self->line.number;
    if (self->status == STORE_OK)
        store_publish(db, &self->message);
}

static void end_saying(say_job *self, refusal refused)
{
    self->done(self->context, refused, refused.kind ? NULL : &self->line);
    play_release(self->game);
    free(self);
}

static void line_heard(void *context)
{
    end_saying(context, NO_REFUSAL);
}

static void line_written(store_job *job, bool stored)
{
    say_job *self = (say_job *)job;
    if (!stored)
        end_saying(self, core_failure(self->chat->core, job));
    else if (self->status != STORE_OK)
        end_saying(self, refusal_of(REFUSED_UNKNOWN_PLAYER, "bad_token", "this player was erased"));
    else
        channel_deliver(self->chat, self->game, self->line.number, line_heard, self);
}

void chat_say(chat *self, play_game *game, const store_player *player, chat_room room,
              const char *text, chat_line_done *done, void *context)
{
    const store_game *info = play_info(game);
    refusal unseated = accounts_authorize(self->accounts, player, MAY_USE_PLAYERS_ROOM,
                                          (resource){ .game = info });
    say_job *job = os_alloc(sizeof *job);
    *job = (say_job){
        .job = { .run = write_line, .done = line_written, .game = info->number },
        .chat = self,
        .game = play_hold(game),
        .done = done,
        .context = context,
        .number = info->number,
        .message = store_message_on(CHAT_TOPIC, info->id),
        .line = { .at = core_now(self->core),
                  .player = *player,
                  .for_players = room == CHAT_OWN_ROOM ? !unseated.kind : room == CHAT_PLAYERS_ROOM,
                  .text = job->text },
    };
    plb_error error;
    if (!chat_is_enabled(self))
        end_saying(job, refusal_of(REFUSED_FORBIDDEN, "chat_off", "the host has turned chat off"));
    else if (player->muted)
        end_saying(job, refusal_of(REFUSED_FORBIDDEN, "muted", "an organiser has muted you"));
    else if (job->line.for_players && unseated.kind)
        end_saying(job, unseated);
    else if (!store_clean_text(text, CHAT_LINE_LENGTH, "a chat line", job->text, &error))
        end_saying(job, refusal_malformed(error.message));
    else if (!*job->text)
        end_saying(job, refusal_malformed("a chat line cannot be empty"));
    else
        core_write(self->core, &job->job);
}
