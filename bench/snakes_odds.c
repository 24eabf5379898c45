/* The processor time that the exact odds of snakes and ladders take. */
#include <plyboard/snakes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/compiler.h"

enum {
    RUNS = 5
};

typedef struct {
    const char *name;
    int32_t squares; /* of a random board; 0: the classic board */
    const char *dice;
    int32_t again_on;
} trial;

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static plb_snakes_rules *make_rules(const trial *t)
{
    plb_snakes_board *board = NULL;
    plb_snakes_dice *dice = NULL;
    plb_snakes_rules *rules = NULL;
    if ((t->squares == 0 || plb_snakes_board_random(&board, t->squares, 1, NULL) == PLB_OK) &&
        plb_snakes_dice_parse(&dice, t->dice, NULL) == PLB_OK) {
        plb_snakes_rules_options options = { sizeof options, board, dice, .again_on = t->again_on };
        plb_snakes_rules_new(&rules, &options, NULL);
    }
    plb_snakes_board_free(board);
    plb_snakes_dice_free(dice);
    return rules;
}

int main(void)
{
    static const trial trials[] = {
        { "classic", 0, "d6", 0 },
        { "random:1000:1", 1000, "d6", 0 },
        { "random:10000:1", 10000, "d6", 0 },
        { "random:10000:1, again on 6", 10000, "d6", 6 },
        { "random:10000:1, 10d20", 10000, "10d20", 0 },
    };
    for (size_t i = 0; i < PLB_COUNT(trials); i++) {
        plb_snakes_rules *rules = make_rules(&trials[i]);
        if (!rules)
            return 1;
        double times[RUNS];
        plb_status status = PLB_OK;
        for (int run = 0; run < RUNS; run++) {
            plb_snakes_odds *odds = NULL;
            clock_t start = clock();
            status = plb_snakes_analyze(&odds, rules, NULL, NULL);
            times[run] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
            plb_snakes_odds_free(odds);
        }
        qsort(times, RUNS, sizeof *times, ascending);
        printf("%-28s %9.2f ms  %s\n", trials[i].name, times[RUNS / 2], plb_status_name(status));
        plb_snakes_rules_free(rules);
    }
    return 0;
}
