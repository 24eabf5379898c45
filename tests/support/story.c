#include "support/story.h"

#include "support/allocation.h"

static int reports;

bool test_ran_out(plb_status status)
{
    if (status == PLB_ERR_NO_MEMORY)
        assert_int_equal(++reports, 1);
    return status == PLB_ERR_NO_MEMORY;
}

bool test_must_repeat(plb_status status)
{
    if (test_ran_out(status))
        return true;
    assert_ok(status);
    return false;
}

void test_each_allocation(test_story *story, const void *given, const char *expected)
{
    static char first[1 << 16], later[sizeof first];
    plb_buffer seen = plb_buffer_over(first, sizeof first);
    reports = 0;
    story(given, &seen);
    assert_true(seen.length < sizeof first);
    assert_contains(first, expected);
    for (long n = 0;; n++) {
        seen = plb_buffer_over(later, sizeof later);
        reports = 0;
        test_fail_allocation(n);
        story(given, &seen);
        bool failed = test_allocation_failed();
        if (reports != failed || strcmp(first, later) != 0)
            fail_msg("allocation %ld was reported %d times, and gave:\n%s", n, reports, later);
        if (!failed) {
            assert_true(n > 0);
            return;
        }
    }
}
