/* Export format. */
#include "pgn/games.h"

#define ROSTER(result)                                                                          \
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black " \
    "\"?\"]\n[Result \"" result "\"]\n"

static char text[8192];

static const char *pgn_of(const plb_game *game)
{
    assert_true(plb_game_pgn(game, text, sizeof text) < sizeof text);
    return text;
}

static const char *reformatted(const char *given)
{
    plb_game *game = game_of(given);
    pgn_of(game);
    plb_game_free(game);
    return text;
}

static plb_game *started(plb_game_options options)
{
    plb_game *game = NULL;
    options.size = sizeof options;
    assert_ok(plb_game_new(&game, &options, NULL));
    assert_ok(plb_game_start(game, 0, NULL));
    return game;
}

static void movetext_is_put_in_export_form(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        { "1.e2e4 e7-e5 2.\u2658f3+ Nbc6 3.Bc4 Bc5 4.0-0",
          "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *" },
        { "1. e4!! e5?? 2. Nf3+- Nc6 \u2a71 N 3. d4=",
          "1. e4 $3 e5 $4 2. Nf3 $18 Nc6 $15 $146 3. d4 $10 *" },
        { "1. e4 {a} e5 (c5 (e6) Nf3) Nf3 (--)",
          "1. e4 {a} 1... e5 (1... c5 2. Nf3) (1... e6) 2. Nf3 (2. --) *" },
        { "1. {a} e4 {b} 1... {c} e5 (c5) {d} Nf3",
          "1. {a} e4 {b} 1... {c} e5 (1... c5) {d} 2. Nf3 *" },
        { "1. e4 (d4) {[%clk 0:01:00]} e5", "1. e4 {[%clk 0:01:00]} (1. d4) 1... e5 *" },
        { "1. e4 ($142 d4 1-0) ({none}) *", "1. e4 {none} (1. d4 $142 {1-0}) *" },
        { "; head\n[A \"b\"]\n$7 1. e4 ; a } b\ne5 *\n\n{tail}",
          "{head} $7 1. e4 ; a } b\n1... e5 {tail} *" },
        { "1. e4 {one\n\n  two\n% three}", "1. e4 {one\n\n  two\n % three} *" },
        { "[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 17\"] Kb8 Rh8", "17... Kb8 18. Rh8+ *" },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        char *movetext = strstr(reformatted(rows[i][0]), "\n\n") + 2;
        movetext[strlen(movetext) - 2] = '\0';
        assert_string_equal(movetext, rows[i][1]);
    }
}

static void tags_are_completed_and_kept(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        { "[Z \"1\"] [A \"\\\"2\\\\\"] [Z \"3\"] \u00bd-\u00bd",
          ROSTER("1/2-1/2") "[Z \"1\"]\n[A \"\\\"2\\\\\"]\n[Z \"3\"]\n\n1/2-1/2\n\n" },
        { "[Result \"\001\"] [A \"Br\x81ssel\"] 1-0",
          ROSTER("1-0") "[A \"Br\xc2\x81ssel\"]\n\n1-0\n\n" },
        { "[fen \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq\"] *",
          ROSTER("*") "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq\"]\n[SetUp "
                      "\"1\"]\n\n*\n\n" },
        { "[Result \"+/-\"] *", ROSTER("+/-") "\n*\n\n" },
        { "[Result \"*\"] 1. f3 e5 2. g4 Qh4 *", ROSTER("*") "\n1. f3 e5 2. g4 Qh4# *\n\n" },
        { "[Variant \"From Position\"] [FEN \"k7/8/8/8/8/8/8/K6R w\"] *",
          ROSTER("*") "[Variant \"From Position\"]\n[FEN \"k7/8/8/8/8/8/8/K6R w\"]\n"
                      "[SetUp \"1\"]\n\n*\n\n" },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++)
        assert_string_equal(reformatted(rows[i][0]), rows[i][1]);
}

static void a_played_game_has_its_players_clock_and_result(void **state)
{
    (void)state;
    plb_game *game = started((plb_game_options){ .white_name = "Orla", .clock = "60+2" });
    assert_ok(plb_game_set_tag(game, "Result", "*", NULL));
    assert_ok(plb_game_tick(game, 1500, NULL));
    assert_ok(plb_game_play_text(game, PLB_NO_COLOR, "e4", NULL));
    assert_ok(plb_game_set_comment(game, plb_game_current(game), PLB_COMMENT_AFTER, "Hm", NULL));
    assert_ok(plb_game_resign(game, PLB_BLACK, NULL));
    assert_contains(pgn_of(game), "[White \"Orla\"]\n[Black \"?\"]\n[Result \"1-0\"]\n"
                                  "[TimeControl \"60+2\"]\n\n1. e4 {[%clk 0:01:00.5] Hm} 1-0\n\n");
    char start[9];
    assert_int_equal(plb_game_pgn(game, start, sizeof start), strlen(text));
    assert_string_equal(start, "[Event \"");
    plb_game_free(game);

    game = game_of("1. e4 {a [%clk 0:00:09] b} *");
    assert_ok(plb_game_set_reading(game, plb_game_current(game), 36000000, NULL));
    assert_contains(pgn_of(game), "1. e4 {a [%clk 10:00:00] b} *");
    plb_game_free(game);
}

static void tags_that_contradict_the_game_are_put_right(void **state)
{
    (void)state;
    plb_game *game = started((plb_game_options){ .rules = plb_rules_find("atomic"),
                                                 .fen = "k7/8/8/8/8/8/8/K5Q1 b - - 0 9" });
    assert_ok(plb_game_set_tag(game, "Result", "1-0", NULL));
    assert_ok(plb_game_set_tag(game, "FEN", "nonsense", NULL));
    assert_ok(plb_game_set_tag(game, "Variant", "Horde", NULL));
    assert_string_equal(pgn_of(game), ROSTER("*") "[FEN \"k7/8/8/8/8/8/8/K5Q1 b - - 0 9\"]\n"
                                                  "[Variant \"Atomic\"]\n[SetUp \"1\"]\n\n*\n\n");
    plb_game_free(game);
}

static void peoples_text_stays_text(void **state)
{
    (void)state;
    plb_game *game = started((plb_game_options){ .white_name = "a\"]\n[Black \"b\033[2J\\" });
    assert_ok(plb_game_play_text(game, PLB_NO_COLOR, "e4", NULL));
    const char *comment = "} e5 1-0\n[Event \"x\"] {";
    assert_ok(plb_game_set_comment(game, plb_game_current(game), PLB_COMMENT_AFTER, comment, NULL));
    plb_game *again = game_of(pgn_of(game));
    assert_string_equal(plb_game_tag(again, "White"), "a\"] [Black \"b [2J\\");
    assert_string_equal(plb_game_comment(again, plb_game_current(again), PLB_COMMENT_AFTER),
                        comment);
    assert_int_equal(plb_game_ply(again, plb_game_main_end(again)), 1);
    plb_game_free(again);
    plb_game_free(game);
}

static void lines_are_shorter_than_80(void **state)
{
    (void)state;
    plb_buffer given = { 0 };
    repeat(&given, "Nf3 {some words 50 % [%clk 0:00:01] to wrap} Nf6 (d5 (e5)) Ng1 Ng8 ", 40);
    size_t longest = 0;
    for (const char *at = reformatted(given.data); *at; at += strcspn(at, "\n") + 1) {
        longest = strcspn(at, "\n") > longest ? strcspn(at, "\n") : longest;
        assert_true(*at != '%');
    }
    assert_int_equal(longest, 79);
    assert_null(strstr(text, "[%clk\n"));
    plb_buffer_free(&given);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movetext_is_put_in_export_form),
        cmocka_unit_test(tags_are_completed_and_kept),
        cmocka_unit_test(a_played_game_has_its_players_clock_and_result),
        cmocka_unit_test(tags_that_contradict_the_game_are_put_right),
        cmocka_unit_test(peoples_text_stays_text),
        cmocka_unit_test(lines_are_shorter_than_80),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
