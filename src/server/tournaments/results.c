/* Results: a manager's word, and the ends of games. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/tournaments/internal.h"
#include "server/util/reasons.h"
#include "store/tables/attendance.h"
#include "store/tables/events.h"

enum {
    NO_SHOW_EVENT_BYTES = 1 << 16 /* far more than a game has before both have moved */
};

static void put_result(plb_json_writer *out, uint32_t round, uint32_t board, plb_result result)
{
    plb_json_put_integer(out, "round", round);
    plb_json_put_integer(out, "board", board);
    plb_json_put_integer(out, "result", result);
}

/* ---- From a manager ---- */

refusal decide_rule(change *draft, task *self)
{
    const tournament_request *request = self->request;
    uint32_t round = request->round;
    const tournament_board *board = record_board(draft->next, round, request->board);
    if (!board)
        return task_refuse(self, REFUSED_NOT_FOUND, "not_found",
                           "there is no board %" PRIu32 " in round %" PRIu32, request->board,
                           round);
    if (round > draft->next->started)
        return task_not_now(self, reason_round_not_started, round);
    if (!board->black)
        return task_not_now(self, "a bye takes no result");
    if (board->result == request->result && (board->ruled || board->real || board->result))
        return NO_REFUSAL;
    if (request->guarded && board->result != request->was)
        return task_refuse(self, REFUSED_NOT_NOW, "stale", reason_result_changed,
                           plb_result_name(board->result));
    char detail[48];
    snprintf(detail, sizeof detail, "%" PRIu32 ".%" PRIu32 " %s", round, request->board,
             plb_result_name(request->result));
    change_log(draft, self, board->result ? "result_corrected" : "result_entered", NULL, detail);
    change_discard_draft(draft);
    put_result(change_begin(draft, "ruled"), round, request->board, request->result);
    change_end(draft);
    change_store_ruling(draft, record_board(draft->next, round, request->board));
    return NO_REFUSAL;
}

/* ---- From a game, on the storage thread ---- */

static plb_json member_of(const char *text, const char *name)
{
    plb_json object = { 0 };
    plb_json_parse(&object, text, strlen(text), NULL);
    return plb_json_get(object, name);
}

/* A clock that runs from the start takes the place of the rule on no-shows. */
static bool is_no_show(store *db, const store_game *game)
{
    if (game->progress.ply >= game->seat_count)
        return false;
    bool found = strcmp(game->progress.reason, "timeout") == 0;
    plb_buffer events = { 0 };
    store_load_events(db, game->number, 0, NO_SHOW_EVENT_BYTES, &events);
    for (const char *event = NULL; !found && store_next_text(&events, &event);)
        found = plb_json_is(member_of(event, "reason"), "no_show");
    plb_buffer_free(&events);
    return found;
}

/* Nobody can tell unless the game has the rule on no-shows, so then it counts as attended. */
static bool has_attended(store *db, const store_game *game, int seat)
{
    store_attendance attendance;
    store_load_attendance(db, game->number, &attendance);
    return game->progress.ply > 0 || !game->policy.no_show_ms || attendance.connected >> seat & 1 ||
           attendance.left_at[seat];
}

static plb_result result_of(store *db, const store_game *game)
{
    int winner = game->progress.winner;
    if (winner == PLB_NO_SEAT)
        return strcmp(game->progress.reason, "aborted") == 0 ? PLB_RESULT_NONE : PLB_RESULT_DRAW;
    if (!is_no_show(db, game))
        return winner == 0 ? PLB_RESULT_WHITE_WINS : PLB_RESULT_BLACK_WINS;
    if (!has_attended(db, game, winner))
        return PLB_RESULT_DOUBLE_FORFEIT;
    return winner == 0 ? PLB_RESULT_WHITE_WINS_BY_FORFEIT : PLB_RESULT_BLACK_WINS_BY_FORFEIT;
}

static void take_game(const tournaments *module, store *db, const store_game *game,
                      store_tournament_head head)
{
    char variant[STORE_VARIANT_SIZE];
    plb_json_string(member_of(game->options, "variant"), variant, sizeof variant);
    const char *id = game->tournament.id;
    rated_board board = { .tournament = id,
                          .variant = variant,
                          .white = game->seats[0].player.id,
                          .black = game->seats[1].player.id,
                          .game = game->id,
                          .round = (uint32_t)game->tournament.round,
                          .board = (uint32_t)game->tournament.board,
                          .result = result_of(db, game),
                          .at = game->progress.updated_at };
    plb_json_writer out = { 0 };
    record_begin_event(&out, "game_over", core_wall_time(module->core));
    put_result(&out, board.round, board.board, board.result);
    plb_json_put_string(&out, "game", game->id);
    store_add_tournament_event(db, id, &head, json_end(&out));
    plb_buffer_free(&out.buffer);
    store_mark_tournament_due(db, id, head);
    if (game->rated && !store_has_ruling(db, id, board.round, board.board))
        board_rate(db, &board);
}

/* It only appends the event. Whichever node next finds the tournament due tells the listeners. */
void results_take(void *context, store *db, int64_t game)
{
    store_game ended = { 0 };
    store_tournament_head head;
    if (store_load_numbered_game(db, game, &ended) == STORE_OK && *ended.tournament.id &&
        ended.seat_count == 2 && store_lock_tournament(db, ended.tournament.id, &head))
        take_game(context, db, &ended, head);
    store_game_clear(&ended);
}
