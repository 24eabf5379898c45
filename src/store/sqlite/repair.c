/* Making salvaged rows fit together again, so that a server can use them. A game is either whole,
 * or fails as damaged: it never goes on from an earlier position. Unless it checks the version,
 * this uses only what every schema has, and the temporary tables that sqlite_salvage() leaves. */
#include <inttypes.h>

#include "store/sqlite/connection.h"
#include "store/tables/schema.h"

/* No game takes this event, so one that ends with it is damaged wherever it is read. */
#define LOST_EVENT "'{\"type\":\"lost\"}'"

/* The indexes of names and of sign-in codes keep enough for a player to go on. One of whom they
 * know no name is as if erased. */
static const char restore_players[] =
    "INSERT OR IGNORE INTO players (id, name, name_key, code_hash, created_at)"
    " SELECT id, n.name_key, n.name_key, iif(n.name_key IS NULL, NULL, c.code_hash), 0"
    " FROM entries_of_sqlite_autoindex_players_2 n"
    " LEFT JOIN entries_of_sqlite_autoindex_players_3 c USING (id)";

static const char forget_unknown_players[] =
    "INSERT OR IGNORE INTO players (id, created_at)"
    " SELECT player, 0 FROM seats WHERE player IS NOT NULL;"
    "DELETE FROM tokens WHERE player NOT IN (SELECT id FROM players WHERE name IS NOT NULL);";

/* The index of seats does not say whether one is taken, or how well a computer plays. */
static const char restore_seats[] =
    "INSERT OR IGNORE INTO seats (game, seat, player, taken, computer, finished)"
    " SELECT game, seat, player, seat >= 0, 0, finished FROM entries_of_seats_by_player"
    " WHERE player IS NOT NULL AND (seat < 0 OR game IN (SELECT number FROM games WHERE started))";

/* A game whose own row is lost gets one that keeps its id and its number from being used again. */
static const char replace_lost_games[] =
    "CREATE TEMP TABLE lost_games AS SELECT row_id AS number"
    "  FROM entries_of_sqlite_autoindex_games_1 UNION SELECT game FROM events"
    "  UNION SELECT game FROM seats UNION SELECT game FROM live UNION SELECT game FROM chat"
    "  UNION SELECT game FROM seeks EXCEPT SELECT number FROM games;"
    "INSERT OR IGNORE INTO games (number, id, kind, source, options, seat_count, lobby, private,"
    "  created_at, lifetime, phase, started, updated_at)"
    " SELECT number, coalesce(id, '#' || number), '', '', '{}', 1, 0, 1, 0, 0, 2, 0, 0"
    " FROM lost_games LEFT JOIN entries_of_sqlite_autoindex_games_1 ON row_id = number;"
    "DELETE FROM live WHERE game IN lost_games; DELETE FROM seats WHERE game IN lost_games;"
    "DELETE FROM seeks WHERE game IN lost_games;";

static const char count_events[] =
    "CREATE TEMP TABLE logs (game INTEGER PRIMARY KEY, count, last_event, has_loss);"
    "INSERT INTO logs SELECT game, count(*), max(number), max(body = " LOST_EVENT ")"
    " FROM events GROUP BY game;";

/* With no event lost, the last one is known. The game's next event sets the turn and the deadline
 * again, and a running clock has one at once: the refund that follows a restart. */
static const char restore_live[] =
    "INSERT INTO live (game, phase, seq, ply, turn, deadline, clock_runs, last_event, updated_at)"
    " SELECT g.number, phase, e.seq, 0, -1, -1, phase = 1, e.number,"
    "  coalesce(CASE WHEN json_valid(body) THEN json_extract(body, '$.at') END, created_at)"
    " FROM games g JOIN logs ON logs.game = g.number JOIN events e ON e.number = logs.last_event"
    " WHERE phase < 2 AND g.number NOT IN (SELECT game FROM live)"
    " AND 'events' NOT IN damaged_tables;";

/* The clocks are given back all the time since the server was last known to run. */
static const char restore_heartbeat[] =
    "INSERT INTO heartbeat SELECT (SELECT coalesce(max(updated_at), 0) FROM live)"
    " WHERE NOT EXISTS (SELECT 1 FROM heartbeat);";

/* Each gets a last event with a number above all that any row names, so none is used again. */
static const char mark_incomplete_games[] =
    "CREATE TEMP TABLE incomplete (game INTEGER PRIMARY KEY, seq, previous, last_event);"
    "INSERT INTO incomplete SELECT number, coalesce(l.seq, g.seq, logs.count, 1),"
    "  coalesce(l.last_event, g.last_event, logs.last_event, 0),"
    "  row_number() OVER (ORDER BY number) + (SELECT coalesce(max(named), 0) FROM"
    "   (SELECT number AS named FROM events UNION ALL SELECT last_event FROM live"
    "    UNION ALL SELECT last_event FROM games) WHERE named < 1 << 62)"
    " FROM games g LEFT JOIN live l ON l.game = number LEFT JOIN logs ON logs.game = number"
    " WHERE has_loss IS NOT 0 OR logs.count IS NOT coalesce(l.seq, g.seq)"
    " OR (SELECT count(*) FROM seats WHERE game = number AND seat >= 0) <> seat_count;"
    "INSERT INTO events (number, previous, game, seq, attempt, body)"
    " SELECT last_event, previous, game, seq, 0, " LOST_EVENT " FROM incomplete;"
    "UPDATE games SET lobby = 0, seq = i.seq, last_event = i.last_event FROM incomplete i"
    " WHERE i.game = number;"
    "UPDATE live SET turn = -1, deadline = -1, clock_runs = 0, last_event = i.last_event"
    " FROM incomplete i WHERE i.game = live.game;"
    "DELETE FROM seeks WHERE game IN (SELECT game FROM incomplete);";

/* A member stays hidden: a group whose row is lost comes back closed. */
static const char restore_memberships[] =
    "INSERT OR IGNORE INTO memberships (group_id, player, organiser)"
    " SELECT group_id, player, organiser FROM entries_of_memberships_by_player";

static const char restore_groups[] =
    "INSERT OR IGNORE INTO groups (id, name, closed, version)"
    " SELECT DISTINCT group_id, 'Group ' || group_id, 1, 1 FROM memberships";

static const char restore_access_versions[] =
    "UPDATE players SET version = 1"
    " WHERE version IS NULL AND id IN (SELECT player FROM memberships);"
    "DELETE FROM access_version; INSERT INTO access_version SELECT coalesce(max(version), 0)"
    " FROM (SELECT version FROM groups UNION ALL SELECT version FROM players);";

/* Homework is whole, or goes with its results. */
static const char drop_incomplete_homework[] =
    "DELETE FROM homework WHERE size IS NOT"
    " (SELECT count(*) FROM exercises e WHERE e.homework = homework.number)";

static const char drop_stray_exercises[] =
    "DELETE FROM exercises WHERE homework NOT IN (SELECT number FROM homework);"
    "DELETE FROM attempts WHERE homework NOT IN (SELECT number FROM homework);";

static const char restore_studies[] =
    "INSERT OR IGNORE INTO studies (id, owner, request_key, name, sharing, stamp)"
    " SELECT id, owner, request_key, 'Study ' || id, 0, row_number() OVER ()"
    " FROM entries_of_studies_by_owner";

/* Chapters that no player owns could never be erased. */
static const char tidy_studies[] =
    "DELETE FROM studies WHERE owner NOT IN (SELECT id FROM players WHERE name IS NOT NULL);"
    "DELETE FROM chapters WHERE study NOT IN (SELECT id FROM studies WHERE id IS NOT NULL);"
    "UPDATE studies SET (chapters, bytes) ="
    " (SELECT count(*), total(c.bytes) FROM chapters c WHERE c.study = studies.id);";

/* `script` is one statement. */
static void restore(connection *self, const char *script, const char *what, plb_buffer *report)
{
    sqlite_run_script(self, script);
    int64_t count = sql_changed_rows(&self->base);
    if (count > 0)
        plb_buffer_printf(report, "restored %s: %" PRId64 "\n", what, count);
}

void sqlite_repair(connection *self, plb_buffer *report)
{
    restore(self, restore_players,
            "players, without their names' capitals, and neither blocked nor bots", report);
    restore(self, restore_seats, "seats, without their labels", report);
    sqlite_run_script(self, forget_unknown_players);
    sqlite_run_script(self, replace_lost_games);
    if (sqlite_schema_version(self) >= 3)
        sqlite_run_script(self, SQL_RECORD_ENDS "finished = 1 AND ended IS NULL");
    if (sqlite_schema_version(self) >= 4) {
        restore(self, restore_memberships, "members of groups", report);
        restore(self, restore_groups, "groups, closed and without their names", report);
        sqlite_run_script(self, restore_access_versions);
    }
    if (sqlite_schema_version(self) >= 5) {
        sqlite_run_script(self, drop_incomplete_homework);
        if (sql_changed_rows(&self->base) > 0)
            plb_buffer_printf(report, "homework that could not be saved: %" PRId64 "\n",
                              sql_changed_rows(&self->base));
        sqlite_run_script(self, drop_stray_exercises);
        restore(self, restore_studies, "studies, private and without their names", report);
        sqlite_run_script(self, tidy_studies);
    }
    sqlite_run_script(self, count_events);
    restore(self, restore_live, "unfinished games, from their events", report);
    sqlite_run_script(self, restore_heartbeat);
    sqlite_run_script(self, mark_incomplete_games);

    store *db = &self->base;
    sql_execute(db, "SELECT id FROM incomplete JOIN games ON number = game ORDER BY game", NULL);
    int64_t count = 0;
    for (; sql_row(db); count++)
        plb_buffer_printf(report, "game %s: could not be saved\n", sql_text(db, 0));
    plb_buffer_printf(report, "games saved: %" PRId64 ", games lost: %" PRId64 "\n",
                      sqlite_ask(self, "SELECT count(*) FROM games") - count, count);
}
