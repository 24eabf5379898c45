#include "base/utf8.h"

#include <string.h>

size_t plb_utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    size_t count = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || count > length)
        return 0;
    uint32_t value = bytes[0] & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[count] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return count;
}

size_t plb_utf8_encode(uint32_t character, char bytes[4])
{
    static const unsigned char lead[] = { 0, 0x00, 0xc0, 0xe0, 0xf0 };
    size_t count = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = count - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    bytes[0] = (char)(lead[count] | character);
    return count;
}

bool plb_utf8_valid(const char *text, size_t length)
{
    uint32_t character = 0;
    for (size_t at = 0; at < length;) {
        size_t count = plb_utf8_decode(text + at, length - at, &character);
        if (count == 0)
            return false;
        at += count;
    }
    return true;
}

size_t plb_utf8_count(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)text[i] & 0xc0) != 0x80;
    return count;
}

bool plb_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

void plb_utf8_make_printable(char *text)
{
    char *out = text;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = 0;
        size_t count = plb_utf8_decode(text, (size_t)(end - text), &character);
        if (count == 0 || plb_is_control(character)) {
            *out++ = '?';
        } else {
            memmove(out, text, count);
            out += count;
        }
        text += count > 0 ? count : 1;
    }
    *out = '\0';
}

bool plb_is_word(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++) {
        if (word[i] == '\0' || plb_lower(text[i]) != plb_lower(word[i]))
            return false;
    }
    return word[length] == '\0';
}
