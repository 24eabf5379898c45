/* Each allocation fails in turn. The call must say so, leak nothing and change nothing. */
#include "support/allocation.h"
#include "support/tournament.h"

static const char file[] = "012 Open\n022 Cork\n142 4\n"
                           "001    1      Ann                               2400                   "
                           "          1.0    1     2 w 1\n"
                           "001    2      Bob                               2390                   "
                           "          0.0    3     1 b 0\n"
                           "001    3      Cy                                2380                   "
                           "          1.0    2  0000 - U\n"
                           "240 H 003    1\nXXP 2 3\nXXA    1  1.0\n299 +         0.5    1     1\n";

static plb_status read_file(plb_tournament *unused)
{
    (void)unused;
    plb_tournament *t;
    plb_status status = plb_tournament_from_trf(&t, file, sizeof file - 1, NULL, NULL);
    plb_tournament_free(t);
    return status;
}

static plb_status write_file(plb_tournament *t)
{
    char *text;
    plb_status status = plb_tournament_trf(t, &text, NULL);
    plb_trf_free(text);
    return status;
}

static plb_status pair(plb_tournament *t)
{
    plb_proposal *proposal;
    plb_status status = plb_tournament_pair(t, 0, NULL, &proposal, NULL);
    plb_proposal_free(proposal);
    return status;
}

static plb_status rank(plb_tournament *t)
{
    plb_standings_options options = { .size = sizeof options, .tiebreaks = "DE,FB,APPO,WIN" };
    plb_standings *standings;
    plb_status status = plb_tournament_standings(t, &options, &standings, NULL);
    plb_standings_free(standings);
    return status;
}

static plb_status record(plb_tournament *t)
{
    return plb_tournament_set_round(t, 1, &(plb_pairing){ .white = 2, .black = 1 }, 1, NULL);
}

static plb_status enter(plb_tournament *t)
{
    return plb_tournament_add_entrant(t, NULL, NULL, NULL);
}

static plb_status rename_entrant(plb_tournament *t)
{
    return plb_tournament_set_entrant(t, 1, NULL, NULL);
}

static plb_status grant_bye(plb_tournament *t)
{
    return plb_tournament_set_bye(t, 1, 3, PLB_HALF_POINT_BYE, NULL);
}

static plb_status keep_apart(plb_tournament *t)
{
    return plb_tournament_keep_apart(t, (const uint32_t[]){ 1, 2 }, 2, NULL);
}

static void exhaust(plb_tournament *t, plb_status (*operation)(plb_tournament *))
{
    char *before, *after;
    assert_ok(plb_tournament_trf(t, &before, NULL));
    for (long n = 0;; n++) {
        test_fail_allocation(n);
        plb_status status = operation(t);
        bool failed = test_allocation_failed();
        assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK);
        if (!failed)
            break;
        assert_ok(plb_tournament_trf(t, &after, NULL));
        assert_string_equal(before, after);
        plb_trf_free(after);
    }
    plb_trf_free(before);
}

static plb_status record_next(plb_tournament *t)
{
    uint32_t round = plb_tournament_describe(t)->recorded + 1;
    return plb_tournament_set_round(t, round, &(plb_pairing){ .white = 2, .black = 1 }, 1, NULL);
}

static void test_the_list_of_rounds_grows(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(2, .rounds = 20);
    for (int round = 1; round <= 20; round++)
        exhaust(t, record_next);
    assert_int_equal(plb_tournament_describe(t)->recorded, 20);
    plb_tournament_free(t);
}

static void test_every_operation(void **state)
{
    (void)state;
    plb_status (*const operations[])(plb_tournament *) = { pair,   rank,           write_file,
                                                           record, rename_entrant, read_file,
                                                           enter,  grant_bye,      keep_apart };
    for (plb_tournament_system system = PLB_SWISS; system <= PLB_ARENA; system++) {
        plb_tournament *t = TOURNAMENT(8, .system = system, .rounds = 4);
        test_record(t, "1>8 4=5 2>7 3>6");
        for (size_t i = 0; i < (system == PLB_SWISS ? PLB_COUNT(operations) : 5); i++)
            exhaust(t, operations[i]);
        plb_tournament_free(t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_operation),
        cmocka_unit_test(test_the_list_of_rounds_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
