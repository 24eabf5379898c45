/* The log of what hosts and organisers have done. */
#ifndef PLB_STORE_TABLES_LOG_H
#define PLB_STORE_TABLES_LOG_H

#include "store/sql/connection.h"

/* All but `action` and `detail` are ids. What does not apply is NULL or "". */
typedef struct {
    const char *actor;  /* none for the command line */
    const char *action; /* such as "player_blocked"; docs/host-api.md lists them */
    const char *player, *group, *game, *tournament;

    /* A short text, such as "host" or "300". It may name `player`, as erasing them removes it, but
     * nobody else. */
    const char *detail;
} store_log_entry;

/* Call it in the transaction of the act, and only if that changed something. */
void store_log(store *db, const store_log_entry *entry);

#endif
