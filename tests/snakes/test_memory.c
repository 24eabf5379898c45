/* Every allocation that fails is reported, and changes nothing. */
#include "snakes/fixtures.h"
#include "support/allocation.h"
#include "support/story.h"

static void count_event(const plb_snakes_game *game, const plb_snakes_event *event, void *user)
{
    (void)game;
    (void)event;
    ++*(int *)user;
}

static plb_status play(const plb_snakes_rules *rules)
{
    plb_snakes_game *game = NULL;
    int events = 0;
    plb_status status = plb_snakes_game_new(&game, rules, NULL, NULL);
    if (status == PLB_OK)
        status = plb_snakes_game_subscribe(game, count_event, &events, NULL, NULL);
    for (uint32_t rolls = 0; rolls < 3 && status == PLB_OK; rolls++) {
        int events_before = events;
        size_t steps_before = plb_snakes_game_steps(game, NULL, 0);
        status = plb_snakes_game_roll(game, NULL);
        if (status != PLB_OK) {
            assert_int_equal(plb_snakes_game_position(game).rolls, rolls);
            assert_int_equal(plb_snakes_game_steps(game, NULL, 0), steps_before);
            assert_int_equal(events, events_before);
        }
    }
    plb_snakes_game_free(game);
    return status;
}

static plb_status use_everything(setup given)
{
    plb_snakes_board *board = NULL;
    plb_snakes_rules *rules = NULL;
    plb_snakes_odds *odds = NULL;
    plb_status status = plb_snakes_board_random(&board, 50, 1, NULL);
    if (status == PLB_OK)
        status = try_rules(&rules, given, NULL);
    if (status == PLB_OK)
        status = play(rules);
    if (status == PLB_OK)
        status = plb_snakes_analyze(&odds, rules, NULL, NULL);
    plb_snakes_odds_free(odds);
    plb_snakes_rules_free(rules);
    plb_snakes_board_free(board);
    return status;
}

static void each_allocation_fails_in_turn(void **state)
{
    (void)state;
    static const setup cases[] = { { 0 }, { "4 25\nmiss 7\nagain 9", .dice = "2d6" } };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        bool failed = true;
        for (long n = 0; failed; n++) {
            test_fail_allocation(n);
            plb_status status = use_everything(cases[i]);
            failed = test_allocation_failed();
            assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK);
            assert_true(failed || n > 20);
        }
    }
}

/* The advice is worked out on trial, and wrong advice would be worse than none. */
static void a_warning_gives_no_false_advice(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ .dice = "2d6" });
    char text[256];
    for (long n = 0; n < 4; n++) {
        test_fail_allocation(n);
        plb_snakes_rules_warning(rules, text, sizeof text);
        assert_true(test_allocation_failed());
        assert_contains(text, "square 99");
        assert_contains(text, "the finish rule");
    }
    plb_snakes_rules_free(rules);
}

/* From square 19, every roll bounces back to 19. */
static void a_warning_does_not_deny_a_rule_that_it_could_not_try(void **state)
{
    (void)state;
    plb_snakes_rules *rules =
        make_rules((setup){ "size 20\nladder 2 19\nladder 17 19", .dice = "weights:0,1,0,1" });
    char text[256];
    bool failed = true;
    for (long n = 0; failed; n++) {
        test_fail_allocation(n);
        plb_snakes_rules_warning(rules, text, sizeof text);
        failed = test_allocation_failed();
        assert_null(strstr(text, "no finish rule"));
    }
    assert_contains(text, "the finish rule 'overshoot' avoids it");
    plb_snakes_rules_free(rules);
}

/* No finish rule frees square 10, from which both rolls lead back to it, but another die does. */
static void a_warning_names_no_dice_that_it_could_not_try(void **state)
{
    (void)state;
    plb_snakes_rules *rules =
        make_rules((setup){ "size 20\n11 10\n12 10\n9 13", .dice = "weights:1,1" });
    char text[256];
    bool failed = true, passed_over = false;
    for (long n = 0; failed; n++) {
        test_fail_allocation(n);
        plb_snakes_rules_warning(rules, text, sizeof text);
        failed = test_allocation_failed();
        passed_over = passed_over || strstr(text, "the dice 'd8'");
    }
    assert_true(passed_over);
    assert_contains(text, "the dice 'd6'");
    plb_snakes_rules_free(rules);
}

static int32_t always_one(plb_random *random, uint32_t index, void *user)
{
    (void)random, (void)index, (void)user;
    return 1;
}

static void play_by_hand(const void *given, plb_buffer *seen)
{
    plb_snakes_board *board = NULL;
    plb_snakes_dice *dice = NULL;
    plb_snakes_rules *rules = NULL;
    plb_snakes_game *game = NULL;
    assert_ok_in_the_end(plb_snakes_board_parse(&board, given, strlen(given), NULL, NULL));
    assert_ok_in_the_end(plb_snakes_dice_custom(&dice, always_one, NULL, 6, NULL, NULL));
    plb_snakes_rules_options options = { .size = sizeof options, .board = board, .dice = dice };
    assert_ok_in_the_end(plb_snakes_rules_new(&rules, &options, NULL));
    assert_ok_in_the_end(plb_snakes_game_new(&game, rules, NULL, NULL));
    assert_ok_in_the_end(plb_snakes_game_play(game, 4, NULL));
    plb_buffer_printf(seen, "on %d", plb_snakes_game_position(game).squares[0]);
    assert_ok_in_the_end(plb_snakes_game_resign(game, 1, NULL));
    plb_buffer_printf(seen, ", won by %d", plb_snakes_game_position(game).winner);
    plb_snakes_game_free(game);
    plb_snakes_rules_free(rules);
    plb_snakes_dice_free(dice);
    plb_snakes_board_free(board);
}

static void each_kind_of_line_may_be_the_first_to_need_memory(void **state)
{
    (void)state;
    test_each_allocation(play_by_hand, "ladders 4-14 9-31", "on 14, won by 0");
    test_each_allocation(play_by_hand, "move 4 +3", "on 7, won by 0");
    test_each_allocation(play_by_hand, "miss 4 # caf\xe9", "on 4, won by 0");
    test_each_allocation(play_by_hand, "again 4", "on 4, won by 0");
    test_each_allocation(play_by_hand, "back 4 2", "on 2, won by 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails_in_turn),
        cmocka_unit_test(a_warning_gives_no_false_advice),
        cmocka_unit_test(a_warning_does_not_deny_a_rule_that_it_could_not_try),
        cmocka_unit_test(a_warning_names_no_dice_that_it_could_not_try),
        cmocka_unit_test(each_kind_of_line_may_be_the_first_to_need_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
