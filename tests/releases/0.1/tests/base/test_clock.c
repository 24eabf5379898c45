#include "support/test.h"

static plb_clock running(const char *control)
{
    plb_clock clock;
    assert_ok(plb_clock_parse(&clock, control, NULL));
    plb_clock_start(&clock, 0, 0);
    return clock;
}

static void controls_are_written_in_one_form(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        { "300", "300" },
        { "300+0", "300" },
        { " 300 + 3\n", "300+3" },
        { "300D5", "300d5" },
        { "0.50b0.025", "0.5b0.025" },
        { "40/5400+30:1800+30", "40/5400+30:1800+30" },
        { "1/86400", "1/86400" },
        { "259200/move", "259200/move" },
        { "40/60:*180", "40/60:*180" },
        { "-", "-" },
        { "300+3|60", "300+3|60" },
        { "60|60.0", "60" },
        { "-|31622400", "-|31622400" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_clock clock = running(cases[i][0]);
        char text[PLB_CONTROL_SIZE];
        assert_int_equal(plb_clock_control(&clock, PLB_NO_SIDE, text, sizeof text),
                         strlen(cases[i][1]));
        assert_string_equal(text, cases[i][1]);
    }
    plb_clock odds = running("300+3|60");
    char text[4];
    assert_int_equal(plb_clock_control(&odds, 0, text, sizeof text), 5);
    assert_string_equal(text, "300");
    plb_clock_control(&odds, 1, text, sizeof text);
    assert_string_equal(text, "60");
}

static void bad_controls_are_refused_with_their_column(void **state)
{
    (void)state;
    static const struct {
        const char *control;
        plb_status code;
        uint32_t column;
    } cases[] = {
        { "", PLB_ERR_SYNTAX, 1 },
        { "?", PLB_ERR_SYNTAX, 1 },
        { "0", PLB_ERR_SYNTAX, 1 },
        { "-5", PLB_ERR_SYNTAX, 2 },
        { "300+", PLB_ERR_SYNTAX, 5 },
        { "5min", PLB_ERR_SYNTAX, 2 },
        { "5:00", PLB_ERR_SYNTAX, 2 },
        { "1.", PLB_ERR_SYNTAX, 3 },
        { "1.2345", PLB_ERR_SYNTAX, 6 },
        { "0/60", PLB_ERR_SYNTAX, 1 },
        { "60|60|60", PLB_ERR_SYNTAX, 6 },
        { "31622400.001", PLB_ERR_LIMIT, 1 },
        { "1+99999999999999999999999", PLB_ERR_LIMIT, 3 },
        { "10000/60", PLB_ERR_LIMIT, 1 },
        { "1/1:1/1:1/1:1/1:1", PLB_ERR_LIMIT, 17 },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_clock clock = running("7");
        plb_error error = { 0 };
        if (plb_clock_parse(&clock, cases[i].control, &error) != cases[i].code ||
            error.column != cases[i].column)
            fail_msg("\"%s\": column %u, %s", cases[i].control, error.column, error.message);
        assert_int_equal(plb_clock_remaining(&clock, 0, 0), 7000);
    }
}

/* Side 0 thinks for the given seconds, and side 1 answers at once. */
static void each_mode_charges_by_its_rule(void **state)
{
    (void)state;
    static const struct {
        const char *control;
        int thinks[4], left[4];
    } cases[] = {
        { "60", { 10, 0, 20, 29 }, { 50, 50, 30, 1 } },
        { "60+5", { 10, 0, 59, 1 }, { 55, 60, 6, 10 } },
        { "0+2", { 1, 0, 4, 1 }, { 3, 5, 3, 4 } },
        { "60d5", { 3, 5, 15, 54 }, { 60, 60, 50, 1 } },
        { "60b5", { 3, 5, 15, 49 }, { 60, 60, 50, 6 } },
        { "60/move", { 10, 59, 0, 30 }, { 60, 60, 60, 60 } },
        { "2/60+1:30+2", { 10, 10, 10, 10 }, { 51, 72, 64, 56 } },
        { "2/60", { 10, 10, 10, 10 }, { 50, 100, 90, 140 } },
        { "1/60:2/20", { 10, 10, 10, 10 }, { 70, 60, 70, 60 } },
        { "2/60:15/move", { 10, 10, 10, 10 }, { 50, 15, 15, 15 } },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_clock clock = running(cases[i].control);
        int64_t now = 0;
        for (size_t move = 0; move < 4; move++) {
            now += cases[i].thinks[move] * 1000;
            assert_true(plb_clock_press(&clock, now));
            int64_t left = plb_clock_remaining(&clock, 0, now);
            if (left != cases[i].left[move] * 1000)
                fail_msg("%s, move %zu: %lld ms", cases[i].control, move + 1, (long long)left);
            assert_true(plb_clock_press(&clock, now));
        }
        assert_int_equal(plb_clock_moves(&clock, 1), 4);
    }
}

static void the_fortieth_move_brings_the_second_stage(void **state)
{
    (void)state;
    plb_clock clock = running("40/5400+30:1800+30");
    plb_clock_stage stage;
    for (int ply = 0; ply < 79; ply++)
        assert_true(plb_clock_press(&clock, 0));
    assert_int_equal(plb_clock_remaining(&clock, 0, 0), (5400 + 40 * 30 + 1800) * 1000);
    assert_int_equal(plb_clock_remaining(&clock, 1, 0), (5400 + 39 * 30) * 1000);
    plb_clock_stage_of(&clock, 0, &stage);
    assert_true(stage.moves_to_go == 0 && stage.time_ms == 1800000 && stage.bonus_ms == 30000);
    plb_clock_stage_of(&clock, 1, &stage);
    assert_true(stage.moves_to_go == 1 && stage.time_ms == 5400000);
}

static void the_flag_falls_at_the_deadline(void **state)
{
    (void)state;
    static const struct {
        const char *control;
        int64_t deadline;
    } cases[] = { { "60+5", 60000 }, { "60d5", 65000 }, { "60b5", 60000 },
                  { "0d5", 5000 },   { "*0.5", 500 },   { "10|60", 10000 } };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_clock clock = running(cases[i].control);
        int64_t deadline = cases[i].deadline;
        assert_int_equal(plb_clock_deadline(&clock), deadline);
        assert_int_equal(plb_clock_flagged(&clock, deadline - 1), PLB_NO_SIDE);
        assert_int_equal(plb_clock_flagged(&clock, deadline), 0);
        assert_int_equal(plb_clock_remaining(&clock, 0, deadline + 9000), 0);
        assert_false(plb_clock_press(&clock, deadline));
        assert_true(plb_clock_press(&clock, deadline - 1));
    }
}

static void an_hourglass_keeps_its_sand(void **state)
{
    (void)state;
    plb_clock clock = running("*60");
    assert_int_equal(plb_clock_remaining(&clock, 1, 10000), 70000);
    assert_true(plb_clock_press(&clock, 20000));
    assert_int_equal(plb_clock_deadline(&clock), 100000);
    assert_int_equal(plb_clock_remaining(&clock, 0, 999000), 120000);
}

static void a_side_without_a_limit_never_flags(void **state)
{
    (void)state;
    plb_clock clock = running("-|60");
    assert_int_equal(plb_clock_remaining(&clock, 0, 5000), INT64_MAX);
    assert_int_equal(plb_clock_deadline(&clock), INT64_MAX);
    assert_true(plb_clock_press(&clock, 9000000));
    assert_int_equal(plb_clock_deadline(&clock), 9060000);
}

static void a_pause_costs_nothing_and_keeps_the_delay(void **state)
{
    (void)state;
    plb_clock clock = running("60d5");
    plb_clock_pause(&clock, true, 3000);
    assert_true(plb_clock_is_paused(&clock));
    assert_int_equal(plb_clock_turn(&clock), 0);
    assert_int_equal(plb_clock_deadline(&clock), INT64_MAX);
    assert_int_equal(plb_clock_flagged(&clock, 500000), PLB_NO_SIDE);
    plb_clock_pause(&clock, false, 500000);
    assert_int_equal(plb_clock_remaining(&clock, 0, 503000), 59000);
    assert_int_equal(plb_clock_deadline(&clock), 562000);
}

static void times_can_be_given_set_and_stopped(void **state)
{
    (void)state;
    plb_clock clock = running("2/60:30");
    assert_int_equal(plb_clock_flagged(&clock, 70000), 0);
    plb_clock_give(&clock, 0, 15000);
    assert_int_equal(plb_clock_remaining(&clock, 0, 70000), 5000);
    plb_clock_give(&clock, 1, -99000);
    assert_int_equal(plb_clock_remaining(&clock, 1, 70000), 0);

    plb_clock_set(&clock, 0, 8000, 1, 70000);
    assert_true(plb_clock_press(&clock, 71000));
    assert_int_equal(plb_clock_remaining(&clock, 0, 71000), 37000);

    plb_clock_start(&clock, 0, 71000);
    plb_clock_start(&clock, PLB_NO_SIDE, 73000);
    assert_false(plb_clock_press(&clock, 74000));
    assert_int_equal(plb_clock_remaining(&clock, 0, 999000), 35000);
}

static void any_scale_of_time_will_do(void **state)
{
    (void)state;
    plb_clock clock;
    assert_ok(plb_clock_parse(&clock, "60", NULL));
    plb_clock_start(&clock, 0, -5000);
    assert_true(plb_clock_press(&clock, -9000)); /* counts as -5000 */
    assert_int_equal(plb_clock_remaining(&clock, 0, 0), 60000);
    assert_int_equal(plb_clock_deadline(&clock), 55000);
    assert_int_equal(plb_clock_flagged(&clock, INT64_MAX), 1);
    assert_int_equal(plb_clock_remaining(&clock, 1, INT64_MIN), 60000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_are_written_in_one_form),
        cmocka_unit_test(bad_controls_are_refused_with_their_column),
        cmocka_unit_test(each_mode_charges_by_its_rule),
        cmocka_unit_test(the_fortieth_move_brings_the_second_stage),
        cmocka_unit_test(the_flag_falls_at_the_deadline),
        cmocka_unit_test(an_hourglass_keeps_its_sand),
        cmocka_unit_test(a_side_without_a_limit_never_flags),
        cmocka_unit_test(a_pause_costs_nothing_and_keeps_the_delay),
        cmocka_unit_test(times_can_be_given_set_and_stopped),
        cmocka_unit_test(any_scale_of_time_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
