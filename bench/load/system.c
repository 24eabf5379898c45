/* The time, timers, and giving up. */
#include <event2/event.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "load.h"

int64_t load_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void load_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("load: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(EXIT_FAILURE);
}

void load_set_timer(struct event *timer, int64_t delay)
{
    event_base_update_cache_time(event_get_base(timer));
    event_add(timer, &(struct timeval){ delay / 1000000, delay % 1000000 });
}
