/* The games that the computer plays. */
#ifndef PLB_SERVER_GAMES_BRAINS_H
#define PLB_SERVER_GAMES_BRAINS_H

#include "server/computer/brain.h"

extern const computer_brain chess_brain, snakes_brain;

#endif
