#include "os/letters.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wctype.h>

#include "base/utf8.h"

static locale_t unicode;

static void load_tables(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

static uint32_t fold(uint32_t character)
{
    if (character < 0x80)
        return (uint32_t)plb_lower((char)character);
    /* By way of the capital, so that the two small sigmas meet. */
    return unicode ? towlower_l(towupper_l(character, unicode), unicode) : character;
}

void os_fold_case(const char *text, plb_buffer *folded)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_tables);
    const char *end = text + strlen(text);
    uint32_t character = 0;
    for (size_t length; (length = plb_utf8_decode(text, (size_t)(end - text), &character));) {
        char bytes[4];
        plb_buffer_append(folded, bytes, plb_utf8_encode(fold(character), bytes));
        text += length;
    }
    plb_buffer_puts(folded, text);
}
