/* Each allocation of a match fails in turn: that is reported, and changes nothing. */
#include "support/allocation.h"
#include "support/match_host.h"

/* Whether the allocation that was to fail did, which `status` must tell. */
static bool ran_out(plb_status status)
{
    bool failed = test_allocation_failed();
    assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK);
    return failed;
}

static plb_match *create_in_the_end(const char *game, const char *options)
{
    plb_match *match = NULL;
    for (long n = 0;; n++) {
        test_fail_allocation(n);
        if (!ran_out(plb_match_new(&match, plb_match_game_find(game), options, 0, NULL))) {
            assert_true(n > 0);
            return match;
        }
        assert_null(match);
    }
}

/* Each try has a new list, which has yet to grow. */
static void decide_in_the_end(const plb_match *match, const char *action)
{
    bool failed = true;
    for (long n = 0; failed; n++) {
        plb_match_events *events = NULL;
        assert_ok(plb_match_events_new(&events, NULL));
        test_fail_allocation(n);
        failed =
            ran_out(plb_match_decide(match, plb_match_turn(match), action, 0, 0, events, NULL));
        assert_int_equal(plb_match_events_count(events) == 0, failed);
        plb_match_events_free(events);
    }
}

/* An array that has grown stays so, which is why each try starts from a rebuilt match. */
static void apply_in_the_end(host *h, const char *event)
{
    size_t length = h->log.length;
    char *before = match_portrait(h->match, 0);
    assert_ok(host_apply(h, event));
    char *after = match_portrait(h->match, 0);
    bool failed = true;
    for (long n = 0; failed; n++) {
        plb_match *match = host_rebuild(h, length);
        test_fail_allocation(n);
        failed = ran_out(plb_match_apply(match, event, 0, NULL));
        if (failed) {
            expect_portrait(match, 0, before);
            assert_ok(plb_match_apply(match, event, 0, NULL));
        }
        expect_portrait(match, 0, after);
        plb_match_free(match);
    }
    free(before);
    free(after);
}

static void replay(host *h, const char *path, const char *action)
{
    char *text = test_read_file(path, NULL), *rest = NULL;
    const char *game = strtok_r(text, "\n", &rest);
    h->match = create_in_the_end(game, strtok_r(NULL, "\n", &rest));
    for (const char *line; (line = strtok_r(NULL, "\n", &rest)) != NULL;) {
        apply_in_the_end(h, line);
        if (h->count == 1)
            decide_in_the_end(h->match, action);
    }
    free(text);
}

static void chess(void **state)
{
    host *h = *state;
    replay(h, "tests/match/logs/chess-1.log", "{\"action\":\"move\",\"move\":\"e4\"}");
    plb_game *game = NULL;
    for (long n = 0; !game; n++) {
        test_fail_allocation(n);
        bool failed = ran_out(plb_match_chess_game(h->match, &game, NULL));
        assert_int_equal(game == NULL, failed);
    }
    plb_game_free(game);
}

static void snakes(void **state)
{
    replay(*state, "tests/match/logs/snakes-1.log", "{\"action\":\"roll\"}");
}

int main(void)
{
    const struct CMUnitTest tests[] = { host_test(chess), host_test(snakes) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
