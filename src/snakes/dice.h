/* The inside of dice. */
#ifndef PLB_SNAKES_DICE_H
#define PLB_SNAKES_DICE_H

#include <plyboard/snakes.h>

enum {
    SNAKES_MAX_SCRIPT = 1000
};

/* Holds no memory of its own, so assignment copies it. */
struct plb_snakes_dice {
    plb_snakes_roll (*roll)(const plb_snakes_dice *dice, plb_random *random, uint32_t index);
    int32_t highest;
    bool has_odds; /* if not, `chance` only tells which rolls are possible */
    double chance[PLB_SNAKES_MAX_ROLL + 1];
    union {
        struct {
            int32_t count;
            int32_t sides;
        } fair;
        uint64_t running_weight[PLB_SNAKES_MAX_ROLL + 1];
        struct {
            uint32_t length;
            uint8_t rolls[SNAKES_MAX_SCRIPT];
        } script;
        struct {
            plb_snakes_roller roller;
            void *user;
        } custom;
    };
};

void plb_snakes_dice_fair(plb_snakes_dice *dice, int32_t count, int32_t sides);

static inline bool plb_snakes_dice_show(const plb_snakes_dice *dice, int32_t roll)
{
    return roll >= 1 && roll <= dice->highest && dice->chance[roll] > 0;
}

#endif
