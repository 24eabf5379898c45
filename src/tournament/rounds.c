/* Recording rounds and their results. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tournament/tournament.h"

enum {
    ALL_FLAGS = PLB_PAIRING_UNRATED | PLB_PAIRING_WHITE_BERSERK | PLB_PAIRING_BLACK_BERSERK |
                PLB_PAIRING_NO_COLORS
};

const char *plb_result_name(plb_result result)
{
    static const char *const names[] = { "*", "1-0", "1/2-1/2", "0-1", "+/-", "-/+", "-/-" };
    return (size_t)result < PLB_COUNT(names) ? names[result] : NULL;
}

static plb_status check_result(const plb_pairing *board, plb_error *error)
{
    if (!plb_result_name(board->result) || (board->flags & ~(uint32_t)ALL_FLAGS))
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no such result or flag");
    if (board->black == 0 && board->result != PLB_RESULT_NONE)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a bye takes no result");
    return PLB_OK;
}

static plb_status seat(const plb_tournament *t, uint32_t round, uint32_t number, bool *seated,
                       plb_error *error)
{
    int index = plb_index_of(t, number);
    if (index < 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no entrant %" PRIu32, number);
    const char *fault = NULL;
    if (seated[index])
        fault = "is paired twice";
    else if (t->summary.system == PLB_SWISS && plb_arranged(&t->entries[index], round).bye)
        fault = "has a requested bye in this round";
    else if (round > 1 && !plb_is_in_field(t, &t->entries[index]))
        fault = "was left out when the tournament began";
    seated[index] = true;
    return fault ? plb_fail(error, PLB_ERR_ARGUMENT, "entrant %" PRIu32 " %s", number, fault)
                 : PLB_OK;
}

static plb_status check_boards(const plb_tournament *t, uint32_t round, const plb_pairing *boards,
                               size_t count, bool *seated, plb_error *error)
{
    plb_status status = PLB_OK;
    for (size_t i = 0; i < count && status == PLB_OK; i++) {
        status = check_result(&boards[i], error);
        if (status == PLB_OK)
            status = seat(t, round, boards[i].white, seated, error);
        if (status == PLB_OK && boards[i].black != 0)
            status = seat(t, round, boards[i].black, seated, error);
        else if (status == PLB_OK && t->summary.system == PLB_ARENA)
            status = plb_fail(error, PLB_ERR_ARGUMENT, "an arena has no byes");
    }
    return status;
}

static plb_status check_round(const plb_tournament *t, uint32_t round, size_t count,
                              plb_error *error)
{
    uint32_t recorded = t->summary.recorded;
    if (round == 0 || round > recorded + 1)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "round %" PRIu32 " is neither recorded nor the next, which is %" PRIu32,
                        round, recorded + 1);
    if (count == 0 && round != recorded)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a round needs at least one board");
    if (round > recorded && t->summary.rounds > 0 && round > t->summary.rounds)
        return plb_fail(error, PLB_ERR_GAME_OVER, "round %" PRIu32 " was the last", recorded);
    if (t->summary.system != PLB_ARENA)
        return plb_check_size(t->count, round, error);
    size_t others = t->board_count - (round > recorded ? 0 : t->rounds[round - 1].count);
    if (count > PLB_MAX_ENTRANT_ROUNDS / 2 - others)
        return plb_fail(error, PLB_ERR_LIMIT, "an arena has at most 500,000 games");
    return PLB_OK;
}

/* Round 1 decides who is accelerated, and who is in a fixed field. */
static void begin(plb_tournament *t, const bool *seated)
{
    if (t->summary.recorded == 0) {
        size_t accelerated = plb_accelerated_count(t);
        t->last_accelerated = accelerated > 0 ? t->entries[accelerated - 1].shown.number : 0;
    }
    for (size_t i = 0; i < t->count; i++) {
        plb_registration *entry = &t->entries[i];
        bool may_leave = t->summary.recorded <= 1 ? entry->shown.withdrawn : entry->left_out;
        entry->left_out = may_leave && !seated[i];
    }
}

plb_status plb_tournament_set_round(plb_tournament *t, uint32_t round, const plb_pairing *boards,
                                    size_t count, plb_error *error)
{
    bool seated[PLB_MAX_ENTRANTS];
    memset(seated, 0, t->count);
    plb_status status = check_round(t, round, count, error);
    if (status == PLB_OK)
        status = check_boards(t, round, boards, count, seated, error);
    if (status != PLB_OK)
        return status;
    plb_round *rounds = plb_array_reserve(t->rounds, &t->round_capacity, round, sizeof *rounds);
    if (!rounds)
        return plb_fail_memory(error);
    t->rounds = rounds;
    plb_round copy = { .count = count };
    if (count > 0) {
        copy.boards = malloc(count * sizeof *boards);
        if (!copy.boards)
            return plb_fail_memory(error);
        memcpy(copy.boards, boards, count * sizeof *boards);
    }
    if (round == 1)
        begin(t, seated);
    if (round <= t->summary.recorded) {
        t->board_count -= rounds[round - 1].count;
        free(rounds[round - 1].boards);
    }
    if (count == 0 || round > t->summary.recorded)
        t->summary.recorded = count == 0 ? round - 1 : round;
    rounds[round - 1] = copy;
    t->board_count += count;
    plb_count_entrants(t, t->count);
    return PLB_OK;
}

plb_status plb_tournament_set_result(plb_tournament *t, uint32_t round, uint32_t board,
                                     plb_result result, uint32_t plies, uint32_t flags,
                                     plb_error *error)
{
    if (round == 0 || round > t->summary.recorded)
        return plb_fail(error, PLB_ERR_ARGUMENT, "round %" PRIu32 " is not recorded", round);
    if (board == 0 || board > t->rounds[round - 1].count)
        return plb_fail(error, PLB_ERR_ARGUMENT, "round %" PRIu32 " has no board %" PRIu32, round,
                        board);
    plb_pairing *recorded = &t->rounds[round - 1].boards[board - 1];
    plb_pairing changed = { recorded->white, recorded->black, result, plies, flags };
    plb_status status = check_result(&changed, error);
    if (status == PLB_OK)
        *recorded = changed;
    return status;
}
