/* Those who listen to a game, and who of them is present. */
#include <string.h>

#include "server/play/internal.h"

static bool may_listen(const play_game *game, const play_listener *listener)
{
    return accounts_sees_game(game->play->accounts, listener->player, &game->info);
}

static void notify_hidden(play_game *game, play_listener *listener)
{
    listener->notify(listener,
                     &(play_notice){ .kind = PLAY_HIDDEN, .game = game, .info = &game->info });
}

void games_check_listeners(play *self)
{
    FOR_EACH_LINK (entry, &self->games.all) {
        play_game *game = (play_game *)entry;
        FOR_EACH_LINK (link, &game->listeners) {
            play_listener *listener = ITEM_OF(link, play_listener, link);
            if (!may_listen(game, listener))
                notify_hidden(game, listener);
        }
    }
}

void listeners_notify(play *self, const list *listeners, play_notice notice)
{
    notice.serial = ++self->notices;
    notice.info = &notice.game->info;
    FOR_EACH_LINK (link, listeners) {
        play_listener *listener = ITEM_OF(link, play_listener, link);
        /* Who sees a game changes with those who join it. */
        if (listener->game && !may_listen(notice.game, listener))
            notify_hidden(notice.game, listener);
        else
            listener->notify(listener, &notice);
    }
}

void game_notify(play_game *game, play_notice notice)
{
    notice.game = game;
    listeners_notify(game->play, &game->listeners, notice);
}

/* ---- Presence ---- */

store_audience game_audience(const play_game *game)
{
    store_audience here = { 0 };
    FOR_EACH_LINK (link, &game->listeners) {
        const play_listener *listener = ITEM_OF(link, play_listener, link);
        if (listener->preview)
            continue;
        const store_player *player = listener->player;
        uint32_t seats = 0;
        for (int i = 0; player && i < game->info.seat_count; i++) {
            if (game->info.seats[i].taken && strcmp(game->info.seats[i].player.id, player->id) == 0)
                seats |= 1U << i;
        }
        here.seats |= seats;
        here.watchers += !seats;
    }
    return here;
}

static store_audience audience_here(const subscription *to_game)
{
    return game_audience(ITEM_OF(to_game, play_game, to_game));
}

size_t play_presence(const play_game *game, bool connected[PLB_MAX_SEATS])
{
    store_audience here = game_audience(game);
    for (int i = 0; i < PLB_MAX_SEATS; i++)
        connected[i] = (here.seats | game->elsewhere.seats) >> i & 1 ||
                       (i < game->info.seat_count && game->info.seats[i].computer);
    return (size_t)(here.watchers + game->elsewhere.watchers);
}

void game_note_presence(play_game *game)
{
    if (!game->presence_changed)
        list_append(&game->play->presence_changed, &game->presence_link);
    game->presence_changed = true;
    topics_audience_changed(&game->to_game);
    attendance_update(game, NULL);
}

void games_notify_presence(play *self)
{
    for (list_link *link; (link = list_take(&self->presence_changed));) {
        play_game *game = ITEM_OF(link, play_game, presence_link);
        game->presence_changed = false;
        game_notify(game, (play_notice){ .kind = PLAY_PRESENCE });
    }
}

/* ---- Other processes' changes ---- */

/* One load serves every message about the same events. */
void game_hear_of(play_game *game, int64_t seq)
{
    if (seq <= game->info.progress.seq || seq <= game->heard_seq)
        return;
    game->heard_seq = seq;
    game->stale = true;
    game_pump(game);
}

static void on_game_message(subscription *to_game, const store_message *message)
{
    play_game *game = ITEM_OF(to_game, play_game, to_game);
    if (message->kind == GAME_MOVED_ON) {
        game_hear_of(game, message->seq);
    } else if (message->kind == GAME_REMATCH_CHANGED) {
        game->stale = true;
        game_pump(game);
    } else if (message->kind != TOPIC_GAP) {
        game_refresh(game, (caller){ 0 });
    }
}

/* ---- Starting and stopping ---- */

void game_add_listener(play_game *game, play_listener *listener)
{
    if (!game->listeners.first) {
        game->to_game = (subscription){ .receive = on_game_message, .audience = audience_here };
        topics_subscribe(game->play->core, &game->to_game,
                         store_message_on(GAME_TOPIC, game->id).topic);
    }
    listener->game = play_hold(game);
    list_append(&game->listeners, &listener->link);
    game_note_presence(game);
}

void play_stop_listening(play_listener *listener)
{
    if (listener->backlog)
        backlog_abandon(listener->backlog);
    if (listener->follower)
        follower_remove(listener);
    play_game *game = listener->game;
    if (!game)
        return;
    listener->game = NULL;
    list_remove(&game->listeners, &listener->link);
    game_note_presence(game);
    if (!game->listeners.first)
        topics_unsubscribe(&game->to_game);
    play_release(game);
}
