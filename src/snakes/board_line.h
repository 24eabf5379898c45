/* A first look at a line of a board file: at most one keyword, anywhere in it, and numbers. */
#ifndef PLB_SNAKES_BOARD_LINE_H
#define PLB_SNAKES_BOARD_LINE_H

#include "snakes/board.h"
#include "snakes/tokens.h"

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
} snakes_meaning;

/* What the word before a number makes of it. */
typedef enum {
    UNMARKED,
    PLACE,
    TARGET,
    DISTANCE
} snakes_role;

typedef struct {
    snakes_scanner text;
    snakes_meaning meaning; /* UNKNOWN if there is no keyword */
    const char *name;
    snakes_token stray; /* the first token that has no place; its text is NULL if there is none */
    size_t numbers;
    size_t words; /* without fillers */
    bool singular;
    bool title_word;
    snakes_role roles[2]; /* of the first two numbers */
    bool opens_with_pair; /* it starts "4 25" or "ladders 4 25" */
    bool has_pair;        /* two numbers stand side by side, and neither looks like a year */
} snakes_line;

/* `options` has the effects, whose names are keywords too. */
snakes_line plb_snakes_summarise(const plb_snakes_board_options *options, snakes_scanner text);

/* A line that could be a mistyped entry is never a title, so that no entry is lost in silence. */
bool plb_snakes_is_title(const snakes_line *line);

#endif
