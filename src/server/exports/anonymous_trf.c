/* A report file without what tells who its players are. A tournament's log keeps that text for
 * good, and an erased player's name must not stay behind in it. */
#include <string.h>

#include "base/utf8.h"
#include "server/exports/internal.h"

/* Other records may name players, teams or arbiters, and say nothing about pairings or points. */
static bool is_kept(const char *line)
{
    static const char codes[][4] = { "001", "092", "142", "152", "162", "192", "202", "212",
                                     "240", "250", "260", "299", "BBF", "XXC", "XXK", "XXS" };
    for (size_t i = 0; i < PLB_COUNT(codes); i++) {
        if (strncmp(line, codes[i], 3) == 0)
            return true;
    }
    return false;
}

/* The sex; the name; the federation, FIDE's number and the date of birth. */
static bool is_personal(int column)
{
    return column == 10 || (column >= 15 && column <= 47) || (column >= 54 && column <= 79);
}

static void append_player(const char *line, size_t length, plb_buffer *out)
{
    uint32_t character;
    int column = 1;
    for (size_t size; (size = plb_utf8_decode(line, length, &character)) > 0; column++) {
        if (is_personal(column))
            plb_buffer_put(out, ' ');
        else
            plb_buffer_append(out, line, size);
        line += size;
        length -= size;
    }
}

void trf_append_anonymous(const char *trf, plb_buffer *out)
{
    for (size_t length; *trf; trf += length) {
        length = strcspn(trf, "\n");
        length += trf[length] == '\n';
        if (strncmp(trf, "001", 3) == 0)
            append_player(trf, length, out);
        else if (is_kept(trf))
            plb_buffer_append(out, trf, length);
    }
}
