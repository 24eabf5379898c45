/* Relaxed rules, and the faults of a setup. */
#include "support/chess.h"
#include "support/story.h"

static const plb_rules *relaxed(const plb_rules *base, bool ignore_check)
{
    const plb_rules *rules;
    plb_relaxed_options options = { .size = sizeof options, .ignore_check = ignore_check };
    assert_ok(plb_rules_relaxed(&rules, base, &options, NULL));
    return rules;
}

static void test_numbers_of_moves(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen;
        size_t legal, pseudo_legal;
    } cases[] = {
        { "standard", "8/8/8/8/8/8/8/8", 0, 0 },
        { "standard", "8/8/8/8/8/8/8/R7", 14, 14 },
        { "standard", "1r6/8/8/8/8/8/8/K7", 1, 3 },
        { "standard", "k7/8/8/8/8/8/8/R6K", 16, 16 },      /* the rook may take the king */
        { "standard", "5r2/8/8/8/8/8/7P/4K2R w K", 7, 9 }, /* no castling through check */
        { "standard", "8/8/8/8/8/8/7P/4K2R w K", 10, 10 },
        { "crazyhouse", "8/8/8/8/8/8/8/8[Pn]", 48, 48 },
        { "crazyhouse", "r7/8/8/8/8/8/8/K7[N]", 2 + 6, 3 + 62 },
        { "antichess", "8/P7/8/8/8/8/1p6/K7", 1, 3 + 5 },
        { "horde", "k7/8/8/8/8/8/8/7P", 2, 2 },
        { "kingOfTheHill", "k7/8/8/8/4K3/8/8/8 b", 0, 3 },
    };
    for (size_t i = 0; i < 2 * PLB_COUNT(cases); i++) {
        const plb_rules *rules = relaxed(plb_rules_find(cases[i / 2].variant), i % 2);
        plb_position position;
        assert_ok(plb_position_from_fen(&position, rules, cases[i / 2].fen, NULL));
        assert_int_equal(plb_position_count_moves(&position),
                         i % 2 ? cases[i / 2].pseudo_legal : cases[i / 2].legal);
        plb_rules_release(rules);
    }
}

static void test_a_taken_king_loses_its_rights(void **state)
{
    (void)state;
    const plb_rules *rules = relaxed(plb_rules_find("crazyhouse"), false);
    plb_position position;
    plb_move move;
    assert_ok(plb_position_from_fen(&position, rules, "4k2r/8/8/8/8/8/8/4R3 w k", NULL));
    assert_ok(plb_position_parse_move(&position, "Rxe8", &move, NULL));
    assert_ok(plb_position_play(&position, move, NULL));
    assert_fen(&position, "4R2r/8/8/8/8/8/8/8[] b - - 0 1");
    plb_rules_release(rules);
}

static plb_position random_board(const plb_rules *rules, plb_random *random)
{
    plb_setup setup;
    plb_setup_clear(&setup, rules);
    for (uint64_t left = plb_random_below(random, 40); left > 0; left--) {
        plb_piece piece = { (plb_color)plb_random_below(random, 2),
                            (plb_kind)(1 + plb_random_below(random, 6)) };
        assert_ok(plb_setup_put(&setup, (plb_square)plb_random_below(random, 64), piece, NULL));
    }
    plb_setup_set_castling_rooks(&setup, plb_random_next(random));
    plb_setup_set_promoted(&setup, plb_random_next(random));
    assert_true(plb_setup_faults(&setup) < 2 * PLB_FAULT_IMPOSSIBLE_CHECK);
    plb_position position;
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    return position;
}

/* Each move reads back from its SAN, and leads to a position that reads back from its FEN. */
static void play_at_random(plb_position position, plb_random *random)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count;
    for (int ply = 0; ply < 30 && (count = plb_position_moves(&position, moves, PLB_MAX_MOVES));
         ply++) {
        plb_move move = moves[plb_random_below(random, count)];
        plb_move read;
        plb_error error;
        plb_position_find_move(&position, (plb_square)plb_random_below(random, 64),
                               (plb_square)plb_random_below(random, 64), PLB_NO_KIND, &read,
                               &error);
        char text[PLB_FEN_SIZE];
        plb_position_san(&position, move, text, sizeof text);
        assert_ok(plb_position_parse_move(&position, text, &read, NULL));
        assert_int_equal(read, move);
        assert_ok(plb_position_play(&position, move, NULL));

        plb_position again;
        plb_position_fen(&position, text, sizeof text);
        assert_ok(plb_position_from_fen(&again, plb_position_rules(&position), text, NULL));
        assert_fen(&again, text);
    }
}

static void test_random_boards(void **state)
{
    (void)state;
    plb_random random = plb_random_seeded(18);
    for (size_t i = 0; plb_rules_at(i / 2); i++) {
        const plb_rules *rules = relaxed(plb_rules_at(i / 2), i % 2);
        for (int board = 0; board < 200; board++)
            play_at_random(random_board(rules, &random), &random);
        plb_rules_release(rules);
    }
}

static void test_refusals(void **state)
{
    (void)state;
    const plb_rules *rules = relaxed(NULL, false);
    const plb_rules *twice;
    assert_int_equal(plb_rules_relaxed(&twice, rules, NULL, NULL), PLB_ERR_ARGUMENT);

    plb_game *game;
    plb_player *engine;
    plb_line best;
    plb_game_options options = { .size = sizeof options, .rules = rules };
    assert_ok(plb_game_new(&game, &options, NULL));
    assert_ok(plb_engine_new(&engine, NULL, NULL));
    plb_search search = { .size = sizeof search, .depth = 1 };
    assert_int_equal(plb_player_choose(engine, game, &search, &best, NULL), PLB_ERR_ARGUMENT);
    plb_player_free(engine);
    plb_game_free(game);
    plb_rules_release(rules);
}

static void test_promoted_pieces(void **state)
{
    (void)state;
    plb_position position = test_position("crazyhouse", "4k3/P7/8/8/8/8/7P/N3K3 w", "a8=Q");
    assert_int_equal(plb_position_promoted(&position), test_squares("a8"));
    plb_setup setup;
    plb_setup_from_position(&setup, &position);
    plb_setup_set_promoted(&setup, test_squares("a1 e1 h2 d4"));
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_fen(&position, "Q3k3/8/8/8/8/8/7P/N~3K3[] b - - 0 1");
}

static void test_faults(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen;
        unsigned faults;
    } cases[] = {
        { "standard", "4k3/8/8/8/8/8/8/4K2R w K", 0 },
        { "standard", "8/8/8/8/8/8/8/8",
          PLB_FAULT_EMPTY | PLB_FAULT_NO_WHITE_KING | PLB_FAULT_NO_BLACK_KING },
        { "standard", "4k3/8/8/8/8/8/8/K1K5", PLB_FAULT_EXTRA_KING },
        { "standard", "4k3/8/8/8/8/P7/PPPPPPPP/4K3", PLB_FAULT_WHITE_PAWNS },
        { "standard", "rnbqkbnr/pppppppp/n7/8/8/8/8/4K3", PLB_FAULT_BLACK_PIECES },
        { "standard", "4k3/8/8/8/8/8/8/p3K3", PLB_FAULT_BACK_RANK_PAWN },
        { "standard", "4k3/8/8/8/8/8/8/3K3R w K", PLB_FAULT_CASTLING },
        { "chess960", "4k3/8/8/8/8/8/8/3K3R w K", 0 },
        { "standard", "4k3/8/8/8/8/8/8/4K3 w - d6", PLB_FAULT_EN_PASSANT },
        { "standard", "4k3/8/8/8/8/8/8/K3R3", PLB_FAULT_OPPOSITE_CHECK },
        { "standard", "4k3/8/8/8/8/8/8/r3K2r", PLB_FAULT_IMPOSSIBLE_CHECK },
        { "standard", "4k3/8/8/3pP3/8/8/8/r3K3 w - d6", PLB_FAULT_IMPOSSIBLE_CHECK },
        { "standard", "2b1k3/8/8/3p4/6K1/8/8/8 w - d6", 0 },
        { "standard", "4k3/4r3/8/8/8/5n2/8/r3K3",
          PLB_FAULT_MANY_CHECKERS | PLB_FAULT_IMPOSSIBLE_CHECK },
        { "antichess", "8/8/8/8/8/8/8/KKK4r", 0 },
        { "atomic", "8/8/8/8/8/8/8/K7 b", 0 },
        { "horde", "4k3/8/8/8/8/8/PPPPPPPP/PPPPPPPP", 0 },
        { "crazyhouse", "4k3/8/8/8/8/P7/PPPPPPPP/4K3", 0 },
        { "racingKings", "4k1K1/8/8/8/8/8/8/8 b", PLB_FAULT_RACE_OVER },
        { "racingKings", "8/8/k7/8/8/8/8/1QQ1K3", PLB_FAULT_RACE_MATERIAL },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_setup setup;
        assert_ok(plb_setup_from_fen(&setup, plb_rules_find(cases[i].variant), cases[i].fen, NULL));
        assert_int_equal(plb_setup_faults(&setup), cases[i].faults);
    }
}

static void test_a_setup_has_up_to_128_pieces(void **state)
{
    (void)state;
    const plb_rules *rules = relaxed(plb_rules_find("crazyhouse"), false);
    plb_setup setup;
    plb_position position;
    plb_setup_clear(&setup, rules);
    for (plb_square square = 0; square < 64; square++)
        assert_ok(plb_setup_put(&setup, square, (plb_piece){ PLB_WHITE, PLB_QUEEN }, NULL));
    assert_ok(plb_setup_set_pocket(&setup, PLB_WHITE, PLB_PAWN, 64, NULL));
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_ok(plb_setup_set_pocket(&setup, PLB_BLACK, PLB_PAWN, 1, NULL));
    assert_int_equal(plb_setup_to_position(&setup, &position, NULL), PLB_ERR_INVALID);
    plb_rules_release(rules);
}

static void relax_atomic(const void *given, plb_buffer *seen)
{
    const plb_rules *rules = given;
    while (test_must_repeat(plb_rules_relaxed(&rules, given, NULL, NULL)))
        assert_null(rules);
    plb_buffer_puts(seen, plb_rules_name(rules));
    plb_rules_release(rules);
}

static void test_without_memory(void **state)
{
    (void)state;
    test_each_allocation(relax_atomic, plb_rules_find("atomic"), "atomic");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_numbers_of_moves),
        cmocka_unit_test(test_a_taken_king_loses_its_rights),
        cmocka_unit_test(test_random_boards),
        cmocka_unit_test(test_refusals),
        cmocka_unit_test(test_promoted_pieces),
        cmocka_unit_test(test_faults),
        cmocka_unit_test(test_a_setup_has_up_to_128_pieces),
        cmocka_unit_test(test_without_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
