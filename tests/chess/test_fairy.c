/* Variant files: their moves against Fairy-Stockfish's, their faults, and their definitions. */
#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "support/chess.h"
#include "support/fairy.h"

static uint64_t perft(const plb_rules *rules, const char *fen, unsigned depth)
{
    plb_position position;
    uint64_t count = 0;
    assert_ok(plb_position_from_fen(&position, rules, fen, NULL));
    assert_ok(plb_position_perft(&position, depth, &count, NULL));
    return count;
}

/* The rules are made twice over, so a definition must hold all that its section meant. */
static void test_perft_agrees_with_ffish(void **state)
{
    (void)state;
    const char *path = getenv("PLYBOARD_TEST_FAIRY_PERFT");
    char *text = test_read_file(path ? path : "tests/chess/fairy/perft.tsv", NULL);
    char *rest = NULL;
    int rows = 0;
    int failures = 0;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (*line == '#')
            continue;
        const plb_rules *first = test_sample_rules(strtok_r(line, "\t", &line));
        const plb_rules *rules = test_rules_of(plb_rules_definition(first), NULL);
        assert_string_equal(plb_rules_definition(rules), plb_rules_definition(first));
        const char *fen = strtok_r(NULL, "\t", &line);
        unsigned depth = (unsigned)strtoul(line, &line, 10);
        uint64_t got = perft(rules, fen, depth);
        if (got != strtoull(line, NULL, 10)) {
            print_error("%s %s: %" PRIu64 ", not%s\n", plb_rules_name(rules), fen, got, line);
            failures++;
        }
        plb_rules_release(first);
        plb_rules_release(rules);
        rows++;
    }
    free(text);
    assert_true(rows > 50);
    assert_int_equal(failures, 0);
}

static void test_faults_are_named_and_placed(void **state)
{
    (void)state;
    static const struct {
        const char *text, *message;
        unsigned line, column;
    } cases[] = {
        { "", "there is no variant", 0, 0 },
        { "castling = false\n[x:chess]", "before the first heading", 1, 1 },
        { "[x:chess", "a heading is", 1, 1 },
        { "[x\"y:chess]", "a variant's name", 1, 2 },
        { "[x:chess]\n[X:chess]", "already defined on line 1", 2, 2 },
        { "[x:chess]\n[y:chess]", "name one of the file's variants: x, y", 0, 0 },
        { "[Atomic:chess]", "names a built-in variant", 1, 0 },
        { "[x:crazyhouse]", "the parent \"crazyhouse\" is not supported", 1, 0 },
        { "[x:x]", "the parent \"x\" is not supported", 1, 0 },
        { "[x]\nrook = r", "has no king", 1, 0 },
        { "[x:chess]\nqueen = -", "needs a startFen", 1, 0 },
        { "[x:chess]\r\n\r\n  mustCapture = true", "the key \"mustCapture\" is not supported", 3,
          3 },
        { "[x:chess]\rcannon = c", "the key \"cannon\" is not supported", 2, 1 },
        { "[x:chess]\ncustomPiece26 = z:Z", "\"customPiece26\" is not supported", 2, 1 },
        { "[x:chess]\ncastling", "key = value", 2, 1 },
        { "[x:chess]\ncastling = no", "castling: write true or false", 2, 12 },
        { "[x:chess]\ncastling = true\ncastling = false", "already set on line 2", 3, 1 },
        { "[x:chess]\nmaxFile = 10", "maxFile: only the 8x8 board", 2, 11 },
        { "[x:chess]\nking = k:KN", "king: Betza notation is not supported here", 2, 9 },
        { "[x:chess]\namazon = am", "write one letter", 2, 10 },
        { "[x:chess]\namazon =", "write a letter", 2, 9 },
        { "[x:chess]\namazon = a\narchbishop = A", "amazon has the letter A too", 3, 14 },
        { "[x:chess]\ncustomPiece1 = z", "as in z:ZW", 2, 16 },
        { "[x:chess]\ncustomPiece1 = z:mRcpR", "modifier 'p' (hopper) is not supported", 2, 21 },
        { "[x:chess]\ncustomPiece1 = z:nN", "modifier 'n' (lame leaper)", 2, 18 },
        { "[x:chess]\ncustomPiece1 = z:WU", "'U' is not a supported Betza atom", 2, 19 },
        { "[x:chess]\ncustomPiece1 = z:R12", "'2' is not a supported Betza atom", 2, 20 },
        { "[x:chess]\ncustomPiece1 = z:Wfm", "\"fm\" need an atom", 2, 19 },
        { "[x:chess]\ncustomPiece1 = z:sfN", "direction \"sf\" is not supported for N", 2, 18 },
        { "[x:chess]\npromotionPieceTypes = qz", "no piece has the letter 'z'", 2, 24 },
        { "[x:chess]\npromotionPieceTypes = k", "promotion to a king", 2, 23 },
        { "[x:chess]\nflagRegionWhite = *8 i1", "as in e4 *8 a*, not \"i1\"", 2, 22 },
        { "[x:chess]\nwhiteFlag = *10", "not \"*10\"", 2, 13 },
        { "[x:chess]\nflagPiece = z", "no piece has the letter 'z'", 2, 13 },
        { "[x:chess]\nflagPiece = kq", "write one letter, or *", 2, 13 },
        { "[x:chess]\nextinctionPieceTypes = *z", "no piece has the letter 'z'", 2, 25 },
        { "[x:chess]\nextinctionValue = lose", "write none, win, loss or draw", 2, 19 },
        { "[x:chess]\nstalemateValue = none", "write win, loss or draw", 2, 18 },
        { "[x:chess]\nking = -\nstalemateValue = loss\nstartFen = 8/8/8/8/8/8/8/8", "empty", 4,
          12 },
        { "[x:chess]\nstartFen = 4k3/8/8/8/8/8/8/Z3K3", "startFen: bad FEN: 'Z'", 2, 28 },
        { "[x:chess]\namazon = a\nstartFen = 4k3/8/3A4/8/8/8/8/4K3 w", "Black is in check", 3, 12 },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = NULL;
        plb_error error;
        assert_int_not_equal(
            test_make_rules(cases[i].text, strlen(cases[i].text), NULL, &rules, &error), PLB_OK);
        assert_null(rules);
        assert_contains(error.message, cases[i].message);
        if (error.line != cases[i].line || error.column != cases[i].column)
            fail_msg("%s: at %" PRIu64 ":%u", error.message, error.line, error.column);
    }
}

static void test_limits(void **state)
{
    (void)state;
    const plb_rules *rules = NULL;
    plb_buffer text = { 0 };
    plb_buffer_puts(&text, "[v0:chess]\n");
    for (int i = 1; i < 1024; i++)
        plb_buffer_printf(&text, "[v%d:v%d]\n", i, i - 1);
    plb_rules_release(test_rules_of(text.data, "v32"));
    assert_int_equal(test_make_rules(text.data, text.length, "v33", &rules, NULL), PLB_ERR_LIMIT);
    plb_buffer_puts(&text, "[more]\n");
    assert_int_equal(test_make_rules(text.data, text.length, "v0", &rules, NULL), PLB_ERR_LIMIT);
    plb_buffer_clear(&text);
    plb_buffer_printf(&text, "[x:chess]%*s", 1 << 20, "");
    assert_int_equal(test_make_rules(text.data, text.length, "x", &rules, NULL), PLB_ERR_LIMIT);
    plb_buffer_free(&text);
}

static void test_untidy_files_mean_the_same(void **state)
{
    (void)state;
    const plb_rules *tidy =
        test_rules_of("[x:chess]\ncustomPiece1 = z:ZW\npromotionPieceTypes = qz\n", "x");
    static const char *const texts[] = {
        "\xef\xbb\xbf[x:chess]\r\ncustomPiece1 = z:ZW\r\npromotionPieceTypes = qz",
        "; caf\xe9\n [ x : Chess ] # mine\n\n\tPromotionPieceTypes=\"Q, "
        "Z\"\t\ncustompiece1\xc2\xa0= Z : ZW ; zebra\n",
        "[other:shogi]\nwallingRule = duck\n[x:chess]\rcustomPiece1 = z:ZW\rpromotionPieceTypes = "
        "qz\r",
    };
    for (size_t i = 0; i < PLB_COUNT(texts); i++) {
        const plb_rules *rules = test_rules_of(texts[i], "X");
        assert_string_equal(plb_rules_definition(rules), plb_rules_definition(tidy));
        plb_rules_release(rules);
    }
    plb_rules_release(tidy);
}

static void test_notation_and_refusals(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *move;
        plb_status status;
        const char *text; /* SAN, or part of the refusal */
    } cases[] = {
        { "compounds", "4k3/8/8/8/8/8/8/A1A1K3 w", "a1b3", PLB_OK, "Aab3" },
        { "compounds", "4k3/8/8/8/8/8/8/A1A1K3 w", "Ab2", PLB_ERR_AMBIGUOUS,
          "archbishops on a1 and c1" },
        { "compounds", "8/1P1k4/8/8/8/8/8/4K3 w", "b7b8c", PLB_OK, "b8=C+" },
        { "compounds", "7k/1P6/8/8/8/8/8/4K3 w", "b8=R", PLB_ERR_PROMOTION,
          "amazon, chancellor, archbishop or queen" },
        { "compounds", "k7/8/1K6/8/8/4A3/8/8 w", "Ad5", PLB_OK, "Ad5+" },
        { "compounds", "k7/8/8/8/8/1M6/8/4K3 w", "Mb6", PLB_OK, "Mb6#" },
        { "compounds", "4k3/4c3/8/8/8/8/4A3/4K3 w", "Ad4", PLB_ERR_PINNED,
          "by the chancellor on e7" },
        { "compounds", "4k3/8/8/8/8/4a3/8/4K2R w K", "O-O", PLB_ERR_CASTLING_CHECK,
          "through check on f1" },
        { "compounds", "4k3/8/8/8/8/8/1P6/A3K3 w", "Ad4", PLB_ERR_BLOCKED, "on its way to d4" },
        { "compounds", "4k3/8/8/8/8/8/1P6/A3K3 w", "Ab2", PLB_ERR_BLOCKED,
          "by your own piece on b2" },
        { "compounds", "4k3/8/8/8/8/8/8/A3K3 w", "Aa2", PLB_ERR_WRONG_MOVEMENT,
          "does not move that way" },
        { "divergent", "4k3/8/8/8/8/1p6/8/A3K3 w", "Axb3", PLB_ERR_WRONG_MOVEMENT,
          "does not capture that way" },
        { "divergent", "4k3/8/8/8/8/8/8/A3K3 w", "Ab2", PLB_ERR_WRONG_MOVEMENT,
          "only captures that way" },
        { "riders", "4k3/8/8/2n5/8/3B4/8/4K3 w", "Bc4", PLB_ERR_PINNED, "by the N-piece on c5" },
        { "eastern", "4k3/8/8/8/8/8/P7/4K3 w", "a4", PLB_ERR_WRONG_MOVEMENT,
          "no double step in eastern" },
        { "unpromoted", "4k3/P7/8/8/8/8/8/4K3 w", "a8", PLB_ERR_PROMOTION,
          "nothing to promote to" },
        { "heir", "4k3/8/8/8/8/8/8/4K2R w K", "O-O", PLB_ERR_CASTLING_RIGHT,
          "no castling in heir" },
        { "relettered", "4k3/8/8/8/8/8/8/1S2K3 w", "b1c3", PLB_OK, "Sc3" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = test_sample_rules(cases[i].variant);
        plb_position position;
        plb_move move = PLB_NO_MOVE;
        plb_error error;
        assert_ok(plb_position_from_fen(&position, rules, cases[i].fen, NULL));
        plb_status status = plb_position_parse_move(&position, cases[i].move, &move, &error);
        if (status == PLB_OK) {
            plb_position_san(&position, move, error.message, sizeof error.message);
            assert_string_equal(error.message, cases[i].text);
        }
        assert_contains(error.message, cases[i].text);
        assert_int_equal(status, cases[i].status);
        plb_rules_release(rules);
    }
}

static void test_setups_know_fairy_pieces(void **state)
{
    (void)state;
    const plb_rules *rules = test_sample_rules("leapers");
    plb_setup setup;
    assert_ok(plb_setup_from_fen(&setup, rules, "8/8/8/8/8/8/8/C7", NULL));
    plb_piece piece = plb_setup_remove(&setup, 0);
    assert_string_equal(plb_rules_kind_betza(rules, piece.kind), "CF");
    assert_null(plb_rules_kind_betza(rules, PLB_ROOK));
    assert_ok(plb_setup_put(&setup, 7, piece, NULL));
    assert_int_equal(plb_setup_targets(&setup, 7), test_squares("g2 g4 e2"));
    assert_int_equal(plb_setup_attackers(&setup, PLB_WHITE, plb_square_parse("g4")),
                     test_squares("h1"));
    plb_rules_release(rules);
}

static void test_a_game_holds_its_rules(void **state)
{
    (void)state;
    plb_game_options options = { .size = sizeof options, .rules = test_sample_rules("compounds") };
    plb_game *game = NULL;
    plb_game *copy = NULL;
    assert_ok(plb_game_new(&game, &options, NULL));
    plb_rules_release(options.rules);
    assert_ok(plb_game_snapshot(game, &copy, NULL));
    plb_game_free(game);
    assert_ok(plb_game_start(copy, 0, NULL));
    assert_ok(plb_game_play_text(copy, PLB_WHITE, "Cf3", NULL));
    assert_fen(plb_game_position(copy),
               "rabmkbcr/pppppppp/8/8/8/5C2/PPPPPPPP/RABMKB1R b KQkq - 1 1");
    plb_game_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_perft_agrees_with_ffish),
        cmocka_unit_test(test_faults_are_named_and_placed),
        cmocka_unit_test(test_limits),
        cmocka_unit_test(test_untidy_files_mean_the_same),
        cmocka_unit_test(test_notation_and_refusals),
        cmocka_unit_test(test_setups_know_fairy_pieces),
        cmocka_unit_test(test_a_game_holds_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
