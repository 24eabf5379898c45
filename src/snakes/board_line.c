#include "snakes/board_line.h"

#include <string.h>

#include "base/compiler.h"
#include "base/utf8.h"

enum {
    FIRST_YEAR = 1900,
    LAST_YEAR = 2100
};

typedef struct {
    const char *word;
    snakes_meaning meaning;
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

static void note_role(const snakes_token *token, snakes_line *line)
{
    static const struct {
        const char *word;
        snakes_role role;
    } marks[] = {
        { "from", PLACE }, { "on", PLACE }, { "at", PLACE }, { "to", TARGET }, { "by", DISTANCE }
    };
    for (size_t i = 0; i < PLB_COUNT(marks) && line->numbers < PLB_COUNT(line->roles); i++) {
        if (plb_is_word(token->text, token->length, marks[i].word))
            line->roles[line->numbers] = marks[i].role;
    }
}

static void note_word(const plb_snakes_board_options *options, const snakes_token *token,
                      snakes_line *line)
{
    note_role(token, line);
    keyword found = look_up(options, token);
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

snakes_line plb_snakes_summarise(const plb_snakes_board_options *options, snakes_scanner text)
{
    snakes_line line = { .text = text };
    snakes_token token;
    for (snakes_token before = { 0 }; plb_snakes_next_token(&text, &token); before = token) {
        line.has_pair = line.has_pair || (could_be_square(&before) && could_be_square(&token));
        if (!token.is_number) {
            note_word(options, &token, &line);
            continue;
        }
        if (++line.numbers == 2 && line.words <= 1 && !line.stray.text)
            line.opens_with_pair = true;
        if (token.too_large && !line.stray.text)
            line.stray = token;
    }
    return line;
}

bool plb_snakes_is_title(const snakes_line *line)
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
