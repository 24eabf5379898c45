/* Signing up and in, and a player's codes and tokens. */
#include <nettle/memops.h>
#include <string.h>

#include "base/utf8.h"
#include "server/accounts/internal.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

enum {
    SHORTEST_KEY = 20,
    LONGEST_KEY = 64
};

static refusal issue_token(operation *self, store *db)
{
    store_add_token(db, self->given.player.id, self->text, self->given.token_id, self->given.token);
    return NO_REFUSAL;
}

static refusal admit_device(operation *self, store *db)
{
    const store_player *player = &self->given.player;
    refusal refused = accounts_authorize(self->accounts, player, MAY_VISIT, (resource){ 0 });
    if (refused.kind)
        return refused;
    /* Nobody is locked out by devices long forgotten: the oldest makes room. */
    self->changed = store_list_tokens(db, player->id, self->account.tokens) == STORE_MAX_TOKENS;
    if (self->changed)
        store_revoke_token(db, player->id, self->account.tokens[0].id);
    return issue_token(self, db);
}

static void write_with_device(operation *self, const char *device, accounts_credentials_done *done)
{
    self->credentials_done = done;
    if (store_clean_text(device ? device : "", STORE_NAME_LENGTH, "a device's name", self->text,
                         &self->error))
        core_write(self->accounts->core, &self->job);
    else
        operation_end(self, refusal_malformed(self->error.message));
}

/* ---- Signing up ---- */

refusal sign_up_step(operation *self, store *db)
{
    credentials *given = &self->given;
    store_status status =
        *self->key_hash
            ? store_add_player_once(db, self->who, self->key_hash, &given->player, given->code)
            : store_add_player(db, self->who, &given->player, given->code);
    if (status != STORE_OK)
        return refusal_of(REFUSED_NOT_NOW, "name_taken", reason_own_name_taken);
    return *self->key_hash ? admit_device(self, db) : issue_token(self, db);
}

static refusal check_join_code(const char *wanted, const char *given)
{
    if (!wanted)
        return NO_REFUSAL;
    if (!given)
        return refusal_of(REFUSED_FORBIDDEN, "join_code", reason_join_code_needed);
    char hashes[2][STORE_HASH_SIZE];
    store_hash_code(wanted, hashes[0]);
    store_hash_code(given, hashes[1]);
    return memeql_sec(hashes[0], hashes[1], STORE_HASH_SIZE)
               ? NO_REFUSAL
               : refusal_of(REFUSED_FORBIDDEN, "join_code", "that join code is not right");
}

refusal hash_request_key(const char *key, char hash[STORE_HASH_SIZE])
{
    hash[0] = '\0';
    if (!key)
        return NO_REFUSAL;
    size_t length = plb_utf8_count(key, strlen(key));
    if (length < SHORTEST_KEY || length > LONGEST_KEY)
        return refusal_malformed("\"key\" must have 20 to 64 characters");
    store_hash_token(key, hash);
    return NO_REFUSAL;
}

void sign_up_write(operation *self, const char *name, const char *key, const char *device,
                   accounts_credentials_done *done)
{
    self->credentials_done = done;
    refusal refused = accounts_clean_name(self->accounts, name, self->who, &self->error);
    if (!refused.kind)
        refused = hash_request_key(key, self->key_hash);
    if (refused.kind)
        operation_end(self, refused);
    else
        write_with_device(self, device, done);
}

void accounts_sign_up(accounts *self, const char *name, const char *key, const char *join_code,
                      const char *device, accounts_credentials_done *done, void *context)
{
    refusal refused = check_join_code(self->join_code, join_code);
    if (refused.kind)
        done(context, refused, NULL);
    else
        sign_up_write(operation_new(self, sign_up_step, "", context), name, key, device, done);
}

/* ---- Signing in ---- */

static refusal wrong_code(void)
{
    return refusal_of(REFUSED_UNKNOWN_PLAYER, "bad_code", "that sign-in code is not right");
}

static refusal sign_in(operation *self, store *db)
{
    if (store_find_by_code(db, self->who, &self->given.player) != STORE_OK)
        return wrong_code();
    return admit_device(self, db);
}

void accounts_sign_in(accounts *self, const char *code, const char *device,
                      accounts_credentials_done *done, void *context)
{
    write_with_device(operation_new(self, sign_in, code, context), device, done);
}

/* ---- Tokens and codes ---- */

static refusal add_token(operation *self, store *db)
{
    if (self->account.token_count == STORE_MAX_TOKENS)
        return refusal_of(REFUSED_TOO_MANY, "too_many", reason_too_many_tokens);
    return issue_token(self, db);
}

void accounts_add_token(accounts *self, const store_player *actor, const char *who,
                        const char *device, accounts_credentials_done *done, void *context)
{
    write_with_device(operation_for(self, add_token, actor, MAY_MANAGE_ACCOUNT, who, context),
                      device, done);
}

static refusal revoke_token(operation *self, store *db)
{
    self->changed = store_revoke_token(db, self->given.player.id, self->text) == STORE_OK;
    return self->changed ? NO_REFUSAL
                         : refusal_of(REFUSED_NOT_FOUND, "not_found", "you have no such token");
}

void accounts_revoke_token(accounts *self, const store_player *actor, const char *who,
                           const char *token_id, accounts_player_done *done, void *context)
{
    operation *revoking =
        operation_for(self, revoke_token, actor, MAY_MANAGE_ACCOUNT, who, context);
    revoking->player_done = done;
    SET_TEXT(revoking->text, token_id);
    core_write(self->core, &revoking->job);
}

static refusal only_read(operation *self, store *db)
{
    (void)self, (void)db;
    return NO_REFUSAL;
}

void accounts_list_tokens(accounts *self, const store_player *actor, const char *who,
                          accounts_tokens_done *done, void *context)
{
    operation *listing = operation_for(self, only_read, actor, MAY_MANAGE_ACCOUNT, who, context);
    listing->tokens_done = done;
    core_read(self->core, &listing->job);
}

static refusal check_code(operation *self, store *db)
{
    store_player *holder = &self->given.player;
    return store_find_by_code(db, self->text, holder) == STORE_OK &&
                   strcmp(holder->id, self->who) == 0
               ? NO_REFUSAL
               : wrong_code();
}

void accounts_check_code(accounts *self, const store_player *player, const char *code,
                         accounts_player_done *done, void *context)
{
    operation *checking = operation_new(self, check_code, player->id, context);
    checking->player_done = done;
    SET_TEXT(checking->text, code);
    core_read(self->core, &checking->job);
}

static refusal replace_code(operation *self, store *db, const char *action)
{
    const char *id = self->given.player.id;
    refusal refused = operation_changed(self, store_renew_code(db, id, self->given.code));
    if (!refused.kind && strcmp(id, self->actor.id) != 0)
        operation_log(self, db, action, NULL);
    return refused;
}

static refusal renew_code(operation *self, store *db)
{
    return replace_code(self, db, "code_renewed");
}

static refusal renew_code_and_sign_out(operation *self, store *db)
{
    store_revoke_tokens(db, self->given.player.id);
    return replace_code(self, db, "player_signed_out");
}

void accounts_renew_code(accounts *self, const store_player *actor, const char *who, bool sign_out,
                         accounts_credentials_done *done, void *context)
{
    operation *renewing = operation_for(self, sign_out ? renew_code_and_sign_out : renew_code,
                                        actor, MAY_MANAGE_ACCOUNT, who, context);
    renewing->credentials_done = done;
    operation_change_player(renewing);
}
