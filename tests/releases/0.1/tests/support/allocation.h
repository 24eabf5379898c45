/* Makes one allocation fail. A test loops over n = 0, 1, ... until the failure is not reached:
 *
 *   test_fail_allocation(n);
 *   plb_status status = operation();
 *   if (!test_allocation_failed())
 *       break;
 */
#ifndef PLB_TESTS_SUPPORT_ALLOCATION_H
#define PLB_TESTS_SUPPORT_ALLOCATION_H

#include <stdbool.h>

/* Lets this thread's next `successes` calls of malloc(), calloc() and realloc() from our own code
 * succeed, and fails the one after. Skips the test where the linker cannot intercept them. */
void test_fail_allocation(long successes);

/* Whether that failure happened. Allocations succeed from here on. */
bool test_allocation_failed(void);

#endif
