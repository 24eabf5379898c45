/* Here a shell has expanded the arguments, and the terminal outlasts the program. */
#include "os/launch.h"

void os_expand_wildcards(char ***paths, int *count)
{
    (void)paths, (void)count;
}

bool os_has_own_window(void)
{
    return false;
}

void os_occupy_window(const char *title)
{
    (void)title;
}

void os_open_browser(const char *url)
{
    (void)url;
}
