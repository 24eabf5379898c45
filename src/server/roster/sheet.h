/* Text or CSV as rows of cells. */
#ifndef PLB_SERVER_ROSTER_SHEET_H
#define PLB_SERVER_ROSTER_SHEET_H

#include <plyboard/base.h>

#include "base/buffer.h"

typedef struct {
    const char *at;
    char separator; /* '\0' if a line is one cell */
    size_t next_line;

    /* The row that was read last. */
    size_t line;
    size_t width;
    plb_buffer cells; /* each followed by a NUL */
    bool unclosed;    /* a quote is never closed */
} sheet;

/* Starts at the top of `text`, which must outlast the sheet. */
sheet sheet_open(const char *text, char separator);
void sheet_close(sheet *table);

/* Reads the next row that is not blank, a # comment or a Markdown fence. Cells are trimmed. */
bool sheet_next(sheet *table);

/* Whether the row is the "sep=;" by which a file tells Excel its separator. */
bool sheet_is_excel_note(const sheet *table);

bool sheet_same_row(const sheet *one, const sheet *other);

/* A cell of the row, from 0; "" past its end. */
const char *sheet_cell(const sheet *table, size_t column);

#endif
