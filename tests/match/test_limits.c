/* The limits of a match in docs/limits.md, each at its value and one beyond. */
#include <stdio.h>
#include <string.h>

#include "support/match_host.h"

enum {
    DAY = 24 * 60 * 60
};

static const int64_t LATEST = INT64_C(1) << 53;

/* ---- A game with `user` seats, in which any action is an event of its name ---- */

/* What the action "extra" adds. */
static struct extra_events {
    const char *type, *reason;
    int seat, winner;
} extra;

static plb_status create(void *user, void **state, plb_json options, plb_random *random,
                         plb_error *error)
{
    (void)options, (void)random, (void)error;
    *state = user;
    return PLB_OK;
}

static void destroy(void *state)
{
    (void)state;
}

static void progress(const void *state, plb_match_progress *out)
{
    out->seats = *(const int *)state;
}

static void legal(const void *state, int seat, plb_json_writer *out)
{
    (void)state, (void)seat, (void)out;
}

static plb_status decide(const void *state, const plb_match_request *request,
                         plb_match_events *events, plb_error *error)
{
    (void)state, (void)error;
    plb_match_events_add(events, request->name, request->seat);
    if (strcmp(request->name, "extra") == 0) {
        plb_match_events_add(events, extra.type, extra.seat);
        plb_match_events_end(events, extra.reason, extra.winner);
    }
    return PLB_OK;
}

static plb_status apply(void *state, const char *type, int seat, plb_json event, int64_t now,
                        plb_error *error)
{
    (void)state, (void)type, (void)seat, (void)event, (void)now, (void)error;
    return PLB_OK;
}

static void view(const void *state, plb_view_detail detail, bool over, plb_json_writer *out)
{
    (void)state, (void)detail, (void)over, (void)out;
}

static plb_status start_echo(host *h, int seats)
{
    static int seat_count;
    static const plb_match_game echo = { .size = sizeof echo,
                                         .name = "echo",
                                         .user = &seat_count,
                                         .move_action = "move",
                                         .create = create,
                                         .destroy = destroy,
                                         .progress = progress,
                                         .legal = legal,
                                         .decide = decide,
                                         .apply = apply,
                                         .view = view };
    seat_count = seats;
    plb_status status = host_create(h, &echo, "{}");
    return status == PLB_OK ? host_act(h, PLB_NO_SEAT, "start") : status;
}

/* ---- The tests ---- */

/* Text that lasts until the next call. */
static const char *with_number(const char *before, int64_t number, const char *after)
{
    static char text[128];
    snprintf(text, sizeof text, "%s%lld%s", before, (long long)number, after);
    return text;
}

static void a_game_has_1_to_16_seats(void **state)
{
    host *h = *state;
    assert_int_equal(start_echo(h, 0), PLB_ERR_ARGUMENT);
    assert_ok(start_echo(h, 1));
    assert_int_equal(start_echo(h, 17), PLB_ERR_ARGUMENT);
    assert_contains(h->error.message, "16 seats");
    assert_ok(start_echo(h, 16));
    assert_ok(host_act(h, 15, "wave"));
    assert_int_equal(host_act(h, 16, "wave"), PLB_ERR_ARGUMENT);
}

#define LONGEST_NAME "abcdefghijklmnopqrstuvwxyz_1234"
_Static_assert(sizeof LONGEST_NAME == 31 + 1, "it has 31 bytes");

static void a_name_has_31_bytes(void **state)
{
    host *h = *state;
    assert_ok(start_echo(h, 2));
    assert_ok(host_act(h, 0, LONGEST_NAME));
    expect_events(h, "'type':'" LONGEST_NAME "'");
    assert_int_equal(host_act(h, 0, LONGEST_NAME "5"), PLB_ERR_ARGUMENT);

    assert_int_equal(host_apply(h, "{'at':0,'type':'" LONGEST_NAME "5'}"), PLB_ERR_INVALID);
    assert_int_equal(host_apply(h, "{'at':0,'type':'end','reason':'" LONGEST_NAME "5'}"),
                     PLB_ERR_INVALID);
    assert_ok(host_apply(h, "{'at':0,'type':'end','reason':'" LONGEST_NAME "'}"));
    assert_string_equal(plb_match_reason(h->match), LONGEST_NAME);
}

static void an_event_that_could_not_be_applied_is_not_decided(void **state)
{
    static const struct {
        struct extra_events events;
        const char *member;
    } cases[] = {
        { { LONGEST_NAME "5", "won", 0, 0 }, "type" },    { { "", "won", 0, 0 }, "type" },
        { { "note", LONGEST_NAME "5", 0, 0 }, "reason" }, { { "note", "", 0, 0 }, "reason" },
        { { "note", "\xff", 0, 0 }, "reason" },           { { "note", "won", 2, 0 }, "seat" },
        { { "note", "won", 0, -2 }, "winner" },
    };
    host *h = *state;
    assert_ok(start_echo(h, 2));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        extra = cases[i].events;
        assert_int_equal(host_act(h, 0, "extra"), PLB_ERR_INVALID);
        assert_contains(h->error.message, cases[i].member);
        assert_int_equal(plb_match_events_count(h->events), 0);
    }
    extra = (struct extra_events){ LONGEST_NAME, LONGEST_NAME, 1, PLB_NO_SEAT };
    assert_ok(host_act(h, 0, "extra"));
    assert_string_equal(plb_match_reason(h->match), LONGEST_NAME);
}

/* Each of these adds members to an open object, to bring it to a size. */

static void fill_bytes(plb_buffer *text, int bytes)
{
    plb_buffer_printf(text, "%*s", bytes - (int)text->length - 1, "");
}

static void fill_levels(plb_buffer *text, int levels)
{
    plb_buffer_puts(text, ",'x':");
    for (int i = 0; i < 2 * (levels - 1); i++)
        plb_buffer_put(text, i < levels - 1 ? '[' : ']');
}

static void fill_members(plb_buffer *text, int members)
{
    for (int i = 0; i < members; i++)
        plb_buffer_printf(text, "%s'%d':0", i == 0 ? ",'x':{" : ",", i);
    plb_buffer_put(text, '}');
}

static void options_actions_and_events_have_the_limits_of_json(void **state)
{
    static const struct {
        void (*fill)(plb_buffer *text, int size);
        int limit;
        plb_status as_options; /* which have no member "x" */
    } limits[] = {
        { fill_bytes, 4 << 20, PLB_OK },
        { fill_levels, 32, PLB_ERR_ARGUMENT },
        { fill_members, 128, PLB_ERR_ARGUMENT },
    };
    static const char *const starts[] = { "{'format':1", "{'action':'wave'",
                                          "{'type':'wave','at':0" };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(limits); i++) {
        for (int past = 0; past <= 1; past++) {
            plb_buffer texts[PLB_COUNT(starts)] = { 0 };
            for (size_t k = 0; k < PLB_COUNT(texts); k++) {
                plb_buffer_puts(&texts[k], starts[k]);
                limits[i].fill(&texts[k], limits[i].limit + past);
                plb_buffer_put(&texts[k], '}');
            }
            assert_int_equal(host_create(h, plb_match_game_find("chess"), texts[0].data),
                             past ? PLB_ERR_LIMIT : limits[i].as_options);
            assert_ok(start_echo(h, 2));
            assert_int_equal(host_act(h, 0, texts[1].data), past ? PLB_ERR_LIMIT : PLB_OK);
            assert_int_equal(host_apply(h, texts[2].data), past ? PLB_ERR_LIMIT : PLB_OK);
            for (size_t k = 0; k < PLB_COUNT(texts); k++)
                plb_buffer_free(&texts[k]);
        }
    }
}

static void an_events_time_is_from_0_to_2_to_the_53(void **state)
{
    const int64_t times[] = { -1, 0, LATEST, LATEST + 1 };
    host *h = *state;
    assert_ok(start_echo(h, 2));
    for (size_t i = 0; i < PLB_COUNT(times); i++)
        assert_int_equal(host_apply(h, with_number("{'type':'wave','at':", times[i], "}")),
                         times[i] == 0 || times[i] == LATEST ? PLB_OK : PLB_ERR_INVALID);
}

static void a_now_beyond_either_end_counts_as_that_end(void **state)
{
    const int64_t times[] = { INT64_MIN, -1, 0, LATEST - 1, LATEST, LATEST + 1, INT64_MAX };
    const int64_t counted[] = { 0, 0, 0, LATEST - 1, LATEST, LATEST, LATEST };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(times); i++) {
        assert_ok(host_create(h, plb_match_game_find("chess"), "{'clock':{'days':365}}"));
        h->now = times[i];
        assert_ok(host_act(h, PLB_NO_SEAT, "start"));
        expect_events(h, with_number("'at':", counted[i], "}"));
        host_play(h, "e4 e5 d4", 0);
        assert_true(plb_match_deadline(h->match) == counted[i] + INT64_C(1000) * 365 * DAY);
    }
}

static void a_move_or_a_roll_may_take_365_days(void **state)
{
    static const struct {
        const char *game, *before, *after;
        int limit;
    } limits[] = {
        { "chess", "{'clock':{'days':", "}}", 365 },
        { "snakes", "{'turn_limit':", "}", 365 * DAY },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(limits); i++) {
        host_start(h, limits[i].game,
                   with_number(limits[i].before, limits[i].limit, limits[i].after));
        assert_true(plb_match_time_left(h->match, 0, h->now) == INT64_C(1000) * 365 * DAY);
        assert_int_equal(
            host_create(h, plb_match_game_find(limits[i].game),
                        with_number(limits[i].before, limits[i].limit + 1, limits[i].after)),
            PLB_ERR_ARGUMENT);
    }
}

static void an_opponent_is_given_24_hours_at_once(void **state)
{
    static const char action[] = "{'action':'add_time','seconds':";
    host *h = *state;
    host_start(h, "chess", "{'clock':'60'}");
    assert_int_equal(host_act(h, 0, with_number(action, DAY + 1, "}")), PLB_ERR_ARGUMENT);
    for (int64_t days = 1; days <= 2; days++) {
        assert_ok(host_act(h, 0, with_number(action, DAY, "}")));
        expect_times(h, 60000, 60000 + days * DAY * 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(a_game_has_1_to_16_seats),
        host_test(a_name_has_31_bytes),
        host_test(an_event_that_could_not_be_applied_is_not_decided),
        host_test(options_actions_and_events_have_the_limits_of_json),
        host_test(an_events_time_is_from_0_to_2_to_the_53),
        host_test(a_now_beyond_either_end_counts_as_that_end),
        host_test(a_move_or_a_roll_may_take_365_days),
        host_test(an_opponent_is_given_24_hours_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
