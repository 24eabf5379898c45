#include "support/chess.h"

static plb_setup setup_of(const char *fen)
{
    plb_setup setup;
    assert_ok(plb_setup_from_fen(&setup, NULL, fen, NULL));
    return setup;
}

static void test_moves_on_partial_boards(void **state)
{
    (void)state;
    static const struct {
        const char *fen, *from, *targets;
    } cases[] = {
        { "8/8/8/8/4K3/8/8/8", "e4", "d3 d4 d5 e3 e5 f3 f4 f5" },
        { "8/8/8/8/8/8/8/K7", "a1", "a2 b1 b2" },
        { "8/8/8/8/8/8/8/K7", "b1", "" },
        { "8/8/8/8/8/8/8/n7 w", "a1", "b3 c2" },
        { "1r6/8/8/8/8/8/8/K7", "a1", "a2" },
        { "8/8/8/8/r7/8/R7/K7", "a2", "a3 a4" },
        { "8/8/8/8/8/3p4/4P3/8", "e2", "d3 e3 e4" },
        { "8/8/8/3Pp3/8/8/8/8 w - e6", "d5", "d6 e6" },
        { "8/8/8/8/8/8/3PPP2/4K2R w K", "e1", "d1 f1 g1" },
        { "P7/8/8/8/8/8/8/8", "a8", "" },
        { "8/8/8/8/8/8/8/KK6", "a1", "a2 b2" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_setup setup = setup_of(cases[i].fen);
        assert_int_equal(plb_setup_targets(&setup, plb_square_parse(cases[i].from)),
                         test_squares(cases[i].targets));
    }
}

static void test_both_kings_in_check(void **state)
{
    (void)state;
    plb_setup setup = setup_of("k6R/8/8/8/8/8/8/K6r");
    assert_int_equal(plb_setup_checkers(&setup, PLB_WHITE), test_squares("h1"));
    assert_int_equal(plb_setup_checkers(&setup, PLB_BLACK), test_squares("h8"));
    assert_int_equal(plb_setup_attackers(&setup, PLB_WHITE, plb_square_parse("h4")),
                     test_squares("h8"));
    plb_position position;
    assert_int_equal(plb_setup_to_position(&setup, &position, NULL), PLB_ERR_INVALID);
}

static void test_editing(void **state)
{
    (void)state;
    plb_position position = test_position(NULL, NULL, NULL);
    plb_setup setup;
    plb_setup_from_position(&setup, &position);
    assert_int_equal(plb_setup_remove(&setup, plb_square_parse("a1")).kind, PLB_ROOK);
    plb_piece pawn = plb_setup_remove(&setup, plb_square_parse("e2"));
    assert_ok(plb_setup_put(&setup, plb_square_parse("e4"), pawn, NULL));
    assert_ok(plb_setup_put(&setup, plb_square_parse("d4"), pawn, NULL));
    pawn.color = PLB_BLACK;
    assert_ok(plb_setup_put(&setup, plb_square_parse("d4"), pawn, NULL));
    assert_ok(plb_setup_set_turn(&setup, PLB_BLACK, NULL));
    assert_ok(plb_setup_set_en_passant(&setup, plb_square_parse("e3"), NULL));
    assert_ok(plb_setup_set_counters(&setup, 0, 7, NULL));
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_fen(&position, "rnbqkbnr/pppppppp/8/8/3pP3/8/PPPP1PPP/1NBQKBNR b Kkq e3 0 7");

    plb_setup_set_castling_rooks(&setup, test_squares("a1 a8 e4"));
    plb_setup_remove(&setup, plb_square_parse("e1"));
    char fen[PLB_FEN_SIZE];
    plb_setup_fen(&setup, fen, sizeof fen);
    assert_string_equal(fen, "rnbqkbnr/pppppppp/8/8/3pP3/8/PPPP1PPP/1NBQ1BNR b q e3 0 7");
}

static void test_refusals_change_nothing(void **state)
{
    (void)state;
    plb_setup setup;
    plb_setup_clear(&setup, NULL);
    plb_setup before = setup;
    assert_int_equal(plb_setup_put(&setup, 64, (plb_piece){ PLB_WHITE, PLB_KING }, NULL),
                     PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_put(&setup, 0, (plb_piece){ PLB_WHITE, PLB_LAST_KIND }, NULL),
                     PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_set_turn(&setup, PLB_NO_COLOR, NULL), PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_set_counters(&setup, 0, 0, NULL), PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_from_fen(&setup, NULL, "K7/8", NULL), PLB_ERR_SYNTAX);
    assert_memory_equal(&setup, &before, sizeof setup);
}

static void test_what_is_set_reads_back(void **state)
{
    (void)state;
    plb_setup setup;
    plb_setup_clear(&setup, plb_rules_find("crazyhouse"));
    assert_ptr_equal(plb_setup_rules(&setup), plb_rules_find("crazyhouse"));
    assert_int_equal(plb_setup_en_passant(&setup), PLB_NO_SQUARE);
    plb_setup_set_castling_rooks(&setup, test_squares("a1 h8 e4"));
    assert_ok(plb_setup_set_en_passant(&setup, plb_square_parse("d6"), NULL));
    assert_ok(plb_setup_set_counters(&setup, 3, 41, NULL));
    assert_ok(plb_setup_set_pocket(&setup, PLB_BLACK, PLB_KNIGHT, 2, NULL));
    assert_int_equal(plb_setup_castling_rooks(&setup), test_squares("a1 h8"));
    assert_int_equal(plb_setup_en_passant(&setup), plb_square_parse("d6"));
    assert_int_equal(plb_setup_halfmove_clock(&setup), 3);
    assert_int_equal(plb_setup_move_number(&setup), 41);
    assert_int_equal(plb_setup_pocket(&setup, PLB_BLACK, PLB_KNIGHT), 2);
    assert_int_equal(plb_setup_pocket(&setup, PLB_WHITE, PLB_KNIGHT), 0);
    assert_int_equal(plb_setup_checks_left(&setup, PLB_WHITE), -1);

    plb_position position = test_position("threeCheck", NULL, "e4 f5 Qh5 g6 a4 b5 a5 b4 c4");
    plb_setup_from_position(&setup, &position);
    assert_ok(plb_setup_set_checks_left(&setup, PLB_BLACK, 1, NULL));
    assert_int_equal(plb_setup_checks_left(&setup, PLB_WHITE), 2);
    assert_int_equal(plb_setup_checks_left(&setup, PLB_BLACK), 1);
    assert_int_equal(plb_setup_pocket(&setup, PLB_WHITE, PLB_PAWN), -1);
    assert_int_equal(plb_setup_castling_rooks(&setup), test_squares("a1 h1 a8 h8"));
    assert_int_equal(plb_setup_en_passant(&setup), plb_square_parse("c3"));
}

static void test_a_right_may_come_before_its_rook(void **state)
{
    (void)state;
    plb_setup setup = setup_of("4k3/8/8/8/8/8/8/4K3");
    plb_piece rook = { PLB_WHITE, PLB_ROOK };
    plb_setup_set_castling_rooks(&setup, test_squares("a1 h1"));
    assert_ok(plb_setup_put(&setup, plb_square_parse("h1"), rook, NULL));
    plb_position position;
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_fen(&position, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");

    assert_ok(plb_setup_put(&setup, plb_square_parse("h1"), rook, NULL));
    assert_int_equal(plb_setup_castling_rooks(&setup), test_squares("a1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_moves_on_partial_boards),
        cmocka_unit_test(test_both_kings_in_check),
        cmocka_unit_test(test_editing),
        cmocka_unit_test(test_refusals_change_nothing),
        cmocka_unit_test(test_what_is_set_reads_back),
        cmocka_unit_test(test_a_right_may_come_before_its_rook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
