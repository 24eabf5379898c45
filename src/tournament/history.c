#include "tournament/history.h"

#include <stdlib.h>

const plb_pairing *plb_tournament_round(const plb_tournament *t, uint32_t round, size_t *count)
{
    bool exists = round >= 1 && round <= t->summary.recorded;
    *count = exists ? t->rounds[round - 1].count : 0;
    return exists ? t->rounds[round - 1].boards : NULL;
}

plb_round_outcome plb_outcome_for(plb_result result, bool white)
{
    static const uint8_t outcomes[][2] = {
        [PLB_RESULT_NONE] = { PLB_UNFINISHED, PLB_UNFINISHED },
        [PLB_RESULT_WHITE_WINS] = { PLB_WON, PLB_LOST },
        [PLB_RESULT_DRAW] = { PLB_DREW, PLB_DREW },
        [PLB_RESULT_BLACK_WINS] = { PLB_LOST, PLB_WON },
        [PLB_RESULT_WHITE_WINS_BY_FORFEIT] = { PLB_WON_BY_FORFEIT, PLB_LOST_BY_FORFEIT },
        [PLB_RESULT_BLACK_WINS_BY_FORFEIT] = { PLB_LOST_BY_FORFEIT, PLB_WON_BY_FORFEIT },
        [PLB_RESULT_DOUBLE_FORFEIT] = { PLB_LOST_BY_FORFEIT, PLB_LOST_BY_FORFEIT },
    };
    return outcomes[result][!white];
}

plb_round_outcome plb_outcome_of_bye(int bye)
{
    static const uint8_t outcomes[] = {
        [PLB_NO_BYE] = PLB_WAS_ABSENT,           [PLB_ZERO_POINT_BYE] = PLB_WAS_ABSENT,
        [PLB_HALF_POINT_BYE] = PLB_HAD_HALF_BYE, [PLB_FULL_POINT_BYE] = PLB_HAD_FULL_BYE,
        [PLB_EMPTY_BOARD] = PLB_WON_BY_FORFEIT,  [PLB_SCORED_FREE_ROUND] = PLB_HAD_PAIRING_BYE,
    };
    return outcomes[bye];
}

static plb_cell cell_of(const plb_tournament *t, uint32_t round, const plb_pairing *board,
                        bool white)
{
    plb_cell cell = { .opponent = plb_index_of(t, white ? board->black : board->white),
                      .round = round };
    if (board->black == 0) {
        /* In a round robin it is a free round, which everyone has. */
        cell.outcome = plb_is_round_robin(t) ? PLB_WAS_ABSENT : PLB_HAD_PAIRING_BYE;
    } else {
        cell.outcome = plb_outcome_for(board->result, white);
        bool colorless = (board->flags & PLB_PAIRING_NO_COLORS) && !plb_was_played(&cell);
        cell.color = (int8_t)(colorless ? 0 : white ? 1 : -1);
        cell.unrated = board->flags & PLB_PAIRING_UNRATED;
    }
    cell.points = t->points[cell.outcome];
    return cell;
}

static plb_cell unpaired_cell(const plb_tournament *t, size_t index, uint32_t round)
{
    plb_round_outcome outcome = plb_outcome_of_bye(plb_arranged(&t->entries[index], round).bye);
    return (plb_cell){
        .opponent = -1, .points = t->points[outcome], .round = round, .outcome = outcome
    };
}

/* What Lichess's scoring remembers of a player's games so far. */
typedef struct {
    size_t games;
    uint32_t wins_running;
    bool drew_since_win;
} arena_form;

static int32_t lichess_points(const plb_tournament *t, arena_form *form, const plb_pairing *board,
                              const plb_cell *cell)
{
    if (cell->outcome == PLB_UNFINISHED)
        return 0;
    uint32_t plies = board->plies > 0 ? board->plies : UINT32_MAX;
    bool doubled = form->wins_running >= 2;
    int32_t points = doubled ? 2 * cell->points : cell->points;
    if (cell->outcome == PLB_WON || cell->outcome == PLB_WON_BY_FORFEIT) {
        uint32_t berserk = cell->color > 0 ? PLB_PAIRING_WHITE_BERSERK : PLB_PAIRING_BLACK_BERSERK;
        form->wins_running++;
        form->drew_since_win = false;
        bool bonus = (board->flags & berserk) && cell->outcome == PLB_WON && plies >= 14;
        return bonus ? points + 10 : points;
    }
    form->wins_running = 0;
    if (cell->outcome != PLB_DREW)
        return 0;
    bool repeated = form->drew_since_win && plies < t->long_draw_plies;
    form->drew_since_win = true;
    return plies < 20 || repeated ? 0 : points;
}

static void place_arena_rows(plb_history *history, const plb_tournament *t, uint32_t rounds)
{
    for (uint32_t r = 0; r < rounds; r++) {
        for (size_t b = 0; b < t->rounds[r].count; b++) {
            const plb_pairing *board = &t->rounds[r].boards[b];
            history->starts[t->seed_of[board->white]]++;
            history->starts[t->seed_of[board->black]]++;
        }
    }
    for (size_t i = 0; i < t->count; i++)
        history->starts[i + 1] += history->starts[i];
}

/* `forms` is NULL unless this is an arena. */
static void enter_round(plb_history *history, const plb_tournament *t, uint32_t round,
                        arena_form *forms)
{
    for (size_t i = 0; i < t->count && !forms; i++)
        plb_cells(history, i)[round - 1] = unpaired_cell(t, i, round);
    for (size_t b = 0; b < t->rounds[round - 1].count; b++) {
        const plb_pairing *board = &t->rounds[round - 1].boards[b];
        for (int side = 0; side < (board->black != 0 ? 2 : 1); side++) {
            size_t index = (size_t)plb_index_of(t, side == 0 ? board->white : board->black);
            plb_cell cell = cell_of(t, round, board, side == 0);
            if (forms && t->lichess_scoring)
                cell.points = lichess_points(t, &forms[index], board, &cell);
            plb_cells(history, index)[forms ? forms[index].games++ : round - 1] = cell;
        }
    }
}

static void enter_awards(plb_history *history, const plb_tournament *t, uint32_t rounds)
{
    for (size_t i = 0; i < t->award_count; i++) {
        const plb_award *award = &t->awards[i];
        if (award->round > rounds)
            continue;
        plb_cell *cell =
            &plb_cells(history, (size_t)plb_index_of(t, award->number))[award->round - 1];
        if (award->outcome == PLB_ROUND_OUTCOMES)
            cell->extra += award->points;
        else if (award->outcome == cell->outcome)
            cell->points = award->points;
    }
}

bool plb_history_build(plb_history *history, const plb_tournament *t, uint32_t rounds)
{
    *history = (plb_history){ .starts = calloc(t->count + 1, sizeof *history->starts) };
    if (!history->starts)
        return false;
    bool arena = t->summary.system == PLB_ARENA;
    if (arena)
        place_arena_rows(history, t, rounds);
    for (size_t i = 0; i <= t->count && !arena; i++)
        history->starts[i] = i * rounds;
    history->cells = calloc(history->starts[t->count] + 1, sizeof *history->cells);
    if (!history->cells)
        return false;
    arena_form *forms = arena ? calloc(t->count + 1, sizeof *forms) : NULL;
    if (arena && !forms)
        return false;
    for (uint32_t round = 1; round <= rounds; round++)
        enter_round(history, t, round, forms);
    if (!arena)
        enter_awards(history, t, rounds);
    free(forms);
    return true;
}

void plb_history_free(plb_history *history)
{
    free(history->cells);
    free(history->starts);
}

int32_t plb_history_score(const plb_history *history, size_t index)
{
    int32_t score = 0;
    const plb_cell *cells = plb_cells(history, index);
    for (size_t i = 0; i < plb_cell_count(history, index); i++)
        score += cells[i].extra + (cells[i].outcome == PLB_UNFINISHED ? 0 : cells[i].points);
    return score;
}

void plb_put_points(plb_buffer *text, int32_t tenths)
{
    plb_buffer_printf(text, "%s%d", tenths < 0 ? "-" : "", abs(tenths) / 10);
    if (tenths % 10 != 0)
        plb_buffer_printf(text, ".%d", abs(tenths) % 10);
}
