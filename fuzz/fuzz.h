/* What every fuzz target needs. */
#ifndef PLB_FUZZ_FUZZ_H
#define PLB_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerInitialize(int *count, char ***arguments);

/* Builds libFuzzer's flags into a target. They go first, so that the command line overrides them.
 */
#define FUZZ_FLAGS(...)                                                               \
    int LLVMFuzzerInitialize(int *count, char ***arguments)                           \
    {                                                                                 \
        static const char *const flags[] = { __VA_ARGS__ };                           \
        return fuzz_add_flags(count, arguments, flags, sizeof flags / sizeof *flags); \
    }

static inline int fuzz_add_flags(int *count, char ***arguments, const char *const *flags,
                                 size_t added)
{
    static char **all;
    all = calloc((size_t)*count + added + 1, sizeof *all);
    if (!all)
        abort();
    all[0] = (*arguments)[0];
    memcpy(all + 1, flags, added * sizeof *all);
    memcpy(all + 1 + added, *arguments + 1, ((size_t)*count - 1) * sizeof *all);
    *count += (int)added;
    *arguments = all;
    return 0;
}

/* Unlike assert(), this holds in a release build too. */
#define REQUIRE(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

#endif
