/* Chat is kept apart from the events, so that it can be private and can be erased. */
#include <stdlib.h>

#include "os/memory.h"
#include "store/tables/chat.h"
#include "store/tables/rows.h"

#define SELECT_LINE "SELECT c.number, c.said_at, c.for_players, c.body, c.game, " SQL_PLAYER

store_status store_add_line(store *db, int64_t game, store_line *line)
{
    if (!sql_find(db, "SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL" SQL_FOR_UPDATE,
                  SQL_TEXT(line->player.id)))
        return STORE_MISSING;
    /* Without this lock, a line could become visible after one with a higher number. */
    sql_run(db, "SELECT 1 FROM games WHERE number = $1" SQL_FOR_UPDATE, SQL_INT(game));
    line->number = sql_insert(
        db,
        "INSERT INTO chat (game, player, for_players, body, said_at) VALUES ($1, $2, $3, $4, $5)",
        SQL_INT(game), SQL_TEXT(line->player.id), SQL_INT(line->for_players), SQL_TEXT(line->text),
        SQL_INT(line->at));
    return STORE_OK;
}

void store_lines_clear(store_lines *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        free((char *)lines->items[i].text);
    free(lines->items);
    *lines = (store_lines){ 0 };
}

static void read_lines(store *db, store_lines *lines)
{
    store_lines_clear(lines);
    while (sql_row(db)) {
        lines->items = os_need(plb_array_reserve(lines->items, &lines->capacity, lines->count + 1,
                                                 sizeof *lines->items));
        store_line *line = &lines->items[lines->count++];
        *line = (store_line){ .number = sql_integer(db, 0),
                              .at = sql_integer(db, 1),
                              .for_players = sql_integer(db, 2),
                              .text = os_copy_text(sql_text(db, 3)),
                              .game = sql_integer(db, 4) };
        sql_read_player(db, 5, &line->player);
    }
}

void store_load_lines(store *db, int64_t game, store_chat_view view, const char *reader, int limit,
                      store_lines *lines)
{
    sql_run(db,
            SELECT_LINE " FROM (SELECT * FROM chat WHERE game = $1 AND CASE WHEN for_players = 1"
                        "  THEN said_at >= $2 OR player = $3 ELSE $4 = 1 END"
                        "  AND player NOT IN (SELECT m.muted FROM mutes m WHERE m.player = $6)"
                        "  ORDER BY number DESC LIMIT $5) AS c"
                        " JOIN players p ON p.id = c.player ORDER BY c.number",
            SQL_INT(game), SQL_INT(view.players_since),
            SQL_TEXT(view.players_since < INT64_MAX ? reader : ""), SQL_INT(view.watchers),
            SQL_INT(limit), SQL_TEXT(reader));
    read_lines(db, lines);
}

void store_load_new_lines(store *db, const store_chat_cursor *cursor, store_lines *lines)
{
    sql_run(db,
            SELECT_LINE
            " FROM chat c JOIN players p ON p.id = c.player WHERE c.game = $1 AND c.number > $2"
            " AND (c.said_at > $3 OR c.number >= $4) ORDER BY c.number",
            SQL_INT(cursor->game), SQL_INT(cursor->after), SQL_INT(cursor->since),
            SQL_INT(cursor->first_new));
    read_lines(db, lines);
}

void store_load_reported_lines(store *db, int64_t before, int limit, store_lines *lines)
{
    sql_run(db,
            SELECT_LINE
            " FROM chat c JOIN players p ON p.id = c.player WHERE c.number IN"
            " (SELECT DISTINCT line FROM reports WHERE dismissed = 0 AND line < $1"
            "  AND EXISTS (SELECT 1 FROM chat k WHERE k.number = line) ORDER BY line DESC LIMIT $2)"
            " ORDER BY c.number DESC",
            SQL_INT(before), SQL_INT(limit));
    read_lines(db, lines);
}

/* The "+ 0" keeps PostgreSQL from reading all chat by number. */
void store_load_group_lines(store *db, const char *group, int64_t before, int limit,
                            store_lines *lines)
{
    sql_run(db,
            SELECT_LINE
            " FROM chat c JOIN players p ON p.id = c.player WHERE c.number IN"
            " (SELECT k.number FROM memberships m CROSS JOIN chat k WHERE k.player = m.player"
            "   AND m.group_id = $1 AND m.organiser = 0 AND k.number + 0 < $2"
            "  UNION SELECT k.number FROM memberships m CROSS JOIN seats s CROSS JOIN chat k"
            "   WHERE s.player = m.player AND s.seat >= 0 AND s.taken = 1 AND k.game = s.game"
            "   AND m.group_id = $1 AND m.organiser = 0 AND k.number + 0 < $2 AND k.for_players = 1"
            "  ORDER BY 1 DESC LIMIT $3)"
            " ORDER BY c.number DESC",
            SQL_TEXT(group), SQL_INT(before), SQL_INT(limit));
    read_lines(db, lines);
}

const store_line *store_find_line(store *db, int64_t number, store_lines *lines)
{
    sql_run(db, SELECT_LINE " FROM chat c JOIN players p ON p.id = c.player WHERE c.number = $1",
            SQL_INT(number));
    read_lines(db, lines);
    return lines->count > 0 ? lines->items : NULL;
}

bool store_remove_line(store *db, int64_t number)
{
    sql_run(db, "DELETE FROM reports WHERE line = $1", SQL_INT(number));
    return sql_change(db, "DELETE FROM chat WHERE number = $1", SQL_INT(number)) > 0;
}
