/* The formats of the server's reasons, and the `reason` that goes beside a message in an answer. */
#ifndef PLB_SERVER_UTIL_REASONS_H
#define PLB_SERVER_UTIL_REASONS_H

#include "base/json.h"
#include "base/reasons.h"

#include "server/util/reasons.def"

/* Writes the message's {"id", "args"}. If it has none, this writes nothing or, in an array, where
 * `key` is NULL, null. */
void json_put_reason(plb_json_writer *out, const char *key, const char *message);

#endif
