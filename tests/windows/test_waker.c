/* Threads waking the loop, which on Windows they do through a socket. */
#include "os/net.h"
#include "os/thread.h"
#include "support/test.h"

enum {
    THREADS = 4,
    WAKES = 500,
    PATIENCE_MS = 10000
};

static void wake_often(void *waker)
{
    for (int i = 0; i < WAKES; i++)
        os_waker_wake(waker);
}

/* The loop may read one thread's byte before that thread has returned. If another thread's were
 * dropped meanwhile, its work would never be collected. */
static void test_wakes_at_the_same_time_all_arrive(void **state)
{
    (void)state;
    os_waker waker;
    assert_true(os_waker_open(&waker));
    os_thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] = os_thread_start(wake_often, &waker);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < THREADS; i++)
        os_thread_join(threads[i]);

    char bytes[THREADS * WAKES];
    for (size_t heard = 0; heard < sizeof bytes;) {
        assert_true(os_await_socket(waker.readable, false, NULL, PATIENCE_MS));
        ptrdiff_t count = os_receive(waker.readable, bytes, sizeof bytes);
        assert_true(count >= 0);
        heard += (size_t)count;
    }
    os_waker_close(&waker);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(test_wakes_at_the_same_time_all_arrive) };
    os_prepare_sockets();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
