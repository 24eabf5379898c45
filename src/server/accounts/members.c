/* Adding players to a group, and removing them. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/accounts/group_job.h"
#include "server/util/reasons.h"

refusal members_check_group(store *db, const char *group, size_t added, plb_error *error)
{
    if (added == 0 || store_count_members(db, group) + (int64_t)added <= GROUPS_MOST_MEMBERS)
        return NO_REFUSAL;
    plb_error_set(error, PLB_ERR_STATE, 0, 0, reason_group_full, GROUPS_MOST_MEMBERS);
    return refusal_of(REFUSED_TOO_MANY, "too_many", error->message);
}

refusal members_check_player(store *db, const store_player *player, plb_error *error)
{
    if (store_count_memberships(db, player->id) < GROUPS_MOST_OF_PLAYER)
        return NO_REFUSAL;
    plb_error_set(error, PLB_ERR_STATE, 0, 0, reason_in_too_many_groups, player->name,
                  GROUPS_MOST_OF_PLAYER);
    return refusal_of(REFUSED_TOO_MANY, "too_many", error->message);
}

static refusal authorize(const group_job *self, permission wanted, const store_player *player)
{
    return accounts_authorize(self->accounts, &self->actor, wanted, (resource){ .player = player });
}

static refusal find(group_job *self, store *db, const char *who, store_player *player)
{
    if (store_find_player(db, who, player) == STORE_OK && *player->name &&
        accounts_sees_player(self->accounts, &self->actor, player->id))
        return NO_REFUSAL;
    plb_error_set(&self->error, PLB_ERR_ARGUMENT, 0, 0, reason_no_player_called, who);
    return refusal_of(REFUSED_NOT_FOUND, "not_found", self->error.message);
}

/* ---- Adding ---- */

typedef struct {
    char id[STORE_ID_SIZE];
    bool is_new;
} addition;

/* Leaves `wanted` zeroed if the player is in the group as asked. */
static refusal plan_addition(group_job *self, store *db, const char *who, addition *wanted)
{
    store_player player;
    bool organiser = false;
    refusal refused = find(self, db, who, &player);
    if (refused.kind)
        return refused;
    bool is_new = !store_find_member(db, self->id, player.id, &organiser);
    if (!is_new && (!self->has_flag || self->flag == organiser))
        return NO_REFUSAL;
    refused = authorize(self, self->flag || organiser ? MAY_HOST : MAY_MANAGE_PLAYER, &player);
    if (!refused.kind && self->flag && player.role == ROLE_PLAYER) {
        plb_error_set(&self->error, PLB_ERR_STATE, 0, 0, reason_not_yet_organiser, player.name);
        refused = refusal_of(REFUSED_NOT_NOW, "state", self->error.message);
    }
    if (!refused.kind && is_new)
        refused = members_check_player(db, &player, &self->error);
    SET_TEXT(wanted->id, player.id);
    wanted->is_new = is_new;
    return refused;
}

static bool has_player(const addition *additions, size_t count, const char *id)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(additions[i].id, id) == 0)
            return true;
    }
    return false;
}

static refusal add(group_job *self, store *db)
{
    addition *additions = os_alloc(GROUPS_MOST_ADDED * sizeof *additions);
    size_t count = 0, newcomers = 0;
    refusal refused = NO_REFUSAL;
    for (const char *who = NULL; !refused.kind && store_next_text(&self->players, &who);) {
        addition wanted = { 0 };
        refused = plan_addition(self, db, who, &wanted);
        if (*wanted.id && !has_player(additions, count, wanted.id)) {
            additions[count++] = wanted;
            newcomers += wanted.is_new;
        }
    }
    if (!refused.kind)
        refused = members_check_group(db, self->id, newcomers, &self->error);
    for (size_t i = 0; !refused.kind && i < count; i++) {
        store_put_member(db, self->version, self->id, additions[i].id, self->flag);
        group_job_log(self, db, "member_added", additions[i].id, self->flag ? "organiser" : NULL);
    }
    free(additions);
    return refused;
}

void accounts_add_members(accounts *self, const store_player *actor, const char *id,
                          const char *const *players, size_t count, const bool *organiser,
                          accounts_group_done *done, void *context)
{
    group_job *job = group_job_new(self, add, actor, id, context);
    job->group_done = done;
    job->has_flag = organiser != NULL;
    job->flag = organiser && *organiser;
    for (size_t i = 0; i < count; i++)
        plb_buffer_append(&job->players, players[i], strlen(players[i]) + 1);
    if (job->players.failed)
        os_out_of_memory();
    group_job_start(job, count <= GROUPS_MOST_ADDED
                             ? NO_REFUSAL
                             : refusal_malformed("at most 1000 players can be added at once"));
}

/* ---- Removing ---- */

static refusal remove_member(group_job *self, store *db)
{
    store_player player;
    bool organiser = false;
    refusal refused = find(self, db, self->name, &player);
    if (refused.kind || !store_find_member(db, self->id, player.id, &organiser))
        return refused;
    if (organiser && strcmp(player.id, self->actor.id) != 0)
        refused = authorize(self, MAY_HOST, &player);
    if (refused.kind)
        return refused;
    store_remove_member(db, self->version, self->id, player.id);
    group_job_log(self, db, "member_removed", player.id, NULL);
    return NO_REFUSAL;
}

void accounts_remove_member(accounts *self, const store_player *actor, const char *id,
                            const char *who, core_done *done, void *context)
{
    group_job *job = group_job_new(self, remove_member, actor, id, context);
    job->done = done;
    SET_TEXT(job->name, who);
    group_job_start(job, NO_REFUSAL);
}
