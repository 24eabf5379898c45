/* What a stream is connected to. */
#ifndef PLB_OS_TERMINAL_H
#define PLB_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool os_is_terminal(FILE *stream);

/* True on a terminal that is not "dumb", unless NO_COLOR is set. */
bool os_wants_colour(FILE *stream);

/* The terminal's width, or 80 where that is unknown. */
int os_terminal_columns(FILE *stream);

#endif
