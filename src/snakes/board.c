/* Making a board, and refusing a bad one. */
#include "snakes/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"

enum {
    UNRESOLVED = -1,
    ON_PATH = -2,
    LOOP_SQUARES_NAMED = 20,
    LARGEST_VALUE = 999999999 /* that a board file can hold */
};

static const char *const KIND_NAMES[] = { "plain", "ladder", "snake", "move", "miss", "again" };

static bool is_effect_name(const char *name)
{
    size_t length = name ? strlen(name) : 0;
    return length > 0 && length < SNAKES_NAME_SIZE &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz_") == length;
}

plb_status plb_snakes_board_options_read(plb_snakes_board_options *ours,
                                         const plb_snakes_board_options *given, plb_error *error)
{
    plb_status status = plb_options_read(ours, sizeof *ours, given, error);
    if (status != PLB_OK)
        return status;
    for (size_t i = 0; i < ours->effect_count; i++) {
        if (!ours->effects || !ours->effects[i].apply || !is_effect_name(ours->effects[i].name))
            return plb_fail(error, PLB_ERR_ARGUMENT,
                            "an effect needs a function, and a name of 1 to %d lower-case letters",
                            SNAKES_NAME_SIZE - 1);
        const char *name = ours->effects[i].name;
        bool taken = plb_snakes_is_keyword(name);
        for (size_t j = 0; j < i; j++)
            taken = taken || strcmp(name, ours->effects[j].name) == 0;
        if (taken)
            return plb_fail(error, PLB_ERR_ARGUMENT, "the effect name '%s' is taken", name);
    }
    return PLB_OK;
}

plb_status plb_snakes_board_check_size(int32_t squares, uint32_t line, plb_error *error)
{
    if (squares >= SNAKES_MIN_SQUARES && squares <= PLB_SNAKES_MAX_SQUARES)
        return PLB_OK;
    return plb_fail_at(error, PLB_ERR_INVALID, line, 0, reason_board_size, SNAKES_MIN_SQUARES,
                       PLB_SNAKES_MAX_SQUARES, squares);
}

static size_t board_bytes(int32_t last)
{
    return sizeof(plb_snakes_board) + ((size_t)last + 1) * sizeof(snakes_square);
}

static plb_snakes_board *allocate(int32_t last, size_t effect_count)
{
    plb_snakes_board *board = calloc(1, board_bytes(last));
    snakes_effect *effects = calloc(effect_count + 1, sizeof *effects);
    if (!board || !effects) {
        free(board);
        free(effects);
        return NULL;
    }
    board->last = last;
    board->effect_count = effect_count;
    board->effects = effects;
    return board;
}

plb_snakes_board *plb_snakes_board_copy(const plb_snakes_board *board)
{
    plb_snakes_board *copy = allocate(board->last, board->effect_count);
    if (!copy)
        return NULL;
    memcpy(copy->squares, board->squares, board_bytes(board->last) - sizeof *board);
    memcpy(copy->effects, board->effects, board->effect_count * sizeof *board->effects);
    return copy;
}

void plb_snakes_board_free(plb_snakes_board *board)
{
    if (board)
        free(board->effects);
    free(board);
}

int32_t plb_snakes_board_squares(const plb_snakes_board *board)
{
    return board->last;
}

plb_snakes_cell plb_snakes_board_cell(const plb_snakes_board *board, int32_t square)
{
    const snakes_square *here = &board->squares[square > 0 && square <= board->last ? square : 0];
    const char *name = here->kind == PLB_SNAKES_CUSTOM ? board->effects[here->effect].name
                                                       : KIND_NAMES[here->kind];
    return (plb_snakes_cell){ square, here->kind, here->value, name };
}

/* Writes "ladder from 4 to 25" or "'miss' on 7". */
static const char *describe(plb_snakes_cell cell, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    if (cell.kind == PLB_SNAKES_LADDER || cell.kind == PLB_SNAKES_SNAKE)
        plb_buffer_printf(&out, part_jump, cell.name, cell.square, cell.value);
    else if (cell.kind == PLB_SNAKES_MOVE)
        plb_buffer_printf(&out, part_step, cell.value, cell.square);
    else
        plb_buffer_printf(&out, part_effect, cell.name, cell.square);
    return text;
}

/* The end of a sentence about a cell whose value does not suit its kind, or NULL. */
static const char *wrong_value(plb_snakes_cell cell)
{
    bool jump = cell.kind == PLB_SNAKES_LADDER || cell.kind == PLB_SNAKES_SNAKE;
    if ((jump && cell.value == cell.square) || (cell.kind == PLB_SNAKES_MOVE && cell.value == 0))
        return reason_leads_to_itself;
    if (cell.kind == PLB_SNAKES_LADDER && cell.value < cell.square)
        return reason_ladder_goes_down;
    if (cell.kind == PLB_SNAKES_SNAKE && cell.value > cell.square)
        return reason_snake_goes_up;
    if (cell.kind == PLB_SNAKES_MISS && (cell.value < 1 || cell.value > PLB_SNAKES_MAX_MISSES))
        return reason_too_many_misses;
    if (cell.kind == PLB_SNAKES_AGAIN && cell.value != 0)
        return "takes no second number";
    if (cell.kind == PLB_SNAKES_CUSTOM && llabs(cell.value) > LARGEST_VALUE)
        return "has a value of over nine digits";
    return NULL;
}

static int64_t destination(plb_snakes_cell cell)
{
    if (cell.kind == PLB_SNAKES_LADDER || cell.kind == PLB_SNAKES_SNAKE)
        return cell.value;
    return cell.kind == PLB_SNAKES_MOVE ? (int64_t)cell.square + cell.value : cell.square;
}

static plb_status check_cell(const plb_snakes_board *board, plb_snakes_cell cell, uint32_t line,
                             plb_error *error)
{
    char what[80];
    int64_t outside =
        cell.square < 1 || cell.square > board->last ? cell.square : destination(cell);
    if (outside < 1 || outside > board->last)
        return plb_fail_at(error, PLB_ERR_INVALID, line, 0, reason_off_board,
                           describe(cell, what, sizeof what), (long long)outside, board->last);
    const char *fault = cell.square == board->last ? reason_on_last_square : wrong_value(cell);
    if (fault)
        return plb_fail_at(error, PLB_ERR_INVALID, line, 0, part_cell,
                           describe(cell, what, sizeof what), fault);
    const snakes_square *taken = &board->squares[cell.square];
    if (taken->kind == PLB_SNAKES_PLAIN)
        return PLB_OK;

    char other[80];
    char place[32] = "";
    plb_buffer out = plb_buffer_over(place, sizeof place);
    if (taken->line > 0)
        plb_buffer_printf(&out, " (line %u)", taken->line);
    return plb_fail_at(error, PLB_ERR_INVALID, line, 0, reason_square_taken, cell.square,
                       describe(plb_snakes_board_cell(board, cell.square), other, sizeof other),
                       place, describe(cell, what, sizeof what));
}

static plb_status place(plb_snakes_board *board, const snakes_entry *entry, plb_error *error)
{
    plb_snakes_cell cell = entry->cell;
    uint32_t effect = 0;
    if (cell.kind == PLB_SNAKES_PLAIN)
        return PLB_OK;
    if (cell.kind == PLB_SNAKES_CUSTOM) {
        const char *name = cell.name ? cell.name : "";
        while (effect < board->effect_count && strcmp(name, board->effects[effect].name) != 0)
            effect++;
        if (effect == board->effect_count)
            return plb_fail(error, PLB_ERR_ARGUMENT, "square %d has the unknown effect '%.40s'",
                            cell.square, name);
    } else if ((size_t)cell.kind < PLB_COUNT(KIND_NAMES)) {
        cell.name = KIND_NAMES[cell.kind];
    } else {
        return plb_fail(error, PLB_ERR_ARGUMENT, "square %d has an unknown kind", cell.square);
    }
    plb_status status = check_cell(board, cell, entry->line, error);
    if (status == PLB_OK)
        board->squares[cell.square] =
            (snakes_square){ cell.kind, cell.value, 0, effect, entry->line };
    return status;
}

/* Blames the loop's last line in the file, which is the one that closed it. */
static plb_status refuse_loop(const plb_snakes_board *board, int32_t first, plb_error *error)
{
    char squares[200];
    plb_buffer out = plb_buffer_over(squares, sizeof squares);
    uint32_t line = 0;
    int32_t square = first;
    int named = 0;
    do {
        if (named < LOOP_SQUARES_NAMED)
            plb_buffer_printf(&out, "%d -> ", square);
        else if (named == LOOP_SQUARES_NAMED)
            plb_buffer_puts(&out, "... -> ");
        named++;
        if (board->squares[square].line > line)
            line = board->squares[square].line;
        square = plb_snakes_board_next(board, square);
    } while (square != first);
    plb_buffer_printf(&out, "%d", first);
    return plb_fail_at(error, PLB_ERR_INVALID, line, 0, reason_board_loop, squares);
}

/* Sets every square's `rest`, following each jump once. */
static plb_status resolve_chains(plb_snakes_board *board, plb_error *error)
{
    snakes_square *squares = board->squares;
    for (int32_t s = 0; s <= board->last; s++)
        squares[s].rest = plb_snakes_board_next(board, s) == s ? s : UNRESOLVED;
    for (int32_t start = 1; start < board->last; start++) {
        int32_t end = start;
        for (; squares[end].rest == UNRESOLVED; end = plb_snakes_board_next(board, end))
            squares[end].rest = ON_PATH;
        if (squares[end].rest == ON_PATH)
            return refuse_loop(board, end, error);
        for (int32_t s = start; s != end; s = plb_snakes_board_next(board, s))
            squares[s].rest = squares[end].rest;
    }
    return PLB_OK;
}

plb_status plb_snakes_board_build(plb_snakes_board **board, int32_t squares,
                                  const snakes_entry *entries, size_t count,
                                  const plb_snakes_board_options *options, plb_error *error)
{
    plb_status status = plb_snakes_board_check_size(squares, 0, error);
    if (status != PLB_OK)
        return status;
    plb_snakes_board *made = allocate(squares, options->effect_count);
    if (!made)
        return plb_fail_memory(error);
    for (size_t i = 0; i < options->effect_count; i++) {
        const plb_snakes_effect *given = &options->effects[i];
        made->effects[i] = (snakes_effect){ "", given->apply, given->user, given->solitary };
        memcpy(made->effects[i].name, given->name, strlen(given->name) + 1);
    }
    for (size_t i = 0; i < count && status == PLB_OK; i++)
        status = place(made, &entries[i], error);
    if (status == PLB_OK)
        status = resolve_chains(made, error);
    if (status == PLB_OK)
        *board = made;
    else
        plb_snakes_board_free(made);
    return status;
}

plb_status plb_snakes_board_new(plb_snakes_board **board, int32_t squares,
                                const plb_snakes_cell *cells, size_t count,
                                const plb_snakes_board_options *options, plb_error *error)
{
    *board = NULL;
    plb_snakes_board_options ours;
    plb_status status = plb_snakes_board_options_read(&ours, options, error);
    if (status != PLB_OK)
        return status;
    snakes_entry *entries = calloc(count > 0 ? count : 1, sizeof *entries);
    if (!entries)
        return plb_fail_memory(error);
    for (size_t i = 0; i < count; i++)
        entries[i].cell = cells[i];
    status = plb_snakes_board_build(board, squares, entries, count, &ours, error);
    free(entries);
    return status;
}
