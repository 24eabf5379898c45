/* UTF-8, and ASCII letter case that does not depend on the locale. */
#ifndef PLB_BASE_UTF8_H
#define PLB_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads one character. Returns its length in bytes, or 0 if the text does not start with one. */
size_t plb_utf8_decode(const char *text, size_t length, uint32_t *character);

/* Writes one character, without a NUL, and returns its length. */
size_t plb_utf8_encode(uint32_t character, char bytes[4]);

bool plb_utf8_valid(const char *text, size_t length);

/* The number of characters in valid UTF-8. */
size_t plb_utf8_count(const char *text, size_t length);

/* Whether a terminal might obey this character, or reorder or break a line for it. */
bool plb_is_control(uint32_t character);

/* Replaces each control character, and each byte that is not UTF-8, with '?'. */
void plb_utf8_make_printable(char *text);

static inline bool plb_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char plb_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char plb_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* Whether `text` is `word`, whatever the case of its ASCII letters. */
bool plb_is_word(const char *text, size_t length, const char *word);

#endif
