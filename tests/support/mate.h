/* Asking whether a side can mate, in tests. */
#ifndef PLB_TESTS_SUPPORT_MATE_H
#define PLB_TESTS_SUPPORT_MATE_H

#include "support/test.h"

/* The verdict. It fails the test if the budget is overrun, or if a yes has no line that wins. */
plb_mate_verdict test_can_mate(const plb_position *position, plb_color color, size_t max_nodes);

#endif
