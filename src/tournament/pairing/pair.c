/* Whether there is a round to pair, and which system pairs it. */
#include <inttypes.h>

#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"
#include "tournament/bracket.h"
#include "tournament/pairing/systems.h"

static plb_status check_round(const plb_tournament *t, uint32_t round, plb_error *error)
{
    uint32_t next = t->summary.recorded + 1;
    if (t->unpairable)
        return plb_fail(error, PLB_ERR_INVALID, "%s", t->unpairable);
    if (round > next)
        return plb_fail(error, PLB_ERR_ARGUMENT, "round %" PRIu32 " comes first", next);
    if (t->summary.system == PLB_ARENA && round < next)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "an arena's rounds cannot be paired again, as they depend on who was free");
    if (t->summary.rounds > 0 && round > t->summary.rounds)
        return plb_fail(error, PLB_ERR_GAME_OVER, "round %" PRIu32 " was the last",
                        t->summary.rounds);
    return t->summary.system == PLB_ARENA ? PLB_OK : plb_check_size(t->count, round, error);
}

static plb_status pair_field(const plb_field *field, plb_proposal *proposal, plb_error *error)
{
    const plb_tournament *t = field->tournament;
    if (t->summary.system == PLB_ARENA)
        return plb_pair_arena(field, proposal, error);
    if (field->count == 0)
        return plb_fail(error, PLB_ERR_NO_PAIRING, reason_nobody_to_pair, field->round,
                        t->count == 0 ? "nobody has entered"
                                      : "everyone has withdrawn or has a bye");
    if (t->summary.system == PLB_SWISS)
        return plb_pair_swiss(field, proposal, error);
    if (field->count == 1)
        return plb_fail(error, PLB_ERR_NO_PAIRING, reason_too_few_players);
    if (t->summary.system == PLB_KNOCKOUT)
        return plb_pair_knockout(field, proposal, error);
    return plb_pair_round_robin(field, proposal, error);
}

plb_status plb_tournament_pair(const plb_tournament *t, uint32_t round,
                               const plb_pairing_options *options, plb_proposal **proposal,
                               plb_error *error)
{
    *proposal = NULL;
    round = round > 0 ? round : t->summary.recorded + 1;
    plb_pairing_options given;
    plb_status status = plb_options_read(&given, sizeof given, options, error);
    if (status == PLB_OK)
        status = check_round(t, round, error);
    if (status != PLB_OK)
        return status;

    plb_field field;
    plb_proposal *made = plb_field_build(&field, t, round) ? plb_proposal_new(&field) : NULL;
    field.options = given;
    status = made ? pair_field(&field, made, error) : plb_fail_memory(error);
    if (status == PLB_OK && made->text.failed)
        status = plb_fail_memory(error);
    size_t adjourned = t->summary.system == PLB_SWISS ? field.adjourned : 0;
    plb_field_free(&field);
    if (status != PLB_OK) {
        plb_proposal_free(made);
        return status;
    }
    plb_error_clear(error);
    if (adjourned > 0)
        plb_error_set(error, PLB_OK, 0, 0, "%zu %s no result, and counted as drawn", adjourned,
                      adjourned == 1 ? "game has" : "games have");
    *proposal = made;
    return PLB_OK;
}

bool plb_tournament_is_over(const plb_tournament *t)
{
    const plb_tournament_summary *summary = &t->summary;
    for (uint32_t r = 0; r < summary->recorded; r++) {
        for (size_t b = 0; b < t->rounds[r].count; b++) {
            const plb_pairing *board = &t->rounds[r].boards[b];
            if (board->black != 0 && board->result == PLB_RESULT_NONE)
                return false;
        }
    }
    if (summary->system != PLB_KNOCKOUT)
        return summary->rounds > 0 && summary->recorded >= summary->rounds;
    return summary->recorded > 0 && plb_knockout_remaining(t, summary->recorded) < 2;
}
