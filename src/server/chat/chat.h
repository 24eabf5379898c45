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
    CHAT_LINE_LENGTH = 500,
    CHAT_MOST_MUTES = 200, /* of one player */
    CHAT_MOST_REPORTS = 50 /* of one player, that are open */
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

/* ---- For a player whom a line bothers. Each changes nothing the second time ---- */

/* These take another player's line that `player` may read. Muting hides all of its author's lines
 * from `player`, in every game. */
void chat_report(chat *self, const play_game *game, const store_player *player, int64_t line,
                 core_done *done, void *context);
void chat_mute(chat *self, const play_game *game, const store_player *player, int64_t line,
               core_done *done, void *context);

/* `muted` is an id. */
void chat_unmute(chat *self, const store_player *player, const char *muted, core_done *done,
                 void *context);
void chat_list_muted(chat *self, const store_player *player, accounts_players_done *done,
                     void *context);

/* ---- For organisers ---- */

typedef struct {
    store_line line;
    store_game game;         /* all zero if the organiser may not see it */
    store_players reporters; /* those whom they may know of */
    bool removable;          /* they may remove it, and dismiss its reports */
    bool managed;            /* they manage its author */
} chat_entry;

typedef struct {
    chat_entry *entries; /* newest first */
    size_t count;
    int64_t next; /* a cursor, or 0 at the end */
} chat_page;

typedef void chat_page_done(void *context, refusal refused, const chat_page *page);

/* Gives a group's chat or, if `group` is NULL, the reported lines that wait for `actor`. `cursor`
 * is 0 for the first page. It works while chat is off, too. */
void chat_oversee(chat *self, const store_player *actor, const char *group, int64_t cursor,
                  size_t limit, chat_page_done *done, void *context);

typedef enum {
    CHAT_DISMISS, /* the line stays, and its reports are closed */
    CHAT_REMOVE
} chat_verdict;

void chat_settle(chat *self, const store_player *actor, int64_t line, chat_verdict verdict,
                 core_done *done, void *context);

/* ---- Listening ---- */

/* Zero it, and set the first three. Its functions must stop no listener. */
typedef struct chat_listener {
    void (*hear)(struct chat_listener *self, const store_game *game, const store_line *line);

    /* May be NULL. An organiser has removed a line. */
    void (*removed)(struct chat_listener *self, const store_game *game, int64_t line);
    const store_player *player; /* who listens, or NULL; it must last while they do */

    struct channel *channel; /* NULL unless it listens */
    list_link link;
} chat_listener;

/* Lines come once each, and in the same order on every node. */
void chat_listen(chat *self, play_game *game, chat_listener *listener);

/* Accepts a listener that is not listening. */
void chat_stop_listening(chat_listener *listener);

#endif
