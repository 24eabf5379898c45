/* What a host pays for live chess matches: the time to decide and apply a move, and the memory.
 * The matches move in turn, as on a server, so each is cold when its move comes.
 *
 *   match [MATCHES]
 */
#include <plyboard/plyboard.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    PLIES = 80,
    GAMES = 100, /* that differ */
    ACTION_SIZE = 48
};

static char actions[GAMES][PLIES][ACTION_SIZE];
static plb_error error;

static void require(plb_status status)
{
    if (status != PLB_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

/* False if the random game ends too soon. */
static bool draw_game(char moves[PLIES][ACTION_SIZE], plb_random *random)
{
    plb_position position;
    plb_position_start(&position, NULL);
    for (int ply = 0; ply < PLIES; ply++) {
        plb_move legal[PLB_MAX_MOVES];
        size_t count = plb_position_moves(&position, legal, PLB_MAX_MOVES);
        plb_move move = legal[plb_random_below(random, count)];
        char uci[PLB_MOVE_SIZE];
        plb_position_uci(&position, move, uci, sizeof uci);
        snprintf(moves[ply], ACTION_SIZE, "{\"action\":\"move\",\"move\":\"%s\"}", uci);
        plb_position_play_unchecked(&position, move);
        if (plb_position_outcome(&position).reason != PLB_ACTIVE)
            return false;
    }
    return true;
}

static void act(plb_match *match, plb_match_events *events, const char *action, int ply)
{
    int64_t now = INT64_C(1700000000000) + ply * 1000;
    require(plb_match_decide(match, plb_match_turn(match), action, now, 0, events, &error));
    for (size_t i = 0; i < plb_match_events_count(events); i++)
        require(plb_match_apply(match, plb_match_events_at(events, i), (uint64_t)ply, &error));
}

static double resident_kb(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}

int main(int argc, char **argv)
{
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 5000;
    plb_match **matches = count > 0 ? calloc((size_t)count, sizeof(plb_match *)) : NULL;
    if (!matches) {
        fputs("usage: match [MATCHES]\n", stderr);
        return 2;
    }
    plb_random random = plb_random_seeded(1);
    for (int game = 0; game < GAMES;)
        game += draw_game(actions[game], &random);
    plb_match_events *events = NULL;
    require(plb_match_events_new(&events, &error));

    double empty = resident_kb();
    for (long i = 0; i < count; i++) {
        require(plb_match_new(&matches[i], plb_match_game_find("chess"), "{\"clock\":\"300+3\"}", 0,
                              &error));
        act(matches[i], events, "{\"action\":\"start\"}", 0);
    }
    clock_t began = clock();
    for (int ply = 1; ply <= PLIES; ply++) {
        for (long i = 0; i < count; i++)
            act(matches[i], events, actions[i % GAMES][ply - 1], ply);
        if (ply == 1 || ply % 40 == 0)
            printf("ply %d: %.1f KiB a match\n", ply, (resident_kb() - empty) / (double)count);
    }
    printf("%.2f us of CPU a move\n",
           1e6 * (double)(clock() - began) / CLOCKS_PER_SEC / PLIES / (double)count);

    for (long i = 0; i < count; i++)
        plb_match_free(matches[i]);
    plb_match_events_free(events);
    free(matches);
    return 0;
}
