/* The JSON that a game reads and writes to take part in a match; see match.h.
 * Nothing here is needed to run a match. */
#ifndef PLYBOARD_JSON_H
#define PLYBOARD_JSON_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Reading ---- */

/* A value inside text that was found valid. It points into that text, and there is nothing to
 * free. Make one only with the functions here, or as { 0 }, which is an absent value. */
typedef struct {
    const char *text;
    size_t length;
} plb_json;

typedef enum {
    PLB_JSON_ABSENT = 0,
    PLB_JSON_NULL = 1,
    PLB_JSON_BOOL = 2,
    PLB_JSON_NUMBER = 3,
    PLB_JSON_STRING = 4,
    PLB_JSON_ARRAY = 5,
    PLB_JSON_OBJECT = 6
} plb_json_type;

/* Checks text against RFC 8259, without allocating.
 *
 *   PLB_ERR_SYNTAX  not JSON; also a repeated key, a lone surrogate or \u0000
 *   PLB_ERR_LIMIT   over 4 MiB, 32 levels of nesting, or 128 members in one object
 */
PLB_API plb_status plb_json_parse(plb_json *value, const char *text, size_t length,
                                  plb_error *error);

PLB_API plb_json_type plb_json_type_of(plb_json value);

/* A member of an object. Absent if there is none, if it is null, or if `object` is no object. */
PLB_API plb_json plb_json_get(plb_json object, const char *key);

/* Steps `item` through an array's items or an object's members, and returns false after the
 * last. Start with an absent `item`. `key` may be NULL; in an array it becomes absent. */
PLB_API bool plb_json_next(plb_json container, plb_json *key, plb_json *item);

/* Whether a value is `true`, and whether it is exactly this string. */
PLB_API bool plb_json_is_true(plb_json value);
PLB_API bool plb_json_is(plb_json value, const char *text);

/* Reads a whole number from `least` to `most`, written without an exponent: 3 or 3.0.
 * Anything else gives false and leaves `number` alone. */
PLB_API bool plb_json_integer(plb_json value, int64_t least, int64_t most, int64_t *number);

/* Writes a string with its escapes undone. Any other value gives "". */
PLB_API size_t plb_json_string(plb_json value, char *text, size_t size);

/* ---- Writing ---- */

/* The match hands one to a game, and sees to commas, escapes and a lack of memory.
 * Below, `key` names the member inside an object, and is NULL inside an array. */
typedef struct plb_json_writer plb_json_writer;

/* NULL `text` writes null. A byte that is not UTF-8 becomes U+FFFD. */
PLB_API void plb_json_put_string(plb_json_writer *out, const char *key, const char *text);
PLB_API void plb_json_put_integer(plb_json_writer *out, const char *key, int64_t number);
PLB_API void plb_json_put_bool(plb_json_writer *out, const char *key, bool truth);

/* Each is ended by plb_json_close(). They nest 32 deep at most. */
PLB_API void plb_json_open_object(plb_json_writer *out, const char *key);
PLB_API void plb_json_open_array(plb_json_writer *out, const char *key);
PLB_API void plb_json_close(plb_json_writer *out);

#ifdef __cplusplus
}
#endif

#endif
