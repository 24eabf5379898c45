/* What the others may do with the seat of a player who counts as absent. */
#include <string.h>

#include "server/play/internal.h"

#define RESIGN_ACTION "{\"action\":\"resign\"}"

/* ---- Who may act on it ---- */

static refusal not_absent(const char *why)
{
    return refusal_of(REFUSED_NOT_NOW, "not_absent", why);
}

static bool holds(const play_game *game, const request *asked, int seat)
{
    return !accounts_authorize(game->play->accounts, &asked->player, MAY_PLAY_SEAT,
                               (resource){ .game = &game->info, .seat = seat })
                .kind;
}

/* A seat that has resigned or run out of time cannot resign. */
static bool is_in_game(const play_game *game, int seat)
{
    return game->info.progress.phase == STORE_WAITING ? game->info.seats[seat].taken
                                                      : game_rules_allow(game, seat, RESIGN_ACTION);
}

static bool is_kept_for_asker(const store_game *info, const request *asked)
{
    const store_seat *seat = &info->seats[asked->seat];
    return info->progress.phase == STORE_WAITING && !seat->taken &&
           strcmp(seat->player.id, asked->player.id) == 0;
}

static refusal check_request(const play_game *game, const request *asked)
{
    if (asked->seat < 0 || asked->seat >= game->info.seat_count)
        return refusal_malformed("this game has no such seat");
    if (is_kept_for_asker(&game->info, asked))
        return NO_REFUSAL;
    return accounts_authorize(game->play->accounts, &asked->player, MAY_PLAY,
                              (resource){ .game = &game->info });
}

static refusal check_absent(const play_game *game, const request *asked, int64_t now)
{
    const store_game *info = &game->info;
    if (info->progress.phase != STORE_ACTIVE)
        return not_absent("the game is not being played");
    if (info->progress.turn != asked->seat)
        return not_absent("that seat is not to move");
    int64_t absent_at = play_absent_at(game);
    if (absent_at == PLB_NO_TIME || now < absent_at || core_time_stands_still(game->play->core))
        return not_absent("that seat's player does not count as absent");
    for (int seat = 0; seat < info->seat_count; seat++) {
        if (seat != asked->seat && holds(game, asked, seat) && is_in_game(game, seat))
            return NO_REFUSAL;
    }
    return not_absent("only the player of another seat that is still in the game may do that");
}

/* ---- Forfeiting ---- */

static refusal judge_forfeit(request *asked, play_game *game, decision *made, plb_error *error)
{
    refusal refused = check_request(game, asked);
    if (!refused.kind)
        refused = check_absent(game, asked, made->now);
    if (refused.kind)
        return refused;
    bool aborts =
        !match_is_luck_alone(game->match) && game_rules_allow(game, asked->seat, ABORT_ACTION);
    made->reason = "absent";
    return decide(made, asked->seat, aborts ? ABORT_ACTION : RESIGN_ACTION, error) == PLB_OK
               ? NO_REFUSAL
               : refusal_of_match(error);
}

void play_forfeit(play_game *game, const store_player *player, int seat, play_game_done *done,
                  void *context)
{
    request_submit(game,
                   request_for_seat(player, seat, "", judge_forfeit, (caller){ done, context }));
}

/* ---- Handing a seat to the computer ---- */

static refusal check_people_remain(const play_game *game, int own)
{
    for (int seat = 0; seat < game->info.seat_count; seat++) {
        if (seat != own && !game->info.seats[seat].computer && is_in_game(game, seat))
            return NO_REFUSAL;
    }
    return refusal_of(REFUSED_NOT_NOW, "state", "the computer cannot have every seat");
}

static refusal check_own_seat(const play_game *game, int own)
{
    if (game->info.progress.phase == STORE_OVER)
        return seats_too_late(&game->info);
    if (!is_in_game(game, own))
        return refusal_of(REFUSED_NOT_NOW, "state", "that seat is out of the game");
    return check_people_remain(game, own);
}

static refusal check_hand_over(const play_game *game, const request *asked, decision *made)
{
    refusal refused = check_request(game, asked);
    if (refused.kind)
        return refused;
    if (!match_is_luck_alone(game->match))
        return refusal_of(REFUSED_FORBIDDEN, "not_allowed",
                          "the computer takes over a seat only in a game of luck alone");
    if (!game->info.absence.seconds)
        return not_absent("this game has no rule on absence");
    if (holds(game, asked, asked->seat))
        return check_own_seat(game, asked->seat);
    if (is_kept_for_asker(&game->info, asked))
        return check_people_remain(game, asked->seat);
    if (game->info.progress.phase == STORE_WAITING && !game->info.seats[asked->seat].taken)
        return NO_REFUSAL;
    made->reason = "absent";
    return check_absent(game, asked, made->now);
}

/* One who has given up their only seat may repeat the request, though they are no player now. */
static bool is_handed_over(const play_game *game, int seat)
{
    return match_is_luck_alone(game->match) && seat >= 0 && seat < game->info.seat_count &&
           game->info.seats[seat].computer;
}

static refusal judge_hand_over(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)error;
    const store_game *info = &game->info;
    if (is_handed_over(game, asked->seat))
        return NO_REFUSAL;
    refusal refused = check_hand_over(game, asked, made);
    if (refused.kind)
        return refused;
    if (!made->seats)
        made->seats = os_copy(info->seats, (size_t)info->seat_count * sizeof *info->seats);
    store_seat *seat = &made->seats[asked->seat];
    if (seat->taken)
        decide_seat(made, "leave", asked->seat);
    *seat = (store_seat){ .taken = true, .computer = asked->computer, .counter = seat->counter };
    decide_seat(made, "join", asked->seat);
    if (info->progress.phase == STORE_WAITING)
        decide_start(made);
    return NO_REFUSAL;
}

void play_hand_over(play_game *game, const store_player *player, int seat, int level,
                    play_game_done *done, void *context)
{
    request *asked = request_for_seat(player, seat, "", judge_hand_over, (caller){ done, context });
    asked->computer = level;
    request_submit(game, asked);
}
