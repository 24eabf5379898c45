/* A fuzzer's input as a position's rules and a text. */
#ifndef PLB_FUZZ_CHESS_TEXT_H
#define PLB_FUZZ_CHESS_TEXT_H

#include <plyboard/plyboard.h>
#include <string.h>

#include "fuzz.h"

/* The first byte picks the rules: '0' is standard chess. Free the text. */
static inline char *rules_and_text(const uint8_t *data, size_t size, const plb_rules **rules)
{
    *rules = plb_rules_at(size > 0 ? data[0] % 16 : 0);
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    if (size > 0)
        memcpy(text, data + 1, size - 1);
    return text;
}

#endif
