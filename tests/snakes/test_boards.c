/* Board files, built-in and random boards, and the refusal of bad ones. */
#include "base/buffer.h"
#include "snakes/fixtures.h"

enum {
    ROOM = 8192
};

/* Writes the board's file, and releases the board. */
static const char *file_of(plb_snakes_board *board, char text[ROOM])
{
    assert_in_range(plb_snakes_board_write(board, text, ROOM), 1, ROOM - 1);
    plb_snakes_board_free(board);
    return text;
}

static void assert_reads_as(const char *bytes, size_t count, const char *clean)
{
    plb_snakes_board *board = NULL;
    plb_error error;
    if (plb_snakes_board_parse(&board, bytes, count, NULL, &error) != PLB_OK)
        fail_msg("%s\n%s", bytes, error.message);
    char text[ROOM];
    assert_string_equal(file_of(board, text), clean);
}

static void jumps_as_people_write_them(void **state)
{
    (void)state;
    static const char clean[] = "size 100\nladder 4 25\nsnake 47 12\n";
    static const char *const files[] = {
        clean,
        "4 25\n47 12",
        "4,25\r\n47,12\r\n",
        "4;25\r47;12\r",
        "4-25\n47-12\n",
        "4 - 25\n47 - 12\n",
        "4->25\n47 -> 12\n",
        "4: 25\n47:12\n",
        "4\t25\t\n\t\t\n47\t12\t\n",
        "LADDER 4 25\nChute 47 12\n",
        "\uFEFFfrom,to\n4,25\n47,12\n",
        "Mrs Patel's Year 4 board\n\nStart;End;Type\n4;25;ladder\n47;12;snake\n;;\n",
        "Caf\xE9 edition\n4 25\n47 12\n",
        "Snakes and Ladders 2024\nLadders:\n4 to 25\nSnakes:\n47 to 12\n",
        "sep=;\n\"4\";\"25\"\n\"47\";\"12\"\n",
        "4.0,25.0\n047,012\n",
        "4\u201325\n47\u00A0\u2192\u00A012\n",
        "# mine\nformat 1\nladder from 4 to 25 # up\nsnake 47 12 // down\nSize: 100\n",
        "to,from\n25,4\n12,47\n",
        "Type,End,Start\nladder,25,4\nsnake,12,47\n",
        "To Sam from Dad, 2023-24\n```\n4 25\n47 12\n```\n",
        "{4: 25, 47: 12}",
        "from,to,note\n4,25,Helped 2 friends\n47,12,\"Go back, and miss\ntea\"\n",
        "Our board\r\nNo.;Start;End;Why\r\n1;4;25;kind; very\r\n2;47;12;\r\n",
        "Notes\tType\tEnd\tStart\nup 21\tladder\t25\t4\n\tsnake\t12\t47\nsize 100\n",
        "Snakes\n4 25\n47 12\n",
        "ladder at square 4 to square 25\nsnake on 47 to 12\n",
    };
    for (size_t i = 0; i < PLB_COUNT(files); i++)
        assert_reads_as(files[i], strlen(files[i]), clean);
    static const char utf16[] = "\xFF\xFE"
                                "4\0,\0"
                                "2\0"
                                "5\0\r\0\n\0"
                                "4\0"
                                "7\0,\0"
                                "1\0"
                                "2\0";
    assert_reads_as(utf16, sizeof utf16 - 1, clean);
}

static void effects_as_people_write_them(void **state)
{
    (void)state;
    static const char clean[] = "size 30\nmove 5 +2\nmove 20 -3\nmiss 7\nmiss 8 2\nagain 9\n";
    static const char *const files[] = {
        clean,
        "30 squares\n5: forward 2\n20: go back 3 squares\n7: miss a turn\n8: skip 2 turns\n"
        "9: roll again\n",
        "size,30\nmove,5,2\nmove,20,-3\nmiss,7,\nmiss,8,2\nagain,9,\n",
    };
    for (size_t i = 0; i < PLB_COUNT(files); i++)
        assert_reads_as(files[i], strlen(files[i]), clean);
}

static plb_status try_notes(int titles, int column, const char *line_end)
{
    char text[1024], commas[100] = { 0 };
    memset(commas, ',', (size_t)column - 2);
    plb_buffer file = plb_buffer_over(text, sizeof text);
    for (int i = 0; i < titles; i++)
        plb_buffer_printf(&file, "# Title%s", line_end);
    plb_buffer_printf(&file, "from,to%snote%s4,25%slucky", commas, line_end, commas);
    plb_snakes_board *board;
    plb_status status = plb_snakes_board_parse(&board, text, file.length, NULL, NULL);
    plb_snakes_board_free(board);
    return status;
}

static void notes_are_found_in_64_columns_and_below_40_lines(void **state)
{
    (void)state;
    static const char *const line_ends[] = { "\n", "\r\n", "\r" };
    for (size_t i = 0; i < PLB_COUNT(line_ends); i++) {
        assert_ok(try_notes(40, 64, line_ends[i]));
        assert_int_equal(try_notes(41, 64, line_ends[i]), PLB_ERR_SYNTAX);
        assert_int_equal(try_notes(40, 65, line_ends[i]), PLB_ERR_SYNTAX);
    }
}

static void bad_boards_are_refused(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        plb_status code;
        uint64_t line;
        const char *reason;
    } cases[] = {
        { "10 30\n4 25\n30 10", PLB_ERR_INVALID, 3, "10 -> 30 -> 10" },
        { "move 10 +5\nmove 15 -5", PLB_ERR_INVALID, 2, "10 -> 15 -> 10" },
        { "7 7", PLB_ERR_INVALID, 1, "loop" },
        { "4 25\r\n\r\nmiss 4", PLB_ERR_INVALID, 3, "square 4 has two things" },
        { "snake 12 47", PLB_ERR_INVALID, 1, "from 12 to 47 goes up" },
        { "ladder 47 12", PLB_ERR_INVALID, 1, "from 47 to 12 goes down" },
        { "4 101", PLB_ERR_INVALID, 1, "square 101 is off the board" },
        { "4 0", PLB_ERR_INVALID, 1, "square 0 is off the board" },
        { "4 -25", PLB_ERR_INVALID, 1, "square -25 is off the board" },
        { "4 35\nsize 30", PLB_ERR_INVALID, 1, "square 35 is off the board" },
        { "move 2 -5", PLB_ERR_INVALID, 1, "square -3 is off the board" },
        { "100 1", PLB_ERR_INVALID, 1, "last square" },
        { "miss 5 11", PLB_ERR_INVALID, 1, "1 to 10 turns" },
        { "size 10001", PLB_ERR_INVALID, 1, "not 10001" },
        { "size 30\nsize 40", PLB_ERR_INVALID, 2, "both 30 and 40" },
        { "94 1\n95 1\n96 1\n97 1\n98 1\n99 1", PLB_ERR_INVALID, 6, "94, 95, 96, 97, 98 and 99" },
        { "lader 4 25", PLB_ERR_SYNTAX, 1, "'lader'" },
        { "4 25\nteleport 9", PLB_ERR_SYNTAX, 2, "'teleport'" },
        { "big lader 4 25\n47 12", PLB_ERR_SYNTAX, 1, "'big'" },
        { "size 3000\n1,047;2,088", PLB_ERR_SYNTAX, 2, "thousands" },
        { "4 2S", PLB_ERR_SYNTAX, 1, "'2S'" },
        { "4.5 25", PLB_ERR_SYNTAX, 1, "'4.5'" },
        { "4 25 30", PLB_ERR_SYNTAX, 1, "two squares" },
        { "4 99999999999", PLB_ERR_SYNTAX, 1, "too large" },
        { "Ladders:\n4 25\nSnakes:\n12 47", PLB_ERR_INVALID, 4, "from 12 to 47 goes up" },
        { "Ladders\n25 4\nChutes\n47 12", PLB_ERR_INVALID, 2, "from 25 to 4 goes down" },
        { "to 25 from 4", PLB_ERR_SYNTAX, 1, "the square first" },
        { "miss 2 turns on square 7", PLB_ERR_SYNTAX, 1, "the square first" },
        { "move by 3 20", PLB_ERR_SYNTAX, 1, "the square first" },
        { "go back 3 squares at 20", PLB_ERR_SYNTAX, 1, "the square first" },
        { "move from 20 to 25", PLB_ERR_SYNTAX, 1, "a distance" },
        { "from,to\n#N/A,25\n47,12", PLB_ERR_SYNTAX, 2, "'#N/A'" },
        { "47,12\n#REF!,#REF!", PLB_ERR_SYNTAX, 2, "'#REF!'" },
        { "format 2", PLB_ERR_SYNTAX, 1, "newer" },
        { "7,2,lose turns", PLB_ERR_SYNTAX, 1, "a heading such as Note" },
        { "from,to,type,note\n7,2,mis,x", PLB_ERR_SYNTAX, 2, "'mis'" },
        { "Dear diary", PLB_ERR_SYNTAX, 1, "not a board file" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_rules *rules = NULL;
        plb_error error = { 0 };
        plb_status status = try_rules(&rules, (setup){ .board = cases[i].file }, &error);
        assert_contains(error.message, cases[i].reason);
        assert_int_equal(status, cases[i].code);
        assert_int_equal(error.line, cases[i].line);
        assert_null(rules);
    }
}

static void the_classic_board(void **state)
{
    (void)state;
    plb_snakes_board *board = NULL;
    char text[ROOM];
    assert_ok(plb_snakes_board_named(&board, "classic", NULL));
    assert_string_equal(file_of(board, text),
                        "size 100\nladder 1 38\nladder 4 14\nladder 9 31\nladder 21 42\n"
                        "ladder 28 84\nladder 36 44\nladder 51 67\nladder 71 91\nladder 80 100\n"
                        "snake 16 6\nsnake 47 26\nsnake 49 11\nsnake 56 53\nsnake 62 19\n"
                        "snake 64 60\nsnake 87 24\nsnake 93 73\nsnake 95 75\nsnake 98 78\n");
    assert_ok(plb_snakes_board_named(&board, "small", NULL));
    assert_int_equal(plb_snakes_board_squares(board), 30);
    plb_snakes_board_free(board);
    assert_int_equal(plb_snakes_board_named(&board, "huge", NULL), PLB_ERR_ARGUMENT);
}

static const char *random_file(int32_t squares, uint64_t seed, char text[ROOM])
{
    plb_snakes_board *board = NULL;
    assert_ok(plb_snakes_board_random(&board, squares, seed, NULL));
    return file_of(board, text);
}

static void random_boards_repeat_and_strand_nobody(void **state)
{
    (void)state;
    char text[ROOM];
    char other[ROOM];
    for (int32_t squares = 2; squares <= 10000; squares += 1 + squares / 20) {
        random_file(squares, (uint64_t)squares, text);
        assert_string_equal(random_file(squares, (uint64_t)squares, other), text);
        plb_snakes_rules *rules = make_rules((setup){ .board = text });
        assert_int_equal(plb_snakes_rules_warning(rules, NULL, 0), 0);
        plb_snakes_rules_free(rules);
        if (squares >= 30) {
            assert_true(strstr(text, "snake") && strstr(text, "ladder"));
            assert_string_not_equal(random_file(squares, 0, other), text);
        }
    }
}

static void do_nothing(plb_snakes_landing *landing, void *user)
{
    (void)user;
    (void)landing;
}

static void effects_need_names_of_their_own(void **state)
{
    (void)state;
    static const char *const names[] = { "ladder", "to", "", "Swap", "two words", NULL };
    for (size_t i = 0; i < PLB_COUNT(names); i++) {
        plb_snakes_effect effect = { .name = names[i], .apply = do_nothing };
        plb_snakes_rules *rules = NULL;
        assert_int_equal(try_rules(&rules, (setup){ "", .effect = &effect }, NULL),
                         PLB_ERR_ARGUMENT);
    }
}

static void leave_alone(plb_snakes_landing *landing, void *user)
{
    (void)landing, (void)user;
}

static void an_effects_value_must_fit_a_board_file(void **state)
{
    (void)state;
    plb_snakes_effect effect = { .name = "note", .apply = leave_alone };
    plb_snakes_board_options options = { sizeof options, &effect, 1 };
    plb_snakes_cell cell = { 7, PLB_SNAKES_CUSTOM, -999999999, "note" };
    plb_snakes_board *board;
    char text[64];
    assert_ok(plb_snakes_board_new(&board, 30, &cell, 1, &options, NULL));
    size_t length = plb_snakes_board_write(board, text, sizeof text);
    plb_snakes_board_free(board);
    assert_ok(plb_snakes_board_parse(&board, text, length, &options, NULL));
    assert_int_equal(plb_snakes_board_cell(board, 7).value, cell.value);
    plb_snakes_board_free(board);

    cell.value--;
    assert_int_equal(plb_snakes_board_new(&board, 30, &cell, 1, &options, NULL), PLB_ERR_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_as_people_write_them),
        cmocka_unit_test(effects_as_people_write_them),
        cmocka_unit_test(notes_are_found_in_64_columns_and_below_40_lines),
        cmocka_unit_test(bad_boards_are_refused),
        cmocka_unit_test(the_classic_board),
        cmocka_unit_test(random_boards_repeat_and_strand_nobody),
        cmocka_unit_test(effects_need_names_of_their_own),
        cmocka_unit_test(an_effects_value_must_fit_a_board_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
