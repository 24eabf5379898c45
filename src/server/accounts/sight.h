/* Who sees whom, and who is in whose charge. Off the loop, lock the directory first. */
#ifndef PLB_SERVER_ACCOUNTS_SIGHT_H
#define PLB_SERVER_ACCOUNTS_SIGHT_H

#include "server/accounts/accounts.h"
#include "server/accounts/directory.h"

/* An actor, as the directory knows them. */
typedef struct {
    const directory *directory;
    const directory_player *player;
    const char *id; /* "" for a stranger, and for the command line */
    player_role role;
} viewer;

viewer viewer_of(const directory *all, const store_player *actor);

bool viewer_is(const viewer *self, const char *player);
bool viewer_sees_player(const viewer *self, const char *player);
bool viewer_manages_player(const viewer *self, const char *player);

bool viewer_sees_group(const viewer *self, const char *group);
bool viewer_organises_group(const viewer *self, const char *group);

/* Its people are those who have a seat or are invited, and its creator. */
bool viewer_sees_people_of(const viewer *self, const store_game *game);
bool people_see_each_other(const directory *all, const store_game *game);
bool viewer_sees_game(const viewer *self, const store_game *game);
bool viewer_referees(const viewer *self, const store_game *game);

bool viewer_sees_event(const viewer *self, resource event);
bool viewer_manages_event(const viewer *self, resource event);

bool viewer_sees_study(const viewer *self, resource study);

#endif
