#include "os/recode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "os/memory.h"

struct os_recoder {
    iconv_t converter;
};

os_recoder *os_recoder_open(const char *encoding)
{
    /* To iconv, an empty name means the locale's. */
    iconv_t converter = iconv_open("UTF-8", *encoding ? encoding : "?");
    if ((intptr_t)converter == -1)
        return NULL;
    os_recoder *recoder = os_alloc(sizeof *recoder);
    recoder->converter = converter;
    return recoder;
}

void os_recoder_close(os_recoder *recoder)
{
    if (recoder)
        iconv_close(recoder->converter);
    free(recoder);
}

bool os_recode(os_recoder *recoder, const char *bytes, size_t count, bool last, size_t *used,
               plb_buffer *out)
{
    char *in = (char *)bytes;
    int failure = 0;
    for (bool flushed = false;
         failure == E2BIG || (!failure && (count > 0 || (last && !flushed)));) {
        char piece[16 * 1024];
        char *end = piece;
        size_t room = sizeof piece;
        flushed = count == 0;
        bool done =
            iconv(recoder->converter, flushed ? NULL : &in, &count, &end, &room) != SIZE_MAX;
        failure = done ? 0 : errno;
        plb_buffer_append(out, piece, (size_t)(end - piece));
    }
    if (out->failed)
        os_out_of_memory();
    *used = (size_t)(in - bytes);
    return !failure || (failure == EINVAL && !last);
}

/* ---- Whole files ---- */

/* The number of the line in which a text's first `count` bytes end. */
static uint64_t line_after(const char *text, size_t count)
{
    uint64_t line = 1;
    for (size_t i = 0; i < count; i++)
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    return line;
}

static void replace(plb_buffer *old, plb_buffer text)
{
    if (text.failed)
        os_out_of_memory();
    plb_buffer_free(old);
    *old = text;
}

bool os_decode_file(os_recoder *recoder, plb_buffer *bytes, os_decoding *found)
{
    *found = (os_decoding){ 0 };
    if (recoder) {
        plb_buffer recoded = { 0 };
        size_t used = 0;
        if (!os_recode(recoder, plb_buffer_text(bytes), bytes->length, true, &used, &recoded))
            *found =
                (os_decoding){ line_after(plb_buffer_text(&recoded), recoded.length), used + 1 };
        replace(bytes, recoded);
        if (found->line)
            return false;
    }
    plb_buffer text = { 0 };
    plb_decoder decoder = { 0 };
    plb_decode(&decoder, &text, plb_buffer_text(bytes), bytes->length, true);
    replace(bytes, text);
    /* A file that is not text at all gets its reader's refusal instead. */
    if (decoder.fell_back && strlen(text.data) == text.length)
        found->line = line_after(text.data, decoder.fallback_at);
    return true;
}
