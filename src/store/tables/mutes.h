/* Whose chat each player has chosen not to see. */
#ifndef PLB_STORE_TABLES_MUTES_H
#define PLB_STORE_TABLES_MUTES_H

#include "store/tables/players.h"

/* These change nothing the second time. */
void store_add_mute(store *db, const char *player, const char *muted);
void store_remove_mute(store *db, const char *player, const char *muted);

/* These replace `players`, which is zeroed or was filled before: with those whom a player has
 * muted, by name, and with those who have muted a player. */
void store_list_muted(store *db, const char *player, store_players *players);
void store_list_muters(store *db, const char *muted, store_players *players);

#endif
