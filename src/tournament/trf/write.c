/* The order of a report file's parts. */
#include <stdlib.h>

#include "base/error.h"
#include "tournament/trf/writer.h"

plb_status plb_tournament_trf(const plb_tournament *t, char **text, plb_error *error)
{
    *text = NULL;
    plb_trf_writer writer = { .tournament = t, .numbers = calloc(t->count + 1, sizeof(uint32_t)) };
    if (!writer.numbers)
        return plb_fail_memory(error);
    for (size_t i = 0, written = 0; i < t->count; i++) {
        if (plb_is_in_field(t, &t->entries[i]))
            writer.numbers[i] = t->from_file ? t->entries[i].shown.number : (uint32_t)++written;
    }
    const char *kept = plb_buffer_text(&t->kept);
    plb_buffer_printf(&writer.text, "012%s%s\r\n", *t->name ? " " : "", t->name);
    plb_buffer_append(&writer.text, kept, t->kept_before_players);
    plb_trf_write_settings(&writer);
    plb_status status = plb_trf_write_players(&writer, error);
    plb_buffer_puts(&writer.text, kept + t->kept_before_players);
    plb_trf_write_lists(&writer);
    free(writer.numbers);
    if (status == PLB_OK && writer.text.failed)
        status = plb_fail_memory(error);
    if (status == PLB_OK)
        *text = writer.text.data;
    else
        plb_buffer_free(&writer.text);
    return status;
}

void plb_trf_free(char *text)
{
    free(text);
}
