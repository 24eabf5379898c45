/* What the reader takes, what it refuses and where, and what it makes of a game. */
#include "pgn/games.h"

typedef struct {
    const char *text, *want;
} row;

static void assert_rows(const row *rows, size_t count)
{
    size_t failures = 0;
    for (size_t i = 0; i < count; i++)
        failures += !finds(rows[i].text, NULL, rows[i].want);
    assert_int_equal(failures, 0);
}

#define TAG "[Event \"x\"]\n"
#define NEXT "\n[Event \"next\"]\n\n1. a4 *\n"

static void loose_movetext_is_read(void **state)
{
    (void)state;
    static const row rows[] = {
        { "1 e4 e5 2 Nf3 *", "3" },
        { "e4 e5 Nf3", "3" },
        { "1 . e4 1 ... e5 2.. Nf3 2. ... Nc6 ...Bb5", "5" },
        { TAG "7. e4 e5 7. Nf3 01. Nc6 4Bb5 *", "5" },
        { "1. e4 {and} 1. - e5 2. Nf3 2. \u2013 Nc6", "4" },
        { "1. e4, e5, 2. Nf3.", "3" },
        { "1.\ne4\n1...\n\ne5 *", "2" },
        { "1. e2\u2013e4 d7\u2014d5 2. e4\u00d7d5 Q:d5 1\u20130", "4" },
        { "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4.0\u20130 O\u2011O 0\u22121", "8" },
        { "1. \u2658\ufe0ef3 \u265e\ufe0ff6\u3000*", "2" },
        { "1. e4 e5 1 - 0" NEXT, "2 1" },
        { "1. e4 e5 1:0\n1. d4 0.5-0.5\n1. c4 1/2\n1. f4 \u00bd\u2013\u00bd", "2 1 1 1" },
        { "1. e4 e5*", "2" },
        { "1. e4 e5 2. 1-0", "2" },
        { "1. e4 a6 2. e5 d5 3. exd6 ep c6 4. h4 a5 5. h5 g5 6. hxg6 e.p.! *", "11" },
        { "[FEN \"8/PPP5/8/7k/8/8/8/K7 w - -\"] a8(Q) Kh4 b8=\u2656 Kh5 (Kg5) c8n+ *", "5" },
        { "1. e4 -- 2. d4 Z0 3. c4 0000 4. f4 \u2013\u2013 *", "8" },
        { "1. e4 (1. d4 d5 1-0) (1. c4 *) () ({c}) e5 *", "2" },
        { "1. e4 e5\x1a", "2" },
        { "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 "
          "9. Nf3 Nf6 10. e4 *",
          "19" },
        { "[FEN \"k7/8/8/8/8/8/8/K7 w - - 149 90\"] 90. Kb1 Kb8 91. Kc1 *", "3" },
    };
    assert_rows(rows, PLB_COUNT(rows));
}

static void games_begin_and_end(void **state)
{
    (void)state;
    static const row rows[] = {
        { "", "" },
        { " \n\n% only this\n", "" },
        { "Round 2\n-------\n* a list\n[my notes]\n2021 games\n1. Introduction" NEXT, "1" },
        { "1. d4 games from the club\n" NEXT, "1" },
        { TAG "1. e4 1-0 White won on time" NEXT "The end.\n", "1 1" },
        { TAG "1. e4 1-0 1-0\n\n*\n" NEXT, "1 1" },
        { "1. e4 e5 for beginners" NEXT, "1" },
        { TAG "1. e4 1-0" TAG "1. e4 e5" TAG "*", "1 2 0" },
        { TAG "1. e4 *\n\xef\xbb\xbf" TAG "1. e4 e5 *", "1 2" },
        { TAG "\n[Site \"y\"]\n\n\n[Round \"1\"]\n1. e4 *", "1" },
        { TAG "[Site \"y\"]\n" NEXT, "0 1" },
        { TAG "[Site \"y\"]" NEXT, "0 1" },
        { TAG "; a remark\n{and one more}\n[Site \"y\"]\n1. e4 *", "1" },
        { TAG "1. e4 {a comment\n\n" TAG "that holds a tag} e5 *", "2" },
        { "1. e4 *\n\n1. d4 d5 *\n*\n", "1 2" },
        { "1. e4 e5\n\n1. d4 d5 2. c4\n1.c4 c5 2. Nf3 Nf6 3. g3 g6 4. Bg2 Bg7\n", "2 3 8" },
        { "1. e4 e5 2. Nf3 Nc6 (2... d6\n1. d4) 1. Bb5 a6\n11. Ba4", "7" },
    };
    assert_rows(rows, PLB_COUNT(rows));
}

static void faults_have_a_place_and_reading_goes_on(void **state)
{
    (void)state;
    static const row rows[] = {
        { TAG "1. e4 e5 2. Ke3 {1-0\n" TAG "} Nc6 * 3. d4 1-0" NEXT, "wrong_movement@2:13 1" },
        { TAG "1. e4 (1. d4 (1. c4 c4)) e5 *" NEXT, "wrong_movement@2:21 1" },
        { TAG "1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. e3 Be7 5. Be2 *" NEXT, "ambiguous@2:24 1" },
        { TAG "{\u00e9\u265e} 1. e9 *", "syntax@2:9" },
        { "[Event \"x\"]\r\n\r\n1. e4\r2. e5 hello *", "syntax@4:7" },
        { TAG "1. f3 e5 2. g4 Qh4# 3. a3 0-1" NEXT, "game_over@2:24 1" },
        { TAG "1. e4 f5 2. Qh5+ -- *", "king_in_check@2:18" },
        { TAG "1. e4 {open\n1... e5 *\n" NEXT NEXT, "syntax@2:7 1 1" },
        { TAG "1. e4 {open" NEXT "{also" NEXT, "syntax@2:7 syntax@6:1 1" },
        { TAG "1. e4 (1. d4 d5 *" NEXT, "syntax@2:7 1" },
        { TAG "1. e4 (1. d4" NEXT, "syntax@2:7 1" },
        { TAG "1. e4 ) e5 *" NEXT, "syntax@2:7 1" },
        { TAG "1. e4 } e5 *" NEXT, "syntax@2:7 1" },
        { TAG "(1. d4) 1. e4 *", "syntax@2:1" },
        { "1. Sf3 d5 *" NEXT, "syntax@1:4 1" },
        { TAG "1. e4 e5 2. - Nc6 *", "syntax@2:13" },
        { TAG "1. e4 $256 *", "syntax@2:7" },
        { TAG "1. e4 $ *", "syntax@2:7" },
        { TAG "1. e4 N c6 *", "syntax@2:7" },
        { TAG "1. e4 e5 2. 00 Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *", "syntax@2:13" },
        { TAG "1. e4 e5 1-0\n2. Nf3 Nc6 *" NEXT, "2 syntax@3:1 1" },
        { TAG "[Site \"y\n[Round \"1\"]\n1. e4 *" NEXT, "syntax@2:1 1" },
        { TAG "[White Elo \"2000\"]\n1. e4 *", "syntax@2:1" },
        { "[Variant \"Losers\"]\n1. e4 *" NEXT, "invalid@1:11 1" },
        { "[Variant \"Atomic\"]\n[Variant \"Horde\"]\n*", "invalid@2:1" },
        { "[FEN \"8/8/8/8/8/8/8/8 w - -\"]\n*", "invalid@1:7" },

        /* Cut short. */
        { TAG "1. e4 *\n[Eve", "1 syntax@3:1" },
        { TAG "[Site \"Mill", "syntax@2:1" },
        { TAG "[Site \"Mill\"", "syntax@2:1" },
        { TAG "1. e4 e5 2.", "syntax@2:10" },
        { TAG "1. e4 e5 2. N", "syntax@2:13" },
        { TAG "1. e4 e5 1/2", "syntax@2:10" },
        { TAG "1. e4 e5 1/2-1", "syntax@2:10" },
        { TAG "1. e4 e5 0-", "syntax@2:10" },
        { TAG "1. e4 (1. d4", "syntax@2:7" },
    };
    assert_rows(rows, PLB_COUNT(rows));
}

static void tag_values_survive_their_quotes(void **state)
{
    (void)state;
    static const row rows[] = {
        { "[White \"A \\\"B\\\" [C] \\\\\"]", "A \"B\" [C] \\" },
        { "[White \"John \"The King\"\"]", "John \"The King\"" },
        { "[White \"C:\\games\\\"]", "C:\\games\\" },
        { "[ White\t\"a\" ]", "a" },
        { "[White\"a\"]]", "a" },
        { "[White \u201ca b\u201d]", "a b" },
        { "[White \"say \u201cb\u201d] c\"]", "say \u201cb\u201d] c" },
        { "[White 'O'Neil']", "O'Neil" },
        { "[White Orla Venn]", "Orla Venn" },
        { "[White \"no last quote]", "no last quote" },
        { "[White no first quote\"]", "no first quote" },
        { "[White \"no bracket\"", "no bracket" },
        { "[White \"wrapped\nin the mail\"]", "wrapped in the mail" },
        { "[White \"Z\xf6\xeb \x96 \x80\"]", "Z\u00f6\u00eb \u2013 \u20ac" },
        { "[White \"\"]", "" },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        plb_buffer text = { 0 };
        plb_buffer_printf(&text,
                          "%s\n[Black \"b\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *\n",
                          rows[i].text);
        plb_game *game = game_of(text.data);
        assert_string_equal(plb_game_player_name(game, PLB_WHITE), rows[i].want);
        assert_int_equal(plb_game_tag_count(game), 2);
        plb_game_free(game);
        plb_buffer_free(&text);
    }
}

static void a_game_keeps_its_annotations(void **state)
{
    (void)state;
    plb_game *game = game_of("{Intro} 1. e4!? $14 {Best [%clk 1:02:03.45]} {by test}\n"
                             "({Or} 1. d4 d5) {Now} 1... e5 {two\r\nlines [%clk 0:59]} 0-1 {End}");
    plb_node e4 = plb_game_child(game, PLB_ROOT);
    plb_node d4 = plb_game_sibling(game, e4);
    plb_node e5 = plb_game_child(game, e4);
    assert_string_equal(plb_game_comment(game, PLB_ROOT, PLB_COMMENT_AFTER), "Intro");
    assert_string_equal(plb_game_comment(game, e4, PLB_COMMENT_AFTER),
                        "Best [%clk 1:02:03.45] by test");
    assert_string_equal(plb_game_comment(game, d4, PLB_COMMENT_BEFORE), "Or");
    assert_string_equal(plb_game_comment(game, e5, PLB_COMMENT_BEFORE), "Now");
    assert_string_equal(plb_game_comment(game, e5, PLB_COMMENT_AFTER),
                        "two\nlines [%clk 0:59] End");
    uint8_t glyphs[4];
    assert_int_equal(plb_game_nags(game, e4, glyphs, 4), 2);
    assert_memory_equal(glyphs, ((uint8_t[]){ 5, 14 }), 2);
    assert_int_equal(plb_game_reading(game, e4), 3723450);
    assert_int_equal(plb_game_reading(game, e5), 59000);
    assert_int_equal(plb_game_reading(game, d4), -1);
    assert_int_equal(plb_game_ply(game, plb_game_child(game, d4)), 2);
    assert_int_equal(plb_game_current(game), e5);
    assert_int_equal(plb_game_result(game).reason, PLB_UNKNOWN_REASON);
    assert_int_equal(plb_game_result(game).winner, PLB_BLACK);
    plb_game_free(game);
}

static void results_come_from_the_board_the_tag_or_the_moves(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        plb_outcome want;
    } rows[] = {
        { "1. f3 e5 2. g4 Qh4# 0-1", { PLB_CHECKMATE, PLB_BLACK } },
        { "1. f3 e5 2. g4 Qh4# 1-0", { PLB_UNKNOWN_REASON, PLB_WHITE } },
        { "[Result \"1-0\"] 1. e4 *", { PLB_UNKNOWN_REASON, PLB_WHITE } },
        { "[Result \"1-0\"] 1. e4 0-1", { PLB_UNKNOWN_REASON, PLB_WHITE } },
        { "[Result \"*\"] 1. e4 1/2-1/2", { PLB_UNKNOWN_REASON, PLB_NO_COLOR } },
        { "[Result \"1-\n0\"]\n1. e4 *", { PLB_UNKNOWN_REASON, PLB_WHITE } },
        { "[Result \"\u00a00-1\u00a0\"] 1. e4 *", { PLB_UNKNOWN_REASON, PLB_BLACK } },
        { "[FEN \"k7/8/8/8/8/8/8/K7\nw\"]\n[FEN \"k7/8/8/8/8/8/8/K7 w\"] 1/2-1/2",
          { PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR } },
        { "[FEN \"k7/8/8/8/8/8/8/K7 w\"] 1/2-1/2", { PLB_INSUFFICIENT_MATERIAL, PLB_NO_COLOR } },
        { "1. e4 *", { PLB_ACTIVE, PLB_NO_COLOR } },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        plb_game *game = game_of(rows[i].text);
        assert_int_equal(plb_game_result(game).reason, rows[i].want.reason);
        assert_int_equal(plb_game_result(game).winner, rows[i].want.winner);
        assert_int_equal(plb_game_is_active(game), rows[i].want.reason == PLB_ACTIVE);
        plb_game_free(game);
    }
}

static void doubts_are_warnings(void **state)
{
    (void)state;
    static const row rows[] = {
        { "\n\nNotes\n" TAG "*", "skipped text" },
        { "\n[Result \"1-0\"]\n0-1", "dropped the result 0-1" },
        { "\n1. e4 1-0\n0-1", "dropped the result 0-1" },
        { "[Result \"1-0\"]\n1. e4\n", "was it cut?" },
        { "\n\n[FEN \"k7/8/8/8/8/8/8/K7 w K - 0 1\"] *", "dropped a castling right" },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        plb_game *game = NULL;
        plb_error error;
        assert_ok(plb_game_from_pgn(&game, rows[i].text, strlen(rows[i].text), NULL, &error));
        assert_ok(error.code);
        assert_int_equal(error.line, 3);
        assert_contains(error.message, rows[i].want);
        plb_game_free(game);
    }
}

static const plb_rules *find_house_rules(const char *name, void *user)
{
    return strcmp(name, user) == 0 ? plb_rules_find("antichess") : NULL;
}

static void rules_come_from_tags_and_options(void **state)
{
    (void)state;
    char name[] = "House";
    plb_pgn_options options = { .size = sizeof options,
                                .find_rules = find_house_rules,
                                .user = name };
    assert_true(finds("[Variant \"House\"] 1. e4 d5 2. a3 *\n[Variant \"Standard\"] e4 d5 a3 *",
                      &options, "illegal@1:31 3"));
    options.rules = plb_rules_find("crazyhouse");
    assert_true(finds("1. e4 d5 2. exd5 Qxd5 3. @e4 *", &options, "5"));
    assert_true(finds("[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha -\"] 1. O-O *", NULL, "1"));
    assert_true(
        finds("[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq -\"] 1. O-O *", NULL, "castling_right@1:43"));
}

static void one_game_means_exactly_one(void **state)
{
    (void)state;
    static const char *const texts[] = { "", "Dear all,", "1. e4 *\n1. d4 *" };
    for (size_t i = 0; i < PLB_COUNT(texts); i++) {
        plb_game *game = NULL;
        assert_int_equal(plb_game_from_pgn(&game, texts[i], strlen(texts[i]), NULL, NULL),
                         PLB_ERR_INVALID);
        assert_null(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_movetext_is_read),
        cmocka_unit_test(games_begin_and_end),
        cmocka_unit_test(faults_have_a_place_and_reading_goes_on),
        cmocka_unit_test(tag_values_survive_their_quotes),
        cmocka_unit_test(a_game_keeps_its_annotations),
        cmocka_unit_test(results_come_from_the_board_the_tag_or_the_moves),
        cmocka_unit_test(doubts_are_warnings),
        cmocka_unit_test(rules_come_from_tags_and_options),
        cmocka_unit_test(one_game_means_exactly_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
