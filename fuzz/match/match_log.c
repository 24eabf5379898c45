/* A stored event is refused and changes nothing, or it leaves a match that can be played on. */
#include "match/match_fuzz.h"

FUZZ_FLAGS("-max_len=1500", "-entropic=0")

/* Tries two of the actions, as `choice` says: ending a game of chess takes a search. */
static void play_on(plb_match *match, size_t choice)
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
        "{\"action\":\"grant_time\"}",
    };
    plb_match_events *events = NULL;
    REQUIRE(plb_match_events_new(&events, NULL) == PLB_OK);
    for (int round = 0; round < 2; round++, choice /= PLB_COUNT(actions)) {
        size_t action = choice % PLB_COUNT(actions);
        for (int seat = PLB_NO_SEAT; seat < plb_match_seats(match); seat++) {
            int64_t now = plb_match_deadline(match) - !strstr(actions[action], "tick");
            plb_match_decide(match, seat, actions[action], now, action, events, NULL);
            for (size_t i = 0; i < plb_match_events_count(events); i++)
                REQUIRE(plb_match_apply(match, plb_match_events_at(events, i), 0, NULL) == PLB_OK);
        }
    }
    plb_match_events_free(events);
}

/* The twin gets only the events that the match took, so a refused one must have left no trace. */
static void run(plb_match *match, char *rest)
{
    plb_match *twin = from_stored_options(match);
    size_t choice = rest ? strlen(rest) : 0;
    bool refused = false;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (plb_match_apply(match, line, 0, NULL) == PLB_OK)
            REQUIRE(plb_match_apply(twin, line, 0, NULL) == PLB_OK);
        else
            refused = true;
    }
    char *view = view_of(match, INT64_MAX);
    if (refused)
        require_view(twin, INT64_MAX, view);
    else
        free(view);
    plb_match_free(twin);
    play_on(match, choice);
    plb_game *game = NULL;
    plb_match_chess_game(match, &game, NULL);
    plb_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    with_match(data, size, run);
    return 0;
}
