/* The tables, as the steps that lead to each version. A released step never changes.
 *
 * The steps are in SQLite's dialect. Another driver spells "INTEGER PRIMARY KEY" (a number that
 * the database chooses), "AUTOINCREMENT" and "WITHOUT ROWID" in its own way. */
#include "store/tables/schema.h"
#include "store/sql/sql.h"

static const char *const steps[] = {
    /* `name_key` is the name without letter case. An erased player keeps only the id. */
    "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE,"
    "  code_hash TEXT UNIQUE, bot BIGINT NOT NULL DEFAULT 0, blocked BIGINT NOT NULL DEFAULT 0,"
    "  created_at BIGINT NOT NULL) WITHOUT ROWID;"

    "CREATE TABLE tokens (number INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, id TEXT NOT NULL,"
    "  player TEXT NOT NULL, device TEXT, created_at BIGINT NOT NULL);"
    "CREATE INDEX tokens_by_player ON tokens (player);"

    /* The columns from `winner` on are filled at the end. Until then, see `live`. */
    "CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,"
    "  source TEXT NOT NULL, options TEXT NOT NULL, seat_count BIGINT NOT NULL,"
    "  lobby BIGINT NOT NULL, private BIGINT NOT NULL, created_at BIGINT NOT NULL,"
    "  lifetime BIGINT NOT NULL, rematch TEXT, rematch_of TEXT,"
    "  phase BIGINT NOT NULL, started BIGINT NOT NULL,"
    "  winner BIGINT, reason TEXT, seq BIGINT, ply BIGINT, last_event BIGINT, updated_at BIGINT);"
    "CREATE INDEX games_in_lobby ON games (number) WHERE phase = 0 AND lobby = 1;"
    "CREATE INDEX games_running ON games (number) WHERE phase = 1 AND private = 0;"

    /* All that a move changes, for unfinished games only. The rows are small and have no index, so
     * that a batch of moves touches few pages, and finished games cost nothing. */
    "CREATE TABLE live (game INTEGER PRIMARY KEY, phase BIGINT NOT NULL, seq BIGINT NOT NULL,"
    "  ply BIGINT NOT NULL, turn BIGINT NOT NULL, deadline BIGINT NOT NULL,"
    "  clock_runs BIGINT NOT NULL, last_event BIGINT NOT NULL, updated_at BIGINT NOT NULL);"

    /* Only appended to. In place of an index, each event names the one before it in its game. */
    "CREATE TABLE events (number INTEGER PRIMARY KEY, previous BIGINT NOT NULL,"
    "  game BIGINT NOT NULL, seq BIGINT NOT NULL, attempt BIGINT NOT NULL, body TEXT NOT NULL);"

    /* Seat -1 is the creator's. A seat with a player that is not taken is an invitation. */
    "CREATE TABLE seats (game BIGINT NOT NULL, seat BIGINT NOT NULL, player TEXT,"
    "  taken BIGINT NOT NULL, computer BIGINT NOT NULL, label TEXT, finished BIGINT NOT NULL,"
    "  PRIMARY KEY (game, seat)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_player ON seats (player, finished, game);"

    /* What a seek asked for, before anything was drawn by chance. Seat -1 is either. */
    "CREATE TABLE seeks (game INTEGER PRIMARY KEY, options TEXT NOT NULL, seat BIGINT NOT NULL);"

    "CREATE TABLE chat (number INTEGER PRIMARY KEY AUTOINCREMENT, game BIGINT NOT NULL,"
    "  player TEXT NOT NULL, for_players BIGINT NOT NULL, body TEXT NOT NULL,"
    "  said_at BIGINT NOT NULL);"
    "CREATE INDEX chat_by_game ON chat (game, number);"

    "CREATE TABLE heartbeat (beaten_at BIGINT NOT NULL);"
    "INSERT INTO heartbeat VALUES (0);"
    "CREATE TABLE outages (ended_at BIGINT PRIMARY KEY, began_at BIGINT NOT NULL) WITHOUT ROWID;"

    "CREATE TABLE changes (number INTEGER PRIMARY KEY AUTOINCREMENT, kind BIGINT NOT NULL,"
    "  id TEXT NOT NULL, made_at BIGINT NOT NULL);",

    /* A game that a module has started, under a `name` of its own. */
    "CREATE TABLE assignments (game INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,"
    "  forbids BIGINT NOT NULL, no_show_ms BIGINT NOT NULL);"

    /* A number is never used again, since two nodes may both be about to take its row. */
    "CREATE TABLE consumers (name TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE outbox (number INTEGER PRIMARY KEY AUTOINCREMENT, consumer TEXT NOT NULL,"
    "  game BIGINT NOT NULL);"
    "CREATE INDEX outbox_by_consumer ON outbox (consumer, number);"

    "ALTER TABLE changes ADD COLUMN topic TEXT;"
    "ALTER TABLE changes ADD COLUMN seq BIGINT;"
    "CREATE INDEX changes_by_time ON changes (made_at);"
    "CREATE INDEX bots_by_name ON players (name_key) WHERE bot = 1;"
    "CREATE INDEX chat_by_player ON chat (player);",

    /* `absence` is in seconds, and 0 in a game without that rule. */
    "ALTER TABLE games ADD COLUMN absence BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN idle BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN shuffled BIGINT NOT NULL DEFAULT 0;"
    "UPDATE games SET shuffled = 1 WHERE number IN (SELECT game FROM seeks WHERE seat < 0);"
    "CREATE INDEX games_needing_maker ON games (number) WHERE phase = 0 AND absence > 0;"
    "ALTER TABLE live ADD COLUMN aside BIGINT NOT NULL DEFAULT 0;"

    /* A NULL `counter` is the seat's number. For `left_at`, see attendance.c. */
    "ALTER TABLE seats ADD COLUMN counter BIGINT;"
    "ALTER TABLE seats ADD COLUMN left_at BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD COLUMN ended BIGINT;"
    "ALTER TABLE seats ADD COLUMN outcome BIGINT;" SQL_RECORD_ENDS "finished = 1;"
    "CREATE INDEX seats_by_end ON seats (player, ended, game, outcome) WHERE ended IS NOT NULL;"

    /* Set while the sign-in code is one that was derived from a sign-up's key. */
    "ALTER TABLE players ADD COLUMN code_salt TEXT;",

    /* For `version`, see access.h. A deleted group has no name. `made_as` is the id of the group's
     * maker, followed by their key for the request. */
    "ALTER TABLE players ADD COLUMN role BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE players ADD COLUMN muted BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE players ADD COLUMN version BIGINT;"
    "CREATE INDEX players_by_version ON players (version, id) WHERE version IS NOT NULL;"
    "CREATE TABLE groups (id TEXT PRIMARY KEY, name TEXT, closed BIGINT NOT NULL,"
    "  made_as TEXT UNIQUE, version BIGINT NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX groups_by_version ON groups (version);"
    "CREATE TABLE memberships (group_id TEXT NOT NULL, player TEXT NOT NULL,"
    "  organiser BIGINT NOT NULL, PRIMARY KEY (group_id, player)) WITHOUT ROWID;"
    "CREATE INDEX memberships_by_player ON memberships (player, organiser);"
    "CREATE TABLE access_version (version BIGINT NOT NULL);"
    "INSERT INTO access_version VALUES (0);"

    /* What hosts and organisers have done. The other columns of text hold ids. */
    "CREATE TABLE log (number INTEGER PRIMARY KEY, done_at BIGINT NOT NULL, actor TEXT,"
    "  action TEXT NOT NULL, player TEXT, group_id TEXT, game TEXT, tournament TEXT, detail TEXT);"
    "CREATE INDEX log_by_player ON log (player) WHERE player IS NOT NULL;"

    "CREATE TABLE settings (name TEXT PRIMARY KEY, value BIGINT NOT NULL,"
    "  changes BIGINT NOT NULL) WITHOUT ROWID;"

    "CREATE TABLE mutes (player TEXT NOT NULL, muted TEXT NOT NULL,"
    "  PRIMARY KEY (player, muted)) WITHOUT ROWID;"
    "CREATE INDEX mutes_by_muted ON mutes (muted);"

    /* `line` is a number in `chat`. */
    "CREATE TABLE reports (line BIGINT NOT NULL, reporter TEXT NOT NULL,"
    "  dismissed BIGINT NOT NULL, PRIMARY KEY (line, reporter)) WITHOUT ROWID;"
    "CREATE INDEX open_reports ON reports (line) WHERE dismissed = 0;"
    "CREATE INDEX open_reports_by_reporter ON reports (reporter) WHERE dismissed = 0;"

    /* The one link that makes its opener the host, and who has used it. */
    "CREATE TABLE host_link (hash TEXT NOT NULL, player TEXT);"
    "CREATE INDEX hosts ON players (role) WHERE role = 2;"

    /* `score` is White's, in half points, or -1 once the result is withdrawn. */
    "ALTER TABLE games ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;"
    "CREATE TABLE rated_results (name TEXT PRIMARY KEY, revision BIGINT UNIQUE,"
    "  variant TEXT NOT NULL, white TEXT NOT NULL, black TEXT NOT NULL, score BIGINT NOT NULL,"
    "  played_at BIGINT NOT NULL, game TEXT, tournament TEXT) WITHOUT ROWID;"
    "CREATE TABLE rated_revision (one BIGINT PRIMARY KEY, latest BIGINT NOT NULL) WITHOUT ROWID;"

    /* The columns from `seq` on, `entrants` and `rulings` repeat what the events say. */
    "CREATE TABLE tournaments (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    "  owner TEXT NOT NULL, request_key TEXT, group_id TEXT, created_at BIGINT NOT NULL,"
    "  seq BIGINT, decided BIGINT, name TEXT, system TEXT, game TEXT, rated BIGINT, open BIGINT,"
    "  phase BIGINT, round BIGINT, rounds BIGINT, size BIGINT, due_at BIGINT);"
    "CREATE UNIQUE INDEX tournaments_by_owner ON tournaments (owner, request_key);"
    "CREATE INDEX tournaments_by_group ON tournaments (group_id, number)"
    "  WHERE group_id IS NOT NULL;"
    "CREATE INDEX tournaments_open ON tournaments (id)"
    "  WHERE open = 1 AND phase < 2 AND group_id IS NULL;"
    "CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at > 0;"
    "CREATE TABLE tournament_events (tournament TEXT NOT NULL, seq BIGINT NOT NULL,"
    "  body TEXT NOT NULL, PRIMARY KEY (tournament, seq)) WITHOUT ROWID;"
    "CREATE TABLE entrants (tournament TEXT NOT NULL, number BIGINT NOT NULL, player TEXT NOT NULL,"
    "  place BIGINT NOT NULL DEFAULT 0, tenths BIGINT NOT NULL DEFAULT 0,"
    "  PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE INDEX entrants_by_player ON entrants (player, tournament);"
    "CREATE TABLE rulings (tournament TEXT NOT NULL, round BIGINT NOT NULL, board BIGINT NOT NULL,"
    "  PRIMARY KEY (tournament, round, board)) WITHOUT ROWID;"
    "ALTER TABLE assignments ADD COLUMN tournament TEXT;"
    "ALTER TABLE assignments ADD COLUMN round BIGINT;"
    "ALTER TABLE assignments ADD COLUMN board BIGINT;",

    "ALTER TABLE players ADD COLUMN language TEXT;"

    /* `chapters` and `bytes` are totals. `last_save` is the hash of the last request that saved.
     * `pgn` comes last, so that SQLite reads the other columns without it. */
    "CREATE TABLE studies (id TEXT PRIMARY KEY, owner TEXT NOT NULL, request_key TEXT, name TEXT,"
    "  sharing BIGINT, group_id TEXT, chapters BIGINT, bytes BIGINT, stamp BIGINT) WITHOUT ROWID;"
    "CREATE UNIQUE INDEX studies_by_owner ON studies (owner, request_key);"
    "CREATE INDEX studies_by_group ON studies (group_id, stamp) WHERE group_id IS NOT NULL;"
    "CREATE TABLE chapters (id TEXT PRIMARY KEY, study TEXT NOT NULL, request_key TEXT,"
    "  place BIGINT, version BIGINT, last_save TEXT, name TEXT, variant TEXT, fen TEXT,"
    "  plies BIGINT, bytes BIGINT, pgn TEXT);"
    "CREATE INDEX chapters_by_study ON chapters (study, place);"

    /* A group keeps its row from lesson to lesson. `shown` is the position that is presented. */
    "CREATE TABLE lessons (group_id TEXT PRIMARY KEY, teacher TEXT, ends_at BIGINT, shown_key TEXT,"
    "  shown_seq BIGINT, shown_until BIGINT, shown TEXT, round BIGINT, options TEXT,"
    "  playing BIGINT, pairs BIGINT, seat BIGINT, level BIGINT, engine TEXT) WITHOUT ROWID;"
    "CREATE TABLE lesson_games (group_id TEXT NOT NULL, round BIGINT NOT NULL,"
    "  board BIGINT NOT NULL, player_0 TEXT, player_1 TEXT, game_key TEXT NOT NULL,"
    "  request_key TEXT, PRIMARY KEY (group_id, round, board)) WITHOUT ROWID;"
    "CREATE TABLE hints (group_id TEXT NOT NULL, player TEXT NOT NULL, author TEXT NOT NULL,"
    "  fen TEXT, body TEXT, shapes TEXT, PRIMARY KEY (group_id, player)) WITHOUT ROWID;"
    "CREATE INDEX hints_by_player ON hints (player);"
    "CREATE INDEX hints_by_author ON hints (author);"

    /* Without a group, it is its owner's practice. `left_out` is JSON. */
    "CREATE TABLE homework (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,"
    "  owner TEXT NOT NULL, request_key TEXT, study TEXT, group_id TEXT, name TEXT, due TEXT,"
    "  size BIGINT, created_at BIGINT, left_out TEXT);"
    "CREATE UNIQUE INDEX homework_by_owner ON homework (owner, request_key);"
    "CREATE INDEX homework_by_group ON homework (group_id, number) WHERE group_id IS NOT NULL;"
    "CREATE TABLE exercises (homework BIGINT NOT NULL, number BIGINT NOT NULL, name TEXT, pgn TEXT,"
    "  PRIMARY KEY (homework, number)) WITHOUT ROWID;"
    "CREATE TABLE attempts (homework BIGINT NOT NULL, player TEXT NOT NULL,"
    "  exercise BIGINT NOT NULL, version BIGINT, wrong BIGINT, help BIGINT, finished BIGINT,"
    "  moves TEXT, wrong_moves TEXT, hint TEXT,"
    "  PRIMARY KEY (homework, player, exercise)) WITHOUT ROWID;"
    "CREATE INDEX attempts_by_player ON attempts (player);",

    "UPDATE settings SET name = 'analysis' WHERE name = 'engine';"
    "UPDATE log SET detail = 'analysis'"
    "  WHERE detail = 'engine' AND action IN ('setting_on', 'setting_off');",
};

int sql_schema_version(void)
{
    return (int)PLB_COUNT(steps);
}

bool sql_migrate(store *db)
{
    store_begin(db, true);
    /* Read under the lock, as another process may have just done the work. */
    int version = db->failed ? 0 : db->driver->version(db);
    for (; !db->failed && version < sql_schema_version(); version++)
        db->driver->migrate(db, steps[version], version + 1);
    return store_commit(db);
}
