/* Rules from variant files, for tests. Release them with plb_rules_release(). */
#ifndef PLB_TESTS_SUPPORT_FAIRY_H
#define PLB_TESTS_SUPPORT_FAIRY_H

#include "support/test.h"

plb_status test_make_rules(const char *text, size_t length, const char *name,
                           const plb_rules **rules, plb_error *error);
const plb_rules *test_rules_of(const char *text, const char *name);

/* A section of tests/chess/fairy/variants.ini. */
const plb_rules *test_sample_rules(const char *name);

#endif
