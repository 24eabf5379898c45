/* What the library needs of JSON beyond the public header. */
#ifndef PLB_BASE_JSON_H
#define PLB_BASE_JSON_H

#include <plyboard/json.h>

#include "base/buffer.h"

enum {
    PLB_JSON_MAX_BYTES = 4 << 20,
    PLB_JSON_MAX_DEPTH = 32,
    PLB_JSON_MAX_MEMBERS = 128
};

/* Reads one escape from its backslash; a surrogate pair is one escape.
 * Returns its length, or 0 if it is not valid. */
size_t plb_json_escape(const char *text, size_t length, uint32_t *character);

/* Whether two strings are the same once their escapes are undone. */
bool plb_json_same_string(plb_json a, plb_json b);

/* Reads a string that fits in `size` bytes with its NUL. Anything else gives false. */
bool plb_json_short_string(plb_json value, char *text, size_t size);

/* Reads an array of exactly `count` whole numbers in a range. */
bool plb_json_integers(plb_json array, int64_t least, int64_t most, int64_t *numbers, size_t count);

/* The key of an object's first member that is not among `names`, which ends with NULL, and is not
 * `also`, which may be NULL. Absent if there is none. */
plb_json plb_json_unknown_key(plb_json object, const char *const *names, const char *also);

/* Start from { .buffer = ... }. Nesting too deep sets the buffer's `failed`. */
struct plb_json_writer {
    plb_buffer buffer;
    uint64_t objects; /* bit n: level n is an object, not an array */
    unsigned depth;
    bool needs_comma;
    bool spaced; /* a space follows each comma and colon */
};

/* Writes the comma and the key of a value whose JSON the caller then appends to the buffer. */
void plb_json_begin_value(plb_json_writer *out, const char *key);

/* Writes text that is already one JSON value. It is not checked. */
void plb_json_put_raw(plb_json_writer *out, const char *key, const char *json, size_t length);

/* Keeps 1 to 17 significant digits. In any locale, it writes a point or an exponent, and null for
 * NaN and infinity. */
void plb_json_put_rounded(plb_json_writer *out, const char *key, double number, int digits);

void plb_json_put_null(plb_json_writer *out, const char *key);
void plb_json_put_integers(plb_json_writer *out, const char *key, const int64_t *numbers,
                           size_t count);

/* Closes all that is open, and readies the writer for another value. */
void plb_json_finish(plb_json_writer *out);

#endif
