#include "server/roster/roster.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "os/memory.h"
#include "server/roster/columns.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

enum {
    MOST_FAULTS = 20
};

typedef struct {
    const roster_options *options;
    roster *list;
    size_t faults;
} reader;

PLB_PRINTF(4)
static void tell(reader *self, roster_remark kind, size_t line, const char *format, ...)
{
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    self->faults += kind == ROSTER_FAULT;
    self->options->report(kind, line, message, self->options->user);
}

/* Columns go by number or, as in a spreadsheet, by letter. */
bool roster_parse_columns(const char *text, roster_columns *columns)
{
    for (const char *rest = text; rest;) {
        char *end = NULL;
        long number = strtol(rest, &end, 10);
        if (end == rest && plb_upper(*rest) >= 'A' && plb_upper(*rest) <= 'Z')
            number = plb_upper(*end++) - 'A' + 1;
        if (number < 1 || number > ROSTER_MAX_COLUMNS || (*end && *end != ',') ||
            columns->count == ROSTER_MAX_PARTS)
            return false;
        columns->at[columns->count++] = (size_t)number - 1;
        rest = *end ? end + 1 + strspn(end + 1, " ") : NULL;
    }
    return true;
}

const char *roster_refuse_bytes(const char *bytes, size_t count)
{
    static const char *const marks[] = { "PK\3\4", "\xd0\xcf\x11\xe0", "%PDF", "{\\rt", "<?xm" };
    for (size_t i = 0; count >= 4 && i < PLB_COUNT(marks); i++) {
        if (memcmp(bytes, marks[i], 4) == 0)
            return reason_list_is_document;
    }
    return NULL;
}

static void add_name(reader *self, const char *text, size_t line)
{
    roster *list = self->list;
    roster_entry entry = { .line = line };
    plb_error error;
    if (!store_clean_name(text, entry.name, &error)) {
        if (error.code == PLB_ERR_STATE) /* reserved, and the message names it */
            tell(self, ROSTER_FAULT, line, "%s", error.message);
        else
            tell(self, ROSTER_FAULT, line, part_quoting, error.message, text);
    } else if (strstr(entry.name, "\ufffd")) {
        tell(self, ROSTER_FAULT, line, reason_list_lost_letter, entry.name);
    } else if (list->count == self->options->most_names) {
        tell(self, ROSTER_FAULT, line, reason_list_too_long, list->count);
        self->faults = MOST_FAULTS;
    } else {
        list->entries = os_need(
            plb_array_reserve(list->entries, &list->capacity, list->count + 1, sizeof entry));
        list->entries[list->count++] = entry;
    }
}

/* A row that sums the others up, or that a gradebook adds. */
static bool is_summary(const char *cell)
{
    static const char *const words[] = {
        "total", "totals", "totaal", "summe", "gesamt", "average"
    };
    static const char *const phrases[] = { "points possible", "max points", "maximum points",
                                           "max score",       "out of",     "class average",
                                           "student, test" };
    for (size_t i = 0; i < PLB_COUNT(words); i++) {
        if (plb_is_word(cell, strcspn(cell, " :"), words[i]))
            return true;
    }
    for (size_t i = 0; i < PLB_COUNT(phrases); i++) {
        if (plb_is_word(cell, strcspn(cell, ":"), phrases[i]))
            return true;
    }
    return false;
}

static void read_row(reader *self, const sheet *row, const roster_columns *columns)
{
    plb_buffer joined = { 0 };
    for (size_t i = 0; i < columns->count; i++) {
        const char *cell = sheet_cell(row, columns->at[i]);
        plb_buffer_printf(&joined, "%s%s", joined.length && *cell ? " " : "", cell);
    }
    const char *name = roster_after_marker(os_need(joined.data));
    if (row->unclosed)
        tell(self, ROSTER_FAULT, row->line, reason_list_open_quote);
    else if (is_summary(sheet_cell(row, 0)) || is_summary(name))
        tell(self, ROSTER_WARNING, row->line, reason_list_left_totals,
             is_summary(name) ? name : sheet_cell(row, 0));
    else if (!*name)
        tell(self, ROSTER_WARNING, row->line, reason_list_left_nameless);
    else
        add_name(self, name, row->line);
    plb_buffer_free(&joined);
}

/* Says which columns are taken, or asks for them. */
static roster_columns choose_columns(reader *self, const char *text, roster_layout layout,
                                     const sheet *header)
{
    char said[300];
    plb_buffer out = plb_buffer_over(said, sizeof said);
    roster_columns columns = self->options->columns;
    if (columns.count == 0)
        columns = roster_choose_columns(text, layout, &out);
    for (size_t i = 0; i < columns.count; i++) {
        plb_buffer_puts(&out, i == 0 ? "" : i + 1 < columns.count ? ", " : " and ");
        roster_describe_column(&out, header, columns.at[i]);
    }
    const char *how = self->options->how_to_choose ? self->options->how_to_choose : "";
    size_t line = layout.header_line > 0 ? layout.header_line : 1;
    if (columns.count > 0 && (layout.separator || self->options->skip_header))
        tell(self, ROSTER_NOTE, 0, "the names are from column%s %s", columns.count > 1 ? "s" : "",
             said);
    else if (columns.count == 0 && out.length > 0)
        tell(self, ROSTER_FAULT, line, reason_list_rival_columns, said, how);
    else if (columns.count == 0)
        tell(self, ROSTER_FAULT, line, reason_list_no_columns, how);
    return columns;
}

static void read_rows(reader *self, const char *text)
{
    roster_layout layout = roster_find_layout(text, self->options->skip_header);
    sheet header = roster_open_header(text, layout);
    roster_columns columns = self->list->columns = choose_columns(self, text, layout, &header);
    sheet table = sheet_open(text, layout.separator);
    while (columns.count > 0 && self->faults < MOST_FAULTS && sheet_next(&table)) {
        if (sheet_is_excel_note(&table))
            continue;
        if (table.line < layout.header_line)
            tell(self, ROSTER_WARNING, table.line, reason_list_left_title, sheet_cell(&table, 0));
        else if (!sheet_same_row(&table, &header))
            read_row(self, &table, &columns);
    }
    sheet_close(&table);
    sheet_close(&header);
}

bool roster_read(roster *list, const char *text, size_t length, const roster_options *options)
{
    reader self = { .options = options, .list = list };
    size_t end = strlen(text);
    while (end < length && text[end] == '\0')
        end++;
    if (end < length)
        tell(&self, ROSTER_FAULT, 0, reason_list_not_text);
    else
        read_rows(&self, text);
    if (self.faults == 0 && list->count == 0)
        tell(&self, ROSTER_FAULT, 0, reason_list_empty);
    return self.faults == 0;
}
