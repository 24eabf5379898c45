/* What is built on each system's clock and random bytes. */
#include "os/system.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/compiler.h"

int64_t os_steady_ms(void)
{
    return os_steady_us() / 1000;
}

uint64_t os_random_number(void)
{
    /* Fetched in bulk, as every move takes some. */
    static _Thread_local uint64_t pool[32];
    static _Thread_local size_t left;
    if (left == 0) {
        if (!os_random_bytes(pool, sizeof pool)) {
            perror("plyboard: the system gives no random numbers");
            abort();
        }
        left = PLB_COUNT(pool);
    }
    return pool[--left];
}
