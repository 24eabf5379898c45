/* Writes a board file. */
#include "base/buffer.h"
#include "snakes/board.h"

static void write_cell(plb_buffer *out, plb_snakes_cell cell)
{
    plb_buffer_printf(out, "%s %d", cell.name, cell.square);
    if (cell.kind == PLB_SNAKES_MOVE)
        plb_buffer_printf(out, " %+d", cell.value);
    else if (cell.value != (cell.kind == PLB_SNAKES_MISS ? 1 : 0))
        plb_buffer_printf(out, " %d", cell.value);
    plb_buffer_put(out, '\n');
}

size_t plb_snakes_board_write(const plb_snakes_board *board, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    plb_buffer_printf(&out, "size %d\n", board->last);
    for (plb_snakes_kind kind = PLB_SNAKES_LADDER; kind <= PLB_SNAKES_CUSTOM; kind++) {
        for (int32_t square = 1; square < board->last; square++) {
            if (board->squares[square].kind == kind)
                write_cell(&out, plb_snakes_board_cell(board, square));
        }
    }
    return out.length;
}
