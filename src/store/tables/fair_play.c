#include "store/tables/fair_play.h"

#include "store/sql/sql.h"

bool store_is_in_tournament_game(store *db, const char *player)
{
    return sql_find(db,
                    "SELECT 1 FROM seats s JOIN assignments a ON a.game = s.game"
                    " WHERE s.player = $1 AND s.finished = 0 AND s.seat >= 0"
                    " AND a.tournament IS NOT NULL LIMIT 1",
                    SQL_TEXT(player));
}

/* Offers and refunds have no position, so it walks back over them. */
void store_load_tournament_positions(store *db, int least_ply, plb_buffer *events)
{
    sql_run(db,
            "WITH RECURSIVE latest (previous, body, depth) AS ("
            "  SELECT e.previous, e.body, 0 FROM live l CROSS JOIN assignments a"
            "  CROSS JOIN games g CROSS JOIN events e"
            "  WHERE l.ply >= $1 AND a.game = l.game AND a.tournament IS NOT NULL"
            "  AND g.number = l.game AND g.kind = 'chess' AND e.number = l.last_event"
            "  UNION ALL SELECT e.previous, e.body, depth + 1 FROM latest"
            "  JOIN events e ON e.number = latest.previous"
            "  WHERE latest.body NOT LIKE '%\"fen\":%' AND depth < 100)"
            " SELECT body FROM latest WHERE body LIKE '%\"fen\":%'",
            SQL_INT(least_ply));
    while (sql_row(db))
        sql_append_text(db, 0, events);
}
