#include "support/match_host.h"

#include <stdio.h>

enum {
    TEXT_SIZE = 1 << 16
};

static char *requoted(const char *text)
{
    char *json = strdup(text);
    assert_non_null(json);
    for (char *at = json; (at = strchr(at, '\'')) != NULL;)
        *at = '"';
    return json;
}

int host_setup(void **state)
{
    host *h = calloc(1, sizeof *h);
    *state = h;
    return h && plb_match_events_new(&h->events, NULL) == PLB_OK ? 0 : -1;
}

int host_teardown(void **state)
{
    host *h = *state;
    plb_match_free(h->match);
    plb_match_events_free(h->events);
    plb_buffer_free(&h->log);
    free(h);
    return 0;
}

plb_status host_create(host *h, const plb_match_game *game, const char *options)
{
    plb_match_free(h->match);
    plb_buffer_clear(&h->log);
    h->count = h->latest = 0;
    h->now = START_TIME;
    char *json = requoted(options);
    plb_status status = plb_match_new(&h->match, game, json, h->seed++, &h->error);
    free(json);
    return status;
}

void host_start(host *h, const char *game, const char *options)
{
    if (host_create(h, plb_match_game_find(game), options) != PLB_OK)
        fail_msg("%s: %s", options, h->error.message);
    assert_ok(host_act(h, PLB_NO_SEAT, "start"));
}

char *match_portrait(const plb_match *match, int64_t now)
{
    static char text[TEXT_SIZE];
    plb_buffer all = { 0 };
    const char *reason = plb_match_reason(match);
    plb_buffer_printf(&all, "%d %d %u %s %d %lld\n", plb_match_has_started(match),
                      plb_match_turn(match), plb_match_ply(match), reason ? reason : "-",
                      plb_match_winner(match), (long long)plb_match_deadline(match));
    for (int part = -1; part < plb_match_seats(match); part++) {
        size_t length = part < 0 ? plb_match_view(match, PLB_VIEW_FULL, now, text, sizeof text)
                                 : plb_match_legal(match, part, text, sizeof text);
        plb_json json;
        assert_int_equal(length, strlen(text));
        assert_ok(plb_json_parse(&json, text, length, NULL));
        plb_buffer_printf(&all, "%s\n", text);
    }
    return all.data;
}

void expect_portrait(const plb_match *match, int64_t now, const char *expected)
{
    char *portrait = match_portrait(match, now);
    assert_string_equal(portrait, expected);
    free(portrait);
}

plb_status host_apply(host *h, const char *event)
{
    char *json = requoted(event);
    plb_status status = plb_match_apply(h->match, json, h->count + 1, &h->error);
    if (status == PLB_OK) {
        plb_buffer_printf(&h->log, "%s\n", json);
        h->count++;
    }
    free(json);
    return status;
}

plb_status host_act(host *h, int seat, const char *action)
{
    char named[64];
    snprintf(named, sizeof named, "{'action':'%s'}", action);
    char *json = requoted(action[0] >= 'a' && action[0] <= 'z' ? named : action);
    char *before = match_portrait(h->match, h->now);
    plb_status status =
        plb_match_decide(h->match, seat, json, h->now, h->seed++, h->events, &h->error);
    expect_portrait(h->match, h->now, before);
    free(before);
    free(json);

    if (status != PLB_OK) {
        assert_int_equal(h->error.code, status);
        assert_true(h->error.message[0] != '\0');
        assert_int_equal(plb_match_events_count(h->events), 0);
    }
    h->latest = h->log.length;
    for (size_t i = 0; i < plb_match_events_count(h->events); i++) {
        if (host_apply(h, plb_match_events_at(h->events, i)) != PLB_OK)
            fail_msg("%s: %s", plb_match_events_at(h->events, i), h->error.message);
    }
    return status;
}

void host_play(host *h, const char *moves, int64_t pause)
{
    char move[PLB_MOVE_SIZE], action[64];
    for (int used = 0; sscanf(moves, "%15s%n", move, &used) == 1; moves += used) {
        snprintf(action, sizeof action, "{'action':'move','move':'%s'}", move);
        h->now += pause;
        if (host_act(h, plb_match_turn(h->match), action) != PLB_OK)
            fail_msg("%s: %s", move, h->error.message);
    }
}

void host_refund(host *h, int64_t from, int64_t to)
{
    char action[96];
    snprintf(action, sizeof action, "{'action':'refund','from':%lld,'to':%lld}",
             (long long)START_TIME + from, (long long)START_TIME + to);
    assert_ok(host_act(h, PLB_NO_SEAT, action));
}

plb_match *host_rebuild(const host *h, size_t length)
{
    static char options[TEXT_SIZE];
    plb_match *match = NULL;
    plb_match_options(h->match, options, sizeof options);
    assert_ok(plb_match_new(&match, plb_match_game_of(h->match), options, ~h->seed, NULL));
    char *log = plb_text_copy(plb_buffer_text(&h->log), length), *rest = NULL;
    uint64_t number = 0;
    for (char *line = strtok_r(log, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        assert_ok(plb_match_apply(match, line, ++number, NULL));
    free(log);
    return match;
}

static void expect_part(const char *text, const char *part)
{
    char *json = requoted(part);
    assert_contains(text, json);
    free(json);
}

void expect_view(const host *h, const char *part)
{
    static char text[TEXT_SIZE];
    plb_match_view(h->match, PLB_VIEW_FULL, h->now, text, sizeof text);
    expect_part(text, part);
}

void expect_options(const host *h, const char *part)
{
    static char text[TEXT_SIZE];
    plb_match_options(h->match, text, sizeof text);
    expect_part(text, part);
}

void expect_events(const host *h, const char *part)
{
    expect_part(plb_buffer_text(&h->log) + h->latest, part);
}

void expect_times(const host *h, int64_t first, int64_t second)
{
    char part[64];
    snprintf(part, sizeof part, "'time_left':[%lld,%lld", (long long)first, (long long)second);
    expect_view(h, part);
    assert_int_equal(plb_match_time_left(h->match, 0, h->now), first);
    assert_int_equal(plb_match_time_left(h->match, 1, h->now), second);
}

void expect_end(const host *h, const char *reason, int winner)
{
    assert_non_null(plb_match_reason(h->match));
    assert_string_equal(plb_match_reason(h->match), reason);
    assert_int_equal(plb_match_winner(h->match), winner);
    assert_int_equal(plb_match_turn(h->match), PLB_NO_SEAT);
    assert_int_equal(plb_match_deadline(h->match), PLB_NO_TIME);
}
