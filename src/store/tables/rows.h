/* What the tables' files share: reading a player or a game from its row. */
#ifndef PLB_STORE_TABLES_ROWS_H
#define PLB_STORE_TABLES_ROWS_H

#include "store/sql/sql.h"
#include "store/tables/games.h"

/* The columns of a store_player, from the table `players` named p. */
#define SQL_PLAYER "p.id, p.name, p.bot, p.blocked, p.role, p.muted, p.language"
enum {
    SQL_PLAYER_COLUMNS = 7
};
void sql_read_player(store *db, int first_column, store_player *player);

/* Replaces `players` with the rows of a statement that gives SQL_PLAYER and p.created_at. */
void sql_read_players(store *db, const char *statement, const sql_value *values,
                      store_players *players);

/* Reads eleven columns: phase, started, winner, reason, seq, ply, updated_at, turn, deadline,
 * clock_runs and aside. */
void sql_read_progress(store *db, int first_column, store_progress *progress);

/* The row of the last event of game $1. */
#define SQL_LAST_EVENT                                          \
    "(SELECT coalesce(l.last_event, g.last_event) FROM games g" \
    " LEFT JOIN live l ON l.game = g.number WHERE g.number = $1)"

/* Whether the player named p is blocked or erased. */
#define SQL_IS_BARRED "(p.blocked = 1 OR p.name IS NULL)"

#endif
