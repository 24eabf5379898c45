/* Opening and stopping the listener at awkward moments, on a loop that the test turns. */
#include <arpa/inet.h>
#include <event2/event.h>
#include <unistd.h>

#include "server/http/http.h"
#include "support/test.h"

static void on_request(void *context, http_request *request)
{
    (void)context;
    http_reply(request, 200, NULL, "", 0);
}

static void break_loop(evutil_socket_t unused, short what, void *loop)
{
    (void)unused, (void)what;
    event_base_loopbreak(loop);
}

static int send_request(const http *listener)
{
    static const char request[] = "GET / HTTP/1.1\r\n\r\n";
    struct sockaddr_in place = { .sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)http_port(listener)),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    int client = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(client, (struct sockaddr *)&place, sizeof place), 0);
    assert_int_equal(os_send(client, request, sizeof request - 1), sizeof request - 1);
    return client;
}

static void test_a_connection_accepted_in_the_last_turn_is_closed(void **state)
{
    (void)state;
    http_options options = { .host = "127.0.0.1", .max_connections = 10, .timeout = 3600 };
    struct event_base *loop = event_base_new();
    http *listener = http_open(loop, &options, on_request, NULL, NULL);
    int client = send_request(listener);
    /* As a signal may, a timer breaks the loop straight after the listener has had its turn. */
    struct event *breaker = evtimer_new(loop, break_loop, loop);
    while (http_measure(listener).connections == 0) {
        evtimer_add(breaker, &(struct timeval){ 0 });
        event_base_dispatch(loop);
    }
    event_free(breaker);

    for (bool drained = false; !drained; event_base_loop(loop, EVLOOP_NONBLOCK))
        drained = http_drain(listener);
    char answer[1024];
    while (read(client, answer, sizeof answer) > 0) {
    }
    close(client);
    http_close(listener);
    event_base_free(loop);
}

static void test_a_taken_port_is_passed_over_only_if_others_are_allowed(void **state)
{
    (void)state;
    http_options options = { .host = "127.0.0.1", .max_connections = 10, .timeout = 3600 };
    struct event_base *loop = event_base_new();
    http *first = http_open(loop, &options, on_request, NULL, NULL);
    options.port = http_port(first);
    assert_null(http_open(loop, &options, on_request, NULL, NULL));
    options.last_port = UINT16_MAX;
    http *second = http_open(loop, &options, on_request, NULL, NULL);
    assert_non_null(second);
    assert_true(http_port(second) > http_port(first));
    http_close(second);
    http_close(first);
    event_base_free(loop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_connection_accepted_in_the_last_turn_is_closed),
        cmocka_unit_test(test_a_taken_port_is_passed_over_only_if_others_are_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
