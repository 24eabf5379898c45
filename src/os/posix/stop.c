#include "os/stop.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>

static const os_waker *_Atomic watching;

static void wake(int number)
{
    (void)number;
    int cause = errno;
    os_waker_wake(watching);
    errno = cause;
}

void os_catch_stop(const os_waker *waker)
{
    struct sigaction action = { .sa_handler = waker ? wake : SIG_DFL, .sa_flags = SA_RESTART };
    if (waker)
        watching = waker;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}
