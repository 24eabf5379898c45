/* The tag section, with its quotes as people and programs really write them. */
#include <string.h>

#include "base/reasons.h"
#include "pgn/parse/parser.h"
#include "pgn/syntax/look.h"

/* The bracket that closes a tag, after any blanks, and perhaps on the next line. */
static const char *closing_bracket(pgn_scan *scan, const char *at)
{
    if (peek(scan, at) != ']')
        at = plb_pgn_skip_blanks(scan, at);
    if (peek(scan, at) == '\n')
        at = plb_pgn_skip_blanks(scan, at + 1);
    return peek(scan, at) == ']' ? at + 1 : NULL;
}

/* A value that was wrapped goes on in a line that opens no tag and ends by closing one. */
static bool continues_below(pgn_scan *scan, const char *line_end)
{
    const char *end = plb_pgn_line_end(scan, line_end + 1);
    pgn_span line = plb_pgn_trim(span_between(line_end + 1, end));
    for (size_t i = 0; i + 2 <= line.length && line.text[i] != '['; i++) {
        if (memcmp(line.text + i, "\"]", 2) == 0)
            return i + 2 == line.length;
    }
    return false;
}

/* For a line that lacks its last quote or its bracket. */
static const char *unclosed_value(pgn_scan *scan, const char *start, const char *line_end,
                                  pgn_span *value)
{
    const char *end = line_end;
    while (end > start && is_ascii_space(end[-1]))
        end--;
    if (end == start || (end[-1] != ']' && (end[-1] != '"' || peek(scan, line_end) == '\0')))
        return NULL;
    *value = span_between(start, end - 1);
    return end;
}

/* A value ends at the first quote that the bracket follows; other quotes are part of it. An
 * escaped or curly quote ends it only if the line has no better end. */
static const char *quoted_value(pgn_scan *scan, const char *start, bool curly, pgn_span *value)
{
    const char *fallback = NULL;
    const char *at = start;
    for (char c; (c = peek(scan, at)); at++) {
        if (c == '\n' && (fallback || !continues_below(scan, at)))
            break;
        bool escaped = c == '\\' && (peek(scan, at + 1) == '"' || peek(scan, at + 1) == '\\');
        at += escaped;
        const char *after = plb_pgn_quote(scan, at);
        if (!after || !(after = closing_bracket(scan, after)))
            continue;
        *value = span_between(start, at);
        if (c == '"' || (curly && !escaped))
            return after;
        fallback = after;
    }
    return fallback ? fallback : unclosed_value(scan, start, at, value);
}

/* A value in single quotes, in none, or without its first. */
static const char *bare_value(pgn_scan *scan, const char *start, pgn_span *value)
{
    const char *at = start;
    for (char c; (c = peek(scan, at)) != ']'; at++) {
        if (c == '\0' || c == '\n' || c == '[')
            return NULL;
    }
    *value = plb_pgn_trim(span_between(start, at));
    if (value->length >= 2 && *start == '\'' && start[value->length - 1] == '\'')
        *value = (pgn_span){ start + 1, value->length - 2 };
    else if (value->length > 0 && start[value->length - 1] == '"')
        value->length--;
    return memchr(value->text, '"', value->length) ? NULL : at + 1;
}

static unsigned letters_at(const char *at)
{
    pgn_bytes small = load_bytes(at) | ('a' - 'A');
    return top_bits((small > 'a' - 1) & (small < 'z' + 1));
}

static unsigned value_stops(const char *at)
{
    pgn_bytes bytes = load_bytes(at);
    return top_bits((bytes == '"') | (bytes == '\\') | (bytes == '\n'));
}

/* [Name "value"], with nothing to think about. The next tag waits only for the second quote. */
static const char *plain_tag(const pgn_scan *scan, pgn_tag *tag)
{
    const char *name = tag->start + 1;
    if (scan->end - name <= 4 * PGN_LOOK)
        return NULL;
    uint64_t stops = 0;
    for (int i = 0; i < 3 * PGN_LOOK; i += PGN_LOOK)
        stops |= (uint64_t)value_stops(name + i) << i;
    size_t length = (size_t)__builtin_ctz(~letters_at(name));
    if (length == 0 || memcmp(name + length, " \"", 2) != 0)
        return NULL;
    const char *at = name;
    stops &= stops - 1;
    for (const char *next = name + 3 * PGN_LOOK; !stops; next += PGN_LOOK) {
        if (scan->end - next <= PGN_LOOK)
            return NULL;
        at = next;
        stops = value_stops(at);
    }
    at += __builtin_ctzll(stops);
    tag->name = (pgn_span){ name, length };
    tag->value = span_between(name + length + 2, at);
    return memcmp(at, "\"]", 2) == 0 ? at + 2 : NULL;
}

static const char *any_tag(pgn_scan *scan, pgn_tag *tag)
{
    const char *after = plain_tag(scan, tag);
    tag->is_plain = after != NULL;
    if (after)
        return after;
    const char *at = plb_pgn_tag_name(scan, tag->start, &tag->name);
    if (tag->name.length == 0)
        return NULL;
    const char *inside = plb_pgn_quote(scan, at);
    return inside ? quoted_value(scan, inside, *at != '"', &tag->value)
                  : bare_value(scan, at, &tag->value);
}

/* The place after the last tag, where the next is read. There is one even past the limit. */
static pgn_tag *spare_tag(pgn_parser *parser)
{
    if (parser->tag_count == parser->tag_capacity) {
        pgn_tag *tags = plb_array_reserve(parser->tags, &parser->tag_capacity,
                                          parser->tag_count + 1, sizeof *tags);
        if (!tags) {
            plb_pgn_out_of_memory(parser);
            return NULL;
        }
        parser->tags = tags;
    }
    return &parser->tags[parser->tag_count];
}

static void keep(pgn_parser *parser, const pgn_tag *spare)
{
    if (parser->tag_count < PGN_MOST_TAGS)
        parser->tag_count++;
    else
        plb_pgn_fault(parser, spare->start, PLB_ERR_LIMIT, "the game has more than %d tags",
                      PGN_MOST_TAGS);
}

static void skip_broken_tag(pgn_parser *parser)
{
    const char *end = plb_pgn_line_end(&parser->scan, parser->at);
    plb_pgn_fault(parser, parser->at, PLB_ERR_SYNTAX, "%s",
                  end == parser->scan.end ? reason_pgn_cut_in_tag : reason_pgn_bad_tag);
    parser->at = end;
}

/* A game may have tags alone. The next one then shows by a tag that comes again. */
typedef struct {
    unsigned roster;    /* a bit for each of its tags that has come, and one for any other */
    size_t fen;         /* the FEN tag's number, from 1; or 0 */
    const char *group;  /* the last tag that has an empty line before it, and no comment since */
    size_t group_index; /* its number, from 0 */
} tags_seen;

/* Event starts a game after other tags, and any tag of the roster does after an empty line. */
static bool repeats_roster(tags_seen *seen, int index, bool apart)
{
    unsigned tag = 1U << index;
    bool again = index < PGN_ROSTER && (seen->roster & tag);
    bool starts = again && (apart || (index == PGN_EVENT && seen->roster != tag));
    seen->roster |= tag;
    return starts;
}

/* A second FEN takes the tags since the last empty line with it. Without such a line, it starts a
 * game only if it differs and neither has a tag of the roster. */
static bool repeats_fen(pgn_parser *parser, tags_seen *seen, const pgn_tag *tag)
{
    if (tag->name.length != 3 || !plb_is_word(tag->name.text, 3, "FEN"))
        return false;
    if (seen->fen == 0 || seen->fen > parser->tag_count) {
        seen->fen = parser->tag_count + 1;
        return false;
    }
    if (seen->group && seen->group_index >= seen->fen) {
        parser->at = seen->group;
        parser->tag_count = seen->group_index;
        return true;
    }
    return seen->roster == 1U << PGN_ROSTER &&
           !plb_pgn_same_value(parser->tags[seen->fen - 1].value, tag->value);
}

static const char *next_in_section(pgn_scan *scan, const char *at, bool *apart)
{
    *apart = false;
    bool plainly = scan->end - at > 2 && at[0] == '\n' && at[1] == '[';
    return plainly ? at + 1 : plb_pgn_skip_gap(scan, at, apart);
}

void plb_pgn_take_tags(pgn_parser *parser)
{
    pgn_scan *scan = &parser->scan;
    tags_seen seen = { 0 };
    for (bool apart = false;; parser->at = next_in_section(scan, parser->at, &apart)) {
        char c = peek(scan, parser->at);
        if (starts_comment(c)) {
            if (!plb_pgn_take_comment(parser))
                return;
            seen.group = NULL;
            continue;
        }
        if (c != '[' || peek(scan, parser->at + 1) == '%')
            return;
        pgn_tag *tag = spare_tag(parser);
        if (!tag)
            return;
        tag->start = parser->at;
        const char *after = any_tag(scan, tag);
        if (apart) {
            seen.group = tag->start;
            seen.group_index = parser->tag_count;
        }
        if (repeats_roster(&seen, plb_pgn_roster_index(tag->name), apart) ||
            (after && repeats_fen(parser, &seen, tag)))
            return;
        if (!after) {
            seen.group = NULL;
            skip_broken_tag(parser);
            continue;
        }
        keep(parser, tag);
        while (peek(scan, after) == ']')
            after++;
        parser->at = after;
    }
}

size_t plb_pgn_unescape(pgn_span value, char *text)
{
    size_t length = 0;
    const char *end = value.text + value.length;
    for (const char *at = value.text; at < end; at++) {
        at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        text[length++] = unwrapped(*at);
    }
    text[length] = '\0';
    return length;
}

const char *plb_pgn_tag_value(pgn_parser *parser, const pgn_tag *tag)
{
    plb_buffer *out = &parser->scratch;
    plb_buffer_clear(out);
    if (!plb_buffer_reserve(out, tag->value.length)) {
        plb_pgn_out_of_memory(parser);
        return "";
    }
    out->length = plb_pgn_unescape(tag->value, out->data);
    return out->data;
}
