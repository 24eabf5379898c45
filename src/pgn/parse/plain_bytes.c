/* The constants that plain_run.h keeps out of the compiler's sight. */
#include "pgn/parse/plain_run.h"

#define SIXTEEN(c)                                     \
    {                                                  \
        c, c, c, c, c, c, c, c, c, c, c, c, c, c, c, c \
    }

const pgn_repeated_bytes plb_pgn_repeated = {
    SIXTEEN(' '), SIXTEEN('\n'), SIXTEEN('.'), SIXTEEN('0'),
    SIXTEEN('1'), SIXTEEN('9'),  SIXTEEN('}'),
};
