#include "server/accounts/directory.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/thread.h"

struct directory {
    os_lock *lock;
    int64_t version;
    table groups, players;
    size_t organisers; /* hosts too */
};

directory *directory_new(void)
{
    directory *self = os_alloc(sizeof *self);
    self->lock = os_need(os_lock_new());
    return self;
}

static void free_entries(table *entries)
{
    FOR_EACH_LINK (link, &entries->all)
        free(link);
    table_free(entries);
}

void directory_free(directory *self)
{
    free_entries(&self->groups);
    free_entries(&self->players);
    os_lock_free(self->lock);
    free(self);
}

void directory_lock(directory *self)
{
    os_lock_acquire(self->lock);
}

void directory_unlock(directory *self)
{
    os_lock_release(self->lock);
}

/* ---- Reading ---- */

int64_t directory_version(const directory *self)
{
    return self->version;
}

bool directory_has_organisers(const directory *self)
{
    return self->organisers > 0;
}

const directory_player *directory_find_player(const directory *self, const char *id)
{
    static const directory_player ungrouped;
    const table_entry *found = table_find(&self->players, id);
    return found ? (const directory_player *)found : &ungrouped;
}

const list *directory_groups(const directory *self)
{
    return &self->groups.all;
}

const directory_group *directory_find_group(const directory *self, const char *id)
{
    const directory_group *found = (const directory_group *)table_find(&self->groups, id);
    return found && *found->stored.name ? found : NULL;
}

const directory_membership *directory_membership_of(const directory_player *player,
                                                    const directory_group *group)
{
    for (size_t i = 0; i < player->count; i++) {
        if (player->memberships[i].group == group)
            return &player->memberships[i];
    }
    return NULL;
}

bool directory_has_changed(const directory_player *player, int64_t since)
{
    bool changed = player->version > since;
    for (size_t i = 0; i < player->count; i++)
        changed = changed || player->memberships[i].group->version > since;
    return changed;
}

/* ---- Changing ---- */

/* A deleted group keeps its entry, so that no membership can point to freed memory. */
static void put_group(directory *self, const store_group *stored)
{
    directory_group *group = (directory_group *)table_find(&self->groups, stored->id);
    bool is_new = !group;
    if (is_new)
        group = os_alloc(sizeof *group);
    group->stored = *stored;
    group->version = self->version;
    if (is_new)
        table_add(&self->groups, &group->entry, group->stored.id);
}

static void put_player(directory *self, const store_membership *rows, size_t count)
{
    self->organisers -= directory_find_player(self, rows->player)->role != ROLE_PLAYER;
    self->organisers += rows->role != ROLE_PLAYER;
    table_entry *before = table_find(&self->players, rows->player);
    if (before)
        table_remove(&self->players, before);
    free(before);

    directory_player *player = os_alloc(sizeof *player + count * sizeof *player->memberships);
    SET_TEXT(player->id, rows->player);
    player->role = rows->role;
    player->version = self->version;
    for (size_t i = 0; i < count; i++) {
        const directory_group *group = directory_find_group(self, rows[i].group);
        if (group)
            player->memberships[player->count++] =
                (directory_membership){ group, rows[i].organiser };
    }
    table_add(&self->players, &player->entry, player->id);
}

bool directory_apply(directory *self, const store_access_changes *changes)
{
    if (changes->version <= self->version)
        return false;
    directory_lock(self);
    self->version = changes->version;
    for (size_t i = 0; i < changes->group_count; i++)
        put_group(self, &changes->groups[i]);
    const store_membership *rows = changes->memberships;
    for (size_t first = 0, end = 0; first < changes->membership_count; first = end) {
        while (end < changes->membership_count && strcmp(rows[end].player, rows[first].player) == 0)
            end++;
        put_player(self, &rows[first], end - first);
    }
    directory_unlock(self);
    return true;
}
