/* Random legal chess games for the benchmarks to play. */
#ifndef PLB_BENCH_LOAD_SCRIPT_H
#define PLB_BENCH_LOAD_SCRIPT_H

#include <plyboard/plyboard.h>

enum {
    SCRIPT_PLIES = 80
};

typedef struct {
    char moves[SCRIPT_PLIES][PLB_MOVE_SIZE]; /* in UCI */
} script;

/* Draws a game that does not end, and in which no position comes twice. */
void script_draw(script *game, plb_random *random);

#endif
