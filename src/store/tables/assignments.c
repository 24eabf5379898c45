/* The keys and policies of games that modules have started, and the keys that players gave. */
#include "os/memory.h"
#include "store/tables/rows.h"

void store_add_assignment(store *db, const store_game *game, const char *key)
{
    const store_game_link *link = &game->tournament;
    sql_run(db,
            "INSERT INTO assignments (game, name, forbids, no_show_ms, tournament, round, board)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7)",
            SQL_INT(game->number), SQL_TEXT(key), SQL_INT(game->policy.forbids),
            SQL_INT(game->policy.no_show_ms), SQL_TEXT_OR_NULL(link->id), SQL_INT(link->round),
            SQL_INT(link->board));
}

bool store_find_assignment(store *db, const char *key, char id[STORE_GAME_ID_SIZE])
{
    if (!sql_find(db,
                  "SELECT g.id FROM assignments a JOIN games g ON g.number = a.game"
                  " WHERE a.name = $1",
                  SQL_TEXT(key)))
        return false;
    os_set_text(id, STORE_GAME_ID_SIZE, sql_text(db, 0));
    return true;
}
