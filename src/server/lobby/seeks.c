/* Making a seek, or taking up another player's. */
#include <stdlib.h>

#include "server/lobby/internal.h"
#include "server/util/reasons.h"

enum {
    /* How long a seeker may take to come online, as far as this server can see. */
    GRACE_MS = 3000,
    MOST_MISSES =
        20 /* of others' seeks that turn out to be gone; then the player makes their own */
};

typedef struct {
    lobby *lobby;
    store_player player;
    play_plan plan;
    play_seat_plan seats[PLB_MAX_SEATS];
    char kind[STORE_WORD_SIZE], source[STORE_WORD_SIZE];
    char *options, *label;
    lobby_seek_kind seek_kind;
    store_seek terms;

    /* Just one of these is set. */
    play_game_done *done;
    lobby_pair_done *pair_done;
    void *context;

    int misses;
    int64_t passed; /* the number of the last game that was passed over, as offline or hidden */

    /* What the store has found. */
    char own_id[STORE_GAME_ID_SIZE];
    store_offers others;
    play_game *other;
} seek;

static void try_seek(seek *self);

static void end(seek *self, refusal refused, play_game *game, bool made)
{
    if (self->pair_done)
        self->pair_done(self->context, refused, game, made);
    else
        self->done(self->context, refused, game);
    free(self->others.items);
    free(self->terms.options);
    free(self->options);
    free(self->label);
    free(self);
}

/* ---- Taking up another ---- */

static void joined(void *context, refusal refused, play_game *game)
{
    seek *self = context;
    if (refused.kind != REFUSED_NOT_NOW && refused.kind != REFUSED_DAMAGED) {
        end(self, refused, game, false);
        return;
    }
    self->misses++;
    try_seek(self);
}

static void withdrawn(void *context, refusal refused, play_game *game)
{
    (void)game;
    if (refused.kind != REFUSED_UNAVAILABLE)
        refused.kind = REFUSED_NOT_NOW;
    joined(context, refused, NULL);
}

/* A server that is killed leaves its players' seeks behind. */
static void seeker_located(void *context, refusal refused, const store_player *seeker)
{
    seek *self = context;
    play_game *other = self->other;
    if (!refused.kind && !accounts_is_online(self->lobby->accounts, seeker))
        play_cancel(other, seeker, "expired", withdrawn, self);
    else
        play_join_as_opponent(other, &self->player, self->terms.seat, self->label, joined, self);
    play_release(other);
}

static void other_found(void *context, refusal refused, play_game *other)
{
    seek *self = context;
    if (refused.kind) {
        joined(self, refused, NULL);
    } else if (accounts_authorize(self->lobby->accounts, &self->player, MAY_JOIN,
                                  (resource){ .game = play_info(other) })
                   .kind) {
        self->passed = play_info(other)->number;
        try_seek(self);
    } else if (self->seek_kind == LOBBY_LIVE_SEEK &&
               core_now(self->lobby->core) - play_info(other)->created_at > GRACE_MS) {
        self->other = play_hold(other);
        accounts_locate(self->lobby->accounts, &play_info(other)->creator, seeker_located, self);
    } else {
        play_join_as_opponent(other, &self->player, self->terms.seat, self->label, joined, self);
    }
}

static void take_up_other(seek *self)
{
    for (size_t i = 0; i < self->others.count; i++) {
        const store_offer *offer = &self->others.items[i];
        const accounts *players = self->lobby->accounts;
        if (accounts_sees_player(players, &self->player, offer->creator.id) &&
            (!self->pair_done || accounts_is_online(players, &offer->creator))) {
            play_find(self->lobby->play, offer->id, other_found, self);
            return;
        }
        self->passed = offer->number;
    }
    try_seek(self);
}

/* ---- Making one ---- */

static refusal look_for_other(void *context, store *db, const store_game *game)
{
    seek *self = context;
    *self->own_id = '\0';
    self->others.count = 0;
    if (self->misses >= MOST_MISSES)
        return NO_REFUSAL;
    store_lock_seeks(db);
    if (self->pair_done && store_find_own_seek(db, game, &self->terms, self->own_id))
        return refusal_of(REFUSED_NOT_NOW, "state", reason_same_seek);
    store_find_seeks(db, game, &self->terms, self->passed, &self->others);
    if (self->others.count == 0)
        return NO_REFUSAL;
    if (self->pair_done)
        accounts_locate_creators(db, &self->others);
    return refusal_of(REFUSED_NOT_NOW, "state", "another player has the same seek");
}

static void add_seek(void *context, store *db, const store_game *game)
{
    store_add_seek(db, game, &((seek *)context)->terms);
}

static void created(void *context, refusal refused, play_game *game)
{
    seek *self = context;
    if (refused.kind == REFUSED_NOT_NOW && *self->own_id)
        play_find(self->lobby->play, self->own_id, joined, self);
    else if (refused.kind == REFUSED_NOT_NOW && self->others.count > 0)
        take_up_other(self);
    else
        end(self, refused, game, true);
}

static void try_seek(seek *self)
{
    *self->own_id = '\0';
    self->others.count = 0;
    play_create(self->lobby->play, &self->player, &self->plan, created, self);
}

/* The plan may have to be tried again, so it is copied. The caller fills in its seats. */
static seek *seek_new(lobby *owner, const store_player *player, const play_plan *plan,
                      void *context)
{
    seek *self = os_alloc(sizeof *self);
    self->lobby = owner;
    self->player = *player;
    self->context = context;
    SET_TEXT(self->kind, plan->kind);
    SET_TEXT(self->source, plan->source);
    self->options = os_copy_text(plan->options ? plan->options : "{}");
    self->terms.seat = plan->first_seat;
    self->plan = (play_plan){ .kind = self->kind,
                              .options = self->options,
                              .source = self->source,
                              .seats = self->seats,
                              .first_seat = plan->first_seat,
                              .lobby = true,
                              .rated = plan->rated,
                              .lifetime = plan->lifetime,
                              .absence = plan->absence,
                              .before_adding = look_for_other,
                              .after_adding = add_seek };
    return self;
}

void lobby_seek(lobby *self, const store_player *player, const play_plan *plan,
                lobby_seek_kind kind, play_game_done *done, void *context)
{
    seek *made = seek_new(self, player, plan, context);
    made->seek_kind = kind;
    made->done = done;
    made->terms.options = os_copy_text(made->options);
    made->seats[0].mine = true;
    made->plan.seat_count = 2;
    made->plan.all_seats = true;
    try_seek(made);
}

void lobby_pair(lobby *self, const store_player *player, const play_plan *plan,
                lobby_pair_done *done, void *context)
{
    seek *made = seek_new(self, player, plan, context);
    made->seek_kind = LOBBY_LASTING_SEEK;
    made->pair_done = done;
    made->terms.options = terms_of_plan(self->play, plan);
    made->plan.seat_count = plan->seat_count;
    made->plan.all_seats = plan->all_seats;
    made->plan.shuffle = plan->shuffle;
    int own = 0;
    while (!plan->seats[own].mine)
        own++;
    made->label = os_copy_text(plan->seats[own].label ? plan->seats[own].label : "");
    made->seats[own] = (play_seat_plan){ .mine = true, .label = made->label };
    made->terms.seat =
        plan->shuffle || plan->first_seat == PLB_NO_SEAT ? PLB_NO_SEAT : plan->first_seat + own;
    try_seek(made);
}
