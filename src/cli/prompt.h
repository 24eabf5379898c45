/* Asking a player for a line, on a terminal or from a script. */
#ifndef PLB_CLI_PROMPT_H
#define PLB_CLI_PROMPT_H

#include <stdint.h>

enum {
    CLI_LINE_SIZE = 4096
};

typedef enum {
    CLI_ANSWERED,
    CLI_NO_MORE, /* the input has ended, or the player pressed Ctrl-C */
    CLI_TOO_LATE
} cli_answer;

/* Shows `prompt` and reads a line, without the spaces around it and with control characters made
 * harmless. A line that does not fit is refused, and asked for again. Input that is not from a
 * terminal is echoed. `deadline` is by os_steady_ms(); INT64_MAX is never. */
cli_answer cli_prompt(const char *prompt, int64_t deadline, char line[CLI_LINE_SIZE]);

#endif
