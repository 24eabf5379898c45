/* cmocka, and the files that tests read. Tests run in the project's root folder. */
#ifndef PLB_TESTS_SUPPORT_TEST_H
#define PLB_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <plyboard/plyboard.h>

#include "base/compiler.h"

#ifdef __clang_analyzer__
/* A failed assertion ends the test, which cmocka's header does not tell the analyser. */
#undef assert_true
#undef assert_non_null
#undef assert_int_equal
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((intmax_t)(a) == (intmax_t)(b))
#define fail() abort()
#endif

#define assert_ok(call) assert_int_equal(call, PLB_OK)

/* Fails unless `text` holds `part`, and shows both. */
void assert_contains(const char *text, const char *part);

/* A whole file with a NUL added, to free(). `size` may be NULL. */
char *test_read_file(const char *path, size_t *size);

/* Call from main(). Exits as "skipped" unless the public test files are present. */
void test_require_shared(void);

/* As test_read_file(), for a path inside the public test files: "data/perft/...". */
char *test_read_shared(const char *path, size_t *size);

#endif
