#include "store/tables/rows.h"

#include "os/memory.h"

void sql_read_player(store *db, int first_column, store_player *player)
{
    *player = (store_player){ 0 };
    SET_TEXT(player->id, sql_text(db, first_column));
    SET_TEXT(player->name, sql_text(db, first_column + 1));
    player->bot = sql_integer(db, first_column + 2);
    player->blocked = sql_integer(db, first_column + 3);
    player->role = (player_role)sql_integer(db, first_column + 4);
    player->muted = sql_integer(db, first_column + 5);
    SET_TEXT(player->language, sql_text(db, first_column + 6));
}

void sql_read_players(store *db, const char *statement, const sql_value *values,
                      store_players *players)
{
    sql_execute(db, statement, values);
    for (players->count = 0; sql_row(db); players->count++) {
        players->items = os_need(plb_array_reserve(players->items, &players->capacity,
                                                   players->count + 1, sizeof *players->items));
        sql_read_player(db, 0, &players->items[players->count]);
        players->items[players->count].created_at = sql_integer(db, SQL_PLAYER_COLUMNS);
    }
}
