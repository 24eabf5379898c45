#include "store/tables/people.h"

#include <plyboard/match.h>

#include "os/memory.h"
#include "store/sql/sql.h"

#define SELECT_PEOPLE "SELECT g.number, g.id, s.seat, s.player"

/* The rows of each game are side by side. */
static void visit_rows(store *db, store_people_visitor *visit, void *context)
{
    store_seat seats[PLB_MAX_SEATS];
    for (bool more = sql_row(db); more;) {
        store_game game = { .number = sql_integer(db, 0), .seats = seats };
        SET_TEXT(game.id, sql_text(db, 1));
        for (; more && sql_integer(db, 0) == game.number; more = sql_row(db)) {
            store_seat seat = { 0 };
            SET_TEXT(seat.player.id, sql_text(db, 3));
            if (sql_integer(db, 2) == PLB_NO_SEAT)
                game.creator = seat.player;
            else if (game.seat_count < PLB_MAX_SEATS)
                seats[game.seat_count++] = seat;
        }
        more = visit(context, &game) && more;
    }
}

void store_visit_waiting_games(store *db, store_people_visitor *visit, void *context)
{
    sql_execute(db,
                SELECT_PEOPLE " FROM live l CROSS JOIN games g CROSS JOIN seats s WHERE l.phase = 0"
                              " AND g.number = l.game AND s.game = l.game ORDER BY l.game",
                NULL);
    visit_rows(db, visit, context);
}

#define PUBLIC_PEOPLE(condition)                                                               \
    SELECT_PEOPLE " FROM games g CROSS JOIN seats s WHERE s.game = g.number AND g.private = 0" \
                  " AND g.number < $1 AND " condition " ORDER BY g.number DESC"

void store_visit_public_games(store *db, store_phase phase, int64_t below,
                              store_people_visitor *visit, void *context)
{
    sql_run(db,
            phase == STORE_WAITING
                ? PUBLIC_PEOPLE("g.phase = 0 AND g.lobby = 1")
                : PUBLIC_PEOPLE("g.phase = 1 AND NOT EXISTS"
                                " (SELECT 1 FROM live l WHERE l.game = g.number AND l.aside = 1)"),
            SQL_INT(below));
    visit_rows(db, visit, context);
}
