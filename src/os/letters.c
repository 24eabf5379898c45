#include "os/letters.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <uninorm.h>
#include <unistr.h>

#include "os/memory.h"

enum {
    DOTLESS_I = 0x131,
    DOT_ABOVE = 0x307
};

/* Turkish pairs I with a dotless i, and i with a dotted I, so the four must count as one. */
static size_t merge_every_i(uint8_t *text, size_t length)
{
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        ucs4_t character = 0;
        size_t size = (size_t)u8_mbtouc(&character, text + at, length - at);
        if (character == DOTLESS_I) {
            text[kept++] = 'i';
        } else if (character != DOT_ABOVE || kept == 0 || text[kept - 1] != 'i') {
            memmove(text + kept, text + at, size);
            kept += size;
        }
        at += size;
    }
    return kept;
}

void os_fold_case(const char *text, plb_buffer *folded)
{
    size_t length = 0;
    uint8_t *parts = os_need(
        u8_casefold((const uint8_t *)text, strlen(text), NULL, UNINORM_NFKD, NULL, &length));
    size_t kept = merge_every_i(parts, length);
    uint8_t *whole = os_need(u8_normalize(UNINORM_NFC, parts, kept, NULL, &length));
    plb_buffer_append(folded, whole, length);
    free(whole);
    free(parts);
}
