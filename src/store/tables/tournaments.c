#include "store/tables/tournaments.h"

#include "os/memory.h"
#include "store/tables/rows.h"

#define SELECT_TOURNAMENT                                                               \
    "SELECT t.number, t.id, t.group_id, t.created_at, t.seq, t.name, t.system, t.game," \
    " t.rated, t.open, t.phase, t.round, t.rounds, t.size, t.due_at, t.owner, " SQL_PLAYER
#define WITH_OWNER " LEFT JOIN players p ON p.id = t.owner"

static void read_tournament(store *db, store_tournament *found)
{
    *found = (store_tournament){ .number = sql_integer(db, 0) };
    store_tournament_summary *summary = &found->summary;
    SET_TEXT(found->id, sql_text(db, 1));
    SET_TEXT(found->group, sql_text(db, 2));
    found->created_at = sql_integer(db, 3);
    found->seq = sql_integer(db, 4);
    SET_TEXT(summary->name, sql_text(db, 5));
    SET_TEXT(summary->system, sql_text(db, 6));
    SET_TEXT(summary->game, sql_text(db, 7));
    summary->rated = sql_integer(db, 8);
    summary->open = sql_integer(db, 9);
    summary->phase = (store_phase)sql_integer(db, 10);
    summary->round = sql_integer(db, 11);
    summary->rounds = sql_integer(db, 12);
    summary->size = sql_integer(db, 13);
    summary->due_at = sql_integer(db, 14);
    sql_read_player(db, 16, &found->owner);
    SET_TEXT(found->owner.id, sql_text(db, 15));
}

/* One transaction may write to several tournaments, in any order. So nodes take turns at all of
 * them together, on a row that every server has, and cannot deadlock. */
static void take_turn(store *db)
{
    if (store_is_shared(db))
        sql_run(db, "SELECT 1 FROM consumers WHERE name = $1" SQL_FOR_UPDATE,
                SQL_TEXT(STORE_TOURNAMENT_CONSUMER));
}

bool store_add_tournament(store *db, const store_tournament *added, const char *key)
{
    take_turn(db);
    return sql_change(db,
                      "INSERT INTO tournaments (id, owner, request_key, group_id, created_at)"
                      " VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
                      SQL_TEXT(added->id), SQL_TEXT(added->owner.id), SQL_TEXT(key),
                      SQL_TEXT_OR_NULL(added->group), SQL_INT(added->created_at)) > 0;
}

bool store_find_tournament_by_key(store *db, const char *owner, const char *key,
                                  char id[STORE_GAME_ID_SIZE])
{
    if (!sql_find(db, "SELECT id FROM tournaments WHERE owner = $1 AND request_key = $2",
                  SQL_TEXT(owner), SQL_TEXT(key)))
        return false;
    os_set_text(id, STORE_GAME_ID_SIZE, sql_text(db, 0));
    return true;
}

bool store_load_tournament(store *db, const char *id, store_tournament *found)
{
    if (!sql_find(db, SELECT_TOURNAMENT " FROM tournaments t" WITH_OWNER " WHERE t.id = $1",
                  SQL_TEXT(id)))
        return false;
    read_tournament(db, found);
    return true;
}

void store_delete_tournament(store *db, const char *id)
{
    sql_run(db, "DELETE FROM tournaments WHERE id = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM tournament_events WHERE tournament = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM entrants WHERE tournament = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM rulings WHERE tournament = $1", SQL_TEXT(id));
}

/* ---- Events ---- */

int64_t store_load_tournament_events(store *db, const char *id, int64_t after, plb_buffer *events)
{
    plb_buffer_clear(events);
    sql_run(db,
            "SELECT seq, body FROM tournament_events WHERE tournament = $1 AND seq > $2"
            " ORDER BY seq",
            SQL_TEXT(id), SQL_INT(after));
    for (; sql_row(db) && sql_integer(db, 0) == after + 1; after++)
        sql_append_text(db, 1, events);
    return after;
}

bool store_lock_tournament(store *db, const char *id, store_tournament_head *head)
{
    take_turn(db);
    if (!sql_find(db, "SELECT seq, decided FROM tournaments WHERE id = $1" SQL_FOR_UPDATE,
                  SQL_TEXT(id)))
        return false;
    *head = (store_tournament_head){ sql_integer(db, 0), sql_integer(db, 1) };
    return true;
}

void store_add_tournament_event(store *db, const char *id, store_tournament_head *head,
                                const char *event)
{
    head->seq++;
    sql_run(db, "INSERT INTO tournament_events (tournament, seq, body) VALUES ($1, $2, $3)",
            SQL_TEXT(id), SQL_INT(head->seq), SQL_TEXT(event));
}

void store_summarize_tournament(store *db, const char *id, store_tournament_head head,
                                const store_tournament_summary *summary)
{
    sql_run(db,
            "UPDATE tournaments SET seq = $2, decided = $3, name = $4, system = $5, game = $6,"
            " rated = $7, open = $8, phase = $9, round = $10, rounds = $11, size = $12,"
            " due_at = $13 WHERE id = $1",
            SQL_TEXT(id), SQL_INT(head.seq), SQL_INT(head.decided), SQL_TEXT(summary->name),
            SQL_TEXT(summary->system), SQL_TEXT(summary->game), SQL_INT(summary->rated),
            SQL_INT(summary->open), SQL_INT(summary->phase), SQL_INT(summary->round),
            SQL_INT(summary->rounds), SQL_INT(summary->size), SQL_INT(summary->due_at));
}

void store_mark_tournament_due(store *db, const char *id, store_tournament_head head)
{
    sql_run(db, "UPDATE tournaments SET seq = $2, decided = $3, due_at = 1 WHERE id = $1",
            SQL_TEXT(id), SQL_INT(head.seq), SQL_INT(head.decided));
}

bool store_has_untaken_game(store *db, const char *id)
{
    return sql_find(
        db,
        "SELECT 1 FROM outbox o WHERE consumer = $1"
        " AND (SELECT tournament FROM assignments a WHERE a.game = o.game) = $2 LIMIT 1",
        SQL_TEXT(STORE_TOURNAMENT_CONSUMER), SQL_TEXT(id));
}

void store_list_due_tournaments(store *db, int64_t now, plb_buffer *ids)
{
    plb_buffer_clear(ids);
    sql_run(db, "SELECT id FROM tournaments WHERE due_at > 0 AND due_at <= $1", SQL_INT(now));
    while (sql_row(db))
        sql_append_text(db, 0, ids);
}

/* ---- Lists ---- */

/* $1 is the phases, $2 the number to stay below, and $3 how many. */
#define FITTING " (CAST($1 AS BIGINT) >> CAST(t.phase AS INTEGER)) & 1 = 1 AND t.number < $2"
#define NEWEST " ORDER BY t.number DESC LIMIT $3"

size_t store_list_tournaments(store *db, const store_tournament_query *query,
                              store_tournament *found, size_t capacity)
{
    static const char *const statements[] = {
        [STORE_ALL_TOURNAMENTS] =
            SELECT_TOURNAMENT " FROM tournaments t" WITH_OWNER " WHERE" FITTING NEWEST,
        [STORE_TOURNAMENTS_FOR] = SELECT_TOURNAMENT
        " FROM tournaments t" WITH_OWNER " WHERE t.id IN ("
        "  SELECT id FROM tournaments WHERE owner = $4"
        "  UNION SELECT tournament FROM entrants WHERE player = $4"
        "  UNION SELECT g.id FROM memberships m JOIN tournaments g ON g.group_id = m.group_id"
        "   WHERE m.player = $4"
        "  UNION SELECT id FROM tournaments WHERE open = 1 AND phase < 2 AND group_id IS NULL)"
        " AND" FITTING NEWEST,
        [STORE_TOURNAMENTS_ENTERED] = SELECT_TOURNAMENT
        " FROM entrants e JOIN tournaments t ON t.id = e.tournament" WITH_OWNER
        " WHERE e.player = $4 AND" FITTING NEWEST,
        [STORE_TOURNAMENTS_OF_GROUP] = SELECT_TOURNAMENT
        " FROM tournaments t" WITH_OWNER " WHERE t.group_id = $4 AND" FITTING NEWEST,
    };
    sql_value subject = query->scope == STORE_ALL_TOURNAMENTS ? (sql_value){ .type = SQL_END }
                                                              : SQL_TEXT(query->subject);
    sql_run(db, statements[query->scope], SQL_INT(query->phases), SQL_INT(query->below),
            SQL_INT(capacity), subject);
    size_t count = 0;
    while (sql_row(db))
        read_tournament(db, &found[count++]);
    return count;
}
