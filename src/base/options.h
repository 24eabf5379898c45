/* Reading an options struct that may come from an older or a newer caller. */
#ifndef PLB_BASE_OPTIONS_H
#define PLB_BASE_OPTIONS_H

#include <plyboard/base.h>

/* Copies `given`, which may be NULL, into `ours`, and zeroes the fields that it lacks.
 * PLB_ERR_ARGUMENT if its size is unset, or if it sets a field that this release lacks.
 *
 * An older caller's padding may hold anything, so a field that is added after a release must not
 * take the place of padding at the end of the released struct. */
plb_status plb_options_read(void *ours, size_t our_size, const void *given, plb_error *error);

#endif
