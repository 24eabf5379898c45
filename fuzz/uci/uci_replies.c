/* What an external engine can send to us, and the text that names one. */
#include <string.h>

#include "fuzz.h"
#include "uci/link.h"

static void try_as_report(const plb_position *position, const char *text)
{
    plb_line line;
    if (!uci_read_info(position, text, &line))
        return;
    REQUIRE(line.rank >= 1 && line.depth >= 1 && line.length <= PLB_MAX_LINE_LENGTH);
    plb_position walked = *position;
    for (size_t i = 0; i < line.length; i++)
        REQUIRE(plb_position_play(&walked, line.moves[i], NULL) == PLB_OK);

    plb_buffer written = { 0 };
    plb_line again;
    uci_put_info(&written, position, &line, 1, false);
    REQUIRE(uci_read_info(position, plb_buffer_text(&written), &again));
    REQUIRE(again.centipawns == line.centipawns && again.mate == line.mate &&
            again.length == line.length &&
            memcmp(again.moves, line.moves, line.length * sizeof *line.moves) == 0);
    plb_buffer_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = plb_text_copy((const char *)data, size);
    REQUIRE(text);
    for (size_t i = 0; plb_rules_at(i); i++) {
        plb_position position;
        plb_position_start(&position, plb_rules_at(i));
        try_as_report(&position, text);
    }

    uci_link link = { .options = { .data = text, .length = size } };
    if (uci_link_offers(&link, "UCI_Variant", "atomic"))
        REQUIRE(uci_link_offers(&link, "uci_variant", NULL));
    if (uci_spec_read(&link.spec, text, NULL) == PLB_OK) {
        REQUIRE(link.spec.words[0] && *link.spec.words[0]);
        for (size_t i = 0; i < link.spec.option_count; i++)
            REQUIRE(*link.spec.options[i].name && !strchr(link.spec.options[i].value, '\n'));
    }
    free(text);
    return 0;
}
