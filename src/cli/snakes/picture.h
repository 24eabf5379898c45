/* Pictures of a board: in the terminal, and as SVG. */
#ifndef PLB_CLI_SNAKES_PICTURE_H
#define PLB_CLI_SNAKES_PICTURE_H

#include <plyboard/snakes.h>
#include <stdio.h>

#include "base/buffer.h"

/* Enough to make the board about square. */
static inline int32_t cli_snakes_columns(const plb_snakes_board *board)
{
    int32_t columns = 1;
    while (columns * columns < plb_snakes_board_squares(board))
        columns++;
    return columns;
}

/* Squares wind upwards from the bottom left. This turns a place along a row into a column from
 * the left, and a column into a place. All count from 0. */
static inline int32_t cli_snakes_wind(int32_t columns, int32_t row, int32_t place)
{
    return row % 2 == 0 ? place : columns - 1 - place;
}

/* Of a large board it draws only the rows near the token that is to move. */
void cli_snakes_draw(FILE *out, const plb_snakes_board *board, const plb_snakes_position *position);

void cli_snakes_board_svg(plb_buffer *out, const plb_snakes_board *board);

#endif
