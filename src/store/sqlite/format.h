/* The headers of a SQLite database and its log, from the documented file format. */
#ifndef PLB_STORE_SQLITE_FORMAT_H
#define PLB_STORE_SQLITE_FORMAT_H

#include <stdint.h>

enum {
    FORMAT_HEADER_SIZE = 100,
    FORMAT_WAL_HEADER_SIZE = 32,

    /* Offsets in the former. */
    FORMAT_PAGE_SIZE = 16,
    FORMAT_WRITE_VERSION = 18,
    FORMAT_RESERVED_BYTES = 20,
    FORMAT_PAGE_COUNT = 28,
    FORMAT_FREELIST = 32,
    FORMAT_SCHEMA_COOKIE = 40,

    FORMAT_WAL_MODE = 2 /* a write version */
};

/* Reads a big-endian number of up to four bytes. */
static inline uint32_t format_number(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* A page size is stored in two bytes. */
static inline uint32_t format_page_size(uint32_t stored)
{
    return stored == 1 ? 65536 : stored;
}

#endif
