/* What one stream listens to. */
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"

enum {
    MOST_WATCHES = 1000,
    MOST_TOURNAMENTS = 20
};

typedef struct {
    play_listener to_game;
    chat_listener to_chat;
    subscriber *subscriber;
    list_link link;
    char game_id[STORE_GAME_ID_SIZE];
    int64_t after;
    bool state;
    play_game_done *done; /* until it is live */
    void *context;
} watch;

typedef struct {
    tournament_listener listener;
    subscriber *subscriber;
    list_link link;
    char id[STORE_GAME_ID_SIZE]; /* "" for the lists */
} followed_tournament;

/* A standing notice that was sent. The store can show a change before it is announced. */
typedef struct {
    char game_id[STORE_GAME_ID_SIZE];
    play_notice_kind kind;
    int64_t seq;
} standing_notice;

struct subscriber {
    app *app;
    const subscriber_handlers *handlers; /* NULL once it is freed, while a list is still to come */
    void *owner;
    accounts_session session;
    subscription to_core, to_settings;
    lobby_listener to_lobby;
    lesson_listener to_lessons;
    list watches, tournaments;
    watch *paused; /* in its backlog, until the stream has drained */

    /* The player's own notices. Those that stand are listed while new ones already come. */
    play_listener to_player;
    bool following, listing, list_again;
    plb_buffer told; /* the games of which the player has heard meanwhile, each id with a NUL */
    standing_notice *sent; /* each until its game has later news */
    size_t sent_count, sent_capacity;
};

static const store_player *player_of(const subscriber *self)
{
    return accounts_token_player(self->session.token);
}

void subscriber_send(subscriber *self, const play_notice *notice)
{
    size_t length = 0;
    const char *text = api_notice_text(self->app, notice, &length);
    self->handlers->send(self->owner, text, length);
}

static void send_message(subscriber *self, plb_json_writer *message)
{
    const char *text = json_end(message);
    self->handlers->send(self->owner, text, message->buffer.length);
}

/* ---- The server and the lobby ---- */

static void send_bare(subscriber *self, const char *type)
{
    send_message(self, api_begin_message(self->app, type));
}

static void on_signed_out(accounts_session *session)
{
    subscriber *self = ITEM_OF(session, subscriber, session);
    send_bare(self, "signed_out");
    self->handlers->signed_out(self->owner);
}

static void on_renamed(accounts_session *session)
{
    subscriber *self = ITEM_OF(session, subscriber, session);
    if (!self->following)
        return;
    plb_json_writer *message = api_begin_message(self->app, "renamed");
    plb_json_put_string(message, "name", player_of(self)->name);
    send_message(self, message);
}

static void on_account_changed(accounts_session *session)
{
    subscriber *self = ITEM_OF(session, subscriber, session);
    if (self->following)
        send_bare(self, "account");
    if (*self->to_lessons.player) {
        subscriber_follow_lessons(self, true);
        send_bare(self, "lessons");
    }
}

static void on_core_message(subscription *to_core, const store_message *message)
{
    if (message->kind == CORE_STORAGE_DOWN || message->kind == CORE_STORAGE_UP)
        send_bare(ITEM_OF(to_core, subscriber, to_core),
                  message->kind == CORE_STORAGE_UP ? "storage_up" : "storage_down");
}

static void on_settings_changed(subscription *to_settings, const store_message *message)
{
    if (message->kind >= 0)
        send_bare(ITEM_OF(to_settings, subscriber, to_settings), "settings");
}

static void on_lobby_changed(lobby_listener *to_lobby)
{
    send_bare(ITEM_OF(to_lobby, subscriber, to_lobby), "lobby");
}

void subscriber_greet(subscriber *self)
{
    if (self->session.token && accounts_token_is_revoked(self->session.token))
        on_signed_out(&self->session);
    else if (!core_storage_is_up(self->app->core))
        send_bare(self, "storage_down");
}

void subscriber_follow_lobby(subscriber *self, bool follow)
{
    if (follow)
        lobby_listen(self->app->lobby, &self->to_lobby);
    else
        lobby_stop_listening(&self->to_lobby);
}

/* ---- Lessons ---- */

static void on_lesson_changed(lesson_listener *to_lessons)
{
    send_bare(ITEM_OF(to_lessons, subscriber, to_lessons), "lessons");
}

void subscriber_follow_lessons(subscriber *self, bool follow)
{
    if (follow)
        lessons_listen(self->app->lessons, player_of(self), &self->to_lessons);
    else
        lessons_stop_listening(&self->to_lessons);
}

/* ---- Tournaments ---- */

static void on_tournament_changed(tournament_listener *listener)
{
    const followed_tournament *followed = (followed_tournament *)listener;
    subscriber *self = followed->subscriber;
    plb_json_writer *message =
        api_begin_message(self->app, *followed->id ? "tournament" : "tournaments");
    if (*followed->id)
        plb_json_put_string(message, "tournament_id", followed->id);
    send_message(self, message);
}

static void drop_tournament(subscriber *self, followed_tournament *followed)
{
    list_remove(&self->tournaments, &followed->link);
    tournaments_stop_listening(&followed->listener);
    free(followed);
}

void subscriber_unfollow_tournament(subscriber *self, const char *id)
{
    FOR_EACH_LINK (link, &self->tournaments) {
        if (strcmp(ITEM_OF(link, followed_tournament, link)->id, id) == 0)
            drop_tournament(self, ITEM_OF(link, followed_tournament, link));
    }
}

refusal subscriber_follow_tournament(subscriber *self, const char *id)
{
    subscriber_unfollow_tournament(self, id);
    if (*id && self->tournaments.count >= MOST_TOURNAMENTS)
        return refusal_of(REFUSED_TOO_MANY, "too_many",
                          "one socket follows at most 20 tournaments");
    followed_tournament *added = os_alloc(sizeof *added);
    *added = (followed_tournament){ .listener = { .changed = on_tournament_changed,
                                                  .player = player_of(self) },
                                    .subscriber = self };
    SET_TEXT(added->id, id);
    list_append(&self->tournaments, &added->link);
    tournaments_listen(self->app->tournaments, id, &added->listener);
    return NO_REFUSAL;
}

/* ---- Games ---- */

static void end_hidden_watch(subscriber *self, const char *game_id)
{
    plb_json_writer *message = api_begin_message(self->app, "unwatched");
    plb_json_put_string(message, "game_id", game_id);
    send_message(self, message);
    subscriber_unwatch(self, game_id);
    if (self->handlers->game_over)
        self->handlers->game_over(self->owner);
}

static void hear_game(play_listener *to_game, const play_notice *notice)
{
    const watch *game = (watch *)to_game;
    subscriber *self = game->subscriber;
    if (notice->kind == PLAY_HIDDEN) {
        end_hidden_watch(self, notice->info->id);
        return;
    }
    if (notice->kind == PLAY_EVENT ? notice->seq > game->after
                                   : notice->kind != PLAY_CHANGED || game->state)
        subscriber_send(self, notice);
    if (notice->kind == PLAY_CHANGED && notice->info->progress.phase == STORE_OVER &&
        self->handlers->game_over)
        self->handlers->game_over(self->owner);
}

static void hear_chat(chat_listener *to_chat, const store_game *info, const store_line *line)
{
    subscriber *self = ITEM_OF(to_chat, watch, to_chat)->subscriber;
    plb_json_writer *message = api_begin_message(self->app, NULL);
    api_put_line(message, info->id, line);
    send_message(self, message);
}

static void hear_removal(chat_listener *to_chat, const store_game *info, int64_t line)
{
    subscriber *self = ITEM_OF(to_chat, watch, to_chat)->subscriber;
    plb_json_writer *message = api_begin_message(self->app, "chat_removed");
    plb_json_put_string(message, "game_id", info->id);
    plb_json_put_integer(message, "line", line);
    send_message(self, message);
}

static void on_paused(play_listener *to_game)
{
    subscriber *self = ((watch *)to_game)->subscriber;
    self->paused = (watch *)to_game;
    self->handlers->request_drained(self->owner);
}

void subscriber_drained(subscriber *self)
{
    watch *paused = self->paused;
    self->paused = NULL;
    if (paused)
        play_resume(&paused->to_game);
}

static void on_live(void *context, refusal refused, play_game *game)
{
    watch *self = context;
    if (!refused.kind)
        chat_listen(self->subscriber->app->chat, game, &self->to_chat);
    self->done(self->context, refused, game);
}

static void drop_watch(subscriber *self, watch *game)
{
    list_remove(&self->watches, &game->link);
    if (self->paused == game)
        self->paused = NULL;
    play_stop_listening(&game->to_game);
    chat_stop_listening(&game->to_chat);
    free(game);
}

void subscriber_unwatch(subscriber *self, const char *game_id)
{
    FOR_EACH_LINK (link, &self->watches) {
        if (strcmp(ITEM_OF(link, watch, link)->game_id, game_id) == 0)
            drop_watch(self, ITEM_OF(link, watch, link));
    }
}

void subscriber_watch(subscriber *self, play_game *game, watch_options options,
                      play_game_done *done, void *context)
{
    subscriber_unwatch(self, play_info(game)->id);
    if (self->app->rate_limit && self->watches.count == MOST_WATCHES) {
        done(context,
             refusal_of(REFUSED_TOO_MANY, "too_many", "one socket watches at most 1000 games"),
             NULL);
        return;
    }
    watch *added = os_alloc(sizeof *added);
    *added = (watch){
        .to_game = { .notify = hear_game,
                     .player = player_of(self),
                     .paused = on_paused,
                     .preview = options.preview },
        .to_chat = { .hear = hear_chat, .removed = hear_removal, .player = player_of(self) },
        .subscriber = self,
        .after = options.after,
        .state = options.state,
        .done = done,
        .context = context,
    };
    SET_TEXT(added->game_id, play_info(game)->id);
    list_append(&self->watches, &added->link);
    play_listen_to_game(game, &added->to_game, options.after, on_live, added);
}

/* ---- The player's own notices ---- */

static bool repeats_standing(subscriber *self, const play_notice *notice)
{
    int64_t seq = notice->info->progress.seq;
    for (size_t i = 0; i < self->sent_count; i++) {
        standing_notice *sent = &self->sent[i];
        if (strcmp(sent->game_id, notice->info->id) != 0)
            continue;
        if (seq <= sent->seq)
            return notice->kind == sent->kind;
        *sent = self->sent[--self->sent_count];
        break;
    }
    return false;
}

static void hear_player(play_listener *to_player, const play_notice *notice)
{
    subscriber *self = ITEM_OF(to_player, subscriber, to_player);
    if (notice->kind == PLAY_INVITING || repeats_standing(self, notice))
        return;
    if (self->listing)
        plb_buffer_append(&self->told, notice->info->id, strlen(notice->info->id) + 1);
    subscriber_send(self, notice);
}

static bool was_told(const subscriber *self, const char *game_id)
{
    for (const char *id = NULL; store_next_text(&self->told, &id);) {
        if (strcmp(id, game_id) == 0)
            return true;
    }
    return false;
}

static void send_standing_notice(subscriber *self, const store_game *info, int seat)
{
    play_notice_kind kind = info->progress.phase == STORE_WAITING ? PLAY_INVITED : PLAY_YOUR_TURN;
    self->sent = os_need(plb_array_reserve(self->sent, &self->sent_capacity, self->sent_count + 1,
                                           sizeof *self->sent));
    standing_notice *sent = &self->sent[self->sent_count++];
    *sent = (standing_notice){ .kind = kind, .seq = info->progress.seq };
    SET_TEXT(sent->game_id, info->id);
    subscriber_send(self, &(play_notice){ .kind = kind, .info = info, .seat = seat });
}

/* Returns whether the page ends with a game that waits for the player. Those come first. */
static bool send_standing(subscriber *self, const store_page *page)
{
    int seat = PLB_NO_SEAT;
    for (size_t i = 0; i < page->count; i++) {
        const store_game *info = &page->games[i];
        seat = store_seat_awaiting(info, player_of(self)->id);
        if (seat != PLB_NO_SEAT && !was_told(self, info->id))
            send_standing_notice(self, info, seat);
    }
    return seat != PLB_NO_SEAT;
}

static void list_standing(subscriber *self, int64_t cursor);

static void standing_listed(void *context, refusal refused, const store_page *page)
{
    subscriber *self = context;
    if (self->following && self->list_again) {
        list_standing(self, 0);
    } else if (self->following && !refused.kind && send_standing(self, page) && page->next) {
        list_standing(self, page->next);
    } else {
        self->listing = false;
        plb_buffer_free(&self->told);
        if (!self->handlers)
            free(self);
    }
}

static void list_standing(subscriber *self, int64_t cursor)
{
    store_query query = { .phases = STORE_UNFINISHED, .cursor = cursor, .limit = STORE_MAX_PAGE };
    SET_TEXT(query.player, player_of(self)->id);
    self->listing = true;
    self->list_again = false;
    play_list(self->app->play, &query, standing_listed, self);
}

void subscriber_follow_player(subscriber *self, bool follow)
{
    if (follow == self->following)
        return;
    self->following = follow;
    if (!follow) {
        play_stop_listening(&self->to_player);
        free(self->sent);
        self->sent = NULL;
        self->sent_count = self->sent_capacity = 0;
        return;
    }
    self->to_player = (play_listener){ .notify = hear_player, .player = player_of(self) };
    play_listen_to_player(self->app->play, &self->to_player);
    plb_buffer_clear(&self->told);
    if (self->listing)
        self->list_again = true;
    else
        list_standing(self, 0);
}

/* ---- Its life ---- */

subscriber *subscriber_new(app *host, accounts_token *token, const subscriber_handlers *handlers,
                           void *owner)
{
    subscriber *self = os_alloc(sizeof *self);
    *self = (subscriber){ .app = host,
                          .handlers = handlers,
                          .owner = owner,
                          .session = { .signed_out = on_signed_out,
                                       .renamed = on_renamed,
                                       .account_changed = on_account_changed },
                          .to_core.receive = on_core_message,
                          .to_settings.receive = on_settings_changed,
                          .to_lessons.changed = on_lesson_changed,
                          .to_lobby.changed = on_lobby_changed };
    topics_subscribe_here(host->core, &self->to_core, CORE_TOPIC);
    topics_subscribe_here(host->core, &self->to_settings, SETTINGS_TOPIC);
    if (token)
        accounts_begin_session(host->accounts, &self->session, token);
    return self;
}

accounts_token *subscriber_token(const subscriber *self)
{
    return self->session.token;
}

void subscriber_sign_in(subscriber *self, accounts_token *token)
{
    accounts_begin_session(self->app->accounts, &self->session, token);
    FOR_EACH_LINK (link, &self->tournaments)
        ITEM_OF(link, followed_tournament, link)->listener.player = player_of(self);
    FOR_EACH_LINK (link, &self->watches) {
        watch *each = ITEM_OF(link, watch, link);
        play_game *game = each->to_game.game;
        play_stop_listening(&each->to_game);
        each->to_game.player = each->to_chat.player = player_of(self);
        if (game)
            play_listen_to_game(game, &each->to_game, -1, NULL, NULL);
    }
}

void subscriber_free(subscriber *self)
{
    FOR_EACH_LINK (link, &self->watches)
        drop_watch(self, ITEM_OF(link, watch, link));
    FOR_EACH_LINK (link, &self->tournaments)
        drop_tournament(self, ITEM_OF(link, followed_tournament, link));
    subscriber_follow_player(self, false);
    subscriber_follow_lobby(self, false);
    subscriber_follow_lessons(self, false);
    topics_unsubscribe(&self->to_core);
    topics_unsubscribe(&self->to_settings);
    accounts_end_session(&self->session);
    self->handlers = NULL;
    if (!self->listing)
        free(self);
}
