#include "base/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SNUG_SPARE_BYTES = 256
};

static void *grow(void *items, size_t *capacity, size_t needed, size_t wanted, size_t item_size)
{
    if (needed > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t grown = wanted > needed ? wanted : needed;
    void *moved = realloc(items, grown * item_size);
    if (moved)
        *capacity = grown;
    return moved;
}

void *plb_array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    return grow(items, capacity, needed, *capacity < 4 ? 8 : *capacity * 2, item_size);
}

void *plb_array_reserve_snug(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    size_t spare = *capacity / 8 + SNUG_SPARE_BYTES / item_size;
    return grow(items, capacity, needed, *capacity + spare, item_size);
}

plb_buffer plb_buffer_over(char *text, size_t size)
{
    if (size > 0)
        text[0] = '\0';
    return (plb_buffer){ .data = text, .capacity = size, .borrowed = true };
}

bool plb_buffer_reserve(plb_buffer *buffer, size_t count)
{
    if (buffer->failed || buffer->borrowed)
        return false;
    char *data = NULL;
    if (count < SIZE_MAX - buffer->length)
        data = plb_array_reserve(buffer->data, &buffer->capacity, buffer->length + count + 1, 1);
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    data[buffer->length] = '\0';
    return true;
}

/* The bytes that can still be written, counting the NUL. */
static size_t room(const plb_buffer *buffer)
{
    return buffer->length < buffer->capacity ? buffer->capacity - buffer->length : 0;
}

void plb_buffer_append(plb_buffer *buffer, const void *bytes, size_t count)
{
    if (buffer->failed)
        return;
    if (!buffer->borrowed && count >= room(buffer) && !plb_buffer_reserve(buffer, count))
        return;
    size_t available = room(buffer);
    if (available > 0) {
        size_t fitting = count < available ? count : available - 1;
        if (fitting > 0)
            memcpy(buffer->data + buffer->length, bytes, fitting);
        buffer->data[buffer->length + fitting] = '\0';
    }
    buffer->length += count;
}

void plb_buffer_put(plb_buffer *buffer, char byte)
{
    plb_buffer_append(buffer, &byte, 1);
}

void plb_buffer_puts(plb_buffer *buffer, const char *text)
{
    plb_buffer_append(buffer, text, strlen(text));
}

void plb_buffer_printf(plb_buffer *buffer, const char *format, ...)
{
    while (!buffer->failed) {
        size_t available = room(buffer);
        char *end = available > 0 ? buffer->data + buffer->length : NULL;
        va_list arguments;
        va_start(arguments, format);
        int count = vsnprintf(end, available, format, arguments);
        va_end(arguments);
        if (count < 0) {
            buffer->failed = true;
        } else if (buffer->borrowed || (size_t)count < available) {
            buffer->length += (size_t)count;
            return;
        } else if (!plb_buffer_reserve(buffer, (size_t)count) && end) {
            *end = '\0';
        }
    }
}

const char *plb_buffer_text(const plb_buffer *buffer)
{
    return buffer->capacity > 0 ? buffer->data : "";
}

void plb_buffer_clear(plb_buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
    if (buffer->capacity > 0)
        buffer->data[0] = '\0';
}

void plb_buffer_free(plb_buffer *buffer)
{
    if (!buffer->borrowed)
        free(buffer->data);
    *buffer = (plb_buffer){ 0 };
}

char *plb_text_copy(const char *text, size_t length)
{
    char *copy = length < SIZE_MAX ? malloc(length + 1) : NULL;
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}
