#include "os/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

void os_prepare_streams(void)
{
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

int os_terminal_columns(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}
