/* A game reports each failed allocation, and is then as it was. */
#include "support/allocation.h"
#include "support/game.h"
#include "support/story.h"

static void ignore(const plb_game *game, const plb_game_event *event, void *user)
{
    (void)game;
    (void)event;
    (void)user;
}

enum {
    KINDS_OF_CHANGE = 10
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
        return plb_game_set_evaluation(game, here, &(plb_evaluation){ .value = 17 }, NULL);
    case 7:
        return plb_game_set_arrows(game, here, &(plb_arrow){ 12, 28, PLB_ARROW_RED }, 1, NULL);
    case 8:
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

/* The tree grows at some plies and not at others, so each way to move takes its turn at each. */
static void shuffle_to_a_claim(const void *given, plb_buffer *seen)
{
    int plies = *(const int *)given;
    static const char *const moves[] = { "g1f3", "g8f6", "f3g1", "f6g8" };
    plb_game_options options = { .size = sizeof options, .policy = PLB_POLICY_FIDE };
    plb_game *game = NULL;
    assert_ok_in_the_end(plb_game_new(&game, &options, NULL));
    assert_ok(plb_game_start(game, 0, NULL));
    for (int ply = 0; ply < plies; ply++) {
        const char *text = moves[ply % 4];
        plb_move move = test_move(game, text);
        assert_ok_in_the_end((ply + plies) % 2
                                 ? plb_game_play_text(game, PLB_NO_COLOR, text, NULL)
                                 : plb_game_play_squares(game, PLB_NO_COLOR, plb_move_from(move),
                                                         plb_move_to(move), PLB_NO_KIND, NULL));
    }
    assert_ok_in_the_end(
        plb_game_claim_draw(game, PLB_NO_COLOR, test_move(game, moves[plies % 4]), NULL));
    char text[1024];
    describe(game, text, sizeof text);
    plb_buffer_puts(seen, text);
    plb_game_free(game);
}

static void every_way_to_move_can_be_tried_again(void **state)
{
    (void)state;
    for (int plies = 7; plies < 16; plies++)
        test_each_allocation(shuffle_to_a_claim, &plies, "1/2-1/2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_change_changes_nothing),
        cmocka_unit_test(a_game_is_made_whole_or_not_at_all),
        cmocka_unit_test(every_way_to_move_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
