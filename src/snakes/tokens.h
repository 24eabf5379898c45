/* Splitting a line of a board file into words and numbers. */
#ifndef PLB_SNAKES_TOKENS_H
#define PLB_SNAKES_TOKENS_H

#include <plyboard/base.h>

typedef struct {
    const char *text;
    size_t length;
    bool is_number;
    bool too_large; /* a number with more than nine digits */
    int32_t number; /* without its sign */
    bool dashed;    /* a dash touches its first digit, as in "4-25" and "4 -25" */
    bool negative;  /* and that dash does not follow a word or number, as in "4 -25" */
} snakes_token;

/* One line of valid UTF-8. */
typedef struct {
    const char *start;
    const char *at;
    const char *end;
} snakes_scanner;

/* Passes over spaces and punctuation. False at the end of the line, or at a comment. */
bool plb_snakes_next_token(snakes_scanner *scanner, snakes_token *token);

#endif
