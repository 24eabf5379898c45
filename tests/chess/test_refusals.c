/* Each way in which a move can be wrong, with its code and its words. */
#include "support/chess.h"

static const struct {
    const char *fen, *before, *move;
    plb_status code;
    const char *words;
} cases[] = {
    { NULL, NULL, "e3e4", PLB_ERR_NO_PIECE, "no piece on e3" },
    { "4k3/8/8/8/8/8/8/R3K3 w", NULL, "Nf3", PLB_ERR_NO_PIECE, "White has no knight" },
    { NULL, NULL, "Ncf3", PLB_ERR_NO_PIECE, "no knight on the c-file" },
    { NULL, NULL, "e7e5", PLB_ERR_NOT_YOUR_TURN, "not your turn" },
    { NULL, NULL, "g1g3", PLB_ERR_WRONG_MOVEMENT, "does not move that way" },
    { NULL, NULL, "e2e5", PLB_ERR_WRONG_MOVEMENT, "does not move that way" },
    { NULL, NULL, "e2e2", PLB_ERR_WRONG_MOVEMENT, "does not move that way" },
    { NULL, NULL, "Nd4", PLB_ERR_WRONG_MOVEMENT, "no knight can get to d4" },
    { NULL, NULL, "exd3", PLB_ERR_WRONG_MOVEMENT, "nothing to capture on d3" },
    { NULL, NULL, "Bc4", PLB_ERR_BLOCKED, "blocked on e2" },
    { NULL, "e4 e5", "e4e5", PLB_ERR_BLOCKED, "blocked on e5" },
    { NULL, "Nf3 e5", "f4", PLB_ERR_BLOCKED, "blocked on f3" },
    { NULL, "Nf3 e5", "O-O", PLB_ERR_BLOCKED, "blocked on f1" },
    { NULL, "Nf3 e5", "e1g1", PLB_ERR_BLOCKED, "blocked on f1" },
    { "4k3/8/8/8/8/8/8/RN2K3 w Q", NULL, "O-O-O", PLB_ERR_BLOCKED, "blocked on b1" },
    { NULL, "d4 e6 Nc3 Bb4", "Nd5", PLB_ERR_PINNED, "pinned to the king by the bishop on b4" },
    { "4k3/2p5/8/KP5r/8/8/8/8 b", "c5", "bxc6", PLB_ERR_PINNED, "rook on h5" },
    { NULL, "d4 e6 e4 Bb4", "Nf3", PLB_ERR_KING_IN_CHECK, "the king stays in check" },
    { "4k3/8/8/8/8/8/8/r3K3 w", NULL, "Kf1", PLB_ERR_KING_IN_CHECK, "stays in check" },
    { "3rk3/8/8/8/8/8/8/4K3 w", NULL, "Kd1", PLB_ERR_KING_IN_CHECK, "would be in check on d1" },
    { "4k3/8/8/8/8/8/8/4K2R w K", "Ke2 Ke7 Ke1 Ke8", "O-O", PLB_ERR_CASTLING_RIGHT,
      "the king has moved" },
    { "4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Ke7 Rh1 Ke8", "O-O", PLB_ERR_CASTLING_RIGHT,
      ": that rook has moved" },
    { "4kr2/8/8/8/8/8/8/4K2R w K", NULL, "O-O", PLB_ERR_CASTLING_CHECK, "through check on f1" },
    { "4k1r1/8/8/8/8/8/8/4K2R w K", NULL, "O-O", PLB_ERR_CASTLING_CHECK, "into check on g1" },
    { "3kr3/8/8/8/8/8/8/4K2R w K", NULL, "O-O", PLB_ERR_CASTLING_CHECK, "out of check" },
    { NULL, "e4 a6 e5 d5 a3 a5", "exd6", PLB_ERR_EN_PASSANT_LAPSED, "en passant has lapsed" },
    { "4k3/P7/8/8/8/8/8/4K3 w", NULL, "a8", PLB_ERR_PROMOTION, "choose a promotion" },
    { "4k3/P7/8/8/8/8/8/4K3 w", NULL, "a7a8k", PLB_ERR_PROMOTION, "choose a promotion" },
    { NULL, NULL, "e2e4q", PLB_ERR_PROMOTION, "only a pawn that reaches the last rank" },
    { NULL, "f3 e5 g4 Qh4", "a3", PLB_ERR_GAME_OVER, "the game is over" },
    { NULL, "Nf3 a6 d3 a5", "Nd2", PLB_ERR_AMBIGUOUS, "knights on b1 and f3" },
    { NULL, NULL, "hello", PLB_ERR_SYNTAX, "\"hello\" is not a move" },
    { NULL, NULL, "", PLB_ERR_SYNTAX, "is not a move" },
    { NULL, NULL, "e9", PLB_ERR_SYNTAX, "is not a move" },
};

static void test_reasons(void **state)
{
    (void)state;
    int failures = 0;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(NULL, cases[i].fen, cases[i].before);
        plb_move move = PLB_NO_MOVE;
        plb_error error = { 0 };
        plb_status status = plb_position_parse_move(&position, cases[i].move, &move, &error);
        if (status != cases[i].code || error.code != status ||
            !strstr(error.message, cases[i].words)) {
            print_error("%s: %s, \"%s\"\n", cases[i].move, plb_status_name(status), error.message);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static void test_a_move_of_another_position_changes_nothing(void **state)
{
    (void)state;
    plb_position open = test_position(NULL, NULL, "e4 e5");
    plb_move move = PLB_NO_MOVE;
    assert_ok(plb_position_parse_move(&open, "Bc4", &move, NULL));
    plb_position start = test_position(NULL, NULL, NULL);
    plb_position tried = start;
    assert_int_equal(plb_position_play(&tried, move, NULL), PLB_ERR_BLOCKED);
    assert_int_not_equal(plb_position_play(&tried, PLB_NO_MOVE, NULL), PLB_OK);
    assert_int_not_equal(plb_position_play(&tried, UINT32_MAX, NULL), PLB_OK);
    assert_int_equal(plb_position_find_move(&tried, 12, 64, PLB_NO_KIND, &move, NULL),
                     PLB_ERR_ARGUMENT);
    assert_memory_equal(&tried, &start, sizeof start);
}

static void test_control_characters_stay_out_of_messages(void **state)
{
    (void)state;
    plb_position start = test_position(NULL, NULL, NULL);
    plb_move move = PLB_NO_MOVE;
    plb_error error;
    assert_int_equal(plb_position_parse_move(&start, "\033[2J\xff", &move, &error), PLB_ERR_SYNTAX);
    assert_null(strpbrk(error.message, "\033\xff"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reasons),
        cmocka_unit_test(test_a_move_of_another_position_changes_nothing),
        cmocka_unit_test(test_control_characters_stay_out_of_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
