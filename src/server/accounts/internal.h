/* What the files of accounts share. */
#ifndef PLB_SERVER_ACCOUNTS_INTERNAL_H
#define PLB_SERVER_ACCOUNTS_INTERNAL_H

#include "os/memory.h"
#include "server/accounts/accounts.h"
#include "server/accounts/directory.h"
#include "store/tables/groups.h"

/* Broadcast with the id of a player whose name, flags or tokens have changed. */
#define PLAYERS_TOPIC "players"

struct accounts {
    core *core;
    const char *join_code;
    plb_buffer reserved_keys; /* each followed by a NUL */
    table tokens, presences;
    core_timer *sweep;
    directory *directory;
    subscription to_players, to_access, to_core;
    list observers;
    uint64_t changes; /* to players, so far */
};

struct accounts_token {
    table_entry entry;
    char hash[STORE_HASH_SIZE];
    char id[STORE_ID_SIZE];
    store_player player;
    size_t holders;
    int64_t used_at; /* by the steady clock */
    bool revoked;
};

/* A player with all of their tokens, as the store has them. */
typedef struct {
    store_player player;
    size_t token_count;
    store_token tokens[STORE_MAX_TOKENS];
} account;

/* ---- accounts.c ---- */

bool account_read(store *db, const char *who, account *found);

/* Brings memory into line with an account, and tells the observers. */
void accounts_note_change(accounts *self, const account *changed);

/* ---- access.c ---- */

void access_open(accounts *self);
void access_close(accounts *self);

/* In a store job, these read what this node's directory lacks. The second is for a job that has
 * changed roles or groups, and tells the other nodes too. */
void access_read(const accounts *self, store *db, store_access_changes *changes);
void access_publish(const accounts *self, store *db, store_access_changes *changes);

/* When that job is done: takes the changes in if it was `stored`, and frees them. */
void access_apply(accounts *self, store_access_changes *changes, bool stored);

/* ---- members.c ---- */

/* These refuse what would pass a limit: more members in a group, or another group for a player. */
refusal members_check_group(store *db, const char *group, size_t added, plb_error *error);
refusal members_check_player(store *db, const store_player *player, plb_error *error);

/* ---- enrol.c ---- */

/* Logs an act on so many of a group's players, unless they are none. */
void log_count(store *db, const store_player *actor, const char *action, const char *group,
               size_t count);

/* ---- tokens.c ---- */

void tokens_follow_change(accounts *self, const account *changed);

/* Forgets the tokens that nobody holds, and that by `now` have not been used for long. */
void tokens_forget_idle(accounts *self, int64_t now);

/* ---- presence.c ---- */

/* Tells a player's sessions that their tokens are revoked, or that the name has changed. */
void presence_follow_change(accounts *self, const store_player *player);

/* Tells the sessions of those whose role or groups have changed since that version. */
void presence_follow_access(accounts *self, int64_t since);
void presence_locate(store *db, store_player *players, size_t count);
void presence_locate_members(store *db, store_members *members);

/* ---- operation.c ---- */

/* One operation on one account. */
typedef struct operation {
    store_job job;
    accounts *accounts;

    /* On a storage thread. If the operation has an actor, the account has been read by then, and
     * the actor is authorized. */
    refusal (*step)(struct operation *self, store *db);
    bool has_actor;
    store_player actor;
    permission needs;
    char who[STORE_NAME_SIZE];
    char text[STORE_NAME_SIZE]; /* a device, a token's id, a code or a new name */
    char language[STORE_LANGUAGE_SIZE];
    player_change change;              /* whose name and language, if any, are the two above */
    char secret_hash[STORE_HASH_SIZE]; /* of the host's link */
    char key_hash[STORE_HASH_SIZE];    /* of a sign-up's key, or "" */

    /* Just one of these is set. */
    accounts_player_done *player_done;
    accounts_change_done *change_done;
    accounts_credentials_done *credentials_done;
    accounts_tokens_done *tokens_done;
    void *context;

    refusal refused;
    plb_error error;
    credentials given; /* its player is as before any change */
    account account;
    bool changed;                /* for the step to set: every node must then follow the account */
    store_access_changes access; /* for a step that changes a role */
} operation;

/* `who` may be cut short. */
operation *operation_new(accounts *owner, refusal (*step)(operation *self, store *db),
                         const char *who, void *context);

/* The same for an operation that `actor` asks for. */
operation *operation_for(accounts *owner, refusal (*step)(operation *self, store *db),
                         const store_player *actor, permission needs, const char *who,
                         void *context);

/* Ends a step that has updated the player's row, which an erasure may have beaten it to. */
refusal operation_changed(operation *self, store_status status);

/* Starts one that changes the player's own row. */
void operation_change_player(operation *self);

/* Answers and frees it. */
void operation_end(operation *self, refusal refused);

/* Logs the actor's act on the player. `detail` may be NULL. */
void operation_log(const operation *self, store *db, const char *action, const char *detail);

/* ---- sign_in.c ---- */

/* Checks a client's secret for repeating a request, which may be NULL, and gives its hash or "". */
refusal hash_request_key(const char *key, char hash[STORE_HASH_SIZE]);

/* The first takes a sign-up's arguments into an operation and writes it. Its step calls the second.
 */
void sign_up_write(operation *self, const char *name, const char *key, const char *device,
                   accounts_credentials_done *done);
refusal sign_up_step(operation *self, store *db);

#endif
