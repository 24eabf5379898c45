/* What the files of chat share. */
#ifndef PLB_SERVER_CHAT_INTERNAL_H
#define PLB_SERVER_CHAT_INTERNAL_H

#include "os/memory.h"
#include "server/chat/chat.h"
#include "server/util/table.h"

/* Followed by a game's id. A message's `seq` is the number of a new line. */
#define CHAT_TOPIC "chat:"

struct chat {
    core *core;
    accounts *accounts;
    const settings *settings;
    table channels;
};

/* What of a game's chat a reader, who may be NULL, may see. */
store_chat_view chat_view_of(const chat *self, const play_game *game, const store_player *reader);

/* Has this node's listeners hear a line that was just stored, and then calls `done`. */
void channel_deliver(chat *self, const play_game *game, int64_t line, void (*done)(void *context),
                     void *context);

#endif
