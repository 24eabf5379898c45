/* Variant files with no king, a flag region, extinction or a decisive stalemate. */
#include <stdio.h>

#include "support/chess.h"
#include "support/fairy.h"
#include "support/game.h"

static const char *result_of(const plb_position *position)
{
    plb_outcome outcome = plb_position_outcome(position);
    if (outcome.winner != PLB_NO_COLOR)
        return outcome.winner == PLB_WHITE ? "1-0" : "0-1";
    return outcome.reason == PLB_ACTIVE ? "*" : "1/2-1/2";
}

/* Each ply is "COUNT:MOVE". The move is played through its SAN, from its position's FEN. */
static bool replays(plb_position *position, char *plies)
{
    for (char *ply; (ply = strtok_r(plies, " ", &plies));) {
        char text[PLB_FEN_SIZE];
        plb_move move;
        plb_position_fen(position, text, sizeof text);
        assert_ok(plb_position_from_fen(position, plb_position_rules(position), text, NULL));
        if (plb_position_count_moves(position) != strtoul(ply, &ply, 10) ||
            plb_position_outcome(position).reason != PLB_ACTIVE ||
            plb_position_parse_move(position, ply + 1, &move, NULL) != PLB_OK)
            return false;
        plb_position_san(position, move, text, sizeof text);
        assert_ok(plb_position_parse_move(position, text, &move, NULL));
        assert_ok(plb_position_play(position, move, NULL));
    }
    return true;
}

/* The rules are made twice over, so a definition must hold all that its section meant. */
static void test_games_agree_with_ffish(void **state)
{
    (void)state;
    const char *path = getenv("PLYBOARD_TEST_FAIRY_GAMES");
    char *text = test_read_file(path ? path : "tests/chess/fairy/games.tsv", NULL);
    char *rest = strchr(text, '\n');
    int games = 0;
    int failures = 0;
    for (char *line; (line = strtok_r(rest, "\n", &rest)); games++) {
        const plb_rules *first = test_sample_rules(strtok_r(line, "\t", &line));
        const plb_rules *rules = test_rules_of(plb_rules_definition(first), NULL);
        assert_string_equal(plb_rules_definition(rules), plb_rules_definition(first));
        const char *result = strtok_r(line, "\t", &line);
        plb_position position;
        plb_position_start(&position, rules);
        if (!replays(&position, line) || strcmp(result_of(&position), result) != 0) {
            char fen[PLB_FEN_SIZE];
            plb_position_fen(&position, fen, sizeof fen);
            print_error("%s, to end %s, differs at %s\n", plb_rules_name(rules), result, fen);
            failures++;
        }
        plb_rules_release(first);
        plb_rules_release(rules);
    }
    free(text);
    assert_true(games >= 80);
    assert_int_equal(failures, 0);
}

static void test_endings(void **state)
{
    (void)state;
    static const struct {
        const char *rule, *variant, *fen, *san, *result;
    } cases[] = {
        { "the last rank", "pawnRace", "8/P7/8/8/8/8/7p/8 w", "a8=Q#", "1-0" },
        { "the last pawn, en passant", "pawnRace", "8/8/8/8/Pp6/8/8/8 b - a3", "bxa3#", "0-1" },
        { "no move loses", "pawnRace", "8/8/p7/8/P7/8/8/8 w", "a5#", "1-0" },
        { "no move draws", "blockade", "8/8/p7/8/P7/8/8/8 w", "a5", "1/2-1/2" },
        { "the queen is taken", "queenAgainstPawns", "8/8/8/8/8/1q6/P7/8 w", "axb3#", "1-0" },
        { "the queen has no flag", "queenAgainstPawns", "3q4/8/8/8/8/8/P7/8 b", "Qd1", "*" },
        { "the last pawn promotes", "lastOfAKind", "rn6/p6P/8/8/8/8/8/RN6 w", "h8=Q#", "0-1" },
        { "stalemate of a king", "cornered", "7k/8/5K2/8/8/8/8/1Q6 w", "Qg6#", "1-0" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = test_sample_rules(cases[i].variant);
        plb_position position;
        plb_move move;
        char san[16];
        assert_ok(plb_position_from_fen(&position, rules, cases[i].fen, NULL));
        assert_ok(plb_position_parse_move(&position, cases[i].san, &move, NULL));
        plb_position_san(&position, move, san, sizeof san);
        assert_ok(plb_position_play(&position, move, NULL));
        if (strcmp(san, cases[i].san) != 0 || strcmp(result_of(&position), cases[i].result) != 0)
            fail_msg("%s: %s %s", cases[i].rule, san, result_of(&position));
        plb_rules_release(rules);
    }
}

/* This decides whether running out of time loses or draws. */
static void test_who_can_still_win(void **state)
{
    (void)state;
    static const struct {
        const char *variant, *fen;
        bool white, black;
    } cases[] = {
        { "pawnRace", "8/p7/8/8/8/8/7P/8 w", true, true },
        { "queenAgainstPawns", "3q4/8/8/8/8/8/P7/8 w", true, true },
        { "breakers", "r7/8/8/8/8/8/8/8 b", false, true },
        { "posts", "4k3/8/8/8/8/8/8/4K3 w", true, false },
        { "posts", "4k3/p7/8/8/8/8/8/4K3 w", true, true },
        { "cornered", "4k3/8/8/8/8/8/8/4K3 w", false, false },
        { "cornered", "4k3/p7/8/8/8/8/8/4K3 w", true, true },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = test_sample_rules(cases[i].variant);
        plb_game *game = TEST_GAME(.rules = rules, .fen = cases[i].fen);
        for (plb_color side = PLB_WHITE; side <= PLB_BLACK; side++) {
            bool can_win = side == PLB_WHITE ? cases[i].white : cases[i].black;
            plb_outcome outcome = plb_game_judge_loss(game, (plb_color)!side, PLB_TIMEOUT);
            assert_int_equal(outcome.winner, can_win ? side : PLB_NO_COLOR);
            plb_mate_answer answer;
            assert_ok(plb_position_can_mate(plb_game_position(game), side, NULL, &answer, NULL));
            assert_int_equal(answer.verdict, can_win ? PLB_MATE_UNKNOWN : PLB_MATE_NO);
        }
        plb_game_free(game);
        plb_rules_release(rules);
    }
}

static void test_no_king_is_no_fault(void **state)
{
    (void)state;
    const plb_rules *rules = test_sample_rules("pawnRace");
    plb_position start;
    plb_setup setup;
    plb_move move;
    plb_position_start(&start, rules);
    plb_setup_from_position(&setup, &start);
    assert_int_equal(plb_setup_faults(&setup), 0);
    assert_int_equal(plb_position_parse_move(&start, "O-O", &move, NULL), PLB_ERR_CASTLING_RIGHT);
    assert_int_equal(plb_position_parse_move(&start, "e5", &move, NULL), PLB_ERR_WRONG_MOVEMENT);
    assert_int_not_equal(plb_position_from_fen(&start, rules, "k7/8/8/8/8/8/8/K7", NULL), PLB_OK);
    plb_rules_release(rules);
}

static void test_summaries(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        { "queenAgainstPawns",
          "There is no check. White wins with any queen on rank 8. A side with "
          "no piece left loses. A side that is stalemated loses." },
        { "givers", "A side with no knight or no pawn or no rook left wins." },
        { "posts", "king to win. White wins with any king on d4 or e5." },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = test_sample_rules(cases[i][0]);
        assert_contains(plb_rules_summary(rules), cases[i][1]);
        plb_rules_release(rules);
    }
}

static void test_an_aim_needs_its_piece(void **state)
{
    (void)state;
    static const char text[] = "[a:chess]\nflagPiece = q\nflagRegion = e4\n[b:a]\namazon = q\n";
    const plb_rules *rules;
    plb_error error;
    assert_int_equal(test_make_rules(text, strlen(text), "b", &rules, &error), PLB_ERR_INVALID);
    assert_string_equal(error.message, "b has no queen, which its inherited flagPiece names");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_games_agree_with_ffish),
        cmocka_unit_test(test_endings),
        cmocka_unit_test(test_who_can_still_win),
        cmocka_unit_test(test_no_king_is_no_fault),
        cmocka_unit_test(test_summaries),
        cmocka_unit_test(test_an_aim_needs_its_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
