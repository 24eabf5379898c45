/* Turning bytes, as people's editors save them, into UTF-8.
 *
 * UTF-16 and UTF-32 are known by a byte-order mark, and UTF-16 also by its zero bytes. In other
 * text, what is not UTF-8 is read as Windows-1252, which includes Latin-1. Byte-order marks are
 * dropped wherever they stand, and the encoding may change where files were joined. Line ends and
 * NULs are left as they are. A broken UTF-16 or UTF-32 character becomes U+FFFD. */
#ifndef PLB_BASE_ENCODING_H
#define PLB_BASE_ENCODING_H

#include <plyboard/base.h>

#include "base/buffer.h"

/* Appends a whole text to `out`. Fails only with PLB_ERR_NO_MEMORY. */
plb_status plb_text_to_utf8(plb_buffer *out, const void *bytes, size_t count);

/* For text that comes in pieces. Start from { 0 }. */
typedef struct {
    uint8_t unit; /* 1, 2 or 4 bytes; 0 until the start has been seen */
    bool big_endian;
    bool legacy_line; /* this line has had a byte that is not UTF-8 */
} plb_decoder;

enum {
    PLB_DECODER_LOOKAHEAD = 512
};

/* Appends to `out` and returns how many bytes it used. Unless these are the `last`, it may leave
 * up to PLB_DECODER_LOOKAHEAD: give them again with what follows. The text that comes out does
 * not depend on the sizes of the pieces. */
size_t plb_decode(plb_decoder *decoder, plb_buffer *out, const void *bytes, size_t count,
                  bool last);

#endif
