/* The player interface, and the engine's limits. */
#include "support/allocation.h"
#include "support/game.h"

#define SEARCH(...) (&(plb_search){ .size = sizeof(plb_search), __VA_ARGS__ })

static plb_player *small_engine(uint32_t level, uint64_t seed)
{
    plb_engine_options options = { sizeof options, .level = level, .memory = 1, .seed = seed };
    plb_player *player;
    assert_ok(plb_engine_new(&player, &options, NULL));
    return player;
}

/* A clock that gains a millisecond whenever it is read, and a record of the reports. */
typedef struct {
    int64_t time;
    int polls_left;
    plb_line lines[PLB_MAX_LINES];
    uint32_t ranks;
} observer;

static int64_t tick(void *user)
{
    return ((observer *)user)->time++;
}

static bool count_down(void *user)
{
    return --((observer *)user)->polls_left <= 0;
}

static void hear(const plb_line *line, void *user)
{
    observer *seen = user;
    seen->lines[line->rank - 1] = *line;
    seen->ranks = line->rank;
}

static void test_limits_end_a_search(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME();
    plb_player *engine = small_engine(0, 0);
    plb_line best;
    assert_ok(plb_player_choose(engine, game, SEARCH(.depth = 4), &best, NULL));
    assert_int_equal(best.depth, 4);
    assert_ok(plb_player_choose(engine, game, SEARCH(.nodes = 5000), &best, NULL));
    assert_in_range(best.nodes, 5000, 5600);

    observer seen = { .polls_left = 3 };
    assert_ok(
        plb_player_choose(engine, game, SEARCH(.stop = count_down, .user = &seen), &best, NULL));
    assert_int_equal(seen.polls_left, 0);
    assert_ok(plb_player_choose(engine, game, SEARCH(.move_time = 20, .now = tick, .user = &seen),
                                &best, NULL));
    assert_in_range(seen.time, 20, 22);
    assert_history(game, "");
    plb_player_free(engine);
    plb_game_free(game);
}

static void test_a_clock_is_never_used_up(void **state)
{
    (void)state;
    static const struct {
        int64_t left, increment;
        uint32_t moves_to_go;
    } clocks[] = {
        { 5, 0, 0 }, { 40, 5000, 0 }, { 150, 0, 1 }, { 600, 10, 0 }, { 30, INT64_MAX, 2 }
    };
    plb_game *game = TEST_GAME();
    plb_player *engine = small_engine(0, 0);
    for (size_t i = 0; i < PLB_COUNT(clocks); i++) {
        observer seen = { 0 };
        plb_search *search =
            SEARCH(.time_left = { clocks[i].left, 1000000 }, .increment = { clocks[i].increment },
                   .moves_to_go = clocks[i].moves_to_go, .now = tick, .user = &seen);
        plb_line best;
        assert_ok(plb_player_choose(engine, game, search, &best, NULL));
        assert_in_range(seen.time, 2, clocks[i].left - 1);
    }
    plb_player_free(engine);
    plb_game_free(game);
}

static void test_lines_are_distinct_ordered_and_legal(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME();
    plb_player *engine = small_engine(0, 0);
    observer seen = { 0 };
    plb_line best;
    assert_ok(plb_player_choose(
        engine, game, SEARCH(.depth = 5, .lines = 30, .report = hear, .user = &seen), &best, NULL));
    assert_int_equal(seen.ranks, 20);
    assert_int_equal(best.moves[0], seen.lines[0].moves[0]);
    for (size_t i = 0; i < seen.ranks; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(seen.lines[earlier].moves[0], seen.lines[i].moves[0]);
            assert_true(seen.lines[earlier].centipawns >= seen.lines[i].centipawns);
        }
        plb_position position = *plb_game_position(game);
        for (size_t ply = 0; ply < seen.lines[i].length; ply++)
            assert_ok(plb_position_play(&position, seen.lines[i].moves[ply], NULL));
    }

    plb_move only = test_move(game, "g4");
    assert_ok(plb_player_choose(engine, game, SEARCH(.depth = 3, .moves = &only, .move_count = 1),
                                &best, NULL));
    assert_int_equal(best.moves[0], only);
    plb_player_free(engine);
    plb_game_free(game);
}

static void test_searches_repeat_and_seeds_vary_them(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME();
    plb_squares targets = 0;
    for (uint32_t i = 0; i < 16; i++) {
        plb_player *engine = small_engine(i == 0 ? PLB_TOP_LEVEL : 2, i);
        plb_line first;
        plb_line second;
        assert_ok(plb_player_choose(engine, game, SEARCH(.nodes = 9000), &first, NULL));
        plb_player_forget(engine);
        assert_ok(plb_player_choose(engine, game, SEARCH(.nodes = 9000), &second, NULL));
        assert_memory_equal(&first, &second, sizeof first);
        targets |= (plb_squares)1 << plb_move_to(first.moves[0]);
        plb_player_free(engine);
    }
    assert_true(__builtin_popcountll(targets) >= 4);
    plb_game_free(game);
}

static void test_refusals(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME();
    plb_player *engine;
    plb_line best;
    plb_engine_options options = { sizeof options, .level = PLB_TOP_LEVEL + 1 };
    assert_int_equal(plb_engine_new(&engine, &options, NULL), PLB_ERR_ARGUMENT);
    engine = small_engine(1, 0);
    plb_move stale = test_move(game, "e4");
    test_play(game, "e4");
    const plb_search *wrong[] = { SEARCH(.move_time = 5), SEARCH(.time_left = { 0, 5 }),
                                  SEARCH(.increment = { -1 }), SEARCH(.lines = PLB_MAX_LINES + 1),
                                  SEARCH(.moves = &stale, .move_count = 1) };
    for (size_t i = 0; i < PLB_COUNT(wrong); i++)
        assert_int_equal(plb_player_choose(engine, game, wrong[i], &best, NULL), PLB_ERR_ARGUMENT);
    test_play(game, "e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    assert_int_equal(plb_player_choose(engine, game, NULL, &best, NULL), PLB_ERR_GAME_OVER);
    plb_player_free(engine);
    plb_game_free(game);
}

/* So much is asked for, but the allocation is made to fail. */
static void test_an_engine_may_ask_for_128_gib(void **state)
{
    (void)state;
#if SIZE_MAX > UINT32_MAX
    plb_player *engine;
    plb_engine_options options = { sizeof options, .memory = (size_t)128 << 30 };
    test_fail_allocation(0);
    assert_int_equal(plb_engine_new(&engine, &options, NULL), PLB_ERR_NO_MEMORY);
    assert_true(test_allocation_failed());
    options.memory++;
    assert_int_equal(plb_engine_new(&engine, &options, NULL), PLB_ERR_ARGUMENT);
#else
    skip();
#endif
}

static plb_status always_the_same(void *self, const plb_game *game, const plb_search *search,
                                  plb_line *best, plb_error *error)
{
    (void)game, (void)search, (void)error;
    best->moves[best->length++] = *(plb_move *)self;
    return PLB_OK;
}

static void test_a_player_of_ones_own_is_checked(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME();
    plb_move move = test_move(game, "e4");
    plb_player_options options = { sizeof options, .name = "Parrot", .self = &move,
                                   .choose = always_the_same };
    plb_player *player;
    plb_line best;
    plb_error error;
    assert_ok(plb_player_new(&player, &options, NULL));
    assert_ok(plb_player_choose(player, game, NULL, &best, NULL));
    assert_ok(plb_game_play(game, PLB_WHITE, best.moves[0], NULL));
    assert_int_equal(plb_player_choose(player, game, NULL, &best, &error), PLB_ERR_ILLEGAL);
    assert_contains(error.message, "Parrot");
    plb_player_free(player);
    plb_game_free(game);
}

static void test_allocation_failures(void **state)
{
    (void)state;
    for (long n = 0;; n++) {
        plb_player *engine;
        test_fail_allocation(n);
        plb_status status = plb_engine_new(&engine, NULL, NULL);
        bool failed = test_allocation_failed();
        assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK);
        assert_int_equal(engine == NULL, failed);
        plb_player_free(engine);
        if (!failed)
            break;
    }
}

static plb_status give_up(void *self, const plb_game *game, const plb_search *search,
                          plb_line *best, plb_error *error)
{
    (void)game, (void)search, (void)best;
    if (self)
        memcpy(error->message, self, strlen(self) + 1);
    return PLB_ERR_IO;
}

static void test_a_players_failure_is_a_whole_error(void **state)
{
    (void)state;
    static char told[] = "no\nreply";
    const struct {
        void *self;
        const char *message;
    } cases[] = { { NULL, "io" }, { told, "no?reply" } };
    plb_game *game = TEST_GAME();
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_player_options options = { sizeof options, .self = cases[i].self, .choose = give_up };
        plb_player *player;
        plb_line best;
        plb_error error = { PLB_ERR_SYNTAX, 7, 7, "stale" };
        assert_ok(plb_player_new(&player, &options, NULL));
        assert_int_equal(plb_player_choose(player, game, NULL, &best, &error), PLB_ERR_IO);
        assert_int_equal(error.code, PLB_ERR_IO);
        assert_int_equal(error.line, 0);
        assert_string_equal(error.message, cases[i].message);
        plb_player_free(player);
    }
    plb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_limits_end_a_search),
        cmocka_unit_test(test_a_clock_is_never_used_up),
        cmocka_unit_test(test_lines_are_distinct_ordered_and_legal),
        cmocka_unit_test(test_searches_repeat_and_seeds_vary_them),
        cmocka_unit_test(test_refusals),
        cmocka_unit_test(test_an_engine_may_ask_for_128_gib),
        cmocka_unit_test(test_a_player_of_ones_own_is_checked),
        cmocka_unit_test(test_allocation_failures),
        cmocka_unit_test(test_a_players_failure_is_a_whole_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
