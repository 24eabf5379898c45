/* Exact odds, against published figures, closed forms and seeded games. */
#include <math.h>

#include "base/buffer.h"
#include "snakes/fixtures.h"

#define assert_near(got, want, tolerance)                                            \
    do {                                                                             \
        if (!(fabs((got) - (want)) <= (tolerance)))                                  \
            fail_msg("%s is %.15g, not %.15g", #got, (double)(got), (double)(want)); \
    } while (0)

static plb_snakes_odds *analyze(setup given)
{
    plb_snakes_rules *rules = make_rules(given);
    plb_snakes_odds *odds = NULL;
    plb_error error;
    if (plb_snakes_analyze(&odds, rules, NULL, &error) != PLB_OK)
        fail_msg("%s", error.message);
    plb_snakes_rules_free(rules);
    return odds;
}

static plb_snakes_summary summary_of(setup given)
{
    plb_snakes_odds *odds = analyze(given);
    plb_snakes_summary summary = *plb_snakes_odds_summary(odds);
    plb_snakes_odds_free(odds);
    return summary;
}

static void published_figures(void **state)
{
    (void)state;
    plb_snakes_summary classic = summary_of((setup){ 0 });
    assert_near(classic.mean, 39.2251223082, 5e-11); /* Althoen, King and Schilling */
    assert_int_equal(classic.median, 32);            /* VanderPlas */
    assert_int_equal(classic.mode, 22);
    assert_int_equal(classic.fewest, 7);
    assert_true(classic.stranded == 0);
    /* Cheteyan, Hengeveld and Jones */
    assert_near(summary_of((setup){ .dice = "d15" }).mean, 25.81, 0.005);
}

static void independent_figures(void **state)
{
    (void)state;
    assert_near(summary_of((setup){ .finish = PLB_SNAKES_BOUNCE }).mean, 43.3245974417, 5e-11);
    assert_near(summary_of((setup){ .finish = PLB_SNAKES_OVERSHOOT }).mean, 35.8349384137, 5e-11);
    plb_snakes_odds *odds = analyze((setup){ 0 });
    assert_near(plb_snakes_odds_summary(odds)->deviation, 25.224957, 5e-7);
    static const double two[] = { .507912, .492088 };
    static const double four[] = { .260079, .253225, .246575, .240122 };
    for (int32_t seat = 0; seat < 2; seat++)
        assert_near(plb_snakes_odds_win(odds, 2, seat), two[seat], 5e-7);
    for (int32_t seat = 0; seat < 4; seat++)
        assert_near(plb_snakes_odds_win(odds, 4, seat), four[seat], 5e-7);
    assert_true(plb_snakes_odds_win(odds, 2, 2) == 0 && plb_snakes_odds_win(odds, 5, 0) == 0);
    plb_snakes_odds_free(odds);
}

/* On two squares, a die that shows 2 or 3 finishes with the same chance p every turn. */
static void a_long_geometric_game(void **state)
{
    (void)state;
    double p = 1e-5;
    plb_snakes_odds *odds = analyze((setup){ "size 2", .dice = "weights:0,1,99999" });
    const plb_snakes_summary *summary = plb_snakes_odds_summary(odds);
    assert_near(summary->mean, 1 / p, 1e-6);
    assert_near(summary->deviation, sqrt(1 - p) / p, 1e-6);
    assert_int_equal(summary->median, (uint32_t)ceil(log(0.5) / log1p(-p)));
    assert_int_equal(summary->mode, 1);
    assert_near(plb_snakes_odds_on(odds, 300001), p * pow(1 - p, 300000), 1e-16);
    assert_near(plb_snakes_odds_by(odds, 300000), 1 - pow(1 - p, 300000), 1e-11);
    for (int32_t seat = 0; seat < 4; seat++)
        assert_near(plb_snakes_odds_win(odds, 4, seat), p * pow(1 - p, seat) / (1 - pow(1 - p, 4)),
                    1e-11);
    plb_snakes_odds_free(odds);
}

static void small_boards_worked_on_paper(void **state)
{
    (void)state;
    static const struct {
        setup rules;
        double mean, stranded;
        uint32_t fewest, median;
    } cases[] = {
        { { "size 9", .dice = "d1" }, 9, 0, 9, 9 },
        { { "size 9\nmiss 4 3", .dice = "d1" }, 12, 0, 12, 12 },
        { { "size 9\nagain 4\nmove 6 2", .dice = "d1" }, 6, 0, 6, 6 },
        { { "size 900", .dice = "d1", .again_on = 1 }, 1, 0, 1, 1 },
        /* One face in six finishes from anywhere. */
        { { .board = "size 6" }, 6, 0, 1, 4 },
        /* Six turns to enter, then six to finish. */
        { { "size 7", .enter_on = 6 }, 12, 0, 2, 10 },
        /* A six never moves, so one turn in five finishes. */
        { { "size 5", .again_on = 6 }, 5, 0, 1, 4 },
        /* Exactly half finish on the first turn. */
        { { "size 2", .dice = "d2" }, 2, 0, 1, 1 },
        /* A 2 strands and a 3 finishes; together they are 3 rolls in 36. */
        { { "size 3", .dice = "2d6" }, 12, 1.0 / 3, 1, 8 },
        /* Periodic: a try takes two turns, and one in two succeeds. */
        { { "size 20\n1 10\n2 10\n11 15\n12 15\n16 10\n17 20", .dice = "d2" }, 5, 0, 3, 3 },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_summary summary = summary_of(cases[i].rules);
        assert_near(summary.mean, cases[i].mean, 1e-11);
        assert_near(summary.stranded, cases[i].stranded, 1e-13);
        assert_int_equal(summary.fewest, cases[i].fewest);
        assert_int_equal(summary.median, cases[i].median);
    }
}

/* By the renewal theorem, passing n - 1 takes (n - 1) / 3.5 + E[X(X+1)] / (2 * 3.5^2) rolls. */
static void the_largest_board(void **state)
{
    (void)state;
    plb_snakes_summary summary =
        summary_of((setup){ "size 10000", .finish = PLB_SNAKES_OVERSHOOT });
    assert_near(summary.mean, 9999 / 3.5 + (112.0 / 6) / 24.5, 1e-8);
    assert_int_equal(summary.fewest, 1667);
}

enum {
    GAMES = 4000
};

/* The turns that seat 0 takes to finish, whatever the others do; 0 if it is stranded. */
static uint32_t play_alone(const plb_snakes_rules *rules, plb_random *random)
{
    plb_snakes_position position = { .players = 2, .winner = -1 };
    uint32_t turns = 1;
    while (position.winner < 0) {
        if (plb_snakes_rules_strands(rules, position.squares[0]))
            return 0;
        plb_snakes_turn turn;
        int32_t roll = plb_snakes_dice_roll(plb_snakes_rules_dice(rules), random, 0).total;
        assert_ok(plb_snakes_play(rules, &position, roll, &turn, NULL, 0, NULL));
        position = turn.after;
        if (position.turn == 1) {
            turns += 1 + (uint32_t)position.misses[0];
            position.turn = position.misses[0] = 0;
        }
    }
    return turns;
}

static void assert_share(int count, int games, double chance)
{
    assert_near((double)count / games, chance, 4 * sqrt(chance * (1 - chance) / games));
}

static void compare_lengths(const plb_snakes_rules *rules, const plb_snakes_odds *odds)
{
    const plb_snakes_summary *summary = plb_snakes_odds_summary(odds);
    plb_random random = plb_random_seeded(1);
    double sum = 0;
    int finished = 0;
    int early = 0;
    for (int i = 0; i < GAMES; i++) {
        uint32_t turns = play_alone(rules, &random);
        assert_true(turns == 0 || turns >= summary->fewest);
        sum += turns;
        finished += turns > 0;
        early += turns > 0 && turns <= summary->median;
    }
    assert_near(sum / finished, summary->mean, 4 * summary->deviation / sqrt(finished));
    assert_share(GAMES - finished, GAMES, summary->stranded);
    assert_share(early, GAMES, plb_snakes_odds_by(odds, summary->median));
}

static void compare_winners(const plb_snakes_rules *rules, const plb_snakes_odds *odds)
{
    int wins[4] = { 0 }; /* nobody, then three seats */
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        plb_snakes_game *game = NULL;
        plb_snakes_game_options options = { sizeof options, 3, seed };
        assert_ok(plb_snakes_game_new(&game, rules, &options, NULL));
        while (plb_snakes_game_roll(game, NULL) == PLB_OK)
            continue;
        wins[plb_snakes_game_position(game).winner + 1]++;
        plb_snakes_game_free(game);
    }
    double total = 0;
    for (int32_t seat = -1; seat < 3; seat++) {
        assert_share(wins[seat + 1], GAMES, plb_snakes_odds_win(odds, 3, seat));
        total += plb_snakes_odds_win(odds, 3, seat);
    }
    assert_near(total, 1, 1e-12);
}

static void halve(plb_snakes_landing *landing, void *user)
{
    (void)user;
    if (landing->roll % 2 == 0)
        landing->position.squares[landing->position.turn] /= 2;
}

static void seeded_games_agree(void **state)
{
    (void)state;
    static const char effects[] = "size 30\n3 15\n26 13\nmiss 7 3\nmiss 16\nagain 9\nagain 13\n"
                                  "move 20 -4\nmove 5 4\nagain 28";
    static const plb_snakes_effect halving = { "halve", halve, NULL, true };
    static const setup cases[] = {
        { 0 },
        { .dice = "2d6" },
        { .board = effects },
        { effects, .finish = PLB_SNAKES_BOUNCE, .again_on = 6, .enter_on = 6 },
        { effects, .dice = "weights:1,0,2,0.5", .finish = PLB_SNAKES_OVERSHOOT, .again_on = 3 },
        { effects, .dice = "3d4" },
        { "size 20\nhalve 12\nhalve 18", .effect = &halving },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_rules *rules = make_rules(cases[i]);
        plb_snakes_odds *odds = analyze(cases[i]);
        compare_lengths(rules, odds);
        compare_winners(rules, odds);
        plb_snakes_odds_free(odds);
        plb_snakes_rules_free(rules);
    }
}

static void assert_refused(setup given, uint64_t work, plb_status code, const char *reason)
{
    plb_snakes_rules *rules = make_rules(given);
    plb_snakes_odds_options options = { sizeof options, work };
    plb_snakes_odds *odds = NULL;
    plb_error error;
    assert_int_equal(plb_snakes_analyze(&odds, rules, &options, &error), code);
    assert_null(odds);
    assert_contains(error.message, reason);
    plb_snakes_rules_free(rules);
}

static void what_cannot_be_analysed_is_refused(void **state)
{
    (void)state;
    plb_buffer sixes_only = { 0 };
    for (int square = 7; square < 100; square++) {
        if (square % 6 != 0)
            plb_buffer_printf(&sixes_only, "%d 1\n", square);
    }
    assert_refused((setup){ .board = sixes_only.data }, 0, PLB_ERR_LIMIT, "over a million turns");
    plb_buffer_free(&sixes_only);

    static const plb_snakes_effect social = { "halve", halve, NULL, false };
    assert_refused((setup){ "halve 8", .effect = &social }, 0, PLB_ERR_ARGUMENT, "'halve' on 8");
    assert_refused((setup){ .dice = "script:1,2" }, 0, PLB_ERR_ARGUMENT, "no exact odds");
    assert_refused((setup){ .board = "size 10000" }, 1000, PLB_ERR_LIMIT, "too large");
    assert_refused((setup){ .board = "size 10000" }, 10000000, PLB_ERR_LIMIT, "still going");
    assert_refused((setup){ "size 3", .dice = "weights:0,10000000,0.001" }, 0, PLB_ERR_LIMIT,
                   "stranded");
    /* A single turn that would take 10^16 rolls. */
    assert_refused((setup){ "size 2", .dice = "weights:0,0.000000001,10000000", .again_on = 3 },
                   1000000, PLB_ERR_LIMIT, "too long");
}

static void the_classic_board_is_little_work(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ 0 });
    plb_snakes_odds_options options = { sizeof options, 1000000 };
    plb_snakes_odds *odds = NULL;
    assert_ok(plb_snakes_analyze(&odds, rules, &options, NULL));
    plb_snakes_odds_free(odds);
    plb_snakes_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_figures),
        cmocka_unit_test(independent_figures),
        cmocka_unit_test(a_long_geometric_game),
        cmocka_unit_test(small_boards_worked_on_paper),
        cmocka_unit_test(the_largest_board),
        cmocka_unit_test(seeded_games_agree),
        cmocka_unit_test(what_cannot_be_analysed_is_refused),
        cmocka_unit_test(the_classic_board_is_little_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
