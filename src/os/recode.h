/* Text in a named encoding, as UTF-8. */
#ifndef PLB_OS_RECODE_H
#define PLB_OS_RECODE_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct os_recoder os_recoder;

/* NULL if the system knows no encoding of that name. */
os_recoder *os_recoder_open(const char *encoding);
void os_recoder_close(os_recoder *recoder);

/* Appends to `out`, and sets *used. Unless the bytes are the `last`, it may leave the start of a
 * character: give that again with what follows. False if the byte at *used is not the encoding's.
 */
bool os_recode(os_recoder *recoder, const char *bytes, size_t count, bool last, size_t *used,
               plb_buffer *out);

typedef struct {
    uint64_t line; /* of the bad byte, or from which the text was read as Windows-1252; or 0 */
    size_t byte;   /* the bad one, from 1 */
} os_decoding;

/* Replaces a file's bytes with their text. If `recoder` is NULL, they are read as base/encoding.h
 * says. False if a byte is not the encoding's. */
bool os_decode_file(os_recoder *recoder, plb_buffer *bytes, os_decoding *found);

#endif
