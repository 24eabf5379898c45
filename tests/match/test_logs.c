/* Stored matches that every later release must load. Add to tests/match/logs, but never change or
 * remove a file there. A log is lines: the game's name, its stored options, and its events. */
#include <stdio.h>

#include "support/match_host.h"

static void load(host *h, const char *name)
{
    char path[96];
    snprintf(path, sizeof path, "tests/match/logs/%s.log", name);
    char *text = test_read_file(path, NULL), *rest = NULL;
    const plb_match_game *game = plb_match_game_find(strtok_r(text, "\n", &rest));
    assert_ok(host_create(h, game, strtok_r(NULL, "\n", &rest)));
    for (const char *line; (line = strtok_r(NULL, "\n", &rest)) != NULL;) {
        if (host_apply(h, line) != PLB_OK)
            fail_msg("%s: %s", line, h->error.message);
    }
    free(text);
}

/* Morphy's game at the opera, 1858, at a second a move, with offers, an outage and a gift of 15 s.
 * White's 16 timed moves and Black's 15 each gain 2 s and cost 1 s. */
static void chess_format_1(void **state)
{
    host *h = *state;
    load(h, "chess-1");
    expect_end(h, "checkmate", 0);
    expect_view(h, "'fen':'1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17'");
    assert_int_equal(plb_match_ply(h->match), 33);
    expect_times(h, 316000, 330000);
}

static void chess960_format_1(void **state)
{
    host *h = *state;
    load(h, "chess960-1");
    expect_end(h, "timeout", 1);
    expect_view(h, "'moves':['e8b8','e1g1'],'san':['O-O-O','O-O']");
    expect_times(h, 0, 86400000);
}

static void snakes_format_1(void **state)
{
    host *h = *state;
    load(h, "snakes-1");
    expect_end(h, "finished", 0);
    expect_view(h, "'squares':[20,3,6,0],'misses':[0,0,1,0],'out':[false,false,true,true]");
    assert_int_equal(plb_match_ply(h->match), 7);
}

static void every_game_has_a_kept_log(void **state)
{
    for (size_t i = 0; plb_match_game_at(i); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s-1", plb_match_game_at(i)->name);
        load(*state, name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(chess_format_1),
        host_test(chess960_format_1),
        host_test(snakes_format_1),
        host_test(every_game_has_a_kept_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
