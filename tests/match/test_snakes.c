/* Snakes and ladders as docs/api/events.md describes it. */
#include "support/match_host.h"

static void roll(host *h, int times)
{
    while (times-- > 0)
        assert_ok(host_act(h, plb_match_turn(h->match), "roll"));
}

static void a_roll_records_its_steps_and_the_state_after(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{'dice':'script:4'}");
    roll(h, 1);
    expect_events(h, "{'type':'roll','seat':0,'at':1700000000000,'roll':4,'steps':["
                     "{'type':'walk','from':0,'to':4},{'type':'ladder','from':4,'to':14}],"
                     "'squares':[14,0],'misses':[0,0],'turn':1}");
    expect_view(h, "'board':{'size':100,'ladders':[[1,38],[4,14],");
    expect_view(h, "'out':[false,false],'last_roll':{'seat':0,'roll':4},'time_left':null");
    expect_options(h, "'board':'size 100\\nladder 1 38\\n");
    assert_null(plb_match_chess_position(h->match));
}

static void the_first_on_the_last_square_wins(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{'board':'size 10\\n2 10','dice':'script:1,2'}");
    roll(h, 2);
    expect_events(h, "'squares':[1,10],'misses':[0,0],'turn':null");
    expect_end(h, "finished", 1);
}

static void effects_and_house_rules_hold(void **state)
{
    host *h = *state;
    host_start(h, "snakes",
               "{'board':'size 30\\nmiss 9 2','dice':'script:1,6,3,6','enter_on':6,'again_on':6}");
    expect_view(h, "'effects':[{'square':9,'name':'miss','amount':2}]");
    roll(h, 2);
    expect_events(h, "'squares':[0,6],'misses':[0,0],'turn':1");
    roll(h, 1);
    expect_events(h, "'squares':[0,9],'misses':[0,2],'turn':0");
}

static void a_long_chain_is_recorded_whole(void **state)
{
    host *h = *state;
    plb_buffer options = { 0 };
    plb_buffer_puts(&options, "{'dice':'script:1','board':'");
    for (int square = 1; square < 90; square++)
        plb_buffer_printf(&options, "%d %d\\n", square, square + 1);
    plb_buffer_puts(&options, "'}");
    host_start(h, "snakes", options.data);
    plb_buffer_free(&options);
    roll(h, 1);
    expect_events(h, "{'type':'ladder','from':89,'to':90}],'squares':[90,0]");
}

static void everyone_stranded_ends_without_a_winner(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{'board':'size 10\\n2 9','dice':'weights:0,1000000,0,0,1'}");
    roll(h, 2);
    expect_end(h, "stranded", PLB_NO_SEAT);
}

static void the_seed_decides_the_dice(void **state)
{
    host *h = *state;
    unsigned totals = 0;
    host_start(h, "snakes", "{'dice':'2d2'}");
    for (uint64_t seed = 0; seed < 100; seed++) {
        int64_t total[2] = { 0 }, faces = 0;
        plb_json event = { 0 };
        for (int i = 0; i < 2; i++) {
            assert_ok(plb_match_decide(h->match, 0, "{\"action\":\"roll\",\"roll\":2}", 0, seed,
                                       h->events, NULL));
            const char *text = plb_match_events_at(h->events, 0);
            assert_ok(plb_json_parse(&event, text, strlen(text), NULL));
            assert_true(plb_json_integer(plb_json_get(event, "roll"), 2, 4, &total[i]));
        }
        for (plb_json item = { 0 }; plb_json_next(plb_json_get(event, "faces"), NULL, &item);)
            faces += item.text[0] - '0';
        assert_int_equal(total[0], total[1]);
        assert_int_equal(faces, total[0]);
        totals |= 1U << total[0];
    }
    assert_int_equal(totals, 1 << 2 | 1 << 3 | 1 << 4);
}

static void the_rest_go_on_after_a_resignation(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{'players':3}");
    assert_ok(host_act(h, 1, "resign"));
    assert_int_equal(host_act(h, 1, "resign"), PLB_ERR_STATE);
    assert_int_equal(host_act(h, 1, "abort"), PLB_ERR_STATE);
    expect_view(h, "'out':[false,true,false]");
    roll(h, 1);
    assert_int_equal(plb_match_turn(h->match), 2);
    assert_ok(host_act(h, 0, "resign"));
    expect_end(h, "resignation", 2);
}

static void whoever_passes_the_turn_limit_is_out(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{'players':4,'turn_limit':30}");
    h->now += 10000;
    assert_ok(host_act(h, 3, "resign"));
    expect_times(h, 20000, 30000);
    h->now += 25000;
    assert_int_equal(host_act(h, 0, "roll"), PLB_ERR_STATE);
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    expect_events(h, "'type':'timeout','seat':0");
    expect_view(h, "'time_left':[0,30000,30000,0],'running':1");

    h->now += 100000;
    host_refund(h, 36000, 135000);
    assert_int_equal(plb_match_deadline(h->match), h->now + 29000);
    roll(h, 1);
    h->now += 30000;
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    expect_end(h, "timeout", 1);
}

static void applying_takes_the_logs_word(void **state)
{
    host *h = *state;
    host_start(h, "snakes", "{}");
    assert_int_equal(
        host_apply(
            h,
            "{'type':'roll','seat':0,'at':0,'roll':4,'squares':[101,0],'misses':[0,0],'turn':1}"),
        PLB_ERR_INVALID);
    assert_ok(host_apply(
        h, "{'type':'roll','seat':0,'at':0,'roll':4,'squares':[16,0],'misses':[0,0],'turn':0}"));
    expect_view(h, "'squares':[16,0]");
    assert_int_equal(plb_match_turn(h->match), 0);
}

static void bad_options_are_named(void **state)
{
    static const struct {
        const char *options, *named;
    } cases[] = {
        { "{'players':5}", "2 to 4" },       { "{'players':'2'}", "players" },
        { "{'board':'huge'}", "classic" },   { "{'board':[]}", "board" },
        { "{'dice':'coin'}", "dice" },       { "{'finish':'near'}", "bounce" },
        { "{'again_on':true}", "again_on" }, { "{'again_on':7}", "7" },
        { "{'enter_on':7}", "7" },           { "{'turn_limit':-1}", "turn_limit" },
        { "{'clock':'60'}", "clock" },       { "{'board':'4 25\\nsnake 12 47'}", "47" },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        assert_in_range(host_create(h, plb_match_game_find("snakes"), cases[i].options),
                        PLB_ERR_ARGUMENT, PLB_ERR_INVALID);
        assert_contains(h->error.message, cases[i].named);
    }
    assert_int_equal(h->error.line, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(a_roll_records_its_steps_and_the_state_after),
        host_test(the_first_on_the_last_square_wins),
        host_test(effects_and_house_rules_hold),
        host_test(a_long_chain_is_recorded_whole),
        host_test(everyone_stranded_ends_without_a_winner),
        host_test(the_seed_decides_the_dice),
        host_test(the_rest_go_on_after_a_resignation),
        host_test(whoever_passes_the_turn_limit_is_out),
        host_test(applying_takes_the_logs_word),
        host_test(bad_options_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
