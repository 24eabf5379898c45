/* A tournament's entrants who have accounts, and the boards on which its managers have ruled. */
#include "os/memory.h"
#include "store/tables/rows.h"
#include "store/tables/tournaments.h"

void store_load_entrants(store *db, const char *id, store_entrants *entrants)
{
    entrants->count = 0;
    sql_run(db,
            "SELECT e.number, " SQL_PLAYER " FROM entrants e JOIN players p ON p.id = e.player"
            " WHERE e.tournament = $1 ORDER BY e.number",
            SQL_TEXT(id));
    while (sql_row(db)) {
        entrants->items = os_need(plb_array_reserve(entrants->items, &entrants->capacity,
                                                    entrants->count + 1, sizeof *entrants->items));
        store_entrant *added = &entrants->items[entrants->count++];
        *added = (store_entrant){ .number = sql_integer(db, 0) };
        sql_read_player(db, 1, &added->player);
    }
}

void store_add_entrant(store *db, const char *id, int64_t number, const char *player)
{
    sql_run(db, "INSERT INTO entrants (tournament, number, player) VALUES ($1, $2, $3)",
            SQL_TEXT(id), SQL_INT(number), SQL_TEXT(player));
}

void store_remove_entrant(store *db, const char *id, int64_t number)
{
    sql_run(db, "DELETE FROM entrants WHERE tournament = $1 AND number = $2", SQL_TEXT(id),
            SQL_INT(number));
}

void store_set_place(store *db, const char *id, int64_t number, store_place place)
{
    sql_run(db,
            "UPDATE entrants SET place = $3, tenths = $4 WHERE tournament = $1 AND number = $2"
            " AND (place <> $3 OR tenths <> $4)",
            SQL_TEXT(id), SQL_INT(number), SQL_INT(place.rank), SQL_INT(place.tenths));
}

bool store_find_place(store *db, const char *id, const char *player, store_place *place)
{
    if (!sql_find(db, "SELECT place, tenths FROM entrants WHERE player = $1 AND tournament = $2",
                  SQL_TEXT(player), SQL_TEXT(id)))
        return false;
    *place = (store_place){ sql_integer(db, 0), sql_integer(db, 1) };
    return true;
}

/* ---- Rulings ---- */

void store_add_ruling(store *db, const char *id, int64_t round, int64_t board)
{
    sql_run(db,
            "INSERT INTO rulings (tournament, round, board) VALUES ($1, $2, $3)"
            " ON CONFLICT DO NOTHING",
            SQL_TEXT(id), SQL_INT(round), SQL_INT(board));
}

bool store_has_ruling(store *db, const char *id, int64_t round, int64_t board)
{
    return sql_find(db, "SELECT 1 FROM rulings WHERE tournament = $1 AND round = $2 AND board = $3",
                    SQL_TEXT(id), SQL_INT(round), SQL_INT(board));
}

void store_forget_rulings(store *db, const char *id, int64_t round)
{
    sql_run(db, "DELETE FROM rulings WHERE tournament = $1 AND round = $2", SQL_TEXT(id),
            SQL_INT(round));
}
