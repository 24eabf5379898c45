/* What an organiser decides about a game. Each is one of the match's actions for the host, and is
 * logged in the transaction that stores its events. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/play/internal.h"

enum {
    ACTION_SIZE = 80
};

static void write_action(const play_ruling *ruling, char action[ACTION_SIZE])
{
    static const char *const names[] = {
        [PLAY_END] = "abort", [PLAY_ADJUDICATE] = "adjudicate", [PLAY_ADD_TIME] = "grant_time"
    };
    plb_json_writer out = { .buffer = plb_buffer_over(action, ACTION_SIZE) };
    plb_json_open_object(&out, NULL);
    plb_json_put_string(&out, "action", names[ruling->kind]);
    if (ruling->seat != PLB_NO_SEAT)
        plb_json_put_integer(&out, ruling->kind == PLAY_ADJUDICATE ? "winner" : "seat",
                             ruling->seat);
    if (ruling->kind == PLAY_ADD_TIME)
        plb_json_put_integer(&out, "seconds", ruling->seconds);
    plb_json_finish(&out);
}

static refusal authorize(const play_game *game, const store_player *referee)
{
    return accounts_authorize(game->play->accounts, referee, MAY_REFEREE,
                              (resource){ .game = &game->info });
}

bool play_would_accept_ruling(const play_game *game, const store_player *referee,
                              play_ruling_kind kind)
{
    char action[ACTION_SIZE];
    write_action(&(play_ruling){ kind, PLB_NO_SEAT, PLAY_USUAL_SECONDS_GRANTED, NULL }, action);
    return !authorize(game, referee).kind &&
           plb_match_decide(game->match, PLB_NO_SEAT, action, play_time(game), 0,
                            game->play->decided, NULL) == PLB_OK;
}

static refusal judge(request *asked, play_game *game, decision *made, plb_error *error)
{
    refusal refused = authorize(game, &asked->player);
    if (refused.kind || (asked->id && game_log_find_action(&game->log, asked->id_hash)))
        return refused;
    if (asked->seat != PLB_NO_SEAT)
        SET_TEXT(asked->logged.player, game->info.seats[asked->seat].player.id);
    made->player = asked->player.id;
    made->action_id = asked->id;
    made->reason = asked->reason;
    return decide(made, PLB_NO_SEAT, asked->text, error) == PLB_OK ? NO_REFUSAL
                                                                   : refusal_of_match(error);
}

void play_rule(play_game *game, const store_player *referee, const play_ruling *ruling,
               play_game_done *done, void *context)
{
    static const char *const logged[] = { [PLAY_END] = "game_ended",
                                          [PLAY_ADJUDICATE] = "game_adjudicated",
                                          [PLAY_ADD_TIME] = "time_added" };
    const char *id = ruling->id && *ruling->id ? ruling->id : NULL;
    refusal refused = action_check_id(id);
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    char action[ACTION_SIZE];
    write_action(ruling, action);
    request *asked = request_new(referee, action, strlen(action), id, context);
    asked->judge = judge;
    asked->game_done = done;
    asked->seat = ruling->seat;
    asked->reason = ruling->kind == PLAY_END ? "referee" : NULL;
    asked->id_hash = id ? game_log_hash(&game->log, referee->id, id) : 0;
    asked->logged.action = logged[ruling->kind];
    SET_TEXT(asked->logged.group, game->info.tournament.group);
    SET_TEXT(asked->logged.tournament, game->info.tournament.id);
    if (ruling->kind == PLAY_ADJUDICATE)
        SET_TEXT(asked->logged.detail, ruling->seat == PLB_NO_SEAT ? "draw" : "win");
    else if (ruling->kind == PLAY_ADD_TIME)
        snprintf(asked->logged.detail, sizeof asked->logged.detail, "%" PRId64, ruling->seconds);
    request_submit(game, asked);
}
