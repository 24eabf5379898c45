/* Going through unfinished games by who is in them, far more cheaply than by loading them. */
#ifndef PLB_STORE_TABLES_PEOPLE_H
#define PLB_STORE_TABLES_PEOPLE_H

#include "store/tables/games.h"

/* The game has only its number, its id, and the ids of its creator and its seats' players. Returns
 * whether to go on. */
typedef bool store_people_visitor(void *context, const store_game *game);

void store_visit_waiting_games(store *db, store_people_visitor *visit, void *context);

/* The lobby or the running games, newest first, from the number that is `below`. */
void store_visit_public_games(store *db, store_phase phase, int64_t below,
                              store_people_visitor *visit, void *context);

#endif
