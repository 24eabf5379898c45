/* Seeks. One with a clock stands while its request is open, which ends with the pairing. */
#include "server/lichess/lichess.h"

static void hear(svc_listener *listener, const svc_notice *notice)
{
    if (notice->kind == SVC_CHANGED && notice->info->progress.phase != STORE_WAITING)
        stream_end(((lichess_feed *)listener)->stream);
}

/* The service refuses this, harmlessly, if the game has started. */
static void withdraw(svc_game *game)
{
    const store_game *info = svc_game_info(game);
    if (info->progress.phase == STORE_WAITING)
        svc_cancel(game, &info->creator, NULL, NULL, NULL);
}

static void on_closed(lichess_feed *feed)
{
    withdraw(feed->listener.game);
}

static void wait_for_opponent(void *context, const svc_result *result)
{
    if (lichess_refused(context, result))
        return;
    lichess_feed *feed = os_alloc(sizeof *feed);
    feed->closed = on_closed;
    if (!lichess_feed_open(feed, context, hear)) {
        withdraw(result->game);
        return;
    }
    svc_listen_to_game(result->game, &feed->listener, -1, NULL, NULL);
    if (svc_game_info(result->game)->progress.phase != STORE_WAITING)
        stream_end(feed->stream);
}

static void reply_id(void *context, const svc_result *result)
{
    if (lichess_refused(context, result))
        return;
    plb_json_put_string(call_json(context), "id", svc_game_info(result->game)->id);
    call_reply_json(context, 200);
}

static void seek(call *self)
{
    lichess_plan wanted;
    if (!lichess_read_plan(self, true, &wanted))
        return;
    wanted.plan.lobby = true;
    wanted.plan.seek = wanted.clocked ? SVC_LIVE_SEEK : SVC_LASTING_SEEK;
    svc_create(self->server->service, self->player, &wanted.plan,
               wanted.clocked ? wait_for_opponent : reply_id, self);
}

const route lichess_seek_routes[] = {
    { "POST", "/api/board/seek", ROUTE_PLAYER, seek, RATE_CREATE },
    { 0 },
};
