/* A tournament's stored events, one a line. Whatever they are, it is refused or can be shown. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "server/tournaments/record.h"

static void show(const tournament *shown)
{
    plb_json_writer out = { 0 };
    plb_json parsed;
    json_start(&out);
    tournament_put_crosstable(&out, shown);
    if (shown->round_count > 0) {
        plb_json_open_object(&out, "last");
        tournament_put_round(&out, shown, (uint32_t)shown->round_count);
    }
    const char *text = json_end(&out);
    REQUIRE(plb_json_parse(&parsed, text, out.buffer.length, NULL) != PLB_ERR_SYNTAX);
    plb_buffer_free(&out.buffer);

    size_t unfinished = 0;
    for (size_t i = 0; i < shown->board_count; i++)
        unfinished +=
            shown->boards[i].round <= shown->started && board_lacks_result(&shown->boards[i]);
    REQUIRE(shown->unfinished == unfinished);
    REQUIRE(record_summary(shown, false).due_at >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = os_need(plb_text_copy((const char *)data, size));
    tournament *made = record_new(&(store_tournament){ 0 });
    bool sound = true;
    for (char *line = text, *end; sound && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        sound = record_apply(made, line);
    }
    tournament *copy = sound ? record_copy(made) : NULL;
    tournament_release(made);
    if (copy && record_complete(copy, NULL))
        show(copy);
    tournament_release(copy);
    free(text);
    return 0;
}
