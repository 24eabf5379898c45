/* What an organiser does about a line: removes it, or dismisses its reports. */
#include <stdlib.h>

#include "server/chat/internal.h"
#include "store/tables/log.h"
#include "store/tables/reports.h"

typedef struct {
    store_job job;
    chat *chat;
    store_player actor;
    int64_t line;
    chat_verdict verdict;
    bool found;
    store_message removal; /* without a topic unless a line was removed */
    core_done *done;
    void *context;
} verdict_job;

static void carry_out(verdict_job *self, store *db, const store_line *line)
{
    bool removes = self->verdict == CHAT_REMOVE;
    if (!(removes ? store_remove_line(db, line->number) : store_dismiss_reports(db, line->number)))
        return;
    store_game game = { 0 };
    store_load_numbered_game(db, line->game, &game);
    store_log(db, &(store_log_entry){ .actor = self->actor.id,
                                      .action = removes ? "line_removed" : "report_dismissed",
                                      .player = line->player.id,
                                      .game = game.id });
    if (removes) {
        self->removal = store_message_on(CHAT_TOPIC, game.id);
        self->removal.kind = CHAT_LINE_REMOVED;
        self->removal.seq = line->number;
        store_publish(db, &self->removal);
    }
    store_game_clear(&game);
}

static void write_verdict(store_job *job, store *db)
{
    verdict_job *self = (verdict_job *)job;
    store_lines lines = { 0 };
    store_players reporters = { 0 };
    const store_line *line = store_find_line(db, self->line, &lines);
    store_list_reporters(db, self->line, &reporters);
    self->removal = (store_message){ 0 };
    self->found = line && chat_is_in_charge(self->chat, &self->actor, line, &reporters);
    if (self->found)
        carry_out(self, db, line);
    free(reporters.items);
    store_lines_clear(&lines);
}

static void verdict_written(store_job *job, bool stored)
{
    verdict_job *self = (verdict_job *)job;
    if (stored && *self->removal.topic)
        topics_deliver(self->chat->core, &self->removal);
    self->done(self->context, !stored       ? core_failure(self->chat->core, job)
                              : self->found ? NO_REFUSAL
                                            : chat_no_such_line());
    free(self);
}

void chat_settle(chat *self, const store_player *actor, int64_t line, chat_verdict verdict,
                 core_done *done, void *context)
{
    refusal refused = accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 });
    if (refused.kind) {
        done(context, refused);
        return;
    }
    verdict_job job = { .job = { .run = write_verdict, .done = verdict_written },
                        .chat = self,
                        .actor = *actor,
                        .line = line,
                        .verdict = verdict,
                        .done = done,
                        .context = context };
    core_write(self->core, os_copy(&job, sizeof job));
}
