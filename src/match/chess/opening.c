/* A match's opening, which is kept so that a view need not play the game through. */
#include "match/chess/chess.h"

static void note(chess_match *chess, const plb_position *position, uint32_t ply)
{
    const plb_opening *named = plb_position_opening(position);
    if (!named)
        return;
    chess->opening = named;
    chess->opening_ply = ply;
}

void plb_match_chess_note_opening(chess_match *chess)
{
    note(chess, plb_game_position(chess->game), chess->ply);
}

void plb_match_chess_find_opening(chess_match *chess)
{
    plb_position position;
    plb_game_position_at(chess->game, PLB_ROOT, &position);
    chess->opening = NULL;
    chess->opening_ply = 0;
    note(chess, &position, 0);
    plb_node node = PLB_ROOT;
    for (uint32_t ply = 1; ply <= chess->ply; ply++) {
        node = plb_game_child(chess->game, node);
        plb_position_play_unchecked(&position, plb_game_move_at(chess->game, node));
        note(chess, &position, ply);
    }
}
