/* Roles, groups and memberships, as each node keeps them in memory to decide who may do what.
 *
 * Changes to them commit one at a time, each under the next version, with which it marks the groups
 * and players that it touches. So a node catches up by reading the rows above its own version. */
#ifndef PLB_STORE_TABLES_ACCESS_H
#define PLB_STORE_TABLES_ACCESS_H

#include "store/tables/players.h"

typedef struct {
    char id[STORE_ID_SIZE];
    char name[STORE_NAME_SIZE]; /* "" once deleted */
    bool closed;
} store_group;

/* A player's role and one of their groups. One who is in none has a row whose `group` is "". */
typedef struct {
    char player[STORE_ID_SIZE], group[STORE_ID_SIZE];
    player_role role;
    bool organiser;
} store_membership;

/* Start from { 0 }. */
typedef struct {
    int64_t version; /* the latest among these rows, or 0 */
    store_group *groups;
    size_t group_count, group_capacity;
    store_membership *memberships; /* all those of each player who changed, side by side */
    size_t membership_count, membership_capacity;
} store_access_changes;

/* Replaces `changes`. In a writing transaction, call store_lock_access() first. */
void store_read_access_changes(store *db, int64_t after, store_access_changes *changes);
void store_access_changes_free(store_access_changes *changes);

/* Keeps other nodes from changing roles and groups until this transaction ends, and gives the
 * version for its own changes. */
int64_t store_lock_access(store *db);

/* The same lock, for a job that changes players, settings, studies, lessons or homework. Such jobs
 * lock rows in any order, so nodes that did not take turns at them would deadlock. */
void store_await_access(store *db);

/* One who becomes a mere player leaves the groups that they organise. */
store_status store_set_role(store *db, int64_t version, const char *id, player_role role);

/* Adds the player, or changes whether they are one of the group's organisers. */
void store_put_member(store *db, int64_t version, const char *group, const char *player,
                      bool organiser);

#endif
