/* A round's pairings before it starts, which a manager may make or change by hand. */
#include <inttypes.h>
#include <stdlib.h>

#include "server/tournaments/internal.h"

void drafts_record(change *draft, const tournament_board *boards, size_t count)
{
    plb_json_writer *out = change_begin(draft, "paired");
    plb_json_put_integer(out, "round", draft->next->started + 1);
    plb_json_open_array(out, "boards");
    for (size_t i = 0; i < count; i++) {
        const int64_t values[] = { boards[i].white, boards[i].black, boards[i].real,
                                   boards[i].result };
        plb_json_put_integers(out, NULL, values, PLB_COUNT(values));
    }
    change_end(draft);
}

bool drafts_match(const tournament *target, const tournament_request *request)
{
    if (target->rounds[request->round - 1].count != request->pairing_count)
        return false;
    for (uint32_t i = 0; i < request->pairing_count; i++) {
        const tournament_board *board = record_board(target, request->round, i + 1);
        const tournament_pairing *wanted = &request->pairings[i];
        bool is_draft = request->round > target->started;
        if (board->white != wanted->white || board->black != wanted->black ||
            (is_draft && board->real != (wanted->real && board_lacks_result(board))))
            return false;
    }
    return true;
}

/* `seated` is in the order of the entrants. */
static refusal check_seat(const tournament *now, task *self, size_t board, uint32_t number,
                          bool *seated)
{
    const tournament_entrant *entrant = record_entrant(now, number);
    const char *fault = NULL;
    if (!entrant)
        fault = "does not exist";
    else if (seated[entrant - now->entrants])
        fault = "is paired twice";
    else if (record_has_fixed_field(now))
        fault = record_board_of(now, now->started + 1, number) ? NULL : "is not in this round";
    else if (entrant->withdrawn)
        fault = "has withdrawn";
    else if (entrant->byes[now->started])
        fault = "has a requested bye in this round";
    if (fault)
        return task_malformed(self, "on board %zu, entrant %" PRIu32 " %s", board + 1, number,
                              fault);
    seated[entrant - now->entrants] = true;
    return NO_REFUSAL;
}

static refusal check_seats(const tournament *now, task *self)
{
    const tournament_request *request = self->request;
    bool *seated = os_alloc(now->entrant_count + 1);
    refusal refused = NO_REFUSAL;
    for (size_t i = 0; !refused.kind && i < request->pairing_count; i++) {
        refused = check_seat(now, self, i, request->pairings[i].white, seated);
        if (!refused.kind && request->pairings[i].black)
            refused = check_seat(now, self, i, request->pairings[i].black, seated);
    }
    free(seated);
    return refused;
}

/* Call it once every seat is known to be sound. */
static refusal check_shape(const tournament *now, task *self)
{
    const tournament_request *request = self->request;
    uint32_t round = now->started + 1;
    size_t byes = 0, old_byes = 0;
    for (size_t i = 0; i < request->pairing_count; i++) {
        const tournament_pairing *wanted = &request->pairings[i];
        byes += !wanted->black;
        if (!record_is_round_robin(now))
            continue;
        const tournament_board *old = record_board_of(now, round, wanted->white);
        if ((old->white == wanted->white ? old->black : old->white) != wanted->black)
            return task_malformed(self, "a round robin must keep its pairs");
    }
    if (!record_has_fixed_field(now))
        return byes > 1 ? task_malformed(self, "only one entrant can have the pairing's bye")
                        : NO_REFUSAL;
    const tournament_board *old;
    for (uint32_t i = 1; (old = record_board(now, round, i)); i++)
        old_byes += !old->black;
    if (byes != old_byes || request->pairing_count != now->rounds[round - 1].count)
        return task_malformed(self, "this round must keep its players and its number of byes");
    return NO_REFUSAL;
}

static bool is_gone(const tournament *now, uint32_t number)
{
    const tournament_entrant *entrant = record_entrant(now, number);
    return entrant->withdrawn || entrant->barred;
}

static plb_result forfeit_of(const tournament *now, const tournament_board *board)
{
    if (!board->black)
        return PLB_RESULT_NONE;
    bool white_gone = is_gone(now, board->white);
    if (is_gone(now, board->black))
        return white_gone ? PLB_RESULT_DOUBLE_FORFEIT : PLB_RESULT_WHITE_WINS_BY_FORFEIT;
    return white_gone ? PLB_RESULT_BLACK_WINS_BY_FORFEIT : PLB_RESULT_NONE;
}

refusal drafts_arrange(change *draft, task *self)
{
    const tournament_request *request = self->request;
    refusal refused = check_seats(draft->next, self);
    if (!refused.kind)
        refused = check_shape(draft->next, self);
    if (refused.kind)
        return refused;
    tournament_board *boards = os_alloc(request->pairing_count * sizeof *boards);
    for (size_t i = 0; i < request->pairing_count; i++) {
        const tournament_pairing *wanted = &request->pairings[i];
        boards[i] = (tournament_board){ .white = wanted->white, .black = wanted->black };
        boards[i].result = forfeit_of(draft->next, &boards[i]);
        boards[i].real = wanted->real && board_lacks_result(&boards[i]);
    }
    drafts_record(draft, boards, request->pairing_count);
    free(boards);
    return NO_REFUSAL;
}

void drafts_forfeit_barred(change *draft)
{
    const tournament *now = draft->next;
    size_t count = now->rounds[now->started].count;
    tournament_board *boards =
        os_copy(record_board(now, now->started + 1, 1), count * sizeof *boards);
    bool changed = false;
    for (tournament_board *each = boards; each < boards + count; each++) {
        plb_result forfeit = forfeit_of(now, each);
        if (forfeit && !each->result) {
            *each =
                (tournament_board){ .white = each->white, .black = each->black, .result = forfeit };
            changed = true;
        }
    }
    if (changed)
        drafts_record(draft, boards, count);
    free(boards);
}
