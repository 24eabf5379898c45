/* Before the start: joining, leaving and cancelling. */
#include <string.h>

#include "server/play/internal.h"
#include "server/util/reasons.h"

static bool is_for(const store_seat *seat, const char *player)
{
    return *player && strcmp(seat->player.id, player) == 0;
}

static bool is_open(const store_seat *seat)
{
    return !seat->taken && !*seat->player.id;
}

refusal seats_too_late(const store_game *info)
{
    if (info->progress.phase == STORE_OVER)
        return refusal_of(REFUSED_NOT_NOW, "game_over", reason_game_over);
    return refusal_of(REFUSED_NOT_NOW, "state", reason_game_started);
}

static refusal authorize(const play_game *game, const request *asked, permission wanted)
{
    return accounts_authorize(game->play->accounts, &asked->player, wanted,
                              (resource){ .game = &game->info });
}

static void submit(play_game *game, const store_player *player, int seat, const char *text,
                   refusal (*judge)(request *, play_game *, decision *, plb_error *), caller from)
{
    request_submit(game, request_for_seat(player, seat, text, judge, from));
}

static void vacate(decision *made, int number)
{
    decide_seat(made, "leave", number);
    made->seats[number] = (store_seat){ .counter = made->seats[number].counter };
}

/* ---- Joining ---- */

static void take(const request *asked, decision *made, int number)
{
    store_seat *seat = &made->seats[number];
    seat->player = asked->player;
    seat->taken = true;
    if (*asked->text)
        SET_TEXT(seat->label, asked->text);
    decide_seat(made, "join", number);
}

/* Whether the request asks for nothing that its player does not have. */
static bool has_joined(const store_game *info, const request *asked)
{
    for (int i = 0; i < info->seat_count; i++) {
        const store_seat *seat = &info->seats[i];
        bool same = asked->seat != PLB_NO_SEAT
                        ? asked->seat == i
                        : !*asked->text || strcmp(seat->label, asked->text) == 0;
        if (same && seat->taken && is_for(seat, asked->player.id))
            return true;
    }
    return false;
}

static int first_open(const store_seat *seats, int count)
{
    for (int i = 0; i < count; i++) {
        if (is_open(&seats[i]))
            return i;
    }
    return PLB_NO_SEAT;
}

static refusal judge_join(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)error;
    const store_game *info = &game->info;
    const store_seat *seats = made->seats;
    if (asked->seat >= info->seat_count)
        return refusal_malformed("this game has no such seat");
    bool invited = seats && store_seat_awaiting(info, asked->player.id) != PLB_NO_SEAT;
    if (!invited && has_joined(info, asked))
        return NO_REFUSAL;
    if (info->progress.phase == STORE_OVER)
        return seats_too_late(info);
    if (!seats)
        return refusal_of(REFUSED_NOT_NOW, "seat_taken", reason_seats_taken);
    refusal refused = authorize(game, asked, MAY_JOIN);
    if (refused.kind)
        return refused;
    if (invited) {
        for (int i = 0; i < info->seat_count; i++) {
            if (!seats[i].taken && is_for(&seats[i], asked->player.id))
                take(asked, made, i);
        }
    } else {
        int number = asked->seat != PLB_NO_SEAT ? asked->seat : first_open(seats, info->seat_count);
        if (number == PLB_NO_SEAT || !is_open(&seats[number]))
            return refusal_of(REFUSED_NOT_NOW, "seat_taken",
                              "that seat is taken, or kept for a guest");
        if (info->rated && store_seat_of(info, asked->player.id) != PLB_NO_SEAT)
            return refusal_of(REFUSED_FORBIDDEN, "not_allowed", reason_both_seats_rated);
        take(asked, made, number);
    }
    decide_start(made);
    return NO_REFUSAL;
}

static void submit_labelled(play_game *game, const store_player *player, int seat,
                            const char *label,
                            refusal (*judge)(request *, play_game *, decision *, plb_error *),
                            caller from)
{
    char tidy[STORE_NAME_SIZE];
    plb_error error;
    if (accounts_clean_label(game->play->accounts, label ? label : "", tidy, &error))
        submit(game, player, seat, tidy, judge, from);
    else
        caller_answer(&from, refusal_of(REFUSED_MALFORMED, "bad_name", error.message), NULL);
}

void play_join(play_game *game, const store_player *player, int seat, const char *label,
               play_game_done *done, void *context)
{
    submit_labelled(game, player, seat, label, judge_join, (caller){ done, context });
}

static refusal judge_opponent(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)error;
    const store_game *info = &game->info;
    store_seat *seats = made->seats;
    if (info->progress.phase != STORE_OVER && store_seat_of(info, asked->player.id) != PLB_NO_SEAT)
        return NO_REFUSAL;
    int open = seats ? first_open(seats, info->seat_count) : PLB_NO_SEAT;
    int creator = store_seat_of(info, info->creator.id);
    if (open == PLB_NO_SEAT || creator == PLB_NO_SEAT || asked->seat >= info->seat_count ||
        authorize(game, asked, MAY_JOIN).kind)
        return refusal_of(REFUSED_NOT_NOW, "state", "nobody waits for an opponent in this game");
    int wanted = asked->seat == PLB_NO_SEAT ? open : asked->seat;
    if (wanted == creator && info->shuffled) {
        seats[open] = seats[wanted];
        seats[open].counter = open;
        vacate(made, wanted);
        decide_seat(made, "join", open);
    }
    if (!is_open(&seats[wanted]))
        return refusal_of(REFUSED_NOT_NOW, "seat_taken", "that seat is taken");
    take(asked, made, wanted);
    decide_start(made);
    return NO_REFUSAL;
}

void play_join_as_opponent(play_game *game, const store_player *player, int seat, const char *label,
                           play_game_done *done, void *context)
{
    submit_labelled(game, player, seat, label, judge_opponent, (caller){ done, context });
}

/* ---- Leaving and cancelling ---- */

static refusal judge_leave(request *asked, play_game *game, decision *made, plb_error *error)
{
    (void)error;
    refusal refused = authorize(game, asked, MAY_PLAY);
    if (refused.kind || !made->seats)
        return refused.kind ? refused : seats_too_late(&game->info);
    for (int i = 0; i < game->info.seat_count; i++) {
        if (made->seats[i].taken && is_for(&made->seats[i], asked->player.id))
            vacate(made, i);
    }
    return NO_REFUSAL;
}

void play_leave(play_game *game, const store_player *player, play_game_done *done, void *context)
{
    submit(game, player, PLB_NO_SEAT, "", judge_leave, (caller){ done, context });
}

static refusal judge_cancel(request *asked, play_game *game, decision *made, plb_error *error)
{
    refusal refused = authorize(game, asked, MAY_CANCEL);
    if (refused.kind || !made->seats)
        return refused.kind ? refused : seats_too_late(&game->info);
    made->player = asked->player.id;
    made->reason = *asked->text ? asked->text : NULL;
    return decide(made, PLB_NO_SEAT, ABORT_ACTION, error) == PLB_OK ? NO_REFUSAL
                                                                    : refusal_of_match(error);
}

void play_cancel(play_game *game, const store_player *player, const char *reason,
                 play_game_done *done, void *context)
{
    /* Events cannot be erased, so a reason is a word for programs and not a player's own text. */
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    caller from = { done, context };
    reason = reason ? reason : "";
    if (strlen(reason) < STORE_WORD_SIZE && !reason[strspn(reason, letters)])
        submit(game, player, PLB_NO_SEAT, reason, judge_cancel, from);
    else
        caller_answer(
            &from, refusal_malformed("a reason is one word of up to 31 letters, such as \"later\""),
            NULL);
}

/* ---- Blocked and erased players ---- */

bool player_is_barred(const store_player *player)
{
    return *player->id && (player->blocked || !*player->name);
}

bool seats_have_barred(const store_game *info)
{
    bool any = player_is_barred(&info->creator);
    for (int i = 0; i < info->seat_count; i++)
        any = any || player_is_barred(&info->seats[i].player);
    return any;
}

/* It is as if they had cancelled, declined or left. */
void seats_withdraw_barred(decision *made)
{
    const store_game *info = made->info;
    bool cancelled = player_is_barred(&info->creator);
    for (int i = 0; i < info->seat_count; i++)
        cancelled =
            cancelled || (!info->seats[i].taken && player_is_barred(&info->seats[i].player));
    if (cancelled) {
        made->reason = "player_gone";
        decide(made, PLB_NO_SEAT, ABORT_ACTION, NULL);
        return;
    }
    for (int i = 0; i < info->seat_count; i++) {
        if (player_is_barred(&info->seats[i].player))
            vacate(made, i);
    }
}

bool seats_have_computer(const store_game *info)
{
    for (int i = 0; i < info->seat_count; i++) {
        if (info->seats[i].computer)
            return true;
    }
    return false;
}
