/* Carrying on the event of a report file. Its entrants and rounds become events like any others.
 * The file is kept too, for what only the library reads, such as scoring and acceleration. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"
#include "store/tables/names.h"

static uint32_t highest_number(const plb_tournament *file)
{
    uint32_t number = PLB_MAX_ENTRANTS;
    while (number > 0 && !plb_tournament_entrant(file, number))
        number--;
    return number;
}

/* The players are by number, from 1. */
void import_want_players(task *self)
{
    const plb_tournament *file = self->founding->imported;
    task_want_players(self, highest_number(file));
    for (uint32_t i = 0; i < self->player_count; i++) {
        const plb_entrant *entrant = plb_tournament_entrant(file, i + 1);
        self->wanted[i] = entrant && *entrant->name ? entrant->name : NULL;
    }
}

refusal import_prepare(task *self, tournament_settings *setup)
{
    const plb_tournament *file = self->founding->imported;
    const plb_tournament_summary *summary = plb_tournament_describe(file);
    size_t count = plb_tournament_entrants(file, NULL, 0);
    bool round_robin =
        summary->system == PLB_ROUND_ROBIN || summary->system == PLB_DOUBLE_ROUND_ROBIN;
    size_t most = round_robin ? TOURNAMENT_MAX_ROUND_ROBIN : TOURNAMENT_MAX_ENTRANTS;
    setup->system = summary->system;
    setup->seed_as_entered = true;
    if (summary->system != PLB_SWISS)
        setup->rounds = 0;
    else if (!setup->rounds)
        setup->rounds = summary->rounds;
    if (summary->system == PLB_ARENA)
        return task_malformed(self, "an arena cannot be carried on from a file");
    if (count > most)
        return task_malformed(self, "the file has %zu entrants, and the limit is %zu", count, most);
    if (strlen(self->founding->trf) > TOURNAMENT_MAX_TRF_SIZE)
        return refusal_of(REFUSED_TOO_LARGE, "too_large", "a report file has at most 2 MiB");
    if (summary->system == PLB_SWISS && setup->rounds && setup->rounds < summary->recorded)
        return task_malformed(self, "the file has %" PRIu32 " rounds already", summary->recorded);
    for (uint32_t round = 1; round <= summary->recorded; round++) {
        if (!plb_tournament_round(file, round, &count) || count == 0)
            return task_malformed(self, "nobody is paired in round %" PRIu32 " of the file", round);
    }
    return NO_REFUSAL;
}

void import_put_origin(plb_json_writer *out, const founding *plan)
{
    plb_json_put_string(out, "trf", plan->trf);
    plb_json_put_integer(out, "rounds", plb_tournament_describe(plan->imported)->recorded);
    plb_json_put_integer(out, "entrants", highest_number(plan->imported));
}

/* A name that is only some player's id does not count. */
static bool is_match(const change *draft, const task *self, const store_player *player,
                     const char *name)
{
    return *player->name && !player->blocked && strcmp(player->id, name) != 0 &&
           !tournament_entrant_of(draft->next, player->id) &&
           !accounts_authorize(draft->module->accounts, self->actor, MAY_ENTER_PLAYER,
                               (resource){ .player = player })
                .kind;
}

static void copy_entrant(change *draft, const task *self, const plb_entrant *from)
{
    const plb_tournament *file = self->founding->imported;
    const store_player *player = &self->players[from->number - 1].player;
    tournament_entrant entrant = { .number = from->number,
                                   .rating = from->rating,
                                   .withdrawn = from->withdrawn,
                                   .withdrawn_by_manager = from->withdrawn };
    if (is_match(draft, self, player, from->name)) {
        SET_TEXT(entrant.player, player->id);
        SET_TEXT(entrant.name, player->name);
    } else {
        store_clean_text(from->name, STORE_TOURNAMENT_NAME_LENGTH, "a name", entrant.name, NULL);
    }
    entrants_record(draft, entrant);
    for (uint32_t round = 1; round <= draft->next->settings.rounds; round++) {
        plb_requested_bye bye = plb_tournament_bye(file, from->number, round);
        if (bye)
            entrants_record_bye(draft, from->number, round, bye);
    }
}

static void copy_round(change *draft, const plb_tournament *file, uint32_t round)
{
    size_t count = 0;
    const plb_pairing *pairings = plb_tournament_round(file, round, &count);
    tournament_board *boards = os_alloc(count * sizeof *boards);
    for (size_t i = 0; i < count; i++) {
        boards[i] = (tournament_board){ .white = pairings[i].white,
                                        .black = pairings[i].black,
                                        .result = pairings[i].result,
                                        .real = pairings[i].black != 0 };
    }
    drafts_record(draft, boards, count);
    change_add(draft, "started");
    free(boards);
}

void import_copy(change *draft, task *self)
{
    const plb_tournament *file = self->founding->imported;
    for (uint32_t number = 1; number <= self->player_count; number++) {
        const plb_entrant *entrant = plb_tournament_entrant(file, number);
        if (entrant)
            copy_entrant(draft, self, entrant);
    }
    for (uint32_t round = 1; round <= plb_tournament_describe(file)->recorded; round++)
        copy_round(draft, file, round);
}
