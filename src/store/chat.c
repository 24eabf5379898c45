/* Chat is kept apart from the events, so that it can be private and can be erased. */
#include "store/sql.h"

store_status store_add_line(store *db, int64_t game, store_line *line)
{
    if (!sql_find(db, "SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL" SQL_FOR_UPDATE,
                  SQL_TEXT(line->player.id)))
        return STORE_MISSING;
    line->number = sql_insert(
        db,
        "INSERT INTO chat (game, player, for_players, body, said_at) VALUES ($1, $2, $3, $4, $5)",
        SQL_INT(game), SQL_TEXT(line->player.id), SQL_INT(line->for_players), SQL_TEXT(line->text),
        SQL_INT(line->at));
    return STORE_OK;
}

void store_each_line(store *db, int64_t game, bool players, bool watchers, int limit,
                     void (*visit)(void *context, const store_line *line), void *context)
{
    sql_run(db,
            "SELECT c.number, c.said_at, c.for_players, c.body, " SQL_PLAYER
            " FROM (SELECT * FROM chat WHERE game = $1 AND for_players IN ($2, $3)"
            "  ORDER BY number DESC LIMIT $4) AS c"
            " JOIN players p ON p.id = c.player ORDER BY c.number",
            SQL_INT(game), SQL_INT(players ? 1 : -1), SQL_INT(watchers ? 0 : -1), SQL_INT(limit));
    while (sql_row(db)) {
        store_line line = { .number = sql_integer(db, 0),
                            .at = sql_integer(db, 1),
                            .for_players = sql_integer(db, 2),
                            .text = sql_text(db, 3) };
        sql_read_player(db, 4, &line.player);
        visit(context, &line);
    }
}
