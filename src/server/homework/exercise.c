#include "server/homework/exercise.h"

#include <plyboard/pgn.h>
#include <strings.h>

#include "server/homework/mate.h"
#include "server/util/chess.h"

/* Measures the main line for this side. It ends early where they would have to pass. */
static bool choose_side(exercise *self, plb_color side)
{
    self->side = side;
    self->length = 0;
    exercise_place at = exercise_start(self);
    for (plb_move move; (move = exercise_main_move(&at)); exercise_play(&at, move)) {
        if (exercise_is_solvers_turn(&at) && plb_move_type_of(move) == PLB_MOVE_NULL)
            break;
        if (exercise_is_solvers_turn(&at) || self->length > 0)
            self->length = at.ply + 1;
    }
    self->mates = plb_position_outcome(&at.position).winner == side;
    return self->length > 0;
}

plb_status exercise_read(exercise *self, const char *pgn, const plb_rules *const *variants,
                         plb_error *error)
{
    plb_pgn_options options = chess_pgn_options(variants);
    plb_status status = plb_game_from_pgn(&self->game, pgn, strlen(pgn), &options, error);
    if (status != PLB_OK)
        return status;

    plb_position start;
    plb_game_position_at(self->game, PLB_ROOT, &start);
    const char *orientation = plb_game_tag(self->game, "Orientation");
    plb_color side = plb_position_outcome(plb_game_position(self->game)).winner;
    if (side == PLB_NO_COLOR && orientation)
        side = strcasecmp(orientation, "black") == 0 ? PLB_BLACK : PLB_WHITE;
    if (side == PLB_NO_COLOR || !choose_side(self, side))
        choose_side(self, plb_position_turn(&start));
    return PLB_OK;
}

exercise_place exercise_start(const exercise *self)
{
    exercise_place at = { .exercise = self, .node = PLB_ROOT, .on_line = true };
    plb_game_position_at(self->game, PLB_ROOT, &at.position);
    return at;
}

void exercise_play(exercise_place *at, plb_move move)
{
    const plb_game *game = at->exercise->game;
    at->on_line = move == exercise_main_move(at);
    at->node = plb_game_child(game, at->node);
    while (at->node != PLB_NO_NODE && plb_game_move_at(game, at->node) != move)
        at->node = plb_game_sibling(game, at->node);
    plb_position_play_unchecked(&at->position, move);
    at->ply++;
}

bool exercise_is_over(const exercise_place *at)
{
    return at->ply >= at->exercise->length || plb_position_count_moves(&at->position) == 0;
}

bool exercise_is_solvers_turn(const exercise_place *at)
{
    return plb_position_turn(&at->position) == at->exercise->side;
}

plb_move exercise_main_move(const exercise_place *at)
{
    const plb_game *game = at->exercise->game;
    return at->on_line ? plb_game_move_at(game, plb_game_child(game, at->node)) : PLB_NO_MOVE;
}

/* The solver's moves that the main line has left. */
static int moves_left(const exercise_place *at)
{
    return (int)(at->exercise->length - at->ply + exercise_is_solvers_turn(at)) / 2;
}

plb_move exercise_next_move(const exercise_place *at)
{
    if (at->on_line)
        return exercise_main_move(at);
    return exercise_is_solvers_turn(at) ? mate_attack(&at->position, moves_left(at))
                                        : mate_defend(&at->position, moves_left(at));
}

bool exercise_accepts(const exercise_place *at, plb_move move)
{
    return move == exercise_main_move(at) ||
           mate_follows(&at->position, move, exercise_may_search(at) ? moves_left(at) : 1);
}

/* Far from the end of a whole game, there is no mate to look for yet. */
bool exercise_may_search(const exercise_place *at)
{
    return at->exercise->mates && moves_left(at) > 1 && moves_left(at) <= MATE_MOST_MOVES;
}
