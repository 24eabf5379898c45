/* The rules of the built-in variants that random games seldom reach, and goals. */
#include <stdio.h>

#include "support/allocation.h"
#include "support/chess.h"
#include "support/game.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3"

static void test_fen_spellings(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *written;
    } cases[] = {
        { "crazyhouse", KINGS "[nPQ] w - - 0 1", KINGS "[QPn] w - - 0 1" },
        { "crazyhouse", KINGS "/nPQ w - - 0 1", KINGS "[QPn] w - - 0 1" },
        { "crazyhouse", KINGS "/ b", KINGS "[] b - - 0 1" },
        { "crazyhouse", KINGS "[-]", KINGS "[] w - - 0 1" },
        { "crazyhouse", KINGS, KINGS "[] w - - 0 1" },
        { "crazyhouse", "4k3/n~7/8/8/8/8/8/4K2Q~/p", "4k3/n~7/8/8/8/8/8/4K2Q~[p] w - - 0 1" },
        { "threeCheck", KINGS " w - - 1+2 5 9", KINGS " w - - 1+2 5 9" },
        { "threeCheck", KINGS " w - - 5 9 +2+1", KINGS " w - - 1+2 5 9" },
        { "threeCheck", KINGS " w - - +2+1", KINGS " w - - 1+2 0 1" },
        { "threeCheck", KINGS " w - - 5 9", KINGS " w - - 3+3 5 9" },
        { "atomic", "4k3/8/8/8/8/8/8/1R1K2R1 w GB", "4k3/8/8/8/8/8/8/1R1K2R1 w KQ - 0 1" },
        { "antichess", "4k3/8/8/8/8/8/8/4K2R w K", "4k3/8/8/8/8/8/8/4K2R w - - 0 1" },
        { "antichess", "8/8/8/8/8/8/8/KK4kk w", "8/8/8/8/8/8/8/KK4kk w - - 0 1" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position;
        assert_ok(
            plb_position_from_fen(&position, plb_rules_find(cases[i].variant), cases[i].fen, NULL));
        assert_fen(&position, cases[i].written);
    }
}

static void test_bad_fens(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *message;
    } cases[] = {
        { "standard", KINGS "[Q] w", "Standard has no pockets" },
        { "standard", KINGS " w - - 3+3 0 1", "Standard counts no checks" },
        { "crazyhouse", KINGS "[K]", "'K' cannot be in a pocket" },
        { "crazyhouse", KINGS "/8", "'8' cannot be in a pocket" },
        { "crazyhouse", KINGS "[Q w", "must end with ]" },
        { "crazyhouse", "[", "must end with ]" },
        { "crazyhouse", "[]", "1 rank" },
        { "threeCheck", KINGS " w - - 4+3 0 1", "from 0 to 3" },
        { "threeCheck", KINGS " w - - 0 1 +1", "not \"+1\"" },
        { "threeCheck", KINGS " w - - 3+3 0 1 +0+0", "follows the move number" },
        { "horde", KINGS, "White can have no king" },
        { "horde", "4k3/8/8/8/8/8/P7/p7", "a pawn cannot stand on a1" },
        { "racingKings", "8/8/8/8/8/8/P7/k3K3", "no pawns" },
        { "racingKings", "8/8/8/8/8/8/8/kr2K3", "White is in check" },
        { "atomic", "8/8/8/8/8/8/8/R7", "no king" },
        { "antichess", "8/8/8/8/8/8/8/8", "empty" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position;
        plb_error error;
        assert_int_not_equal(plb_position_from_fen(&position, plb_rules_find(cases[i].variant),
                                                   cases[i].fen, &error),
                             PLB_OK);
        assert_contains(error.message, cases[i].message);
    }
}

static void test_pockets_are_bounded(void **state)
{
    (void)state;
    char pawns[301] = { 0 };
    memset(pawns, 'p', sizeof pawns - 1);
    static const struct {
        int count;
        plb_status status;
    } cases[] = { { 126, PLB_OK }, { 127, PLB_ERR_INVALID }, { 300, PLB_ERR_SYNTAX } };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        char fen[400];
        snprintf(fen, sizeof fen, KINGS "[%.*s]", cases[i].count, pawns);
        plb_position position;
        assert_int_equal(plb_position_from_fen(&position, plb_rules_find("zh"), fen, NULL),
                         cases[i].status);
    }
}

static void test_endings(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *moves;
        plb_reason reason;
        plb_color winner;
    } cases[] = {
        { "kingOfTheHill", "4k3/8/8/8/8/4K3/8/8 w", "Kd4", PLB_VARIANT_END, PLB_WHITE },
        { "kingOfTheHill", KINGS, "", PLB_ACTIVE, PLB_NO_COLOR },
        { "threeCheck", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "Ra8", PLB_VARIANT_END, PLB_WHITE },
        { "threeCheck", "4k3/8/8/8/8/8/8/N3K3 w", "", PLB_ACTIVE, PLB_NO_COLOR },
        { "threeCheck", KINGS, "", PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR },
        { "racingKings", "8/k6K/8/8/8/8/8/8 w", "Kh8", PLB_ACTIVE, PLB_NO_COLOR },
        { "racingKings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", PLB_VARIANT_END, PLB_NO_COLOR },
        { "racingKings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka6", PLB_VARIANT_END, PLB_WHITE },
        { "racingKings", "2R5/k6K/8/8/8/8/8/8 w", "Kh8", PLB_VARIANT_END, PLB_WHITE },
        { "racingKings", "8/k6K/8/8/8/8/8/8 b", "Ka8", PLB_VARIANT_END, PLB_BLACK },
        { "antichess", "8/8/8/8/8/p7/P7/8 w", "", PLB_VARIANT_END, PLB_WHITE },
        { "antichess", "8/8/8/8/8/8/r7/K7 w", "Kxa2", PLB_VARIANT_END, PLB_BLACK },
        { "antichess", "b7/8/8/8/8/8/8/B7 w", "", PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR },
        { "atomic", NULL, "Nf3 a6 Ne5 a5 Nxf7", PLB_VARIANT_END, PLB_WHITE },
        { "atomic", "k7/1Q6/8/8/8/8/8/7K b", "", PLB_CHECKMATE, PLB_WHITE },
        { "atomic", "k7/8/8/8/8/8/8/1R5K b", "", PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR },
        { "horde", "8/8/8/8/8/k7/P7/8 b", "Kxa2", PLB_VARIANT_END, PLB_BLACK },
        { "horde", "k7/8/8/8/8/p7/P7/8 w", "", PLB_STALEMATE, PLB_NO_COLOR },
        { "crazyhouse", "7k/6pp/8/8/8/8/8/K7[R] w", "R@a8", PLB_CHECKMATE, PLB_WHITE },
        { "crazyhouse", "7k/6pp/8/8/8/8/8/K7[Rn] w", "R@a8", PLB_ACTIVE, PLB_NO_COLOR },
        { "crazyhouse", KINGS "[Q] w - - 200 150", "", PLB_ACTIVE, PLB_NO_COLOR },
        { "crazyhouse", KINGS "[N]", "", PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(cases[i].variant, cases[i].fen, cases[i].moves);
        assert_outcome(plb_position_outcome(&position), cases[i].reason, cases[i].winner);
        if (cases[i].reason == PLB_VARIANT_END)
            assert_int_equal(plb_position_count_moves(&position), 0);
    }
}

static void test_refusals(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *move;
        plb_status status;
        const char *message;
    } cases[] = {
        { "standard", NULL, "N@f3", PLB_ERR_ILLEGAL, "no pockets" },
        { "crazyhouse", KINGS "[Pn]", "N@f3", PLB_ERR_NO_PIECE,
          "White has no knight in the pocket" },
        { "crazyhouse", KINGS "[P]", "K@f3", PLB_ERR_NO_PIECE, "no king in the pocket" },
        { "crazyhouse", KINGS "[P]", "@a8", PLB_ERR_ILLEGAL, "first or last rank" },
        { "crazyhouse", KINGS "[Q]", "Q@e8", PLB_ERR_BLOCKED, "a king is on e8" },
        { "crazyhouse", KINGS "[Q]", "d4d4", PLB_ERR_NO_PIECE, "no piece on d4" },
        { "crazyhouse", KINGS "[Q]", "Z@d4", PLB_ERR_SYNTAX, "not a move" },
        { "crazyhouse", "4k3/4r3/8/8/8/8/3n4/4K3[Q]", "Q@a4", PLB_ERR_KING_IN_CHECK, "rook on e7" },
        { "antichess", "8/8/8/3p4/4P3/8/8/K7 w", "e5", PLB_ERR_ILLEGAL,
          "must capture: the pawn on e4 can take on d5" },
        { "antichess", "8/8/8/3pP3/8/8/8/3R4 w - d6", "Rd2", PLB_ERR_ILLEGAL, "must capture" },
        { "antichess", "4k3/8/8/8/8/8/8/4K2R w", "O-O", PLB_ERR_CASTLING_RIGHT,
          "no castling in Antichess" },
        { "antichess", "7k/P7/8/8/8/8/8/8 w", "a8", PLB_ERR_PROMOTION, "or king" },
        { "atomic", "4k3/8/8/8/8/8/4n3/4K3 w", "Kxe2", PLB_ERR_ILLEGAL, "the king cannot capture" },
        { "atomic", "4k3/8/8/8/8/8/R3n3/4K3 w", "Rxe2", PLB_ERR_ILLEGAL, "destroy your own king" },
        { "atomic", "1k2r3/8/8/8/R2nN3/8/8/4K3 w", "Rxd4", PLB_ERR_KING_IN_CHECK,
          "explosion would leave the king in check from the rook on e8" },
        { "racingKings", NULL, "Nc3", PLB_ERR_ILLEGAL, "no move may give check" },
        { "horde", "4k3/8/8/8/8/8/n7/P7 w", "a1a3", PLB_ERR_GAME_OVER, "stalemated" },
        { "horde", "4k3/8/8/8/8/8/n7/PP6 w", "a1a3", PLB_ERR_BLOCKED, "blocked on a2" },
        { "kingOfTheHill", "4k3/8/8/8/4K3/8/8/8 b", "Kd8", PLB_ERR_GAME_OVER,
          "White has won by the rules of King of the Hill" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(cases[i].variant, cases[i].fen, NULL);
        plb_move move = PLB_NO_MOVE;
        plb_error error = { 0 };
        plb_status status = plb_position_parse_move(&position, cases[i].move, &move, &error);
        assert_contains(error.message, cases[i].message);
        assert_int_equal(status, cases[i].status);
    }
}

static void test_drops(void **state)
{
    (void)state;
    plb_position position = test_position("crazyhouse", KINGS "[PN]", NULL);
    plb_square e4 = plb_square_parse("e4");
    plb_move drop = PLB_NO_MOVE;
    assert_ok(plb_position_find_move(&position, PLB_NO_SQUARE, e4, PLB_PAWN, &drop, NULL));
    assert_int_equal(plb_move_type_of(drop), PLB_MOVE_DROP);
    assert_int_equal(plb_position_moves_from(&position, e4, NULL, 0), 0);
    assert_int_equal(plb_position_movable(&position), test_squares("e1"));
    static const char *const spellings[] = { "@e4", "P@e4", "p@e4", "P@E4+", "♙@e4" };
    for (size_t i = 0; i < PLB_COUNT(spellings); i++) {
        plb_move move = PLB_NO_MOVE;
        assert_ok(plb_position_parse_move(&position, spellings[i], &move, NULL));
        assert_int_equal(move, drop);
    }
    assert_ok(plb_position_play(&position, drop, NULL));
    assert_int_equal(plb_position_pocket(&position, PLB_WHITE, PLB_PAWN), 0);
    assert_int_equal(plb_position_pocket(&position, PLB_WHITE, PLB_KNIGHT), 1);
    assert_int_equal(plb_position_checks_left(&position, PLB_WHITE), -1);
    assert_int_equal(plb_position_play(&position, drop, NULL), PLB_ERR_NO_PIECE);
}

static void test_extras_tell_positions_apart(void **state)
{
    (void)state;
    static const char *const pairs[][3] = {
        { "crazyhouse", KINGS "[P]", KINGS "[p]" },
        { "crazyhouse", "4k3/8/8/8/8/8/8/Q3K3", "4k3/8/8/8/8/8/8/Q~3K3" },
        { "threeCheck", KINGS " w - - 3+2", KINGS " w - - 2+3" },
    };
    for (size_t i = 0; i < PLB_COUNT(pairs); i++) {
        plb_position a = test_position(pairs[i][0], pairs[i][1], NULL);
        plb_position b = test_position(pairs[i][0], pairs[i][2], NULL);
        assert_false(plb_position_same(&a, &b));
        assert_int_not_equal(plb_position_hash(&a), plb_position_hash(&b));
    }
}

static void test_crazyhouse_repeats_across_captures(void **state)
{
    (void)state;
    const char *cycle = "Rxa5 Rxa5 R@a1 Ra8 Kd1 Kd8 Kd2 R@a5 Ke1 Ke8 ";
    plb_game *game =
        TEST_GAME(.rules = plb_rules_find("crazyhouse"), .fen = "r3k3/8/8/r7/8/8/8/R3K3 w");
    test_play(game, cycle);
    assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE), 0);
    test_play(game, cycle);
    assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE), PLB_CLAIM_REPETITION);
    plb_game_free(game);

    game = TEST_GAME(.rules = plb_rules_find("crazyhouse"), .fen = KINGS "[Q] w - - 120 90");
    assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE), 0);
    plb_game_free(game);
}

static void test_undo_restores_everything(void **state)
{
    (void)state;
    plb_random random = plb_random_seeded(6);
    for (size_t i = 0; plb_rules_at(i); i++) {
        plb_position line[60];
        size_t plies = 0;
        plb_game *game = TEST_GAME(.rules = plb_rules_at(i));
        while (plies < PLB_COUNT(line) && plb_game_is_active(game)) {
            plb_move moves[PLB_MAX_MOVES];
            line[plies++] = *plb_game_position(game);
            size_t count = plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
            assert_ok(
                plb_game_play(game, PLB_NO_COLOR, moves[plb_random_below(&random, count)], NULL));
        }
        assert_true(plies > 0);
        while (plies > 0) {
            assert_ok(plb_game_undo(game, NULL));
            assert_true(plb_position_same(plb_game_position(game), &line[--plies]));
        }
        plb_game_free(game);
    }
}

static void test_losing_to_a_side_that_cannot_win(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen;
        plb_color winner; /* when Black's time runs out */
    } cases[] = {
        { "kingOfTheHill", "4k2q/8/8/8/8/8/8/4K3", PLB_WHITE },
        { "crazyhouse", "4k2q/8/8/8/8/8/8/4K3", PLB_WHITE },
        { "threeCheck", "4k2q/8/8/8/8/8/8/4K3", PLB_NO_COLOR },
        { "threeCheck", "4k2q/8/8/8/8/8/8/3NK3", PLB_WHITE },
        { "atomic", "4k2q/8/8/8/8/8/8/3NK3", PLB_WHITE },
        { "horde", "4k3/8/8/8/8/8/8/3Q4", PLB_NO_COLOR },
        { "antichess", "n7/8/8/8/8/8/8/N7 w", PLB_NO_COLOR },
        { "antichess", "n7/8/8/8/8/8/8/N7 b", PLB_WHITE },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_game *game = TEST_GAME(.rules = plb_rules_find(cases[i].variant), .fen = cases[i].fen);
        assert_outcome(plb_game_judge_loss(game, PLB_BLACK, PLB_TIMEOUT), PLB_TIMEOUT,
                       cases[i].winner);
        plb_game_free(game);
    }
}

static void test_setups(void **state)
{
    (void)state;
    plb_setup setup;
    plb_position position;
    assert_ok(
        plb_setup_from_fen(&setup, plb_rules_find("crazyhouse"), "4k3/8/8/8/8/8/8/Q~3K3", NULL));
    assert_ok(plb_setup_put(&setup, 0, (plb_piece){ PLB_WHITE, PLB_ROOK }, NULL));
    assert_ok(plb_setup_set_pocket(&setup, PLB_BLACK, PLB_KNIGHT, 2, NULL));
    assert_int_equal(plb_setup_set_pocket(&setup, PLB_WHITE, PLB_PAWN, 127, NULL),
                     PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_set_pocket(&setup, PLB_WHITE, PLB_KING, 1, NULL), PLB_ERR_ARGUMENT);
    assert_int_equal(plb_setup_set_checks_left(&setup, PLB_WHITE, 0, NULL), PLB_ERR_ARGUMENT);
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_fen(&position, "4k3/8/8/8/8/8/8/R3K3[nn] w - - 0 1");

    assert_ok(plb_setup_from_fen(&setup, plb_rules_find("threeCheck"), KINGS, NULL));
    assert_ok(plb_setup_set_checks_left(&setup, PLB_BLACK, 1, NULL));
    assert_int_equal(plb_setup_set_checks_left(&setup, PLB_WHITE, 4, NULL), PLB_ERR_ARGUMENT);
    assert_ok(plb_setup_to_position(&setup, &position, NULL));
    assert_fen(&position, KINGS " w - - 3+1 0 1");
}

/* ---- Goals ---- */

static bool king_is_on(const plb_position *position, plb_color color, void *squares)
{
    assert_true(plb_position_count_moves(position) <= PLB_MAX_MOVES); /* it may ask anything */
    return plb_position_pieces(position, color, PLB_KING) & *(plb_squares *)squares;
}

static const plb_rules *with_hill(const plb_rules *base, plb_squares *squares)
{
    const plb_rules *rules = NULL;
    plb_goal goal = { sizeof goal, "hill", NULL, king_is_on, squares };
    assert_ok(plb_rules_with_goal(&rules, base, &goal, NULL));
    plb_rules_release(base);
    return rules;
}

static uint64_t perft(const plb_rules *rules, const char *fen)
{
    plb_position position;
    uint64_t count = 0;
    assert_ok(plb_position_from_fen(&position, rules, fen, NULL));
    assert_ok(plb_position_perft(&position, 3, &count, NULL));
    return count;
}

static void test_two_goals_make_king_of_the_hill(void **state)
{
    (void)state;
    plb_squares low = test_squares("d4 e4");
    plb_squares high = test_squares("d5 e5");
    const plb_rules *rules = with_hill(with_hill(NULL, &low), &high);
    const char *fen = "8/5p2/2k5/6P1/8/5K2/8/8 b";
    assert_int_equal(perft(rules, fen), perft(plb_rules_find("kingOfTheHill"), fen));
    assert_int_not_equal(perft(rules, fen), perft(NULL, fen));
    assert_null(plb_rules_definition(rules));
    plb_rules_release(rules);
}

static void test_a_goal_keeps_its_base(void **state)
{
    (void)state;
    plb_squares nowhere = 0;
    for (size_t i = 0; plb_rules_at(i); i++) {
        const plb_rules *rules = with_hill(plb_rules_at(i), &nowhere);
        plb_position start;
        char fen[PLB_FEN_SIZE];
        plb_position_start(&start, rules);
        plb_position_fen(&start, fen, sizeof fen);
        assert_int_equal(perft(rules, fen), perft(plb_rules_at(i), fen));
        plb_rules_release(rules);
    }
    const plb_rules *rules = NULL;
    assert_int_equal(
        plb_rules_with_goal(&rules, NULL, &(plb_goal){ .size = sizeof(plb_goal) }, NULL),
        PLB_ERR_ARGUMENT);
}

static void test_making_rules_without_memory(void **state)
{
    (void)state;
    static const char text[] = "[a:chess]\namazon = a\n[b:a]\ncastling = false\n";
    plb_squares nowhere = 0;
    plb_goal goal = { sizeof goal, "hill", NULL, king_is_on, &nowhere };
    bool failed = true;
    for (long n = 0; failed; n++) {
        plb_variant_file *file = NULL;
        const plb_rules *base = NULL;
        const plb_rules *rules = NULL;
        test_fail_allocation(n);
        plb_status status = plb_variant_file_parse(&file, text, strlen(text), NULL);
        if (status == PLB_OK)
            status = plb_variant_file_rules(file, "b", &base, NULL);
        if (status == PLB_OK)
            status = plb_rules_with_goal(&rules, base, &goal, NULL);
        failed = test_allocation_failed();
        assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK);
        plb_variant_file_free(file);
        plb_rules_release(base);
        plb_rules_release(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fen_spellings),
        cmocka_unit_test(test_bad_fens),
        cmocka_unit_test(test_pockets_are_bounded),
        cmocka_unit_test(test_endings),
        cmocka_unit_test(test_refusals),
        cmocka_unit_test(test_drops),
        cmocka_unit_test(test_extras_tell_positions_apart),
        cmocka_unit_test(test_crazyhouse_repeats_across_captures),
        cmocka_unit_test(test_undo_restores_everything),
        cmocka_unit_test(test_losing_to_a_side_that_cannot_win),
        cmocka_unit_test(test_setups),
        cmocka_unit_test(test_two_goals_make_king_of_the_hill),
        cmocka_unit_test(test_a_goal_keeps_its_base),
        cmocka_unit_test(test_making_rules_without_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
