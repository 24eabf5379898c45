#include "store/tables/ratings.h"

#include "os/memory.h"
#include "store/tables/rows.h"
#include "store/tables/tournaments.h"

#define CHANGED_COUNT "(SELECT count(*) FROM rated_results WHERE revision IS NULL)"

/* Numbers the results that this transaction has changed. The counter's lock keeps a revision from
 * becoming visible after a higher one. It is taken last, so that its holder waits for no other. */
static void give_revisions(store *db)
{
    int64_t latest = sql_ask(
        db, "INSERT INTO rated_revision (one, latest) VALUES (1, " CHANGED_COUNT " +"
            " (SELECT coalesce(max(revision), 0) FROM rated_results WHERE revision > 0))"
            " ON CONFLICT (one) DO UPDATE SET latest = rated_revision.latest + " CHANGED_COUNT
            " RETURNING latest");
    sql_run(db,
            "UPDATE rated_results SET revision = $1 - changed.place + 1"
            " FROM (SELECT name, row_number() OVER () AS place FROM rated_results"
            "  WHERE revision IS NULL) AS changed WHERE rated_results.name = changed.name",
            SQL_INT(latest));
}

void store_put_rated_result(store *db, const store_rated_result *result)
{
    db->before_commit = give_revisions;
    sql_run(db,
            "INSERT INTO rated_results"
            " (name, variant, white, black, score, played_at, game, tournament)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (name) DO UPDATE"
            " SET revision = NULL, variant = $2, white = $3, black = $4, score = $5, game = $7,"
            " tournament = $8",
            SQL_TEXT(result->key), SQL_TEXT(result->variant), SQL_TEXT(result->white),
            SQL_TEXT(result->black), SQL_INT(result->score), SQL_INT(result->at),
            SQL_TEXT_OR_NULL(result->game), SQL_TEXT_OR_NULL(result->tournament));
}

void store_withdraw_rated_result(store *db, const char *key)
{
    if (sql_change(db,
                   "UPDATE rated_results SET score = $2, revision = NULL"
                   " WHERE name = $1 AND score <> $2",
                   SQL_TEXT(key), SQL_INT(STORE_WITHDRAWN)))
        db->before_commit = give_revisions;
}

size_t store_list_rated_results(store *db, int64_t after, store_rated_result *results,
                                size_t capacity)
{
    size_t count = 0;
    sql_run(db,
            "SELECT revision, name, variant, white, black, score, played_at, game, tournament"
            " FROM rated_results WHERE revision > $1 ORDER BY revision LIMIT $2",
            SQL_INT(after), SQL_INT(capacity));
    while (sql_row(db)) {
        store_rated_result *result = &results[count++];
        result->revision = sql_integer(db, 0);
        SET_TEXT(result->key, sql_text(db, 1));
        SET_TEXT(result->variant, sql_text(db, 2));
        SET_TEXT(result->white, sql_text(db, 3));
        SET_TEXT(result->black, sql_text(db, 4));
        result->score = (store_score)sql_integer(db, 5);
        result->at = sql_integer(db, 6);
        SET_TEXT(result->game, sql_text(db, 7));
        SET_TEXT(result->tournament, sql_text(db, 8));
    }
    return count;
}

bool store_is_rated_game(store *db, int64_t number)
{
    return sql_find(db, "SELECT 1 FROM games WHERE number = $1 AND rated = 1", SQL_INT(number));
}

bool store_has_untaken_rated_game(store *db)
{
    return sql_find(db,
                    "SELECT 1 FROM outbox o WHERE consumer IN ($1, $2)"
                    " AND (SELECT rated FROM games g WHERE g.number = o.game) = 1 LIMIT 1",
                    SQL_TEXT(STORE_RATINGS_CONSUMER), SQL_TEXT(STORE_TOURNAMENT_CONSUMER));
}

int64_t store_rated_revision(store *db, const char *key)
{
    return sql_find(db, "SELECT revision FROM rated_results WHERE name = $1", SQL_TEXT(key))
               ? sql_integer(db, 0)
               : 0;
}

void store_list_ladder_members(store *db, const char *group, store_players *members)
{
    sql_run(db,
            "SELECT " SQL_PLAYER " FROM memberships m CROSS JOIN players p WHERE m.group_id = $1"
            " AND p.id = m.player AND NOT " SQL_IS_BARRED " ORDER BY p.name_key",
            SQL_TEXT(group));
    for (members->count = 0; sql_row(db); members->count++) {
        members->items = os_need(plb_array_reserve(members->items, &members->capacity,
                                                   members->count + 1, sizeof *members->items));
        sql_read_player(db, 0, &members->items[members->count]);
    }
}
