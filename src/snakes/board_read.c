/* Reads a board file: what each line says, given the headings before it. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"
#include "snakes/board_line.h"
#include "snakes/board_notes.h"

enum {
    FORMAT_VERSION = 1,
    QUOTED_BYTES = 40,
    THOUSAND = 1000
};

typedef struct {
    plb_snakes_board_options options;
    snakes_entry *entries;
    size_t count;
    size_t capacity;
    int32_t squares; /* 0 until a line gives the size */
    uint32_t line;
    uint32_t title_line;    /* the first that was passed over as a title */
    bool ends_first;        /* a header says "to,from" */
    snakes_meaning heading; /* LADDER or SNAKE, after a line of that word alone */
    bool sectioned;         /* there have been both headings, so neither was a title */
    size_t misfit;          /* the first bare pair that goes against its heading, from 1; or 0 */
    plb_error *error;
} reader;

/* Takes the order of a jump's squares from a header that names both. */
static void read_header(reader *in, snakes_scanner text)
{
    static const char *const columns[][2] = { { "from", "to" },
                                              { "start", "end" },
                                              { "source", "destination" } };
    snakes_token token;
    for (snakes_token before = { .text = "" }; plb_snakes_next_token(&text, &token);
         before = token) {
        for (size_t i = 0; i < PLB_COUNT(columns); i++) {
            for (size_t first = 0; first < 2; first++) {
                if (plb_is_word(before.text, before.length, columns[i][first]) &&
                    plb_is_word(token.text, token.length, columns[i][1 - first]))
                    in->ends_first = first == 1;
            }
        }
    }
}

static void read_heading(reader *in, const snakes_line *line)
{
    if (line->meaning != LADDER && line->meaning != SNAKE)
        return;
    in->sectioned = in->sectioned || (in->heading != UNKNOWN && in->heading != line->meaning);
    in->heading = line->meaning;
}

/* "miss 2 turns on 7" and "to 25 from 4" must not be read in the usual order. */
static bool square_comes_second(const snakes_line *line)
{
    snakes_role first = line->roles[0];
    return line->numbers == 2 && first != PLACE && (first != UNMARKED || line->roles[1] == PLACE);
}

static plb_status refuse_stray(const reader *in, const snakes_line *line)
{
    const snakes_token *token = &line->stray;
    uint32_t column =
        1 + (uint32_t)plb_utf8_count(line->text.start, (size_t)(token->text - line->text.start));
    int length = token->length < QUOTED_BYTES ? (int)token->length : QUOTED_BYTES;
    if (token->too_large)
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, column,
                           "%.*s is too large: a board has at most %d squares", length, token->text,
                           PLB_SNAKES_MAX_SQUARES);
    return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, column, reason_board_stray_word, length,
                       token->text);
}

static plb_status expected(const reader *in, const char *what)
{
    return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, 0, "expected %s", what);
}

/* The next number, or `otherwise`. A dash between two squares only joins them. */
static int32_t next_number(snakes_line *line, bool any_dash_is_minus, int32_t otherwise)
{
    snakes_token token;
    while (plb_snakes_next_token(&line->text, &token)) {
        if (token.is_number)
            return token.negative || (any_dash_is_minus && token.dashed) ? -token.number
                                                                         : token.number;
    }
    return otherwise;
}

static plb_status add(reader *in, plb_snakes_cell cell)
{
    snakes_entry *entries =
        plb_array_reserve(in->entries, &in->capacity, in->count + 1, sizeof *entries);
    if (!entries)
        return plb_fail_memory(in->error);
    in->entries = entries;
    entries[in->count++] = (snakes_entry){ cell, in->line };
    return PLB_OK;
}

/* On a large board, "1,047;2,088" is more likely one jump than two. */
static bool looks_grouped(const reader *in, snakes_line line)
{
    if (in->squares < THOUSAND || line.numbers != 4)
        return false;
    bool grouped = true;
    for (int i = 0; i < 2; i++) {
        int32_t thousands = next_number(&line, false, 0);
        int32_t rest = next_number(&line, false, 0);
        grouped = grouped && thousands <= in->squares / THOUSAND && rest < THOUSAND;
    }
    return grouped;
}

static plb_status read_jumps(reader *in, snakes_line *line)
{
    if (line->numbers == 0 || line->numbers % 2 != 0)
        return expected(in, "two squares, as in 'ladder 4 25', 'snake 47 12' or '4 25'");
    if (looks_grouped(in, *line))
        return expected(in, "one jump on this line, with no separator of thousands in a number");
    plb_status status = PLB_OK;
    for (size_t i = 0; i < line->numbers && status == PLB_OK; i += 2) {
        plb_snakes_cell cell = { .square = next_number(line, false, 0) };
        cell.value = next_number(line, false, 0);
        if (in->ends_first)
            cell = (plb_snakes_cell){ .square = cell.value, .value = cell.square };
        bool climbs = line->meaning == UNKNOWN ? cell.value > cell.square : line->meaning == LADDER;
        cell.kind = climbs ? PLB_SNAKES_LADDER : PLB_SNAKES_SNAKE;
        status = add(in, cell);
        if (!in->misfit && line->meaning == UNKNOWN && in->heading == (climbs ? SNAKE : LADDER))
            in->misfit = in->count;
    }
    return status;
}

static plb_status read_move(reader *in, snakes_line *line)
{
    if (line->numbers != 2 || line->roles[1] == TARGET)
        return expected(in, "a square and a distance, as in 'move 20 +3' or 'move 20 -3'");
    plb_snakes_cell cell = { .square = next_number(line, false, 0), .kind = PLB_SNAKES_MOVE };
    cell.value = next_number(line, true, 0);
    if (line->meaning == BACK)
        cell.value = -abs(cell.value);
    return add(in, cell);
}

static plb_status read_effect(reader *in, snakes_line *line, plb_snakes_kind kind, int32_t value)
{
    if (line->numbers != 1 && line->numbers != 2)
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, 0,
                           "expected one square, as in '%s 12'", line->name);
    int32_t square = next_number(line, false, 0);
    return add(in, (plb_snakes_cell){ square, kind, next_number(line, false, value), line->name });
}

static plb_status read_size(reader *in, snakes_line *line)
{
    if (line->numbers != 1)
        return expected(in, "one number, as in 'size 100'");
    int32_t squares = next_number(line, false, 0);
    if (in->squares != 0 && in->squares != squares)
        return plb_fail_at(in->error, PLB_ERR_INVALID, in->line, 0,
                           "the size is given as both %d and %d", in->squares, squares);
    in->squares = squares;
    return plb_snakes_board_check_size(squares, in->line, in->error);
}

static plb_status read_line(reader *in, snakes_scanner text)
{
    snakes_line line = plb_snakes_summarise(&in->options, text);
    if (line.numbers == 0)
        read_header(in, text);
    if (line.numbers == 0 && !line.singular && !line.stray.text) {
        read_heading(in, &line);
        return PLB_OK; /* blank, or a heading such as "Snakes:" or "from,to" */
    }
    if (in->count == 0 && plb_snakes_is_title(&line)) {
        in->title_line = in->title_line > 0 ? in->title_line : in->line;
        return PLB_OK;
    }
    if (line.stray.text)
        return refuse_stray(in, &line);
    if (square_comes_second(&line) && !in->ends_first)
        return expected(in, "the square first, as in 'ladder 4 25', 'move 20 +3' or 'miss 7 2'");
    switch (line.meaning) {
    case MOVE:
    case BACK:
        return read_move(in, &line);
    case MISS:
        return read_effect(in, &line, PLB_SNAKES_MISS, 1);
    case AGAIN:
        return read_effect(in, &line, PLB_SNAKES_AGAIN, 0);
    case CUSTOM:
        return read_effect(in, &line, PLB_SNAKES_CUSTOM, 0);
    case SIZE:
        return read_size(in, &line);
    case FORMAT:
        if (line.numbers == 1 && next_number(&line, false, 0) == FORMAT_VERSION)
            return PLB_OK;
        return expected(in, "'format 1'; a later format needs a newer Plyboard");
    default:
        return read_jumps(in, &line);
    }
}

static plb_status read_lines(reader *in, const char *text, size_t length)
{
    const char *end = text + length;
    while (text < end) {
        const char *stop = text;
        while (stop < end && *stop != '\n' && *stop != '\r' && *stop != '\0')
            stop++;
        in->line++;
        if (stop < end && *stop == '\0')
            return expected(in, "text, but this is a binary file; save the board as text or CSV");
        plb_status status = read_line(in, (snakes_scanner){ text, text, stop });
        if (status != PLB_OK)
            return status;
        bool crlf = end - stop > 1 && stop[0] == '\r' && stop[1] == '\n';
        text = stop == end ? end : stop + 1 + crlf;
    }
    if (in->title_line > 0 && in->count == 0 && in->squares == 0)
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->title_line, 0, reason_not_a_board);
    if (in->sectioned && in->misfit) {
        /* It is what its heading says, and the board will refuse it as that. */
        plb_snakes_kind *kind = &in->entries[in->misfit - 1].cell.kind;
        *kind = *kind == PLB_SNAKES_SNAKE ? PLB_SNAKES_LADDER : PLB_SNAKES_SNAKE;
    }
    return PLB_OK;
}

plb_status plb_snakes_board_parse(plb_snakes_board **board, const void *bytes, size_t count,
                                  const plb_snakes_board_options *options, plb_error *error)
{
    *board = NULL;
    if (count > PLB_SNAKES_MAX_TEXT)
        return plb_fail(error, PLB_ERR_LIMIT, "a board file has at most %d bytes",
                        PLB_SNAKES_MAX_TEXT);
    reader in = { .error = error };
    plb_status status = plb_snakes_board_options_read(&in.options, options, error);
    if (status != PLB_OK)
        return status;
    plb_buffer text = { 0 };
    if (plb_text_to_utf8(&text, bytes, count) != PLB_OK)
        status = plb_fail_memory(error);
    if (status == PLB_OK && text.length > 0)
        plb_snakes_blank_notes(text.data);
    if (status == PLB_OK)
        status = read_lines(&in, plb_buffer_text(&text), text.length);
    if (status == PLB_OK)
        status = plb_snakes_board_build(board, in.squares > 0 ? in.squares : SNAKES_DEFAULT_SQUARES,
                                        in.entries, in.count, &in.options, error);
    plb_buffer_free(&text);
    free(in.entries);
    return status;
}
