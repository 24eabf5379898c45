/* The inside of rules, and the one routine that moves a token. */
#ifndef PLB_SNAKES_RULES_H
#define PLB_SNAKES_RULES_H

#include "snakes/board.h"
#include "snakes/dice.h"

/* Bits that say what play can do with a square. */
enum {
    SNAKES_REACHED = 1, /* a token can come to rest on it */
    SNAKES_FINISHES = 2 /* a token that rests on it can finish */
};

struct plb_snakes_rules {
    plb_snakes_board *board;
    plb_snakes_dice dice;
    plb_snakes_finish finish;
    int32_t again_on;
    int32_t enter_on;
    uint8_t *marks; /* for each square */
};

typedef struct {
    plb_snakes_step *steps;
    size_t capacity;
    size_t count;
} snakes_record;

static inline void plb_snakes_note(snakes_record *record, plb_snakes_step step)
{
    if (record->count < record->capacity)
        record->steps[record->count] = step;
    record->count++;
}

/* Moves the token whose turn it is, with all that follows. True if its seat rolls again. */
bool plb_snakes_move(const plb_snakes_rules *rules, plb_snakes_position *position, int32_t roll,
                     snakes_record *record);

/* What the same routine does to a player who is alone on the board. */
typedef struct {
    int32_t square;
    int32_t misses;
    bool again;
    bool unknown; /* it stopped at an effect that is not solitary */
} snakes_outcome;

snakes_outcome plb_snakes_outcome(const plb_snakes_rules *rules, int32_t square, int32_t roll);

/* Works out the marks of every square, to free(). NULL if memory runs out. */
uint8_t *plb_snakes_mark_squares(const plb_snakes_rules *rules);

#endif
