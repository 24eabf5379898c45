/* Changing a player's name and standing. */
#include <string.h>

#include "base/error.h"
#include "server/accounts/internal.h"
#include "store/tables/hosts.h"
#include "store/tables/log.h"

static void write_change(operation *self, accounts_player_done *done)
{
    self->player_done = done;
    operation_change_player(self);
}

static refusal make_bot(operation *self, store *db)
{
    return operation_changed(self, store_set_bot(db, self->given.player.id, true));
}

void accounts_make_bot(accounts *self, const store_player *actor, const char *who,
                       accounts_player_done *done, void *context)
{
    write_change(operation_for(self, make_bot, actor, MAY_MANAGE_ACCOUNT, who, context), done);
}

/* ---- Hosts ---- */

static refusal keep_a_host(const operation *self, store *db)
{
    const store_player *player = &self->given.player;
    if (player->role != ROLE_HOST || !*self->actor.id)
        return NO_REFUSAL;
    return store_has_host(db, player->id)
               ? NO_REFUSAL
               : refusal_of(REFUSED_NOT_NOW, "last_host",
                            "a server needs a host; make another player a host first");
}

static store_status set_role(operation *self, store *db, player_role role)
{
    store_status status = store_set_role(db, store_lock_access(db), self->given.player.id, role);
    if (role == ROLE_HOST)
        store_drop_unused_host_link(db);
    access_publish(self->accounts, db, &self->access);
    return status;
}

/* ---- Changing ---- */

static void note(operation *self, store *db, store_status status, const char *action,
                 const char *detail)
{
    if (status != STORE_OK) /* an erasure on another node came first */
        return;
    self->changed = true;
    operation_log(self, db, action, detail);
}

static refusal rename_player(operation *self, store *db)
{
    const store_player *before = &self->given.player;
    store_status status = store_rename_player(db, before->id, self->text);
    note(self, db, status, "player_renamed", before->name);
    if (status != STORE_CONFLICT)
        return NO_REFUSAL;
    plb_error_set(&self->error, PLB_ERR_STATE, 0, 0, "the name \"%s\" is taken", self->text);
    return refusal_of(REFUSED_NOT_NOW, "name_taken", self->error.message);
}

/* Whatever can be refused comes before the first write. */
static refusal change_player(operation *self, store *db)
{
    const player_change *wanted = &self->change;
    const store_player *before = &self->given.player;
    bool new_role = wanted->sets_role && wanted->role != before->role;
    refusal refused = NO_REFUSAL;
    if (new_role || (wanted->sets_blocked && wanted->blocked))
        refused = keep_a_host(self, db);
    if (!refused.kind && wanted->name && strcmp(wanted->name, before->name) != 0)
        refused = rename_player(self, db);
    if (refused.kind)
        return refused;
    if (new_role)
        note(self, db, set_role(self, db, wanted->role), "role_set",
             accounts_role_name(wanted->role));
    if (wanted->sets_muted && wanted->muted != before->muted)
        note(self, db, store_set_muted(db, before->id, wanted->muted),
             wanted->muted ? "player_muted" : "player_unmuted", NULL);
    if (wanted->sets_blocked && wanted->blocked != before->blocked)
        note(self, db, store_set_blocked(db, before->id, wanted->blocked),
             wanted->blocked ? "player_blocked" : "player_unblocked", NULL);
    if (wanted->language && strcmp(wanted->language, before->language) != 0)
        self->changed |= store_set_language(db, before->id, wanted->language) == STORE_OK;
    return NO_REFUSAL;
}

/* The form of BCP 47: two or three letters, then parts of up to eight letters or digits. */
static bool is_language_tag(const char *tag)
{
    size_t length = strspn(tag, "abcdefghijklmnopqrstuvwxyz");
    if (length < 2 || length > 3 || strlen(tag) >= STORE_LANGUAGE_SIZE)
        return false;
    for (tag += length; *tag == '-'; tag += length) {
        length = strspn(++tag, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
        if (length < 1 || length > 8)
            return false;
    }
    return !*tag;
}

static permission needed_for(const player_change *change)
{
    if (change->sets_role)
        return MAY_HOST;
    bool only_language =
        change->language && !change->name && !change->sets_muted && !change->sets_blocked;
    return only_language ? MAY_MANAGE_ACCOUNT : MAY_MANAGE_PLAYER;
}

void accounts_change_player(accounts *self, const store_player *actor, const char *who,
                            const player_change *change, accounts_change_done *done, void *context)
{
    operation *changing =
        operation_for(self, change_player, actor, needed_for(change), who, context);
    changing->change_done = done;
    changing->change = *change;
    refusal refused = NO_REFUSAL;
    if (change->name) {
        changing->change.name = changing->text;
        refused = accounts_clean_name(self, change->name, changing->text, &changing->error);
    }
    if (change->language) {
        changing->change.language = changing->language;
        if (*change->language && !is_language_tag(change->language))
            refused = refusal_malformed("\"language\" must be a tag such as ar or pt-BR, or empty");
        else
            SET_TEXT(changing->language, change->language);
    }
    if (refused.kind)
        operation_end(changing, refused);
    else
        operation_change_player(changing);
}

/* ---- Erasing ---- */

/* A member stays in their groups, unlisted, so that their games stay as hidden as they were. */
static refusal erase(operation *self, store *db)
{
    const store_player *player = &self->given.player;
    refusal refused = keep_a_host(self, db);
    if (refused.kind)
        return refused;
    if (player->role != ROLE_PLAYER)
        set_role(self, db, ROLE_PLAYER);
    refused = operation_changed(self, store_erase_player(db, player->id));
    store_erase_from_log(db, player->id);
    if (!refused.kind)
        operation_log(self, db, "player_erased", NULL);
    return refused;
}

void accounts_erase(accounts *self, const store_player *actor, const char *who,
                    accounts_player_done *done, void *context)
{
    write_change(operation_for(self, erase, actor, MAY_MANAGE_PLAYER, who, context), done);
}
