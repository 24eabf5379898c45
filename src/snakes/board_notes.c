#include "snakes/board_notes.h"

#include <string.h>

#include "base/compiler.h"
#include "base/utf8.h"
#include "snakes/board.h"
#include "snakes/tokens.h"

enum {
    MOST_COLUMNS = 64,
    MOST_TITLES = 40 /* lines above the headings */
};

typedef enum {
    EMPTY,
    UNKNOWN,
    NOTE,
    START,
    END,
    NEEDED, /* any other that an entry may depend on */
    NUMBER
} heading;

static const struct {
    const char *word;
    heading kind;
} HEADINGS[] = {
    { "note", NOTE },     { "notes", NOTE },      { "comment", NOTE }, { "comments", NOTE },
    { "remark", NOTE },   { "remarks", NOTE },    { "label", NOTE },   { "description", NOTE },
    { "from", START },    { "start", START },     { "source", START }, { "to", END },
    { "end", END },       { "destination", END }, { "type", NEEDED },  { "kind", NEEDED },
    { "effect", NEEDED }, { "action", NEEDED },   { "what", NEEDED },
};

/* The place after the cell that starts here. In quotes it may hold separators and line ends. */
static char *cell_end(char *at, char separator)
{
    char stops[] = { '\n', '\r', separator, '\0' };
    char *quote = at + strspn(at, " ");
    char *close = *quote == '"' ? strchr(quote + 1, '"') : NULL;
    while (close && close[1] == '"')
        close = strchr(close + 2, '"');
    char *after = close ? close + 1 + strspn(close + 1, " ") : NULL;
    return after && strchr(stops, *after) ? after : at + strcspn(at, stops);
}

/* Of a cell's words, the one that is latest in the list of kinds decides. */
static heading heading_of(const char *start, const char *end)
{
    snakes_scanner text = { start, start, end };
    heading found = EMPTY;
    for (snakes_token token; plb_snakes_next_token(&text, &token);) {
        heading kind = token.is_number ? NUMBER : UNKNOWN;
        for (size_t i = 0; i < PLB_COUNT(HEADINGS); i++) {
            if (plb_is_word(token.text, token.length, HEADINGS[i].word))
                kind = HEADINGS[i].kind;
        }
        char word[16] = "";
        memcpy(word, token.text, token.length < sizeof word ? token.length : 0);
        if (kind == UNKNOWN && plb_snakes_is_keyword(word))
            kind = NEEDED;
        found = kind > found ? kind : found;
    }
    return found;
}

/* Bit n is set if the line is a row of headings and its column n holds notes. The bits past its
 * last column are like that column's, as a note may have a separator that nobody quoted. */
static uint64_t note_columns(char *line, char separator)
{
    uint64_t by_kind[NUMBER + 1] = { 0 };
    char *end = line + strcspn(line, "\r\n");
    for (size_t column = 0; line <= end && column < MOST_COLUMNS; column++) {
        char *after = cell_end(line, separator);
        after = after < end ? after : end;
        by_kind[heading_of(line, after)] |= (after < end ? 1 : UINT64_MAX) << column;
        line = after + 1;
    }
    uint64_t others = by_kind[UNKNOWN] | by_kind[START] | by_kind[END] | by_kind[NEEDED];
    if (by_kind[NUMBER] || !others)
        return 0;
    return by_kind[NOTE] | (by_kind[START] && by_kind[END] ? by_kind[UNKNOWN] : 0);
}

/* A line without the separator, such as "size 30", is not a row of the table. */
static void blank(char *at, char separator, uint64_t notes)
{
    for (size_t column = 0; *at; at += *at != '\0') {
        char *end = cell_end(at, separator);
        bool is_note = (notes >> column & 1) && (column > 0 || *end == separator);
        for (; at < end; at++) {
            if (is_note && *at != '\n' && *at != '\r')
                *at = ' ';
        }
        column = *at == separator ? column + (column + 1 < MOST_COLUMNS) : 0;
    }
}

void plb_snakes_blank_notes(char *text)
{
    for (int i = 0; i <= MOST_TITLES && *text; i++) {
        size_t length = strcspn(text, "\r\n");
        size_t first = strcspn(text, "\t;,|");
        uint64_t notes = first < length && text[0] != '#' ? note_columns(text, text[first]) : 0;
        if (notes) {
            blank(text, text[first], notes);
            return;
        }
        text += length;
        text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text != '\0';
    }
}
