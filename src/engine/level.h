/* The levels of play. A weak level errs as people do: it looks less far ahead, misjudges
 * positions, and fails to see some moves, its own and the opponent's alike. */
#ifndef PLB_ENGINE_LEVEL_H
#define PLB_ENGINE_LEVEL_H

#include <plyboard/engine.h>

typedef struct {
    uint32_t depth; /* 0: no limit */
    uint32_t nodes;
    int misjudgement; /* the largest error in a position's value, in centipawns */
    int oversight;    /* the chance, in percent, of not seeing an ordinary move in a line */
    int inattention;  /* the same for a move on the board, so that a free piece may be left */
} plb_level;

/* `number` is from 1 to PLB_TOP_LEVEL. */
const plb_level *plb_level_at(uint32_t number);

/* Both hold for a whole search, which has one `mood`, so that it is consistent in its errors. */
int plb_level_misjudges(const plb_level *level, uint64_t mood, uint64_t key);
bool plb_level_overlooks(int percent, uint64_t mood, int side, plb_move move, plb_move previous);

#endif
