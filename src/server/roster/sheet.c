#include "server/roster/sheet.h"

#include <string.h>

#include "os/memory.h"

sheet sheet_open(const char *text, char separator)
{
    return (sheet){ .at = text, .separator = separator, .next_line = 1 };
}

void sheet_close(sheet *table)
{
    plb_buffer_free(&table->cells);
}

static bool ends_line(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

static bool ends_cell(const sheet *table, char c)
{
    return ends_line(c) || c == table->separator;
}

static bool is_padding(const sheet *table, char c)
{
    return c == ' ' || c == '\x1a' || (c == '\t' && table->separator != '\t');
}

/* Moves past a character, and counts lines. */
static char take(sheet *table)
{
    char c = *table->at++;
    table->next_line += c == '\n' || (c == '\r' && *table->at != '\n');
    return c;
}

/* The quote that closes the one at `open`, or NULL. */
static const char *closing_quote(const char *open)
{
    const char *at = strchr(open + 1, '"');
    while (at && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

/* Reads the cell as a quoted one, unless its quotes are part of the text: "Ace" Smith. */
static void read_quoted(sheet *table)
{
    const char *close = closing_quote(table->at);
    const char *after = close ? close + 1 : NULL;
    while (after && is_padding(table, *after))
        after++;
    if (!after || !ends_cell(table, *after)) {
        size_t rest = strcspn(table->at + 1, "\"\r\n");
        table->unclosed |= table->at[rest + 1] != '"';
        return;
    }
    for (table->at++; table->at < close;) {
        char c = take(table);
        table->at += c == '"';
        plb_buffer_put(&table->cells, (char)(ends_line(c) ? ' ' : c));
    }
    table->at = after;
}

static void read_cell(sheet *table)
{
    plb_buffer *cells = &table->cells;
    size_t start = cells->length;
    while (is_padding(table, *table->at))
        table->at++;
    if (*table->at == '"')
        read_quoted(table);
    while (!ends_cell(table, *table->at))
        plb_buffer_put(cells, take(table));
    while (cells->length > start && is_padding(table, cells->data[cells->length - 1]))
        cells->length--;
    plb_buffer_put(cells, '\0');
    if (cells->failed)
        os_out_of_memory();
    table->width++;
}

static void read_row(sheet *table)
{
    plb_buffer_clear(&table->cells);
    table->width = 0;
    table->unclosed = false;
    table->line = table->next_line;
    do
        read_cell(table);
    while (*table->at && !ends_line(take(table)));
}

static bool is_comment(const sheet *table)
{
    /* Before a separator, # heads a column of numbers. */
    const char *first = table->cells.data;
    return strncmp(first, "# ", 2) == 0 || strncmp(first, "```", 3) == 0;
}

bool sheet_next(sheet *table)
{
    while (*table->at) {
        read_row(table);
        if (table->cells.length > table->width && !is_comment(table))
            return true;
    }
    return false;
}

bool sheet_is_excel_note(const sheet *table)
{
    return table->line == 1 && strncmp(table->cells.data, "sep=", strlen("sep=")) == 0;
}

bool sheet_same_row(const sheet *one, const sheet *other)
{
    return one->cells.length == other->cells.length &&
           memcmp(plb_buffer_text(&one->cells), plb_buffer_text(&other->cells),
                  one->cells.length) == 0;
}

const char *sheet_cell(const sheet *table, size_t column)
{
    if (column >= table->width)
        return "";
    const char *cell = table->cells.data;
    while (column-- > 0)
        cell += strlen(cell) + 1;
    return cell;
}
