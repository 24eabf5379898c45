/* Seeks: waiting games that pair with any other of the same terms. */
#include "store/tables/seeks.h"
#include "os/memory.h"
#include "store/tables/rows.h"

/* The columns of a store_offer, from `games` named g. */
#define SELECT_OFFERS "SELECT g.number, g.id, g.absence, " SQL_PLAYER
#define JOIN_CREATOR                                                                   \
    " CROSS JOIN seats c CROSS JOIN players p WHERE c.game = g.number AND c.seat = -1" \
    " AND p.id = c.player"

static void read_offers(store *db, store_offers *found)
{
    for (found->count = 0; sql_row(db); found->count++) {
        found->items = os_need(plb_array_reserve(found->items, &found->capacity, found->count + 1,
                                                 sizeof *found->items));
        store_offer *offer = &found->items[found->count];
        offer->number = sql_integer(db, 0);
        SET_TEXT(offer->id, sql_text(db, 1));
        offer->absence = sql_integer(db, 2);
        sql_read_player(db, 3, &offer->creator);
    }
}

void store_lock_seeks(store *db)
{
    /* The table's one row serves as the lock. */
    sql_execute(db, "SELECT beaten_at FROM heartbeat" SQL_FOR_UPDATE, NULL);
}

/* One who joined it is content with the seat that they got, and its creator with what they asked.
 */
bool store_find_own_seek(store *db, const store_game *game, const store_seek *seek,
                         char id[STORE_GAME_ID_SIZE])
{
    if (!sql_find(
            db,
            "SELECT g.id FROM seeks k CROSS JOIN games g CROSS JOIN seats s CROSS JOIN seats c"
            " WHERE g.number = k.game AND g.phase = 0 AND g.kind = $1 AND k.options = $2"
            " AND s.game = k.game AND s.taken = 1 AND s.player = $3"
            " AND c.game = k.game AND c.seat = -1"
            " AND CASE WHEN c.player = $3 THEN k.seat = $4 ELSE $4 IN (-1, s.seat) END"
            " AND g.rated = $5 ORDER BY k.game LIMIT 1",
            SQL_TEXT(game->kind), SQL_TEXT(seek->options), SQL_TEXT(game->creator.id),
            SQL_INT(seek->seat), SQL_INT(game->rated)))
        return false;
    os_set_text(id, STORE_GAME_ID_SIZE, sql_text(db, 0));
    return true;
}

/* The creator still sits there and the seeker does not. The seat that is wanted is open, or is the
 * creator's, who would take any. */
void store_find_seeks(store *db, const store_game *game, const store_seek *seek, int64_t after,
                      store_offers *found)
{
    sql_run(db,
            SELECT_OFFERS
            " FROM seeks k CROSS JOIN games g" JOIN_CREATOR
            " AND g.number = k.game AND g.phase = 0 AND g.kind = $1 AND k.options = $2"
            " AND g.rated = $6 AND k.game > $5 AND EXISTS (SELECT 1 FROM seats s"
            "  WHERE s.game = k.game AND s.taken = 1 AND s.player = c.player)"
            " AND NOT EXISTS (SELECT 1 FROM seats s WHERE s.game = k.game AND s.taken = 1"
            "  AND (s.player = $3 OR (s.seat = $4 AND (k.seat >= 0 OR s.computer > 0"
            "  OR s.player <> c.player)))) ORDER BY k.game LIMIT 100",
            SQL_TEXT(game->kind), SQL_TEXT(seek->options), SQL_TEXT(game->creator.id),
            SQL_INT(seek->seat), SQL_INT(after), SQL_INT(game->rated));
    read_offers(db, found);
}

void store_add_seek(store *db, const store_game *game, const store_seek *seek)
{
    sql_execute(db,
                "DELETE FROM seeks WHERE NOT EXISTS"
                " (SELECT 1 FROM games g WHERE g.number = seeks.game AND g.phase = 0)",
                NULL);
    sql_run(db, "INSERT INTO seeks (game, options, seat) VALUES ($1, $2, $3)",
            SQL_INT(game->number), SQL_TEXT(seek->options), SQL_INT(seek->seat));
}

void store_find_offers_needing_maker(store *db, store_offers *found)
{
    sql_execute(db,
                SELECT_OFFERS " FROM games g" JOIN_CREATOR " AND g.phase = 0 AND g.absence > 0"
                              " AND (g.lobby = 1 OR g.rematch_of IS NOT NULL) ORDER BY g.number",
                NULL);
    read_offers(db, found);
}
