#include "support/allocation.h"

#include "support/test.h"

/* Calls until the one that fails, counting it; 0 if none will. */
static _Thread_local long countdown;
static _Thread_local bool failed;

void test_fail_allocation(long successes)
{
#ifndef PLB_WRAP_ALLOCATION
    skip();
#endif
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
    if (countdown == 0 || --countdown > 0)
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
