/* What tests and fuzz targets use and MinGW lacks. On Windows each of them begins with this. */
#ifndef PLB_TESTS_SUPPORT_MINGW_H
#define PLB_TESTS_SUPPORT_MINGW_H

#include <io.h>
#include <string.h>

/* cmocka.h checks formats by this name: see PLB_FORMAT. */
#define __printf__ __gnu_printf__ /* NOLINT(bugprone-reserved-identifier) */

static inline char *strsep(char **rest, const char *separators)
{
    char *start = *rest, *end = start ? strpbrk(start, separators) : NULL;
    if (end)
        *end++ = '\0';
    *rest = end;
    return start;
}

static inline const void *memmem(const char *bytes, size_t count, const char *part, size_t length)
{
    for (size_t at = 0; at + length <= count; at++) {
        if (memcmp(bytes + at, part, length) == 0)
            return bytes + at;
    }
    return NULL;
}

static inline char *mkdtemp(char *pattern)
{
    return _mktemp(pattern) && mkdir(pattern) == 0 ? pattern : NULL;
}

#endif
