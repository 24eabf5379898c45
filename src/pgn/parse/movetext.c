/* Moves, glyphs and variations. Every move is played, whether or not a game is being built. */
#include <string.h>

#include "base/reasons.h"
#include "pgn/parse/parser.h"

enum {
    NOVELTY = 146
};

const char *plb_pgn_move_number(pgn_scan *scan, const char *at)
{
    const char *start = at;
    while (plb_is_digit(peek(scan, at)))
        at++;
    /* Otherwise these digits are castling, a null move or a broken result. */
    if (at > start && peek(scan, at) != '.' &&
        (*start == '0' || peek(scan, at) == '/' || plb_pgn_dash(scan, at)))
        return NULL;
    for (;;) {
        const char *after = peek(scan, at) == '.' ? at + 1 : plb_pgn_literal(scan, at, "…");
        if (!after)
            return at > start ? at : NULL;
        at = after;
    }
}

/* ---- Glyphs ---- */

static void add_glyph(pgn_parser *parser, const char *at, uint8_t glyph)
{
    pgn_line *line = current_line(parser);
    pgn_notes *notes = parser->depth > 0 && line->plies == 0 ? &parser->coming : &line->notes;
    if (notes->glyph_count == PGN_MOST_GLYPHS)
        plb_pgn_fault(parser, at, PLB_ERR_LIMIT, "the move has more than %d glyphs",
                      PGN_MOST_GLYPHS);
    else
        notes->glyphs[notes->glyph_count++] = glyph;
}

static void take_numeric_glyph(pgn_parser *parser)
{
    const char *start = parser->at++;
    unsigned value = 0;
    for (; plb_is_digit(peek(&parser->scan, parser->at)); parser->at++)
        value = value > UINT8_MAX ? value : value * 10 + (unsigned)(*parser->at - '0');
    if (parser->at == start + 1 || value > UINT8_MAX)
        plb_pgn_fault(parser, start, PLB_ERR_SYNTAX, "a glyph is $ and a number up to 255");
    else
        add_glyph(parser, start, (uint8_t)value);
}

/* Gives whether all of `marks` were marks. */
static bool add_marks(pgn_parser *parser, pgn_span marks)
{
    pgn_scan scan = { .end = marks.text + marks.length };
    for (const char *at = marks.text; at < scan.end;) {
        uint8_t glyph = 0;
        const char *after = plb_pgn_mark(&scan, at, &glyph);
        if (!after)
            return false;
        if (glyph)
            add_glyph(parser, at, glyph);
        at = after;
    }
    return true;
}

/* ---- Moves ---- */

static void play(pgn_parser *parser, plb_move move)
{
    pgn_line *line = current_line(parser);
    plb_pgn_build_move(parser, move);
    line->before = line->position;
    line->behind = 0;
    plb_position_play_unchecked(&line->position, move);
    line->plies++;
    line->notes.glyph_count = parser->coming.glyph_count;
    memcpy(line->notes.glyphs, parser->coming.glyphs, sizeof line->notes.glyphs);
    parser->coming.glyph_count = 0;
    parser->context = PGN_AFTER_MOVE;
}

/* N marks a new move, but only where it cannot be a knight's move cut or spaced. */
static bool is_novelty(pgn_parser *parser, pgn_span word)
{
    if (word.length != 1 || *word.text != 'N' || parser->context != PGN_AFTER_MOVE)
        return false;
    char next = peek(&parser->scan, plb_pgn_skip_gap(&parser->scan, parser->at, NULL));
    return plb_is_digit(next) || (next != '\0' && strchr("{()$*KQRBNO", next));
}

/* The dash of "17. - dxe3" stands for the dots before Black's move. */
static bool is_placeholder(pgn_parser *parser, pgn_span word)
{
    return parser->context == PGN_AFTER_NUMBER &&
           plb_pgn_dash(&parser->scan, word.text) == word.text + word.length &&
           plb_position_turn(&current_line(parser)->position) == PLB_BLACK;
}

static void take_word(pgn_parser *parser)
{
    pgn_span word = plb_pgn_word(&parser->scan, parser->at);
    parser->at += word.length;
    if (!is_sound(parser) || is_placeholder(parser, word))
        return;
    if (is_novelty(parser, word)) {
        add_glyph(parser, word.text, NOVELTY);
        return;
    }
    pgn_span text = plb_pgn_move_text(parser, word);
    if (text.length > 0 && !plb_is_word(text.text, text.length, "e.p") &&
        !plb_is_word(text.text, text.length, "ep")) {
        plb_move move = plb_pgn_find_move(parser, text, word);
        if (move == PLB_NO_MOVE)
            return;
        play(parser, move);
    }
    if (!add_marks(parser, span_between(text.text + text.length, parser->at)))
        plb_pgn_refuse_word(parser, word);
}

/* ---- Variations ---- */

static bool make_room_for_line(pgn_parser *parser)
{
    size_t had = parser->line_capacity;
    pgn_line *lines =
        plb_array_reserve(parser->lines, &parser->line_capacity, parser->depth + 2, sizeof *lines);
    if (!lines)
        return false;
    memset(lines + had, 0, (parser->line_capacity - had) * sizeof *lines);
    parser->lines = lines;
    return true;
}

static void open_variation(pgn_parser *parser)
{
    const char *at = parser->at++;
    if (current_line(parser)->plies == 0)
        plb_pgn_fault(parser, at, PLB_ERR_SYNTAX, reason_pgn_stray_variation);
    if (parser->depth == parser->options.max_depth)
        plb_pgn_fault(parser, at, PLB_ERR_LIMIT, reason_pgn_deep_variations,
                      parser->options.max_depth);
    if (is_sound(parser) && !make_room_for_line(parser))
        plb_pgn_out_of_memory(parser);
    if (!is_sound(parser))
        return;
    parser->record.has_variations = true;
    pgn_line *line = &parser->lines[++parser->depth];
    line->position = *plb_pgn_position_before(parser, line - 1);
    line->plies = 0;
    line->opening = at;
    plb_pgn_clear_notes(&line->notes);
    parser->context = PGN_AFTER_OPENING;
}

static void close_variation(pgn_parser *parser)
{
    const char *at = parser->at++;
    if (parser->depth == 0)
        plb_pgn_fault(parser, at, PLB_ERR_SYNTAX, reason_pgn_unopened_variation);
    if (!is_sound(parser))
        return;
    plb_pgn_build_variation_end(parser);
    parser->depth--;
    /* The glyphs of a variation without moves go to the move before it. */
    size_t count = parser->coming.glyph_count;
    parser->coming.glyph_count = 0;
    for (size_t i = 0; i < count; i++)
        add_glyph(parser, at, parser->coming.glyphs[i]);
    parser->context = PGN_AFTER_CLOSING;
}

static void require_main_line(pgn_parser *parser)
{
    if (parser->depth > 0)
        plb_pgn_fault(parser, current_line(parser)->opening, PLB_ERR_SYNTAX,
                      reason_pgn_unclosed_variation);
}

/* ---- The end ---- */

/* Gives whether this result ends the game. One that ends a variation is kept as a comment. After
 * a fault nothing is known of the text, so only a result at the end of its line is believed. */
static bool take_result(pgn_parser *parser, const char *after, pgn_result result)
{
    pgn_scan *scan = &parser->scan;
    const char *start = parser->at;
    parser->at = after;
    if (is_sound(parser) && parser->depth > 0) {
        char next = peek(scan, plb_pgn_skip_gap(scan, after, NULL));
        if (next == ')' || starts_comment(next)) {
            plb_pgn_build_comment(parser, span_between(start, after), false);
            return false;
        }
        require_main_line(parser);
    }
    if (!is_sound(parser) && peek(scan, plb_pgn_skip_blanks(scan, after)) != '\n')
        return false;
    parser->result = result;
    parser->result_at = start;
    return true;
}

/* Once both sides have moved, "1." at the start of a line begins another game. */
static bool starts_next_game(pgn_parser *parser, const char *after_number)
{
    const char *at = parser->at;
    return parser->depth == 0 && current_line(parser)->plies >= 2 && at[-1] == '\n' &&
           after_number == at + 2 && memcmp(at, "1.", 2) == 0;
}

/* Gives whether the game goes on. */
static bool take_number_result_or_word(pgn_parser *parser)
{
    pgn_result result;
    const char *after = plb_pgn_result(&parser->scan, parser->at, &result);
    if (after)
        return !take_result(parser, after, result);
    if (plb_pgn_take_arbiters_result(parser))
        return false;
    after = plb_pgn_move_number(&parser->scan, parser->at);
    if (!after) {
        take_word(parser);
        return true;
    }
    if (starts_next_game(parser, after))
        return false;
    parser->context = PGN_AFTER_NUMBER;
    parser->number = parser->at;
    parser->at = after;
    return true;
}

/* Gives whether the game goes on. */
static bool take_token(pgn_parser *parser)
{
    switch (peek(&parser->scan, parser->at)) {
    case '\0':
        if (parser->context == PGN_AFTER_NUMBER && parser->depth == 0)
            plb_pgn_fault(parser, parser->number, PLB_ERR_SYNTAX, reason_pgn_cut_at_number);
        return false;
    case '{':
    case ';':
        return plb_pgn_take_comment(parser);
    case '(':
        open_variation(parser);
        return true;
    case ')':
        close_variation(parser);
        return true;
    case '$':
        take_numeric_glyph(parser);
        return true;
    case ',':
    case '"':
        parser->at++;
        return true;
    case '[':
        if (plb_pgn_starts_tag(&parser->scan, parser->at))
            return false;
        take_word(parser);
        return true;
    default:
        return take_number_result_or_word(parser);
    }
}

void plb_pgn_take_movetext(pgn_parser *parser)
{
    do {
        if (parser->keeping != PGN_KEEP_GAME && is_sound(parser))
            plb_pgn_take_plain_moves(parser);
        parser->at = plb_pgn_skip_gap(&parser->scan, parser->at, NULL);
    } while (take_token(parser));
    require_main_line(parser);
}
