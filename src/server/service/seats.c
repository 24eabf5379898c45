/* Before the start: joining, leaving and cancelling. */
#include <string.h>

#include "server/service/internal.h"

static const svc_result success = { .status = SVC_OK };

static bool is_for(const store_seat *seat, const char *player)
{
    return *player && strcmp(seat->player.id, player) == 0;
}

static bool is_open(const store_seat *seat)
{
    return !seat->taken && !*seat->player.id;
}

int svc_seat_of(const store_game *info, const char *player)
{
    for (int i = 0; i < info->seat_count; i++) {
        if (info->seats[i].taken && is_for(&info->seats[i], player))
            return i;
    }
    return PLB_NO_SEAT;
}

int svc_seat_awaiting(const store_game *info, const char *player)
{
    for (int i = 0; i < info->seat_count; i++) {
        bool awaited = info->progress.phase == STORE_WAITING ? !info->seats[i].taken
                                                             : info->progress.turn == i;
        if (awaited && is_for(&info->seats[i], player))
            return i;
    }
    return PLB_NO_SEAT;
}

static svc_result too_late(const store_game *info)
{
    if (info->progress.phase == STORE_OVER)
        return svc_refusal(SVC_NOT_NOW, "game_over", "the game is over");
    return svc_refusal(SVC_NOT_NOW, "state", "the game has started");
}

/* ---- Joining ---- */

static void take(const request *wish, decision *made, store_seat *seats, int number)
{
    store_seat *seat = &seats[number];
    seat->player = wish->player;
    seat->taken = true;
    if (*wish->text)
        SET_TEXT(seat->label, wish->text);
    svc_decide_seat(made, "join", number, seat);
}

/* Whether the request asks for nothing that its player does not have. */
static bool has_joined(const store_game *info, const request *wish)
{
    for (int i = 0; i < info->seat_count; i++) {
        const store_seat *seat = &info->seats[i];
        bool same = wish->seat != PLB_NO_SEAT
                        ? wish->seat == i
                        : !*wish->text || strcmp(seat->label, wish->text) == 0;
        if (same && seat->taken && is_for(seat, wish->player.id))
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

static svc_result judge_join(request *wish, svc_game *game, decision *made, store_seat *seats,
                             plb_error *error)
{
    (void)error;
    const store_game *info = &game->info;
    if (wish->seat >= info->seat_count)
        return svc_refusal(SVC_MALFORMED, "malformed", "this game has no such seat");
    bool invited = seats && svc_seat_awaiting(info, wish->player.id) != PLB_NO_SEAT;
    if (!invited && has_joined(info, wish))
        return success;
    if (info->progress.phase == STORE_OVER)
        return too_late(info);
    if (!seats)
        return svc_refusal(SVC_NOT_NOW, "seat_taken", "every seat is taken");
    if (invited) {
        for (int i = 0; i < info->seat_count; i++) {
            if (!seats[i].taken && is_for(&seats[i], wish->player.id))
                take(wish, made, seats, i);
        }
    } else {
        int number = wish->seat != PLB_NO_SEAT ? wish->seat : first_open(seats, info->seat_count);
        if (number == PLB_NO_SEAT || !is_open(&seats[number]))
            return svc_refusal(SVC_NOT_NOW, "seat_taken",
                               "that seat is taken, or kept for a guest");
        take(wish, made, seats, number);
    }
    svc_decide_start(made, seats);
    return success;
}

/* ---- Leaving and cancelling ---- */

static svc_result judge_leave(request *wish, svc_game *game, decision *made, store_seat *seats,
                              plb_error *error)
{
    (void)error;
    if (svc_seat_of(&game->info, wish->player.id) == PLB_NO_SEAT)
        return svc_refusal(SVC_FORBIDDEN, "not_a_player", "you have no seat in this game");
    if (!seats)
        return too_late(&game->info);
    for (int i = 0; i < game->info.seat_count; i++) {
        if (seats[i].taken && is_for(&seats[i], wish->player.id)) {
            svc_decide_seat(made, "leave", i, &seats[i]);
            seats[i] = (store_seat){ 0 };
        }
    }
    return success;
}

static svc_result judge_cancel(request *wish, svc_game *game, decision *made, store_seat *seats,
                               plb_error *error)
{
    const store_game *info = &game->info;
    bool may = strcmp(info->creator.id, wish->player.id) == 0;
    for (int i = 0; i < info->seat_count; i++)
        may = may || ((!seats || !seats[i].taken) && is_for(&info->seats[i], wish->player.id));
    if (!may)
        return svc_refusal(SVC_FORBIDDEN, "not_a_player",
                           "only its creator or an invited player may cancel a game");
    if (!seats)
        return too_late(info);
    made->player = wish->player.id;
    made->reason = *wish->text ? wish->text : NULL;
    if (svc_decide(made, PLB_NO_SEAT, "{\"action\":\"abort\"}", error) != PLB_OK)
        return svc_refusal_of_match(error);
    return success;
}

static request *request_for(const store_player *player, const char *text, caller from)
{
    return svc_request_new(player, text, strlen(text), NULL, from);
}

void svc_join(svc_game *game, const store_player *player, int seat, const char *label,
              svc_done *done, void *context)
{
    caller from = { done, context };
    char tidy[STORE_NAME_SIZE];
    plb_error error;
    if (!svc_clean_label(game->service, label ? label : "", tidy, &error)) {
        svc_answer(&from, svc_refusal(SVC_MALFORMED, "bad_name", error.message));
        return;
    }
    request *wish = request_for(player, tidy, from);
    wish->judge = judge_join;
    wish->seat = seat;
    svc_submit(game, wish);
}

void svc_leave(svc_game *game, const store_player *player, svc_done *done, void *context)
{
    request *wish = request_for(player, "", (caller){ done, context });
    wish->judge = judge_leave;
    svc_submit(game, wish);
}

void svc_cancel(svc_game *game, const store_player *player, const char *reason, svc_done *done,
                void *context)
{
    /* Events cannot be erased, so a reason is a word for programs and not a player's own text. */
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    caller from = { done, context };
    reason = reason ? reason : "";
    if (strlen(reason) >= STORE_WORD_SIZE || reason[strspn(reason, letters)]) {
        svc_answer(&from,
                   svc_refusal(SVC_MALFORMED, "malformed",
                               "a reason is one word of up to 31 letters, such as \"later\""));
        return;
    }
    request *wish = request_for(player, reason, from);
    wish->judge = judge_cancel;
    svc_submit(game, wish);
}
