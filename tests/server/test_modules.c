/* Accounts and play without HTTP, beside another process that writes to their store. */
#include <event2/event.h>

#include "os/net.h"
#include "os/system.h"
#include "server/accounts/internal.h"
#include "server/cluster/cluster.h"
#include "server/play/internal.h"
#include "store/store.h"
#include "support/database.h"
#include "support/test.h"

static const char ROLL[] = "{\"action\":\"roll\"}";

static test_database database;
static struct event_base *loop;
static core *ground;
static cluster *peers;
static accounts *players;
static play *games;
static store *other;
static accounts_token *token;
static play_game *game;
static char secret[STORE_TOKEN_SIZE];

static int answers;
static refusal_kind status;
static int64_t seq;
static int changes, sign_outs;
static int64_t last_event;
static accounts_session session;
static play_listener to_game;

#define RUN_UNTIL(condition)                                                                     \
    for (int64_t end = os_steady_ms() + 30000; !(condition); event_base_loop(loop, EVLOOP_ONCE)) \
    assert_true(os_steady_ms() < end)

static void done(refusal refused)
{
    answers++;
    status = refused.kind;
}

static void signed_up(void *context, refusal refused, const credentials *given)
{
    (void)context;
    done(refused);
    if (!refused.kind)
        SET_TEXT(secret, given->token);
}

static void got_token(void *context, refusal refused, accounts_token *found)
{
    (void)context;
    done(refused);
    if (!token)
        token = accounts_token_hold(found);
}

static void got_player(void *context, refusal refused, const store_player *player)
{
    (void)context, (void)player;
    done(refused);
}

static void got_game(void *context, refusal refused, play_game *found)
{
    (void)context;
    done(refused);
    if (found && !game)
        game = play_hold(found);
}

static void acted(void *context, refusal refused, int64_t made)
{
    (void)context;
    done(refused);
    seq = made;
}

/* Waits for the answer to the operation that was just begun. */
static refusal_kind answer(void)
{
    RUN_UNTIL(answers == 1);
    answers = 0;
    return status;
}

static void hear(play_listener *listener, const play_notice *notice)
{
    (void)listener;
    changes += notice->kind == PLAY_CHANGED;
    if (notice->kind == PLAY_EVENT)
        assert_int_equal(notice->seq, ++last_event);
}

static void signed_out(accounts_session *ended)
{
    sign_outs++;
    accounts_end_session(ended);
}

/* Ann has a game of snakes against the computer, and listens to it. */
static int set_up(void **state)
{
    (void)state;
    static const plb_match_game *kinds[2];
    kinds[0] = plb_match_game_find("snakes");
    test_database_make(&database);
    loop = event_base_new();
    static const play_options options = { .kinds = kinds, .lifetime = 600000, .max_waiting = 10 };
    ground = core_open(loop, database.location, NULL);
    assert_non_null(ground);
    peers = cluster_open(ground, loop, database.location, NULL, NULL);
    players = accounts_open(ground, NULL);
    games = play_open(ground, players, &options);
    other = store_open(database.location, STORE_TOOL, NULL);
    assert_true(peers && other && core_start(ground, NULL));
    accounts_sign_up(players, "Ann", NULL, NULL, NULL, signed_up, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    accounts_authenticate(players, secret, got_token, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    play_plan plan = { .kind = "snakes",
                       .options = "{\"board\": \"size 9000\"}",
                       .seats = (play_seat_plan[]){ { .mine = true }, { .computer = 1 } },
                       .seat_count = 2 };
    play_create(games, accounts_token_player(token), &plan, got_game, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    last_event = changes = sign_outs = 0;
    session = (accounts_session){ .signed_out = signed_out };
    accounts_begin_session(players, &session, token);
    to_game = (play_listener){ .notify = hear, .player = accounts_token_player(token) };
    play_listen_to_game(game, &to_game, 0, got_game, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    core_stop(ground);
    accounts_end_session(&session);
    play_stop_listening(&to_game);
    play_release(game);
    accounts_token_release(token);
    game = NULL;
    token = NULL;
    play_close(games);
    accounts_close(players);
    cluster_close(peers);
    core_close(ground);
    store_close(other);
    event_base_free(loop);
    test_database_remove(&database);
    return 0;
}

static void submit(int seat, const char *text, const char *id)
{
    play_action action = { .player = seat == 0 ? accounts_token_player(token) : NULL,
                           .seat = seat,
                           .action = { text, strlen(text) },
                           .id = id,
                           .ply = -1,
                           .seq = -1 };
    play_act(game, &action, acted, NULL);
}

static refusal_kind act(int seat, const char *text, const char *id)
{
    do
        submit(seat, text, id);
    while (answer() == REFUSED_PENDING && event_base_loop(loop, EVLOOP_ONCE) == 0);
    return status;
}

static refusal_kind roll(int seat, const char *id)
{
    return act(seat, ROLL, id);
}

/* The other process stores the first rolls, as Ann's. After them it is the computer's turn. */
static void roll_elsewhere(int count)
{
    const store_game *info = play_info(game);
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
    store_message news = store_message_on(GAME_TOPIC, info->id);
    news.seq = append.progress.seq;
    store_publish(other, &news);
    assert_true(store_commit(other));
    plb_buffer_free(&append.events);
}

static void test_another_writers_event_arrives_through_the_feed(void **state)
{
    (void)state;
    roll_elsewhere(1);
    RUN_UNTIL(last_event == 4);
    assert_int_equal(roll(1, "near"), NOT_REFUSED);
    assert_int_equal(last_event, 5);
}

static void test_the_loser_of_a_race_is_judged_again(void **state)
{
    (void)state;
    roll_elsewhere(1);
    assert_int_equal(roll(0, "near"), REFUSED_NOT_NOW);
    assert_int_equal(last_event, 4);
    assert_int_equal(roll(1, "next"), NOT_REFUSED);
}

static void test_an_action_sent_to_two_writers_is_made_once(void **state)
{
    (void)state;
    roll_elsewhere(1);
    assert_int_equal(roll(0, "far"), NOT_REFUSED);
    assert_int_equal(seq, 4);
    assert_int_equal(plb_match_ply(play_match(game)), 1);
}

static void commit_change_to_ann(void)
{
    store_broadcast(other, PLAYERS_TOPIC, accounts_token_player(token)->id);
    assert_true(store_commit(other));
}

static void test_a_rename_and_a_block_take_effect(void **state)
{
    (void)state;
    store_begin(other, true);
    store_rename_player(other, accounts_token_player(token)->id, "Anne");
    commit_change_to_ann();
    RUN_UNTIL(changes == 1);
    assert_string_equal(play_info(game)->seats[0].player.name, "Anne");
    assert_string_equal(accounts_token_player(token)->name, "Anne");
    assert_int_equal(sign_outs, 0);

    for (int blocked = 1; blocked >= 0; blocked--) {
        store_begin(other, true);
        store_set_blocked(other, accounts_token_player(token)->id, blocked);
        commit_change_to_ann();
        RUN_UNTIL(sign_outs == 1);
        accounts_authenticate(players, secret, got_token, NULL);
        assert_int_equal(answer(), blocked ? REFUSED_FORBIDDEN : NOT_REFUSED);
    }
}

static void test_erasing_takes_effect(void **state)
{
    (void)state;
    accounts_make_bot(players, accounts_token_player(token), "Ann", got_player, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    assert_true(play_info(game)->seats[0].player.bot);
    store_begin(other, true);
    store_erase_player(other, accounts_token_player(token)->id);
    commit_change_to_ann();
    RUN_UNTIL(sign_outs == 1);
    assert_string_equal(play_info(game)->seats[0].player.name, "");
    accounts_authenticate(players, secret, got_token, NULL);
    assert_int_equal(answer(), REFUSED_UNKNOWN_PLAYER);
}

/* Ann's rolls have their ply for an id. */
static void roll_as_ann(int ply)
{
    char id[16];
    snprintf(id, sizeof id, "%d", ply);
    assert_int_equal(roll(0, id), NOT_REFUSED);
    assert_int_equal(seq, 4 + ply);
}

static void roll_in_turn(int plies)
{
    for (int ply = 0; ply < plies; ply += 2) {
        roll_as_ann(ply);
        assert_int_equal(roll(1, NULL), NOT_REFUSED);
    }
}

static void test_every_id_is_known_however_long_ago_it_was_used(void **state)
{
    (void)state;
    games->log_bytes += (size_t)1 << 30;
    roll_in_turn(70);
    for (int ply = 0; ply < 70; ply += 2)
        roll_as_ann(ply);
    assert_int_equal(plb_match_ply(play_match(game)), 70);
}

static void test_events_that_memory_has_let_go_come_from_the_store(void **state)
{
    (void)state;
    games->log_bytes += (size_t)1 << 30; /* as if other games had taken all the room */
    roll_in_turn(30);
    assert_true(game->log.before > 10);
    for (int after = 0; after <= 33; after++) {
        play_stop_listening(&to_game);
        last_event = after;
        play_listen_to_game(game, &to_game, after, got_game, NULL);
        assert_int_equal(answer(), NOT_REFUSED);
        assert_int_equal(last_event, 33);
    }
    play_stop_listening(&to_game);
    play_listen_to_game(game, &to_game, 0, got_game, NULL);
    play_stop_listening(&to_game);
    assert_int_equal(answer(), REFUSED_NOT_NOW);
}

static void test_the_latest_action_is_kept_when_the_game_ends(void **state)
{
    (void)state;
    games->log_bytes += (size_t)1 << 30; /* as if other games had taken all the room */
    /* The longest ids make events that are too long to be kept for their own sake. */
    plb_buffer id = { 0 };
    for (int i = 0; i < PLAY_ACTION_ID_LENGTH - 1; i++)
        plb_buffer_puts(&id, "\xF0\x9F\x8E\xB2");
    assert_int_equal(roll(0, id.data), NOT_REFUSED);
    assert_int_equal(roll(1, NULL), NOT_REFUSED);
    plb_buffer_put(&id, '2');
    assert_int_equal(act(0, "{\"action\":\"resign\"}", id.data), NOT_REFUSED);
    assert_int_equal(play_info(game)->progress.phase, STORE_OVER);
    assert_true(plb_json_is(plb_json_get(play_latest_action(game), "id"), id.data));
    plb_buffer_free(&id);
}

static void test_a_game_that_nobody_uses_leaves_memory_and_comes_back(void **state)
{
    (void)state;
    char id[STORE_GAME_ID_SIZE];
    SET_TEXT(id, play_info(game)->id);
    assert_int_equal(roll(0, "a"), NOT_REFUSED);
    assert_int_equal(roll(1, "b"), NOT_REFUSED);
    game->used_at = INT32_MIN;
    games_forget_unused(games, false);
    assert_non_null(game_in_memory(games, id));
    play_stop_listening(&to_game);
    play_release(game);
    game->used_at = INT32_MIN;
    game = NULL;
    games_forget_unused(games, false);
    assert_null(game_in_memory(games, id));
    play_find(games, id, got_game, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
    assert_int_equal(roll(0, "a"), NOT_REFUSED);
    assert_int_equal(seq, 4);
}

static void test_idle_tokens_do_not_pile_up(void **state)
{
    (void)state;
    const int64_t minute = 60000;
    for (int i = 0; i < 1010; i++) {
        char name[16];
        snprintf(name, sizeof name, "Visitor %d", i);
        accounts_sign_up(players, name, NULL, NULL, NULL, signed_up, NULL);
        assert_int_equal(answer(), NOT_REFUSED);
        accounts_authenticate(players, secret, got_token, NULL);
        assert_int_equal(answer(), NOT_REFUSED);
    }
    /* Ann's is held throughout. */
    const list *kept = &players->tokens.all;
    tokens_forget_idle(players, os_steady_ms() + 3 * minute);
    assert_int_equal(kept->count, 1 + 1000);
    tokens_forget_idle(players, os_steady_ms() + 100 * minute);
    assert_int_equal(kept->count, 1 + 1000);
    tokens_forget_idle(players, os_steady_ms() + 121 * minute);
    assert_int_equal(kept->count, 1);
    assert_false(accounts_token_is_revoked(token));

    accounts_authenticate(players, secret, got_token, NULL);
    assert_int_equal(answer(), NOT_REFUSED);
}

/* The loop does not turn meanwhile, so the first roll stays on its way to the store. */
static void test_256_requests_wait_in_one_game(void **state)
{
    (void)state;
    RUN_UNTIL(core_storage_is_up(ground));
    for (int i = 0; i < 1 + 256; i++)
        submit(0, ROLL, NULL);
    assert_int_equal(answers, 0);
    submit(0, ROLL, NULL);
    assert_int_equal(answers, 1);
    assert_int_equal(status, REFUSED_UNAVAILABLE);
    RUN_UNTIL(answers == 1 + 256 + 1 && last_event == 4 && core_storage_is_up(ground));
    answers = 0;
    assert_int_equal(roll(1, "next"), NOT_REFUSED);
    assert_int_equal(seq, 5);
}

static void test_after_30000_events_one_can_only_resign(void **state)
{
    (void)state;
    roll_elsewhere(29999 - 3);
    RUN_UNTIL(last_event == 29999 && core_storage_is_up(ground));
    assert_int_equal(roll(1, "last"), NOT_REFUSED);
    assert_int_equal(seq, 30000);
    assert_int_equal(roll(0, "beyond"), REFUSED_NOT_NOW);
    assert_int_equal(play_info(game)->progress.turn, 0);
    assert_int_equal(act(0, "{\"action\":\"resign\"}", "enough"), NOT_REFUSED);
    assert_non_null(plb_match_reason(play_match(game)));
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
        TEST(test_the_latest_action_is_kept_when_the_game_ends),
        TEST(test_a_game_that_nobody_uses_leaves_memory_and_comes_back),
        TEST(test_idle_tokens_do_not_pile_up),
        TEST(test_256_requests_wait_in_one_game),
        TEST(test_after_30000_events_one_can_only_resign),
    };
    os_prepare_sockets();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
