/* Letter case and accents beyond ASCII, from libunistring's tables. */
#ifndef PLB_OS_LETTERS_H
#define PLB_OS_LETTERS_H

#include "base/buffer.h"

enum {
    OS_FOLD_GROWTH = 11 /* the most bytes that one byte becomes, by Unicode's bound for NFKC */
};

/* Appends UTF-8 in a form that is the same for every letter case and every way to encode a letter
 * (NFKC), whatever the user's locale. Bytes that are not UTF-8 become U+FFFD. */
void os_fold_case(const char *text, plb_buffer *folded);

#endif
