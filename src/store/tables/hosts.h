/* The server's hosts, and the link that makes the first one. Before acting on what these read, call
 * store_lock_access(). */
#ifndef PLB_STORE_TABLES_HOSTS_H
#define PLB_STORE_TABLES_HOSTS_H

#include "store/sql/connection.h"

/* Whether there is a host who is not blocked, other than `besides`, which may be "". */
bool store_has_host(store *db, const char *besides);

/* Replaces any link with the one whose secret has this hash. */
void store_put_host_link(store *db, const char *hash);

/* Whether that is the link. If so, `user` is the player who has used it, or "". */
bool store_find_host_link(store *db, const char *hash, char user[STORE_ID_SIZE]);
void store_use_host_link(store *db, const char *player);
void store_drop_unused_host_link(store *db);

#endif
