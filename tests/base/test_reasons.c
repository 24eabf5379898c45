#include <inttypes.h>

#include "base/error.h"
#include "base/reason_match.h"
#include "support/chess.h"

/* Gives "pinned piece=knight square=c3 ...", by the public functions alone. */
static const char *describe(const plb_error *error)
{
    static char text[400];
    plb_buffer out = plb_buffer_over(text, sizeof text);
    plb_buffer_puts(&out, plb_error_id(error) ? plb_error_id(error) : "none");
    const char *name;
    for (size_t i = 0; (name = plb_error_argument_name(error, i)); i++) {
        char value[64];
        plb_error_argument(error, name, value, sizeof value);
        plb_buffer_printf(&out, " %s=%s", name, value);
    }
    return text;
}

static int differs(const plb_error *error, const char *want)
{
    if (strcmp(describe(error), want) == 0)
        return 0;
    print_error("%s\n  got  %s\n  want %s\n", error->message, describe(error), want);
    return 1;
}

static void refused_moves_name_their_pieces_and_squares(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen, *moves, *move, *want;
    } cases[] = {
        { NULL, NULL, "d4 e6 Nc3 Bb4", "Ne4",
          "pinned piece=knight square=c3 other_piece=bishop other_square=b4" },
        { NULL, NULL, NULL, "a1a3",
          "blocked_by_own piece=rook square=a1 other_square=a2 other_piece=pawn" },
        { NULL, NULL, "e4 e5", "e4e5",
          "blocked_by_enemy piece=pawn square=e4 other_square=e5 other_piece=pawn" },
        { NULL, NULL, NULL, "e7e5",
          "wrong_side piece=pawn square=e7 other_color=black color=white" },
        { NULL, NULL, "e4 f6 Qh5+", "a6", "stays_in_check other_piece=queen other_square=h5" },
        { NULL, NULL, "e4 d5 e5 a6", "exd6", "en_passant_lapsed square=d5" },
        { NULL, NULL, "e4 e5 Ke2 a6 Ke1 a5", "O-O", "castling_king_moved" },
        { NULL, NULL, NULL, "O-O", "castling_blocked square=f1" },
        { NULL, NULL, "f3 e5 g4 Qh4#", "a3", "checkmated color=white" },
        { NULL, NULL, "d4 d5 Nf3 a6", "Nd2",
          "ambiguous piece=knight square=b1 other_square=f3 to_square=d2" },
        { NULL, NULL, "e4", "N4f6", "none_on_rank color=black piece=knight rank=4" },
        { NULL, NULL, NULL, "Nef3", "none_on_file color=white piece=knight file=e" },
        { NULL, "4k3/8/8/8/8/8/8/4K3 w - - 0 1", NULL, "Qd2",
          "no_such_piece color=white piece=queen" },
        { NULL, NULL, NULL, "\": it is not your turn", "not_a_move text=\": it is not your turn" },
        { "crazyhouse", NULL, NULL, "N@e4", "not_in_pocket color=white piece=knight" },
        { "antichess", NULL, "e4 d5", "a3", "must_capture piece=pawn square=e4 other_square=d5" },
    };
    int failures = 0;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(cases[i].variant, cases[i].fen, cases[i].moves);
        plb_error error;
        plb_move move;
        assert_true(plb_position_parse_move(&position, cases[i].move, &move, &error) != PLB_OK);
        failures += differs(&error, cases[i].want);
    }
    assert_int_equal(failures, 0);
}

static void any_refused_move_has_an_id(void **state)
{
    (void)state;
    static const char *const variants[] = { "standard",  "crazyhouse", "atomic",
                                            "antichess", "horde",      "racingkings" };
    plb_random random = plb_random_seeded(1);
    for (size_t i = 0; i < PLB_COUNT(variants); i++) {
        plb_position position = test_position(variants[i], NULL, NULL);
        for (int tries = 0; tries < 4000; tries++) {
            plb_square from = (plb_square)plb_random_below(&random, 64);
            plb_square to = (plb_square)plb_random_below(&random, 64);
            plb_error error;
            plb_move move;
            if (plb_position_find_move(&position, from, to, PLB_NO_KIND, &move, &error) == PLB_OK)
                assert_ok(plb_position_play(&position, move, NULL));
            else if (!plb_error_id(&error))
                fail_msg("%s", error.message);
        }
    }
}

static void a_fault_in_a_file_keeps_its_cause_and_gains_its_place(void **state)
{
    (void)state;
    static const char *const games[][2] = {
        { "1. e4 e5 2. Nf3 Nbd4 *",
          "wrong_movement move_number=2 move=Nbd4 piece=knight square=b8" },
        { "1. e4 e5 2. Ncd4 *",
          "none_on_file move_number=2 move=Ncd4 color=white piece=knight file=c" },
        { "[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"]\n\n*", "no_king color=black" },
        { "[FEN \"k7/8/8/8/8/8/7/K7 w - - 0 1\"]\n\n*", "fen_short_rank rank=2 count=7" },
        { "1. e4 e5 ) *", "pgn_unopened_variation" },
    };
    static const char *const boards[][2] = {
        { "size 30\nladder 20 4", "ladder_goes_down square=20" },
        { "size 30\nmove 30 -2", "on_last_square square=30" },
        { "size 30\nladder 4 31", "off_board square=31 most=30" },
        { "size 30\nladder 4 20\nsnake 20 4", "board_loop squares=4, 20, 4" },
    };
    int failures = 0;
    plb_error error;
    for (size_t i = 0; i < PLB_COUNT(games); i++) {
        plb_game *game;
        assert_true(plb_game_from_pgn(&game, games[i][0], strlen(games[i][0]), NULL, &error) !=
                    PLB_OK);
        failures += differs(&error, games[i][1]);
    }
    for (size_t i = 0; i < PLB_COUNT(boards); i++) {
        plb_snakes_board *board;
        assert_true(plb_snakes_board_parse(&board, boards[i][0], strlen(boards[i][0]), NULL,
                                           &error) != PLB_OK);
        failures += differs(&error, boards[i][1]);
    }
    assert_int_equal(failures, 0);
}

static void other_messages_have_no_id(void **state)
{
    (void)state;
    static const char *const messages[] = {
        "",
        "out of memory",
        "there is no piece on e9",
        "there is no piece on e4 or e5",
        "in the FEN tag: something new",
        "1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1 : 1",
    };
    for (size_t i = 0; i < PLB_COUNT(messages); i++) {
        plb_error error;
        plb_error_set(&error, PLB_ERR_STATE, 0, 0, "%s", messages[i]);
        assert_string_equal(describe(&error), "none");
    }
}

static void an_argument_is_cut_as_snprintf_does(void **state)
{
    (void)state;
    plb_error error = { .message = "White has no knight" };
    char text[4];
    assert_int_equal(plb_error_argument(&error, "piece", text, sizeof text), 6);
    assert_string_equal(text, "kni");
    assert_int_equal(plb_error_argument(&error, "piece", NULL, 0), 6);
    assert_int_equal(plb_error_argument(&error, "square", text, sizeof text), 0);
    assert_string_equal(text, "");
}

/* The program's rows are tried after the library's, which must not take their messages. */
#define REASON REASON_ROW
#define PART PART_ROW
static const reason_row program_rows[] = {
#include "server/util/reasons.def"
#include "store/tables/reasons.def"
    { 0 },
};

static const char *sample_for(char conversion, const char *name)
{
    static const char *const samples[][2] = { { "squares", "squares 3 and 5" },
                                              { "square", "e4" },
                                              { "piece", "dragon horse" },
                                              { "color", "Black" },
                                              { "*", "the clock is paused" } };
    for (size_t i = 0; conversion == 's' && i < PLB_COUNT(samples); i++) {
        if (strstr(name, samples[i][0]))
            return samples[i][1];
    }
    return conversion == 's' ? "Ann" : "7";
}

static int is_hidden(const reason_row *row)
{
    char message[400];
    plb_buffer out = plb_buffer_over(message, sizeof message);
    const char *const *name = row->words + 1, *const *last = row->words + REASON_MOST_NAMES;
    for (const char *at = row->words[0]; *at; at++) {
        if (*at != '%') {
            plb_buffer_put(&out, *at);
            continue;
        }
        at += strspn(at + 1, ".*+0123456789lz") + 1;
        assert_true(*at && strchr("cdsu", *at) && name <= last && *name);
        plb_buffer_puts(&out, sample_for(*at, *name++));
    }
    assert_true(name > last || !*name);
    const char *found = plb_find_reason(message, program_rows).id;
    if (!row->id || (found && strcmp(found, row->id) == 0))
        return 0;
    print_error("\"%s\" is %s, and not %s\n", message, found ? found : "nothing", row->id);
    return 1;
}

static void each_row_names_its_conversions_and_none_hides_another(void **state)
{
    (void)state;
    int failures = 0;
    for (const reason_row *row = plb_reason_rows; row->words[0]; row++)
        failures += is_hidden(row);
    for (const reason_row *row = program_rows; row->words[0]; row++)
        failures += is_hidden(row);
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refused_moves_name_their_pieces_and_squares),
        cmocka_unit_test(any_refused_move_has_an_id),
        cmocka_unit_test(a_fault_in_a_file_keeps_its_cause_and_gains_its_place),
        cmocka_unit_test(other_messages_have_no_id),
        cmocka_unit_test(an_argument_is_cut_as_snprintf_does),
        cmocka_unit_test(each_row_names_its_conversions_and_none_hides_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
