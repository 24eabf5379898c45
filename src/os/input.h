/* Waiting for standard input. Do not mix this with stdio's reading of it. */
#ifndef PLB_OS_INPUT_H
#define PLB_OS_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    OS_INPUT_END = -1, /* also after an error, and after a Ctrl-C that was caught */
    OS_INPUT_LATE = -2
};

/* From now on, Ctrl-C ends the input. A second one ends the program, as usual. */
void os_input_catch_interrupt(void);
bool os_input_is_interrupted(void);

/* The next byte, or one of the above. `deadline` is by os_steady_ms(); INT64_MAX is never. */
int os_input_byte(int64_t deadline);

/* Waits for some bytes, and gives their count: 0 at the end, or -1 with the cause in errno. What is
 * typed in a Windows console comes as UTF-8. `size` is at least 8. Do not mix this with
 * os_input_byte(). */
ptrdiff_t os_input_read(void *bytes, size_t size);

#endif
