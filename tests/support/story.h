/* Tells a story once for each allocation in it, with that one failing. The story repeats a call
 * that ran out of memory, and writes down what it sees, which must be the same every time. */
#ifndef PLB_TESTS_SUPPORT_STORY_H
#define PLB_TESTS_SUPPORT_STORY_H

#include "base/buffer.h"
#include "support/test.h"

/* Writing to `seen` allocates nothing. */
typedef void test_story(const void *given, plb_buffer *seen);

/* `expected` is a part of what the story must see. */
void test_each_allocation(test_story *story, const void *given, const char *expected);

/* Whether a call in a story must be repeated. Each failed allocation must be reported here once. */
bool test_ran_out(plb_status status);

/* The same, for a call that must succeed once it has the memory. */
bool test_must_repeat(plb_status status);

#define assert_ok_in_the_end(call) \
    while (test_must_repeat(call)) \
    continue

#endif
