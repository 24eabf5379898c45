/* Starts, questions about a position, and what holds in every position of random games. */
#include "support/chess.h"

static void test_published_perft(void **state)
{
    (void)state;
    plb_position start = test_position(NULL, NULL, NULL);
    static const uint64_t counts[] = { 1, 20, 400, 8902, 197281, 4865609 };
    uint64_t count = 0;
    for (unsigned depth = 0; depth < PLB_COUNT(counts); depth++) {
        assert_ok(plb_position_perft(&start, depth, &count, NULL));
        assert_int_equal(count, counts[depth]);
    }
    assert_int_equal(plb_position_perft(&start, 65, &count, NULL), PLB_ERR_LIMIT);
}

static void test_chess960_starts(void **state)
{
    (void)state;
    static plb_position starts[960];
    for (int number = 0; number < 960; number++) {
        plb_position *start = &starts[number];
        assert_ok(plb_position_chess960(start, number, NULL));
        plb_squares bishops = plb_position_pieces(start, PLB_WHITE, PLB_BISHOP);
        assert_true((bishops & 0x55) && (bishops & 0xaa));
        plb_squares rooks = plb_position_pieces(start, PLB_WHITE, PLB_ROOK);
        plb_squares king = plb_position_pieces(start, PLB_WHITE, PLB_KING);
        assert_true((rooks & (king - 1)) && rooks > king);
        assert_int_equal(plb_position_castling_rooks(start), rooks | rooks << 56);
        for (int earlier = 0; earlier < number; earlier++)
            assert_false(plb_position_same(start, &starts[earlier]));
    }
    assert_fen(&starts[0], "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    assert_fen(&starts[518], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_fen(&starts[959], "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
    assert_int_equal(plb_position_chess960(starts, 960, NULL), PLB_ERR_ARGUMENT);
}

static void test_questions(void **state)
{
    (void)state;
    plb_position position = test_position(NULL, NULL, "d4 e6 e4 Bb4");
    assert_int_equal(plb_position_king(&position, PLB_WHITE), plb_square_parse("e1"));
    assert_int_equal(plb_position_checkers(&position), test_squares("b4"));
    assert_int_equal(plb_position_movable(&position), test_squares("b1 c1 c2 d1 e1"));
    assert_int_equal(plb_position_attackers(&position, PLB_WHITE, plb_square_parse("d2")),
                     test_squares("b1 c1 d1 e1"));
    assert_int_equal(plb_position_moves_from(&position, plb_square_parse("b1"), NULL, 0), 2);
    assert_int_equal(plb_position_null_move(&position), PLB_NO_MOVE);
    assert_int_equal(plb_position_piece_at(&position, 64).kind, PLB_NO_KIND);
}

static void test_positions_repeat_only_with_the_same_moves(void **state)
{
    (void)state;
    static const struct {
        const char *first, *second;
        bool same;
    } cases[] = {
        { "", "Nf3 Nf6 Ng1 Ng8", true },
        { "e4", "e4 Nf6 Nf3 Ng8 Ng1", true },
        { "e4 a6 e5 d5", "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8", false },
        { "Nf3 Nf6", "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8", false },
        { "e4 e5", "e3 e5 e4", false },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position first = test_position(NULL, NULL, cases[i].first);
        plb_position second = test_position(NULL, NULL, cases[i].second);
        assert_int_equal(plb_position_same(&first, &second), cases[i].same);
        assert_int_equal(plb_position_hash(&first) == plb_position_hash(&second), cases[i].same);
    }
}

static void check_round_trips(const plb_position *position, plb_move move)
{
    char text[PLB_FEN_SIZE];
    plb_move read = PLB_NO_MOVE;
    plb_position_san(position, move, text, sizeof text);
    assert_ok(plb_position_parse_move(position, text, &read, NULL));
    assert_int_equal(read, move);
    plb_position_uci(position, move, text, sizeof text);
    assert_ok(plb_position_parse_move(position, text, &read, NULL));
    assert_int_equal(read, move);

    plb_position copy;
    plb_error warning;
    plb_position_fen(position, text, sizeof text);
    assert_ok(plb_position_from_fen(&copy, plb_position_rules(position), text, &warning));
    assert_string_equal(warning.message, "");
    assert_true(plb_position_same(&copy, position));
    assert_int_equal(plb_position_hash(&copy), plb_position_hash(position));
}

static void play_randomly(plb_position position, plb_random *random)
{
    plb_move moves[PLB_MAX_MOVES];
    for (int ply = 0; ply < 200; ply++) {
        size_t count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
        assert_int_equal(plb_position_count_moves(&position), count);
        if (count == 0)
            return;
        plb_move move = moves[plb_random_below(random, count)];
        check_round_trips(&position, move);
        assert_ok(plb_position_play(&position, move, NULL));
    }
}

static void test_random_games(void **state)
{
    (void)state;
    plb_random random = plb_random_seeded(2);
    plb_position start;
    for (int game = 0; game < 60; game++) {
        for (size_t i = 0; plb_rules_at(i); i++) {
            plb_position_start(&start, plb_rules_at(i));
            play_randomly(start, &random);
        }
        assert_ok(plb_position_chess960(&start, (int)plb_random_below(&random, 960), NULL));
        play_randomly(start, &random);
    }
}

static void test_what_does_not_exist_is_nowhere(void **state)
{
    (void)state;
    plb_position start = test_position(NULL, NULL, NULL);
    assert_int_equal(plb_position_pieces(&start, PLB_NO_COLOR, PLB_KING), test_squares("e1 e8"));
    assert_int_equal(plb_position_pieces(&start, (plb_color)2, PLB_KING), 0);
    assert_int_equal(plb_position_pieces(&start, PLB_WHITE, (plb_kind)32), 0);
    assert_int_equal(plb_position_king(&start, (plb_color)2), PLB_NO_SQUARE);
    assert_int_equal(plb_position_attackers(&start, PLB_WHITE, 64), 0);
    assert_int_equal(plb_position_piece_at(&start, 64).kind, PLB_NO_KIND);
    assert_int_equal(plb_position_moves_from(&start, 65, NULL, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_published_perft),
        cmocka_unit_test(test_chess960_starts),
        cmocka_unit_test(test_questions),
        cmocka_unit_test(test_positions_repeat_only_with_the_same_moves),
        cmocka_unit_test(test_random_games),
        cmocka_unit_test(test_what_does_not_exist_is_nowhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
