/* Text and bytes that grow. */
#ifndef PLB_BASE_BUFFER_H
#define PLB_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/compiler.h"

/* Start from { 0 } for a buffer on the heap, or from plb_buffer_over() for a caller's array.
 * Append freely and test `failed` once at the end. Once written to, the data ends with a NUL. */
typedef struct {
    char *data;
    size_t length; /* over a caller's array: of the whole text, even the part that did not fit */
    size_t capacity;
    bool borrowed;
    bool failed; /* memory ran out; later appends do nothing */
} plb_buffer;

/* Writes into `text` as snprintf() would, and never allocates or fails. */
plb_buffer plb_buffer_over(char *text, size_t size);

void plb_buffer_append(plb_buffer *buffer, const void *bytes, size_t count);
void plb_buffer_put(plb_buffer *buffer, char byte);
void plb_buffer_puts(plb_buffer *buffer, const char *text);
void plb_buffer_printf(plb_buffer *buffer, const char *format, ...) PLB_PRINTF(2);

/* Makes room on the heap for `count` more bytes and a NUL. */
bool plb_buffer_reserve(plb_buffer *buffer, size_t count);

/* The text so far; "" if there is none. */
const char *plb_buffer_text(const plb_buffer *buffer);

/* Empties the buffer and forgets a failure, but keeps the memory. */
void plb_buffer_clear(plb_buffer *buffer);
void plb_buffer_free(plb_buffer *buffer);

/* A copy on the heap with a NUL added, or NULL. */
char *plb_text_copy(const char *text, size_t length);

/* Gives an array with room for `needed` items, at least one: `items` or its replacement.
 * Gives NULL, and leaves `items` alone, if memory runs out. */
void *plb_array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* The same, but it grows by an eighth and not double, for arrays of which thousands are live. */
void *plb_array_reserve_snug(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
