/* The ways to a new game: a player's plan, and a module's assignment. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "os/system.h"
#include "server/play/creation.h"
#include "store/tables/names.h"

static refusal wrong_seat_count(creation *self)
{
    plb_error_set(&self->error, PLB_ERR_ARGUMENT, 0, 0, "this game has %d seats, counted from 0",
                  self->info.seat_count);
    return refusal_malformed(self->error.message);
}

/* ---- From a plan ---- */

static bool fill_seat(creation *self, const play_seat_plan *plan, store_seat *seat)
{
    seat->taken = plan->mine || plan->computer;
    seat->computer = plan->computer;
    if (plan->mine)
        seat->player = self->info.creator;
    else if (plan->invite && !store_clean_name(plan->invite, seat->player.name, &self->error))
        return false;
    if (plan->computer)
        SET_TEXT(seat->label, plan->label);
    return !plan->mine || !plan->label ||
           accounts_clean_label(self->play->accounts, plan->label, seat->label, &self->error);
}

static void shuffle(store_seat *seats, int count)
{
    for (int i = count - 1; i > 0; i--) {
        store_seat *other = &seats[os_random_number() % (uint64_t)(i + 1)];
        store_seat held = seats[i];
        seats[i] = *other;
        *other = held;
    }
}

static refusal fill_seats(creation *self, const play_plan *plan)
{
    int count = self->info.seat_count;
    if (plan->first_seat >= count || plan->seat_count > count ||
        (plan->all_seats && plan->seat_count != count))
        return wrong_seat_count(self);
    int first = plan->first_seat != PLB_NO_SEAT ? plan->first_seat
                                                : (int)(os_random_number() % (uint64_t)count);
    for (int i = 0; i < plan->seat_count; i++) {
        if (!fill_seat(self, &plan->seats[i], &self->info.seats[(first + i) % count]))
            return refusal_of(REFUSED_MALFORMED, "bad_name", self->error.message);
    }
    if (plan->shuffle)
        shuffle(self->info.seats, count);
    self->info.shuffled = plan->shuffle || plan->first_seat == PLB_NO_SEAT;
    return NO_REFUSAL;
}

void play_create(play *self, const store_player *creator, const play_plan *plan,
                 play_game_done *done, void *context)
{
    creation *made = creation_new(self, creator, (caller){ done, context });
    SET_TEXT(made->info.source, plan->source);
    made->info.lobby = plan->lobby && !plan->private;
    made->info.private = plan->private;
    if (plan->lifetime > 0)
        made->info.lifetime = plan->lifetime;
    made->info.absence = plan->absence;
    made->info.rated = plan->rated;
    if (plan->key) {
        size_t size = sizeof "player::" + strlen(creator->id) + strlen(plan->key);
        made->key = os_alloc(size);
        snprintf(made->key, size, "player:%s:%s", creator->id, plan->key);
    }
    made->before_adding = plan->before_adding;
    made->after_adding = plan->after_adding;
    refusal refused = creation_set_up(made, plan->kind, plan->options);
    if (!refused.kind && plan->absence.idle && !match_is_luck_alone(made->match))
        refused = refusal_malformed(
            "\"idle\" is only for a game of luck alone, in which nobody has to think");
    creation_store(made, refused.kind ? refused : fill_seats(made, plan));
}

/* ---- An assigned game ---- */

static refusal seat_players(creation *self, const play_assignment *assignment)
{
    store_game *info = &self->info;
    if (assignment->player_count != info->seat_count)
        return wrong_seat_count(self);
    for (int i = 0; i < info->seat_count; i++) {
        if (!assignment->players[i]) {
            fill_seat(self, &assignment->computer, &info->seats[i]);
            continue;
        }
        /* A name would not do, as the events that seat the players hold their ids. */
        if (strlen(assignment->players[i]) != STORE_ID_SIZE - 1)
            return refusal_malformed("name each player by their id");
        SET_TEXT(info->seats[i].player.id, assignment->players[i]);
        info->seats[i].taken = true;
        if (!*info->creator.id)
            info->creator = info->seats[i].player;
    }
    return NO_REFUSAL;
}

void play_assign(play *self, const play_assignment *assignment, play_game_done *done, void *context)
{
    creation *made = creation_new(self, &(store_player){ 0 }, (caller){ done, context });
    SET_TEXT(made->info.source, "assigned");
    made->info.private = assignment->private;
    made->info.policy = assignment->policy;
    made->info.rated = assignment->rated;
    made->info.tournament =
        (store_game_link){ .round = assignment->round, .board = assignment->board };
    SET_TEXT(made->info.tournament.id, assignment->tournament);
    made->key = os_copy_text(assignment->key);
    made->assigned = true;
    refusal refused = creation_set_up(made, assignment->kind, assignment->options);
    creation_store(made, refused.kind ? refused : seat_players(made, assignment));
}
