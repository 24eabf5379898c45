/* Letter case beyond ASCII, from the system's tables. */
#ifndef PLB_OS_LETTERS_H
#define PLB_OS_LETTERS_H

#include "base/buffer.h"

/* Appends UTF-8 in a form that is the same for every letter case, whatever the user's locale. */
void os_fold_case(const char *text, plb_buffer *folded);

#endif
