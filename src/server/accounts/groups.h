/* The part of accounts.h for groups of players, such as a class. `id` is a group's. */
#ifndef PLB_SERVER_ACCOUNTS_GROUPS_H
#define PLB_SERVER_ACCOUNTS_GROUPS_H

#include "server/core/core.h"
#include "store/tables/groups.h"

typedef struct accounts accounts;

enum {
    GROUPS_MOST = 2000,
    GROUPS_MOST_MEMBERS = 5000,
    GROUPS_MOST_OF_PLAYER = 500,
    GROUPS_MOST_ADDED = 1000, /* in one operation */
    GROUPS_KEY_LENGTH = 64
};

/* A group as one player sees it. */
typedef struct {
    store_group group;
    bool organiser; /* they may manage it */
    size_t size;    /* the members whom they see, without its organisers */
} group_view;

typedef struct {
    group_view *items; /* to free() */
    size_t count;
} group_views;

/* ---- Reading ---- */

/* The groups that a player is in, by name, from memory and so without their sizes. */
group_views accounts_groups_of(const accounts *self, const store_player *player);

typedef void accounts_groups_done(void *context, refusal refused, const group_views *groups);

/* The same with sizes. A host gets every group. */
void accounts_list_groups(accounts *self, const store_player *actor, accounts_groups_done *done,
                          void *context);

/* The members are those whom the actor sees, and are fit for accounts_is_online(). */
typedef void accounts_group_done(void *context, refusal refused, const group_view *group,
                                 const store_members *members);

void accounts_show_group(accounts *self, const store_player *actor, const char *id,
                         accounts_group_done *done, void *context);

/* ---- Changing ---- */

/* What is NULL stays as it is. */
typedef struct {
    const char *name;
    const bool *closed;
} group_changes;

/* The actor becomes its organiser. The same `key`, which may be NULL, gives the same group. */
void accounts_make_group(accounts *self, const store_player *actor, group_changes wanted,
                         const char *key, accounts_group_done *done, void *context);
void accounts_change_group(accounts *self, const store_player *actor, const char *id,
                           group_changes wanted, accounts_group_done *done, void *context);

/* Its members keep their accounts. */
void accounts_delete_group(accounts *self, const store_player *actor, const char *id,
                           core_done *done, void *context);

/* `players` are ids or names. All are added, or none. If `organiser` is
 * NULL, new players become members, and those who are in the group stay what they are. */
void accounts_add_members(accounts *self, const store_player *actor, const char *id,
                          const char *const *players, size_t count, const bool *organiser,
                          accounts_group_done *done, void *context);

/* Succeeds too if the player is not in the group. */
void accounts_remove_member(accounts *self, const store_player *actor, const char *id,
                            const char *who, core_done *done, void *context);

#endif
