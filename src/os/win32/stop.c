#include "os/stop.h"

#include "os/win32/win32.h"

static SRWLOCK lock = SRWLOCK_INIT;
static const os_waker *watching;

/* This runs on a thread of its own. */
static BOOL WINAPI wake(DWORD event)
{
    AcquireSRWLockExclusive(&lock);
    bool caught = watching != NULL;
    if (caught)
        os_waker_wake(watching);
    ReleaseSRWLockExclusive(&lock);
    /* After any other event, returning would end the process before it has finished its work. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return caught;
}

void os_catch_stop(const os_waker *waker)
{
    AcquireSRWLockExclusive(&lock);
    bool was_catching = watching != NULL;
    watching = waker;
    ReleaseSRWLockExclusive(&lock);
    if (waker && !was_catching)
        SetConsoleCtrlHandler(wake, TRUE);
}
