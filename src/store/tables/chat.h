/* Chat is kept apart from the events, so that it can be private and can be erased. */
#ifndef PLB_STORE_TABLES_CHAT_H
#define PLB_STORE_TABLES_CHAT_H

#include "store/tables/players.h"

typedef struct {
    int64_t number; /* rises with each line */
    int64_t game;   /* its number; only in a line that was loaded */
    int64_t at;
    store_player player;
    bool for_players; /* in the players' room, and not the watchers' */
    const char *text;
} store_line;

/* Sets the line's number. STORE_MISSING if its player is erased. */
store_status store_add_line(store *db, int64_t game, store_line *line);

typedef struct {
    store_line *items; /* which own their text */
    size_t count, capacity;
} store_lines;

/* What of a game's chat a reader sees, beside their own lines in a room that they may read, and
 * without the lines of those whom they have muted. */
typedef struct {
    int64_t players_since; /* the lines in the players' room from this time; INT64_MAX for none */
    bool watchers;
} store_chat_view;

/* Where a listener stands in a game's chat, whose lines commit in the order of their numbers. A
 * line is new if it is after `after`, and was either said after `since` or is not before
 * `first_new`. */
typedef struct {
    int64_t game, after;
    int64_t since, first_new;
} store_chat_cursor;

/* These replace `lines`, which is zeroed or was filled before, oldest first. The first gives the
 * last `limit` that are in view. */
void store_load_lines(store *db, int64_t game, store_chat_view view, const char *reader, int limit,
                      store_lines *lines);
void store_load_new_lines(store *db, const store_chat_cursor *cursor, store_lines *lines);

/* The same, but newest first, with the last `limit` whose numbers are below `before`: of the lines
 * with an open report; and of those that a group's members said, or were told in a players' room.
 */
void store_load_reported_lines(store *db, int64_t before, int limit, store_lines *lines);
void store_load_group_lines(store *db, const char *group, int64_t before, int limit,
                            store_lines *lines);

/* The same for one line, which it also returns, or NULL. */
const store_line *store_find_line(store *db, int64_t number, store_lines *lines);

/* Removes a line with its reports, and returns whether it was there. */
bool store_remove_line(store *db, int64_t number);

void store_lines_clear(store_lines *lines);

#endif
