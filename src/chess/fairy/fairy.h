/* Chess with fairy pieces. To the generator they only stand in the way; what it finds is then
 * completed with their moves, and rid of those that they make illegal. */
#ifndef PLB_CHESS_FAIRY_FAIRY_H
#define PLB_CHESS_FAIRY_FAIRY_H

#include "chess/fairy/aims.h"
#include "chess/fairy/betza.h"

#define FIRST_FAIRY_KIND ((plb_kind)(PLB_KING + 1))

enum {
    KIND_NAME_SIZE = 16
};

typedef struct {
    char name[KIND_NAME_SIZE];
    char betza[LONGEST_BETZA + 1];
    plb_movement movement;
} plb_fairy_kind;

struct plb_fairy {
    const plb_fairy_kind *kinds; /* from FIRST_FAIRY_KIND on */
    uint32_t promotions[2];      /* by side: bit n allows kind n */
    bool double_step;
    plb_aims aims;
};

/* What the rules of every variant file start from. They lack a name, pieces and `fairy`. */
extern const plb_rules plb_fairy_rules;

#endif
