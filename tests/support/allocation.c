#include "support/allocation.h"

#include <errno.h>

#include "support/test.h"

/* The thread whose allocation will fail, known by its errno. MinGW's _Thread_local cannot serve
 * here, as it calls malloc(). */
static int *_Atomic thread;
/* Calls until the one that fails, counting it; 0 if none will. */
static long countdown;
static bool failed;

void test_fail_allocation(long successes)
{
#ifndef PLB_WRAP_ALLOCATION
    skip();
#endif
    thread = &errno;
    countdown = successes + 1;
    failed = false;
}

bool test_allocation_failed(void)
{
    countdown = 0;
    return failed;
}

#ifdef PLB_WRAP_ALLOCATION
static bool fails(void)
{
    if (thread != &errno || countdown == 0 || --countdown > 0)
        return false;
    failed = true;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return fails() ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
#endif
