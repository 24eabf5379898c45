/* Who is online. A node subscribes to a topic for each of its players, on which nothing is ever
 * published: the store's record of the subscription is how other nodes know. */
#include <plyboard/match.h>
#include <stdlib.h>
#include <string.h>

#include "server/accounts/internal.h"

#define ONLINE_TOPIC "online:"

typedef struct presence {
    table_entry entry;
    accounts *accounts;
    char id[STORE_ID_SIZE];
    char name[STORE_NAME_SIZE]; /* as the sessions last heard it */
    char language[STORE_LANGUAGE_SIZE];
    player_role role;
    bool muted;
    list sessions;
    subscription online;
} presence;

static void ignore(subscription *online, const store_message *message)
{
    (void)online, (void)message;
}

void accounts_begin_session(accounts *self, accounts_session *session, accounts_token *token)
{
    presence *player = (presence *)table_find(&self->presences, token->player.id);
    if (!player) {
        player = os_alloc(sizeof *player);
        *player = (presence){ .accounts = self,
                              .role = token->player.role,
                              .muted = token->player.muted,
                              .online.receive = ignore };
        SET_TEXT(player->id, token->player.id);
        SET_TEXT(player->name, token->player.name);
        SET_TEXT(player->language, token->player.language);
        table_add(&self->presences, &player->entry, player->id);
        topics_subscribe(self->core, &player->online,
                         store_message_on(ONLINE_TOPIC, player->id).topic);
    }
    session->token = accounts_token_hold(token);
    session->presence = player;
    list_append(&player->sessions, &session->link);
}

void accounts_end_session(accounts_session *session)
{
    presence *player = session->presence;
    if (!player)
        return;
    list_remove(&player->sessions, &session->link);
    accounts_token_release(session->token);
    *session = (accounts_session){ .signed_out = session->signed_out,
                                   .renamed = session->renamed,
                                   .account_changed = session->account_changed };
    if (player->sessions.first)
        return;
    topics_unsubscribe(&player->online);
    table_remove(&player->accounts->presences, &player->entry);
    free(player);
}

static void announce_account(presence *player)
{
    FOR_EACH_LINK (link, &player->sessions) {
        accounts_session *each = ITEM_OF(link, accounts_session, link);
        if (each->account_changed && !each->token->revoked)
            each->account_changed(each);
    }
}

void presence_follow_access(accounts *self, int64_t since)
{
    FOR_EACH_LINK (link, &self->presences.all) {
        presence *each = (presence *)link;
        if (directory_has_changed(directory_find_player(self->directory, each->id), since))
            announce_account(each);
    }
}

void presence_follow_change(accounts *self, const store_player *player)
{
    presence *found = (presence *)table_find(&self->presences, player->id);
    if (!found)
        return;
    if (found->role != player->role || found->muted != player->muted ||
        strcmp(found->language, player->language) != 0)
        announce_account(found);
    found->role = player->role;
    found->muted = player->muted;
    SET_TEXT(found->language, player->language);
    bool renamed = strcmp(found->name, player->name) != 0;
    SET_TEXT(found->name, player->name);
    FOR_EACH_LINK (link, &found->sessions) {
        accounts_session *each = ITEM_OF(link, accounts_session, link);
        if (each->token->revoked)
            each->signed_out(each);
        else if (renamed && each->renamed)
            each->renamed(each);
    }
}

bool accounts_is_online(const accounts *self, const store_player *player)
{
    return player->elsewhere || table_find(&self->presences, player->id);
}

size_t accounts_count_online(const accounts *self)
{
    return self->presences.all.count;
}

/* ---- At other nodes ---- */

void presence_locate(store *db, store_player *players, size_t count)
{
    store_player **each = (store_player **)os_alloc(count * sizeof(store_player *));
    for (size_t i = 0; i < count; i++)
        each[i] = &players[i];
    store_find_elsewhere(db, ONLINE_TOPIC, each, count);
    free((void *)each);
}

void presence_locate_members(store *db, store_members *members)
{
    if (members->count == 0)
        return;
    store_player **each = (store_player **)os_alloc(members->count * sizeof(store_player *));
    for (size_t i = 0; i < members->count; i++)
        each[i] = &members->items[i].player;
    store_find_elsewhere(db, ONLINE_TOPIC, each, members->count);
    free((void *)each);
}

void accounts_locate_seated(store *db, store_game *games, size_t count)
{
    store_player **each = (store_player **)os_alloc(count * PLB_MAX_SEATS * sizeof(store_player *));
    size_t seated = 0;
    for (size_t i = 0; i < count; i++) {
        for (int seat = 0; seat < games[i].seat_count; seat++)
            each[seated++] = &games[i].seats[seat].player;
    }
    store_find_elsewhere(db, ONLINE_TOPIC, each, seated);
    free((void *)each);
}

void accounts_locate_creators(store *db, store_offers *offers)
{
    if (offers->count == 0)
        return;
    store_player **each = (store_player **)os_alloc(offers->count * sizeof(store_player *));
    for (size_t i = 0; i < offers->count; i++)
        each[i] = &offers->items[i].creator;
    store_find_elsewhere(db, ONLINE_TOPIC, each, offers->count);
    free((void *)each);
}
