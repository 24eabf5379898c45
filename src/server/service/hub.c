/* Who listens, and telling them. */
#include <stdlib.h>
#include <string.h>

#include "server/service/internal.h"

/* A player who is online. */
typedef struct svc_presence {
    table_entry entry;
    char id[STORE_ID_SIZE];
    size_t holders;
    list listeners; /* to the player's own notices */
} presence;

static const char *player_of(const svc_listener *listener)
{
    return listener->token ? listener->token->player.id : "";
}

static void come_online(svc *service, svc_listener *listener)
{
    presence *player = (presence *)table_find(&service->presences, player_of(listener));
    if (!player) {
        player = os_alloc(sizeof *player);
        SET_TEXT(player->id, player_of(listener));
        table_add(&service->presences, &player->entry, player->id);
    }
    svc_note_player_interest(service, player->id);
    player->holders++;
    listener->presence = player;
}

bool svc_is_online(const svc *service, const store_player *player)
{
    return player->elsewhere || table_find(&service->presences, player->id);
}

bool svc_follows_own_notices(const svc *service, const char *player)
{
    const presence *found = (presence *)table_find(&service->presences, player);
    return found && found->listeners.first;
}

static void listen_among(svc *service, list *among, svc_listener *listener)
{
    listener->service = service;
    listener->among = among;
    list_append(among, &listener->link);
}

void svc_listen_to_server(svc *service, svc_listener *listener)
{
    if (listener->token)
        come_online(service, listener);
    listen_among(service, &service->server_listeners, listener);
}

void svc_listen_to_player(svc *service, svc_listener *listener)
{
    come_online(service, listener);
    listen_among(service, &listener->presence->listeners, listener);
}

void svc_listen_to_lobby(svc *service, svc_listener *listener)
{
    listen_among(service, &service->lobby_listeners, listener);
    svc_note_lobby_interest(service);
}

/* Changes of presence are gathered, so that a crowd's arrival is not told once for each. */
void svc_note_presence(svc_game *game)
{
    if (!game->presence_changed)
        list_append(&game->service->presence_changed, &game->presence_link);
    game->presence_changed = true;
    svc_note_game_interest(game);
}

void svc_start_listening(svc_game *game, svc_listener *listener)
{
    listener->game = svc_game_hold(game);
    listen_among(game->service, &game->listeners, listener);
    svc_note_presence(game);
}

void svc_stop_listening(svc_listener *listener)
{
    if (listener->backlog)
        svc_abandon_backlog(listener->backlog);
    if (listener->among)
        list_remove(listener->among, &listener->link);
    if (listener->among && listener->among == &listener->service->lobby_listeners)
        svc_note_lobby_interest(listener->service);
    if (listener->presence)
        svc_note_player_interest(listener->service, listener->presence->id);
    if (listener->game) {
        svc_note_presence(listener->game);
        svc_game_release(listener->game);
    }
    if (listener->presence && --listener->presence->holders == 0) {
        table_remove(&listener->service->presences, &listener->presence->entry);
        free(listener->presence);
    }
    *listener = (svc_listener){ .notify = listener->notify, .token = listener->token };
}

store_company svc_company_here(const svc_game *game)
{
    store_company here = { 0 };
    FOR_EACH_LINK (link, &game->listeners) {
        const char *player = player_of(ITEM_OF(link, svc_listener, link));
        uint32_t seats = 0;
        for (int i = 0; *player && i < game->info.seat_count; i++) {
            if (game->info.seats[i].taken && strcmp(game->info.seats[i].player.id, player) == 0)
                seats |= 1U << i;
        }
        here.seats |= seats;
        here.watchers += !seats;
    }
    return here;
}

size_t svc_game_presence(const svc_game *game, bool connected[PLB_MAX_SEATS])
{
    store_company here = svc_company_here(game);
    for (int i = 0; i < PLB_MAX_SEATS; i++)
        connected[i] = (here.seats | game->elsewhere.seats) >> i & 1 ||
                       (i < game->info.seat_count && game->info.seats[i].computer);
    return (size_t)(here.watchers + game->elsewhere.watchers);
}

/* ---- Telling ---- */

static bool concerns(const svc_listener *listener, const svc_notice *notice)
{
    if (notice->line)
        return svc_may_read(notice->info, player_of(listener), notice->line->for_players) ||
               strcmp(notice->line->player.id, player_of(listener)) == 0;
    return notice->kind != SVC_SIGNED_OUT || (listener->token && listener->token->revoked);
}

static void tell(svc *service, const list *listeners, svc_notice notice)
{
    notice.serial = ++service->notices;
    notice.info = notice.game ? &notice.game->info : NULL;
    FOR_EACH_LINK (link, listeners) {
        svc_listener *listener = ITEM_OF(link, svc_listener, link);
        if (concerns(listener, &notice))
            listener->notify(listener, &notice);
    }
}

void svc_tell_game(svc_game *game, svc_notice notice)
{
    notice.game = game;
    tell(game->service, &game->listeners, notice);
}

void svc_tell_server(svc *service, svc_notice_kind kind)
{
    tell(service, &service->server_listeners, (svc_notice){ .kind = kind });
}

void svc_tell_gathered(svc *service)
{
    for (list_link *link; (link = list_take(&service->presence_changed));) {
        svc_game *game = ITEM_OF(link, svc_game, presence_link);
        game->presence_changed = false;
        svc_tell_game(game, (svc_notice){ .kind = SVC_PRESENCE });
    }
    if (service->lobby_changed)
        tell(service, &service->lobby_listeners, (svc_notice){ .kind = SVC_LOBBY });
    service->lobby_changed = false;
}

static void tell_player(svc_game *game, const char *id, svc_notice_kind kind, int seat)
{
    const presence *player = (presence *)table_find(&game->service->presences, id);
    if (player)
        tell(game->service, &player->listeners,
             (svc_notice){ .kind = kind, .game = game, .seat = seat });
}

/* Tells each player once, however many seats are theirs or, with `guests_only`, kept for them. */
static void tell_players(svc_game *game, svc_notice_kind kind, bool guests_only)
{
    const store_seat *seats = game->info.seats;
    bool creator_told = guests_only;
    for (int i = 0; i < game->info.seat_count; i++) {
        bool skip = guests_only && seats[i].taken;
        for (int j = 0; j < i; j++)
            skip = skip || strcmp(seats[j].player.id, seats[i].player.id) == 0;
        if (!skip)
            tell_player(game, seats[i].player.id, kind, i);
        creator_told = creator_told || strcmp(seats[i].player.id, game->info.creator.id) == 0;
    }
    if (!creator_told)
        tell_player(game, game->info.creator.id, kind, PLB_NO_SEAT);
}

static bool has_guest(const store_game *info)
{
    for (int i = 0; i < info->seat_count; i++) {
        if (!info->seats[i].taken && *info->seats[i].player.id)
            return true;
    }
    return false;
}

static void withdraw_rematch(const svc_game *game)
{
    svc_game *earlier = svc_game_in_memory(game->service, game->info.rematch_of);
    if (earlier && (earlier->loading || strcmp(earlier->info.rematch, game->id) == 0))
        svc_game_set_rematch(earlier, "");
}

static bool changes_lobby(const store_game *info, const store_progress *before,
                          const store_progress *now)
{
    return (!before || before->phase != now->phase || now->phase == STORE_WAITING) &&
           (info->lobby || (now->started && !info->private));
}

static bool is_new_turn(const store_progress *before, const store_progress *now)
{
    return now->turn != PLB_NO_SEAT && (!before || before->phase != now->phase ||
                                        now->turn != before->turn || now->ply != before->ply);
}

static void add_player(svc_news *news, const char *id)
{
    if (*id)
        plb_buffer_append(&news->players, id, strlen(id) + 1);
    if (news->players.failed)
        os_out_of_memory();
}

void svc_write_news(svc_news *news, const store_game *info, const store_progress *before,
                    const store_progress *after)
{
    news->change = (store_change){ .kind = STORE_GAME_NEWS,
                                   .seq = after->seq,
                                   .phase = before ? (int)before->phase : STORE_NEW_GAME };
    SET_TEXT(news->change.id, info->id);
    news->lobby = changes_lobby(info, before, after);
    if (!before || before->phase != after->phase) {
        add_player(news, info->creator.id);
        for (int i = 0; i < info->seat_count; i++)
            add_player(news, info->seats[i].player.id);
    } else if (is_new_turn(before, after)) {
        add_player(news, info->seats[after->turn].player.id);
    }
}

void svc_announce(svc_game *game, const store_progress *before)
{
    const store_game *info = &game->info;
    const store_progress *now = &info->progress;
    bool new_phase = !before || before->phase != now->phase;
    game->announced = now->seq + 1;
    svc_tell_game(game, (svc_notice){ .kind = SVC_CHANGED });
    if (!before || before->phase == STORE_WAITING)
        svc_note_presence(game);
    if (changes_lobby(info, before, now))
        game->service->lobby_changed = true;

    static const svc_notice_kind by_phase[] = { SVC_INVITED, SVC_GAME_STARTED, SVC_GAME_OVER };
    if (new_phase)
        tell_players(game, by_phase[now->phase], now->phase == STORE_WAITING);
    if (!before && has_guest(info))
        tell_player(game, info->creator.id, SVC_INVITING, svc_seat_of(info, info->creator.id));
    if (is_new_turn(before, now))
        tell_player(game, info->seats[now->turn].player.id, SVC_YOUR_TURN, now->turn);
    if (now->phase == STORE_OVER && !now->started)
        withdraw_rematch(game);
}
