/* Reading and writing report files. */
#include <stdio.h>

#include "support/tournament.h"

/* A player's line, in which `rest` starts at the points. */
#define ANN(rest) \
    "001    1 wWIM Ann                               2400 IRL     1234567 2001/02/03 " rest "\n"
#define BOB(rest) \
    "001    2      Bob                               2390                            " rest "\n"
#define CY(rest) \
    "001    3      Cy                                2380                            " rest "\n"
#define DEE(rest) \
    "001    4      Dee                                                               " rest "\n"
#define ROUND_ONE              \
    ANN(" 1.0    1     3 w 1") \
    BOB(" 1.0    2     4 b 1") CY(" 0.0    3     1 b 0") DEE(" 0.0    4     2 w 0")

static plb_tournament *read_trf(const char *text, const char *warning)
{
    plb_tournament *t;
    plb_error error;
    if (plb_tournament_from_trf(&t, text, strlen(text), NULL, &error) != PLB_OK)
        fail_msg("%d:%d: %s", (int)error.line, (int)error.column, error.message);
    if (warning)
        assert_contains(error.message, warning);
    else
        assert_string_equal(error.message, "");
    return t;
}

/* Gives the tournament that its own file gives, which must be written alike and have this text. */
static plb_tournament *write_and_read(plb_tournament *t, const char *part)
{
    char *first, *second;
    assert_ok(plb_tournament_trf(t, &first, NULL));
    assert_contains(first, part);
    plb_tournament_free(t);
    t = read_trf(first, NULL);
    assert_ok(plb_tournament_trf(t, &second, NULL));
    assert_int_equal(strlen(first), strlen(second));
    plb_trf_free(first);
    plb_trf_free(second);
    return t;
}

static void test_both_dialects(void **state)
{
    (void)state;
    static const struct {
        const char *lines, *pairs, *standings, *written;
    } cases[] = {
        { "", "2-1 3-4", NULL, "152 W\r\n" },
        { "XXZ 1\n", "2-3 4", NULL, "3 w 1  0000 - Z\r\n" },
        { "240 H 002    1\n", "2-3 4", NULL, "3 w 1  0000 - H\r\n" },
        { "240 F 003    1    4\n", "2-1 3-4", NULL, "240 F 003    1    4\r\n" },
        { "XXP 1 2\n", "4-1 2-3", NULL, "260 001 003    1    2\r\n" },
        { "260 003 003 0001 0002\n", "2-1 3-4", NULL, "260 003 003    1    2\r\n" },
        { "XXA    1  0.0  1.0\nXXA    4  0.0  2.0\n", "4-1 2-3", NULL,
          "250       2.0 002 002    4    4\r\n" },
        { "250 00.0 02.0 002 002 0002 0003\n", "2-3 4-1", NULL,
          "250       2.0 002 002    2    3\r\n" },
        { "192 FIDE_DUTCH_2026_BAKU\n", "2-1 3-4", NULL, "250       0.5 002 002    1    2\r\n" },
        { "192 FIDE_DUTCH_2026_BAKU\n250       0.0 001 002    1    3\n", "2-1 3-4", NULL,
          "250       0.0 001 001    1    1\r\n" },
        { "202 RTNG/R\n", "2-1 3-4", NULL, "202 RTNG/R\r\n" },
        { "212 PTS,TPN/R\n", "2-1 3-4", "1:2:1:2 2:1:1:1 3:4:0:4 4:3:0:3", "202 TPN/R\r\n" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text, "XXR 3\n%s" ROUND_ONE, cases[i].lines);
        plb_tournament *t = read_trf(text, NULL);
        assert_pairs(t, cases[i].pairs);
        t = write_and_read(t, cases[i].written);
        assert_pairs(t, cases[i].pairs);
        if (cases[i].standings)
            assert_standings(t, NULL, cases[i].standings);
        plb_tournament_free(t);
    }
}

static void test_scoring(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        { "162  W 3.0    D 1.0", "1:1:3 1:3:3 3:4:1 4:2:0", "162  W 3.0    D 1.0\r\n" },
        { "XXS W=3 D=1 PAB=2\nXXS FL=0.5", "1:1:3 2:3:2 3:4:1 4:2:0.5", "P 2.0\r\nBBF  0.5\r\n" },
        { "XXS FW=2 HPB=0.1", "1:1:2 2:3:1 3:4:0.1 4:2:0", "XXS FW=2.0\r\nXXS HPB=0.1\r\n" },
        { "BBW 12.0\nBBU  0.0", "1:1:12 2:4:0.5 3:2:0 3:3:0", "162  W12.0    P 0.0\r\n" },
        { "299          -1.5          3", "1:1:1 2:4:0.5 3:2:0 4:3:-0.5", "299          -1.5" },
        { "299 +         0.5    1     1", "1:3:1 2:1:0.5 2:4:0.5 4:2:0", "299 +" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "%s\n" ANN(" 1.0          2 w +") BOB(" 0.0          1 b -")
                     CY(" 1.0       0000 - U") DEE(" 0.5       0000 - H"),
                 cases[i][0]);
        plb_tournament *t =
            write_and_read(read_trf(text, "but the results and the scoring give"), cases[i][2]);
        assert_standings(t, "", cases[i][1]);
        plb_tournament_free(t);
    }
}

static void test_points_with_or_without_a_coming_bye(void **state)
{
    (void)state;
#define OTHERS \
    BOB(" 1.0    2     4 b 1") CY(" 0.0    3     1 b 0") DEE(" 0.0    4     2 w 0") "142 3"
    static const char *const texts[] = { ANN(" 1.0    1     3 w 1  0000 - H") OTHERS,
                                         ANN(" 1.5    1     3 w 1  0000 - H") OTHERS,
                                         ANN(" 1.5    1     3 w 1") OTHERS "\n240 H 002 0001",
                                         ANN(" 2.5    1     3 w 1  0000 - H") OTHERS };
    for (size_t i = 0; i < PLB_COUNT(texts); i++) {
        plb_tournament *t =
            read_trf(texts[i], i == 3 ? "player 1 is listed with 2.5 points" : NULL);
        assert_int_equal(plb_tournament_describe(t)->recorded, 1);
        assert_pairs(t, "2-3 4");
        assert_standings(t, "", "1:1:1 1:2:1 3:3:0 3:4:0");
        plb_tournament_free(t);
    }
}

static void test_faults_have_a_place(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line, column;
        const char *words;
    } cases[] = {
        { "", 1, 1, "not a tournament report file" },
        { ANN(" 1.0    1     2 w 1") BOB(" 1.0    1     1 b 1"), 1, 99,
          "disagree on the result in round 1" },
        { ANN(" 1.0    1     2 w 1") BOB(" 0.0    1     1 b -"), 1, 99, "\"1 b -\" on line 2" },
        { ANN(" 1.0    1     2 w 1") BOB(" 0.0    1     1 w 0"), 1, 97, "disagree on the colours" },
        { ANN(" 1.0    1     2 w 1") BOB(" 0.0"), 1, 92, "disagree on the opponent" },
        { ANN(" 1.0    1     2 - 1") BOB(" 0.0    1     1 - 0"), 1, 97, "a game but no colour" },
        { ANN(" 1.0    1  0000 - Z     9 w 1"), 1, 102, "an opponent who is not in the file" },
        { ANN(" 1.0    1     1 w 1"), 1, 92, "their own opponent" },
        { ANN(" 1.0    1     2 w U") BOB(""), 1, 99, "both an opponent and a bye" },
        { "\r\n" ANN(" 1.0    1     2 w ?"), 2, 99, "a result is one of" },
        { ANN(" 1.0    1     2 x 1"), 1, 97, "a colour is" },
        { ANN(" 1.0    1      2 w 1"), 1, 96, "out of its columns" },
        { ANN(" one"), 1, 82, "points are written like 1.5" },
        { ANN("") ANN(""), 2, 5, "player 1 is already on line 1" },
        { "001    1      Ann                               10000", 1, 49,
          "a rating is at most 9999" },
        { "001    1      Ann                              10000", 1, 48,
          "a rating is at most 9999" },
        { "001    1      Ann                               24o0", 1, 49,
          "a rating must be a number" },
        { "001\t1\tAnn", 1, 4, "a tab" },
        { ANN("") "XXR five", 2, 5, "the number of rounds must be" },
        { ANN("") "XXR 5\n142 6", 3, 5, "line 2 gives another number" },
        { ANN(" 2.0    1  0000 - U  0000 - U") "XXR 1", 2, 5, "there are games in round 2" },
        { ANN("") "XXP 1 7", 2, 7, "there is no player 7" },
        { ANN("") "XXS WW=3", 2, 5, "depend on the colour" },
        { ANN("") "162  Q 1.0", 2, 6, "record 162" },
        { ANN("") "152 red", 2, 5, "the first colour" },
        { ROUND_ONE "240 H 001    2", 5, 14, "player 2 has something else in round 1 on line 2" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_tournament *t;
        plb_error error;
        assert_int_not_equal(
            plb_tournament_from_trf(&t, cases[i].text, strlen(cases[i].text), NULL, &error),
            PLB_OK);
        assert_contains(error.message, cases[i].words);
        if ((int)error.line != cases[i].line || (int)error.column != cases[i].column)
            fail_msg("%d:%d: %s", (int)error.line, (int)error.column, error.message);
    }
}

static void test_names_padded_in_any_way(void **state)
{
    (void)state;
    /* The name, its spaces, and the name as read. */
    static const struct {
        const char *saved;
        int spaces;
        const char *name;
    } cases[] = {
        { "Müller", 27, "Müller" },         { "Müller", 26, "Müller" },
        { "M\xfcller", 27, "Müller" },      { "Mu\xcc\x88ller", 27, "Mu\xcc\x88ller" },
        { "Ботвинника", 23, "Ботвинника" }, { "Ботвинника", 13, "Ботвинника" },
        { "A\033[2J", 28, "A?[2J" },
    };
    for (size_t i = 0; i < 2 * PLB_COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "001    1      %s%*s 2400 %27s%s", cases[i / 2].saved,
                 cases[i / 2].spaces, "", "", i % 2 ? " 1.0    1  0000 - U" : " 0.0");
        plb_tournament *t = write_and_read(read_trf(text, NULL), cases[i / 2].name);
        assert_string_equal(plb_tournament_entrant(t, 1)->name, cases[i / 2].name);
        assert_int_equal(plb_tournament_entrant(t, 1)->rating, 2400);
        assert_int_equal(plb_tournament_describe(t)->recorded, i % 2);
        plb_tournament_free(t);
    }
}

static void test_clean_output(void **state)
{
    (void)state;
    /* clang-format off */
    static const char untidy[] =
        "\xef\xbb\xbf" "012 Open  \r022 Cork\r\r### a note\r062 99\r"
        CY("1,0     2  0000 - +     1 W  ")
        "001    2 m  g Bob                               2390                             0.0    3"
        "     1 B l\n"
        ANN(" 1.0    1     2 w w     3 b  ")
        "IRL    2      Bob                               1999\nxxr 4\n\x1a";
    /* clang-format on */
    plb_tournament *t = read_trf(untidy, NULL);
    char *text;
    assert_ok(plb_tournament_trf(t, &text, NULL));
    assert_string_equal(text,
                        "012 Open\r\n022 Cork\r\n### a note\r\n062 3\r\n072 3\r\n142 4\r\n152 W\r\n"
                        "001    1 wWIM Ann                               2400 IRL     1234567 "
                        "2001/02/03  1.0    1     2 w W     3 b  \r\n"
                        "001    2 m GM Bob                               2390                      "
                        "       0.0    3     1 b L  0000 - Z\r\n"
                        "001    3      Cy                                2380                      "
                        "       1.0    2  0000 - U     1 w  \r\n"
                        "IRL    2      Bob                               1999\r\n");
    plb_trf_free(text);
    plb_tournament_free(t);
}

static void test_what_we_do_not_pair(void **state)
{
    (void)state;
    static const char *const cases[][2] = { { "013 Reds                               1    2",
                                              "team event" },
                                            { "192 FIDE_TEAM_MP", "team event" },
                                            { "092 Team: Swiss-System", "team event" },
                                            { "192 FIDE_DUBOV", "a system or an edition" },
                                            { "192 FIDE_DUTCH_2017", "a system or an edition" } };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text, ROUND_ONE "%s", cases[i][0]);
        plb_tournament *t = write_and_read(read_trf(text, NULL), cases[i][0]);
        assert_unpairable(t, PLB_ERR_INVALID, cases[i][1]);
        assert_standings(t, "", "1:1:1 1:2:1 3:3:0 3:4:0");
        plb_tournament_free(t);
    }
}

static void test_numbers_and_seeds(void **state)
{
    (void)state;
    plb_tournament *t = read_trf(DEE("") CY("") BOB("") ANN("") "XXC rank black1\nXXR 3", NULL);
    t = write_and_read(t, "XXC rank");
    assert_pairs(t, "2-4 3-1");
    plb_tournament_free(t);

    /* The colour by lot is that of the top seed who was there. */
    t = read_trf(ANN(" 0.0") BOB(" 1.0          3 b 1") CY(" 0.0          2 w 0"), NULL);
    plb_tournament_free(write_and_read(t, "152 B"));

    t = TOURNAMENT(2, .rounds = 3);
    plb_entrant_options entrant = { sizeof entrant, "Ææææææææææææææææææææææææææææææææ and more",
                                    NULL, 9999 };
    assert_ok(plb_tournament_add_entrant(t, &entrant, NULL, NULL));
    assert_ok(plb_tournament_set_withdrawn(t, 2, true, NULL));
    t = write_and_read(t, "001    1      Ææææææææææææææææææææææææææææææææ  9999");
    assert_pairs(t, "1-2");
    test_record(t, "1>2");
    assert_unpairable(t, PLB_ERR_NO_PAIRING, "");
    plb_tournament_free(t);
}

static void test_any_name_keeps_the_columns(void **state)
{
    (void)state;
    static const char *const pieces[] = { "a",        " ",  "é", "\xcc\x88", "\xef\xbb\xbf",
                                          "\xc2\xa0", "王", "😀", "1.0" };
    plb_random dice = plb_random_seeded(1);
    plb_tournament *t = TOURNAMENT(0, .rounds = 3);
    for (uint32_t rating = 500; rating > 0; rating--) {
        char name[200] = "";
        for (size_t left = plb_random_below(&dice, 40), length = 0; left > 0; left--)
            length += (size_t)sprintf(name + length, "%s",
                                      pieces[plb_random_below(&dice, PLB_COUNT(pieces))]);
        plb_entrant_options entrant = { sizeof entrant, name, pieces[rating % PLB_COUNT(pieces)],
                                        rating };
        assert_ok(plb_tournament_add_entrant(t, &entrant, NULL, NULL));
    }
    char *text;
    assert_ok(plb_tournament_trf(t, &text, NULL));
    plb_tournament_free(t);
    t = read_trf(text, NULL);
    for (uint32_t number = 1; number <= 500; number++)
        assert_int_equal(plb_tournament_entrant(t, number)->rating, 501 - number);
    plb_trf_free(text);
    plb_tournament_free(t);
}

static void test_other_systems(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(3, .system = PLB_DOUBLE_ROUND_ROBIN);
    test_record(t, "2>3 1");
    t = write_and_read(t, "0000 - Z");
    assert_int_equal(plb_tournament_describe(t)->rounds, 6);
    assert_pairs(t, "3-1 2");
    plb_tournament_free(t);

    t = read_trf("092 Individual: Round-Robin\n142 6\n" ANN(" 1.0          2 w =     2 b =")
                     BOB(" 1.0          1 b =     1 w ="),
                 NULL);
    assert_int_equal(plb_tournament_describe(t)->rounds, 6);
    assert_pairs(t, "1-2");
    plb_tournament_free(t);

    /* The table decides the colours, and a free round scores if the file says so. */
    t = read_trf("092 Round Robin\n152 B\n" ANN(" 1.0       0000 - U") BOB(" 0.5          3 w =")
                     CY(" 0.5          2 b ="),
                 NULL);
    t = write_and_read(t, "0000 - U");
    assert_pairs(t, "1-2 3");
    assert_standings(t, "", "1:1:1 2:2:0.5 2:3:0.5");
    plb_tournament_free(t);

    t = TOURNAMENT(3, .system = PLB_KNOCKOUT, .knockout_draw = PLB_KNOCKOUT_BLACK);
    test_record(t, "2=3 1");
    t = write_and_read(t, "XXK black");
    assert_pairs(t, "3-1");
    plb_tournament_free(t);

    t = TOURNAMENT(4, .system = PLB_ARENA);
    test_record(t, "1>2");
    test_record(t, "3=4");
    test_record(t, "1>3");
    t = write_and_read(t, "0.5    3     4 w =     1 b 0\r\n");
    assert_int_equal(plb_tournament_describe(t)->recorded, 2);
    assert_standings(t, "", "1:1:2 2:3:0.5 2:4:0.5 4:2:0");
    plb_tournament_free(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_both_dialects),
        cmocka_unit_test(test_scoring),
        cmocka_unit_test(test_points_with_or_without_a_coming_bye),
        cmocka_unit_test(test_faults_have_a_place),
        cmocka_unit_test(test_names_padded_in_any_way),
        cmocka_unit_test(test_clean_output),
        cmocka_unit_test(test_what_we_do_not_pair),
        cmocka_unit_test(test_numbers_and_seeds),
        cmocka_unit_test(test_any_name_keeps_the_columns),
        cmocka_unit_test(test_other_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
