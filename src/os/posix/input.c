#include "os/input.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "os/system.h"

enum {
    LONGEST_WAIT_MS = 1000 /* so that a signal that comes just before a wait is still seen */
};

static atomic_bool interrupted; /* set by the signal handler, and read by any thread */

static void note_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

void os_input_catch_interrupt(void)
{
    struct sigaction action = { .sa_handler = note_interrupt,
                                .sa_flags = (int)(SA_RESETHAND | SA_RESTART) };
    if (!interrupted)
        sigaction(SIGINT, &action, NULL);
}

bool os_input_is_interrupted(void)
{
    return interrupted;
}

int os_input_byte(int64_t deadline)
{
    while (!interrupted) {
        int64_t now = os_steady_ms();
        if (now >= deadline)
            return OS_INPUT_LATE;
        struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
        int ready = poll(
            &input, 1, deadline - now < LONGEST_WAIT_MS ? (int)(deadline - now) : LONGEST_WAIT_MS);
        if (ready == 0)
            continue;
        unsigned char byte = 0;
        ssize_t count = ready > 0 ? read(STDIN_FILENO, &byte, 1) : -1;
        if (count > 0)
            return byte;
        if (count == 0 || (errno != EINTR && errno != EAGAIN))
            break;
    }
    return OS_INPUT_END;
}

ptrdiff_t os_input_read(void *bytes, size_t size)
{
    ssize_t count;
    do
        count = read(STDIN_FILENO, bytes, size);
    while (count < 0 && errno == EINTR);
    return count;
}
