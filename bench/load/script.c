#include "script.h"

static bool try_drawing(script *game, plb_random *random)
{
    uint64_t seen[SCRIPT_PLIES];
    plb_position position;
    plb_position_start(&position, NULL);
    for (int ply = 0; ply < SCRIPT_PLIES; ply++) {
        plb_move legal[PLB_MAX_MOVES];
        size_t count = plb_position_moves(&position, legal, PLB_MAX_MOVES);
        plb_move move = legal[plb_random_below(random, count)];
        plb_position_uci(&position, move, game->moves[ply], PLB_MOVE_SIZE);
        seen[ply] = plb_position_hash(&position);
        plb_position_play_unchecked(&position, move);
        for (int earlier = 0; earlier <= ply; earlier++) {
            if (seen[earlier] == plb_position_hash(&position))
                return false;
        }
        if (plb_position_outcome(&position).reason != PLB_ACTIVE)
            return false;
    }
    return true;
}

void script_draw(script *game, plb_random *random)
{
    while (!try_drawing(game, random))
        continue;
}
