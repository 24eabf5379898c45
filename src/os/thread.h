/* Threads, and a lock with one condition to wait on. */
#ifndef PLB_OS_THREAD_H
#define PLB_OS_THREAD_H

#include <stdint.h>

/* Searches and perft keep a move list on the stack at each ply. */
enum {
    OS_STACK_SIZE = 8 << 20
};

typedef struct os_thread os_thread;

/* NULL if the thread cannot start. Signals are left to the main thread. */
os_thread *os_thread_start(void (*run)(void *argument), void *argument);

/* Waits for the thread to end, and frees it. Accepts NULL. */
void os_thread_join(os_thread *thread);

/* Lowers the calling thread's priority by `steps`, as nice(1) does a program's. */
void os_thread_be_nice(int steps);

typedef struct os_lock os_lock;

os_lock *os_lock_new(void);
void os_lock_free(os_lock *lock);
void os_lock_acquire(os_lock *lock);
void os_lock_release(os_lock *lock);

/* Releases the lock until os_lock_wake(), or at most `ms` if that is not negative, and takes it
 * again. It may return early, so wait in a loop. */
void os_lock_wait(os_lock *lock, int64_t ms);

/* Wakes every waiter. */
void os_lock_wake(os_lock *lock);

#endif
