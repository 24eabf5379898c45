#include <math.h>

#include "support/test.h"

static void assert_near(double got, double want, double tolerance)
{
    if (!(fabs(got - want) <= tolerance))
        fail_msg("got %.8f, want %.8f", got, want);
}

/* Glickman's example. His paper rounds at each step, and prints 1464.06, 151.52 and 0.05999. */
static void test_glickman_example(void **state)
{
    (void)state;
    plb_glicko player = { 1500, 200, 0.06 };
    const plb_glicko_game games[] = { { { 1400, 30, 0 }, 1 },
                                      { { 1550, 100, 0 }, 0 },
                                      { { 1700, 300, 0 }, 0 } };
    assert_ok(plb_glicko_update(&player, games, 3, 1, NULL, NULL));
    assert_near(player.rating, 1464.06, 0.01);
    assert_near(player.deviation, 151.52, 0.005);
    assert_near(player.volatility, 0.05999, 0.00001);
}

static void test_idle_time(void **state)
{
    (void)state;
    plb_glicko at_once = { 1800, 50, 0.06 }, in_steps = at_once;
    assert_false(plb_glicko_is_provisional(&at_once));
    assert_ok(plb_glicko_update(&at_once, NULL, 0, 100, NULL, NULL));
    for (int i = 0; i < 400; i++)
        assert_ok(plb_glicko_update(&in_steps, NULL, 0, 0.25, NULL, NULL));
    assert_near(at_once.deviation, hypot(50, 10 * 0.06 * 173.7178), 1e-9);
    assert_near(in_steps.deviation, at_once.deviation, 1e-9);
    assert_true(at_once.rating == 1800 && at_once.volatility == 0.06);
    assert_true(plb_glicko_is_provisional(&at_once));
    assert_ok(plb_glicko_update(&at_once, NULL, 0, 1e6, NULL, NULL));
    assert_near(at_once.deviation, plb_glicko_unrated().deviation, 1e-9);
}

/* Whatever the games, the result is within the limits, and can be rated again. */
static void test_extremes(void **state)
{
    (void)state;
    plb_random dice = plb_random_seeded(1);
    plb_glicko_options lichess = { sizeof lichess, 0.75, 45, 500, 0.1 };
    plb_glicko player = plb_glicko_unrated();
    for (int i = 0; i < 20000; i++) {
        double spread = i % 50 == 0 ? 100 : 1, before = player.rating;
        plb_glicko_game game = { { spread * ((double)plb_random_below(&dice, 2000) - 1000),
                                   (double)plb_random_below(&dice, 500), 0 },
                                 (double)plb_random_below(&dice, 2) };
        assert_ok(plb_glicko_update(&player, &game, 1, i % 3 == 0 ? 0 : 0.2, &lichess, NULL));
        assert_true(player.deviation >= 45 && player.deviation <= 500 && player.volatility <= 0.1);
        assert_true(game.score == 1 ? player.rating >= before : player.rating <= before);
    }
}

static void test_glicko_refusals(void **state)
{
    (void)state;
    plb_glicko player = plb_glicko_unrated();
    const plb_glicko_game faulty[] = { { { NAN, 50, 0 }, 1 },
                                       { { 1500, -1, 0 }, 1 },
                                       { { 1500, 50, 0 }, 2 } };
    for (size_t i = 0; i < PLB_COUNT(faulty); i++)
        assert_int_equal(plb_glicko_update(&player, &faulty[i], 1, 1, NULL, NULL),
                         PLB_ERR_ARGUMENT);
    assert_int_equal(plb_glicko_update(&player, NULL, 0, -1, NULL, NULL), PLB_ERR_ARGUMENT);
    plb_glicko_options options = { .size = sizeof options, .tau = -1 };
    assert_int_equal(plb_glicko_update(&player, NULL, 0, 1, &options, NULL), PLB_ERR_ARGUMENT);
    assert_true(player.rating == 1500 && player.deviation == 350);
}

static void test_expected_score(void **state)
{
    (void)state;
    static const int32_t rows[][2] = { { 0, 50 },   { 3, 50 },    { 4, 51 },
                                       { -4, 49 },  { 100, 64 },  { 400, 92 },
                                       { 735, 99 }, { 736, 100 }, { INT32_MIN, 0 } };
    for (size_t i = 0; i < PLB_COUNT(rows); i++)
        assert_near(plb_fide_expected_score(rows[i][0]), rows[i][1] / 100.0, 1e-12);
}

static void test_k(void **state)
{
    (void)state;
    assert_int_equal(plb_fide_k(1800, 1800, 29, false), 40);
    assert_int_equal(plb_fide_k(1800, 1800, 30, false), 20);
    assert_int_equal(plb_fide_k(2299, 2299, 300, true), 40);
    assert_int_equal(plb_fide_k(2300, 2300, 300, true), 20);
    assert_int_equal(plb_fide_k(2350, 2400, 300, false), 10);
}

static void test_rating_change(void **state)
{
    (void)state;
    static const struct {
        const char *rule;
        int32_t rating, k, opponent;
        double score;
        size_t games;
        int32_t change;
    } cases[] = {
        { "a win over an equal", 1800, 20, 1800, 1, 1, 10 },
        { "20 * (0.5 - 0.64)", 1900, 20, 1800, 0.5, 1, -3 },
        { "a half rounds away from zero", 1835, 10, 1800, 0.5, 1, -1 },
        { "the gap counts as 400", 2649, 10, 1900, 1, 10, 8 },
        { "also from below", 1400, 20, 2400, 1, 1, 18 },
        { "but not from 2650", 2650, 10, 1900, 1, 10, 0 },
        { "K falls to 38 for 18 games", 1800, 40, 1800, 1, 18, 342 },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_fide_game games[18];
        for (size_t g = 0; g < cases[i].games; g++)
            games[g] = (plb_fide_game){ cases[i].opponent, cases[i].score };
        int32_t change;
        assert_ok(plb_fide_rating_change(cases[i].rating, cases[i].k, games, cases[i].games,
                                         &change, NULL));
        if (change != cases[i].change)
            fail_msg("%s: got %d", cases[i].rule, (int)change);
    }
}

static void test_performance_and_first_rating(void **state)
{
    (void)state;
    plb_fide_game games[] = { { 1600, 1 }, { 1701, 1 }, { 1500, 0.5 }, { 1650, 0 }, { 1549, 0.5 } };
    int32_t rating;
    assert_ok(plb_fide_performance(games, 2, &rating, NULL));
    assert_int_equal(rating, 1651 + 800);
    assert_ok(plb_fide_performance(games, 5, &rating, NULL));
    assert_int_equal(rating, 1600 + 72);
    assert_ok(plb_fide_first_rating(games, 4, &rating, NULL));
    assert_int_equal(rating, 0);
    /* 11,600 over seven games, and 4 of 7 points. */
    assert_ok(plb_fide_first_rating(games, 5, &rating, NULL));
    assert_int_equal(rating, 1657 + 50);
    for (int score = 0; score <= 1; score++) {
        for (size_t i = 0; i < 5; i++)
            games[i] = (plb_fide_game){ 2500, score };
        assert_ok(plb_fide_first_rating(games, 5, &rating, NULL));
        assert_int_equal(rating, score * 2200);
    }
    assert_int_equal(plb_fide_performance(games, 0, &rating, NULL), PLB_ERR_ARGUMENT);
    games[0].opponent = 10000;
    assert_int_equal(plb_fide_performance(games, 5, &rating, NULL), PLB_ERR_ARGUMENT);
}

static void test_glicko_limits(void **state)
{
    (void)state;
    struct call {
        plb_glicko player;
        plb_glicko_game game;
        plb_glicko_options options;
        double periods;
    } call;
    const struct {
        double *number, least, most;
    } rows[] = {
        { &call.player.rating, -1e5, 1e5 },
        { &call.game.opponent.rating, -1e5, 1e5 },
        { &call.player.deviation, 0, 1e4 },
        { &call.game.opponent.deviation, 0, 1e4 },
        { &call.player.volatility, 1e-6, 10 },
        { &call.game.score, 0, 1 },
        { &call.options.tau, 0.01, 10 },
        { &call.options.min_deviation, 0, 350 },
        { &call.options.max_deviation, 0, 1e4 },
        { &call.periods, 0, 1e9 },
        { &call.options.max_volatility, 1e-6, 10 },
    };
    for (size_t i = 0; i < 4 * PLB_COUNT(rows); i++) {
        call = (struct call){
            plb_glicko_unrated(), { plb_glicko_unrated(), 1 }, { .size = sizeof call.options }, 1
        };
        bool is_most = i & 1, is_beyond = i & 2;
        double end = is_most ? rows[i / 4].most : rows[i / 4].least;
        *rows[i / 4].number = is_beyond ? nextafter(end, is_most ? INFINITY : -INFINITY) : end;
        assert_int_equal(
            plb_glicko_update(&call.player, &call.game, 1, call.periods, &call.options, NULL),
            is_beyond ? PLB_ERR_ARGUMENT : PLB_OK);
        if (!is_beyond) /* what comes out can go in again */
            assert_ok(plb_glicko_update(&call.player, NULL, 0, 1, NULL, NULL));
    }
}

static void test_fide_limits(void **state)
{
    (void)state;
    static const struct {
        int32_t rating, k, opponent;
        plb_status want;
    } rows[] = {
        { 1, 1, 9999, PLB_OK },
        { 9999, 100, 1, PLB_OK },
        { 0, 20, 1500, PLB_ERR_ARGUMENT },
        { 10000, 20, 1500, PLB_ERR_ARGUMENT },
        { 1500, 0, 1500, PLB_ERR_ARGUMENT },
        { 1500, 101, 1500, PLB_ERR_ARGUMENT },
        { 1500, 20, 0, PLB_ERR_ARGUMENT },
        { 1500, 20, 10000, PLB_ERR_ARGUMENT },
    };
    int32_t answer;
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        plb_fide_game game = { rows[i].opponent, 1 };
        assert_int_equal(plb_fide_rating_change(rows[i].rating, rows[i].k, &game, 1, &answer, NULL),
                         rows[i].want);
    }

    static plb_fide_game draws[1000001];
    for (size_t i = 0; i < PLB_COUNT(draws); i++)
        draws[i] = (plb_fide_game){ 9999, 0.5 };
    assert_ok(plb_fide_performance(draws, 1000000, &answer, NULL));
    assert_int_equal(answer, 9999);
    assert_int_equal(plb_fide_performance(draws, 1000001, &answer, NULL), PLB_ERR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_glickman_example),
        cmocka_unit_test(test_idle_time),
        cmocka_unit_test(test_extremes),
        cmocka_unit_test(test_glicko_refusals),
        cmocka_unit_test(test_expected_score),
        cmocka_unit_test(test_k),
        cmocka_unit_test(test_rating_change),
        cmocka_unit_test(test_performance_and_first_rating),
        cmocka_unit_test(test_glicko_limits),
        cmocka_unit_test(test_fide_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
