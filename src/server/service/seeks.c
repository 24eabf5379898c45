/* Taking up another player's seek. */
#include <stdlib.h>

#include "server/service/internal.h"

enum {
    /* How long a seeker may take to come online, as far as this server can see. */
    GRACE_MS = 3000
};

typedef struct {
    caller caller;
    svc_seek kind;
    store_player player;
    int seat;
    svc_game *game;
} pairing;

static svc_result gone(void)
{
    return svc_refusal(SVC_NOT_NOW, "state", "that seek no longer stands");
}

static svc_result judge_pairing(request *wish, svc_game *game, decision *made, store_seat *seats,
                                plb_error *error)
{
    (void)game, (void)error;
    if (!seats || seats[0].taken == seats[1].taken)
        return gone();
    int open = seats[0].taken;
    int mine = wish->seat == PLB_NO_SEAT ? open : wish->seat;
    /* The store offers such a seek only if its player asked for neither seat. */
    if (mine != open) {
        svc_decide_seat(made, "leave", mine, &seats[mine]);
        seats[open] = seats[mine];
        svc_decide_seat(made, "join", open, &seats[open]);
    }
    seats[mine] = (store_seat){ .player = wish->player, .taken = true };
    svc_decide_seat(made, "join", mine, &seats[mine]);
    svc_decide_start(made, seats);
    return (svc_result){ .status = SVC_OK };
}

static void withdrawn(void *context, const svc_result *result)
{
    pairing *self = context;
    svc_answer(&self->caller, result->status == SVC_UNAVAILABLE ? *result : gone());
    free(self);
}

static void pair(pairing *self, svc_game *game)
{
    request *wish = svc_request_new(&self->player, "", 0, NULL, self->caller);
    wish->judge = judge_pairing;
    wish->seat = self->seat;
    svc_submit(game, wish);
    free(self);
}

/* A server that is killed leaves its players' seeks behind. */
static void seeker_located(void *context, const svc_result *result)
{
    pairing *self = context;
    svc_game *game = self->game;
    if (result->status == SVC_OK && !svc_is_online(game->service, result->player))
        svc_cancel(game, &game->info.creator, "expired", withdrawn, self);
    else
        pair(self, game);
    svc_game_release(game);
}

static void seek_found(void *context, const svc_result *result)
{
    pairing *self = context;
    svc_game *game = result->game;
    if (result->status != SVC_OK) {
        svc_answer(&self->caller, *result);
        free(self);
    } else if (self->kind == SVC_LIVE_SEEK &&
               svc_now(game->service) - game->info.created_at > GRACE_MS) {
        self->game = svc_game_hold(game);
        svc_locate(game->service, &game->info.creator, seeker_located, self);
    } else {
        pair(self, game);
    }
}

void svc_answer_seek(svc *service, const char *id, svc_seek kind, const store_player *player,
                     int seat, caller from)
{
    pairing *self = os_alloc(sizeof *self);
    *self = (pairing){ .caller = from, .kind = kind, .player = *player, .seat = seat };
    svc_find_game(service, id, seek_found, self);
}
