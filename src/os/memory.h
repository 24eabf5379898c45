/* Memory for the server. It keeps nothing that is confirmed in memory alone, so when memory runs
 * out it says so and ends, which is safer than going on half-changed. */
#ifndef PLB_OS_MEMORY_H
#define PLB_OS_MEMORY_H

#include <stddef.h>

_Noreturn void os_out_of_memory(void);

/* Gives `pointer`, which is the result of an allocation and so must not be NULL. */
static inline void *os_need(void *pointer)
{
    if (!pointer)
        os_out_of_memory();
    return pointer;
}

/* Zeroed memory and copies, to free(). */
void *os_alloc(size_t size);
void *os_copy(const void *bytes, size_t size);
char *os_copy_text(const char *text);

/* Copies as much of `text` as fits, and a NUL. NULL counts as "". */
void os_set_text(char *to, size_t size, const char *text);
#define SET_TEXT(array, text) os_set_text(array, sizeof(array), text)

#endif
