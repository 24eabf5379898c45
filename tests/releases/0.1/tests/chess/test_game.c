/* Making a game, playing it, and reading its history and tags. */
#include "support/chess.h"
#include "support/game.h"

static void a_game_knows_its_players_and_waits_to_start(void **state)
{
    (void)state;
    plb_game_options options = {
        .size = sizeof options, .id = "g1", .white_id = "a", .white_name = "Åsa", .black_id = "b"
    };
    plb_game *game;
    plb_color color;
    assert_ok(plb_game_new(&game, &options, NULL));
    assert_string_equal(plb_game_id(game), "g1");
    assert_string_equal(plb_game_player_id(game, PLB_WHITE), "a");
    assert_string_equal(plb_game_player_name(game, PLB_WHITE), "Åsa");
    assert_string_equal(plb_game_player_name(game, PLB_BLACK), "");
    assert_ok(plb_game_find_player(game, "b", &color, NULL));
    assert_int_equal(color, PLB_BLACK);
    assert_int_equal(plb_game_find_player(game, "c", &color, NULL), PLB_ERR_ARGUMENT);

    assert_false(plb_game_has_started(game) || plb_game_is_active(game));
    assert_int_equal(plb_game_play_text(game, PLB_WHITE, "e4", NULL), PLB_ERR_NOT_STARTED);
    assert_int_equal(plb_game_resign(game, PLB_WHITE, NULL), PLB_ERR_NOT_STARTED);
    assert_ok(plb_game_start(game, 0, NULL));
    assert_int_equal(plb_game_start(game, 0, NULL), PLB_ERR_STATE);
    assert_true(plb_game_has_started(game) && plb_game_is_active(game));

    const plb_position *board = plb_game_position(game);
    test_play(game, "e4 e5 Ke2");
    assert_int_equal(plb_game_turn(game), PLB_BLACK);
    assert_int_equal(plb_game_opponent(game), PLB_WHITE);
    assert_int_equal(plb_position_move_number(board), 2);
    assert_int_equal(plb_position_king(board, PLB_WHITE), plb_square_parse("e2"));
    plb_game_free(game);
}

static void bad_options_make_no_game(void **state)
{
    (void)state;
    static const struct {
        plb_game_options options;
        plb_status code;
    } cases[] = {
        { { .fen = "8/8" }, PLB_ERR_SYNTAX },
        { { .fen = "8/8/8/8/8/8/8/K7 w" }, PLB_ERR_INVALID },
        { { .clock = "soon" }, PLB_ERR_SYNTAX },
        { { .id = "\xFF" }, PLB_ERR_ARGUMENT },
        { { .black_name = "\xC3" }, PLB_ERR_ARGUMENT },
        { { .policy = (plb_draw_policy)3 }, PLB_ERR_ARGUMENT },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_game_options options = cases[i].options;
        options.size = sizeof options;
        plb_game *game;
        assert_int_equal(plb_game_new(&game, &options, NULL), cases[i].code);
        assert_null(game);
    }
}

static void a_game_from_fen_keeps_its_warning_and_numbering(void **state)
{
    (void)state;
    plb_game_options options = { .size = sizeof options,
                                 .fen = "4k3/8/8/8/8/8/P7/4K3 b K - 3 17",
                                 .clock = "60+0" };
    plb_game *game;
    plb_error warning;
    assert_ok(plb_game_new(&game, &options, &warning));
    assert_contains(warning.message, "castling");
    assert_string_equal(plb_game_tag(game, "TimeControl"), "60");
    assert_ok(plb_game_start(game, 0, NULL));
    test_play(game, "Kd7 a4 Kc6");
    assert_history(game, "17... Kd7 18. a4 Kc6");
    plb_game_free(game);
}

static void fools_mate_is_a_win_for_black(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_error error;
    test_play(game, "f3 e5 g4 Qh4");
    assert_outcome(plb_game_outcome(game), PLB_CHECKMATE, PLB_BLACK);
    assert_false(plb_game_is_active(game));
    assert_int_equal(plb_game_play_text(game, PLB_WHITE, "a3", &error), PLB_ERR_GAME_OVER);
    assert_string_equal(error.message, "the game is over: Black has won");
    assert_ok(plb_game_undo(game, NULL));
    assert_true(plb_game_is_active(game));
    assert_outcome(plb_game_result(game), PLB_CHECKMATE, PLB_BLACK);
    plb_game_free(game);
}

static void a_refusal_says_why_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *moves, *from, *to;
        plb_status code;
        const char *words;
    } cases[] = {
        { "", "e4", "e5", PLB_ERR_NO_PIECE, "e4" },
        { "", "e7", "e5", PLB_ERR_NOT_YOUR_TURN, "turn" },
        { "", "g1", "g3", PLB_ERR_WRONG_MOVEMENT, "knight" },
        { "Nf3 e5", "e1", "g1", PLB_ERR_BLOCKED, "f1" },
        { "d4 e6 Nc3 Bb4", "c3", "e4", PLB_ERR_PINNED, "pinned" },
        { "d4 e6 e4 Bb4", "a2", "a3", PLB_ERR_KING_IN_CHECK, "check" },
        { "e4 a6 Bc4 a5 Nf3 a4 Ke2 h6 Ke1 h5", "e1", "g1", PLB_ERR_CASTLING_RIGHT,
          "king has moved" },
        { "e4 b6 g3 Ba6 Bg2 e6 Nf3 h6", "e1", "g1", PLB_ERR_CASTLING_CHECK, "f1" },
        { "e4 a6 e5 d5 h3 h6", "e5", "d6", PLB_ERR_EN_PASSANT_LAPSED, "en passant" },
        { "a4 b5 axb5 h6 b6 h5 bxc7 h4", "c7", "d8", PLB_ERR_PROMOTION, "queen" },
        { SCHOLARS_MATE, "e8", "f7", PLB_ERR_GAME_OVER, "over" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_game *game = test_game(NULL);
        plb_node node = test_play(game, cases[i].moves);
        char fen[PLB_FEN_SIZE];
        plb_game_fen(game, fen, sizeof fen);
        plb_error error;
        assert_int_equal(plb_game_play_squares(game, PLB_NO_COLOR, plb_square_parse(cases[i].from),
                                               plb_square_parse(cases[i].to), PLB_NO_KIND, &error),
                         cases[i].code);
        assert_contains(error.message, cases[i].words);
        assert_int_equal(plb_game_main_end(game), node);
        assert_fen(plb_game_position(game), fen);
        plb_game_free(game);
    }
}

static void only_the_side_to_move_plays_and_only_legal_moves(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_move e4 = test_move(game, "e4");
    assert_int_equal(plb_game_play(game, PLB_BLACK, e4, NULL), PLB_ERR_NOT_YOUR_TURN);
    assert_int_equal(plb_game_play_text(game, PLB_WHITE, "e7e5", NULL), PLB_ERR_NO_PIECE);
    assert_int_equal(plb_game_play_squares(game, PLB_WHITE, 52, 36, PLB_NO_KIND, NULL),
                     PLB_ERR_NO_PIECE);
    assert_int_equal(plb_game_play(game, (plb_color)2, e4, NULL), PLB_ERR_ARGUMENT);
    assert_int_not_equal(plb_game_play(game, PLB_WHITE, PLB_NO_MOVE, NULL), PLB_OK);
    assert_ok(plb_game_play(game, PLB_WHITE, e4, NULL));
    assert_int_equal(plb_game_play(game, PLB_BLACK, e4, NULL), PLB_ERR_NO_PIECE);
    assert_history(game, "1. e4");
    plb_game_free(game);
}

static void moves_are_listed_until_the_game_is_over(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_square g1 = plb_square_parse("g1");
    assert_int_equal(plb_game_moves_from(game, g1, NULL, 0), 2);
    assert_int_equal(plb_game_movable(game), test_squares("a2 b2 c2 d2 e2 f2 g2 h2 b1 g1"));
    assert_ok(plb_game_resign(game, PLB_BLACK, NULL));
    assert_int_equal(plb_game_moves_from(game, g1, NULL, 0), 0);
    assert_int_equal(plb_game_movable(game), 0);
    plb_game_free(game);
}

static void records_describe_each_kind_of_move(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.fen = "r3k3/1Ppp4/8/4P3/8/8/8/4K2R w K - 0 30");
    plb_move_record records[4];
    assert_false(plb_game_last_move(game, records));
    test_play(game, "O-O d5 exd6 c6");
    assert_ok(plb_game_play_squares(game, PLB_WHITE, plb_square_parse("b7"), plb_square_parse("a8"),
                                    PLB_ROOK, NULL));
    assert_int_equal(plb_game_history(game, records, 4), 5);
    assert_true(records[0].type == PLB_MOVE_CASTLING && records[0].piece == PLB_KING);
    assert_string_equal(records[0].uci, "e1g1");
    assert_true(records[1].type == PLB_MOVE_DOUBLE_STEP && records[1].color == PLB_BLACK);
    assert_true(records[2].type == PLB_MOVE_EN_PASSANT && records[2].captured == PLB_PAWN);
    assert_true(records[3].number == 31 && records[3].captured == PLB_NO_KIND && !records[3].check);

    plb_move_record last;
    assert_true(plb_game_last_move(game, &last));
    assert_string_equal(last.san, "bxa8=R+");
    assert_true(last.from == plb_square_parse("b7") && last.to == plb_square_parse("a8"));
    assert_true(last.piece == PLB_PAWN && last.captured == PLB_ROOK && last.promotion == PLB_ROOK);
    assert_true(last.check && last.node == plb_game_current(game));
    plb_game_free(game);
}

static void tags_keep_their_order(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.white_name = "A");
    assert_ok(plb_game_add_tag(game, "Note", "1", NULL));
    assert_ok(plb_game_set_tag(game, "Site", "Café", NULL));
    assert_ok(plb_game_add_tag(game, "Note", "2", NULL));
    assert_ok(plb_game_set_tag(game, "White", plb_game_tag(game, "Site"), NULL));
    assert_string_equal(plb_game_player_name(game, PLB_WHITE), "Café");
    assert_string_equal(plb_game_tag(game, "Note"), "1");
    assert_string_equal(plb_game_tag_value(game, 3), "2");
    assert_ok(plb_game_set_tag(game, plb_game_tag_name(game, 1), NULL, NULL));
    assert_int_equal(plb_game_tag_count(game), 2);
    assert_string_equal(plb_game_tag_name(game, 1), "Site");
    assert_null(plb_game_tag_name(game, 2));
    static const char *const bad[] = { "", "a b", "a\"", "[a", "a\n", "\xFF" };
    for (size_t i = 0; i < PLB_COUNT(bad); i++)
        assert_int_equal(plb_game_set_tag(game, bad[i], "x", NULL), PLB_ERR_ARGUMENT);
    plb_game_free(game);
}

static void a_snapshot_restores_everything(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.id = "g", .clock = "60");
    plb_node node = test_play(game, KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1");
    assert_ok(plb_game_set_comment(game, node, PLB_COMMENT_AFTER, "again", NULL));
    assert_ok(plb_game_offer_draw(game, PLB_WHITE, NULL));
    assert_ok(plb_game_tick(game, 4000, NULL));
    plb_game *snapshot;
    assert_ok(plb_game_snapshot(game, &snapshot, NULL));
    assert_ok(plb_game_delete(game, plb_game_child(game, PLB_ROOT), NULL));
    assert_ok(plb_game_set_tag(game, "TimeControl", NULL, NULL));
    assert_ok(plb_game_tick(game, 99000, NULL));
    assert_fen(plb_game_position(snapshot),
               "rnbqkb1r/pppppppp/5n2/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 7 4");

    assert_ok(plb_game_restore(game, snapshot, NULL));
    plb_game_free(snapshot);
    assert_ok(plb_game_restore(game, game, NULL));
    assert_string_equal(plb_game_id(game), "g");
    assert_string_equal(plb_game_tag(game, "TimeControl"), "60");
    assert_string_equal(plb_game_comment(game, node, PLB_COMMENT_AFTER), "again");
    assert_int_equal(plb_game_draw_offer(game), PLB_WHITE);
    assert_ok(plb_game_tick(game, 100000, NULL));
    test_play(game, "Ng8");
    assert_int_equal(plb_game_reading(game, plb_game_current(game)), 55000);
    assert_int_equal(plb_game_claimable(game, PLB_NO_MOVE), PLB_CLAIM_REPETITION);
    plb_game_free(game);
}

static void a_position_must_have_the_rules_that_are_given_with_it(void **state)
{
    (void)state;
    plb_position start;
    plb_position_start(&start, NULL);
    plb_game_options options = { sizeof options, .rules = plb_rules_find("atomic"),
                                 .position = &start };
    plb_game *game;
    assert_int_equal(plb_game_new(&game, &options, NULL), PLB_ERR_ARGUMENT);
    plb_position_start(&start, options.rules);
    assert_ok(plb_game_new(&game, &options, NULL));
    plb_game_free(game);
}

static void a_drawn_game_lists_none_of_its_positions_moves(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.fen = "7k/8/8/8/8/8/1p6/K7 w");
    plb_move moves[2];
    assert_int_equal(plb_game_moves(game, moves, PLB_COUNT(moves)), 3);
    test_play(game, "Kxb2");
    assert_int_equal(plb_position_count_moves(plb_game_position(game)), 3);
    assert_int_equal(plb_game_moves(game, NULL, 0), 0);
    plb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_knows_its_players_and_waits_to_start),
        cmocka_unit_test(bad_options_make_no_game),
        cmocka_unit_test(a_game_from_fen_keeps_its_warning_and_numbering),
        cmocka_unit_test(a_position_must_have_the_rules_that_are_given_with_it),
        cmocka_unit_test(fools_mate_is_a_win_for_black),
        cmocka_unit_test(a_refusal_says_why_and_changes_nothing),
        cmocka_unit_test(only_the_side_to_move_plays_and_only_legal_moves),
        cmocka_unit_test(moves_are_listed_until_the_game_is_over),
        cmocka_unit_test(records_describe_each_kind_of_move),
        cmocka_unit_test(tags_keep_their_order),
        cmocka_unit_test(a_snapshot_restores_everything),
        cmocka_unit_test(a_drawn_game_lists_none_of_its_positions_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
