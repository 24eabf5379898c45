#include "uci/link.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "os/path.h"
#include "os/system.h"

enum {
    EXIT_MS = 500,
    READ_SIZE = 4096,
    MOST_OPTION_BYTES = 1 << 20
};

static int end_process(uci_link *link, int ms)
{
    int status = os_process_end(link->process, ms);
    link->process = NULL;
    return status;
}

static plb_status report_exit(uci_link *link, plb_error *error)
{
    int status = end_process(link, EXIT_MS);
    return plb_fail(error, PLB_ERR_IO, "%s %s %d", link->name,
                    status < 0 ? "was ended by signal" : "exited with status",
                    status < 0 ? -status : status);
}

plb_status uci_link_give_up(uci_link *link, const char *awaited, plb_error *error)
{
    end_process(link, 0);
    return plb_fail(error, PLB_ERR_IO, "%s did not send %s in time", link->name, awaited);
}

plb_status uci_link_send(uci_link *link, const char *text, plb_error *error)
{
    if (!os_process_write(link->process, text, strlen(text), link->timeout_ms))
        return report_exit(link, error);
    return PLB_OK;
}

static const char *take_line(uci_link *link)
{
    plb_buffer *input = &link->input;
    if (link->taken == input->length)
        return NULL;
    char *start = input->data + link->taken;
    char *end = memchr(start, '\n', input->length - link->taken);
    if (!end)
        return NULL;
    *end = '\0';
    link->taken = (size_t)(end + 1 - input->data);
    return start;
}

plb_status uci_link_receive(uci_link *link, int ms, const char **line, plb_error *error)
{
    if ((*line = take_line(link)))
        return PLB_OK;
    plb_buffer *input = &link->input;
    if (link->taken > 0) {
        input->length -= link->taken;
        memmove(input->data, input->data + link->taken, input->length);
        link->taken = 0;
    }
    char bytes[READ_SIZE];
    ptrdiff_t count = os_process_read(link->process, bytes, sizeof bytes, ms);
    if (count < 0)
        return report_exit(link, error);
    plb_buffer_append(input, bytes, (size_t)count);
    *line = input->failed ? NULL : take_line(link);
    /* What came in after the line's end is no part of it. */
    if (input->failed || (*line ? link->taken - 1 : input->length) > UCI_LONGEST_LINE) {
        *line = NULL;
        end_process(link, 0);
        return plb_fail(error, PLB_ERR_IO, "%s sent too long a line", link->name);
    }
    return PLB_OK;
}

static void set_name(uci_link *link, uci_span name)
{
    /* An error's message is text that is safe to show. */
    plb_error clean;
    size_t most = sizeof link->name - 4;
    plb_error_set(&clean, PLB_OK, 0, 0, "%.*s", (int)(name.length < most ? name.length : most),
                  name.start);
    snprintf(link->name, sizeof link->name, "%.63s", clean.message);
}

static void note_declaration(uci_link *link, uci_span command, const char *cursor)
{
    if (!uci_is(uci_word(&cursor), "name"))
        return;
    uci_span rest = uci_words_before(&cursor, NULL);
    if (uci_is(command, "id") && rest.length > 0)
        set_name(link, rest);
    if (uci_is(command, "option") && link->options.length < MOST_OPTION_BYTES)
        plb_buffer_append(&link->options, rest.start, strlen(rest.start) + 1);
}

static plb_status ask(uci_link *link, const char *question, const char *answer, plb_error *error)
{
    plb_status status = uci_link_send(link, question, error);
    for (int64_t end = os_steady_ms() + link->timeout_ms; status == PLB_OK;) {
        int64_t left = end - os_steady_ms();
        if (left < 0)
            return uci_link_give_up(link, answer, error);
        const char *line;
        status = uci_link_receive(link, (int)left, &line, error);
        if (status != PLB_OK || !line)
            continue;
        uci_span command = uci_word(&line);
        if (uci_is(command, answer))
            break;
        note_declaration(link, command, line);
    }
    return status;
}

plb_status uci_link_synchronise(uci_link *link, plb_error *error)
{
    return ask(link, "isready\n", "readyok", error);
}

bool uci_link_offers(const uci_link *link, const char *option, const char *choice)
{
    const plb_buffer *all = &link->options;
    for (size_t at = 0; at < all->length; at += strlen(all->data + at) + 1) {
        const char *cursor = all->data + at;
        if (!uci_is(uci_words_before(&cursor, "type"), option))
            continue;
        while (choice && *cursor) {
            if (uci_is(uci_words_before(&cursor, "var"), choice))
                return true;
        }
        return !choice;
    }
    return false;
}

static plb_status set_options(uci_link *link, plb_error *error)
{
    plb_status status = PLB_OK;
    for (size_t i = 0; status == PLB_OK && i < link->spec.option_count; i++) {
        const char *name = link->spec.options[i].name;
        if (!uci_link_offers(link, name, NULL)) {
            end_process(link, 0);
            return plb_fail(error, PLB_ERR_ARGUMENT, "%s has no option \"%.60s\"", link->name,
                            name);
        }
        char line[UCI_SPEC_SIZE + 32];
        snprintf(line, sizeof line, "setoption name %s value %s\n", name,
                 link->spec.options[i].value);
        status = uci_link_send(link, line, error);
    }
    return status;
}

plb_status uci_link_start(uci_link *link, plb_error *error)
{
    const char *program = link->spec.words[0];
    const char *file = os_file_name(program);
    set_name(link, (uci_span){ file, strlen(file) });
    plb_buffer_clear(&link->options);
    plb_buffer_clear(&link->input);
    link->taken = 0;
    link->process = os_process_start(link->spec.words);
    if (!link->process)
        return plb_fail(error, PLB_ERR_IO, "cannot start %.150s: %s", program, strerror(errno));
    plb_status status = ask(link, "uci\n", "uciok", error);
    if (status == PLB_OK)
        status = set_options(link, error);
    return status == PLB_OK ? uci_link_synchronise(link, error) : status;
}

void uci_link_close(uci_link *link)
{
    if (link->process && uci_link_send(link, "quit\n", NULL) == PLB_OK)
        end_process(link, EXIT_MS);
    plb_buffer_free(&link->options);
    plb_buffer_free(&link->input);
}
