/* Undo, redo, variations and annotations. */
#include "base/buffer.h"
#include "support/chess.h"
#include "support/game.h"

static plb_node add(plb_game *game, plb_node parent, const char *move)
{
    assert_ok(plb_game_go_to(game, parent, NULL));
    assert_ok(plb_game_add_variation(game, test_move(game, move), NULL));
    return plb_game_current(game);
}

static void assert_children(const plb_game *game, plb_node parent, const char *want)
{
    char text[256];
    plb_buffer out = plb_buffer_over(text, sizeof text);
    plb_move_record record;
    for (plb_node node = plb_game_child(game, parent); plb_game_record(game, node, &record);
         node = plb_game_sibling(game, node))
        plb_buffer_printf(&out, "%s%s", out.length > 0 ? " " : "", record.san);
    assert_string_equal(text, want);
}

static void an_undone_move_stays_as_a_variation(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    assert_false(plb_game_can_undo(game) || plb_game_can_redo(game));
    assert_int_equal(plb_game_undo(game, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_redo(game, NULL), PLB_ERR_STATE);
    plb_node e4 = test_play(game, "e4");
    assert_ok(plb_game_undo(game, NULL));
    assert_true(plb_game_can_redo(game));
    test_play(game, "d4");
    assert_children(game, PLB_ROOT, "d4 e4");
    assert_ok(plb_game_undo(game, NULL));
    assert_int_equal(test_play(game, "e4"), e4);
    assert_children(game, PLB_ROOT, "e4 d4");

    test_play(game, "e5");
    assert_ok(plb_game_go_to(game, PLB_ROOT, NULL));
    plb_node again = test_play(game, "e4");
    assert_int_equal(plb_game_main_end(game), again);
    assert_children(game, e4, "e5");
    plb_game_free(game);
}

static void redo_retraces_what_was_undone_and_else_the_main_line(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_node e4 = test_play(game, "e4");
    test_play(game, "e5 Nf3");
    plb_node sicilian = add(game, add(game, e4, "c5"), "c3");
    for (int i = 0; i < 3; i++)
        assert_ok(plb_game_undo(game, NULL));
    while (plb_game_can_redo(game))
        assert_ok(plb_game_redo(game, NULL));
    assert_history(game, "1. e4 c5 2. c3");

    assert_ok(plb_game_go_to(game, e4, NULL));
    assert_ok(plb_game_redo(game, NULL));
    assert_history(game, "1. e4 e5");
    assert_ok(plb_game_promote(game, sicilian, NULL));
    assert_int_equal(plb_game_main_end(game), sicilian);
    assert_children(game, e4, "c5 e5");
    assert_history(game, "1. e4 e5");
    plb_game_free(game);
}

static void deleting_takes_a_line_and_keeps_the_order_of_the_rest(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_node a = add(game, PLB_ROOT, "a3");
    plb_node b = add(game, PLB_ROOT, "b3");
    plb_node c = add(game, PLB_ROOT, "c3");
    plb_node d = add(game, PLB_ROOT, "d3");
    plb_node reply = add(game, b, "e5");
    assert_ok(plb_game_delete(game, d, NULL));
    assert_int_equal(plb_game_current(game), reply);
    assert_ok(plb_game_delete(game, b, NULL));
    assert_int_equal(plb_game_current(game), PLB_ROOT);
    assert_int_equal(plb_game_go_to(game, reply, NULL), PLB_ERR_ARGUMENT);
    assert_children(game, PLB_ROOT, "a3 c3");
    assert_ok(plb_game_delete(game, a, NULL));
    add(game, PLB_ROOT, "c3");
    assert_children(game, PLB_ROOT, "c3 c3");
    assert_int_equal(plb_game_child(game, PLB_ROOT), c);
    assert_int_equal(plb_game_delete(game, PLB_ROOT, NULL), PLB_ERR_ARGUMENT);
    plb_game_free(game);
}

static void what_is_no_node_is_refused(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    static const plb_node numbers[] = { PLB_NO_NODE, 1, INT32_MAX, INT32_MIN };
    for (size_t i = 0; i < PLB_COUNT(numbers); i++) {
        plb_node node = numbers[i];
        plb_position position;
        assert_int_equal(plb_game_parent(game, node), PLB_NO_NODE);
        assert_int_equal(plb_game_move_at(game, node), PLB_NO_MOVE);
        assert_int_equal(plb_game_reading(game, node), -1);
        assert_false(plb_game_position_at(game, node, &position));
        assert_null(plb_game_comment(game, node, PLB_COMMENT_AFTER));
        assert_int_equal(plb_game_promote(game, node, NULL), PLB_ERR_ARGUMENT);
        assert_int_equal(plb_game_set_nags(game, node, NULL, 0, NULL), PLB_ERR_ARGUMENT);
    }
    plb_game_free(game);
}

static void only_a_record_takes_a_null_move(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_move pass = plb_position_null_move(plb_game_position(game));
    assert_int_equal(plb_game_add_variation(game, pass, NULL), PLB_ERR_ILLEGAL);
    assert_ok(plb_game_set_policy(game, PLB_POLICY_RECORD, NULL));
    assert_int_equal(plb_game_play(game, PLB_WHITE, pass, NULL), PLB_ERR_ILLEGAL);
    assert_ok(plb_game_add_variation(game, pass, NULL));
    assert_int_equal(plb_game_turn(game), PLB_BLACK);
    test_play(game, "e6 d4 Bb4");
    assert_int_equal(plb_game_add_variation(game, pass, NULL), PLB_ERR_ILLEGAL);
    plb_game_free(game);
}

static void a_node_keeps_its_annotations(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_node node = test_play(game, "e4");
    uint8_t nags[] = { 1, 0, 255 };
    assert_ok(plb_game_set_comment(game, node, PLB_COMMENT_BEFORE, "première", NULL));
    assert_ok(plb_game_set_comment(game, node, PLB_COMMENT_AFTER, "", NULL));
    assert_ok(plb_game_set_nags(game, node, nags, 3, NULL));
    assert_ok(plb_game_set_reading(game, node, 1500, NULL));
    assert_int_equal(plb_game_set_comment(game, node, PLB_COMMENT_BEFORE, "\xE9", NULL),
                     PLB_ERR_ARGUMENT);
    assert_string_equal(plb_game_comment(game, node, PLB_COMMENT_BEFORE), "première");
    assert_string_equal(plb_game_comment(game, node, PLB_COMMENT_AFTER), "");
    assert_int_equal(plb_game_reading(game, node), 1500);
    uint8_t two[2];
    assert_int_equal(plb_game_nags(game, node, two, 2), 3);
    assert_memory_equal(two, nags, 2);
    assert_ok(plb_game_set_comment(game, node, PLB_COMMENT_AFTER, NULL, NULL));
    assert_null(plb_game_comment(game, node, PLB_COMMENT_AFTER));

    assert_ok(plb_game_delete(game, node, NULL));
    assert_int_equal(plb_game_nags(game, test_play(game, "d4"), NULL, 0), 0);
    plb_game_free(game);
}

static void a_line_may_be_longer_than_any_stack(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.policy = PLB_POLICY_RECORD);
    for (int i = 0; i < 50000; i++)
        test_play(game, KNIGHTS_OUT_AND_BACK);
    plb_game *copy;
    assert_ok(plb_game_snapshot(game, &copy, NULL));
    assert_int_equal(plb_game_history(copy, NULL, 0), 200000);
    assert_int_equal(plb_game_claimable(copy, PLB_NO_MOVE),
                     PLB_CLAIM_REPETITION | PLB_CLAIM_FIFTY_MOVES);
    assert_ok(plb_game_delete(game, plb_game_child(game, PLB_ROOT), NULL));
    assert_int_equal(plb_game_main_end(game), PLB_ROOT);
    plb_game_free(copy);
    plb_game_free(game);
}

/* ---- Random walks, beside a plain model that keeps each node's position ---- */

enum {
    STEPS = 600
};

typedef struct {
    plb_game *game;
    plb_position positions[STEPS + 1];
    plb_random random;
} walk;

static void check_against_model(const walk *model)
{
    const plb_game *game = model->game;
    plb_node node = plb_game_current(game);
    char fen[PLB_FEN_SIZE];
    plb_position_fen(&model->positions[node], fen, sizeof fen);
    assert_fen(plb_game_position(game), fen);

    plb_move_record records[STEPS];
    size_t ply = plb_game_history(game, records, STEPS);
    int occurred = plb_position_same(&model->positions[PLB_ROOT], plb_game_position(game));
    for (; ply > 0; node = plb_game_parent(game, node)) {
        assert_int_equal(records[--ply].node, node);
        occurred += plb_position_same(&model->positions[node], plb_game_position(game));
    }
    assert_int_equal(node, PLB_ROOT);
    assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE) & PLB_CLAIM_REPETITION,
                     plb_game_is_active(game) && occurred >= 3);
}

static void step_forward(walk *model, bool as_variation)
{
    plb_position position = *plb_game_position(model->game);
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
    plb_move move = moves[plb_random_below(&model->random, count)];
    assert_ok(as_variation ? plb_game_add_variation(model->game, move, NULL)
                           : plb_game_play(model->game, PLB_NO_COLOR, move, NULL));
    assert_ok(plb_position_play(&position, move, NULL));
    model->positions[plb_game_current(model->game)] = position;
}

static void step(walk *model)
{
    plb_game *game = model->game;
    uint64_t choice = plb_random_below(&model->random, 100);
    plb_node any = (plb_node)plb_random_below(&model->random, STEPS / 2);
    plb_node here = plb_game_current(game);
    if (choice < 70 && plb_game_is_active(game)) {
        step_forward(model, choice < 10);
    } else if (choice < 85 && plb_game_undo(game, NULL) == PLB_OK) {
        check_against_model(model);
        assert_ok(plb_game_redo(game, NULL));
        assert_int_equal(plb_game_current(game), here);
        assert_ok(plb_game_undo(game, NULL));
    } else if (choice < 90) {
        plb_game_go_to(game, any, NULL);
    } else if (choice < 94) {
        plb_game_promote(game, any, NULL);
    } else if (choice < 96) {
        plb_game_delete(game, any, NULL);
    } else {
        plb_game *snapshot;
        assert_ok(plb_game_snapshot(game, &snapshot, NULL));
        plb_game_delete(game, plb_game_child(game, PLB_ROOT), NULL);
        assert_ok(plb_game_restore(game, snapshot, NULL));
        plb_game_free(snapshot);
        assert_int_equal(plb_game_current(game), here);
    }
}

static void random_walks_hold_their_invariants(void **state)
{
    (void)state;
    /* The second start has few moves, and so many repetitions. */
    static const char *const starts[] = { NULL, "k7/p1p5/P1P5/8/8/5p1p/5P1P/6RK w - - 0 1" };
    for (uint64_t seed = 0; seed < 8; seed++) {
        walk model = { .game = TEST_GAME(.fen = starts[seed % 2]),
                       .random = plb_random_seeded(seed) };
        model.positions[PLB_ROOT] = *plb_game_position(model.game);
        for (int i = 0; i < STEPS; i++) {
            step(&model);
            check_against_model(&model);
        }
        plb_game_free(model.game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undone_move_stays_as_a_variation),
        cmocka_unit_test(redo_retraces_what_was_undone_and_else_the_main_line),
        cmocka_unit_test(deleting_takes_a_line_and_keeps_the_order_of_the_rest),
        cmocka_unit_test(what_is_no_node_is_refused),
        cmocka_unit_test(only_a_record_takes_a_null_move),
        cmocka_unit_test(a_node_keeps_its_annotations),
        cmocka_unit_test(a_line_may_be_longer_than_any_stack),
        cmocka_unit_test(random_walks_hold_their_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
