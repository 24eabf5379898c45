/* A request's way: it waits its turn, is judged, is committed, and only then is applied and told.
 * Each game has at most one decision on its way to the store. */
#include <stdlib.h>
#include <string.h>

#include "server/service/internal.h"

enum {
    MOST_REQUESTS = 256 /* that wait their turn in one game */
};

request *svc_request_new(const store_player *player, const char *text, size_t length,
                         const char *id, caller from)
{
    size_t id_size = id ? strlen(id) + 1 : 0;
    request *wish = os_alloc(sizeof *wish + length + 1 + id_size);
    if (player)
        wish->player = *player;
    wish->caller = from;
    memcpy(wish->text, text, length);
    if (id)
        wish->id = memcpy(wish->text + length + 1, id, id_size);
    return wish;
}

void svc_settle(svc_game *game, request *wish, svc_result result)
{
    if (!wish)
        return;
    if (result.status == SVC_OK)
        result.game = game;
    else if (wish->told_pending)
        svc_tell_game(game, (svc_notice){ .kind = SVC_DROPPED,
                                          .player = wish->player.id,
                                          .text = wish->id ? wish->id : "",
                                          .refusal = &result });
    svc_answer(&wish->caller, result);
    free(wish);
}

void svc_refuse_requests(svc_game *game, svc_result refusal)
{
    list refused = game->requests;
    game->requests = (list){ 0 };
    for (request *wish; (wish = (request *)list_take(&refused));)
        svc_settle(game, wish, refusal);
}

void svc_judge_next(svc_game *game, request *wish)
{
    list rest = game->requests;
    game->requests = (list){ 0 };
    for (list_link *link = &wish->link; link; link = list_take(&rest))
        list_append(&game->requests, link);
}

/* Another node may have made the request right, so a node catches up before it says no. */
static void refuse(svc_game *game, request *wish, svc_result result)
{
    if (!game->service->cluster || wish->caught_up || game->info.progress.phase == STORE_OVER) {
        svc_settle(game, wish, result);
        return;
    }
    svc_judge_next(game, wish);
    FOR_EACH_LINK (link, &game->requests)
        ((request *)link)->caught_up = true;
    game->stale = true;
}

static void judge(svc_game *game, request *wish)
{
    svc *service = game->service;
    svc_result result;
    if (svc_is_repeat(game, wish, &result)) {
        svc_settle(game, wish, result);
    } else if (service->storage_down && !wish->is_action) {
        svc_settle(game, wish, svc_unavailable(service));
    } else if (service->storage_down &&
               service->figures.waiting_actions >= service->options.max_waiting) {
        svc_settle(
            game, wish,
            svc_refusal(SVC_UNAVAILABLE, "busy", "too many actions are waiting for storage"));
    } else {
        plb_error error;
        /* Another node's event, or a refund, may have come since. */
        if (service->cluster && wish->arrived < game->info.progress.updated_at)
            wish->arrived = game->info.progress.updated_at;
        if (!svc_commit_request(game, wish, &result, &error))
            refuse(game, wish, result);
    }
}

/* ---- While storage is down ---- */

static bool is_same_action(const request *a, const request *b)
{
    return a->is_action && b->is_action && strcmp(a->player.id, b->player.id) == 0 &&
           a->id_hash == b->id_hash && (a->id_hash || strcmp(a->text, b->text) == 0);
}

/* Answers everyone at once, as nobody knows how long the commit will take. */
static void answer_while_down(svc_game *game)
{
    static const svc_result pending = { .status = SVC_PENDING };
    svc_refuse_finders(&game->later_finders, svc_unavailable(game->service));
    request *waiting = svc_request_in_commit(game);
    if (waiting && waiting->is_action) {
        waiting->told_pending = true;
        svc_answer(&waiting->caller, pending);
    }
    for (request *wish; (wish = (request *)list_take(&game->requests));) {
        svc_result result;
        if (!svc_is_repeat(game, wish, &result))
            result =
                waiting && is_same_action(wish, waiting) ? pending : svc_unavailable(game->service);
        svc_settle(game, wish, result);
    }
}

/* ---- The pump ---- */

/* While the store cannot be read, an action can still be judged and wait. If the game has moved
 * on, it is judged again. */
static bool may_judge_stale(const svc_game *game)
{
    const request *next = (request *)game->requests.first;
    return game->service->cluster && game->service->storage_down && game->ahead && next &&
           !next->caught_up;
}

/* Returns false when there is nothing more to do for now. */
static bool step(svc_game *game)
{
    if (game->commit && game->service->storage_down)
        answer_while_down(game);
    if (game->commit || game->loading)
        return false;
    if (game->service->stopping) {
        svc_refuse_requests(game, svc_unavailable(game->service));
        svc_refuse_finders(&game->later_finders, svc_unavailable(game->service));
        return false;
    }
    if (game->stale && !may_judge_stale(game)) {
        svc_game_load(game);
        return false;
    }
    if (svc_act_if_due(game))
        return true;
    request *wish = (request *)list_take(&game->requests);
    if (wish)
        judge(game, wish);
    else
        svc_set_timer(game);
    return wish != NULL;
}

void svc_watch_computer_games(svc *service, void (*watch)(void *context, svc_game *game),
                              void *context)
{
    service->watch = watch;
    service->watch_context = context;
}

static bool seats_computer(const store_game *info)
{
    for (int i = 0; i < info->seat_count; i++) {
        if (info->seats[i].computer)
            return true;
    }
    return false;
}

void svc_pump(svc_game *game)
{
    if (game->pumping)
        return;
    game->pumping = true;
    while (step(game)) {
    }
    game->pumping = false;
    svc *service = game->service;
    if (service->watch && !service->stopping && seats_computer(&game->info))
        service->watch(service->watch_context, game);
}

void svc_pump_all(svc *service)
{
    FOR_EACH_LINK (link, &service->games.all)
        svc_pump((svc_game *)link);
}

void svc_submit(svc_game *game, request *wish)
{
    if (game->requests.count >= MOST_REQUESTS) {
        svc_settle(game, wish,
                   svc_refusal(SVC_UNAVAILABLE, "busy", "this game has too many requests"));
        return;
    }
    wish->arrived = svc_now(game->service);
    list_append(&game->requests, &wish->link);
    svc_pump(game);
}
