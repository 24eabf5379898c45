/* What organisers read: reported lines, and a group's chat. */
#include <stdlib.h>
#include <string.h>

#include "server/chat/internal.h"
#include "store/tables/reports.h"

enum {
    BATCH_LINES = 50,
    MOST_BATCHES = 10 /* that are read to fill a page, where most lines are other organisers' */
};

static bool may(const chat *self, const store_player *actor, permission wanted,
                const store_player *player)
{
    return !accounts_authorize(self->accounts, actor, wanted, (resource){ .player = player }).kind;
}

/* A complaint about an organiser is not theirs to read or to settle. */
bool chat_is_in_charge(const chat *self, const store_player *actor, const store_line *line,
                       const store_players *reporters)
{
    if (may(self, actor, MAY_MANAGE_PLAYER, &line->player))
        return true;
    if (strcmp(line->player.id, actor->id) == 0 || !may(self, actor, MAY_SEE_PLAYER, &line->player))
        return false;
    for (size_t i = 0; i < reporters->count; i++) {
        if (may(self, actor, MAY_MANAGE_PLAYER, &reporters->items[i]))
            return true;
    }
    return false;
}

typedef struct {
    store_job job;
    chat *chat;
    store_player actor;
    char group[STORE_ID_SIZE]; /* "" for the reported lines */
    int64_t before;
    chat_page page;
    size_t limit, capacity;
    chat_page_done *done;
    void *context;
} page_job;

static void clear_entry(chat_entry *entry)
{
    free((char *)entry->line.text);
    free(entry->reporters.items);
    store_game_clear(&entry->game);
}

static void clear_page(chat_page *page)
{
    for (size_t i = 0; i < page->count; i++)
        clear_entry(&page->entries[i]);
    page->count = 0;
}

static void hide_unseen(const page_job *self, chat_entry *entry)
{
    store_players *reporters = &entry->reporters;
    size_t kept = 0;
    for (size_t i = 0; entry->removable && i < reporters->count; i++) {
        if (may(self->chat, &self->actor, MAY_SEE_PLAYER, &reporters->items[i]))
            reporters->items[kept++] = reporters->items[i];
    }
    reporters->count = kept;
    resource game = { .game = &entry->game };
    if (accounts_authorize(self->chat->accounts, &self->actor, MAY_SEE_GAME, game).kind)
        store_game_clear(&entry->game);
}

static void consider(page_job *self, store *db, const store_line *line)
{
    chat_entry entry = { .line = *line };
    entry.line.text = os_copy_text(line->text);
    store_list_reporters(db, line->number, &entry.reporters);
    entry.removable = chat_is_in_charge(self->chat, &self->actor, line, &entry.reporters);
    entry.managed = may(self->chat, &self->actor, MAY_MANAGE_PLAYER, &line->player);
    if (entry.removable ||
        (*self->group && may(self->chat, &self->actor, MAY_SEE_PLAYER, &line->player))) {
        store_load_numbered_game(db, line->game, &entry.game);
        hide_unseen(self, &entry);
    }
    if (!entry.removable && !*entry.game.id) {
        clear_entry(&entry);
        return;
    }
    chat_page *page = &self->page;
    page->entries =
        os_need(plb_array_reserve(page->entries, &self->capacity, page->count + 1, sizeof entry));
    page->entries[page->count++] = entry;
}

static void read_page(store_job *job, store *db)
{
    page_job *self = (page_job *)job;
    chat_page *page = &self->page;
    store_lines lines = { 0 };
    clear_page(page);
    page->next = self->before;
    for (int i = 0; i < MOST_BATCHES && page->next && page->count < self->limit; i++) {
        if (*self->group)
            store_load_group_lines(db, self->group, page->next, BATCH_LINES + 1, &lines);
        else
            store_load_reported_lines(db, page->next, BATCH_LINES + 1, &lines);
        size_t used = 0;
        while (used < lines.count && page->count < self->limit)
            consider(self, db, &lines.items[used++]);
        bool more = used < lines.count || lines.count > BATCH_LINES;
        page->next = more ? lines.items[used - 1].number : 0;
    }
    store_lines_clear(&lines);
}

static void page_read(store_job *job, bool stored)
{
    page_job *self = (page_job *)job;
    self->done(self->context, stored ? NO_REFUSAL : core_failure(self->chat->core, job),
               stored ? &self->page : NULL);
    clear_page(&self->page);
    free(self->page.entries);
    free(self);
}

void chat_oversee(chat *self, const store_player *actor, const char *group, int64_t cursor,
                  size_t limit, chat_page_done *done, void *context)
{
    refusal refused =
        accounts_authorize(self->accounts, actor, group ? MAY_MANAGE_GROUP : MAY_ORGANISE,
                           (resource){ .group = group });
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    page_job *job = os_alloc(sizeof *job);
    *job = (page_job){ .job = { .run = read_page, .done = page_read, .lane = STORE_BULK },
                       .chat = self,
                       .actor = *actor,
                       .before = cursor ? cursor : INT64_MAX,
                       .limit = limit,
                       .done = done,
                       .context = context };
    SET_TEXT(job->group, group ? group : "");
    core_read(self->core, &job->job);
}
