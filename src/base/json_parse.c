/* Checks JSON once, so that json_read.c can walk it without checking. */
#include <string.h>

#include "base/error.h"
#include "base/json.h"
#include "base/utf8.h"

typedef struct {
    const char *at, *end;
    plb_status code;
    const char *fault;
} parser;

static bool refuse(parser *p, plb_status code, const char *fault)
{
    p->code = code;
    p->fault = fault;
    return false;
}

static bool malformed(parser *p, const char *fault)
{
    return refuse(p, PLB_ERR_SYNTAX, p->at < p->end ? fault : "the text ends too soon");
}

static char peek(const parser *p)
{
    return (char)(p->at < p->end ? *p->at : '\0');
}

static bool take(parser *p, char wanted)
{
    bool found = peek(p) == wanted;
    p->at += found;
    return found;
}

static void skip_space(parser *p)
{
    for (char c = peek(p); c == ' ' || c == '\n' || c == '\r' || c == '\t'; c = peek(p))
        p->at++;
}

/* The hash is of the characters, however they are spelt. */
static bool check_string(parser *p, uint32_t *hash)
{
    const char *at = p->at + 1;
    uint32_t sum = 0;
    while (at < p->end && *at != '"') {
        uint32_t character = (unsigned char)*at;
        if (character - ' ' < 0x80 - ' ' && character != '\\') {
            sum = sum * 31 + character;
            at++;
            continue;
        }
        size_t length = 0;
        if (character == '\\')
            length = plb_json_escape(at, (size_t)(p->end - at), &character);
        else if (character >= 0x80)
            length = plb_utf8_decode(at, (size_t)(p->end - at), &character);
        if (length == 0)
            break;
        sum = sum * 31 + character;
        at += length;
    }
    p->at = at;
    *hash = sum;
    return take(p, '"') || malformed(p, "a string has a bad escape, a control character, or "
                                        "bytes that are not UTF-8");
}

static bool check_digits(parser *p)
{
    if (!plb_is_digit(peek(p)))
        return malformed(p, "expected a digit");
    while (plb_is_digit(peek(p)))
        p->at++;
    return true;
}

static bool check_number(parser *p)
{
    take(p, '-');
    if (!take(p, '0') && !check_digits(p))
        return false;
    if (take(p, '.') && !check_digits(p))
        return false;
    if (!take(p, 'e') && !take(p, 'E'))
        return true;
    if (!take(p, '+'))
        take(p, '-');
    return check_digits(p);
}

static bool take_word(parser *p, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(p->end - p->at) < length || memcmp(p->at, word, length) != 0)
        return false;
    p->at += length;
    return true;
}

static bool check_value(parser *p, unsigned depth);

/* Checks a value and the space around it. */
static bool check_item(parser *p, unsigned depth)
{
    skip_space(p);
    if (!check_value(p, depth))
        return false;
    skip_space(p);
    return true;
}

static bool check_items(parser *p, unsigned depth)
{
    if (take(p, ']'))
        return true;
    do {
        if (!check_item(p, depth))
            return false;
    } while (take(p, ','));
    return take(p, ']') || malformed(p, "expected , or ]");
}

typedef struct {
    const char *text;
    uint32_t length, hash;
} seen_key;

/* Checks a key and its colon, and stores it as seen[count]. */
static bool check_key(parser *p, seen_key *seen, size_t count)
{
    skip_space(p);
    plb_json key = { p->at, 0 };
    uint32_t hash;
    if (peek(p) != '"')
        return malformed(p, "expected a key in double quotes");
    if (!check_string(p, &hash))
        return false;
    key.length = (size_t)(p->at - key.text);
    for (size_t i = 0; i < count; i++) {
        if (seen[i].hash == hash &&
            plb_json_same_string((plb_json){ seen[i].text, seen[i].length }, key)) {
            p->at = key.text;
            return malformed(p, "this key is repeated");
        }
    }
    seen[count] = (seen_key){ key.text, (uint32_t)key.length, hash };
    skip_space(p);
    return take(p, ':') || malformed(p, "expected :");
}

static bool check_members(parser *p, unsigned depth)
{
    seen_key seen[PLB_JSON_MAX_MEMBERS];
    size_t count = 0;
    if (take(p, '}'))
        return true;
    do {
        if (count == PLB_JSON_MAX_MEMBERS)
            return refuse(p, PLB_ERR_LIMIT, "an object has more than 128 members");
        if (!check_key(p, seen, count++) || !check_item(p, depth))
            return false;
    } while (take(p, ','));
    return take(p, '}') || malformed(p, "expected , or }");
}

static bool check_value(parser *p, unsigned depth)
{
    char first = peek(p);
    uint32_t hash;
    if (first == '"')
        return check_string(p, &hash);
    if (first == '-' || plb_is_digit(first))
        return check_number(p);
    if (first != '{' && first != '[')
        return take_word(p, "true") || take_word(p, "false") || take_word(p, "null") ||
               malformed(p, "expected a value");
    if (depth == PLB_JSON_MAX_DEPTH)
        return refuse(p, PLB_ERR_LIMIT, "it nests more than 32 deep");
    p->at++;
    skip_space(p);
    return first == '{' ? check_members(p, depth + 1) : check_items(p, depth + 1);
}

static plb_status report(const parser *p, const char *text, plb_error *error)
{
    uint64_t line = 1;
    const char *line_start = text;
    for (const char *at = text; at < p->at; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    uint32_t column = 1 + (uint32_t)plb_utf8_count(line_start, (size_t)(p->at - line_start));
    return plb_fail_at(error, p->code, line, column, "bad JSON: %s", p->fault);
}

plb_status plb_json_parse(plb_json *value, const char *text, size_t length, plb_error *error)
{
    if (length > PLB_JSON_MAX_BYTES)
        return plb_fail(error, PLB_ERR_LIMIT, "bad JSON: it is larger than 4 MiB");
    if (length == 0)
        text = ""; /* it may be NULL */
    parser p = { .at = text, .end = text + length };
    skip_space(&p);
    const char *start = p.at;
    if (!check_value(&p, 0))
        return report(&p, text, error);
    plb_json found = { start, (size_t)(p.at - start) };
    skip_space(&p);
    if (p.at < p.end) {
        malformed(&p, "there is more text after the value");
        return report(&p, text, error);
    }
    *value = found;
    return PLB_OK;
}
