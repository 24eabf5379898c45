/* Changing a player's name and standing. */
#include "base/error.h"
#include "server/accounts/internal.h"

static void change(operation *self, accounts_player_done *done)
{
    self->player_done = done;
    core_write(self->accounts->core, &self->job);
}

static refusal make_bot(operation *self, store *db)
{
    return operation_changed(self, store_set_bot(db, self->given.player.id, true));
}

void accounts_make_bot(accounts *self, const store_player *actor, const char *who,
                       accounts_player_done *done, void *context)
{
    change(operation_for(self, make_bot, actor, MAY_MANAGE_ACCOUNT, who, context), done);
}

static refusal rename_player(operation *self, store *db)
{
    store_status status = store_rename_player(db, self->given.player.id, self->text);
    if (status != STORE_CONFLICT)
        return operation_changed(self, status);
    plb_error_set(&self->error, PLB_ERR_STATE, 0, 0, "the name \"%s\" is taken", self->text);
    return refusal_of(REFUSED_NOT_NOW, "name_taken", self->error.message);
}

void accounts_rename(accounts *self, const store_player *actor, const char *who, const char *name,
                     accounts_player_done *done, void *context)
{
    char tidy[STORE_NAME_SIZE];
    plb_error error;
    refusal refused = accounts_clean_name(self, name, tidy, &error);
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    operation *renaming =
        operation_for(self, rename_player, actor, MAY_MANAGE_PLAYER, who, context);
    SET_TEXT(renaming->text, tidy);
    change(renaming, done);
}

static refusal block(operation *self, store *db)
{
    return operation_changed(self, store_set_blocked(db, self->given.player.id, true));
}

static refusal unblock(operation *self, store *db)
{
    return operation_changed(self, store_set_blocked(db, self->given.player.id, false));
}

void accounts_set_blocked(accounts *self, const store_player *actor, const char *who, bool blocked,
                          accounts_player_done *done, void *context)
{
    change(operation_for(self, blocked ? block : unblock, actor, MAY_MANAGE_PLAYER, who, context),
           done);
}

static refusal mute(operation *self, store *db)
{
    return operation_changed(self, store_set_muted(db, self->given.player.id, true));
}

static refusal unmute(operation *self, store *db)
{
    return operation_changed(self, store_set_muted(db, self->given.player.id, false));
}

void accounts_set_muted(accounts *self, const store_player *actor, const char *who, bool muted,
                        accounts_player_done *done, void *context)
{
    change(operation_for(self, muted ? mute : unmute, actor, MAY_MANAGE_PLAYER, who, context),
           done);
}

static refusal set_role(operation *self, store *db)
{
    store_status status =
        store_set_role(db, store_lock_access(db), self->given.player.id, self->role);
    access_publish(self->accounts, db, &self->access);
    return operation_changed(self, status);
}

void accounts_set_role(accounts *self, const store_player *actor, const char *who, player_role role,
                       accounts_player_done *done, void *context)
{
    operation *setting = operation_for(self, set_role, actor, MAY_HOST, who, context);
    setting->role = role;
    change(setting, done);
}

/* A member stays in their groups, unlisted, so that their games stay as hidden as they were. */
static refusal erase(operation *self, store *db)
{
    self->role = ROLE_PLAYER;
    if (self->given.player.role != ROLE_PLAYER)
        set_role(self, db);
    return operation_changed(self, store_erase_player(db, self->given.player.id));
}

void accounts_erase(accounts *self, const store_player *actor, const char *who,
                    accounts_player_done *done, void *context)
{
    change(operation_for(self, erase, actor, MAY_MANAGE_PLAYER, who, context), done);
}
