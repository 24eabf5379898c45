/* What a teacher shows on a board. Each of these checks a member of the call's body and writes it
 * to `out` in its usual form, or else ends the call and gives false. */
#ifndef PLB_SERVER_API_LESSON_POSITION_H
#define PLB_SERVER_API_LESSON_POSITION_H

#include "server/routes/call.h"

/* The arrows and circles in an object's "shapes". */
bool api_read_shapes(call *self, plb_json object, plb_json_writer *out, const char *key);

/* The body's "position". */
bool api_read_shown_position(call *self, plb_json_writer *out);

#endif
