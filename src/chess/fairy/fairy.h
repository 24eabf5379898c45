/* Chess with fairy pieces. To the generator they only stand in the way; what it finds is then
 * completed with their moves, and rid of those that they make illegal. */
#ifndef PLB_CHESS_FAIRY_FAIRY_H
#define PLB_CHESS_FAIRY_FAIRY_H

#include "chess/fairy/betza.h"
#include "chess/state.h"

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
};

/* What the rules of every variant file start from. They lack a name, pieces and `fairy`. */
extern const plb_rules plb_fairy_rules;

/* Turns the `count` moves that the generator listed into the legal ones, on any board. */
size_t plb_fairy_complete(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves,
                          size_t count);

/* That side's fairy pieces that attack a square. */
plb_squares plb_fairy_attackers(const plb_state *state, int side, size_t square);

/* The squares on a castling king's path that the enemy's fairy pieces attack. */
plb_squares plb_fairy_castling_dangers(const plb_state *state, size_t king, size_t rook);

/* PLB_OK if the fairy piece on `from` can get there, the king's safety aside. */
plb_status plb_fairy_explain_path(const plb_state *state, size_t from, size_t to, plb_error *error);

#endif
