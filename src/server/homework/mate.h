/* Forced mates, by trying every move. In a variant, any win on the board counts as mate.
 *
 * `moves` counts the attacker's. A search gives up beyond MATE_MOST_MOVES, or after a fixed number
 * of positions, so the same question always has the same answer. */
#ifndef PLB_SERVER_HOMEWORK_MATE_H
#define PLB_SERVER_HOMEWORK_MATE_H

#include <plyboard/position.h>

enum {
    MATE_MOST_MOVES = 5
};

/* Whether this legal move is proved to mate in at most `moves`, itself included. */
bool mate_follows(const plb_position *position, plb_move move, int moves);

/* A move of the quickest mate, or PLB_NO_MOVE. */
plb_move mate_attack(const plb_position *position, int moves);

/* For the defender, who has a legal move: the one that puts the mate off longest. */
plb_move mate_defend(const plb_position *position, int moves);

#endif
