/* A stored event is refused and changes nothing, or it leaves a match that can be played on. */
#include "match/match_fuzz.h"

static void play_on(plb_match *match)
{
    static const char *const actions[] = {
        "{\"action\":\"refund\",\"from\":0,\"to\":9007199254740992}",
        "{\"action\":\"add_time\"}",
        "{\"action\":\"offer_takeback\"}",
        "{\"action\":\"move\",\"move\":\"a3\"}",
        "{\"action\":\"roll\"}",
        "{\"action\":\"claim_draw\"}",
        "{\"action\":\"tick\"}",
        "{\"action\":\"resign\"}",
    };
    plb_match_events *events = NULL;
    REQUIRE(plb_match_events_new(&events, NULL) == PLB_OK);
    for (size_t action = 0; action < PLB_COUNT(actions); action++) {
        for (int seat = PLB_NO_SEAT; seat < plb_match_seats(match); seat++) {
            int64_t now = plb_match_deadline(match) - !strstr(actions[action], "tick");
            plb_match_decide(match, seat, actions[action], now, action, events, NULL);
            for (size_t i = 0; i < plb_match_events_count(events); i++)
                REQUIRE(plb_match_apply(match, plb_match_events_at(events, i), 0, NULL) == PLB_OK);
        }
    }
    plb_match_events_free(events);
}

static void run(plb_match *match, char *rest)
{
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        char *before = view_of(match, INT64_MAX);
        if (plb_match_apply(match, line, 0, NULL) != PLB_OK)
            require_view(match, INT64_MAX, before);
        else
            free(before);
    }
    play_on(match);
    plb_game *game = NULL;
    plb_match_chess_game(match, &game, NULL);
    plb_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    with_match(data, size, run);
    return 0;
}
