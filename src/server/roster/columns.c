#include "server/roster/columns.h"

#include <string.h>

#include "server/roster/headings.h"

#define NONE SIZE_MAX

typedef struct {
    roster_heading kind;
    size_t names;    /* cells that could be names */
    size_t capitals; /* those that start as a name does, and have no digit */
    size_t phrases;  /* those of several words */
    bool differs;    /* in some row, from the first column of its kind */
    bool holds_part; /* in some row it holds, among other words, the given or the family name */
} column_facts;

typedef struct {
    sheet header;
    size_t rows;
    size_t first[HEADING_KINDS]; /* the first column of each kind */
    column_facts columns[ROSTER_MAX_COLUMNS];
    plb_buffer *doubt;
} analysis;

sheet roster_open_header(const char *text, roster_layout layout)
{
    sheet header = sheet_open(text, layout.separator);
    while (header.line < layout.header_line && sheet_next(&header))
        continue;
    return header;
}

void roster_describe_column(plb_buffer *out, const sheet *header, size_t column)
{
    if (column >= 26)
        plb_buffer_put(out, (char)('A' + column / 26 - 1));
    plb_buffer_put(out, (char)('A' + column % 26));
    if (*sheet_cell(header, column))
        plb_buffer_printf(out, " (%.40s)", sheet_cell(header, column));
}

/* "Name" and "Full name" each claim to be the whole, unless "Name" is paired with a part. */
static size_t rival_of(const analysis *all, roster_heading kind)
{
    bool yields = kind == HEADING_NAME && all->first[HEADING_WHOLE] != NONE &&
                  all->first[HEADING_GIVEN] == NONE && all->first[HEADING_FAMILY] == NONE;
    return all->first[yields ? HEADING_WHOLE : kind];
}

static bool has_among_words(const char *cell, const char *part)
{
    const char *found = *part && strchr(cell, ' ') ? strstr(cell, part) : NULL;
    return found && (found == cell || found[-1] == ' ') && strchr(" ,", found[strlen(part)]);
}

static void note_cell(analysis *all, const sheet *row, size_t index, const char *cell)
{
    column_facts *its = &all->columns[index];
    if (its->kind < HEADING_OTHER)
        its->differs |= *cell && strcmp(cell, sheet_cell(row, rival_of(all, its->kind))) != 0;
    if (its->kind == HEADING_NAME)
        its->holds_part |= has_among_words(cell, sheet_cell(row, all->first[HEADING_GIVEN])) ||
                           has_among_words(cell, sheet_cell(row, all->first[HEADING_FAMILY]));
    if (!roster_could_be_name(cell))
        return;
    its->names++;
    its->capitals += (*cell < 'a' || *cell > 'z') && cell[1] && !strpbrk(cell, "0123456789");
    its->phrases += strchr(cell, ' ') != NULL;
}

static void read_columns(analysis *all, const char *text, roster_layout layout)
{
    for (size_t kind = 0; kind < HEADING_KINDS; kind++)
        all->first[kind] = NONE;
    for (size_t i = ROSTER_MAX_COLUMNS; i-- > 0;) {
        all->columns[i].kind = roster_heading_of(sheet_cell(&all->header, i));
        all->first[all->columns[i].kind] = i;
    }
    sheet table = roster_open_header(text, layout);
    while (all->rows <= ROSTER_MAX_NAMES && sheet_next(&table)) {
        if (sheet_is_excel_note(&table) || sheet_same_row(&table, &all->header))
            continue;
        all->rows++;
        const char *cell = sheet_cell(&table, 0);
        for (size_t i = 0; i < table.width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1)
            note_cell(all, &table, i, cell);
    }
    sheet_close(&table);
}

/* The columns that the headings name, in order of preference. */
static roster_columns by_headings(const analysis *all)
{
    static const roster_heading pairs[][2] = { { HEADING_GIVEN, HEADING_FAMILY },
                                               { HEADING_GIVEN, HEADING_NAME },
                                               { HEADING_NAME, HEADING_FAMILY } };
    static const roster_heading singles[] = { HEADING_WHOLE,  HEADING_NAME,  HEADING_GIVEN,
                                              HEADING_PERSON, HEADING_LOGIN, HEADING_FAMILY };
    roster_columns chosen = { 0 };
    for (size_t i = 0; i < PLB_COUNT(pairs) && chosen.count == 0; i++) {
        size_t parts[ROSTER_MAX_PARTS] = { all->first[pairs[i][0]], all->first[HEADING_PARTICLE],
                                           all->first[pairs[i][1]],
                                           all->first[HEADING_SECOND_FAMILY] };
        for (size_t j = 0; j < ROSTER_MAX_PARTS && parts[0] != NONE && parts[2] != NONE; j++) {
            if (parts[j] != NONE)
                chosen.at[chosen.count++] = parts[j];
        }
    }
    for (size_t i = 0; i < PLB_COUNT(singles) && chosen.count == 0; i++) {
        if (all->first[singles[i]] != NONE)
            chosen = (roster_columns){ 1, { all->first[singles[i]] } };
    }
    return chosen;
}

static roster_columns only_column_of_words(const analysis *all)
{
    roster_columns chosen = { 0 };
    for (size_t i = 0; i < ROSTER_MAX_COLUMNS; i++) {
        if (all->columns[i].names > 0 && chosen.count++ > 0)
            return (roster_columns){ 0 };
        if (all->columns[i].names > 0)
            chosen.at[0] = i;
    }
    return chosen;
}

/* Another column that could serve in place of a chosen one, or together with it. Or NONE. */
static size_t find_rival(const analysis *all, const roster_columns *chosen, size_t index)
{
    const column_facts *its = &all->columns[index];
    if (chosen->count > 1 && its->holds_part)
        return chosen->at[index == chosen->at[0] ? chosen->count - 1 : 0];
    bool is_part = its->kind <= HEADING_FAMILY;
    bool may_be_part =
        chosen->count == 1 && (is_part || (its->phrases == 0 && its->kind != HEADING_WHOLE));
    for (size_t i = 0; i < ROSTER_MAX_COLUMNS; i++) {
        const column_facts *other = &all->columns[i];
        if (other->kind < HEADING_OTHER && other->differs && rival_of(all, other->kind) == index)
            return i;
        bool may_hold_rest =
            other->kind <= HEADING_PERSON ||
            (other->kind == HEADING_UNKNOWN &&
             (is_part || roster_heading_hints_at_name(sheet_cell(&all->header, i))));
        if (may_be_part && i != index && may_hold_rest && 2 * other->capitals > all->rows)
            return i;
    }
    return NONE;
}

static bool is_in_doubt(const analysis *all, const roster_columns *chosen)
{
    for (size_t i = 0; i < chosen->count; i++) {
        size_t rival = find_rival(all, chosen, chosen->at[i]);
        if (rival == NONE)
            continue;
        roster_describe_column(all->doubt, &all->header, chosen->at[i]);
        plb_buffer_puts(all->doubt, " and ");
        roster_describe_column(all->doubt, &all->header, rival);
        return true;
    }
    return false;
}

roster_columns roster_choose_columns(const char *text, roster_layout layout, plb_buffer *doubt)
{
    if (!layout.separator)
        return (roster_columns){ 1, { 0 } };
    analysis all = { .header = roster_open_header(text, layout), .doubt = doubt };
    read_columns(&all, text, layout);
    roster_columns chosen = by_headings(&all);
    if (chosen.count == 0)
        chosen = only_column_of_words(&all);
    else if (is_in_doubt(&all, &chosen))
        chosen.count = 0;
    sheet_close(&all.header);
    return chosen;
}
