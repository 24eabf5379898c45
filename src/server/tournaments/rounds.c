/* Pairing, starting and discarding rounds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/tournaments/internal.h"
#include "server/util/reasons.h"

static void log_round(change *draft, const task *self, const char *action, size_t round)
{
    char detail[24];
    snprintf(detail, sizeof detail, "%zu", round);
    change_log(draft, self, action, NULL, detail);
}

void rounds_start(change *draft, const task *self)
{
    change_add(draft, "started");
    log_round(draft, self, "round_started", draft->next->started);
}

/* ---- Pairing ---- */

/* Withdraws those who can no longer play, and counts the rest. */
static size_t call_roll(change *draft)
{
    size_t present = 0;
    for (size_t i = 0; i < draft->next->entrant_count; i++) {
        tournament_entrant entrant = draft->next->entrants[i];
        present += !entrant.withdrawn && !entrant.barred;
        if (entrant.barred && !entrant.withdrawn) {
            entrant.withdrawn = true;
            entrants_record(draft, entrant);
        }
    }
    return present;
}

static refusal no_pairing(const char *why)
{
    return refusal_of(REFUSED_NOT_NOW, "no_pairing", why);
}

static refusal record_proposal(change *draft, const plb_proposal *proposal)
{
    size_t count = 0;
    const plb_pairing *pairings = plb_proposal_pairings(proposal, &count);
    if (count == 0)
        return no_pairing(reason_nobody_free);
    if (draft->next->board_count + count > TOURNAMENT_MAX_BOARDS)
        return refusal_of(REFUSED_NOT_NOW, "full", "a tournament has at most 100,000 boards");
    uint32_t last_seed = 0;
    uint32_t *numbers = record_numbers_by_seed(draft->next, &last_seed);
    tournament_board *boards = os_alloc(count * sizeof *boards);
    for (size_t i = 0; i < count; i++) {
        boards[i] = (tournament_board){ .white = numbers[pairings[i].white],
                                        .black = numbers[pairings[i].black],
                                        .result = pairings[i].result };
    }
    drafts_record(draft, boards, count);
    free(boards);
    free(numbers);
    return NO_REFUSAL;
}

refusal rounds_pair(change *draft, task *self)
{
    if (call_roll(draft) < 2 && !(draft->next->started && record_has_fixed_field(draft->next)))
        return no_pairing(reason_too_few_entrants);
    plb_proposal *proposal = NULL;
    plb_tournament *library = record_build_library(draft->next, &self->error);
    bool paired =
        library && plb_tournament_pair(library, 0, NULL, &proposal, &self->error) == PLB_OK;
    refusal refused = paired ? record_proposal(draft, proposal) : no_pairing(self->error.message);
    plb_proposal_free(proposal);
    plb_tournament_free(library);
    return refused;
}

static refusal refuse_unfinished(const tournament *now, task *self)
{
    const tournament_board *first = now->boards;
    while (!board_lacks_result(first))
        first++;
    char others[48] = "";
    if (now->unfinished > 1)
        snprintf(others, sizeof others, ", nor %s %zu more", now->unfinished > 2 ? "have" : "has",
                 now->unfinished - 1);
    return task_refuse(self, REFUSED_NOT_NOW, "unfinished", reason_result_missing, first->board,
                       first->round, others);
}

static refusal check_next_round(change *draft, task *self)
{
    tournament *now = draft->next;
    const tournament_request *request = self->request;
    if (record_is_over(now) || (record_ends_at(now) && draft->now >= record_ends_at(now)))
        return task_not_now(self, reason_no_more_rounds);
    if (request->round > now->started + 1)
        return task_not_now(self, "round %" PRIu32 " comes first", now->started + 1);
    if (record_is_arena(now))
        return request->start ? NO_REFUSAL : task_not_now(self, "an arena has no drafts");
    if (now->unfinished)
        return refuse_unfinished(now, self);
    return NO_REFUSAL;
}

refusal decide_pair(change *draft, task *self)
{
    tournament_request *request = self->request;
    if (request->round <= draft->next->round_count)
        return decide_change_draft(draft, self);
    refusal refused = check_next_round(draft, self);
    if (refused.kind)
        return refused;
    if (request->pairings && draft->next->settings.system != PLB_SWISS)
        return task_not_now(self, "only a Swiss can be paired by hand");
    refused = request->pairings ? drafts_arrange(draft, self) : rounds_pair(draft, self);
    if (refused.kind)
        return refused;
    request->created = true;
    if (request->pairings)
        log_round(draft, self, "pairing_changed", request->round);
    if (request->start)
        rounds_start(draft, self);
    return NO_REFUSAL;
}

/* ---- A round that is paired ---- */

refusal decide_change_draft(change *draft, task *self)
{
    const tournament_request *request = self->request;
    uint32_t round = request->round;
    if (round < 1 || round > draft->next->round_count)
        return task_refuse(self, REFUSED_NOT_FOUND, "not_found", reason_round_not_paired, round);
    bool is_draft = round > draft->next->started;
    if (request->pairings && !drafts_match(draft->next, request)) {
        refusal refused = is_draft ? drafts_arrange(draft, self)
                                   : task_not_now(self, reason_round_started, round);
        if (refused.kind)
            return refused;
        log_round(draft, self, "pairing_changed", round);
    }
    if (is_draft && request->start) {
        drafts_forfeit_barred(draft);
        rounds_start(draft, self);
    }
    return NO_REFUSAL;
}

static bool is_untouched(const tournament *now, uint32_t round)
{
    const tournament_board *board;
    for (uint32_t i = 1; (board = record_board(now, round, i)); i++) {
        if (*board->game || (board->ruled && board->result))
            return false;
    }
    return !now->rounds[round - 1].awaits_games && round > now->imported_rounds;
}

refusal decide_discard(change *draft, task *self)
{
    const tournament *now = draft->next;
    uint32_t round = self->request->round;
    if (round > now->round_count)
        return NO_REFUSAL;
    if (round < now->round_count || !is_untouched(now, round) || record_is_arena(now))
        return task_not_now(self, reason_cannot_discard);
    if (round == now->started) {
        change_store_discarding(draft, round);
        log_round(draft, self, "round_discarded", round);
    }
    change_add(draft, "discarded");
    return NO_REFUSAL;
}
