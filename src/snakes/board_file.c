/* Board files. A line is read as at most one keyword, anywhere in it, and its numbers in order. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/utf8.h"
#include "snakes/board.h"
#include "snakes/tokens.h"

enum {
    FORMAT_VERSION = 1,
    QUOTED_BYTES = 40,
    FIRST_YEAR = 1900,
    LAST_YEAR = 2100,
    THOUSAND = 1000
};

typedef enum {
    UNKNOWN,
    FILLER,
    LADDER,
    SNAKE,
    MOVE,
    BACK,
    MISS,
    AGAIN,
    CUSTOM,
    SIZE,
    FORMAT
} meaning;

typedef struct {
    const char *word;
    meaning meaning;
    bool plural; /* may stand alone as a heading, or be part of a title */
} keyword;

static const keyword KEYWORDS[] = {
    { "ladder", LADDER, false }, { "ladders", LADDER, true }, { "snake", SNAKE, false },
    { "snakes", SNAKE, true },   { "chute", SNAKE, false },   { "chutes", SNAKE, true },
    { "move", MOVE, false },     { "forward", MOVE, false },  { "back", BACK, false },
    { "miss", MISS, false },     { "skip", MISS, false },     { "again", AGAIN, false },
    { "size", SIZE, false },     { "squares", SIZE, true },   { "format", FORMAT, false },
};

static const char *const FILLERS[] = { "a",  "and",  "at",     "board", "by",   "from", "go",
                                       "on", "roll", "square", "to",    "turn", "turns" };

/* "Level 2" is a title, whereas "teleport 2" is an entry that we cannot read. */
static const char *const TITLE_WORDS[] = { "board", "class", "game", "grade",   "level",
                                           "map",   "room",  "year", "version", "sheet" };

typedef struct {
    plb_snakes_board_options options;
    snakes_entry *entries;
    size_t count;
    size_t capacity;
    int32_t squares; /* 0 until a line gives the size */
    uint32_t line;
    uint32_t title_line; /* the first that was passed over as a title */
    bool ends_first;     /* a header says "to,from" */
    meaning heading;     /* LADDER or SNAKE, after a line of that word alone */
    bool sectioned;      /* there have been both headings, so neither was a title */
    size_t misfit;       /* the first bare pair that goes against its heading, from 1; or 0 */
    plb_error *error;
} reader;

/* What the word before a number makes of it. */
typedef enum {
    UNMARKED,
    PLACE,
    TARGET,
    DISTANCE
} role;

/* What a first pass over a line finds. */
typedef struct {
    snakes_scanner text;
    meaning meaning; /* UNKNOWN if there is no keyword */
    const char *name;
    snakes_token stray; /* the first token that has no place; its text is NULL if there is none */
    size_t numbers;
    size_t words; /* without fillers */
    bool singular;
    bool title_word;
    role roles[2];        /* of the first two numbers */
    bool opens_with_pair; /* it starts "4 25" or "ladders 4 25" */
    bool has_pair;        /* two numbers stand side by side, and neither looks like a year */
} line_summary;

static bool is_one_of(const snakes_token *token, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (plb_is_word(token->text, token->length, words[i]))
            return true;
    }
    return false;
}

static keyword look_up(const plb_snakes_board_options *options, const snakes_token *token)
{
    for (size_t i = 0; i < PLB_COUNT(KEYWORDS); i++) {
        if (plb_is_word(token->text, token->length, KEYWORDS[i].word))
            return KEYWORDS[i];
    }
    for (size_t i = 0; i < options->effect_count; i++) {
        if (plb_is_word(token->text, token->length, options->effects[i].name))
            return (keyword){ options->effects[i].name, CUSTOM, false };
    }
    return (keyword){ NULL, is_one_of(token, FILLERS, PLB_COUNT(FILLERS)) ? FILLER : UNKNOWN,
                      false };
}

bool plb_snakes_is_keyword(const char *word)
{
    snakes_token token = { .text = word, .length = strlen(word) };
    return look_up(&(plb_snakes_board_options){ 0 }, &token).meaning != UNKNOWN;
}

static void note_role(const snakes_token *token, line_summary *line)
{
    static const struct {
        const char *word;
        role role;
    } marks[] = {
        { "from", PLACE }, { "on", PLACE }, { "at", PLACE }, { "to", TARGET }, { "by", DISTANCE }
    };
    for (size_t i = 0; i < PLB_COUNT(marks) && line->numbers < PLB_COUNT(line->roles); i++) {
        if (plb_is_word(token->text, token->length, marks[i].word))
            line->roles[line->numbers] = marks[i].role;
    }
}

static void note_word(const reader *in, const snakes_token *token, line_summary *line)
{
    note_role(token, line);
    keyword found = look_up(&in->options, token);
    line->title_word = line->title_word || is_one_of(token, TITLE_WORDS, PLB_COUNT(TITLE_WORDS));
    bool moves = line->meaning == MOVE || line->meaning == BACK;
    if (found.meaning == FILLER || (moves && found.meaning == SIZE && found.plural))
        return; /* "back 3 squares" */
    line->words++;
    line->singular = line->singular || (found.meaning != UNKNOWN && !found.plural);
    bool agrees = line->meaning == UNKNOWN ||
                  (line->meaning == found.meaning && found.meaning != CUSTOM) ||
                  (line->meaning == MOVE && found.meaning == BACK);
    if (found.meaning != UNKNOWN && agrees) {
        line->meaning = found.meaning;
        line->name = found.word;
    } else if (!line->stray.text) {
        line->stray = *token;
    }
}

static bool could_be_square(const snakes_token *token)
{
    return token->is_number && (token->number < FIRST_YEAR || token->number > LAST_YEAR);
}

static line_summary summarise(const reader *in, snakes_scanner text)
{
    line_summary line = { .text = text };
    snakes_token token;
    for (snakes_token before = { 0 }; plb_snakes_next_token(&text, &token); before = token) {
        line.has_pair = line.has_pair || (could_be_square(&before) && could_be_square(&token));
        if (!token.is_number) {
            note_word(in, &token, &line);
            continue;
        }
        if (++line.numbers == 2 && line.words <= 1 && !line.stray.text)
            line.opens_with_pair = true;
        if (token.too_large && !line.stray.text)
            line.stray = token;
    }
    return line;
}

/* A line that could be a mistyped entry is never a title, so that no entry is lost in silence. */
static bool is_title(const line_summary *line)
{
    if (line->numbers == 0)
        return !line->singular || (line->words > 1 && line->meaning != SIZE);
    if (line->singular || line->opens_with_pair)
        return false;
    if (line->has_pair && line->numbers == 2 && !line->title_word)
        return false;
    if (line->meaning != UNKNOWN && !line->stray.text)
        return false;
    return line->words > 1 || (line->title_word && line->numbers == 1);
}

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

static void read_heading(reader *in, const line_summary *line)
{
    if (line->meaning != LADDER && line->meaning != SNAKE)
        return;
    in->sectioned = in->sectioned || (in->heading != UNKNOWN && in->heading != line->meaning);
    in->heading = line->meaning;
}

/* "miss 2 turns on 7" and "to 25 from 4" must not be read in the usual order. */
static bool square_comes_second(const line_summary *line)
{
    role first = line->roles[0];
    return line->numbers == 2 && first != PLACE && (first != UNMARKED || line->roles[1] == PLACE);
}

static plb_status refuse_stray(const reader *in, const line_summary *line)
{
    const snakes_token *token = &line->stray;
    uint32_t column =
        1 + (uint32_t)plb_utf8_count(line->text.start, (size_t)(token->text - line->text.start));
    int length = token->length < QUOTED_BYTES ? (int)token->length : QUOTED_BYTES;
    if (token->too_large)
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, column,
                           "%.*s is too large: a board has at most %d squares", length, token->text,
                           PLB_SNAKES_MAX_SQUARES);
    return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, column,
                       "cannot read '%.*s' here: a line has whole numbers and one of ladder, "
                       "snake, move, miss, again or size, and a comment starts with #",
                       length, token->text);
}

static plb_status expected(const reader *in, const char *what)
{
    return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, 0, "expected %s", what);
}

/* The next number, or `otherwise`. A dash between two squares only joins them. */
static int32_t next_number(line_summary *line, bool any_dash_is_minus, int32_t otherwise)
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
static bool looks_grouped(const reader *in, line_summary line)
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

static plb_status read_jumps(reader *in, line_summary *line)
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

static plb_status read_move(reader *in, line_summary *line)
{
    if (line->numbers != 2 || line->roles[1] == TARGET)
        return expected(in, "a square and a distance, as in 'move 20 +3' or 'move 20 -3'");
    plb_snakes_cell cell = { .square = next_number(line, false, 0), .kind = PLB_SNAKES_MOVE };
    cell.value = next_number(line, true, 0);
    if (line->meaning == BACK)
        cell.value = -abs(cell.value);
    return add(in, cell);
}

static plb_status read_effect(reader *in, line_summary *line, plb_snakes_kind kind, int32_t value)
{
    if (line->numbers != 1 && line->numbers != 2)
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->line, 0,
                           "expected one square, as in '%s 12'", line->name);
    int32_t square = next_number(line, false, 0);
    return add(in, (plb_snakes_cell){ square, kind, next_number(line, false, value), line->name });
}

static plb_status read_size(reader *in, line_summary *line)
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
    line_summary line = summarise(in, text);
    if (line.numbers == 0)
        read_header(in, text);
    if (line.numbers == 0 && !line.singular && !line.stray.text) {
        read_heading(in, &line);
        return PLB_OK; /* blank, or a heading such as "Snakes:" or "from,to" */
    }
    if (in->count == 0 && is_title(&line)) {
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
        return plb_fail_at(in->error, PLB_ERR_SYNTAX, in->title_line, 0,
                           "this is not a board file: no line gives a size, a snake or a ladder");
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
    if (status == PLB_OK)
        status = read_lines(&in, plb_buffer_text(&text), text.length);
    if (status == PLB_OK)
        status = plb_snakes_board_build(board, in.squares > 0 ? in.squares : SNAKES_DEFAULT_SQUARES,
                                        in.entries, in.count, &in.options, error);
    plb_buffer_free(&text);
    free(in.entries);
    return status;
}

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
