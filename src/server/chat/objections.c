/* What a player can do about another's line: report it, or mute its author for themselves. */
#include <stdlib.h>
#include <string.h>

#include "server/chat/internal.h"
#include "server/util/reasons.h"
#include "store/tables/mutes.h"
#include "store/tables/reports.h"

typedef struct objection {
    store_job job;
    chat *chat;
    store_player player;
    refusal refused;
    core_done *done;
    void *context;

    /* Of one about a line. */
    refusal (*act)(struct objection *self, store *db, const store_line *line);
    store_game game;
    int64_t line;
    store_chat_view view;

    /* Of one about the player's list. */
    char unmuted[STORE_ID_SIZE];
    store_players muted;
    accounts_players_done *listed;
} objection;

static void objection_done(store_job *job, bool stored)
{
    objection *self = (objection *)job;
    refusal refused = stored ? self->refused : core_failure(self->chat->core, job);
    if (self->listed)
        self->listed(self->context, refused, refused.kind ? NULL : &self->muted);
    else
        self->done(self->context, refused);
    store_game_clear(&self->game);
    free(self->muted.items);
    free(self);
}

static objection *new_objection(chat *owner, const store_player *player,
                                void (*run)(store_job *job, store *db), void *context)
{
    objection *self = os_alloc(sizeof *self);
    *self = (objection){ .job = { .run = run, .done = objection_done },
                         .chat = owner,
                         .player = *player,
                         .context = context };
    return self;
}

/* ---- About a line ---- */

static void object_to_line(store_job *job, store *db)
{
    objection *self = (objection *)job;
    store_lines found = { 0 };
    const store_line *line = store_find_line(db, self->line, &found);
    bool here = line && line->game == self->game.number;
    if (here && strcmp(line->player.id, self->player.id) == 0)
        self->refused = refusal_malformed(reason_own_line);
    else if (here && chat_view_has(self->view, line) &&
             chat_shows_author(self->chat, &self->game, &self->player, line))
        self->refused = self->act(self, db, line);
    else
        self->refused = chat_no_such_line();
    store_lines_clear(&found);
}

static void object(chat *owner, const play_game *game, const store_player *player, int64_t line,
                   refusal (*act)(objection *, store *, const store_line *), core_done *done,
                   void *context)
{
    objection *self = new_objection(owner, player, object_to_line, context);
    self->act = act;
    self->done = done;
    store_game_copy(&self->game, play_info(game));
    self->line = line;
    self->view = chat_view_of(owner, game, player);
    core_write(owner->core, &self->job);
}

static refusal report(objection *self, store *db, const store_line *line)
{
    if (store_count_other_reports(db, self->player.id, line->number) >= CHAT_MOST_REPORTS)
        return refusal_of(REFUSED_TOO_MANY, "too_many", reason_too_many_reports);
    store_add_report(db, line->number, self->player.id);
    return NO_REFUSAL;
}

void chat_report(chat *self, const play_game *game, const store_player *player, int64_t line,
                 core_done *done, void *context)
{
    object(self, game, player, line, report, done, context);
}

static refusal mute(objection *self, store *db, const store_line *line)
{
    store_list_muted(db, self->player.id, &self->muted);
    if (self->muted.count >= CHAT_MOST_MUTES && !chat_is_among(&self->muted, line->player.id))
        return refusal_of(REFUSED_TOO_MANY, "too_many", reason_too_many_mutes);
    store_add_mute(db, self->player.id, line->player.id);
    return NO_REFUSAL;
}

void chat_mute(chat *self, const play_game *game, const store_player *player, int64_t line,
               core_done *done, void *context)
{
    object(self, game, player, line, mute, done, context);
}

/* ---- A player's list ---- */

static void unmute(store_job *job, store *db)
{
    objection *self = (objection *)job;
    store_remove_mute(db, self->player.id, self->unmuted);
}

void chat_unmute(chat *self, const store_player *player, const char *muted, core_done *done,
                 void *context)
{
    objection *job = new_objection(self, player, unmute, context);
    job->done = done;
    if (strlen(muted) < sizeof job->unmuted)
        SET_TEXT(job->unmuted, muted);
    core_write(self->core, &job->job);
}

static void list_muted(store_job *job, store *db)
{
    objection *self = (objection *)job;
    store_list_muted(db, self->player.id, &self->muted);
}

void chat_list_muted(chat *self, const store_player *player, accounts_players_done *done,
                     void *context)
{
    objection *job = new_objection(self, player, list_muted, context);
    job->listed = done;
    core_read(self->core, &job->job);
}
