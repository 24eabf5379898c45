/* Clocks, flags and refunds in a chess match. */
#include "support/match_host.h"

/* The clock is then running for seat 0, from START_TIME. */
static void start_clocks(host *h, const char *options)
{
    host_start(h, "chess", options);
    host_play(h, "e4 e5", 0);
}

static void clocks_start_once_each_side_has_moved(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':'60+2'}");
    expect_view(h, "'clock':[{'initial':60000,'increment':2000,'delay':0,'per_move':false},");
    host_play(h, "e4", 100000);
    assert_int_equal(plb_match_deadline(h->match), PLB_NO_TIME);
    host_play(h, "e5", 100000);
    expect_view(h, "'time_left':[60000,60000],'running':0");
    assert_int_equal(plb_match_deadline(h->match), h->now + 60000);
    host_play(h, "Nf3", 5000);
    expect_events(h, "'time_left':[57000,60000]");
    h->now += 1500;
    expect_times(h, 57000, 58500);
}

static void each_kind_of_control_charges_its_way(void **state)
{
    static const struct {
        const char *options;
        int64_t first, second; /* after the free moves, one of 5 s and a reply of 1 s */
    } cases[] = {
        { "{'clock':'60'}", 55000, 59000 },
        { "{'clock':{'initial':60,'increment':3}}", 58000, 62000 },
        { "{'clock':{'initial':60,'delay':2}}", 57000, 60000 },
        { "{'clock':'60b2'}", 57000, 60000 },
        { "{'clock':'2/60:30'}", 85000, 89000 },
        { "{'clock':'*60'}", 56000, 64000 },
        { "{'clock':'0+6'}", 7000, 11000 },
        { "{'clock':{'days':2}}", 172800000, 172800000 },
        { "{'clock':{'seats':['300+3',{'initial':60}]}}", 298000, 59000 },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        start_clocks(h, cases[i].options);
        host_play(h, "Nf3", 5000);
        host_play(h, "Nc6", 1000);
        expect_times(h, cases[i].first, cases[i].second);
    }
}

static void the_flag_falls_at_the_deadline(void **state)
{
    host *h = *state;
    start_clocks(h, "{'clock':'60'}");
    host_play(h, "Nf3", 59999);
    h->now += 59999;
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    assert_int_equal(plb_match_events_count(h->events), 0);
    h->now++;
    assert_int_equal(host_act(h, 1, "{'action':'move','move':'Nc6'}"), PLB_ERR_STATE);
    assert_int_equal(host_act(h, 0, "resign"), PLB_ERR_STATE);
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    expect_events(h, "'type':'timeout','seat':1");
    expect_end(h, "timeout", 0);
    expect_times(h, 1, 0);
}

static void a_flag_against_a_bare_king_is_a_draw(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'fen':'7k/8/8/8/8/8/8/KR6 w','clock':'1'}");
    host_play(h, "Rb2 Kh7", 0);
    h->now += 1000;
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    expect_end(h, "timeout", PLB_NO_SEAT);
}

static void clocks_stop_at_the_end_and_never_run_backwards(void **state)
{
    host *h = *state;
    start_clocks(h, "{'clock':'60'}");
    host_play(h, "Nf3", 4000);
    host_play(h, "Nc6", -3000);
    expect_events(h, "'at':1700000004000");
    h->now = START_TIME + 5000;
    assert_ok(host_act(h, 1, "resign"));
    h->now += 100000;
    expect_times(h, 55000, 60000);
}

static void downtime_is_given_back_once(void **state)
{
    host *h = *state;
    start_clocks(h, "{'clock':'60'}");
    h->now += 500000;
    host_refund(h, 10000, 499000);
    expect_events(h, "'ms':489000,'to':1700000499000,'time_left':[49000,60000]");
    assert_int_equal(plb_match_deadline(h->match), h->now + 49000);
    host_refund(h, 10000, 499000);
    assert_int_equal(plb_match_events_count(h->events), 0);
    host_refund(h, 0, 900000);
    expect_events(h, "'ms':1000");
    host_play(h, "Nf3", 2000);
    expect_times(h, 48000, 60000);
}

static void a_refund_covers_only_the_present_turn(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':{'initial':60,'delay':5}}");
    h->now += 1000;
    host_refund(h, 0, 1000);
    assert_int_equal(plb_match_events_count(h->events), 0);
    host_play(h, "e4 e5", 0);
    h->now += 30000;
    host_refund(h, 0, 29000);
    expect_events(h, "'ms':28000");
    assert_int_equal(plb_match_deadline(h->match), h->now + 3000 + 60000);
}

static void time_is_given_to_the_opponent(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':'60'}");
    assert_ok(host_act(h, 0, "add_time"));
    host_play(h, "e4 e5", 0);
    h->now += 10000;
    assert_ok(host_act(h, 1, "{'action':'add_time','seconds':100}"));
    expect_events(h, "'ms':100000,'time_left':[150000,75000]");
    assert_int_equal(plb_match_deadline(h->match), h->now + 150000);
    assert_int_equal(host_act(h, 1, "{'action':'add_time','seconds':-5}"), PLB_ERR_ARGUMENT);

    start_clocks(h, "{'clock':{'days':1}}");
    assert_int_equal(host_act(h, 0, "add_time"), PLB_ERR_STATE);
}

static void take_back(host *h, int seat)
{
    h->now += 700;
    assert_ok(host_act(h, seat, "offer_takeback"));
    assert_ok(host_act(h, !seat, "accept_takeback"));
}

static void a_takeback_restores_the_readings(void **state)
{
    host *h = *state;
    start_clocks(h, "{'clock':'3/60+1:30'}");
    host_play(h, "Nf3 Nc6 Bb5 a6", 5000);
    expect_times(h, 82000, 82000);
    take_back(h, 1);
    expect_times(h, 82000, 56000);
    take_back(h, 1);
    expect_times(h, 56000, 60000);
    host_play(h, "d6 d4", 2000);
    expect_times(h, 85000, 59000);

    start_clocks(h, "{'clock':'60'}");
    take_back(h, 0);
    expect_view(h, "'time_left':[60000,60000],'running':null");

    start_clocks(h, "{'clock':'*60'}");
    host_play(h, "Nf3 Nc6", 5000);
    take_back(h, 1);
    expect_times(h, 55000, 65000);
}

static void a_takeback_to_the_start_leaves_time_for_a_first_move(void **state)
{
    static const char *const options[] = { "{'clock':'0+6'}", "{'clock':'0b6'}" };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(options); i++) {
        start_clocks(h, options[i]);
        take_back(h, 0);
        expect_times(h, 6000, 6000);
        host_play(h, "d4 d5", 0);
        assert_int_equal(plb_match_deadline(h->match), h->now + 6000);
    }
}

static void the_host_can_start_the_clocks_before_the_first_moves(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':'60+2'}");
    h->now += 100000;
    assert_int_equal(host_act(h, 0, "start_clocks"), PLB_ERR_ARGUMENT);
    assert_ok(host_act(h, PLB_NO_SEAT, "start_clocks"));
    expect_events(h, "{'type':'clocks_started','at':1700000100000,'time_left':[60000,60000]}");
    expect_view(h, "'running':0");
    h->now += 4000;
    assert_ok(host_act(h, PLB_NO_SEAT, "start_clocks"));
    assert_int_equal(plb_match_events_count(h->events), 0);
    host_refund(h, 0, 101000);
    expect_events(h, "'ms':1000");
    host_play(h, "e4", 2000);
    expect_times(h, 57000, 60000);
    assert_int_equal(plb_match_deadline(h->match), h->now + 60000);
    take_back(h, 0);
    expect_view(h, "'time_left':[60000,60000],'running':0");
    h->now += 60000;
    assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
    expect_end(h, "timeout", 1);
    assert_int_equal(host_act(h, PLB_NO_SEAT, "start_clocks"), PLB_ERR_GAME_OVER);

    host_start(h, "chess", "{'clock':'*60'}");
    host_play(h, "e4", 9000);
    assert_ok(host_act(h, PLB_NO_SEAT, "start_clocks"));
    host_play(h, "e5", 5000);
    expect_times(h, 65000, 55000);
}

static void there_must_be_clocks_to_start(void **state)
{
    host *h = *state;
    assert_ok(host_create(h, plb_match_game_find("chess"), "{'clock':'60'}"));
    assert_int_equal(host_act(h, PLB_NO_SEAT, "start_clocks"), PLB_ERR_NOT_STARTED);
    host_start(h, "chess", "{}");
    assert_int_equal(host_act(h, PLB_NO_SEAT, "start_clocks"), PLB_ERR_STATE);
    assert_int_equal(host_apply(h, "{'type':'clocks_started','at':1,'time_left':[1,1]}"),
                     PLB_ERR_INVALID);
    host_start(h, "snakes", "{'turn_limit':5}");
    assert_int_equal(host_act(h, PLB_NO_SEAT, "start_clocks"), PLB_ERR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(clocks_start_once_each_side_has_moved),
        host_test(each_kind_of_control_charges_its_way),
        host_test(the_flag_falls_at_the_deadline),
        host_test(a_flag_against_a_bare_king_is_a_draw),
        host_test(clocks_stop_at_the_end_and_never_run_backwards),
        host_test(downtime_is_given_back_once),
        host_test(a_refund_covers_only_the_present_turn),
        host_test(time_is_given_to_the_opponent),
        host_test(a_takeback_restores_the_readings),
        host_test(a_takeback_to_the_start_leaves_time_for_a_first_move),
        host_test(the_host_can_start_the_clocks_before_the_first_moves),
        host_test(there_must_be_clocks_to_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
