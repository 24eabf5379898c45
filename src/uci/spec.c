#include "uci/spec.h"

#include <string.h>

#include "base/error.h"
#include "os/path.h"
#include "os/process.h"

/* Copies text up to one of `stops` into *out, without its quotes and outer spaces, and moves both
 * on. NULL if a quote is not closed. */
static char *take(const char **in, const char *stops, char **out)
{
    char *start = *out;
    char *end = start;
    char quote = '\0';
    for (*in += strspn(*in, " "); **in && (quote || !strchr(stops, **in)); ++*in) {
        char c = **in;
        if (c == quote)
            quote = '\0';
        else if (!quote && (c == '"' || c == '\''))
            quote = c;
        else
            *(*out)++ = c;
        if (c != ' ')
            end = *out;
    }
    *end = '\0';
    *out = end + 1;
    return quote ? NULL : start;
}

static plb_status read_words(uci_spec *spec, const char **in, char **out, plb_error *error)
{
    /* A path that exists needs no quotes, whatever is in it. */
    size_t length = strcspn(*in, ",");
    memcpy(*out, *in, length);
    (*out)[length] = '\0';
    if (os_file_name(*out) != *out && os_is_program(*out)) {
        spec->words[0] = *out;
        *in += length;
        *out += length + 1;
        return PLB_OK;
    }
    for (size_t count = 0; *(*in += strspn(*in, " ")) && **in != ','; count++) {
        if (count == UCI_MOST_WORDS)
            return plb_fail(error, PLB_ERR_LIMIT, "an engine's command has at most %d words",
                            UCI_MOST_WORDS);
        if (!(spec->words[count] = take(in, " ,", out)))
            return plb_fail(error, PLB_ERR_SYNTAX, "a quote in the engine's command is not closed");
    }
    if (!spec->words[0] || !*spec->words[0])
        return plb_fail(error, PLB_ERR_SYNTAX, "name a level, or a UCI engine's program");
    return PLB_OK;
}

plb_status uci_spec_read(uci_spec *spec, const char *text, plb_error *error)
{
    memset(spec, 0, sizeof *spec);
    if (strlen(text) >= UCI_SPEC_SIZE)
        return plb_fail(error, PLB_ERR_LIMIT, "an engine's command has at most %d bytes",
                        UCI_SPEC_SIZE - 1);
    if (strpbrk(text, "\r\n"))
        return plb_fail(error, PLB_ERR_SYNTAX, "an engine's command must be on one line");
    char *out = spec->text;
    plb_status status = read_words(spec, &text, &out, error);
    for (; status == PLB_OK && *text++ == ','; spec->option_count++) {
        if (spec->option_count == UCI_MOST_OPTIONS)
            return plb_fail(error, PLB_ERR_LIMIT, "an engine takes at most %d options",
                            UCI_MOST_OPTIONS);
        const char *name = take(&text, "=,", &out);
        const char *value = name && *name && *text++ == '=' ? take(&text, ",", &out) : NULL;
        if (!value)
            return plb_fail(error, PLB_ERR_SYNTAX, "write an engine's option as ,NAME=VALUE");
        spec->options[spec->option_count].name = name;
        spec->options[spec->option_count].value = value;
    }
    return status;
}
