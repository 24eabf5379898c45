/* A game's clock. */
#include "base/clock_state.h"
#include "base/error.h"
#include "chess/game/game.h"

void plb_game_run_clock(plb_game *game)
{
    if (!game->timed)
        return;
    int side = plb_game_is_active(game) ? (int)plb_game_turn(game) : PLB_NO_SIDE;
    if (plb_clock_turn(&game->clock) != side)
        plb_clock_start(&game->clock, side, game->now);
}

void plb_game_skip_to(plb_game *game, int64_t now)
{
    if (now <= game->now)
        return;
    if (game->timed && !plb_clock_is_paused(&game->clock)) {
        plb_clock_pause(&game->clock, true, game->now);
        plb_clock_pause(&game->clock, false, now);
    }
    game->now = now;
}

void plb_game_press_clock(plb_game *game)
{
    if (!game->timed)
        return;
    plb_clock *clock = &game->clock;
    int mover = plb_game_opponent(game);
    /* A record goes on after a flag has fallen. */
    if (!plb_clock_press(clock, game->now))
        plb_clock_set(clock, mover, 0, plb_clock_moves(clock, mover) + 1, game->now);
    int64_t left = plb_clock_remaining(clock, mover, game->now);
    current_node(game)->reading = left == INT64_MAX ? -1 : left;
    plb_game_run_clock(game);
}

/* How many of the first `plies` are that side's. */
static uint32_t moves_made(const plb_game *game, int side, uint32_t plies)
{
    int first = (int)plb_game_turn(game) ^ (int)(current_node(game)->ply & 1);
    return (plies + (side == first)) / 2;
}

/* What a side had left at the current node, or -1 if that is not known. */
static int64_t reading_of(const plb_game *game, int side)
{
    const plb_tree_node *node = current_node(game);
    if (moves_made(game, side, node->ply) == 0)
        return game->root_ms[side];
    return side == plb_game_turn(game) ? game->tree.nodes[node->parent].reading : node->reading;
}

/* In an hourglass, the side to move has whatever the other's reading leaves. */
static void share_sand(const plb_game *game, const int64_t *held, int64_t *ms)
{
    int turn = plb_game_turn(game);
    plb_clock_stage stages[2];
    plb_clock_stage_of(&game->clock, 0, &stages[0]);
    plb_clock_stage_of(&game->clock, 1, &stages[1]);
    int64_t total;
    if (stages[0].mode == PLB_CLOCK_HOURGLASS && stages[1].mode == PLB_CLOCK_HOURGLASS &&
        !__builtin_add_overflow(held[0], held[1], &total))
        ms[turn] = total - ms[!turn];
}

void plb_game_rewind_clock(plb_game *game, uint32_t from)
{
    if (!game->timed)
        return;
    plb_clock *clock = &game->clock;
    plb_clock_start(clock, PLB_NO_SIDE, game->now);
    int64_t held[2];
    int64_t ms[2];
    for (int side = 0; side < 2; side++) {
        int64_t reading = reading_of(game, side);
        held[side] = plb_clock_remaining(clock, side, game->now);
        ms[side] = reading < 0 ? held[side] : reading;
    }
    if (game->current != PLB_ROOT)
        share_sand(game, held, ms);
    for (int side = 0; side < 2; side++) {
        int64_t moves = (int64_t)plb_clock_moves(clock, side) - moves_made(game, side, from) +
                        moves_made(game, side, current_node(game)->ply);
        plb_clock_set(clock, side, ms[side], moves > 0 ? (uint32_t)moves : 0, game->now);
    }
    plb_game_run_clock(game);
}

plb_status plb_game_tick(plb_game *game, int64_t now, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (now > game->now)
        game->now = now;
    if (!game->timed || game->policy == PLB_POLICY_RECORD)
        return PLB_OK;
    int flagged = plb_clock_flagged(&game->clock, game->now);
    if (flagged != PLB_NO_SIDE)
        plb_game_end(game, plb_game_judge_loss(game, (plb_color)flagged, PLB_TIMEOUT));
    return PLB_OK;
}

plb_status plb_game_pause(plb_game *game, bool paused, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (!game->timed)
        return plb_fail(error, PLB_ERR_STATE, "the game has no clock");
    plb_clock_pause(&game->clock, paused, game->now);
    return PLB_OK;
}

const plb_clock *plb_game_clock(const plb_game *game)
{
    return game->timed ? &game->clock : NULL;
}

plb_status plb_game_set_clock(plb_game *game, const plb_clock *clock, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    game->timed = clock != NULL;
    if (!clock)
        return PLB_OK;
    game->clock = *clock;
    for (int side = 0; side < 2; side++) {
        bool moved = moves_made(game, side, current_node(game)->ply) > 0;
        game->root_ms[side] =
            moved ? clock_first_time(clock, side) : plb_clock_remaining(clock, side, INT64_MIN);
    }
    plb_game_run_clock(game);
    return PLB_OK;
}
