/* What every part of the library shares: errors, the version, seeded random numbers.
 *
 * These conventions hold in every header.
 *
 * - The library never prints, exits, opens a file or reads a clock, and has no mutable globals.
 *   Any number of threads may read an object; one that is being changed belongs to one thread.
 * - A function that can fail returns a plb_status and takes a last `plb_error *`, which may be
 *   NULL. A call that fails changes nothing. After a success the error means nothing, unless the
 *   header promises a warning in it. Whatever allocates may fail with PLB_ERR_NO_MEMORY, and
 *   whatever takes options with PLB_ERR_ARGUMENT, even where its own list of codes lacks them.
 * - A function that makes an object sets your pointer to it, or to NULL on failure. You own it
 *   until you call its *_free(), which accepts NULL. Unless the header says otherwise, a const
 *   pointer that you get is not yours to free, and of what you pass only callbacks and their
 *   `user` pointers are kept after the call.
 * - Pointers must not be NULL unless the header says so, or their size, count or capacity is 0.
 * - Text is UTF-8. A function with `char *text, size_t size` works as snprintf() does: it writes
 *   at most `size` bytes, ends them with a NUL, and returns the length of the whole text.
 *   One that can fail gives that length in *length. Functions that fill an array likewise return
 *   the whole count.
 * - An options struct starts with `size`, which you set to its sizeof. Zero in any other field
 *   means the default, and so does a NULL pointer to the struct. Later releases add fields last.
 *   Fields beyond `size` take their defaults, and a release refuses any that it lacks unless they
 *   are zero.
 * - A struct that has no `size` keeps its layout for good, unless its comment says that later
 *   releases add fields. You get such a struct only by a pointer, and never in an array.
 * - A callback gets back the `user` pointer that you gave with it, and must return normally:
 *   not by longjmp() or an exception.
 * - Later releases add values to enums, and never renumber them. They may raise a limit, but room
 *   that a constant promises, such as PLB_FEN_SIZE, stays enough.
 */
#ifndef PLYBOARD_BASE_H
#define PLYBOARD_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* On Windows the DLL exports a list of names. All are functions, which need no dllimport, so the
 * same declarations serve the DLL and the static library, with any compiler. */
#if defined(__GNUC__) && !defined(_WIN32)
#define PLB_API __attribute__((visibility("default")))
#else
#define PLB_API
#endif

/* The version of these headers. */
#define PLB_VERSION_MAJOR 0
#define PLB_VERSION_MINOR 2
#define PLB_VERSION_PATCH 0

/* The version of the library that is running, as "MAJOR.MINOR.PATCH". */
PLB_API const char *plb_version(void);

typedef enum {
    PLB_OK = 0,

    PLB_ERR_NO_MEMORY = 1,
    PLB_ERR_ARGUMENT = 2,  /* an argument or option is unknown or out of range */
    PLB_ERR_SYNTAX = 3,    /* the text is not in the expected notation */
    PLB_ERR_INVALID = 4,   /* well written, but not a usable position or board */
    PLB_ERR_LIMIT = 5,     /* past a documented limit of size, nesting or work */
    PLB_ERR_IO = 6,        /* a callback of yours reported a failure */
    PLB_ERR_CANCELLED = 7, /* a callback of yours asked to stop */

    /* The action is not possible now. */
    PLB_ERR_STATE = 20, /* nothing to undo, no offer to accept, and the like */
    PLB_ERR_NOT_STARTED = 21,
    PLB_ERR_GAME_OVER = 22,
    PLB_ERR_NOT_YOUR_TURN = 23,
    PLB_ERR_NO_PAIRING = 24, /* the rules of a tournament allow no round */

    /* The action is against the rules. */
    PLB_ERR_ILLEGAL = 40,           /* for a reason that has no code of its own */
    PLB_ERR_AMBIGUOUS = 41,         /* the text fits several legal moves */
    PLB_ERR_NO_PIECE = 42,          /* there is no such piece there */
    PLB_ERR_WRONG_MOVEMENT = 43,    /* the piece does not move that way */
    PLB_ERR_BLOCKED = 44,           /* another piece is in the way */
    PLB_ERR_PINNED = 45,            /* the piece shields its king */
    PLB_ERR_KING_IN_CHECK = 46,     /* the king would stay in, or walk into, check */
    PLB_ERR_CASTLING_RIGHT = 47,    /* the king or the rook has moved */
    PLB_ERR_CASTLING_CHECK = 48,    /* castling out of, through or into check */
    PLB_ERR_EN_PASSANT_LAPSED = 49, /* the pawn did not pass on the last move */
    PLB_ERR_PROMOTION = 50          /* a promotion is missing, or not possible */
} plb_status;

/* A stable name for programs: "not_your_turn" for PLB_ERR_NOT_YOUR_TURN. Never NULL. */
PLB_API const char *plb_status_name(plb_status status);

/* Programs branch on the code, and people read the message. */
typedef struct {
    plb_status code;
    uint32_t column;   /* of the fault in the input, in characters from 1; 0 if there is none */
    uint64_t line;     /* from 1; 0 unless the input has lines */
    char message[256]; /* UTF-8, on one line, without control characters */
} plb_error;

/* For a program that says it in its own words: the stable id of the error's message, such as
 * "pinned". NULL if it has none, as for a mistake that only a program makes. These three functions
 * read the message, so leave it as it is. A released id keeps its meaning and its arguments. */
PLB_API const char *plb_error_id(const plb_error *error);

/* The names of that id's arguments, from 0, and then NULL. */
PLB_API const char *plb_error_argument_name(const plb_error *error, size_t index);

/* An argument's value, such as "knight", "c3", "white" or "12". "" if it has no such argument. */
PLB_API size_t plb_error_argument(const plb_error *error, const char *name, char *text,
                                  size_t size);

/* Seeded random numbers, the same on every platform and in every release. Not for secrets. */
typedef struct {
    uint64_t state;
} plb_random;

PLB_API plb_random plb_random_seeded(uint64_t seed);

/* The next 64 bits of the SplitMix64 sequence. */
PLB_API uint64_t plb_random_next(plb_random *random);

/* A number from 0 to bound - 1, each equally likely. 0 if `bound` is 0. */
PLB_API uint64_t plb_random_below(plb_random *random, uint64_t bound);

#ifdef __cplusplus
}
#endif

#endif
