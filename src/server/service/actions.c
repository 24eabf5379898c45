/* Moves and other actions: who may make one, and whether it was made before. */
#include <string.h>

#include "base/utf8.h"
#include "server/service/internal.h"

enum {
    /* Past this many events a game can only be ended, so that offers cannot fill the store. */
    LONGEST_GAME = 30000
};

static bool holds(const store_game *info, const request *wish, int seat)
{
    if (seat < 0 || seat >= info->seat_count || !info->seats[seat].taken)
        return false;
    return strcmp(info->seats[seat].player.id, wish->player.id) == 0;
}

static int acting_seat(const store_game *info, const request *wish)
{
    if (wish->seat != PLB_NO_SEAT)
        return holds(info, wish, wish->seat) ? wish->seat : PLB_NO_SEAT;
    if (holds(info, wish, info->progress.turn))
        return info->progress.turn;
    return svc_seat_of(info, wish->player.id);
}

static bool is_out_of_step(const svc_game *game, const request *wish)
{
    return wish->ply >= 0 && wish->ply != game->info.progress.ply &&
           plb_match_is_move(game->match, wish->text);
}

bool svc_is_repeat(const svc_game *game, const request *wish, svc_result *result)
{
    if (!wish->is_action)
        return false;
    uint64_t seq = wish->id ? (uint64_t)svc_log_find_action(game, wish->id_hash) : 0;
    bool earlier = !seq && wish->ply < game->info.progress.ply && is_out_of_step(game, wish);
    for (int seat = 0; earlier && !seq && seat < game->info.seat_count; seat++) {
        if (holds(&game->info, wish, seat) && (wish->seat == PLB_NO_SEAT || wish->seat == seat))
            plb_match_repeats(game->match, seat, wish->text, (uint32_t)wish->ply, &seq);
    }
    *result = (svc_result){ .seq = (int64_t)seq };
    return seq > 0;
}

static bool is_resignation(const request *wish)
{
    plb_json action = { wish->text, strlen(wish->text) };
    return plb_json_is(plb_json_get(action, "action"), "resign");
}

static svc_result judge(request *wish, svc_game *game, decision *made, store_seat *seats,
                        plb_error *error)
{
    (void)seats;
    int seat = acting_seat(&game->info, wish);
    if (seat == PLB_NO_SEAT)
        return svc_refusal(SVC_FORBIDDEN, "not_a_player",
                           wish->seat == PLB_NO_SEAT ? "you have no seat in this game"
                                                     : "that seat is not yours");
    if (game->info.progress.phase == STORE_ACTIVE && is_out_of_step(game, wish))
        return svc_refusal(SVC_NOT_NOW, "stale", "the game is not at the ply that you sent");
    if (made->seq >= LONGEST_GAME && game->ahead && !is_resignation(wish))
        return svc_refusal(SVC_NOT_NOW, "state", "this game is too long to go on; resign it");
    made->player = *wish->player.id ? wish->player.id : NULL;
    made->action_id = wish->id;
    made->reason = wish->reason;
    if (svc_decide(made, seat, wish->text, error) != PLB_OK)
        return svc_refusal_of_match(error);
    return (svc_result){ .seq = made->seq };
}

void svc_act(svc_game *game, const svc_action *action, svc_done *done, void *context)
{
    caller from = { done, context };
    const char *id = action->id && *action->id ? action->id : NULL;
    if (id && plb_utf8_count(id, strlen(id)) > SVC_ACTION_ID_LENGTH) {
        svc_answer(&from, svc_refusal(SVC_MALFORMED, "malformed",
                                      "an action's id has at most 64 characters"));
        return;
    }
    request *wish =
        svc_request_new(action->player, action->action.text, action->action.length, id, from);
    wish->judge = judge;
    wish->is_action = true;
    wish->seat = action->seat;
    wish->ply = action->ply;
    wish->reason = action->reason;
    wish->id_hash = id ? svc_action_hash(game->service, wish->player.id, id) : 0;
    svc_submit(game, wish);
}

static svc_result judge_for_host(request *wish, svc_game *game, decision *made, store_seat *seats,
                                 plb_error *error)
{
    (void)game, (void)seats;
    if (svc_decide(made, PLB_NO_SEAT, wish->text, error) != PLB_OK)
        return svc_refusal_of_match(error);
    return (svc_result){ .status = SVC_OK };
}

void svc_act_as_host(svc_game *game, const char *action, svc_done *done, void *context)
{
    request *wish = svc_request_new(NULL, action, strlen(action), NULL, (caller){ done, context });
    wish->judge = judge_for_host;
    svc_submit(game, wish);
}
