/* What follows from a tournament's events: seeds, the library's tournament, and standings. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/tournaments/record.h"

/* ---- Seeds ---- */

static int by_strength(const void *a, const void *b)
{
    const tournament_entrant *x = *(tournament_entrant *const *)a;
    const tournament_entrant *y = *(tournament_entrant *const *)b;
    if (x->rating != y->rating)
        return x->rating > y->rating ? -1 : 1;
    return x->number < y->number ? -1 : 1;
}

/* A file's entrants keep their numbers as seeds, and later ones follow them. */
static void seed(tournament *self)
{
    size_t count = self->entrant_count;
    tournament_entrant **order =
        (tournament_entrant **)os_alloc((count + 1) * sizeof(tournament_entrant *));
    for (size_t i = 0; i < count; i++)
        order[i] = &self->entrants[i];
    if (!self->settings.seed_as_entered && !self->trf)
        qsort((void *)order, count, sizeof(tournament_entrant *), by_strength);
    uint32_t last = 0;
    for (size_t i = 0; i < count; i++) {
        bool imported = order[i]->number <= self->last_imported_number;
        last = order[i]->seed = imported ? order[i]->number : last + 1;
    }
    free((void *)order);
}

uint32_t *record_numbers_by_seed(const tournament *self, uint32_t *last_seed)
{
    *last_seed = self->last_imported_number + (uint32_t)self->entrant_count;
    uint32_t *numbers = os_alloc((*last_seed + 1) * sizeof *numbers);
    for (size_t i = 0; i < self->entrant_count; i++)
        numbers[self->entrants[i].seed] = self->entrants[i].number;
    return numbers;
}

static uint32_t seed_of(const tournament *self, uint32_t number)
{
    return number ? record_entrant(self, number)->seed : 0;
}

/* ---- The library's tournament ---- */

static plb_status open_library(const tournament *self, plb_tournament **library, plb_error *error)
{
    plb_tournament_options options = setup_for_library(&self->settings);
    if (!self->trf)
        return plb_tournament_new(library, &options, error);
    options.system = 0;
    options.scoring = NULL;
    return plb_tournament_from_trf(library, self->trf, strlen(self->trf), &options, error);
}

static plb_status add_entrant(const tournament *self, const tournament_entrant *entrant,
                              plb_tournament *library, plb_error *error)
{
    plb_entrant_options options = { sizeof options, entrant->name, NULL, entrant->rating };
    const plb_entrant *imported = plb_tournament_entrant(library, entrant->seed);
    options.title = imported ? imported->title : NULL;
    plb_status status = imported
                            ? plb_tournament_set_entrant(library, entrant->seed, &options, error)
                            : plb_tournament_add_entrant(library, &options, NULL, error);
    if (status == PLB_OK && !plb_tournament_entrant(library, entrant->seed))
        return plb_fail(error, PLB_ERR_INVALID, "an imported entrant is not in the file");
    uint32_t rounds = self->settings.system == PLB_SWISS ? (uint32_t)self->settings.rounds : 0;
    for (uint32_t round = 1; status == PLB_OK && round <= rounds; round++) {
        plb_requested_bye bye = entrant->byes[round - 1];
        if (bye != plb_tournament_bye(library, entrant->seed, round))
            status = plb_tournament_set_bye(library, entrant->seed, round, bye, error);
    }
    return status;
}

static plb_status add_entrants(const tournament *self, plb_tournament *library, plb_error *error)
{
    uint32_t last = 0;
    uint32_t *numbers = record_numbers_by_seed(self, &last);
    plb_status status = PLB_OK;
    for (uint32_t i = 1; status == PLB_OK && i <= last; i++) {
        if (numbers[i])
            status = add_entrant(self, record_entrant(self, numbers[i]), library, error);
    }
    free(numbers);
    return status;
}

static plb_status correct_imported_round(const tournament *self, uint32_t round,
                                         plb_tournament *library, plb_error *error)
{
    plb_status status = PLB_OK;
    const tournament_board *board;
    for (uint32_t i = 1; status == PLB_OK && (board = record_board(self, round, i)); i++) {
        if (board->ruled)
            status = plb_tournament_set_result(library, round, i, board->result, 0, 0, error);
    }
    return status;
}

static plb_status add_round(const tournament *self, uint32_t round, plb_tournament *library,
                            plb_error *error)
{
    if (round <= self->imported_rounds)
        return correct_imported_round(self, round, library, error);
    /* The library leaves out for good whoever is both withdrawn and on no board of round 1. */
    for (size_t i = 0; round == 1 && record_has_fixed_field(self) && i < self->entrant_count; i++)
        plb_tournament_set_withdrawn(library, self->entrants[i].seed, true, NULL);
    size_t count = self->rounds[round - 1].count;
    const tournament_board *boards = record_board(self, round, 1);
    plb_pairing *pairings = os_alloc(count * sizeof *pairings);
    for (size_t i = 0; i < count; i++) {
        pairings[i] = (plb_pairing){ .white = seed_of(self, boards[i].white),
                                     .black = seed_of(self, boards[i].black),
                                     .result = boards[i].result };
    }
    plb_status status = plb_tournament_set_round(library, round, pairings, count, error);
    free(pairings);
    return status;
}

plb_tournament *record_build_library(tournament *self, plb_error *error)
{
    plb_tournament *library = NULL;
    seed(self);
    plb_status status = open_library(self, &library, error);
    if (status == PLB_OK)
        status = add_entrants(self, library, error);
    for (uint32_t round = 1; status == PLB_OK && round <= self->started; round++)
        status = add_round(self, round, library, error);
    for (size_t i = 0; status == PLB_OK && i < self->entrant_count; i++) {
        const tournament_entrant *entrant = &self->entrants[i];
        if (entrant->withdrawn != plb_tournament_entrant(library, entrant->seed)->withdrawn)
            status =
                plb_tournament_set_withdrawn(library, entrant->seed, entrant->withdrawn, error);
    }
    if (status == PLB_OK)
        return library;
    plb_tournament_free(library);
    return NULL;
}

bool record_is_over(tournament *self)
{
    if (self->ended || !self->started || self->unfinished || record_is_arena(self))
        return self->ended;
    if (self->settings.system == PLB_SWISS)
        return self->started >= self->settings.rounds;
    if (self->library)
        return plb_tournament_is_over(self->library);
    plb_tournament *library = record_build_library(self, NULL);
    bool over = library && plb_tournament_is_over(library);
    plb_tournament_free(library);
    return over;
}

/* ---- The rest ---- */

/* False if the library has an entrant that the tournament lacks. */
static bool build_index(tournament *self)
{
    tournament_index *index = self->index = os_alloc(sizeof *index);
    size_t room = self->entrant_count + 1;
    index->by_seed = record_numbers_by_seed(self, &index->last_seed);
    index->players = record_list_players(self);
    index->rows = (const plb_standing **)os_alloc(room * sizeof(const plb_standing *));
    index->latest = (const tournament_board **)os_alloc(room * sizeof(const tournament_board *));
    const plb_standing *row;
    for (size_t i = 0; (row = plb_standings_row(self->standings, i)); i++) {
        const tournament_entrant *entrant = tournament_entrant_seeded(self, row->number);
        if (!entrant)
            return false;
        index->rows[entrant - self->entrants] = row;
    }
    for (size_t i = 0; i < self->board_count && self->boards[i].round <= self->started; i++) {
        const tournament_board *board = &self->boards[i];
        index->latest[record_entrant(self, board->white) - self->entrants] = board;
        if (board->black)
            index->latest[record_entrant(self, board->black) - self->entrants] = board;
    }
    return true;
}

bool record_complete(tournament *self, plb_error *error)
{
    plb_error_set(error, PLB_ERR_INVALID, 0, 0, "the tournament's events do not fit together");
    self->library = *self->settings.name ? record_build_library(self, error) : NULL;
    if (!self->library ||
        plb_tournament_standings(self->library, NULL, &self->standings, error) != PLB_OK ||
        !build_index(self))
        return false;
    self->phase = record_is_over(self) ? STORE_OVER : self->started ? STORE_ACTIVE : STORE_WAITING;
    self->texts = texts_write(self);
    return true;
}
