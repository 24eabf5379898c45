/* Walks JSON that plb_json_parse() has found valid. */
#include <string.h>

#include "base/json.h"
#include "base/utf8.h"

static bool read_code_unit(const char *text, size_t length, uint32_t *unit)
{
    if (length < 6 || text[0] != '\\' || text[1] != 'u')
        return false;
    *unit = 0;
    for (size_t i = 2; i < 6; i++) {
        char c = plb_lower(text[i]);
        if (!plb_is_digit(c) && (c < 'a' || c > 'f'))
            return false;
        *unit = *unit * 16 + (uint32_t)(plb_is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    return true;
}

size_t plb_json_escape(const char *text, size_t length, uint32_t *character)
{
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = length >= 2 ? memchr(letters, text[1], sizeof letters - 1) : NULL;
    if (letter) {
        *character = (uint32_t)meanings[letter - letters];
        return 2;
    }
    uint32_t high, low;
    if (!read_code_unit(text, length, &high) || high == 0)
        return 0;
    if (high < 0xD800 || high > 0xDFFF) {
        *character = high;
        return 6;
    }
    if (high > 0xDBFF || !read_code_unit(text + 6, length - 6, &low) || low < 0xDC00 ||
        low > 0xDFFF)
        return 0;
    *character = 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
    return 12;
}

plb_json_type plb_json_type_of(plb_json value)
{
    if (!value.text)
        return PLB_JSON_ABSENT;
    switch (value.text[0]) {
    case 'n':
        return PLB_JSON_NULL;
    case 't':
    case 'f':
        return PLB_JSON_BOOL;
    case '"':
        return PLB_JSON_STRING;
    case '[':
        return PLB_JSON_ARRAY;
    case '{':
        return PLB_JSON_OBJECT;
    default:
        return PLB_JSON_NUMBER;
    }
}

/* Outside strings, valid text has no byte up to ' ' that is not white space. */
static bool is_separator(char c)
{
    return c <= ' ' || c == ',' || c == ':';
}

/* `end` is that of a value around the string. */
static inline const char *past_string(const char *at, const char *end)
{
    for (;;) {
        at = memchr(at + 1, '"', (size_t)(end - at - 1));
        const char *escapes = at;
        while (escapes[-1] == '\\')
            escapes--;
        if ((at - escapes) % 2 == 0)
            return at + 1;
    }
}

static const char *past_container(const char *at, const char *end)
{
    unsigned depth = 0;
    do {
        if (*at == '"') {
            at = past_string(at, end);
            continue;
        }
        depth += *at == '[' || *at == '{';
        depth -= *at == ']' || *at == '}';
        at++;
    } while (depth > 0);
    return at;
}

/* The next key or value inside a container; absent at its closing bracket. */
static inline plb_json value_from(const char *at, plb_json container)
{
    while (is_separator(*at))
        at++;
    const char *end = at;
    if (*at == '"') {
        end = past_string(at, container.text + container.length);
    } else if (*at == '[' || *at == '{') {
        end = past_container(at, container.text + container.length);
    } else {
        while (!is_separator(*end) && *end != ']' && *end != '}')
            end++;
    }
    return (plb_json){ end > at ? at : NULL, (size_t)(end - at) };
}

bool plb_json_next(plb_json container, plb_json *key, plb_json *item)
{
    plb_json_type type = plb_json_type_of(container);
    if (type != PLB_JSON_ARRAY && type != PLB_JSON_OBJECT)
        return false;
    plb_json first =
        value_from(item->text ? item->text + item->length : container.text + 1, container);
    if (!first.text)
        return false;
    *item = type == PLB_JSON_OBJECT ? value_from(first.text + first.length, container) : first;
    if (key)
        *key = type == PLB_JSON_OBJECT ? first : (plb_json){ 0 };
    return true;
}

plb_json plb_json_get(plb_json object, const char *key)
{
    if (plb_json_type_of(object) != PLB_JSON_OBJECT)
        return (plb_json){ 0 };
    for (plb_json name, item = { object.text, 1 };
         (name = value_from(item.text + item.length, object)).text;) {
        item = value_from(name.text + name.length, object);
        bool may_match = name.text[1] == key[0] || name.text[1] == '\\' || key[0] == '\0';
        if (may_match && plb_json_is(name, key))
            return plb_json_type_of(item) == PLB_JSON_NULL ? (plb_json){ 0 } : item;
    }
    return (plb_json){ 0 };
}

bool plb_json_is_true(plb_json value)
{
    return value.text && value.text[0] == 't';
}

/* Gives a string's bytes one at a time, with its escapes undone. */
typedef struct {
    const char *at, *end;
    char escaped[4];
    size_t used, count;
} string_reader;

static string_reader read_string(plb_json string)
{
    return (string_reader){ .at = string.text + 1, .end = string.text + string.length - 1 };
}

/* NUL at the end. */
static inline char next_byte(string_reader *r)
{
    if (r->used < r->count)
        return r->escaped[r->used++];
    if (r->at == r->end)
        return '\0';
    if (*r->at != '\\')
        return *r->at++;
    uint32_t character = 0;
    r->at += plb_json_escape(r->at, (size_t)(r->end - r->at), &character);
    r->count = plb_utf8_encode(character, r->escaped);
    r->used = 1;
    return r->escaped[0];
}

bool plb_json_is(plb_json value, const char *text)
{
    if (plb_json_type_of(value) != PLB_JSON_STRING)
        return false;
    for (string_reader r = read_string(value); next_byte(&r) == *text; text++) {
        if (*text == '\0')
            return true;
    }
    return false;
}

bool plb_json_same_string(plb_json a, plb_json b)
{
    string_reader left = read_string(a), right = read_string(b);
    char byte;
    do {
        byte = next_byte(&left);
        if (byte != next_byte(&right))
            return false;
    } while (byte != '\0');
    return true;
}

size_t plb_json_string(plb_json value, char *text, size_t size)
{
    size_t length = 0;
    if (plb_json_type_of(value) == PLB_JSON_STRING) {
        string_reader r = read_string(value);
        for (char byte = next_byte(&r); byte != '\0'; byte = next_byte(&r), length++) {
            if (length < size)
                text[length] = byte;
        }
    }
    if (size > 0)
        text[length < size ? length : size - 1] = '\0';
    return length;
}

bool plb_json_short_string(plb_json value, char *text, size_t size)
{
    return plb_json_string(value, text, size) < size && plb_json_type_of(value) == PLB_JSON_STRING;
}

bool plb_json_integer(plb_json value, int64_t least, int64_t most, int64_t *number)
{
    if (plb_json_type_of(value) != PLB_JSON_NUMBER)
        return false;
    const char *at = value.text, *end = at + value.length;
    bool negative = *at == '-';
    int64_t found = 0;
    for (at += negative; at < end && plb_is_digit(*at); at++) {
        int digit = negative ? '0' - *at : *at - '0';
        if (__builtin_mul_overflow(found, 10, &found) ||
            __builtin_add_overflow(found, digit, &found))
            return false;
    }
    while (at < end && (*at == '.' || *at == '0'))
        at++;
    if (at < end || found < least || found > most)
        return false;
    *number = found;
    return true;
}

bool plb_json_integers(plb_json array, int64_t least, int64_t most, int64_t *numbers, size_t count)
{
    if (plb_json_type_of(array) != PLB_JSON_ARRAY)
        return false;
    plb_json item = { 0 };
    for (size_t i = 0; i < count; i++) {
        if (!plb_json_next(array, NULL, &item) || !plb_json_integer(item, least, most, &numbers[i]))
            return false;
    }
    return !plb_json_next(array, NULL, &item);
}

plb_json plb_json_unknown_key(plb_json object, const char *const *names, const char *also)
{
    plb_json key, item = { 0 };
    while (plb_json_next(object, &key, &item)) {
        const char *const *name = names;
        while (*name && !plb_json_is(key, *name))
            name++;
        if (!*name && !(also && plb_json_is(key, also)))
            return key;
    }
    return (plb_json){ 0 };
}
