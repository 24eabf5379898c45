/* The turns of one client's calls, on a loop that the test turns. */
#include <event2/event.h>

#include "os/memory.h"
#include "os/net.h"
#include "os/system.h"
#include "server/accounts/internal.h"
#include "server/routes/scheduler.h"
#include "support/database.h"
#include "support/test.h"

static test_database database;
static struct event_base *loop;
static app host;

static char started[16]; /* the calls' bodies, in the order in which they were handled */
static int answers, last_status;

#define RUN_UNTIL(condition)                                                                     \
    for (int64_t end = os_steady_ms() + 30000; !(condition); event_base_loop(loop, EVLOOP_ONCE)) \
    assert_true(os_steady_ms() < end)

static int set_up(void **state)
{
    (void)state;
    test_database_make(&database);
    loop = event_base_new();
    host = (app){ .core = core_open(loop, database.location, NULL), .rates = rates_new(false) };
    assert_non_null(host.core);
    host.accounts = accounts_open(host.core, NULL);
    host.scheduler = scheduler_open(host.core);
    memset(started, 0, sizeof started);
    answers = 0;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    core_stop(host.core);
    scheduler_close(host.scheduler);
    accounts_close(host.accounts);
    core_close(host.core);
    free(host.rates);
    plb_buffer_free(&host.reply.buffer);
    event_base_free(loop);
    test_database_remove(&database);
    return 0;
}

/* ---- Routes ---- */

static void spend(int64_t ms)
{
    for (int64_t end = os_steady_ms() + ms; os_steady_ms() <= end;) {
    }
}

static void reply(call *self)
{
    started[strlen(started)] = self->body[0];
    call_reply_ok(self);
}

/* It leaves its client in debt, so that the next call waits. */
static void reply_slowly(call *self)
{
    spend(100);
    reply(self);
}

static const route reading = { "GET", "/", 0, reply, RATE_NONE };
static const route writing = { "POST", "/", 0, reply, RATE_NONE };
static const route slow = { "POST", "/", 0, reply_slowly, RATE_NONE };

static void respond(call *self, int status, const char *type, const void *body, size_t length)
{
    (void)self, (void)type, (void)body, (void)length;
    answers++;
    last_status = status;
}

static call *new_call(const route *way, char name)
{
    call *self = call_new(&host, &(os_address){ 0 }, &name, 1);
    self->route = way;
    self->respond = respond;
    return self;
}

static void start(const route *way, char name)
{
    call_start(new_call(way, name), NULL);
}

/* ---- Tests ---- */

/* On a WebSocket, "unwatch" and then "watch" must leave the game watched. */
static void test_a_read_does_not_pass_a_call_that_waits(void **state)
{
    (void)state;
    start(&slow, 'a');
    start(&writing, 'b');
    spend(300);
    start(&reading, 'c');
    RUN_UNTIL(answers == 3);
    assert_string_equal(started, "abc");
}

static void start_another(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what, (void)context;
    start(&writing, '\0');
}

static void test_calls_that_keep_coming_do_not_put_off_the_turn(void **state)
{
    (void)state;
    start(&slow, 'a');
    start(&writing, 'b');
    os_waker idle;
    assert_true(os_waker_open(&idle));
    struct event *always =
        event_new(loop, idle.writable, EV_WRITE | EV_PERSIST, start_another, NULL);
    event_add(always, NULL);
    for (int turn = 0; turn < 1000 && answers == 1; turn++) {
        spend(1);
        event_base_loop(loop, EVLOOP_ONCE);
    }
    event_free(always);
    os_waker_close(&idle);
    assert_string_equal(started, "ab");
}

static void test_a_token_that_is_revoked_while_its_call_waits_is_refused(void **state)
{
    (void)state;
    accounts_token *token = os_copy(&(accounts_token){ .player.id = "ann" }, sizeof *token);
    call *calls[] = { new_call(&slow, 'a'), new_call(&writing, 'b') };
    for (size_t i = 0; i < PLB_COUNT(calls); i++)
        call_set_token(calls[i], token);
    call_start(calls[0], NULL);
    call_start(calls[1], NULL);
    token->revoked = true;
    RUN_UNTIL(answers == 2);
    assert_int_equal(last_status, 401);
    assert_string_equal(started, "a");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(test_a_read_does_not_pass_a_call_that_waits),
        TEST(test_calls_that_keep_coming_do_not_put_off_the_turn),
        TEST(test_a_token_that_is_revoked_while_its_call_waits_is_refused),
    };
    os_prepare_sockets();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
