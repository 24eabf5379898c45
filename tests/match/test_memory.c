/* Each allocation of a match fails in turn: that is reported, and changes nothing. */
#include "support/allocation.h"
#include "support/match_host.h"
#include "support/story.h"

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

typedef struct {
    const char *game, *options, *action;
} opening;

static void take_action(plb_match *match, int seat, const char *action, plb_buffer *seen)
{
    plb_match_events *events = NULL;
    assert_ok_in_the_end(plb_match_events_new(&events, NULL));
    assert_ok_in_the_end(plb_match_decide(match, seat, action, 0, 0, events, NULL));
    for (size_t i = 0; i < plb_match_events_count(events); i++) {
        plb_buffer_puts(seen, plb_match_events_at(events, i));
        assert_ok_in_the_end(plb_match_apply(match, plb_match_events_at(events, i), 0, NULL));
    }
    plb_match_events_free(events);
}

static void open_match(const void *given, plb_buffer *seen)
{
    const opening *how = given;
    plb_match *match = NULL;
    assert_ok_in_the_end(
        plb_match_new(&match, plb_match_game_find(how->game), how->options, 0, NULL));
    take_action(match, PLB_NO_SEAT, "{\"action\":\"start\"}", seen);
    take_action(match, 0, how->action, seen);
    char view[8192];
    assert_true(plb_match_view(match, PLB_VIEW_FULL, 0, view, sizeof view) < sizeof view);
    plb_buffer_puts(seen, view);
    plb_match_free(match);
}

static void a_variant_from_a_file(void **state)
{
    (void)state;
    opening how = { "chess",
                    "{\"variant\":\"wild\",\"definition\":\"[wild:chess]\\ncustomPiece1 = n:NZ\"}",
                    "{\"action\":\"move\",\"move\":\"b1d4\"}" };
    test_each_allocation(open_match, &how, "/3N4/");
}

static void named_boards_and_a_roll_of_many_steps(void **state)
{
    (void)state;
    opening how = { "snakes", "{}", "{\"action\":\"roll\"}" };
    test_each_allocation(open_match, &how, "\"type\":\"roll\"");
    how.options = "{\"board\":\"small\"}";
    test_each_allocation(open_match, &how, "\"type\":\"roll\"");

    plb_buffer options = { 0 };
    plb_buffer_puts(&options, "{\"dice\":\"script:1\",\"board\":\"");
    for (int square = 1; square < 70; square++)
        plb_buffer_printf(&options, "%d %d\\n", square, square + 1);
    plb_buffer_puts(&options, "\"}");
    how.options = options.data;
    test_each_allocation(open_match, &how, "[70,0]");
    plb_buffer_free(&options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(chess),
        host_test(snakes),
        cmocka_unit_test(a_variant_from_a_file),
        cmocka_unit_test(named_boards_and_a_roll_of_many_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
