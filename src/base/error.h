/* Filling in a plb_error. */
#ifndef PLB_BASE_ERROR_H
#define PLB_BASE_ERROR_H

#include <plyboard/base.h>

#include "base/compiler.h"

/* Sets `error`, unless it is NULL. Control characters and broken UTF-8 in the message become '?',
 * so it may quote any input; bound such a quote with "%.40s" to leave room for the rest. */
void plb_error_set(plb_error *error, plb_status code, uint64_t line, uint32_t column,
                   const char *format, ...) PLB_PRINTF(5);

/* These set `error` and give `code`: return plb_fail(error, PLB_ERR_SYNTAX, "...");
 * They are macros so that compilers and analysers see the result. `code` is evaluated twice. */
#define plb_fail_at(error, code, line, column, ...) \
    (plb_error_set(error, code, line, column, __VA_ARGS__), (code))
#define plb_fail(error, code, ...) plb_fail_at(error, code, 0, 0, __VA_ARGS__)
#define plb_fail_memory(error) plb_fail(error, PLB_ERR_NO_MEMORY, "out of memory")

/* Sets PLB_OK and an empty message, unless `error` is NULL. */
void plb_error_clear(plb_error *error);

/* A caller's callback gets a cleared error of its own, `theirs`, and may fill in any part of it or
 * none. Unless `status` is PLB_OK, this passes that on to `error` in good form. Gives `status`. */
plb_status plb_error_pass(plb_status status, plb_error *theirs, plb_error *error);

#endif
