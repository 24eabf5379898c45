#include "os/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void os_out_of_memory(void)
{
    fputs("plyboard: out of memory\n", stderr);
    abort();
}

void *os_alloc(size_t size)
{
    return os_need(calloc(1, size > 0 ? size : 1));
}

void *os_copy(const void *bytes, size_t size)
{
    return memcpy(os_alloc(size), bytes, size);
}

char *os_copy_text(const char *text)
{
    return os_copy(text, strlen(text) + 1);
}

void os_set_text(char *to, size_t size, const char *text)
{
    size_t length = text ? strnlen(text, size - 1) : 0;
    if (length > 0)
        memmove(to, text, length);
    to[length] = '\0';
}
