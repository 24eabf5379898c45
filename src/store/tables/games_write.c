/* Adding games, and appending events to them. */
#include <plyboard/match.h>

#include "os/memory.h"
#include "store/tables/rows.h"
#include "store/tables/schema.h"

static void write_seat(store *db, int64_t game, int number, const store_seat *seat)
{
    sql_run(db,
            "INSERT INTO seats (game, seat, player, taken, computer, label, counter, finished)"
            " VALUES ($1, $2, $3, $4, $5, $6, nullif(CAST($7 AS BIGINT), $2), 0)"
            " ON CONFLICT (game, seat) DO UPDATE"
            " SET player = $3, taken = $4, computer = $5, label = $6, counter = excluded.counter",
            SQL_INT(game), SQL_INT(number), SQL_TEXT_OR_NULL(seat->player.id), SQL_INT(seat->taken),
            SQL_INT(seat->computer), SQL_TEXT_OR_NULL(seat->label), SQL_INT(seat->counter));
}

static void write_seats(store *db, int64_t game, const store_seat *seats, int count)
{
    for (int i = 0; i < count; i++)
        write_seat(db, game, i, &seats[i]);
    /* The caller may not have heard yet that a player is erased. */
    sql_run(db,
            "UPDATE seats SET label = NULL WHERE game = $1 AND label IS NOT NULL"
            " AND EXISTS (SELECT 1 FROM players WHERE id = seats.player AND name IS NULL)",
            SQL_INT(game));
}

/* Returns the row of the game's last event. */
static int64_t write_events(store *db, const store_append *append, int64_t last_event)
{
    int64_t seq = append->expected;
    for (const char *event = NULL; store_next_text(&append->events, &event);) {
        last_event = sql_insert(
            db,
            "INSERT INTO events (previous, game, seq, attempt, body) VALUES ($1, $2, $3, $4, $5)",
            SQL_INT(last_event), SQL_INT(append->game), SQL_INT(++seq), SQL_INT(append->attempt),
            SQL_TEXT(event));
    }
    return db->newest_event = last_event;
}

static void write_live(store *db, const char *statement, int64_t game, const store_progress *now,
                       int64_t last_event)
{
    sql_run(db, statement, SQL_INT(game), SQL_INT(now->phase), SQL_INT(now->seq), SQL_INT(now->ply),
            SQL_INT(now->turn), SQL_INT(now->deadline), SQL_INT(now->clock_runs),
            SQL_INT(last_event), SQL_INT(now->updated_at), SQL_INT(now->aside));
}

store_status store_add_game(store *db, store_game *game, const plb_buffer *events)
{
    if (sql_find(db, "SELECT 1 FROM games WHERE id = $1", SQL_TEXT(game->id)))
        return STORE_CONFLICT;
    if (*game->rematch_of) {
        if (!sql_change(db, "UPDATE games SET rematch = $1 WHERE id = $2 AND rematch IS NULL",
                        SQL_TEXT(game->id), SQL_TEXT(game->rematch_of)))
            return STORE_CONFLICT;
    }
    game->number = sql_insert(
        db,
        "INSERT INTO games (id, kind, source, options, seat_count, lobby, private, created_at,"
        " lifetime, rematch_of, phase, started, absence, idle, shuffled, rated)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        SQL_TEXT(game->id), SQL_TEXT(game->kind), SQL_TEXT(game->source), SQL_TEXT(game->options),
        SQL_INT(game->seat_count), SQL_INT(game->lobby), SQL_INT(game->private),
        SQL_INT(game->created_at), SQL_INT(game->lifetime), SQL_TEXT_OR_NULL(game->rematch_of),
        SQL_INT(game->progress.phase), SQL_INT(game->progress.started),
        SQL_INT(game->absence.seconds), SQL_INT(game->absence.idle), SQL_INT(game->shuffled),
        SQL_INT(game->rated));
    write_seat(db, game->number, PLB_NO_SEAT,
               &(store_seat){ .player = game->creator, .counter = PLB_NO_SEAT });
    write_seats(db, game->number, game->seats, game->seat_count);
    int64_t last = write_events(db, &(store_append){ .game = game->number, .events = *events }, 0);
    write_live(db,
               "INSERT INTO live (game, phase, seq, ply, turn, deadline, clock_runs, last_event,"
               " updated_at, aside) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
               game->number, &game->progress, last);

    return STORE_OK;
}

/* A rematch that never started no longer stands. */
static void withdraw_rematch(store *db, const store_append *append)
{
    sql_run(db,
            "UPDATE games SET rematch = NULL WHERE rematch = $2"
            " AND id = (SELECT rematch_of FROM games WHERE number = $1)",
            SQL_INT(append->game), SQL_TEXT(append->id));
}

static void finish_game(store *db, const store_append *append, int64_t last_event)
{
    const store_progress *end = &append->progress;
    sql_run(db,
            "UPDATE games SET phase = 2, started = $2, winner = $3, reason = $4, seq = $5,"
            " ply = $6, last_event = $7, updated_at = $8 WHERE number = $1",
            SQL_INT(append->game), SQL_INT(end->started), SQL_INT(end->winner),
            SQL_TEXT(end->reason), SQL_INT(end->seq), SQL_INT(end->ply), SQL_INT(last_event),
            SQL_INT(end->updated_at));
    sql_run(db, "DELETE FROM live WHERE game = $1", SQL_INT(append->game));
    sql_run(db, "UPDATE seats SET finished = 1 WHERE game = $1", SQL_INT(append->game));
    sql_run(db, SQL_RECORD_ENDS "game = $1", SQL_INT(append->game));
    sql_run(db, "INSERT INTO outbox (consumer, game) SELECT name, $1 FROM consumers",
            SQL_INT(append->game));
    if (!end->started)
        withdraw_rematch(db, append);
}

static bool is_committed(store *db, const store_append *append)
{
    if (!sql_find(db,
                  "WITH RECURSIVE later (previous, seq, attempt) AS ("
                  "  SELECT previous, seq, attempt FROM events WHERE number = " SQL_LAST_EVENT
                  "  UNION ALL SELECT e.previous, e.seq, e.attempt FROM later"
                  "  JOIN events e ON e.number = later.previous"
                  "  WHERE later.seq > $2 + 1 AND e.seq < later.seq)"
                  " SELECT 1 FROM later WHERE seq > $2 AND attempt = $3",
                  SQL_INT(append->game), SQL_INT(append->expected), SQL_INT(append->attempt)))
        return false;
    /* A commit that was cut short can be visible before a synchronous standby has it, and only a
     * transaction that writes waits for the standby. */
    sql_run(db, "UPDATE games SET started = started WHERE number = $1", SQL_INT(append->game));
    return true;
}

/* Over a network, each statement costs a round trip. So the usual append, one event in a running
 * game, has a statement of its own, in PostgreSQL's dialect. */
bool store_send_append(store *db, store_append *append)
{
    const store_progress *now = &append->progress;
    append->sent = store_is_shared(db) && !append->overdue && !append->seats &&
                   now->phase == STORE_ACTIVE && now->seq == append->expected + 1;
    if (!append->sent)
        return false;
    sql_run(db,
            "WITH added AS (INSERT INTO events (previous, game, seq, attempt, body)"
            "  SELECT last_event, $1, $2, $3, $4 FROM live WHERE game = $1 AND seq = $2 - 1"
            "  AND phase = 1 AND ($5 = 0 OR NOT EXISTS"
            "   (SELECT 1 FROM outages WHERE ended_at > $5)) FOR UPDATE RETURNING number)"
            " UPDATE live SET seq = $2, ply = $6, turn = $7, deadline = $8, clock_runs = $9,"
            " updated_at = $10, aside = $11, last_event = number FROM added WHERE game = $1"
            " RETURNING number",
            SQL_INT(append->game), SQL_INT(now->seq), SQL_INT(append->attempt),
            SQL_TEXT(append->events.data), SQL_INT(append->outages_known), SQL_INT(now->ply),
            SQL_INT(now->turn), SQL_INT(now->deadline), SQL_INT(now->clock_runs),
            SQL_INT(now->updated_at), SQL_INT(now->aside));
    sql_keep_answer(db);
    return true;
}

static bool was_appended(store *db)
{
    sql_take_answer(db);
    if (!sql_row(db))
        return false;
    db->newest_event = sql_integer(db, 0);

    return true;
}

static bool is_late(store *db, const store_append *append)
{
    return append->overdue ||
           (append->outages_known && sql_find(db, "SELECT 1 FROM outages WHERE ended_at > $1",
                                              SQL_INT(append->outages_known)));
}

/* The caller may not have heard yet of a block or an erasure. */
static bool has_barred_player(store *db, const store_append *append)
{
    for (int i = 0; append->seats && i < append->seat_count; i++) {
        if (sql_find(db, "SELECT 1 FROM players p WHERE id = $1 AND " SQL_IS_BARRED,
                     SQL_TEXT(append->seats[i].player.id)))
            return true;
    }
    return false;
}

store_status store_append_events(store *db, const store_append *append)
{
    if (append->sent && was_appended(db))
        return STORE_OK;
    if (!sql_find(db,
                  "SELECT last_event, phase FROM live WHERE game = $1 AND seq = $2" SQL_FOR_UPDATE,
                  SQL_INT(append->game), SQL_INT(append->expected)))
        return is_committed(db, append) ? STORE_OK : STORE_CONFLICT;
    bool was_waiting = sql_integer(db, 1) == STORE_WAITING;
    int64_t last_event = sql_integer(db, 0);
    if (is_late(db, append))
        return STORE_LATE;
    if (was_waiting && append->progress.phase == STORE_ACTIVE && has_barred_player(db, append))
        return STORE_BARRED;
    last_event = write_events(db, append, last_event);
    if (append->seats)
        write_seats(db, append->game, append->seats, append->seat_count);
    if (append->progress.phase == STORE_OVER) {
        finish_game(db, append, last_event);
    } else {
        write_live(db,
                   "UPDATE live SET phase = $2, seq = $3, ply = $4, turn = $5, deadline = $6,"
                   " clock_runs = $7, last_event = $8, updated_at = $9, aside = $10"
                   " WHERE game = $1",
                   append->game, &append->progress, last_event);
    }
    if (was_waiting && append->progress.phase == STORE_ACTIVE)
        sql_run(db, "UPDATE games SET phase = 1, started = 1 WHERE number = $1",
                SQL_INT(append->game));

    return STORE_OK;
}
