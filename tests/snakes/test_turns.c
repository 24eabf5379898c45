/* What a roll does, whose turn follows, and how a game ends. */
#include "base/buffer.h"
#include "snakes/fixtures.h"

enum {
    ROOM = 32
};

/* Plays a roll, and writes its steps as "roll:0>3 ladder:3>9". */
static const char *play(const plb_snakes_rules *rules, plb_snakes_position *position, int32_t roll,
                        char text[256])
{
    plb_snakes_step steps[ROOM];
    plb_snakes_turn turn;
    assert_ok(plb_snakes_play(rules, position, roll, &turn, steps, ROOM, NULL));
    assert_ok(plb_snakes_position_check(rules, &turn.after, NULL));
    plb_buffer out = plb_buffer_over(text, 256);
    for (size_t i = 0; i < turn.step_count; i++)
        plb_buffer_printf(&out, "%s%s:%d>%d", i > 0 ? " " : "", plb_snakes_step_name(steps[i].kind),
                          steps[i].from, steps[i].to);
    *position = turn.after;
    return text;
}

static plb_snakes_position start(int32_t players, int32_t first, int32_t second)
{
    plb_snakes_position position;
    assert_ok(plb_snakes_start(&position, players, NULL));
    position.squares[0] = first;
    position.squares[1] = second;
    return position;
}

static void one_roll(void **state)
{
    (void)state;
    static const struct {
        setup rules;
        int32_t from, roll, to, next;
        const char *steps;
    } cases[] = {
        { { .board = "4 25" }, 1, 3, 25, 1, "roll:1>4 ladder:4>25" },
        { { .board = "47 12" }, 44, 3, 12, 1, "roll:44>47 snake:47>12" },
        { { .board = "" }, 98, 5, 98, 1, "roll:98>98 stay:98>98" },
        { { .board = "10 30\n30 5" }, 7, 3, 5, 1, "roll:7>10 ladder:10>30 snake:30>5" },
        { { .board = "" }, 98, 2, 100, -1, "roll:98>100 win:100>100" },
        { { 0 }, 79, 1, 100, -1, "roll:79>80 ladder:80>100 win:100>100" },
        { { .finish = PLB_SNAKES_BOUNCE }, 97, 5, 78, 1, "roll:97>100 bounce:100>98 snake:98>78" },
        { { .board = "size 2", .finish = PLB_SNAKES_BOUNCE }, 1, 6, 0, 1, "roll:1>2 bounce:2>0" },
        { { .finish = PLB_SNAKES_OVERSHOOT }, 97, 5, 100, -1, "roll:97>100 win:100>100" },
        { { .again_on = 6 }, 0, 6, 6, 0, "roll:0>6 again:6>6" },
        { { .again_on = 6 }, 97, 6, 97, 0, "roll:97>97 stay:97>97 again:97>97" },
        { { .again_on = 6 }, 94, 6, 100, -1, "roll:94>100 win:100>100" },
        { { .board = "miss 6", .again_on = 6 }, 0, 6, 6, 1, "roll:0>6 miss:6>6" },
        { { .enter_on = 6 }, 0, 1, 0, 1, "roll:0>0 stay:0>0" },
        { { .enter_on = 6 }, 0, 6, 6, 1, "roll:0>6" },
        { { .enter_on = 6 }, 6, 1, 7, 1, "roll:6>7" },
        { { .board = "again 3" }, 0, 3, 3, 0, "roll:0>3 again:3>3" },
        { { .board = "again 98" }, 98, 5, 98, 1, "roll:98>98 stay:98>98" },
        { { .board = "move 5 -3\n2 20" }, 0, 5, 20, 1, "roll:0>5 move:5>2 ladder:2>20" },
        { { "again 99", .dice = "2d6" }, 96, 3, 99, 1, "roll:96>99 stranded:99>99" },
        { { .board = "", .dice = "2d6" }, 96, 3, 99, 1, "roll:96>99 stranded:99>99" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_rules *rules = make_rules(cases[i].rules);
        plb_snakes_position position = start(2, cases[i].from, 0);
        char text[256];
        assert_string_equal(play(rules, &position, cases[i].roll, text), cases[i].steps);
        assert_int_equal(position.squares[0], cases[i].to);
        assert_int_equal(position.turn, cases[i].next);
        assert_int_equal(position.winner, cases[i].next < 0 ? 0 : -1);
        plb_snakes_rules_free(rules);
    }
}

static void seats_rotate_past_missed_turns(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ .board = "miss 6 2" });
    plb_snakes_position position = start(3, 0, 0);
    static const int32_t seats[] = { 0, 1, 2, 1, 2, 1, 2, 0, 1 };
    char text[256];
    for (size_t i = 0; i < PLB_COUNT(seats); i++) {
        assert_int_equal(position.turn, seats[i]);
        play(rules, &position, i == 0 ? 6 : 1, text);
    }
    position = start(2, 0, 0);
    play(rules, &position, 6, text);
    assert_string_equal(play(rules, &position, 6, text),
                        "roll:0>6 miss:6>6 skip:6>6 skip:6>6 skip:6>6 skip:6>6");
    assert_int_equal(position.turn, 0);
    plb_snakes_rules_free(rules);
}

static void a_game_ends_when_all_are_stranded(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ .dice = "2d6" });
    char text[256];
    plb_snakes_rules_warning(rules, text, sizeof text);
    assert_contains(text, "square 99");
    assert_contains(text, "'bounce' or 'overshoot'");
    plb_snakes_position position = start(2, 97, 96);
    play(rules, &position, 2, text);
    assert_int_equal(position.state, PLB_SNAKES_ACTIVE);
    play(rules, &position, 3, text);
    assert_int_equal(position.state, PLB_SNAKES_STRANDED);
    assert_int_equal(position.winner, -1);
    plb_snakes_turn turn;
    assert_int_equal(plb_snakes_play(rules, &position, 2, &turn, NULL, 0, NULL), PLB_ERR_GAME_OVER);
    plb_snakes_rules_free(rules);

    rules = make_rules((setup){ .dice = "2d6", .finish = PLB_SNAKES_BOUNCE });
    assert_int_equal(plb_snakes_rules_warning(rules, text, sizeof text), 0);
    plb_snakes_rules_free(rules);
}

static void the_last_seat_left_wins(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ 0 });
    plb_snakes_position position = start(3, 0, 0);
    plb_snakes_turn turn;
    assert_ok(plb_snakes_resign(rules, &position, 0, &turn, NULL, 0, NULL));
    position = turn.after;
    assert_int_equal(position.turn, 1);
    assert_int_equal(plb_snakes_resign(rules, &position, 0, &turn, NULL, 0, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_snakes_resign(rules, &position, 3, &turn, NULL, 0, NULL),
                     PLB_ERR_ARGUMENT);
    char text[256];
    play(rules, &position, 2, text);
    play(rules, &position, 2, text);
    assert_int_equal(position.turn, 1);
    assert_ok(plb_snakes_resign(rules, &position, 2, &turn, NULL, 0, NULL));
    assert_int_equal(turn.after.state, PLB_SNAKES_RESIGNATION);
    assert_int_equal(turn.after.winner, 1);
    plb_snakes_rules_free(rules);
}

static void bad_rolls_and_positions_are_refused(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ .dice = "2d6" });
    plb_snakes_position position = start(2, 0, 0);
    plb_snakes_turn turn;
    static const int32_t rolls[] = { INT32_MIN, 0, 1, 13, INT32_MAX };
    for (size_t i = 0; i < PLB_COUNT(rolls); i++)
        assert_int_equal(plb_snakes_play(rules, &position, rolls[i], &turn, NULL, 0, NULL),
                         PLB_ERR_ILLEGAL);
    static const plb_snakes_position bad[] = {
        { .players = 5, .winner = -1 },
        { .players = 2, .winner = 0 },
        { .players = 2, .winner = -1, .turn = 2 },
        { .players = 2, .winner = -1, .squares = { 100 } },
        { .players = 2, .winner = -1, .squares = { 0, -1 } },
        { .players = 2, .winner = -1, .misses = { 11 } },
        { .players = 2, .winner = -1, .resigned = { false, true } },
    };
    for (size_t i = 0; i < PLB_COUNT(bad); i++)
        assert_int_equal(plb_snakes_play(rules, &bad[i], 2, &turn, NULL, 0, NULL), PLB_ERR_INVALID);
    assert_int_equal(plb_snakes_start(&position, 1, NULL), PLB_ERR_ARGUMENT);
    plb_snakes_rules_free(rules);
}

static void swap_seats(plb_snakes_landing *landing, void *user)
{
    (void)user;
    int32_t *squares = landing->position.squares;
    int32_t first = squares[0];
    squares[0] = squares[1];
    squares[1] = first;
}

static void warp(plb_snakes_landing *landing, void *user)
{
    (void)user;
    landing->position.squares[landing->position.turn] = landing->value;
}

static void effects_of_the_callers_own(void **state)
{
    (void)state;
    static const plb_snakes_effect swapping = { "swap", swap_seats, NULL, false };
    static const plb_snakes_effect warping = { "warp", warp, NULL, true };
    static const struct {
        setup rules;
        const char *steps;
    } cases[] = {
        { { "swap 3", .effect = &swapping }, "roll:0>3 custom:3>50 custom:50>3" },
        { { "warp 3 9\n9 20", .effect = &warping }, "roll:0>3 custom:3>9 ladder:9>20" },
        { { "warp 3 9\nwarp 9 3", .effect = &warping }, "roll:0>3 custom:3>9 custom:9>3" },
        { { "warp 3 999", .effect = &warping }, "roll:0>3 custom:3>100 win:100>100" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_rules *rules = make_rules(cases[i].rules);
        plb_snakes_position position = start(2, 0, 50);
        char text[256];
        assert_string_equal(play(rules, &position, 3, text), cases[i].steps);
        plb_snakes_rules_free(rules);
    }
}

typedef struct {
    plb_snakes_game *game;
    int counts[3];
} watcher;

static void watch(const plb_snakes_game *game, const plb_snakes_event *event, void *user)
{
    watcher *seen = user;
    assert_ptr_equal(game, seen->game);
    seen->counts[event->type]++;
    assert_int_equal(plb_snakes_game_roll(seen->game, NULL), PLB_ERR_STATE);
}

static void a_game_sends_events(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ "size 9\n2 8", .dice = "script:2,3,1" });
    watcher seen = { 0 };
    watcher gone = { 0 };
    uint64_t id = 0;
    assert_ok(plb_snakes_game_new(&seen.game, rules, NULL, NULL));
    assert_ok(plb_snakes_game_subscribe(seen.game, watch, &seen, NULL, NULL));
    assert_ok(plb_snakes_game_subscribe(seen.game, watch, &gone, &id, NULL));
    assert_true(plb_snakes_game_unsubscribe(seen.game, id));
    assert_false(plb_snakes_game_unsubscribe(seen.game, id));
    for (int i = 0; i < 3; i++)
        assert_ok(plb_snakes_game_roll(seen.game, NULL));
    assert_int_equal(plb_snakes_game_roll(seen.game, NULL), PLB_ERR_GAME_OVER);
    assert_memory_equal(seen.counts, ((int[]){ 5, 2, 1 }), sizeof seen.counts);
    assert_int_equal(gone.counts[PLB_SNAKES_EVENT_STEP], 0);
    plb_snakes_step steps[2];
    assert_int_equal(plb_snakes_game_steps(seen.game, steps, 2), 2);
    assert_int_equal(steps[1].kind, PLB_SNAKES_STEP_WIN);
    plb_snakes_game_free(seen.game);
    plb_snakes_rules_free(rules);
}

static void a_chain_can_span_the_board(void **state)
{
    (void)state;
    plb_buffer text = { 0 };
    plb_buffer_puts(&text, "size 10000\n");
    for (int square = 1; square < 10000; square++)
        plb_buffer_printf(&text, "%d %d\n", square, square + 1);
    plb_snakes_rules *rules = make_rules((setup){ .board = text.data });
    plb_snakes_game *game = NULL;
    assert_ok(plb_snakes_game_new(&game, rules, NULL, NULL));
    assert_ok(plb_snakes_game_play(game, 1, NULL));
    assert_int_equal(plb_snakes_game_steps(game, NULL, 0), 1 + 9999 + 1);
    assert_int_equal(plb_snakes_game_position(game).winner, 0);
    plb_snakes_game_free(game);
    plb_snakes_rules_free(rules);
    plb_buffer_free(&text);
}

static void a_game_takes_a_position_only_if_it_can_be_played(void **state)
{
    (void)state;
    plb_snakes_rules *rules = make_rules((setup){ 0 });
    plb_snakes_game *game;
    assert_ok(plb_snakes_game_new(&game, rules, NULL, NULL));
    assert_ok(plb_snakes_game_play(game, 2, NULL));
    plb_snakes_position position = start(3, 101, 0);
    assert_int_equal(plb_snakes_game_set_position(game, &position, NULL), PLB_ERR_INVALID);
    assert_int_equal(plb_snakes_game_position(game).squares[0], 2);
    assert_int_equal(plb_snakes_game_steps(game, NULL, 0), 1);

    position.squares[0] = 97;
    assert_ok(plb_snakes_game_set_position(game, &position, NULL));
    assert_int_equal(plb_snakes_game_steps(game, NULL, 0), 0);
    assert_ok(plb_snakes_game_play(game, 3, NULL));
    assert_int_equal(plb_snakes_game_position(game).winner, 0);
    plb_snakes_game_free(game);
    plb_snakes_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_roll),
        cmocka_unit_test(seats_rotate_past_missed_turns),
        cmocka_unit_test(a_game_ends_when_all_are_stranded),
        cmocka_unit_test(the_last_seat_left_wins),
        cmocka_unit_test(bad_rolls_and_positions_are_refused),
        cmocka_unit_test(effects_of_the_callers_own),
        cmocka_unit_test(a_game_sends_events),
        cmocka_unit_test(a_chain_can_span_the_board),
        cmocka_unit_test(a_game_takes_a_position_only_if_it_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
