/* Reading games and their seats. */
#include <plyboard/match.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "store/tables/rows.h"

const char *store_phase_name(store_phase phase)
{
    static const char *const names[] = { "waiting", "active", "over" };
    return names[(size_t)phase % PLB_COUNT(names)];
}

void store_game_clear(store_game *game)
{
    free(game->options);
    free(game->seats);
    *game = (store_game){ 0 };
}

void store_game_copy(store_game *copy, const store_game *game)
{
    *copy = *game;
    copy->options = os_copy_text(game->options);
    copy->seats = os_copy(game->seats, (size_t)game->seat_count * sizeof *game->seats);
}

bool store_is_assigned(const store_game *game)
{
    return strcmp(game->source, "assigned") == 0 && !*game->rematch_of;
}

static bool is_for(const store_seat *seat, const char *player)
{
    return *player && strcmp(seat->player.id, player) == 0;
}

int store_seat_of(const store_game *game, const char *player)
{
    for (int i = 0; i < game->seat_count; i++) {
        if (game->seats[i].taken && is_for(&game->seats[i], player))
            return i;
    }
    return PLB_NO_SEAT;
}

int store_seat_awaiting(const store_game *game, const char *player)
{
    for (int i = 0; !game->progress.aside && i < game->seat_count; i++) {
        bool awaited = game->progress.phase == STORE_WAITING ? !game->seats[i].taken
                                                             : game->progress.turn == i;
        if (awaited && is_for(&game->seats[i], player))
            return i;
    }
    return PLB_NO_SEAT;
}

/* ---- Reading ---- */

void sql_read_progress(store *db, int first_column, store_progress *progress)
{
    int column = first_column;
    progress->phase = (store_phase)sql_integer(db, column++);
    progress->started = sql_integer(db, column++);
    progress->winner = (int)sql_integer(db, column++);
    SET_TEXT(progress->reason, sql_text(db, column++));
    progress->seq = sql_integer(db, column++);
    progress->ply = sql_integer(db, column++);
    progress->updated_at = sql_integer(db, column++);
    progress->turn = (int)sql_integer(db, column++);
    progress->deadline = sql_integer(db, column++);
    progress->clock_runs = sql_integer(db, column++);
    progress->aside = sql_integer(db, column);
}

static void load_seats(store *db, store_game *game)
{
    game->seats = os_alloc((size_t)game->seat_count * sizeof *game->seats);
    sql_run(db,
            "SELECT s.seat, s.taken, s.computer, s.label, " SQL_PLAYER
            ", coalesce(s.counter, s.seat)"
            " FROM seats s LEFT JOIN players p ON p.id = s.player WHERE s.game = $1",
            SQL_INT(game->number));
    while (sql_row(db)) {
        int64_t number = sql_integer(db, 0);
        if (number == PLB_NO_SEAT) {
            sql_read_player(db, 4, &game->creator);
        } else if (number >= 0 && number < game->seat_count) {
            store_seat *seat = &game->seats[number];
            seat->taken = sql_integer(db, 1);
            seat->computer = (int)sql_integer(db, 2);
            SET_TEXT(seat->label, sql_text(db, 3));
            sql_read_player(db, 4, &seat->player);
            seat->counter = (int)sql_integer(db, 4 + SQL_PLAYER_COLUMNS);
        }
    }
}

static void load_link(store *db, int64_t game, store_game_link *link)
{
    if (!sql_find(db,
                  "SELECT t.id, a.round, a.board, t.name, t.owner, t.group_id FROM assignments a"
                  " JOIN tournaments t ON t.id = a.tournament WHERE a.game = $1",
                  SQL_INT(game)))
        return;
    SET_TEXT(link->id, sql_text(db, 0));
    link->round = (int)sql_integer(db, 1);
    link->board = (int)sql_integer(db, 2);
    SET_TEXT(link->name, sql_text(db, 3));
    SET_TEXT(link->owner, sql_text(db, 4));
    SET_TEXT(link->group, sql_text(db, 5));
}

store_status store_load_numbered_game(store *db, int64_t number, store_game *game)
{
    store_game_clear(game);
    if (!sql_find(db,
                  "SELECT id, kind, source, options, seat_count, lobby, private, created_at,"
                  " lifetime, rematch, rematch_of, g.phase, started, coalesce(winner, -1), reason,"
                  " coalesce(l.seq, g.seq), coalesce(l.ply, g.ply),"
                  " coalesce(l.updated_at, g.updated_at), coalesce(turn, -1),"
                  " coalesce(deadline, -1), clock_runs, aside, forbids, no_show_ms,"
                  " absence, idle, shuffled, g.rated, a.tournament"
                  " FROM games g LEFT JOIN live l ON l.game = g.number"
                  " LEFT JOIN assignments a ON a.game = g.number"
                  " WHERE g.number = $1 AND seat_count BETWEEN 1 AND $2",
                  SQL_INT(number), SQL_INT(PLB_MAX_SEATS)))
        return STORE_MISSING;
    game->number = number;
    SET_TEXT(game->id, sql_text(db, 0));
    SET_TEXT(game->kind, sql_text(db, 1));
    SET_TEXT(game->source, sql_text(db, 2));
    game->options = os_copy_text(sql_text(db, 3));
    game->seat_count = (int)sql_integer(db, 4);
    game->lobby = sql_integer(db, 5);
    game->private = sql_integer(db, 6);
    game->created_at = sql_integer(db, 7);
    game->lifetime = sql_integer(db, 8);
    SET_TEXT(game->rematch, sql_text(db, 9));
    SET_TEXT(game->rematch_of, sql_text(db, 10));
    sql_read_progress(db, 11, &game->progress);
    game->policy = (store_policy){ (unsigned)sql_integer(db, 22), sql_integer(db, 23) };
    game->absence = (store_absence){ sql_integer(db, 24), sql_integer(db, 25) };
    game->shuffled = sql_integer(db, 26);
    game->rated = sql_integer(db, 27);
    if (game->rated && !store_is_assigned(game))
        game->policy.forbids |= STORE_NO_TAKEBACKS;
    if (*sql_text(db, 28))
        load_link(db, number, &game->tournament);
    load_seats(db, game);
    return STORE_OK;
}

store_status store_load_game(store *db, const char *id, store_game *game)
{
    if (!sql_find(db, "SELECT number FROM games WHERE id = $1", SQL_TEXT(id)))
        return STORE_MISSING;
    return store_load_numbered_game(db, sql_integer(db, 0), game);
}
