/* Diagnostics, such as for a file that cannot be read, and JSON lines. */
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/cli.h"
#include "os/file.h"

PLB_FORMAT(2, 0) static void say(const char *prefix, const char *format, va_list arguments)
{
    char line[4096];
    vsnprintf(line, sizeof line, format, arguments);
    plb_utf8_make_printable(line);
    fflush(stdout);
    fprintf(stderr, "%s%s\n", prefix, line);
    fflush(stderr);
}

int cli_usage(const cli_args *args, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("plyboard: ", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'plyboard %s%s--help'.\n", args ? args->command->name : "",
            args ? " " : "");
    return CLI_USAGE;
}

int cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("plyboard: ", format, arguments);
    va_end(arguments);
    return CLI_FAULTY;
}

void cli_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("plyboard: warning: ", format, arguments);
    va_end(arguments);
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
}

bool cli_read_file(const char *path, size_t limit, const char *too_large, plb_buffer *contents)
{
    if (os_read_file(path, limit, contents))
        return true;
    cli_fail("%s: %s", path, errno == EFBIG ? too_large : strerror(errno));
    return false;
}

plb_json_writer cli_json_line(void)
{
    plb_json_writer line = { .spaced = true };
    plb_json_open_object(&line, NULL);
    return line;
}

int cli_print_json(plb_json_writer *line)
{
    plb_json_finish(line);
    bool failed = line->buffer.failed;
    if (!failed)
        puts(plb_buffer_text(&line->buffer));
    plb_buffer_free(&line->buffer);
    return failed ? cli_fail("out of memory") : CLI_DONE;
}

static int refuse_in_json(const plb_error *error)
{
    plb_json_writer line = cli_json_line();
    plb_json_open_object(&line, "error");
    plb_json_put_string(&line, "code", plb_status_name(error->code));
    plb_json_put_string(&line, "message", error->message);
    if (error->line > 0)
        plb_json_put_integer(&line, "line", (int64_t)error->line);
    if (error->column > 0)
        plb_json_put_integer(&line, "column", error->column);
    cli_print_json(&line);
    return CLI_FAULTY;
}

int cli_refuse(const char *file, const plb_error *error, bool json)
{
    if (json)
        return refuse_in_json(error);
    if (!file)
        return cli_fail("%s", error->message);
    if (error->line > 0 && error->column > 0)
        return cli_fail("%s:%" PRIu64 ":%" PRIu32 ": %s", file, error->line, error->column,
                        error->message);
    if (error->line > 0)
        return cli_fail("%s:%" PRIu64 ": %s", file, error->line, error->message);
    if (error->column > 0)
        return cli_fail("%s, column %" PRIu32 ": %s", file, error->column, error->message);
    return cli_fail("%s: %s", file, error->message);
}
