#include "os/recode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>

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
