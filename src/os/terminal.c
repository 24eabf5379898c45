#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>

bool os_wants_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((no_colour && *no_colour) || (terminal && strcmp(terminal, "dumb") == 0))
        return false;
    return os_is_terminal(stream);
}
