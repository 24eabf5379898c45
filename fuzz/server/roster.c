/* Any bytes as a class list. It gives clean names in the file's order, or says what is wrong. */
#include "server/roster/roster.h"

#include <string.h>

#include "base/encoding.h"
#include "base/utf8.h"
#include "fuzz.h"
#include "store/tables/names.h"

static void count_fault(roster_remark kind, size_t line, const char *message, void *user)
{
    (void)line;
    REQUIRE(*message);
    *(size_t *)user += kind == ROSTER_FAULT;
}

static void check(const uint8_t *data, size_t size, roster_options options)
{
    size_t faults = 0;
    options.most_names = ROSTER_MAX_NAMES;
    options.report = count_fault;
    options.user = &faults;
    roster list = { 0 };
    plb_buffer text = { 0 };
    REQUIRE(plb_text_to_utf8(&text, data, size) == PLB_OK);
    bool read = roster_read(&list, plb_buffer_text(&text), text.length, &options);
    roster_outline *columns = calloc(ROSTER_MAX_COLUMNS, sizeof *columns);
    roster_outline_columns(columns, plb_buffer_text(&text), options.skip_header);
    for (const roster_outline *each = columns; each < columns + ROSTER_MAX_COLUMNS; each++) {
        REQUIRE(plb_utf8_valid(each->heading, strlen(each->heading)));
        for (size_t i = 0; i < each->sample_count; i++)
            REQUIRE(plb_utf8_valid(each->samples[i], strlen(each->samples[i])));
    }
    free(columns);
    plb_buffer_free(&text);
    REQUIRE(read == (faults == 0));
    REQUIRE(!read || list.count > 0);
    for (size_t i = 0; i < list.count; i++) {
        const roster_entry *entry = &list.entries[i];
        char again[STORE_NAME_SIZE];
        REQUIRE(plb_utf8_valid(entry->name, strlen(entry->name)));
        REQUIRE(store_clean_name(entry->name, again, NULL) && strcmp(again, entry->name) == 0);
        REQUIRE(entry->line > (i > 0 ? entry[-1].line : 0));
    }
    free(list.entries);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check(data, size, (roster_options){ 0 });
    check(data, size, (roster_options){ .skip_header = true });
    check(data, size, (roster_options){ .columns = { 2, { 2, 0 } }, .skip_header = true });
    return 0;
}
