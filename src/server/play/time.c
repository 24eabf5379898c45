/* A game's present time, which leaves out the downtime that it has yet to refund. */
#include "server/play/internal.h"

const store_outage *outage_owed(const play_game *game)
{
    return game->info.progress.clock_runs
               ? core_outage_after(game->play->core, game->log.refunded_to)
               : NULL;
}

/* The present, put back by the downtime since `settled`, which the game has yet to refund. */
static int64_t time_without_outages(core *owner, int64_t settled)
{
    int64_t now = core_now(owner);
    for (const store_outage *owed; (owed = core_outage_after(owner, settled)); settled = owed->to)
        now -= owed->to - (owed->from > settled ? owed->from : settled);
    return now;
}

int64_t play_time(const play_game *game)
{
    core *owner = game->play->core;
    return outage_owed(game) ? time_without_outages(owner, game->log.refunded_to) : core_now(owner);
}

int64_t play_stored_time(const play *self, const store_game *info)
{
    int64_t now = time_without_outages(self->core, info->progress.updated_at);
    return now > info->progress.updated_at ? now : info->progress.updated_at;
}
