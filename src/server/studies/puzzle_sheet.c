#include "server/studies/puzzle_sheet.h"

#include <string.h>

#include "base/utf8.h"

enum {
    SEARCH_ROWS = 12,
    SEARCH_COLUMNS = 50
};

/* The headings in lower case, and their places in Lichess's own file. */
static const struct {
    const char *heading;
    size_t place;
} columns[PUZZLE_COLUMNS] = {
    [PUZZLE_ID] = { "puzzleid", 0 },   [PUZZLE_FEN] = { "fen", 1 },
    [PUZZLE_MOVES] = { "moves", 2 },   [PUZZLE_RATING] = { "rating", 3 },
    [PUZZLE_THEMES] = { "themes", 7 }, [PUZZLE_URL] = { "gameurl", 8 },
};

/* "Puzzle ID" and "puzzle_id" are "puzzleid" too. */
static bool is_heading(const char *cell, puzzle_column column)
{
    const char *heading = columns[column].heading;
    for (; *cell; cell++) {
        if (!strchr(" _-", *cell) && plb_lower(*cell) != *heading++)
            return false;
    }
    return !*heading;
}

bool puzzle_sheet_has(const puzzle_sheet *self, puzzle_column column)
{
    return self->places[column] != SIZE_MAX;
}

const char *puzzle_cell(const puzzle_sheet *self, puzzle_column column)
{
    return sheet_cell(&self->table, self->places[column]);
}

static bool take_headings(puzzle_sheet *self)
{
    for (puzzle_column column = 0; column < PUZZLE_COLUMNS; column++) {
        self->places[column] = SIZE_MAX;
        for (size_t i = 0; i < SEARCH_COLUMNS && !puzzle_sheet_has(self, column); i++) {
            if (is_heading(sheet_cell(&self->table, i), column))
                self->places[column] = i;
        }
    }
    return puzzle_sheet_has(self, PUZZLE_FEN) && puzzle_sheet_has(self, PUZZLE_MOVES);
}

static bool take_usual_places(puzzle_sheet *self)
{
    for (puzzle_column column = 0; column < PUZZLE_COLUMNS; column++)
        self->places[column] = columns[column].place;
    size_t ranks = 1;
    for (const char *c = puzzle_cell(self, PUZZLE_FEN); *c; c++)
        ranks += *c == '/';
    return ranks == 8 && *puzzle_cell(self, PUZZLE_MOVES);
}

/* Without headings it goes back to the top, so that a faulty first row is not lost. */
static bool open_with(puzzle_sheet *self, const char *text, char separator)
{
    sheet_close(&self->table);
    self->table = sheet_open(text, separator);
    for (int row = 0; row < SEARCH_ROWS && sheet_next(&self->table); row++) {
        if (take_headings(self))
            return true;
        if (take_usual_places(self)) {
            sheet_close(&self->table);
            self->table = sheet_open(text, separator);
            return true;
        }
    }
    return false;
}

bool puzzle_sheet_open(puzzle_sheet *self, const char *text)
{
    *self = (puzzle_sheet){ 0 };
    for (const char *separator = ",;\t|"; *separator; separator++) {
        if (open_with(self, text, *separator))
            return true;
    }
    return false;
}

bool puzzle_sheet_next(puzzle_sheet *self)
{
    while (sheet_next(&self->table)) {
        if (!is_heading(puzzle_cell(self, PUZZLE_FEN), PUZZLE_FEN) &&
            !sheet_is_excel_note(&self->table))
            return true;
    }
    return false;
}
