#include "server/roster/layout.h"

#include <string.h>

#include "base/utf8.h"
#include "server/roster/headings.h"

enum {
    HEADER_SEARCH_ROWS = 12
};

static const char SEPARATORS[] = "\t;,|";

const char *roster_after_marker(const char *text)
{
    static const char *const bullets[] = { "- ", "* ", "-\t", "\u2022", "\u2013 ", "\u00b7" };
    size_t digits = strspn(text, "0123456789");
    if (digits > 0 && (text[digits] == '.' || text[digits] == ')') &&
        !plb_is_digit(text[digits + 1]))
        return text + digits + 1;
    for (size_t i = 0; i < PLB_COUNT(bullets); i++) {
        if (strncmp(text, bullets[i], strlen(bullets[i])) == 0)
            return text + strlen(bullets[i]);
    }
    return text;
}

bool roster_could_be_name(const char *cell)
{
    size_t letters = 0;
    size_t digits = 0;
    for (const char *c = cell; *c; c++) {
        letters += (*c & 0x80) || (plb_lower(*c) >= 'a' && plb_lower(*c) <= 'z');
        digits += plb_is_digit(*c);
    }
    return letters > digits && !strchr(cell, '@') && *roster_after_marker(cell);
}

/* What the text looks like when it is split at one separator. */
typedef struct {
    roster_layout layout;
    size_t header_width, header_filled;
    bool header_may_be_title; /* it is one word such as "Students" */
    size_t rows, split_rows;
    size_t
        by_filled[ROSTER_MAX_COLUMNS + 1]; /* rows, by their number of cells that are not empty */
} survey;

static size_t count_filled(const sheet *row)
{
    size_t filled = 0;
    const char *cell = sheet_cell(row, 0);
    for (size_t i = 0; i < row->width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1)
        filled += *cell != '\0';
    return filled;
}

/* The first kind in the list that any of a row's cells has as a heading. */
static roster_heading best_heading(const sheet *row)
{
    roster_heading best = HEADING_UNKNOWN;
    const char *cell = sheet_cell(row, 0);
    for (size_t i = 0; i < row->width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1) {
        roster_heading kind = roster_heading_of(cell);
        if (kind < best && kind != HEADING_PARTICLE && kind != HEADING_SECOND_FAMILY)
            best = kind;
    }
    return best;
}

static void take_survey(survey *found, const char *text, char separator)
{
    *found = (survey){ .layout.separator = separator };
    sheet table = sheet_open(text, separator);
    for (; found->rows <= ROSTER_MAX_NAMES && sheet_next(&table); found->rows++) {
        size_t filled = count_filled(&table);
        found->split_rows += table.width > 1;
        found->by_filled[filled]++;
        /* A title such as "Students" gives way to fuller headings below it. */
        if (found->rows >= HEADER_SEARCH_ROWS || found->header_filled > 1 ||
            (filled <= found->header_filled && table.width <= found->header_width))
            continue;
        roster_heading kind = best_heading(&table);
        if (kind < HEADING_OTHER) {
            found->layout.header_line = table.line;
            found->header_width = table.width;
            found->header_filled = filled;
            found->header_may_be_title = filled == 1 && kind == HEADING_PERSON;
        }
    }
    sheet_close(&table);
}

static size_t usual_filled(const survey *found)
{
    size_t usual = 1;
    for (size_t filled = 2; filled <= ROSTER_MAX_COLUMNS; filled++) {
        if (found->by_filled[filled] > 0 && found->by_filled[filled] >= found->by_filled[usual])
            usual = filled;
    }
    return usual;
}

/* Whether an empty line follows a row, but not the row after it. */
static bool stands_apart(const sheet *row)
{
    sheet ahead = { .at = row->at, .separator = row->separator, .next_line = row->next_line };
    size_t second = sheet_next(&ahead) ? ahead.line : 0;
    bool apart = second > row->line + 1 && sheet_next(&ahead) && ahead.line == second + 1;
    sheet_close(&ahead);
    return apart;
}

/* Headings that are not known are the first row that is as full as most. A column of numbers may
 * have none. In a list of one column, only an empty line below it shows a row to be a title. */
static size_t find_unknown_header(const survey *found, const char *text)
{
    size_t usual = usual_filled(found);
    size_t header = 0;
    sheet table = sheet_open(text, found->layout.separator);
    for (size_t rows = 0; rows < HEADER_SEARCH_ROWS && sheet_next(&table); rows++) {
        if (sheet_is_excel_note(&table))
            continue;
        if (usual == 1 && header == 0 && stands_apart(&table)) {
            header = table.line;
            continue;
        }
        if (count_filled(&table) + (*sheet_cell(&table, 0) == '\0') >= usual) {
            header = table.line;
            break;
        }
        header = header > 0 ? header : table.line;
    }
    sheet_close(&table);
    return header;
}

roster_layout roster_find_layout(const char *text, bool has_header)
{
    survey best;
    survey next;
    take_survey(&best, text, '\0');
    bool is_titled = has_header && best.header_may_be_title;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        take_survey(&next, text, *separator);
        /* In a typed list, a comma here and there is part of a name. */
        bool mostly_split = *separator != ',' || 2 * next.split_rows > next.rows;
        bool may_split = best.header_width == 0 || (is_titled && best.header_width == 1);
        if (next.header_width > 1 ? next.header_width > best.header_width
                                  : may_split && mostly_split && next.split_rows > best.split_rows)
            best = next;
    }
    if (has_header &&
        (best.header_width == 0 || (best.header_may_be_title && usual_filled(&best) > 1)))
        best.layout.header_line = find_unknown_header(&best, text);
    return best.layout;
}
