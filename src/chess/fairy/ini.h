/* A variant file, cut into sections and lines. */
#ifndef PLB_CHESS_FAIRY_INI_H
#define PLB_CHESS_FAIRY_INI_H

#include <plyboard/variant.h>

#include "base/buffer.h"

enum {
    LONGEST_VARIANT_NAME = 40
};

/* "key = value". On a line without "=", the key is the whole line and the value is NULL. */
typedef struct {
    const char *key, *value;
    uint32_t line, key_column, value_column;
} plb_ini_entry;

/* "[name:parent]". */
typedef struct {
    const char *name;
    const char *parent; /* NULL if it has none */
    uint32_t line;
    size_t first, count; /* of its entries */
} plb_ini_section;

struct plb_variant_file {
    plb_buffer text; /* in ASCII, a byte for each character; all strings point into it */
    plb_ini_section *sections;
    size_t section_count, section_capacity;
    plb_ini_entry *entries;
    size_t entry_count, entry_capacity;
};

/* The section of that name in any letter case, or NULL. */
const plb_ini_section *plb_ini_find(const plb_variant_file *file, const char *name);

#endif
