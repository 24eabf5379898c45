#include "cli/prompt.h"

#include <string.h>

#include "base/utf8.h"
#include "cli/cli.h"
#include "os/input.h"
#include "os/terminal.h"

static void tidy(char *line)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const char *start = line;
    if (strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        start += strlen(BYTE_ORDER_MARK);
    start += strspn(start, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(line, start, length);
    line[length] = '\0';
    plb_utf8_make_printable(line);
}

/* `length` gets that of the whole line, even if it did not fit. */
static cli_answer read_line(int64_t deadline, char *line, size_t *length)
{
    int byte;
    for (*length = 0; (byte = os_input_byte(deadline)) >= 0 && byte != '\n'; ++*length) {
        if (*length < CLI_LINE_SIZE)
            line[*length] = (char)(byte == '\t' || byte == '\r' || byte == '\0' ? ' ' : byte);
    }
    if (byte == OS_INPUT_LATE)
        return CLI_TOO_LATE;
    return byte == OS_INPUT_END && *length == 0 ? CLI_NO_MORE : CLI_ANSWERED;
}

cli_answer cli_prompt(const char *prompt, int64_t deadline, char line[CLI_LINE_SIZE])
{
    os_input_catch_interrupt();
    for (;;) {
        fputs(prompt, stdout);
        fflush(stdout);
        size_t length;
        cli_answer answer = read_line(deadline, line, &length);
        line[answer == CLI_ANSWERED && length < CLI_LINE_SIZE ? length : 0] = '\0';
        tidy(line);
        if (answer != CLI_ANSWERED || !os_is_terminal(stdin))
            puts(line);
        if (answer != CLI_ANSWERED || length < CLI_LINE_SIZE)
            return answer;
        printf("That line is too long: the most is %d bytes.\n", CLI_LINE_SIZE - 1);
    }
}
