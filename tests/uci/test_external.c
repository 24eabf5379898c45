/* External engines as players, and what happens when they fail. */
#include <stdatomic.h>
#include <stdio.h>

#include "base/buffer.h"
#include "os/thread.h"
#include "support/game.h"
#include "uci/players.h"
#include "uci/spec.h"

#define FAULTY "'" FAULTY_PATH "' "
#ifdef _WIN32
#define CRASH "11"
#define QUITTER "cmd /c exit"
#else
#define CRASH "9"
#define QUITTER "true"
#endif

enum {
    SHORT_TIMEOUT_MS = 250
};

/* On a busy machine even the handshake may outlast a short timeout, so that is tried again. */
static plb_player *open_player(const char *text, int timeout_ms)
{
    plb_player *player = NULL;
    for (int tries = 0; !player && tries < 40; tries++)
        uci_player_open(&player, text, (uci_player_options){ .timeout_ms = timeout_ms }, NULL);
    assert_non_null(player);
    return player;
}

static void test_a_failure_is_reported_and_the_engine_comes_back(void **state)
{
    (void)state;
    static const struct {
        const char *engine;
        int timeout_ms;
        int64_t move_time;
        plb_status status;
        const char *message;
    } cases[] = {
        { FAULTY "crash", 0, 0, PLB_ERR_IO, "ended by signal " CRASH },
        { FAULTY "exit", 0, 0, PLB_ERR_IO, "exited with status 3" },
        { FAULTY "illegal", 0, 0, PLB_ERR_ILLEGAL, "illegal move \"e7e4\"" },
        { FAULTY "endless", 0, 0, PLB_ERR_IO, "too long a line" },
        { FAULTY "silent", SHORT_TIMEOUT_MS, 0, PLB_ERR_IO, "in time" },
        { FAULTY "babble", SHORT_TIMEOUT_MS, 10, PLB_ERR_IO, "in time" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_player *player = open_player(cases[i].engine, cases[i].timeout_ms);
        assert_string_equal(plb_player_name(player), "Faulty?[1m");
        plb_game *game = TEST_GAME();
        test_play(game, "e4");
        plb_search search = { sizeof search, .depth = 1, .move_time = cases[i].move_time,
                              .now = uci_steady_now };
        plb_line best;
        plb_error error;
        assert_int_equal(plb_player_choose(player, game, &search, &best, &error), cases[i].status);
        assert_contains(error.message, cases[i].message);

        assert_ok(plb_game_undo(game, NULL));
        if (!cases[i].timeout_ms) {
            assert_ok(plb_player_choose(player, game, &search, &best, NULL));
            assert_int_equal(best.moves[0], test_move(game, "e4"));
            assert_int_equal(best.centipawns, 25);
            assert_int_equal(best.length, 2);
        }
        plb_game_free(game);
        plb_player_free(player);
    }
}

static plb_status answer_to_e4(const char *engine, plb_line *best)
{
    plb_player *player = open_player(engine, 0);
    plb_game *game = TEST_GAME();
    test_play(game, "e4");
    plb_search search = { sizeof search, .depth = 1 };
    plb_status status = plb_player_choose(player, game, &search, best, NULL);
    plb_game_free(game);
    plb_player_free(player);
    return status;
}

static void test_an_engine_may_send_a_line_of_256_kib(void **state)
{
    (void)state;
    plb_line best;
    assert_ok(answer_to_e4(FAULTY "wide 262144", &best));
    assert_int_equal(best.centipawns, 7);
    assert_int_equal(answer_to_e4(FAULTY "wide 262145", &best), PLB_ERR_IO);
}

static void test_64_moves_of_a_line_are_kept(void **state)
{
    (void)state;
    static const char *const shuffle[] = { "g8f6", "g1f3", "f6g8", "f3g1" };
    for (int count = 64; count <= 65; count++) {
        plb_buffer engine = { 0 };
        plb_buffer_puts(&engine, FAULTY "long '");
        for (int i = 0; i < count; i++)
            plb_buffer_printf(&engine, "%s%c", shuffle[i % 4], i + 1 < count ? ' ' : '\'');
        plb_line best;
        assert_ok(answer_to_e4(engine.data, &best));
        assert_int_equal(best.length, 64);
        plb_buffer_free(&engine);
    }
}

static void test_what_cannot_be_opened(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        const char *message;
    } cases[] = {
        { "9", "levels are 1 to 8" },
        { "level 0", "levels are 1 to 8" },
        { " ", "name a level" },
        { "./no-such-engine", "cannot start ./no-such-engine" },
        { "true;true", "cannot start true;true" },
        { QUITTER, " exited with status 0" },
        { "'" FAULTY_PATH, "quote" },
        { FAULTY ",Style", ",NAME=VALUE" },
        { FAULTY ",Style=a\nquit", "one line" },
        { FAULTY ",Colour=red", "no option \"Colour\"" },
    };
    plb_player *player;
    plb_error error;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        assert_int_not_equal(
            uci_player_open(&player, cases[i].text, (uci_player_options){ 0 }, &error), PLB_OK);
        assert_null(player);
        assert_contains(error.message, cases[i].message);
    }
    uci_player_open(&player, FAULTY "mute", (uci_player_options){ .timeout_ms = 50 }, &error);
    assert_contains(error.message, "did not send uciok");
}

static void test_specs(void **state)
{
    (void)state;
    static uci_spec spec;
    assert_ok(
        uci_spec_read(&spec, " 'my engine'  -x \"a,b\" $HOME , Skill Level = 5,Path='c, d'", NULL));
    static const char *const words[] = { "my engine", "-x", "a,b", "$HOME" };
    for (size_t i = 0; i < PLB_COUNT(words); i++)
        assert_string_equal(spec.words[i], words[i]);
    assert_null(spec.words[PLB_COUNT(words)]);
    assert_int_equal(spec.option_count, 2);
    assert_string_equal(spec.options[0].name, "Skill Level");
    assert_string_equal(spec.options[0].value, "5");
    assert_string_equal(spec.options[1].value, "c, d");
}

static void test_a_variant_that_it_lacks_is_refused(void **state)
{
    (void)state;
    plb_player *player = open_player(FAULTY "stubborn", 0); /* and has to be killed at the end */
    static const char *const variants[] = { "Atomic", "Chess960" };
    for (size_t i = 0; i < PLB_COUNT(variants); i++) {
        plb_game *game = TEST_GAME(.rules = plb_rules_find(variants[i]));
        plb_line best;
        plb_error error;
        assert_int_equal(plb_player_choose(player, game, NULL, &best, &error), PLB_ERR_ARGUMENT);
        assert_contains(error.message, variants[i]);
        plb_game_free(game);
    }
    plb_player_free(player);
}

typedef struct {
    plb_player *player;
    plb_game *game;
    atomic_bool started, cancelled;
    plb_status status;
} job;

static bool is_cancelled(void *user)
{
    job *work = user;
    work->started = true;
    return work->cancelled;
}

static void search_for_ever(void *argument)
{
    job *work = argument;
    plb_search search = { sizeof search, .stop = is_cancelled, .user = work };
    plb_line best;
    work->status = plb_player_choose(work->player, work->game, &search, &best, NULL);
    work->started = true;
}

static void test_another_thread_cancels(void **state)
{
    (void)state;
    static const char *const players[] = { "level8", FAULTY "patient" };
    for (size_t i = 0; i < PLB_COUNT(players); i++) {
        job work = { .player = open_player(players[i], 0), .game = TEST_GAME() };
        test_play(work.game, "e4");
        os_thread *thread = os_thread_start(search_for_ever, &work);
        assert_non_null(thread);
        while (!work.started)
            continue;
        work.cancelled = true;
        os_thread_join(thread);
        assert_ok(work.status);
        plb_game_free(work.game);
        plb_player_free(work.player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_failure_is_reported_and_the_engine_comes_back),
        cmocka_unit_test(test_an_engine_may_send_a_line_of_256_kib),
        cmocka_unit_test(test_64_moves_of_a_line_are_kept),
        cmocka_unit_test(test_what_cannot_be_opened),
        cmocka_unit_test(test_specs),
        cmocka_unit_test(test_a_variant_that_it_lacks_is_refused),
        cmocka_unit_test(test_another_thread_cancels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
