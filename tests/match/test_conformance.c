/* What every game must do, shown on seeded random matches. A built-in game is tested with its
 * default options as soon as it is registered, and a variant of chess likewise. */
#include <stdio.h>

#include "support/match_host.h"

int example_main(void);
#define main example_main
#include "../../examples/tictactoe.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum {
    MOST_STEPS = 120,
    TEXT_SIZE = 1 << 16
};

static const struct {
    const char *game, *options;
} settings[] = {
    { "chess", "{'clock':'30+1','draws':'online'}" },
    { "chess",
      "{'clock':{'seats':['3/20:10d1','*25']},'fen':'r3k3/1P6/8/8/8/8/6p1/4K2R b Kq - 90 60'}" },
    { "chess", "{'clock':'*20','draws':'record','fen':'7k/8/8/8/8/8/8/KQ6 w - - 96 80'}" },
    { "snakes", "{'players':4,'board':'small','turn_limit':5,'again_on':6,'enter_on':2}" },
    { "snakes", "{'players':3,'dice':'2d3','finish':'bounce','turn_limit':60,"
                "'board':'size 20\\nmiss 4 2\\nagain 6\\nmove 9 -3\\n2 11\\n17 5'}" },
    { "snakes", "{'dice':'2d2','board':'size 12'}" },
};

static bool one_in(plb_random *random, uint64_t count)
{
    return plb_random_below(random, count) == 0;
}

static void expect_rebuilt_alike(const host *h)
{
    plb_match *rebuilt = host_rebuild(h, h->log.length);
    char *portrait = match_portrait(h->match, h->now + 1);
    expect_portrait(rebuilt, h->now + 1, portrait);
    free(portrait);
    plb_match_free(rebuilt);
}

static plb_json parsed(const char *text)
{
    plb_json value = { 0 };
    assert_ok(plb_json_parse(&value, text, strlen(text), NULL));
    return value;
}

static void expect_brief_within_full(const host *h)
{
    static char full[TEXT_SIZE], brief[TEXT_SIZE];
    plb_match_view(h->match, PLB_VIEW_FULL, h->now, full, sizeof full);
    size_t length = plb_match_view(h->match, PLB_VIEW_BRIEF, h->now, brief, sizeof brief);
    assert_int_equal(plb_match_view(h->match, PLB_VIEW_BRIEF, h->now, NULL, 0), length);
    plb_json view = parsed(brief);
    for (plb_json key, item = { 0 }; plb_json_next(view, &key, &item);)
        assert_non_null(
            memmem(full, strlen(full), key.text, (size_t)(item.text - key.text) + item.length));
}

/* Applies a damaged form of the last action's first event, in a match that stands just before it.
 * Unless the damage is to a member that only clients read, it is refused and changes nothing. */
static void try_damaged(const host *h, const char *event, const char *damaged, bool must_refuse)
{
    plb_match *match = host_rebuild(h, h->latest);
    char *before = match_portrait(match, h->now), *after = match_portrait(h->match, h->now);
    plb_error error = { 0 };
    if (plb_match_apply(match, damaged, 0, &error) != PLB_OK) {
        assert_in_range(error.code, PLB_ERR_ARGUMENT, PLB_ERR_INVALID);
        expect_portrait(match, h->now, before);
        assert_ok(plb_match_apply(match, event, 0, NULL));
    } else if (must_refuse) {
        fail_msg("accepted: %s", damaged);
    }
    for (size_t i = 1; i < plb_match_events_count(h->events); i++)
        assert_ok(plb_match_apply(match, plb_match_events_at(h->events, i), 0, NULL));
    expect_portrait(match, h->now, after);
    free(before);
    free(after);
    plb_match_free(match);
}

static void damage_last_event(const host *h, plb_random *random)
{
    static const char *const nonsense[] = {
        "-7", "\"?\"", "[]", "{}", "[-1,-1]", "0.5", "99999999999999999"
    };
    static char damaged[TEXT_SIZE];
    const char *event = plb_match_events_at(h->events, 0);
    snprintf(damaged, 1 + plb_random_below(random, strlen(event)), "%s", event);
    try_damaged(h, event, damaged, true);

    plb_json object = parsed(event);
    for (plb_json key, item = { 0 }; plb_json_next(object, &key, &item);) {
        snprintf(damaged, sizeof damaged, "%.*s%s%s", (int)(item.text - event), event,
                 nonsense[plb_random_below(random, PLB_COUNT(nonsense))], item.text + item.length);
        try_damaged(h, event, damaged,
                    plb_json_is(key, "type") || plb_json_is(key, "seat") || plb_json_is(key, "at"));
    }
}

static bool ends_play(const plb_match_events *events)
{
    const char *last = plb_match_events_at(events, plb_match_events_count(events) - 1);
    return plb_json_is(plb_json_get(parsed(last), "type"), "end");
}

/* Has every action that a seat is offered decided, and picks one, seldom one that ends play. */
static bool pick_action(host *h, int seat, plb_random *random, char *picked, size_t size)
{
    static char text[TEXT_SIZE];
    plb_match_legal(h->match, seat, text, sizeof text);
    plb_json actions = parsed(text);
    uint64_t seen = 0;
    bool moves = false;
    for (plb_json item = { 0 }; plb_json_next(actions, NULL, &item);) {
        char action[128];
        snprintf(action, sizeof action, "%.*s", (int)item.length, item.text);
        if (plb_match_decide(h->match, seat, action, h->now, h->seed, h->events, &h->error) !=
            PLB_OK)
            fail_msg("%s: %s", action, h->error.message);
        assert_true(plb_match_events_count(h->events) > 0);
        bool is_move = plb_match_is_move(h->match, action);
        bool leaves = ends_play(h->events) || strstr(action, "resign");
        moves |= is_move;
        if ((is_move || !leaves || one_in(random, 40)) && one_in(random, ++seen))
            snprintf(picked, size, "%s", action);
    }
    assert_int_equal(moves, seat == plb_match_turn(h->match));
    return seen > 0;
}

static void take_action(host *h, int seat, const char *action)
{
    uint32_t ply = plb_match_ply(h->match);
    uint64_t number = 0, first = h->count + 1;
    bool is_move = plb_match_is_move(h->match, action);
    int other = (seat + 1) % plb_match_seats(h->match);
    if (is_move && other != seat)
        assert_int_equal(host_act(h, other, action), PLB_ERR_NOT_YOUR_TURN);
    assert_ok(host_act(h, seat, action));
    assert_int_equal(plb_match_ply(h->match) == ply + 1, is_move);
    assert_int_equal(plb_match_repeats(h->match, seat, action, ply, &number), is_move);
    assert_int_equal(number, is_move ? first : 0);
}

static void step(host *h, plb_random *random)
{
    int64_t before = h->now - START_TIME;
    h->now += (int64_t)plb_random_below(random, one_in(random, 30) ? 20000 : 1000);
    int64_t deadline = plb_match_deadline(h->match);
    int seat = plb_match_turn(h->match);
    char action[128];
    if (one_in(random, 12)) {
        host_refund(h, before, h->now - START_TIME);
    } else if (deadline != PLB_NO_TIME && h->now >= deadline) {
        assert_int_equal(plb_match_time_left(h->match, seat, h->now), 0);
        assert_ok(host_act(h, PLB_NO_SEAT, "tick"));
        expect_events(h, "'type':'timeout'");
    } else {
        if (one_in(random, 4))
            seat = (int)plb_random_below(random, (uint64_t)plb_match_seats(h->match));
        if (!pick_action(h, seat, random, action, sizeof action))
            return;
        take_action(h, seat, action);
    }
    if (h->log.length > h->latest && one_in(random, 10))
        damage_last_event(h, random);
}

static void expect_closed(host *h)
{
    char text[8];
    for (int seat = 0; seat < plb_match_seats(h->match); seat++) {
        plb_match_legal(h->match, seat, text, sizeof text);
        assert_string_equal(text, "[]");
        assert_int_equal(host_act(h, seat, plb_match_game_of(h->match)->move_action),
                         PLB_ERR_GAME_OVER);
    }
    assert_int_equal(host_apply(h, "{'type':'end','at':0,'reason':'again'}"), PLB_ERR_INVALID);
}

static void play_matches(host *h, const plb_match_game *game, const char *options, int count)
{
    uint32_t plies = 0;
    for (int i = 0; i < count; i++) {
        plb_random random = plb_random_seeded(h->seed);
        if (host_create(h, game, options) != PLB_OK)
            fail_msg("%s: %s", options, h->error.message);
        assert_int_equal(host_act(h, 0, game->move_action), PLB_ERR_NOT_STARTED);
        assert_ok(host_act(h, PLB_NO_SEAT, "start"));
        assert_int_equal(plb_match_turn(h->match), 0);
        assert_int_equal(host_act(h, 0, "no_such_action"), PLB_ERR_ARGUMENT);
        for (int steps = 0; steps < MOST_STEPS && !plb_match_reason(h->match); steps++) {
            step(h, &random);
            if (one_in(&random, 8)) {
                expect_brief_within_full(h);
                expect_rebuilt_alike(h);
            }
        }
        if (!plb_match_reason(h->match))
            assert_ok(host_act(h, PLB_NO_SEAT, "abort"));
        expect_closed(h);
        expect_rebuilt_alike(h);
        plies += plb_match_ply(h->match);
    }
    assert_true(plies > 0);
}

static void every_registered_game(void **state)
{
    assert_non_null(plb_match_game_at(1));
    for (size_t i = 0; plb_match_game_at(i); i++) {
        assert_ptr_equal(plb_match_game_find(plb_match_game_at(i)->name), plb_match_game_at(i));
        play_matches(*state, plb_match_game_at(i), "{}", 4);
    }
}

static void every_variant_of_chess(void **state)
{
    for (size_t i = 0; plb_rules_at(i); i++) {
        char options[96];
        snprintf(options, sizeof options, "{'variant':'%s','clock':'90+1'}",
                 plb_rules_name(plb_rules_at(i)));
        play_matches(*state, plb_match_game_find("chess"), options, 2);
    }
}

static void other_options(void **state)
{
    for (size_t i = 0; i < PLB_COUNT(settings); i++)
        play_matches(*state, plb_match_game_find(settings[i].game), settings[i].options, 5);
}

static void a_game_of_the_callers(void **state)
{
    play_matches(*state, &tictactoe, "{}", 30);
}

static void a_faulty_descriptor_is_refused(void **state)
{
    plb_match_game game = tictactoe;
    game.apply = NULL;
    assert_int_equal(host_create(*state, &game, "{}"), PLB_ERR_ARGUMENT);
    game = tictactoe;
    game.traits = PLB_MATCH_LUCK_ALONE << 1;
    assert_int_equal(host_create(*state, &game, "{}"), PLB_ERR_ARGUMENT);
    game.size = offsetof(plb_match_game, traits);
    assert_ok(host_create(*state, &game, "{}"));
    game.size = 0;
    assert_int_equal(host_create(*state, &game, "{}"), PLB_ERR_ARGUMENT);
    assert_int_equal(host_create(*state, plb_match_game_find("go"), "{}"), PLB_ERR_ARGUMENT);
}

static void progress_for_ever(const void *state, plb_match_progress *now)
{
    tictactoe.progress(state, now);
    now->deadline = INT64_MAX;
}

static void a_clocks_never_is_no_deadline(void **state)
{
    host *h = *state;
    static plb_match_game game;
    game = tictactoe;
    game.progress = progress_for_ever;
    assert_ok(host_create(h, &game, "{}"));
    assert_ok(host_act(h, PLB_NO_SEAT, "start"));
    assert_int_equal(plb_match_deadline(h->match), PLB_NO_TIME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(every_registered_game),
        host_test(every_variant_of_chess),
        host_test(other_options),
        host_test(a_game_of_the_callers),
        host_test(a_faulty_descriptor_is_refused),
        host_test(a_clocks_never_is_no_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
