#include "os/system.h"

#include <sched.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

int os_processor_count(void)
{
#ifdef PLB_HAVE_SCHED_GETAFFINITY
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

static int64_t read_us(clockid_t clock)
{
    struct timespec now = { 0 };
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t os_steady_us(void)
{
    return read_us(CLOCK_MONOTONIC);
}

int64_t os_wall_ms(void)
{
    return read_us(CLOCK_REALTIME) / 1000;
}

static struct tm split(int64_t wall_ms, struct tm *(*convert)(const time_t *, struct tm *))
{
    time_t seconds = (time_t)(wall_ms / 1000);
    struct tm parts;
    return convert(&seconds, &parts) ? parts : (struct tm){ .tm_year = 70, .tm_mday = 1 };
}

struct tm os_local_time(int64_t wall_ms)
{
    return split(wall_ms, localtime_r);
}

struct tm os_utc_time(int64_t wall_ms)
{
    return split(wall_ms, gmtime_r);
}

bool os_random_bytes(void *bytes, size_t count)
{
    enum {
        LARGEST_REQUEST = 256
    }; /* getentropy()'s limit */
    for (size_t done = 0; done < count; done += LARGEST_REQUEST) {
        size_t left = count - done;
        if (getentropy((char *)bytes + done, left < LARGEST_REQUEST ? left : LARGEST_REQUEST) != 0)
            return false;
    }
    return true;
}

const char *os_error_text(int number)
{
    return strerror(number);
}
