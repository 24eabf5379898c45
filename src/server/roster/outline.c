/* The columns of a class list, for a person to choose from. */
#include <string.h>

#include "base/utf8.h"
#include "os/memory.h"
#include "server/roster/columns.h"

enum {
    SAMPLED_ROWS = 50
};

static void copy_cell(char copy[ROSTER_CELL_SIZE], const char *cell)
{
    size_t length = strnlen(cell, ROSTER_CELL_SIZE - 1);
    while (length > 0 && (cell[length] & 0xC0) == 0x80) /* within a character */
        length--;
    os_set_text(copy, length + 1, cell);
    plb_utf8_make_printable(copy);
}

static void sample_row(roster_outline *columns, const sheet *row)
{
    const char *cell = sheet_cell(row, 0);
    for (size_t i = 0; i < row->width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1) {
        if (*cell && columns[i].sample_count < ROSTER_SAMPLES)
            copy_cell(columns[i].samples[columns[i].sample_count++], cell);
    }
}

void roster_outline_columns(roster_outline columns[ROSTER_MAX_COLUMNS], const char *text,
                            bool skip_header)
{
    sheet table = roster_open_header(text, roster_find_layout(text, skip_header));
    for (size_t i = 0; i < table.width && i < ROSTER_MAX_COLUMNS; i++)
        copy_cell(columns[i].heading, sheet_cell(&table, i));
    for (size_t rows = 0; rows < SAMPLED_ROWS && sheet_next(&table); rows++) {
        if (!sheet_is_excel_note(&table))
            sample_row(columns, &table);
    }
    sheet_close(&table);
}
