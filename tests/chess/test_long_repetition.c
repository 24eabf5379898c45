/* In Crazyhouse any position can come back, so a long game keeps a tally of its positions. */
#include "support/game.h"
#include "support/story.h"

#define ROOKS "kr6/pppppppp/r7/r7/R7/R7/PPPPPPPP/KR6[] w - - 0 1"

enum {
    PLIES = 900
};

/* A rook of the side to move slides along its rank, among the first three files. */
static plb_move slide(const plb_game *game, plb_random *random)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
    for (;;) {
        plb_move move = moves[plb_random_below(random, count)];
        int from = plb_move_from(move), to = plb_move_to(move);
        if (from / 8 == to / 8 && from / 8 >= 2 && from / 8 <= 5 && to % 8 < 3)
            return move;
    }
}

static bool is_third_time(const plb_position *line, size_t last)
{
    int count = 0;
    for (size_t i = 0; i <= last; i++)
        count += plb_position_same(&line[i], &line[last]);
    return count >= 3;
}

static plb_game *new_game(void)
{
    plb_position start;
    assert_ok(plb_position_from_fen(&start, plb_rules_find("crazyhouse"), ROOKS, NULL));
    plb_game_options options = { .size = sizeof options,
                                 .position = &start,
                                 .policy = PLB_POLICY_RECORD };
    plb_game *game = NULL;
    assert_ok_in_the_end(plb_game_new(&game, &options, NULL));
    assert_ok(plb_game_start(game, 0, NULL));
    return game;
}

static void claims_match_a_plain_count_through_undoing_and_deleting(void **state)
{
    (void)state;
    static plb_position line[PLIES + 1];
    plb_random random = plb_random_seeded(7);
    plb_game *game = new_game();
    line[0] = *plb_game_position(game);
    int claims = 0;
    for (size_t ply = 0; ply < PLIES;) {
        plb_move move = slide(game, &random);
        unsigned intended = plb_game_claimable(game, move);
        plb_node parent = plb_game_current(game);
        assert_ok(plb_game_add_variation(game, move, NULL));
        line[++ply] = *plb_game_position(game);
        unsigned expected = is_third_time(line, ply) ? PLB_CLAIM_REPETITION : 0;
        assert_int_equal(intended, expected);
        assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE), expected);
        claims += ply > 300 && expected;

        uint64_t choice = plb_random_below(&random, 6);
        plb_node node = plb_game_current(game);
        if (choice < 2) {
            assert_ok(plb_game_go_to(game, parent, NULL));
            ply--;
        }
        if (choice == 0)
            assert_ok(plb_game_delete(game, node, NULL));
    }
    assert_true(claims > 0 && claims < PLIES);
    plb_game_free(game);
}

static void play_and_restore(const void *given, plb_buffer *seen)
{
    (void)given;
    plb_random random = plb_random_seeded(7);
    plb_game *game = new_game();
    for (int ply = 0; ply < 400; ply++) {
        plb_move move = slide(game, &random);
        assert_ok_in_the_end(plb_game_add_variation(game, move, NULL));
        if (ply == 300)
            assert_ok_in_the_end(plb_game_restore(game, game, NULL));
        plb_buffer_put(seen, ply > 300 && plb_game_claimable(game, PLB_NO_MOVE) ? 'y' : 'n');
    }
    plb_game_free(game);
}

static void the_tally_survives_a_lack_of_memory(void **state)
{
    (void)state;
    test_each_allocation(play_and_restore, NULL, "y");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(claims_match_a_plain_count_through_undoing_and_deleting),
        cmocka_unit_test(the_tally_survives_a_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
