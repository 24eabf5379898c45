/* Positions and squares for tests, from text. */
#ifndef PLB_TESTS_SUPPORT_CHESS_H
#define PLB_TESTS_SUPPORT_CHESS_H

#include "support/test.h"

/* The position after `moves`, which have spaces between them. Any of the three may be NULL. */
plb_position test_position(const char *variant, const char *fen, const char *moves);

/* "e4 d5" gives the set of those two squares. */
plb_squares test_squares(const char *names);

void assert_fen(const plb_position *position, const char *want);

#endif
