/* What a game does unasked: refunds of downtime, flag falls, expiry and forfeits. */
#include <inttypes.h>
#include <stdio.h>

#include "server/play/internal.h"
#include "server/util/log.h"

enum {
    LONGEST_SLEEP_MS = 60 * 1000,
    RETRY_MS = 1000
};

static bool act(play_game *game, int seat, const char *action, const char *reason, int64_t now)
{
    plb_error error;
    decision *made = commit_begin(game, now);
    made->reason = reason;
    if (decide(made, seat, action, &error) != PLB_OK)
        server_log("game %s refused %s: %s", game->id, action, error.message);
    return commit_end(made);
}

/* ---- Downtime ---- */

/* A game gives each outage back to its running clock, as an event, before it does anything else. */
static bool refund(play_game *game)
{
    for (const store_outage *owed; (owed = outage_owed(game)); game->log.refunded_to = owed->to) {
        char action[96];
        snprintf(action, sizeof action,
                 "{\"action\":\"refund\",\"from\":%" PRId64 ",\"to\":%" PRId64 "}", owed->from,
                 owed->to);
        if (act(game, PLB_NO_SEAT, action, NULL, owed->to))
            return true;
    }
    return false;
}

/* ---- Deadlines ---- */

/* A player who is yet to show has the whole time again after downtime. */
static int64_t deadline_of(const play_game *game)
{
    const store_game *info = &game->info;
    int64_t deadline = info->progress.deadline;
    if (!policy_awaits_show(info, &info->progress))
        return deadline;
    int64_t after_downtime = core_serving_since(game->play->core) + info->policy.no_show_ms;
    return after_downtime > deadline ? after_downtime : deadline;
}

/* A request that came in time goes first, so no flag falls past a waiting move. That may be on its
 * way from another node. */
static bool enforce_deadline(play_game *game)
{
    const store_progress *progress = &game->info.progress;
    const request *next = (request *)game->requests.first;
    core *owner = game->play->core;
    if (progress->deadline < 0)
        return false;
    int64_t now = core_now(owner);
    if ((next ? next->arrived : now - game->play->peers.delay_ms) < deadline_of(game) ||
        core_time_stands_still(owner))
        return false;
    if (progress->clock_runs)
        return act(game, PLB_NO_SEAT, "{\"action\":\"tick\"}", NULL, now);
    if (policy_awaits_show(&game->info, progress))
        return act(game, progress->turn, "{\"action\":\"resign\"}", "no_show", now);
    return act(game, PLB_NO_SEAT, ABORT_ACTION, "expired", now);
}

static bool withdraw_barred(play_game *game)
{
    if (game->info.progress.phase != STORE_WAITING || !seats_have_barred(&game->info))
        return false;
    decision *made = commit_begin(game, core_now(game->play->core));
    seats_withdraw_barred(made);
    return commit_end(made);
}

bool deadlines_act(play_game *game)
{
    return refund(game) || withdraw_barred(game) || enforce_deadline(game);
}

static void on_timer(void *context)
{
    play_game *game = context;
    game->timer_at = 0;
    game_pump(game);
}

/* A timer that would go off early is left alone, which spares most moves the work. */
void deadlines_set_timer(play_game *game)
{
    core *owner = game->play->core;
    if (game->info.progress.deadline < 0 || core_time_stands_still(owner))
        return;
    int64_t deadline = deadline_of(game) + game->play->peers.delay_ms;
    if (game->timer_at && game->timer_at <= deadline)
        return;
    int64_t now = core_now(owner);
    int64_t wait = deadline > now ? deadline - now : RETRY_MS;
    if (wait > LONGEST_SLEEP_MS)
        wait = LONGEST_SLEEP_MS;
    if (!game->timer)
        game->timer = core_timer_new(owner, on_timer, game);
    game->timer_at = now + wait;
    core_timer_set(game->timer, wait);
}
