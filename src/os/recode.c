/* Whole files, on every system. */
#include "os/recode.h"

#include <string.h>

#include "base/encoding.h"
#include "os/memory.h"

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
