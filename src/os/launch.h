/* What a shell does for a program on other systems, and Windows leaves to the program. */
#ifndef PLB_OS_LAUNCH_H
#define PLB_OS_LAUNCH_H

#include <stdbool.h>

/* Replaces each pattern with * or ? by the files that match it, if any do. What it gives lasts as
 * long as the process. */
void os_expand_wildcards(char ***paths, int *count);

/* Whether a window was made for this process alone, as by a double click, and closes with it. */
bool os_has_own_window(void);

/* Gives that window a title, keeps a click in it from pausing the program, and keeps the computer
 * from going to sleep while it is idle. */
void os_occupy_window(const char *title);

/* Asks the browser to show a page, and does not wait for it. Only with a window of its own. */
void os_open_browser(const char *url);

#endif
