/* Byes for later rounds, virtual points and forbidden pairs. */
#include <inttypes.h>
#include <string.h>

#include "tournament/trf/writer.h"

/* The last round for which anything may be arranged. */
static uint32_t last_round(const plb_tournament *t)
{
    size_t last = t->summary.rounds > 0 ? t->summary.rounds : t->summary.recorded;
    for (size_t i = 0; i < t->count && t->summary.rounds == 0; i++)
        last = t->entries[i].arranged_count > last ? t->entries[i].arranged_count : last;
    return (uint32_t)last;
}

static void write_byes(plb_trf_writer *writer, uint32_t round, int bye)
{
    bool open = false;
    for (size_t i = 0; i < writer->tournament->count; i++) {
        if (plb_trf_coming_bye(writer->tournament, i, round) != bye)
            continue;
        if (!open)
            plb_buffer_printf(&writer->text, "240 %c %03" PRIu32,
                              PLB_OUTCOME_CODES[plb_outcome_of_bye(bye)], round);
        plb_buffer_printf(&writer->text, " %4" PRIu32, writer->numbers[i]);
        open = true;
    }
    plb_buffer_puts(&writer->text, open ? "\r\n" : "");
}

static bool have_same_virtual_points(const plb_tournament *t, size_t accelerated, uint32_t round,
                                     uint32_t other)
{
    for (size_t i = 0; i < t->count; i++) {
        if (plb_virtual_points(t, accelerated, i, round) !=
            plb_virtual_points(t, accelerated, i, other))
            return false;
    }
    return true;
}

/* A line for each run of numbers that have the same points in these rounds. */
static void write_virtual_points(plb_trf_writer *writer, size_t accelerated, uint32_t from,
                                 uint32_t to)
{
    const plb_tournament *t = writer->tournament;
    for (size_t first = 0, last = 0; first < t->count; first = ++last) {
        int32_t points = plb_virtual_points(t, accelerated, first, from);
        while (last + 1 < t->count && writer->numbers[last + 1] == writer->numbers[last] + 1 &&
               plb_virtual_points(t, accelerated, last + 1, from) == points)
            last++;
        if (points == 0)
            continue;
        plb_buffer_puts(&writer->text, "250      ");
        plb_trf_put_points(&writer->text, points, 4);
        plb_buffer_printf(&writer->text,
                          " %03" PRIu32 " %03" PRIu32 " %4" PRIu32 " %4" PRIu32 "\r\n", from, to,
                          writer->numbers[first], writer->numbers[last]);
    }
}

static void write_separation(plb_trf_writer *writer, const plb_separation *separation)
{
    const plb_tournament *t = writer->tournament;
    uint32_t last = t->summary.rounds > 0 ? t->summary.rounds : PLB_MAX_ROUNDS;
    last = separation->last_round < last ? separation->last_round : last;
    if (separation->first_round > last)
        return;
    plb_buffer_printf(&writer->text, "260 %03" PRIu32 " %03" PRIu32, separation->first_round, last);
    for (size_t i = 0; i < separation->count; i++)
        plb_buffer_printf(&writer->text, " %4" PRIu32,
                          writer->numbers[plb_index_of(t, separation->numbers[i])]);
    plb_buffer_puts(&writer->text, "\r\n");
}

void plb_trf_write_lists(plb_trf_writer *writer)
{
    const plb_tournament *t = writer->tournament;
    if (t->summary.system != PLB_SWISS)
        return;
    uint32_t last = last_round(t);
    for (uint32_t round = t->summary.recorded + 2; round <= last; round++) {
        for (int bye = PLB_FULL_POINT_BYE; bye > PLB_NO_BYE; bye--)
            write_byes(writer, round, bye);
    }
    size_t accelerated = plb_accelerated_count(t), before = writer->text.length;
    for (uint32_t from = 1, to = 1; from <= last; from = ++to) {
        while (to < last && have_same_virtual_points(t, accelerated, from, to + 1))
            to++;
        write_virtual_points(writer, accelerated, from, to);
    }
    /* With no points stated, the file's code would bring back the method that its zeros set aside.
     */
    if (writer->text.length == before && !t->accelerated && strstr(t->type_code, "BAKU"))
        plb_buffer_puts(&writer->text, "250       0.0 001 001    1    1\r\n");
    for (size_t i = 0; i < t->separation_count; i++)
        write_separation(writer, &t->separations[i]);
}
