#include "snakes/tokens.h"

#include <string.h>

#include "base/compiler.h"
#include "base/utf8.h"

enum {
    MOST_DIGITS = 9
};

typedef enum {
    PART, /* of a word or a number */
    DASH,
    GAP,
    END
} character_class;

/* Word processors turn "-" and "->" into dashes and arrows, and add their own spaces and quotes. */
static character_class classify_wide(uint32_t c)
{
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return DASH;
    bool space = c == 0xA0 || c == 0x3000 || c == 0xFEFF || (c >= 0x2000 && c <= 0x206F);
    bool arrow = (c >= 0x2190 && c <= 0x21FF) || (c >= 0x2794 && c <= 0x27FF);
    bool full_width_mark = c == 0xFF0C || c == 0xFF1A || c == 0xFF1B;
    return space || arrow || full_width_mark ? GAP : PART;
}

/* A spreadsheet writes a failed formula as "#N/A" or "#REF!", which must not hide its row. */
static bool starts_comment(const char *at, size_t left)
{
    static const char *const failures[] = { "#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                            "#NAME?", "#NUM!", "#NULL!" };
    if (*at != '#')
        return left > 1 && at[0] == '/' && at[1] == '/';
    for (size_t i = 0; i < PLB_COUNT(failures); i++) {
        if (left >= strlen(failures[i]) && memcmp(at, failures[i], strlen(failures[i])) == 0)
            return false;
    }
    return true;
}

static character_class classify(const snakes_scanner *scanner, size_t *length)
{
    const char *at = scanner->at;
    size_t left = (size_t)(scanner->end - at);
    if (left == 0 || starts_comment(at, left))
        return END;
    uint32_t c = 0;
    *length = plb_utf8_decode(at, left, &c);
    if (*length == 0) {
        *length = 1;
        return PART;
    }
    if (c >= 0x80)
        return classify_wide(c);
    if (c == '-')
        return DASH;
    if (c == '.')
        return left > 1 && plb_is_digit(at[1]) ? PART : GAP;
    return c != 0 && strchr(" \t\f\v\x1a,;:=>+*|`\"'()[]{}", (int)c) ? GAP : PART;
}

/* A spreadsheet may write 25 as "25.0". */
static void read_number(snakes_token *token)
{
    size_t i = 0;
    int digits = 0;
    for (; i < token->length && plb_is_digit(token->text[i]); i++) {
        digits += digits > 0 || token->text[i] != '0';
        if (digits <= MOST_DIGITS)
            token->number = token->number * 10 + (token->text[i] - '0');
    }
    if (i == 0)
        return;
    if (i < token->length && token->text[i] == '.') {
        for (i++; i < token->length && token->text[i] == '0';)
            i++;
    }
    token->is_number = i == token->length;
    token->too_large = token->is_number && digits > MOST_DIGITS;
}

bool plb_snakes_next_token(snakes_scanner *scanner, snakes_token *token)
{
    *token = (snakes_token){ 0 };
    size_t length = 0;
    bool after_gap = scanner->at == scanner->start;
    character_class class = classify(scanner, &length);
    for (; class == GAP || class == DASH; class = classify(scanner, &length)) {
        token->dashed = class == DASH;
        token->negative = class == DASH && after_gap;
        after_gap = class == GAP;
        scanner->at += length;
    }
    if (class == END)
        return false;
    token->text = scanner->at;
    while (classify(scanner, &length) == PART)
        scanner->at += length;
    token->length = (size_t)(scanner->at - token->text);
    read_number(token);
    return true;
}
