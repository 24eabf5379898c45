/* Every role, group and membership, in memory, so that a decision needs no store.
 *
 * Only the loop changes it. Other threads read it between directory_lock() and directory_unlock().
 */
#ifndef PLB_SERVER_ACCOUNTS_DIRECTORY_H
#define PLB_SERVER_ACCOUNTS_DIRECTORY_H

#include "server/util/table.h"
#include "store/tables/access.h"

typedef struct directory directory;

typedef struct {
    table_entry entry;
    store_group stored;
    int64_t version; /* the directory's, when this last changed */
} directory_group;

typedef struct {
    const directory_group *group;
    bool organiser;
} directory_membership;

typedef struct {
    table_entry entry;
    char id[STORE_ID_SIZE];
    player_role role;
    int64_t version;
    size_t count;
    directory_membership memberships[];
} directory_player;

directory *directory_new(void);
void directory_free(directory *self);

int64_t directory_version(const directory *self);

/* `changes` were read after a version that the directory once had. Returns whether they are news.
 */
bool directory_apply(directory *self, const store_access_changes *changes);

void directory_lock(directory *self);
void directory_unlock(directory *self);

/* Whether anyone is a host or an organiser. */
bool directory_has_organisers(const directory *self);

/* Never NULL: an unknown id gives a player who is in no group. */
const directory_player *directory_find_player(const directory *self, const char *id);

/* The links of every directory_group, even those that are deleted. */
const list *directory_groups(const directory *self);

/* These give NULL if there is none. */
const directory_group *directory_find_group(const directory *self, const char *id);
const directory_membership *directory_membership_of(const directory_player *player,
                                                    const directory_group *group);

/* Whether the player's role, or one of their groups, has changed since that version. */
bool directory_has_changed(const directory_player *player, int64_t since);

#endif
