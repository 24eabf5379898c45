/* What a stream is connected to. */
#ifndef PLB_OS_TERMINAL_H
#define PLB_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Comes before any use of the standard streams. On Windows, it makes them carry bytes as they are
 * and a console show UTF-8 and colours. Both outputs are buffered there, so flush each message. */
void os_prepare_streams(void);

bool os_is_terminal(FILE *stream);

/* True on a terminal that is not "dumb", unless NO_COLOR is set. */
bool os_wants_colour(FILE *stream);

/* The terminal's width, or 80 where that is unknown. */
int os_terminal_columns(FILE *stream);

#endif
