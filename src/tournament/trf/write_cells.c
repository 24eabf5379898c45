/* What records of several kinds hold. */
#include <stdio.h>
#include <stdlib.h>

#include "tournament/trf/writer.h"

void plb_trf_put_points(plb_buffer *text, int32_t tenths, int width)
{
    char points[16];
    int length = snprintf(points, sizeof points, "%s%d.%d", tenths < 0 ? "-" : "", abs(tenths) / 10,
                          abs(tenths) % 10);
    if (length > width)
        points[length - 2] = '\0';
    plb_buffer_printf(text, "%*.*s", width, width, points);
}

int plb_trf_coming_bye(const plb_tournament *t, size_t index, uint32_t round)
{
    const plb_registration *entry = &t->entries[index];
    int bye = plb_arranged(entry, round).bye;
    if (t->summary.system != PLB_SWISS || (t->summary.rounds > 0 && round > t->summary.rounds))
        return PLB_NO_BYE;
    return bye == PLB_NO_BYE && entry->shown.withdrawn ? PLB_ZERO_POINT_BYE : bye;
}
