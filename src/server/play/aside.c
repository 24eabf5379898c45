/* Putting an untimed game aside. decision_progress() takes it up again at the next move. */
#include "server/play/internal.h"

#include "base/reasons.h"

static refusal judge(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)error;
    const store_game *info = &game->info;
    refusal refused = accounts_authorize(game->play->accounts, &asked->player, MAY_PLAY,
                                         (resource){ .game = info });
    if (refused.kind)
        return refused;
    if (info->progress.phase == STORE_WAITING)
        return refusal_of(REFUSED_NOT_NOW, "not_started", reason_not_started);
    if (info->progress.phase == STORE_OVER)
        return seats_too_late(info);
    if (plb_match_time_left(game->match, 0, made->now) != PLB_NO_TIME ||
        policy_awaits_show(info, &info->progress))
        return refusal_of(REFUSED_NOT_NOW, "state", "a game with a time limit cannot be put aside");
    made->puts_aside = !info->progress.aside;
    if (made->puts_aside)
        decide_seat(made, "aside", store_seat_of(info, asked->player.id));
    return NO_REFUSAL;
}

void play_put_aside(play_game *game, const store_player *player, play_game_done *done,
                    void *context)
{
    request_submit(game,
                   request_for_seat(player, PLB_NO_SEAT, "", judge, (caller){ done, context }));
}
