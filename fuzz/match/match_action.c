/* Whatever is decided can be applied, and gives the same match when rebuilt from what is stored.
 * An action's line is its seat (anything but a digit is the host), a digit of time, and its JSON.
 */
#include "match/match_fuzz.h"

FUZZ_FLAGS("-max_len=1500", "-entropic=0")

static void run(plb_match *match, char *rest)
{
    plb_match *twin = from_stored_options(match);
    plb_match_events *events = NULL;
    REQUIRE(plb_match_events_new(&events, NULL) == PLB_OK);
    int64_t now = 0;
    uint64_t number = 0;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL && strlen(line) > 2;) {
        int seat = line[0] >= '0' && line[0] <= '9' ? line[0] - '0' : PLB_NO_SEAT;
        now += INT64_C(1) << (line[1] & 15) * 2;
        uint64_t earlier;
        plb_match_repeats(match, seat, line + 2, plb_match_ply(match) / 2, &earlier);
        if (plb_match_decide(match, seat, line + 2, now, number, events, NULL) != PLB_OK)
            REQUIRE(plb_match_events_count(events) == 0);
        for (size_t i = 0; i < plb_match_events_count(events); i++) {
            REQUIRE(plb_match_apply(match, plb_match_events_at(events, i), ++number, NULL) ==
                    PLB_OK);
            REQUIRE(plb_match_apply(twin, plb_match_events_at(events, i), number, NULL) == PLB_OK);
        }
    }
    require_view(twin, now, view_of(match, now));
    plb_match_events_free(events);
    plb_match_free(twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    with_match(data, size, run);
    return 0;
}
