/* Groups and their members. For `version`, see store_lock_access(). */
#ifndef PLB_STORE_TABLES_GROUPS_H
#define PLB_STORE_TABLES_GROUPS_H

#include "store/tables/access.h"

/* Gives the group an id. `made_as` names the request that makes it, or is "". */
void store_add_group(store *db, int64_t version, const char *made_as, store_group *group);

/* These do not find a group that was deleted. */
bool store_find_group(store *db, const char *id, store_group *group);
bool store_find_group_made_as(store *db, const char *made_as, store_group *group);

int64_t store_count_groups(store *db);

void store_update_group(store *db, int64_t version, const store_group *group);
void store_delete_group(store *db, int64_t version, const char *id);

typedef struct {
    store_player player;
    bool organiser;
} store_member;

typedef struct {
    store_member *items; /* to free() */
    size_t count, capacity;
} store_members;

/* Replaces `members`, which is zeroed or was filled before, with those who are not erased: first
 * the organisers, and then by name. */
void store_list_members(store *db, const char *group, store_members *members);

/* These count organisers too. The first leaves out erased players. */
int64_t store_count_members(store *db, const char *group);
int64_t store_count_memberships(store *db, const char *player);

/* Whether the player is in the group, and if so whether as one of its organisers. */
bool store_find_member(store *db, const char *group, const char *player, bool *organiser);
void store_remove_member(store *db, int64_t version, const char *group, const char *player);

#endif
