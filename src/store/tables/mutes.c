#include "store/tables/mutes.h"

#include "store/tables/rows.h"

void store_add_mute(store *db, const char *player, const char *muted)
{
    sql_run(db, "INSERT INTO mutes (player, muted) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            SQL_TEXT(player), SQL_TEXT(muted));
}

void store_remove_mute(store *db, const char *player, const char *muted)
{
    sql_run(db, "DELETE FROM mutes WHERE player = $1 AND muted = $2", SQL_TEXT(player),
            SQL_TEXT(muted));
}

void store_list_muted(store *db, const char *player, store_players *players)
{
    sql_read_players(db,
                     "SELECT " SQL_PLAYER
                     ", p.created_at FROM mutes m JOIN players p ON p.id = m.muted"
                     " WHERE m.player = $1 ORDER BY p.name_key",
                     SQL_VALUES(SQL_TEXT(player)), players);
}

void store_list_muters(store *db, const char *muted, store_players *players)
{
    sql_read_players(db,
                     "SELECT " SQL_PLAYER
                     ", p.created_at FROM mutes m JOIN players p ON p.id = m.player"
                     " WHERE m.muted = $1",
                     SQL_VALUES(SQL_TEXT(muted)), players);
}
