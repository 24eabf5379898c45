/* No one call waits for a console, a pipe and a file alike. So a thread reads, when it is asked. */
#include "os/input.h"

#include <stdatomic.h>

#include "os/memory.h"
#include "os/system.h"
#include "os/terminal.h"
#include "os/thread.h"
#include "os/win32/win32.h"

enum {
    CTRL_Z = 0x1A,
    LONGEST_WAIT_MS = 100, /* after which a Ctrl-C is seen */
    PIECE = 1024,          /* in UTF-16 units, each of which takes up to three bytes */
};

static atomic_bool interrupted;

/* ---- Reading ---- */

static ptrdiff_t failed(void)
{
    win32_fail();
    return -1;
}

/* A console gives letters outside ASCII whole only as UTF-16. */
static ptrdiff_t read_console(HANDLE console, char *bytes, size_t size)
{
    wchar_t units[PIECE + 1];
    DWORD count = 0, more = 0, most = size / 3 - 1 < PIECE ? (DWORD)(size / 3 - 1) : PIECE;
    if (!ReadConsoleW(console, units, most, &count, NULL))
        return failed();
    if (count == 0 || units[0] == CTRL_Z)
        return 0;
    if (IS_HIGH_SURROGATE(units[count - 1]))
        ReadConsoleW(console, units + count, 1, &more, NULL);
    return WideCharToMultiByte(CP_UTF8, 0, units, (int)(count + more), bytes, 3 * (int)(most + 1),
                               NULL, NULL);
}

ptrdiff_t os_input_read(void *bytes, size_t size)
{
    HANDLE input = win32_handle_of(stdin);
    if (os_is_terminal(stdin))
        return read_console(input, bytes, size);
    DWORD count = 0;
    if (ReadFile(input, bytes, size < INT_MAX ? (DWORD)size : INT_MAX, &count, NULL))
        return count;
    return GetLastError() == ERROR_BROKEN_PIPE ? 0 : failed();
}

/* ---- Ctrl-C ---- */

static BOOL WINAPI note_interrupt(DWORD event)
{
    return event == CTRL_C_EVENT && !atomic_exchange(&interrupted, true);
}

void os_input_catch_interrupt(void)
{
    static atomic_flag catching = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&catching))
        SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool os_input_is_interrupted(void)
{
    return interrupted;
}

/* ---- Waiting ---- */

static struct {
    os_lock *lock;
    bool wanted, ended; /* while more is wanted, the bytes are the thread's */
    size_t taken, count;
    unsigned char bytes[4 * PIECE];
} input;

static void read_when_wanted(void *unused)
{
    (void)unused;
    os_lock_acquire(input.lock);
    for (;;) {
        while (!input.wanted)
            os_lock_wait(input.lock, -1);
        os_lock_release(input.lock);
        ptrdiff_t count = os_input_read(input.bytes, sizeof input.bytes);
        os_lock_acquire(input.lock);
        input.wanted = false;
        input.ended = count <= 0;
        input.taken = 0;
        input.count = count > 0 ? (size_t)count : 0;
        os_lock_wake(input.lock);
    }
}

static int next_byte(int64_t deadline)
{
    while (!interrupted && !input.ended) {
        int64_t left = deadline - os_steady_ms();
        if (left <= 0)
            return OS_INPUT_LATE;
        if (input.taken < input.count)
            return input.bytes[input.taken++];
        input.wanted = true;
        os_lock_wake(input.lock);
        os_lock_wait(input.lock, left < LONGEST_WAIT_MS ? left : LONGEST_WAIT_MS);
    }
    return OS_INPUT_END;
}

int os_input_byte(int64_t deadline)
{
    if (!input.lock) {
        input.lock = os_need(os_lock_new());
        os_need(os_thread_start(read_when_wanted, NULL)); /* it ends with the process */
    }
    os_lock_acquire(input.lock);
    int byte = next_byte(deadline);
    os_lock_release(input.lock);
    return byte;
}
