/* A game in progress: a position, the dice's random numbers, and listeners. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/listeners.h"
#include "base/options.h"
#include "snakes/rules.h"

enum {
    DEFAULT_PLAYERS = 2,
    USUAL_STEPS = 16
};

struct plb_snakes_game {
    const plb_snakes_rules *rules;
    plb_snakes_position position;
    plb_random random;
    snakes_record last;
    snakes_record spare; /* a turn is written here first, so that a failure leaves `last` alone */
    plb_listeners listeners;
};

/* plb_snakes_play() or plb_snakes_resign(). */
typedef plb_status action(const plb_snakes_rules *rules, const plb_snakes_position *before,
                          int32_t argument, plb_snakes_turn *turn, plb_snakes_step *steps,
                          size_t capacity, plb_error *error);

plb_status plb_snakes_game_new(plb_snakes_game **game, const plb_snakes_rules *rules,
                               const plb_snakes_game_options *options, plb_error *error)
{
    *game = NULL;
    plb_snakes_game_options ours;
    plb_snakes_position start;
    plb_status status = plb_options_read(&ours, sizeof ours, options, error);
    if (status == PLB_OK)
        status = plb_snakes_start(&start, ours.players ? ours.players : DEFAULT_PLAYERS, error);
    if (status != PLB_OK)
        return status;
    *game = malloc(sizeof **game);
    if (!*game)
        return plb_fail_memory(error);
    **game = (plb_snakes_game){ rules, start, .random = plb_random_seeded(ours.seed) };
    return PLB_OK;
}

void plb_snakes_game_free(plb_snakes_game *game)
{
    if (!game)
        return;
    plb_listeners_free(&game->listeners);
    free(game->last.steps);
    free(game->spare.steps);
    free(game);
}

plb_snakes_position plb_snakes_game_position(const plb_snakes_game *game)
{
    return game->position;
}

static plb_status check_idle(const plb_snakes_game *game, plb_error *error)
{
    if (game->listeners.notifying > 0)
        return plb_fail(error, PLB_ERR_STATE, "a listener cannot change the game");
    return PLB_OK;
}

plb_status plb_snakes_game_set_position(plb_snakes_game *game, const plb_snakes_position *position,
                                        plb_error *error)
{
    plb_status status = check_idle(game, error);
    if (status == PLB_OK)
        status = plb_snakes_position_check(game->rules, position, error);
    if (status == PLB_OK) {
        game->position = *position;
        game->last.count = 0;
    }
    return status;
}

/* Plays the action into the spare record, and leaves the game as it is. */
static plb_status rehearse(plb_snakes_game *game, action *act, int32_t argument,
                           plb_snakes_turn *turn, plb_error *error)
{
    snakes_record *spare = &game->spare;
    turn->step_count = USUAL_STEPS;
    plb_status status = check_idle(game, error);
    while (status == PLB_OK) {
        plb_snakes_step *steps =
            plb_array_reserve(spare->steps, &spare->capacity, turn->step_count, sizeof *steps);
        if (!steps)
            return plb_fail_memory(error);
        spare->steps = steps;
        status = act(game->rules, &game->position, argument, turn, steps, spare->capacity, error);
        if (turn->step_count <= spare->capacity)
            break;
    }
    return status;
}

typedef struct {
    const plb_snakes_game *game;
    plb_snakes_event event;
} delivery;

static void deliver(plb_callback callback, void *user, const void *what)
{
    const delivery *sent = what;
    ((plb_snakes_listener)callback)(sent->game, &sent->event, user);
}

static void commit(plb_snakes_game *game, const plb_snakes_turn *turn)
{
    snakes_record played = { game->spare.steps, game->spare.capacity, turn->step_count };
    game->spare = game->last;
    game->last = played;
    game->position = turn->after;
    if (game->listeners.count == 0)
        return;

    delivery sent = { game, { .type = PLB_SNAKES_EVENT_STEP, .position = turn->after } };
    for (size_t i = 0; i < played.count; i++) {
        sent.event.step = played.steps[i];
        plb_listeners_notify(&game->listeners, deliver, &sent);
    }
    bool active = turn->after.state == PLB_SNAKES_ACTIVE;
    sent.event.type = active ? PLB_SNAKES_EVENT_TURN : PLB_SNAKES_EVENT_OVER;
    sent.event.step = (plb_snakes_step){ 0 };
    plb_listeners_notify(&game->listeners, deliver, &sent);
}

/* `random` is what the game's generator becomes if the action succeeds. */
static plb_status perform(plb_snakes_game *game, action *act, int32_t argument, plb_random random,
                          plb_error *error)
{
    plb_snakes_turn turn;
    plb_status status = rehearse(game, act, argument, &turn, error);
    if (status == PLB_OK) {
        game->random = random;
        commit(game, &turn);
    }
    return status;
}

plb_status plb_snakes_game_roll(plb_snakes_game *game, plb_error *error)
{
    plb_random random = game->random;
    int32_t roll = 0;
    /* The caller's own dice are not thrown for a roll that is sure to be refused. */
    if (game->position.state == PLB_SNAKES_ACTIVE && game->listeners.notifying == 0)
        roll = plb_snakes_dice_roll(&game->rules->dice, &random, game->position.rolls).total;
    return perform(game, plb_snakes_play, roll, random, error);
}

plb_status plb_snakes_game_play(plb_snakes_game *game, int32_t roll, plb_error *error)
{
    return perform(game, plb_snakes_play, roll, game->random, error);
}

plb_status plb_snakes_game_resign(plb_snakes_game *game, int32_t seat, plb_error *error)
{
    return perform(game, plb_snakes_resign, seat, game->random, error);
}

size_t plb_snakes_game_steps(const plb_snakes_game *game, plb_snakes_step *steps, size_t capacity)
{
    size_t count = game->last.count < capacity ? game->last.count : capacity;
    if (count > 0)
        memcpy(steps, game->last.steps, count * sizeof *steps);
    return game->last.count;
}

plb_status plb_snakes_game_subscribe(plb_snakes_game *game, plb_snakes_listener listener,
                                     void *user, uint64_t *subscription, plb_error *error)
{
    return plb_listeners_add(&game->listeners, (plb_callback)listener, user, subscription, error);
}

bool plb_snakes_game_unsubscribe(plb_snakes_game *game, uint64_t subscription)
{
    return plb_listeners_remove(&game->listeners, subscription);
}
