/* A request's way: it waits its turn, is judged, is committed, and only then is applied and
 * announced. Each game has at most one decision on its way to the store. */
#include <stdlib.h>
#include <string.h>

#include "server/play/internal.h"

enum {
    MOST_REQUESTS = 256 /* that wait their turn in one game */
};

request *request_new(const store_player *player, const char *text, size_t length, const char *id,
                     void *context)
{
    size_t id_size = id ? strlen(id) + 1 : 0;
    request *self = os_alloc(sizeof *self + length + 1 + id_size);
    if (player)
        self->player = *player;
    self->context = context;
    memcpy(self->text, text, length);
    if (id)
        self->id = memcpy(self->text + length + 1, id, id_size);
    return self;
}

request *request_for_seat(const store_player *player, int seat, const char *text,
                          refusal (*judge)(request *, play_game *, decision *, plb_error *),
                          caller from)
{
    request *self = request_new(player, text, strlen(text), NULL, from.context);
    self->judge = judge;
    self->game_done = from.done;
    self->seat = seat;
    return self;
}

/* Calls back once, and never again. */
static void answer(play_game *game, request *asked, refusal refused, int64_t seq)
{
    play_action_done *action_done = asked->action_done;
    caller waiting = { asked->game_done, asked->context };
    asked->action_done = NULL;
    asked->game_done = NULL;
    if (action_done)
        action_done(asked->context, refused, seq);
    caller_answer(&waiting, refused, game);
}

void request_settle(play_game *game, request *asked, refusal refused, int64_t seq)
{
    if (!asked)
        return;
    if (refused.kind && asked->told_pending)
        game_notify(game, (play_notice){ .kind = PLAY_DROPPED,
                                         .player = asked->player.id,
                                         .text = asked->id ? asked->id : "",
                                         .refused = refused });
    answer(game, asked, refused, seq);
    free(asked);
}

void requests_refuse(play_game *game, refusal refused)
{
    list waiting = game->requests;
    game->requests = (list){ 0 };
    for (request *asked; (asked = (request *)list_take(&waiting));)
        request_settle(game, asked, refused, 0);
}

void request_judge_next(play_game *game, request *asked)
{
    list_prepend(&game->requests, &asked->link);
}

/* Another node may have made the request right, so a node catches up before it says no. */
static void settle_uncommitted(play_game *game, request *asked, refusal refused)
{
    bool may_lag = game->stale || game->play->peers.shared;
    if (!may_lag || asked->caught_up || game->info.progress.phase == STORE_OVER) {
        request_settle(game, asked, refused, game->info.progress.seq);
        return;
    }
    request_judge_next(game, asked);
    FOR_EACH_LINK (link, &game->requests)
        ((request *)link)->caught_up = true;
    game->stale = true;
}

static void judge(play_game *game, request *asked)
{
    play *owner = game->play;
    bool down = !core_storage_is_up(owner->core);
    int64_t earlier = action_made_before(game, asked);
    if (earlier) {
        request_settle(game, asked, NO_REFUSAL, earlier);
    } else if (down && !asked->is_action) {
        request_settle(game, asked, core_failure(owner->core, NULL), 0);
    } else if (down && owner->figures.waiting_actions >= owner->options.max_waiting) {
        request_settle(
            game, asked,
            refusal_of(REFUSED_UNAVAILABLE, "busy", "too many actions are waiting for storage"), 0);
    } else {
        refusal refused;
        plb_error error;
        /* Another node's event, or a refund, may have come since. */
        if (asked->arrived < game->info.progress.updated_at)
            asked->arrived = game->info.progress.updated_at;
        if (!commit_request(game, asked, &refused, &error))
            settle_uncommitted(game, asked, refused);
    }
}

/* ---- While storage is down ---- */

static bool is_same_action(const request *a, const request *b)
{
    return a->is_action && b->is_action && strcmp(a->player.id, b->player.id) == 0 &&
           a->id_hash == b->id_hash && (a->id_hash || strcmp(a->text, b->text) == 0);
}

/* Answers everyone at once, as nobody knows how long the commit will take. */
static void answer_while_down(play_game *game)
{
    refusal pending =
        refusal_of(REFUSED_PENDING, "storage_down", "the action is waiting for storage");
    refusal down = core_failure(game->play->core, NULL);
    finders_answer(&game->later_finders, down, NULL);
    request *waiting = request_in_commit(game);
    if (waiting && waiting->is_action) {
        waiting->told_pending = true;
        answer(game, waiting, pending, 0);
    }
    for (request *asked; (asked = (request *)list_take(&game->requests));) {
        int64_t earlier = action_made_before(game, asked);
        bool same = waiting && is_same_action(asked, waiting);
        request_settle(game, asked, earlier ? NO_REFUSAL : same ? pending : down, earlier);
    }
}

/* While the store cannot be read, an action can still be judged and wait. If the game has moved
 * on, it is judged again. */
static bool may_judge_stale(const play_game *game)
{
    const request *next = (request *)game->requests.first;
    return !core_storage_is_up(game->play->core) && game->ahead && next && !next->caught_up;
}

/* ---- The pump ---- */

/* Returns false when there is nothing more to do for now. */
static bool step(play_game *game)
{
    core *owner = game->play->core;
    if (game->commit && !core_storage_is_up(owner))
        answer_while_down(game);
    if (game->commit || game->loading || !game->match)
        return false;
    refusal refused = core_is_stopping(owner) ? core_failure(owner, NULL)
                      : game->stale           ? game_damage(game)
                                              : NO_REFUSAL;
    if (refused.kind) {
        requests_refuse(game, refused);
        finders_answer(&game->later_finders, refused, NULL);
        return false;
    }
    if (game->stale && !may_judge_stale(game)) {
        game_load(game, false);
        return false;
    }
    if (deadlines_act(game))
        return true;
    request *asked = (request *)list_take(&game->requests);
    if (asked)
        judge(game, asked);
    else
        deadlines_set_timer(game);
    return asked != NULL;
}

void play_watch_computer_games(play *self, void (*watch)(void *context, play_game *game),
                               void *context)
{
    self->watch = watch;
    self->watch_context = context;
}

void game_pump(play_game *game)
{
    if (game->pumping)
        return;
    game->pumping = true;
    while (step(game)) {
    }
    game->pumping = false;
    play *owner = game->play;
    if (owner->watch && seats_have_computer(&game->info) && !core_is_stopping(owner->core))
        owner->watch(owner->watch_context, game);
}

void games_pump_all(play *self)
{
    FOR_EACH_LINK (link, &self->games.all)
        game_pump((play_game *)link);
}

void request_submit(play_game *game, request *asked)
{
    if (game->requests.count >= MOST_REQUESTS) {
        request_settle(game, asked,
                       refusal_of(REFUSED_UNAVAILABLE, "busy", "this game has too many requests"),
                       0);
        return;
    }
    asked->arrived = core_now(game->play->core);
    list_append(&game->requests, &asked->link);
    game_pump(game);
}
