#include "cli/text_file.h"

#include <inttypes.h>

int cli_open_recoder(const cli_args *args, os_recoder **recoder)
{
    const char *encoding = args ? cli_value(args, "encoding") : NULL;
    *recoder = encoding ? os_recoder_open(encoding) : NULL;
    if (encoding && !*recoder)
        return cli_usage(
            args, "unknown encoding \"%s\"; name one such as windows-1251, iso-8859-2 or shift_jis",
            encoding);
    return CLI_DONE;
}

void cli_warn_of_fallback(const char *path, uint64_t line)
{
    cli_warn("%s:%" PRIu64 ": not UTF-8, so read as Windows-1252; if letters come out wrong, name "
             "the encoding, as in --encoding windows-1251",
             path, line);
}

int cli_decode_text(const cli_args *args, const char *path, plb_buffer *bytes)
{
    os_recoder *recoder = NULL;
    int status = cli_open_recoder(args, &recoder);
    if (status != CLI_DONE)
        return status;
    os_decoding found;
    if (!os_decode_file(recoder, bytes, &found))
        status = cli_fail("%s:%" PRIu64 ": byte %zu is not %s", path, found.line, found.byte,
                          cli_value(args, "encoding"));
    else if (found.line)
        cli_warn_of_fallback(path, found.line);
    os_recoder_close(recoder);
    return status;
}

int cli_read_text(const cli_args *args, const char *path, size_t limit, const char *too_large,
                  plb_buffer *text)
{
    return cli_read_file(path, limit, too_large, text) ? cli_decode_text(args, path, text)
                                                       : CLI_FAULTY;
}
