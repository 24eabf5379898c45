/* Whether the horde can still mate, against the public table. */
#include <stdio.h>

#include "support/chess.h"

static void test_table(void **state)
{
    (void)state;
    char *text = test_read_shared("data/variants/horde_insufficient_material.csv", NULL);
    char *rest = NULL;
    int rows = 0;
    int failures = 0;
    strtok_r(text, "\r\n", &rest); /* the heading */
    for (char *line; (line = strtok_r(NULL, "\r\n", &rest)); rows++) {
        char *answer = line + strcspn(line, ",");
        *answer++ = '\0';
        plb_position position = test_position("horde", line, NULL);
        bool want = strncmp(answer, "true", 4) == 0;
        if (plb_position_insufficient_material(&position, PLB_WHITE) != want) {
            print_error("%s: want %s\n", line, answer);
            failures++;
        }
        assert_false(plb_position_insufficient_material(&position, PLB_BLACK));
    }
    free(text);
    assert_true(rows > 20000);
    assert_int_equal(failures, 0);
}

int main(void)
{
    test_require_shared();
    const struct CMUnitTest tests[] = { cmocka_unit_test(test_table) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
