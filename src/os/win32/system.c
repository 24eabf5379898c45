#include "os/system.h"

#include "os/win32/win32.h"

/* It needs windows.h first. */
#include <bcrypt.h>

int os_processor_count(void)
{
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? __builtin_popcountll(allowed) : 1;
}

int64_t os_steady_us(void)
{
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000 +
           ticks.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

/* Windows counts in tenths of a microsecond, from 1601. */
int64_t os_wall_ms(void)
{
    const int64_t ms_before_1970 = 11644473600000;
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return ((int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000 - ms_before_1970;
}

static struct tm split(int64_t wall_ms, errno_t (*convert)(struct tm *, const time_t *))
{
    time_t seconds = wall_ms / 1000;
    struct tm parts;
    return convert(&parts, &seconds) == 0 ? parts : (struct tm){ .tm_year = 70, .tm_mday = 1 };
}

struct tm os_local_time(int64_t wall_ms)
{
    return split(wall_ms, _localtime64_s);
}

struct tm os_utc_time(int64_t wall_ms)
{
    return split(wall_ms, _gmtime64_s);
}

bool os_random_bytes(void *bytes, size_t count)
{
    return count <= ULONG_MAX &&
           BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
