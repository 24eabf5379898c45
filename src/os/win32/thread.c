#include "os/thread.h"

#include <process.h>
#include <stdlib.h>

#include "os/win32/win32.h"

struct os_thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct os_lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE changed;
};

static unsigned __stdcall enter(void *started)
{
    os_thread *thread = started;
    thread->run(thread->argument);
    return 0;
}

os_thread *os_thread_start(void (*run)(void *argument), void *argument)
{
    os_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (os_thread){ .run = run, .argument = argument };
    thread->handle = (HANDLE)_beginthreadex( // NOLINT(performance-no-int-to-ptr)
        NULL, OS_STACK_SIZE, enter, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(os_thread *thread)
{
    if (!thread)
        return;
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

/* Any lower, and a thread could wait for seconds while it holds a lock. */
void os_thread_be_nice(int steps)
{
    if (steps > 0)
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

os_lock *os_lock_new(void)
{
    os_lock *lock = malloc(sizeof *lock);
    if (lock)
        *lock = (os_lock){ SRWLOCK_INIT, CONDITION_VARIABLE_INIT };
    return lock;
}

void os_lock_free(os_lock *lock)
{
    free(lock);
}

void os_lock_acquire(os_lock *lock)
{
    AcquireSRWLockExclusive(&lock->mutex);
}

void os_lock_release(os_lock *lock)
{
    ReleaseSRWLockExclusive(&lock->mutex);
}

void os_lock_wait(os_lock *lock, int64_t ms)
{
    DWORD most = ms < 0 ? INFINITE : ms < INT32_MAX ? (DWORD)ms + 1 : INT32_MAX;
    SleepConditionVariableSRW(&lock->changed, &lock->mutex, most, 0);
}

void os_lock_wake(os_lock *lock)
{
    WakeAllConditionVariable(&lock->changed);
}
