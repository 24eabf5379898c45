/* The service without HTTP, beside another process that writes to its store. */
#include <event2/event.h>

#include "os/memory.h"
#include "os/system.h"
#include "server/service/internal.h"
#include "support/database.h"
#include "support/test.h"

static const char ROLL[] = "{\"action\":\"roll\"}";

static test_database database;
static struct event_base *loop;
static svc *service;
static store *other;
static svc_token *token;
static svc_game *game;
static char secret[STORE_TOKEN_SIZE];

static int answers;
static svc_status status;
static int64_t seq;
static int heard[SVC_SIGNED_OUT + 1];
static int64_t last_event;
static svc_listener to_server, to_game;

#define RUN_UNTIL(condition)                                                                     \
    for (int64_t end = os_steady_ms() + 30000; !(condition); event_base_loop(loop, EVLOOP_ONCE)) \
    assert_true(os_steady_ms() < end)

static void done(void *context, const svc_result *result)
{
    (void)context;
    answers++;
    status = result->status;
    seq = result->seq;
    if (result->secret)
        SET_TEXT(secret, result->secret);
    if (result->token && !token)
        token = svc_token_hold(result->token);
    if (result->game && !game)
        game = svc_game_hold(result->game);
}

/* Waits for the answer to the operation that was just begun. */
static svc_status answer(void)
{
    RUN_UNTIL(answers == 1);
    answers = 0;
    return status;
}

static void hear(svc_listener *listener, const svc_notice *notice)
{
    (void)listener;
    heard[notice->kind]++;
    if (notice->kind == SVC_EVENT)
        assert_int_equal(notice->seq, ++last_event);
}

/* Ann has a game of snakes against the computer, and listens to it. */
static int set_up(void **state)
{
    (void)state;
    static const plb_match_game *kinds[2];
    kinds[0] = plb_match_game_find("snakes");
    test_database_make(&database);
    loop = event_base_new();
    svc_options options = {
        .kinds = kinds, .location = database.location, .lifetime = 600000, .max_waiting = 10
    };
    service = svc_open(loop, &options, NULL);
    other = store_open(database.location, STORE_TOOL, NULL);
    assert_true(service && other);
    svc_sign_up(service, "Ann", NULL, NULL, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    svc_authenticate(service, secret, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    svc_game_plan plan = { .kind = "snakes",
                           .options = "{\"board\": \"size 9000\"}",
                           .seats = (svc_seat_plan[]){ { .mine = true }, { .computer = 1 } },
                           .seat_count = 2 };
    svc_create(service, svc_token_player(token), &plan, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    memset(heard, 0, sizeof heard);
    last_event = 0;
    to_server = to_game = (svc_listener){ .notify = hear, .token = token };
    svc_listen_to_server(service, &to_server);
    svc_listen_to_game(game, &to_game, 0, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    svc_stop(service);
    svc_stop_listening(&to_server);
    svc_stop_listening(&to_game);
    svc_game_release(game);
    svc_token_release(token);
    game = NULL;
    token = NULL;
    svc_free(service);
    store_close(other);
    event_base_free(loop);
    test_database_remove(&database);
    return 0;
}

static void submit(int seat, const char *text, const char *id)
{
    svc_action action = { .player = seat == 0 ? svc_token_player(token) : NULL,
                          .seat = seat,
                          .action = { text, strlen(text) },
                          .id = id,
                          .ply = -1 };
    svc_act(game, &action, done, NULL);
}

static svc_status act(int seat, const char *text, const char *id)
{
    do
        submit(seat, text, id);
    while (answer() == SVC_PENDING && event_base_loop(loop, EVLOOP_ONCE) == 0);
    return status;
}

static svc_status roll(int seat, const char *id)
{
    return act(seat, ROLL, id);
}

/* The other process stores the first rolls, as Ann's. After them it is the computer's turn. */
static void roll_elsewhere(int count)
{
    const store_game *info = svc_game_info(game);
    store_append append = { .game = info->number, .expected = 3, .progress = info->progress };
    SET_TEXT(append.id, info->id);
    for (int i = 1; i <= count; i++)
        plb_buffer_printf(
            &append.events,
            "{\"seq\":%d,\"player\":\"%s\",\"id\":\"far\",\"type\":\"roll\",\"seat\":0,"
            "\"at\":%lld,\"roll\":2,\"steps\":[],\"squares\":[2,0],\"misses\":[0,0],\"turn\":%d}%c",
            3 + i, info->creator.id, (long long)os_wall_ms(), i == count, 0);
    append.progress.seq = 3 + count;
    append.progress.ply = count;
    append.progress.turn = 1;
    store_begin(other, true);
    assert_int_equal(store_append_events(other, &append), STORE_OK);
    assert_true(store_commit(other));
    plb_buffer_free(&append.events);
}

static void test_another_writers_event_arrives_through_the_feed(void **state)
{
    (void)state;
    roll_elsewhere(1);
    RUN_UNTIL(last_event == 4);
    assert_int_equal(roll(1, "near"), SVC_OK);
    assert_int_equal(last_event, 5);
}

static void test_the_loser_of_a_race_is_judged_again(void **state)
{
    (void)state;
    roll_elsewhere(1);
    assert_int_equal(roll(0, "near"), SVC_NOT_NOW);
    assert_int_equal(last_event, 4);
    assert_int_equal(roll(1, "next"), SVC_OK);
}

static void test_an_action_sent_to_two_writers_is_made_once(void **state)
{
    (void)state;
    roll_elsewhere(1);
    assert_int_equal(roll(0, "far"), SVC_OK);
    assert_int_equal(seq, 4);
    assert_int_equal(plb_match_ply(svc_game_match(game)), 1);
}

static void test_a_rename_and_a_block_take_effect(void **state)
{
    (void)state;
    store_begin(other, true);
    store_rename_player(other, svc_token_player(token)->id, "Anne");
    assert_true(store_commit(other));
    RUN_UNTIL(heard[SVC_CHANGED] == 1);
    assert_string_equal(svc_game_info(game)->seats[0].player.name, "Anne");
    assert_string_equal(svc_token_player(token)->name, "Anne");
    assert_int_equal(heard[SVC_SIGNED_OUT], 0);

    for (int blocked = 1; blocked >= 0; blocked--) {
        store_begin(other, true);
        store_set_blocked(other, svc_token_player(token)->id, blocked);
        assert_true(store_commit(other));
        RUN_UNTIL(heard[SVC_SIGNED_OUT] == 1);
        svc_authenticate(service, secret, done, NULL);
        assert_int_equal(answer(), blocked ? SVC_FORBIDDEN : SVC_OK);
    }
}

static void test_erasing_takes_effect(void **state)
{
    (void)state;
    svc_make_bot(service, svc_token_player(token)->id, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    assert_true(svc_game_info(game)->seats[0].player.bot);
    store_begin(other, true);
    store_erase_player(other, svc_token_player(token)->id);
    assert_true(store_commit(other));
    RUN_UNTIL(heard[SVC_SIGNED_OUT] == 1);
    assert_string_equal(svc_game_info(game)->seats[0].player.name, "");
    svc_authenticate(service, secret, done, NULL);
    assert_int_equal(answer(), SVC_UNKNOWN_PLAYER);
}

/* Ann's rolls have their ply for an id. */
static void roll_as_ann(int ply)
{
    char id[16];
    snprintf(id, sizeof id, "%d", ply);
    assert_int_equal(roll(0, id), SVC_OK);
    assert_int_equal(seq, 4 + ply);
}

static void roll_in_turn(int plies)
{
    for (int ply = 0; ply < plies; ply += 2) {
        roll_as_ann(ply);
        assert_int_equal(roll(1, NULL), SVC_OK);
    }
}

static void test_every_id_is_known_however_long_ago_it_was_used(void **state)
{
    (void)state;
    service->log_bytes += (size_t)1 << 30;
    roll_in_turn(70);
    for (int ply = 0; ply < 70; ply += 2)
        roll_as_ann(ply);
    assert_int_equal(plb_match_ply(svc_game_match(game)), 70);
}

static void test_events_that_memory_has_let_go_come_from_the_store(void **state)
{
    (void)state;
    service->log_bytes += (size_t)1 << 30; /* as if other games had taken all the room */
    roll_in_turn(30);
    assert_true(game->log.before > 10);
    for (int after = 0; after <= 33; after++) {
        svc_stop_listening(&to_game);
        last_event = after;
        svc_listen_to_game(game, &to_game, after, done, NULL);
        assert_int_equal(answer(), SVC_OK);
        assert_int_equal(last_event, 33);
    }
    svc_stop_listening(&to_game);
    svc_listen_to_game(game, &to_game, 0, done, NULL);
    svc_stop_listening(&to_game);
    assert_int_equal(answer(), SVC_NOT_NOW);
}

static void test_a_game_that_nobody_uses_leaves_memory_and_comes_back(void **state)
{
    (void)state;
    char id[STORE_GAME_ID_SIZE];
    SET_TEXT(id, svc_game_info(game)->id);
    assert_int_equal(roll(0, "a"), SVC_OK);
    assert_int_equal(roll(1, "b"), SVC_OK);
    game->used_at = 0;
    svc_forget_games(service, false);
    assert_non_null(svc_game_in_memory(service, id));
    svc_stop_listening(&to_game);
    svc_game_release(game);
    game->used_at = 0;
    game = NULL;
    svc_forget_games(service, false);
    assert_null(svc_game_in_memory(service, id));
    svc_find_game(service, id, done, NULL);
    assert_int_equal(answer(), SVC_OK);
    assert_int_equal(roll(0, "a"), SVC_OK);
    assert_int_equal(seq, 4);
}

static void test_idle_tokens_do_not_pile_up(void **state)
{
    (void)state;
    const int64_t minute = 60000;
    for (int i = 0; i < 1010; i++) {
        char name[16];
        snprintf(name, sizeof name, "Visitor %d", i);
        svc_sign_up(service, name, NULL, NULL, done, NULL);
        assert_int_equal(answer(), SVC_OK);
        svc_authenticate(service, secret, done, NULL);
        assert_int_equal(answer(), SVC_OK);
    }
    /* Ann's is held throughout. */
    const list *kept = &service->tokens.all;
    svc_forget_idle_tokens(service, service->awake_at + 3 * minute);
    assert_int_equal(kept->count, 1 + 1000);
    svc_forget_idle_tokens(service, service->awake_at + 100 * minute);
    assert_int_equal(kept->count, 1 + 1000);
    svc_forget_idle_tokens(service, service->awake_at + 121 * minute);
    assert_int_equal(kept->count, 1);
    assert_false(svc_token_is_revoked(token));

    svc_authenticate(service, secret, done, NULL);
    assert_int_equal(answer(), SVC_OK);
}

/* The loop does not turn meanwhile, so the first roll stays on its way to the store. */
static void test_256_requests_wait_in_one_game(void **state)
{
    (void)state;
    RUN_UNTIL(svc_storage_is_up(service));
    for (int i = 0; i < 1 + 256; i++)
        submit(0, ROLL, NULL);
    assert_int_equal(answers, 0);
    submit(0, ROLL, NULL);
    assert_int_equal(answers, 1);
    assert_int_equal(status, SVC_UNAVAILABLE);
    RUN_UNTIL(answers == 1 + 256 + 1 && last_event == 4 && svc_storage_is_up(service));
    answers = 0;
    assert_int_equal(roll(1, "next"), SVC_OK);
    assert_int_equal(seq, 5);
}

static void test_after_30000_events_one_can_only_resign(void **state)
{
    (void)state;
    roll_elsewhere(29999 - 3);
    RUN_UNTIL(last_event == 29999 && svc_storage_is_up(service));
    assert_int_equal(roll(1, "last"), SVC_OK);
    assert_int_equal(seq, 30000);
    assert_int_equal(roll(0, "beyond"), SVC_NOT_NOW);
    assert_int_equal(svc_game_info(game)->progress.turn, 0);
    assert_int_equal(act(0, "{\"action\":\"resign\"}", "enough"), SVC_OK);
    assert_non_null(plb_match_reason(svc_game_match(game)));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(test_another_writers_event_arrives_through_the_feed),
        TEST(test_the_loser_of_a_race_is_judged_again),
        TEST(test_an_action_sent_to_two_writers_is_made_once),
        TEST(test_a_rename_and_a_block_take_effect),
        TEST(test_erasing_takes_effect),
        TEST(test_every_id_is_known_however_long_ago_it_was_used),
        TEST(test_events_that_memory_has_let_go_come_from_the_store),
        TEST(test_a_game_that_nobody_uses_leaves_memory_and_comes_back),
        TEST(test_idle_tokens_do_not_pile_up),
        TEST(test_256_requests_wait_in_one_game),
        TEST(test_after_30000_events_one_can_only_resign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
