/* A game reports each failed allocation, and is then as it was. */
#include "support/allocation.h"
#include "support/game.h"

static void ignore(const plb_game *game, const plb_game_event *event, void *user)
{
    (void)game;
    (void)event;
    (void)user;
}

enum {
    KINDS_OF_CHANGE = 8
};

static plb_status change(plb_game *game, int kind)
{
    plb_move moves[PLB_MAX_MOVES];
    plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
    plb_node here = plb_game_current(game);
    switch (kind) {
    case 0:
        return plb_game_set_comment(game, here, PLB_COMMENT_AFTER, "a comment", NULL);
    case 1:
        return plb_game_set_nags(game, here, (const uint8_t[]){ 1, 14 }, 2, NULL);
    case 2:
        return plb_game_set_tag(game, "White", "another", NULL);
    case 3:
        return plb_game_add_tag(game, "Note", "one more", NULL);
    case 4:
        return plb_game_subscribe(game, ignore, NULL, NULL, NULL);
    case 5:
        return plb_game_restore(game, game, NULL);
    case 6:
        return plb_game_play(game, PLB_NO_COLOR, moves[0], NULL);
    default:
        return plb_game_add_variation(game, moves[0], NULL);
    }
}

static void describe(const plb_game *game, char *text, size_t size)
{
    size_t length = plb_game_pgn(game, text, size);
    assert_true(length + PLB_FEN_SIZE < size);
    plb_game_fen(game, text + length, size - length);
}

/* Gives the number of allocations that the change makes. */
static long fail_each_allocation(plb_game *game, int kind)
{
    char before[8192];
    char after[sizeof before];
    describe(game, before, sizeof before);
    for (long n = 0;; n++) {
        test_fail_allocation(n);
        plb_status status = change(game, kind);
        if (!test_allocation_failed()) {
            assert_ok(status);
            return n;
        }
        assert_int_equal(status, PLB_ERR_NO_MEMORY);
        describe(game, after, sizeof after);
        assert_string_equal(after, before);
    }
}

static void a_failed_change_changes_nothing(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.id = "g", .white_id = "w", .white_name = "W", .clock = "60",
                               .policy = PLB_POLICY_RECORD);
    long failures[KINDS_OF_CHANGE] = { 0 };
    for (int round = 0; round < 17; round++) {
        for (int kind = 0; kind < KINDS_OF_CHANGE; kind++)
            failures[kind] += fail_each_allocation(game, kind);
    }
    for (int kind = 0; kind < KINDS_OF_CHANGE; kind++)
        assert_true(failures[kind] > 0);
    plb_game_free(game);
}

static void a_game_is_made_whole_or_not_at_all(void **state)
{
    (void)state;
    plb_game_options options = {
        .size = sizeof options, .id = "g", .black_id = "b", .black_name = "B", .clock = "60"
    };
    for (long n = 0;; n++) {
        plb_game *game;
        test_fail_allocation(n);
        plb_status status = plb_game_new(&game, &options, NULL);
        if (!test_allocation_failed()) {
            assert_true(status == PLB_OK && n > 0);
            plb_game_free(game);
            return;
        }
        assert_int_equal(status, PLB_ERR_NO_MEMORY);
        assert_null(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_change_changes_nothing),
        cmocka_unit_test(a_game_is_made_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
