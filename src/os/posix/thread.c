#include "os/thread.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#ifdef PLB_HAVE_CONDATTR_SETCLOCK
#define WAITING_CLOCK CLOCK_MONOTONIC
#else
#define WAITING_CLOCK CLOCK_REALTIME
#endif

struct os_thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct os_lock {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

static void *enter(void *started)
{
    os_thread *thread = started;
    thread->run(thread->argument);
    return NULL;
}

os_thread *os_thread_start(void (*run)(void *argument), void *argument)
{
    os_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (os_thread){ .run = run, .argument = argument };

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, OS_STACK_SIZE);
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGPIPE); /* meant for the thread that wrote */
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int failure = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (failure) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread)
{
    if (thread)
        pthread_join(thread->handle, NULL);
    free(thread);
}

void os_thread_be_nice(int steps)
{
#ifdef PLB_HAVE_THREAD_NICENESS
    /* On Linux each thread has a niceness of its own. Elsewhere this would slow the whole process.
     */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + steps);
#else
    (void)steps;
#endif
}

os_lock *os_lock_new(void)
{
    os_lock *lock = malloc(sizeof *lock);
    if (!lock)
        return NULL;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifdef PLB_HAVE_CONDATTR_SETCLOCK
    pthread_condattr_setclock(&attributes, WAITING_CLOCK);
#endif
    pthread_cond_init(&lock->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&lock->mutex, NULL);
    return lock;
}

void os_lock_free(os_lock *lock)
{
    if (!lock)
        return;
    pthread_cond_destroy(&lock->changed);
    pthread_mutex_destroy(&lock->mutex);
    free(lock);
}

void os_lock_acquire(os_lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void os_lock_release(os_lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}

void os_lock_wait(os_lock *lock, int64_t ms)
{
    if (ms < 0) {
        pthread_cond_wait(&lock->changed, &lock->mutex);
        return;
    }
    struct timespec now = { 0 };
    clock_gettime(WAITING_CLOCK, &now);
    int64_t end = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 + ms + 1;
    struct timespec until = { .tv_sec = end / 1000, .tv_nsec = end % 1000 * 1000000 };
    pthread_cond_timedwait(&lock->changed, &lock->mutex, &until);
}

void os_lock_wake(os_lock *lock)
{
    pthread_cond_broadcast(&lock->changed);
}
