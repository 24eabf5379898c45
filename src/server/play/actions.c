/* Moves and other actions: who may make one, and whether it was made before. */
#include <string.h>

#include "base/utf8.h"
#include "server/play/internal.h"
#include "server/util/reasons.h"

enum {
    /* Past either of these a game can only be ended, so that no game can fill the store. */
    MOST_EVENTS = 30000,
    MOST_BYTES = 16 << 20
};

/* The computer acts without a player. */
static refusal check_seat(const play_game *game, const request *asked, int seat)
{
    const store_game *info = &game->info;
    if (!*asked->player.id && seat >= 0 && seat < info->seat_count && info->seats[seat].computer)
        return NO_REFUSAL;
    return accounts_authorize(game->play->accounts, &asked->player,
                              seat == PLB_NO_SEAT ? MAY_PLAY : MAY_PLAY_SEAT,
                              (resource){ .game = info, .seat = seat });
}

static int acting_seat(const play_game *game, const request *asked)
{
    int turn = game->info.progress.turn;
    if (asked->seat != PLB_NO_SEAT)
        return asked->seat;
    if (turn != PLB_NO_SEAT && !check_seat(game, asked, turn).kind)
        return turn;
    return store_seat_of(&game->info, asked->player.id);
}

static bool is_at_other_ply(const play_game *game, const request *asked)
{
    return asked->ply >= 0 && asked->ply != game->info.progress.ply;
}

/* After a takeback the same ply comes again, so only the seq shows that the position is another. */
static bool is_at_other_position(const play_game *game, const request *asked)
{
    return asked->seq >= 0 && asked->seq < game->log.moved_seq;
}

int64_t action_made_before(const play_game *game, const request *asked)
{
    if (!asked->is_action)
        return 0;
    uint64_t seq = asked->id ? (uint64_t)game_log_find_action(&game->log, asked->id_hash) : 0;
    bool earlier = !seq && asked->ply >= 0 && asked->ply < game->info.progress.ply;
    for (int seat = 0; earlier && !seq && seat < game->info.seat_count; seat++) {
        if ((asked->seat == PLB_NO_SEAT || asked->seat == seat) &&
            !check_seat(game, asked, seat).kind)
            plb_match_repeats(game->match, seat, asked->text, (uint32_t)asked->ply, &seq);
    }
    return (int64_t)seq;
}

static refusal check_timing(const play_game *game, const request *asked, plb_json action)
{
    if (game->info.progress.phase != STORE_ACTIVE)
        return NO_REFUSAL;
    bool other_ply = is_at_other_ply(game, asked);
    if ((other_ply || is_at_other_position(game, asked)) &&
        (asked->strict || plb_match_is_move(game->match, asked->text)))
        return refusal_of(REFUSED_NOT_NOW, "stale",
                          other_ply ? "the game is not at the ply that you sent"
                                    : "the position has changed since the game_seq that you sent");
    if ((game->info.progress.seq >= MOST_EVENTS || game->log.bytes >= MOST_BYTES) &&
        !plb_json_is(plb_json_get(action, "action"), "resign"))
        return refusal_of(REFUSED_NOT_NOW, "state", reason_game_too_long);
    return NO_REFUSAL;
}

static refusal judge(request *asked, play_game *game, decision *made, plb_error *error)
{
    plb_json action = { asked->text, strlen(asked->text) };
    int seat = acting_seat(game, asked);
    refusal refused = check_seat(game, asked, seat);
    if (!refused.kind)
        refused = policy_check(&game->info.policy, action);
    if (!refused.kind)
        refused = check_timing(game, asked, action);
    if (refused.kind)
        return refused;
    made->player = *asked->player.id ? asked->player.id : NULL;
    made->action_id = asked->id;
    made->reason = asked->reason;
    if (decide(made, asked->by_referee ? PLB_NO_SEAT : seat, asked->text, error) != PLB_OK)
        return refusal_of_match(error);
    return NO_REFUSAL;
}

refusal action_check_id(const char *id)
{
    return id && plb_utf8_count(id, strlen(id)) > PLAY_ACTION_ID_LENGTH
               ? refusal_malformed("an action's id has at most 64 characters")
               : NO_REFUSAL;
}

void play_act(play_game *game, const play_action *action, play_action_done *done, void *context)
{
    const char *id = action->id && *action->id ? action->id : NULL;
    refusal refused = action_check_id(id);
    if (refused.kind) {
        done(context, refused, 0);
        return;
    }
    request *asked =
        request_new(action->player, action->action.text, action->action.length, id, context);
    asked->judge = judge;
    asked->action_done = done;
    asked->is_action = true;
    asked->by_referee = action->by_referee;
    asked->seat = action->seat;
    asked->ply = action->ply;
    asked->seq = action->seq;
    asked->strict = action->strict;
    asked->reason = action->reason;
    asked->id_hash = id ? game_log_hash(&game->log, asked->player.id, id) : 0;
    request_submit(game, asked);
}

static refusal judge_for_referee(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)game;
    made->reason = asked->reason;
    return decide(made, PLB_NO_SEAT, asked->text, error) == PLB_OK ? NO_REFUSAL
                                                                   : refusal_of_match(error);
}

static void referee(play_game *game, const char *action, const char *reason, play_game_done *done,
                    void *context)
{
    request *asked = request_new(NULL, action, strlen(action), NULL, context);
    asked->judge = judge_for_referee;
    asked->reason = reason;
    asked->game_done = done;
    request_submit(game, asked);
}

void play_referee(play_game *game, const char *action, play_game_done *done, void *context)
{
    referee(game, action, NULL, done, context);
}

void play_end(play_game *game, play_game_done *done, void *context)
{
    referee(game, "{\"action\":\"abort\"}", "referee", done, context);
}
