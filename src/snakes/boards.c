/* The built-in boards, and random ones. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "snakes/board.h"

static const struct {
    const char *name;
    const char *file;
} NAMED[] = {
    { "classic", "ladders 1-38 4-14 9-31 21-42 28-84 36-44 51-67 71-91 80-100\n"
                 "snakes 16-6 47-26 49-11 56-53 62-19 64-60 87-24 93-73 95-75 98-78\n" },
    { "small", "size 30\nladders 3-15 6-8 11-23 20-28\nsnakes 14-2 17-9 26-13\n" },
};

/* The user has no such file, so no later error may name a line of it. */
static plb_status build_named(plb_snakes_board **board, const char *file, plb_error *error)
{
    plb_status status = plb_snakes_board_parse(board, file, strlen(file), NULL, error);
    for (int32_t square = 1; status == PLB_OK && square < (*board)->last; square++)
        (*board)->squares[square].line = 0;
    return status;
}

plb_status plb_snakes_board_named(plb_snakes_board **board, const char *name, plb_error *error)
{
    *board = NULL;
    for (size_t i = 0; i < PLB_COUNT(NAMED); i++) {
        if (plb_is_word(name, strlen(name), NAMED[i].name))
            return build_named(board, NAMED[i].file, error);
    }
    return plb_fail(error, PLB_ERR_ARGUMENT,
                    "no board is called '%.40s'; there are 'classic' and 'small'", name);
}

enum {
    SQUARES_PER_PAIR = 12, /* for one snake and one ladder, as on the classic board */
    MOST_ROWS_SPANNED = 4,
    ATTEMPTS_PER_JUMP = 50
};

typedef enum {
    FREE,
    JUMP_START,
    JUMP_END
} square_use;

/* Jumps share no square, so they cannot chain or loop. No two start side by side, so from any
 * square a 1 or a 2 makes progress, and nobody is stranded. */
static bool fits(const square_use *uses, int32_t from, int32_t to)
{
    return uses[from] == FREE && uses[to] == FREE && uses[from - 1] != JUMP_START &&
           uses[from + 1] != JUMP_START;
}

static bool draw_jump(plb_random *random, square_use *uses, int32_t last, int32_t width,
                      plb_snakes_cell *cell)
{
    for (int attempt = 0; attempt < ATTEMPTS_PER_JUMP; attempt++) {
        int32_t low = 2 + (int32_t)plb_random_below(random, (uint64_t)last);
        int32_t high = low + width / 2 + 1 +
                       (int32_t)plb_random_below(random, (uint64_t)width * MOST_ROWS_SPANNED);
        int32_t from = cell->kind == PLB_SNAKES_LADDER ? low : high;
        int32_t to = low + high - from;
        bool same_row = (low - 1) / width == (high - 1) / width;
        if (high >= last || same_row || !fits(uses, from, to))
            continue;
        uses[from] = JUMP_START;
        uses[to] = JUMP_END;
        cell->square = from;
        cell->value = to;
        return true;
    }
    return false;
}

plb_status plb_snakes_board_random(plb_snakes_board **board, int32_t squares, uint64_t seed,
                                   plb_error *error)
{
    *board = NULL;
    plb_status status = plb_snakes_board_check_size(squares, 0, error);
    if (status != PLB_OK)
        return status;
    int32_t width = 1;
    while (width * width < squares)
        width++;
    int32_t pairs = (squares + SQUARES_PER_PAIR / 2) / SQUARES_PER_PAIR;
    if (pairs > 2 * width)
        pairs = 2 * width;

    square_use *uses = calloc((size_t)squares + 1, sizeof *uses);
    plb_snakes_cell *cells = calloc(2 * (size_t)pairs + 1, sizeof *cells);
    if (uses && cells) {
        plb_random random = plb_random_seeded(seed);
        size_t count = 0;
        for (int32_t i = 0; i < 2 * pairs; i++) {
            cells[count].kind = i % 2 == 0 ? PLB_SNAKES_LADDER : PLB_SNAKES_SNAKE;
            count += draw_jump(&random, uses, squares, width, &cells[count]);
        }
        status = plb_snakes_board_new(board, squares, cells, count, NULL, error);
    } else {
        status = plb_fail_memory(error);
    }
    free(uses);
    free(cells);
    return status;
}
