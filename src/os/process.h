/* Another program, spoken to through its standard input and output. No shell is involved. */
#ifndef PLB_OS_PROCESS_H
#define PLB_OS_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct os_process os_process;

/* Whether there is a file at that path which may be run. */
bool os_is_program(const char *path);

/* `words` ends with NULL. A program without a slash is looked for on PATH, then in /usr/games;
 * on Windows, beside this program first, and with .exe added.
 * Its standard error is discarded. On failure this gives NULL and leaves the cause in errno. */
os_process *os_process_start(char *const *words);

/* False if the program has gone, or has taken no input for `ms`. Never raises SIGPIPE. */
bool os_process_write(os_process *process, const void *bytes, size_t count, int ms);

/* Waits at most `ms` for output. Gives the bytes read, 0 if none came, or -1 if none ever will. */
ptrdiff_t os_process_read(os_process *process, void *bytes, size_t size, int ms);

/* Gives the program `ms` to exit, kills it otherwise, and frees the handle. Gives its exit status,
 * or the negative of the signal that ended it. Accepts NULL. */
int os_process_end(os_process *process, int ms);

#endif
