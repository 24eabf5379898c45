/* FEN, SAN and UCI, as the standards have them and as people type them. */
#include "support/chess.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R"
#define PROMOTES "1n2k3/P7/8/8/8/8/8/4K3 w"

static void test_fen_that_is_read(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *want;
        bool warns;
    } cases[] = {
        { "standard", START, START " w - - 0 1", false },
        { "standard", "  " START "  w\tKQkq -  \r\n", START " w KQkq - 0 1", false },
        { "standard", START "_b_KQkq_-_3_0", START " b KQkq - 3 1", false },
        { "standard", START " w KQkq \xe2\x80\x93 0 1", START " w KQkq - 0 1", false },
        { "standard", CASTLES " w AHah -", CASTLES " w KQkq - 0 1", false },
        { "standard", "4k3/8/8/8/8/8/8/4K2R w KQkq -", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", true },
        { "standard", "4k3/8/8/8/8/8/8/5K1R w K -", "4k3/8/8/8/8/8/8/5K1R w - - 0 1", true },
        { "chess960", "4k3/8/8/8/8/8/8/5K1R w H -", "4k3/8/8/8/8/8/8/5K1R w K - 0 1", false },
        { "chess960", "4k3/8/8/8/8/8/8/4K1RR w G -", "4k3/8/8/8/8/8/8/4K1RR w G - 0 1", false },
        { "standard", START " w KQkq e6", START " w KQkq - 0 1", true },
        { "standard", "4k3/8/8/4p3/8/8/8/4K3 w - e6", "4k3/8/8/4p3/8/8/8/4K3 w - - 0 1", false },
        { "standard", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1", false },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position;
        plb_error error;
        assert_ok(plb_position_from_fen(&position, plb_rules_find(cases[i].variant), cases[i].fen,
                                        &error));
        assert_fen(&position, cases[i].want);
        assert_int_equal(error.message[0] != '\0', cases[i].warns);
    }
}

static void test_fen_that_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *fen;
        plb_status code;
        uint32_t column;
        const char *words;
    } cases[] = {
        { "", PLB_ERR_SYNTAX, 1, "empty" },
        { "8/8/8 w", PLB_ERR_SYNTAX, 1, "3 ranks" },
        { "4k3/8/8/8/8/8/8/4K4", PLB_ERR_SYNTAX, 19, "rank 1 has more than 8" },
        { "4k3/7/8/8/8/8/8/4K3", PLB_ERR_SYNTAX, 6, "rank 7 has 7 squares" },
        { "4x3/8/8/8/8/8/8/4K3", PLB_ERR_SYNTAX, 2, "'x'" },
        { START " x", PLB_ERR_SYNTAX, 45, "side to move" },
        { START " w KZ", PLB_ERR_SYNTAX, 48, "'Z'" },
        { START " w - e9", PLB_ERR_SYNTAX, 49, "en passant" },
        { START " w - - -1 1", PLB_ERR_SYNTAX, 51, "halfmove clock" },
        { START " w - - 0 99999999999", PLB_ERR_SYNTAX, 62, "move number" },
        { "8/8/8/8/8/8/8/4K3", PLB_ERR_INVALID, 0, "Black has no king" },
        { "4k3/8/8/8/8/8/8/K3K3", PLB_ERR_INVALID, 0, "White has more than one king" },
        { "P3k3/8/8/8/8/8/8/4K3", PLB_ERR_INVALID, 0, "a8" },
        { "R3k3/8/8/8/8/8/8/4K3 w", PLB_ERR_INVALID, 0, "Black is in check" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(NULL, NULL, NULL);
        plb_error error;
        assert_int_equal(plb_position_from_fen(&position, NULL, cases[i].fen, &error),
                         cases[i].code);
        assert_contains(error.message, cases[i].words);
        assert_int_equal(error.column, cases[i].column);
        assert_fen(&position, START " w KQkq - 0 1");
    }
}

static void test_fen_has_a_limit(void **state)
{
    (void)state;
    char fen[1026] = { 0 };
    memset(fen, ' ', 1024);
    memcpy(fen, START, sizeof START - 1);
    plb_position position;
    assert_ok(plb_position_from_fen(&position, NULL, fen, NULL));
    fen[1024] = ' ';
    assert_int_equal(plb_position_from_fen(&position, NULL, fen, NULL), PLB_ERR_LIMIT);

    static char epd[4000] = START " w KQkq - c0 ";
    size_t length = strlen(epd);
    memset(epd + length, 'x', sizeof epd - 1 - length);
    assert_ok(plb_position_from_fen(&position, NULL, epd, NULL));
}

static void test_spellings_of_moves(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *typed, *san, *uci;
    } cases[] = {
        { NULL, NULL, "Ng1-f3", "Nf3", "g1f3" },
        { NULL, NULL, "nf3!?", "Nf3", "g1f3" },
        { NULL, NULL,
          "\xe2\x99\x98"
          "f3",
          "Nf3", "g1f3" },
        { NULL, NULL, "E2 E4", "e4", "e2e4" },
        { NULL, NULL, "Pe4", "e4", "e2e4" },
        { NULL, CASTLES " w KQ", "0-0", "O-O", "e1g1" },
        { NULL, CASTLES " w KQ", "O\xe2\x80\x93O\xe2\x80\x93O", "O-O-O", "e1c1" },
        { NULL, CASTLES " w KQ", "e1h1", "O-O", "e1g1" },
        { "chess960", CASTLES " w KQ", "e1g1", "O-O", "e1h1" },
        { "chess960", "4k3/8/8/8/8/8/8/5K1R w K", "f1g1", "Kg1", "f1g1" },
        { "chess960", "4k3/8/8/8/8/8/8/6KR w K", "O-O", "O-O", "g1h1" },
        { "chess960", "4k3/8/8/8/8/8/8/R5KR w KQ", "g1g1", "O-O", "g1h1" },
        { "chess960", "4k3/8/8/8/8/8/8/R1K4R w KQ", "c1c1", "O-O-O", "c1a1" },
        { NULL, PROMOTES, "a8Q", "a8=Q", "a7a8q" },
        { NULL, PROMOTES, "axb8(R)", "axb8=R+", "a7b8r" },
        { NULL, PROMOTES, "a7b8b", "axb8=B", "a7b8b" },
        { NULL, "4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "dxe6 e.p.", "dxe6", "d5e6" },
        { NULL, "4k3/8/8/8/8/2p5/1P1B4/4K3 w", "bxc3", "bxc3", "b2c3" },
        { NULL, "4k3/8/8/8/8/2p5/1P1B4/4K3 w", "Bxc3", "Bxc3", "d2c3" },
        { NULL, "1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1", "Qh4e1", "h4e1" },
        { NULL, "1k6/8/8/8/4Q2Q/8/8/K6Q w", "e4e1", "Qee1", "e4e1" },
        { NULL, "1k6/8/8/8/4Q2Q/8/8/K6Q w", "h1e1", "Q1e1", "h1e1" },
        { NULL, "4k3/8/8/b7/8/2N5/8/4K1N1 w", "Ne2", "Ne2", "g1e2" },
        { NULL, "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "Ra8#", "a1a8" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(cases[i].variant, cases[i].fen, NULL);
        plb_move move = PLB_NO_MOVE;
        plb_error error;
        if (plb_position_parse_move(&position, cases[i].typed, &move, &error) != PLB_OK)
            fail_msg("%s: %s", cases[i].typed, error.message);
        char text[PLB_MOVE_SIZE];
        plb_position_san(&position, move, text, sizeof text);
        assert_string_equal(text, cases[i].san);
        plb_position_uci(&position, move, text, sizeof text);
        assert_string_equal(text, cases[i].uci);
    }
}

static void test_short_buffers_get_the_whole_length(void **state)
{
    (void)state;
    plb_position position = test_position(NULL, NULL, NULL);
    char text[4];
    assert_int_equal(plb_position_fen(&position, text, sizeof text), 56);
    assert_string_equal(text, "rnb");
    plb_move moves[3];
    assert_int_equal(plb_position_moves(&position, moves, 3), 20);
    assert_int_equal(plb_position_moves(&position, NULL, 0), 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fen_that_is_read),
        cmocka_unit_test(test_fen_that_is_refused),
        cmocka_unit_test(test_fen_has_a_limit),
        cmocka_unit_test(test_spellings_of_moves),
        cmocka_unit_test(test_short_buffers_get_the_whole_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
