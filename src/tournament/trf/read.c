/* Which records there are, and the order in which they are read. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/options.h"
#include "base/utf8.h"
#include "tournament/trf/reader.h"

typedef struct {
    char code[4];
    plb_status (*read)(plb_trf_reader *reader); /* NULL: it is written afresh */
    bool refers_to_players;
    bool kept; /* as it is, like every line that is not listed */
} record;

static const record records[] = {
    { "001", plb_trf_read_player, false, false },
    { "012", plb_trf_read_name, false, false },
    { "013", plb_trf_note_teams, false, true },
    { "062", NULL, false, false },
    { "072", NULL, false, false },
    { "092", plb_trf_read_description, false, true },
    { "142", plb_trf_read_rounds, false, false },
    { "152", plb_trf_read_color, false, false },
    { "162", plb_trf_read_scoring, false, false },
    { "192", plb_trf_read_type, false, false },
    { "202", plb_trf_read_tiebreaks, false, false },
    { "212", plb_trf_read_tiebreaks, false, false },
    { "240", plb_trf_read_byes, true, false },
    { "250", plb_trf_read_virtual_range, true, false },
    { "260", plb_trf_read_separation, true, false },
    { "299", plb_trf_read_award, true, true },
    { "310", plb_trf_note_teams, false, true },
    { "BBD", plb_trf_read_bbp_scoring, false, false },
    { "BBF", plb_trf_read_bbp_scoring, false, false },
    { "BBL", plb_trf_read_bbp_scoring, false, false },
    { "BBU", plb_trf_read_bbp_scoring, false, false },
    { "BBW", plb_trf_read_bbp_scoring, false, false },
    { "BBZ", plb_trf_read_bbp_scoring, false, false },
    { "XXA", plb_trf_read_virtual_row, true, false },
    { "XXC", plb_trf_read_color, false, false },
    { "XXK", plb_trf_read_knockout, false, false },
    { "XXP", plb_trf_read_separation, true, false },
    { "XXR", plb_trf_read_rounds, false, false },
    { "XXS", plb_trf_read_javafo_scoring, false, false },
    { "XXZ", plb_trf_read_byes, true, false },
};

/* A line may be indented, as in a letter. Its code is then written in capitals. */
static const record *find_record(plb_trf_line *line)
{
    plb_columns word = { 0, 0 };
    char code[16];
    if (!plb_trf_next_word(line, &word))
        return NULL;
    size_t length =
        strlen(plb_trf_text(line, (plb_columns){ word.first, word.first + 2 }, code, 16));
    for (size_t i = 0; i < PLB_COUNT(records); i++) {
        /* Something may touch the code of a player's line, which is then a faulty one. */
        if (plb_is_word(code, length, records[i].code) && (i == 0 || word.last == word.first + 2)) {
            line->indent = word.first - 1;
            for (int k = 0; k < 3; k++)
                line->chars[line->indent + k] = (uint32_t)records[i].code[k];
            return &records[i];
        }
    }
    return NULL;
}

static void keep_line(plb_trf_reader *reader)
{
    plb_buffer *kept = &reader->tournament->kept;
    plb_trf_append(&reader->line, (plb_columns){ 1, plb_trf_last_column(&reader->line) }, kept);
    plb_buffer_puts(kept, "\r\n");
}

static plb_status read_record(plb_trf_reader *reader, const record *kind, bool second_pass)
{
    plb_tournament *t = reader->tournament;
    if (second_pass != (kind && kind->refers_to_players))
        return PLB_OK;
    /* In a team event's file, the lists are of teams. */
    bool foreign = !kind || (second_pass && reader->teams);
    if (foreign || kind->kept)
        keep_line(reader);
    if (t->count == 0 && !second_pass)
        t->kept_before_players = t->kept.length;
    if (t->kept.failed)
        return plb_fail_memory(reader->error);
    return foreign || !kind->read ? PLB_OK : kind->read(reader);
}

static plb_status read_lines(plb_trf_reader *reader, const plb_buffer *text, bool second_pass)
{
    plb_trf_line *line = &reader->line;
    line->next = plb_buffer_text(text);
    line->end = line->next + text->length;
    line->number = 0;
    bool known = false;
    plb_status status = PLB_OK;
    while (status == PLB_OK && line->next < line->end) {
        status = plb_trf_next_line(line);
        if (status != PLB_OK || line->length == 0)
            continue;
        const record *kind = find_record(line);
        known |= kind != NULL;
        status = read_record(reader, kind, second_pass);
    }
    if (status == PLB_OK && !known)
        return plb_fail_at(reader->error, PLB_ERR_SYNTAX, 1, 1,
                           "this is not a tournament report file: no line starts with 001");
    return status;
}

static int by_number(const void *a, const void *b)
{
    return (int)((const plb_registration *)a)->shown.number -
           (int)((const plb_registration *)b)->shown.number;
}

static plb_status read_text(plb_trf_reader *reader, const plb_buffer *text,
                            const plb_tournament_options *options)
{
    plb_tournament *t = reader->tournament;
    memset(reader->points, -1, sizeof reader->points);
    memset(reader->points_by_color, -1, sizeof reader->points_by_color);
    plb_status status = read_lines(reader, text, false);
    if (status != PLB_OK)
        return status;
    if (!reader->in_file_order && t->count > 0)
        qsort(t->entries, t->count, sizeof *t->entries, by_number);
    plb_count_entrants(t, 0);
    status = plb_trf_settle_scoring(reader);
    if (status == PLB_OK)
        status = plb_trf_settle_system(reader, options);
    if (status == PLB_OK)
        status = plb_trf_make_rounds(reader);
    if (status == PLB_OK)
        status = plb_trf_settle_schedule(reader);
    if (status == PLB_OK)
        status = read_lines(reader, text, true);
    return status == PLB_OK ? plb_trf_finish_rounds(reader) : status;
}

plb_status plb_tournament_from_trf(plb_tournament **tournament, const void *bytes, size_t count,
                                   const plb_tournament_options *options, plb_error *error)
{
    *tournament = NULL;
    plb_tournament_options given;
    plb_status status = plb_options_read(&given, sizeof given, options, error);
    if (status != PLB_OK)
        return status;
    given.size = sizeof given;
    if (count > PLB_MAX_TRF_SIZE)
        return plb_fail(error, PLB_ERR_LIMIT, "a tournament report file has at most 16 MiB");

    plb_error outcome = { 0 };
    plb_buffer text = { 0 };
    plb_trf_reader reader = { .tournament = plb_tournament_blank(),
                              .line = { .error = &outcome },
                              .error = &outcome };
    if (reader.tournament && plb_text_to_utf8(&text, bytes, count) == PLB_OK) {
        reader.tournament->from_file = true;
        status = read_text(&reader, &text, &given);
    } else {
        status = plb_fail_memory(&outcome);
    }
    plb_buffer_free(&text);
    free(reader.line.chars);
    free(reader.players);
    free(reader.entries);
    if (error)
        *error = outcome;
    if (status == PLB_OK)
        *tournament = reader.tournament;
    else
        plb_tournament_free(reader.tournament);
    return status;
}
