/* The host's adjudications and grants of time, as docs/api/events.md describes them. */
#include "support/match_host.h"

static plb_status rule(host *h, const char *action)
{
    return host_act(h, PLB_NO_SEAT, action);
}

static void the_host_adjudicates_any_game_in_play(void **state)
{
    static const struct {
        const char *game, *options, *action;
        int winner;
    } cases[] = {
        { "chess", "{}", "{'action':'adjudicate','winner':1}", 1 },
        { "chess", "{'clock':'60'}", "{'action':'adjudicate','winner':null}", PLB_NO_SEAT },
        { "snakes", "{'players':3}", "{'action':'adjudicate','winner':2}", 2 },
        { "snakes", "{'turn_limit':5}", "adjudicate", PLB_NO_SEAT },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        assert_ok(host_create(h, plb_match_game_find(cases[i].game), cases[i].options));
        assert_int_equal(rule(h, cases[i].action), PLB_ERR_NOT_STARTED);
        assert_ok(rule(h, "start"));
        assert_int_equal(host_act(h, 0, cases[i].action), PLB_ERR_ARGUMENT);
        assert_int_equal(rule(h, "{'action':'adjudicate','winner':3}"), PLB_ERR_ARGUMENT);
        assert_contains(h->error.message, "winner");
        assert_ok(rule(h, cases[i].action));
        expect_end(h, "adjudication", cases[i].winner);
        assert_int_equal(plb_match_deadline(h->match), PLB_NO_TIME);
        assert_int_equal(rule(h, cases[i].action), PLB_ERR_GAME_OVER);
    }
}

static void an_adjudicated_game_of_chess_has_its_result(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'fen':'7k/8/8/8/8/8/8/KR6 b'}");
    assert_ok(rule(h, "{'action':'adjudicate','winner':0}"));
    plb_game *game = NULL;
    assert_ok(plb_match_chess_game(h->match, &game, NULL));
    plb_outcome outcome = plb_game_outcome(game);
    plb_game_free(game);
    assert_int_equal(outcome.reason, PLB_UNKNOWN_REASON);
    assert_int_equal(outcome.winner, PLB_BLACK);
}

static void time_is_granted_to_one_clock_or_both(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':'60'}");
    assert_ok(rule(h, "{'action':'grant_time','seat':1,'seconds':5}"));
    host_play(h, "e4 e5", 0);
    h->now += 10000;
    assert_ok(rule(h, "{'action':'grant_time','seat':0,'seconds':100}"));
    expect_events(h, "'seat':0,'at':1700000010000,'ms':100000,'time_left':[150000,65000]");
    assert_ok(rule(h, "grant_time"));
    expect_events(h, "{'type':'time_granted','at':");
    assert_int_equal(plb_match_deadline(h->match), h->now + 210000);
    host_play(h, "Nf3", 1000);
    expect_times(h, 209000, 125000);
}

static void a_grant_under_a_limit_for_each_move_is_for_the_next_move(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'clock':'30/move'}");
    host_play(h, "e4 e5", 0);
    assert_ok(rule(h, "grant_time"));
    host_play(h, "Nf3", 80000);
    expect_times(h, 30000, 90000);

    host_start(h, "snakes", "{'turn_limit':30}");
    h->now += 10000;
    assert_ok(rule(h, "grant_time"));
    expect_events(h, "'ms':60000,'time_left':[80000,90000]");
    h->now += 79999;
    assert_ok(host_act(h, 0, "roll"));
    expect_times(h, 30000, 90000);
    h->now += 90000;
    assert_ok(rule(h, "tick"));
    expect_end(h, "timeout", 0);
}

static void a_grant_that_makes_no_sense_is_refused(void **state)
{
    static const struct {
        const char *game, *options, *action;
        int by;
        plb_status status;
    } cases[] = {
        { "chess", "{}", "grant_time", PLB_NO_SEAT, PLB_ERR_STATE },
        { "snakes", "{}", "grant_time", PLB_NO_SEAT, PLB_ERR_STATE },
        { "chess", "{'clock':'60'}", "grant_time", 0, PLB_ERR_ARGUMENT },
        { "snakes", "{'turn_limit':9}", "grant_time", 0, PLB_ERR_ARGUMENT },
        { "chess", "{'clock':'60'}", "{'action':'grant_time','seat':2}", PLB_NO_SEAT,
          PLB_ERR_ARGUMENT },
        { "chess", "{'clock':'60'}", "{'action':'grant_time','seconds':0}", PLB_NO_SEAT,
          PLB_ERR_ARGUMENT },
        { "chess", "{'clock':'60'}", "{'action':'grant_time','seconds':86401}", PLB_NO_SEAT,
          PLB_ERR_ARGUMENT },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        host_start(h, cases[i].game, cases[i].options);
        assert_int_equal(host_act(h, cases[i].by, cases[i].action), cases[i].status);
    }
    assert_int_equal(host_apply(h, "{'type':'time_granted','at':0,'ms':-1}"), PLB_ERR_INVALID);
    host_start(h, "snakes", "{'players':3,'turn_limit':9}");
    assert_ok(host_act(h, 1, "resign"));
    assert_int_equal(rule(h, "{'action':'grant_time','seat':1}"), PLB_ERR_STATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(the_host_adjudicates_any_game_in_play),
        host_test(an_adjudicated_game_of_chess_has_its_result),
        host_test(time_is_granted_to_one_clock_or_both),
        host_test(a_grant_under_a_limit_for_each_move_is_for_the_next_move),
        host_test(a_grant_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
