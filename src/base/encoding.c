#include "base/encoding.h"

#include <string.h>

#include "base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
    STEP_LOOKAHEAD = 8 /* the most bytes that decide one character */
};

typedef const unsigned char *cursor;

static void put_character(plb_buffer *out, uint32_t character)
{
    char bytes[4];
    if (character != BYTE_ORDER_MARK)
        plb_buffer_append(out, bytes, plb_utf8_encode(character, bytes));
}

static bool starts_with(cursor at, cursor end, const char *bytes, size_t count)
{
    return (size_t)(end - at) >= count && memcmp(at, bytes, count) == 0;
}

static void switch_to(plb_decoder *decoder, uint8_t unit, bool big_endian)
{
    *decoder = (plb_decoder){ .unit = unit, .big_endian = big_endian };
}

/* Without a mark, UTF-16 shows as ASCII characters that have a zero byte, all on the same side. */
static void detect(plb_decoder *decoder, cursor at, cursor end)
{
    size_t count = end - at < PLB_DECODER_LOOKAHEAD ? (size_t)(end - at) : PLB_DECODER_LOOKAHEAD;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        little += at[i] != 0 && at[i + 1] == 0;
        big += at[i] == 0 && at[i + 1] != 0;
    }
    size_t most = little > big ? little : big;
    size_t pairs_at_start = 0;
    for (size_t i = 0; i + 1 < count && i < 64; i += 2)
        pairs_at_start += at[i] == 0 || at[i + 1] == 0;

    if (starts_with(at, end, "\xff\xfe\0\0", 4) || starts_with(at, end, "\0\0\xfe\xff", 4))
        switch_to(decoder, 4, at[0] == 0);
    else if (starts_with(at, end, "\xff\xfe", 2) || starts_with(at, end, "\xfe\xff", 2))
        switch_to(decoder, 2, at[0] == 0xfe);
    else if (most >= 2 && most * 16 >= count && pairs_at_start > 0)
        switch_to(decoder, 2, big > little);
    else
        switch_to(decoder, 1, false);
}

/* ---- UTF-8 and Windows-1252 ---- */

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[32] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static cursor skip_ascii(cursor at, cursor end)
{
    for (; end - at >= 32; at += 32) {
        uint64_t words[4];
        memcpy(words, at, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U)
            break;
    }
    while (at < end && *at < 0x80)
        at++;
    return at;
}

/* In Windows-1252, É, ß, à, è or é before closing punctuation can look like UTF-8 by chance. */
static bool often_ends_a_word(unsigned char byte)
{
    return byte == 0xc9 || byte == 0xdf || byte == 0xe0 || byte == 0xe8 || byte == 0xe9;
}

/* Takes a run of ASCII that ends by `stop`, or one other character. */
static cursor step_narrow(plb_decoder *decoder, plb_buffer *out, cursor at, cursor stop, cursor end)
{
    size_t count = (size_t)(skip_ascii(at, stop) - at);
    if (count > 0) {
        if (decoder->legacy_line && (memchr(at, '\n', count) || memchr(at, '\r', count)))
            decoder->legacy_line = false;
        plb_buffer_append(out, at, count);
        return at + count;
    }
    bool little = starts_with(at, end, "\xff\xfe", 2) && end - at >= 4 && at[3] == 0;
    if (little || starts_with(at, end, "\xfe\xff\0", 3)) {
        switch_to(decoder, 2, !little);
        return at + 2;
    }
    uint32_t character = 0;
    count = plb_utf8_decode((const char *)at, (size_t)(end - at), &character);
    if (count == 0 || (decoder->legacy_line && often_ends_a_word(*at))) {
        decoder->legacy_line = true;
        character = from_windows_1252(*at);
        count = 1;
    }
    put_character(out, character);
    return at + count;
}

/* ---- UTF-16 and UTF-32 ---- */

static uint32_t unit_at(const plb_decoder *decoder, cursor at)
{
    uint32_t value = 0;
    for (int i = 0; i < decoder->unit; i++)
        value = value << 8 | at[decoder->big_endian ? i : decoder->unit - 1 - i];
    return value;
}

/* Whether a file of one-byte text was joined on here: by its mark, or by a PGN game's start. */
static bool narrow_text_starts(cursor at, cursor end)
{
    return (*at == 0xef && starts_with(at, end, "\xef\xbb\xbf", 3)) ||
           (*at == '[' && starts_with(at, end, "[Event \"", 8));
}

static cursor step_wide(plb_decoder *decoder, plb_buffer *out, cursor at, cursor end)
{
    if (end - at < decoder->unit) {
        put_character(out, REPLACEMENT);
        return end;
    }
    if (narrow_text_starts(at, end)) {
        switch_to(decoder, 1, false);
        return at;
    }
    uint32_t character = unit_at(decoder, at);
    at += decoder->unit;
    if (decoder->unit == 2 && character == 0xfffe) {
        decoder->big_endian = !decoder->big_endian;
        return at;
    }
    if (decoder->unit == 2 && character >> 10 == 0xd800 >> 10 && end - at >= 2 &&
        unit_at(decoder, at) >> 10 == 0xdc00 >> 10) {
        character = 0x10000 + ((character & 0x3ff) << 10 | (unit_at(decoder, at) & 0x3ff));
        at += 2;
    }
    bool broken = character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff);
    put_character(out, broken ? REPLACEMENT : character);
    return at;
}

size_t plb_decode(plb_decoder *decoder, plb_buffer *out, const void *bytes, size_t count, bool last)
{
    size_t needed = decoder->unit == 0 ? PLB_DECODER_LOOKAHEAD : STEP_LOOKAHEAD;
    if (count == 0 || (!last && count < needed))
        return 0;
    cursor at = bytes;
    cursor end = at + count;
    cursor stop = last ? end : end - STEP_LOOKAHEAD;
    if (decoder->unit == 0)
        detect(decoder, at, end);
    while (at < stop) {
        at = decoder->unit == 1 ? step_narrow(decoder, out, at, stop, end)
                                : step_wide(decoder, out, at, end);
    }
    return (size_t)(at - (cursor)bytes);
}

plb_status plb_text_to_utf8(plb_buffer *out, const void *bytes, size_t count)
{
    plb_decoder decoder = { 0 };
    plb_decode(&decoder, out, bytes, count, true);
    return out->failed ? PLB_ERR_NO_MEMORY : PLB_OK;
}
