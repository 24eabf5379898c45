/* What all operations that change a group share: authorizing, publishing and answering. */
#ifndef PLB_SERVER_ACCOUNTS_GROUP_JOB_H
#define PLB_SERVER_ACCOUNTS_GROUP_JOB_H

#include "server/accounts/internal.h"

typedef struct group_job {
    store_job job;
    accounts *accounts;
    store_player actor;
    char id[STORE_ID_SIZE]; /* "" for a group that is to be made */

    /* On a storage thread, with `version` set and any `group` read. If it refuses, it has written
     * nothing. */
    refusal (*step)(struct group_job *self, store *db);
    int64_t version;
    store_group group;

    /* What was asked for. The flag is `closed` of a group, or `organiser` of its members. */
    char name[STORE_NAME_SIZE];
    char made_as[STORE_ID_SIZE + GROUPS_KEY_LENGTH];
    bool has_flag, flag;
    plb_buffer players;

    /* Just one of these is set. */
    accounts_group_done *group_done;
    core_done *done;
    void *context;

    refusal refused;
    plb_error error;
    bool changed;
    store_access_changes access;
} group_job;

/* `id` is NULL for a group that is to be made. */
group_job *group_job_new(accounts *owner, refusal (*step)(group_job *self, store *db),
                         const store_player *actor, const char *id, void *context);

/* Runs it and frees it. It ends at once if the actor may not do it, or else with `refused`. */
void group_job_start(group_job *self, refusal refused);

/* A step calls it for each change that it makes. `player` and `detail` may be NULL. */
void group_job_log(group_job *self, store *db, const char *action, const char *player,
                   const char *detail);

#endif
