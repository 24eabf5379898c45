/* The rows and columns of a puzzle CSV, with headings or without. */
#ifndef PLB_SERVER_STUDIES_PUZZLE_SHEET_H
#define PLB_SERVER_STUDIES_PUZZLE_SHEET_H

#include "server/roster/sheet.h"

typedef enum {
    PUZZLE_ID,
    PUZZLE_FEN,
    PUZZLE_MOVES,
    PUZZLE_RATING,
    PUZZLE_THEMES,
    PUZZLE_URL,
    PUZZLE_COLUMNS
} puzzle_column;

typedef struct {
    sheet table;
    size_t places[PUZZLE_COLUMNS]; /* SIZE_MAX for a column that the file lacks */
} puzzle_sheet;

/* False if the text does not begin as such a file. Either way, close its `table` afterwards. */
bool puzzle_sheet_open(puzzle_sheet *self, const char *text);

/* Reads the next row that is not one of headings. */
bool puzzle_sheet_next(puzzle_sheet *self);

bool puzzle_sheet_has(const puzzle_sheet *self, puzzle_column column);
const char *puzzle_cell(const puzzle_sheet *self, puzzle_column column);

#endif
