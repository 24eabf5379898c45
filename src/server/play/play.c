/* Opening and closing, and the work that is done by the clock. */
#include <stdlib.h>

#include "os/system.h"
#include "server/play/internal.h"

enum {
    FORGET_EVERY = 1000 / TICK_MS
};

play_figures play_measure(const play *self)
{
    play_figures figures = self->figures;
    figures.games = self->games.all.count;
    return figures;
}

static void on_tick(void *context)
{
    play *self = context;
    self->ticks++;
    games_notify_presence(self);
    /* While storage is down, memory is all that there is. */
    if (!core_storage_is_up(self->core))
        return;
    if (self->gap) {
        self->gap = false;
        followers_close_gap(self);
    }
    if (self->ticks % FORGET_EVERY == 0)
        games_forget_unused(self, false);
}

/* After downtime, absence is counted afresh. */
static void note_absences(play *self)
{
    FOR_EACH_LINK (link, &self->games.all) {
        play_game *game = (play_game *)link;
        if (game->listeners.first && play_absent_at(game) != PLB_NO_TIME)
            game_note_presence(game);
    }
}

static void on_core_message(subscription *to_core, const store_message *message)
{
    play *self = ITEM_OF(to_core, play, to_core);
    if (message->kind == TOPIC_GAP)
        self->gap = true;
    else if (message->kind != CORE_STORAGE_UP)
        games_pump_all(self);
    if (message->kind == CORE_OUTAGES_KNOWN)
        note_absences(self);
}

static void on_player_changed(accounts_observer *to_players, const store_player *player)
{
    play *self = ITEM_OF(to_players, play, to_players);
    games_follow_player(self, player);
    if (player_is_barred(player))
        due_look_now(self);
}

static void on_access_changed(subscription *to_access, const store_message *message)
{
    play *self = ITEM_OF(to_access, play, to_access);
    if (message->kind < 0)
        return;
    games_check_listeners(self);
    topics_deliver(self->core, &(store_message){ .topic = PLAY_LISTS_TOPIC });
}

play *play_open(core *owner, accounts *players, const play_options *options)
{
    play *self = os_alloc(sizeof *self);
    *self = (play){ .core = owner,
                    .accounts = players,
                    .options = *options,
                    .peers = core_peers_of(owner),
                    .to_core.receive = on_core_message,
                    .to_access.receive = on_access_changed,
                    .to_players.changed = on_player_changed,
                    .seed = os_random_number() };
    if (plb_match_events_new(&self->decided, NULL) != PLB_OK)
        os_out_of_memory();
    topics_subscribe_here(owner, &self->to_core, CORE_TOPIC);
    topics_subscribe_here(owner, &self->to_access, ACCOUNTS_ACCESS_TOPIC);
    accounts_observe(players, &self->to_players);
    self->tick = core_timer_new(owner, on_tick, self);
    core_timer_repeat(self->tick, TICK_MS);
    due_start(self);
    return self;
}

void play_close(play *self)
{
    if (!self)
        return;
    games_forget_unused(self, true);
    topics_unsubscribe(&self->to_core);
    topics_unsubscribe(&self->to_access);
    accounts_stop_observing(self->accounts, &self->to_players);
    core_timer_free(self->tick);
    core_timer_free(self->due_timer);
    table_free(&self->games);
    table_free(&self->followers);
    plb_match_events_free(self->decided);
    plb_buffer_free(&self->scratch.buffer);
    free(self);
}
