/* What the rules on the engine need to know of the tournament games that are running. */
#ifndef PLB_STORE_TABLES_FAIR_PLAY_H
#define PLB_STORE_TABLES_FAIR_PLAY_H

#include "store/sql/connection.h"

bool store_is_in_tournament_game(store *db, const char *player);

/* Appends, each with a NUL, the latest event with a "fen" of each such game of chess that has
 * reached `least_ply`. */
void store_load_tournament_positions(store *db, int least_ply, plb_buffer *events);

#endif
