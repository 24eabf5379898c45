#include "server/accounts/sight.h"

#include <string.h>

viewer viewer_of(const directory *all, const store_player *actor)
{
    const char *id = actor ? actor->id : "";
    const directory_player *player = directory_find_player(all, id);
    return (viewer){ all, player, id, actor && !*id ? actor->role : player->role };
}

bool viewer_is(const viewer *self, const char *player)
{
    return *self->id && player && strcmp(self->id, player) == 0;
}

/* ---- Players ---- */

static bool is_in_closed_group(const directory_player *player)
{
    for (size_t i = 0; i < player->count; i++) {
        if (player->memberships[i].group->stored.closed && !player->memberships[i].organiser)
            return true;
    }
    return false;
}

static bool share_closed_group(const directory_player *one, const directory_player *other)
{
    for (size_t i = 0; i < one->count; i++) {
        const directory_group *group = one->memberships[i].group;
        if (group->stored.closed && directory_membership_of(other, group))
            return true;
    }
    return false;
}

bool viewer_sees_player(const viewer *self, const char *player)
{
    const directory_player *other = directory_find_player(self->directory, player);
    return self->role == ROLE_HOST || other->role == ROLE_HOST ||
           (!is_in_closed_group(self->player) && !is_in_closed_group(other)) ||
           share_closed_group(self->player, other);
}

bool viewer_manages_player(const viewer *self, const char *player)
{
    if (self->role != ROLE_ORGANISER)
        return self->role == ROLE_HOST;
    const directory_player *other = directory_find_player(self->directory, player);
    for (size_t i = 0; other->role == ROLE_PLAYER && i < other->count; i++) {
        const directory_membership *own =
            directory_membership_of(self->player, other->memberships[i].group);
        if (own && own->organiser)
            return viewer_sees_player(self, player);
    }
    return false;
}

/* ---- Groups ---- */

static const directory_membership *membership_in(const viewer *self, const char *group)
{
    return directory_membership_of(self->player, directory_find_group(self->directory, group));
}

bool viewer_sees_group(const viewer *self, const char *group)
{
    return self->role == ROLE_HOST ? directory_find_group(self->directory, group) != NULL
                                   : membership_in(self, group) != NULL;
}

bool viewer_organises_group(const viewer *self, const char *group)
{
    const directory_membership *own = membership_in(self, group);
    return self->role == ROLE_HOST || (self->role == ROLE_ORGANISER && own && own->organiser);
}

/* ---- Games ---- */

/* The creator is person -1. The id is "" for the computer, and for an open seat. */
static const char *person_at(const store_game *game, int seat)
{
    return seat < 0 ? game->creator.id : game->seats[seat].player.id;
}

bool viewer_sees_people_of(const viewer *self, const store_game *game)
{
    for (int i = -1; i < game->seat_count; i++) {
        if (*person_at(game, i) && !viewer_sees_player(self, person_at(game, i)))
            return false;
    }
    return true;
}

bool people_see_each_other(const directory *all, const store_game *game)
{
    for (int i = 0; i < game->seat_count; i++) {
        viewer person = viewer_of(all, &game->seats[i].player);
        if (*person.id && !viewer_sees_people_of(&person, game))
            return false;
    }
    return true;
}

bool viewer_sees_game(const viewer *self, const store_game *game)
{
    for (int i = -1; i < game->seat_count; i++) {
        if (viewer_is(self, person_at(game, i)))
            return true;
    }
    return viewer_sees_people_of(self, game) || viewer_referees(self, game);
}

bool viewer_referees(const viewer *self, const store_game *game)
{
    if (self->role != ROLE_ORGANISER)
        return self->role == ROLE_HOST;
    const store_game_link *event = &game->tournament;
    if (viewer_manages_event(self, (resource){ .owner = event->owner, .group = event->group }))
        return true;
    size_t managed = 0;
    for (int i = 0; i < game->seat_count; i++) {
        if (!*person_at(game, i))
            continue;
        if (!viewer_manages_player(self, person_at(game, i)))
            return false;
        managed++;
    }
    return managed > 0;
}

/* ---- Tournaments ---- */

bool viewer_manages_event(const viewer *self, resource event)
{
    return (self->role == ROLE_ORGANISER && viewer_is(self, event.owner)) ||
           viewer_organises_group(self, event.group ? event.group : "");
}

bool viewer_sees_event(const viewer *self, resource event)
{
    if (viewer_is(self, event.owner) || viewer_manages_event(self, event))
        return true;
    for (size_t i = 0; i < event.entrant_count; i++) {
        if (viewer_is(self, event.entrants[i]))
            return true;
    }
    const directory_group *group =
        directory_find_group(self->directory, event.group ? event.group : "");
    if (group && group->stored.closed)
        return directory_membership_of(self->player, group) != NULL;
    for (size_t i = 0; i < event.entrant_count; i++) {
        if (*event.entrants[i] && !viewer_sees_player(self, event.entrants[i]))
            return false;
    }
    return viewer_sees_player(self, event.owner);
}

/* ---- Studies ---- */

/* A group has a study only while its owner is in the group. */
bool viewer_sees_study(const viewer *self, resource study)
{
    if (viewer_is(self, study.owner))
        return true;
    const directory_player *player = directory_find_player(self->directory, study.owner);
    viewer owner = { self->directory, player, study.owner, player->role };
    return viewer_sees_player(self, study.owner) &&
           (study.by_link ||
            (viewer_sees_group(self, study.group) && viewer_sees_group(&owner, study.group)));
}
