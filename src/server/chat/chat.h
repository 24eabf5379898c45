/* A game's chat: one room for those who hold seats, and one for everyone else.
 *
 * A player sees of the players' room only what was said since they took their seat. */
#ifndef PLB_SERVER_CHAT_CHAT_H
#define PLB_SERVER_CHAT_CHAT_H

#include "server/play/play.h"
#include "server/settings/settings.h"
#include "store/tables/chat.h"

typedef struct chat chat;

enum {
    CHAT_LINE_LENGTH = 500
};

chat *chat_open(core *owner, accounts *players, const settings *switches);

/* Call it after core_stop(), once nobody listens. Accepts NULL. */
void chat_close(chat *self);

bool chat_is_enabled(const chat *self);

typedef enum {
    CHAT_OWN_ROOM,
    CHAT_PLAYERS_ROOM,
    CHAT_WATCHERS_ROOM
} chat_room;

typedef void chat_line_done(void *context, refusal refused, const store_line *line);

/* Gives the line once it is stored, and this node's listeners have heard it. */
void chat_say(chat *self, play_game *game, const store_player *player, chat_room room,
              const char *text, chat_line_done *done, void *context);

typedef void chat_lines_done(void *context, refusal refused, const store_lines *lines);

/* Gives the last 200 lines that `reader`, who may be NULL, may read. */
void chat_read(chat *self, play_game *game, const store_player *reader, chat_lines_done *done,
               void *context);

/* Zero it, and set the first two. `hear` must stop no listener. */
typedef struct chat_listener {
    void (*hear)(struct chat_listener *self, const store_game *game, const store_line *line);
    const store_player *player; /* who listens, or NULL; it must last while they do */

    struct channel *channel; /* NULL unless it listens */
    list_link link;
} chat_listener;

/* Lines come once each, and in the same order on every node. */
void chat_listen(chat *self, play_game *game, chat_listener *listener);

/* Accepts a listener that is not listening. */
void chat_stop_listening(chat_listener *listener);

#endif
