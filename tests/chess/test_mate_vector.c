/* Who can still mate, against Miguel Ambrona's labelled positions and on real final positions.
 * The budgets are small; bench/can_mate runs the same files with the usual one. */
#include "chess/mate/mate.h"
#include "support/chess.h"
#include "support/mate.h"

static void test_labelled_positions(void **state)
{
    (void)state;
    char *text = test_read_shared("data/unwinnability/test-vector.txt", NULL);
    char *rest = NULL;
    int asked = 0;
    int decided = 0;
    int failures = 0;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        if (line[0] == '#')
            continue;
        plb_position position = test_position(NULL, line + 3, NULL);
        bool wrong = plb_mate_is_dead(&position) && strncmp(line, "--", 2) != 0;
        for (plb_color color = PLB_WHITE; color <= PLB_BLACK; color++, asked++) {
            plb_mate_verdict verdict = test_can_mate(&position, color, 3000);
            decided += verdict != PLB_MATE_UNKNOWN;
            wrong |= line[color] == '-'
                         ? verdict == PLB_MATE_YES
                         : verdict == PLB_MATE_NO || plb_mate_is_ruled_out(&position, color);
        }
        if (wrong)
            print_error("%s\n", line);
        failures += wrong;
    }
    free(text);
    assert_int_equal(failures, 0);
    assert_int_equal(asked, 3606);
    assert_in_range(decided, asked * 85 / 100, asked);
}

static void test_real_positions(void **state)
{
    (void)state;
    char *text = test_read_shared("data/unwinnability/lichess-30K-games.txt", NULL);
    char *rest = NULL;
    int lines = 0;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        if (lines++ % 150 != 0)
            continue;
        char *id = strrchr(line, ' ');
        assert_non_null(id);
        *id = '\0';
        plb_position position = test_position(NULL, line, NULL);
        assert_int_not_equal(test_can_mate(&position, PLB_WHITE, 0), PLB_MATE_UNKNOWN);
        assert_int_not_equal(test_can_mate(&position, PLB_BLACK, 0), PLB_MATE_UNKNOWN);
    }
    free(text);
    assert_int_equal(lines, 30000);
}

int main(void)
{
    test_require_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_labelled_positions),
        cmocka_unit_test(test_real_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
