/* What the files of chat share. */
#ifndef PLB_SERVER_CHAT_INTERNAL_H
#define PLB_SERVER_CHAT_INTERNAL_H

#include "os/memory.h"
#include "server/chat/chat.h"
#include "server/util/reasons.h"
#include "server/util/table.h"

/* Followed by a game's id. A message's `seq` is the number of a line. */
#define CHAT_TOPIC "chat:"

enum {
    CHAT_LINE_SAID,
    CHAT_LINE_REMOVED
};

struct chat {
    core *core;
    accounts *accounts;
    const settings *settings;
    table channels;
};

/* What of a game's chat a reader, who may be NULL, may see. */
store_chat_view chat_view_of(const chat *self, const play_game *game, const store_player *reader);

static inline bool chat_view_has(store_chat_view view, const store_line *line)
{
    return line->for_players ? line->at >= view.players_since : view.watchers;
}

/* A closed group hides what its members say among the watchers, and what others say from them. */
bool chat_shows_author(const chat *self, const store_game *game, const store_player *reader,
                       const store_line *line);

static inline refusal chat_no_such_line(void)
{
    return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_line);
}

bool chat_is_among(const store_players *players, const char *id);

/* Whether an organiser may remove a line: they manage its author, or one of its reporters. */
bool chat_is_in_charge(const chat *self, const store_player *actor, const store_line *line,
                       const store_players *reporters);

/* Has this node's listeners hear a line that was just stored, and then calls `done`. */
void channel_deliver(chat *self, const play_game *game, int64_t line, void (*done)(void *context),
                     void *context);

#endif
