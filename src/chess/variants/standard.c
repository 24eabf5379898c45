#include "chess/variants/standard.h"

#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/state.h"

const plb_piece_set plb_standard_pieces = {
    .letter = { 0, 'P', 'N', 'B', 'R', 'Q', 'K' },
    .name = { NULL, "pawn", "knight", "bishop", "rook", "queen", "king" },
    .kind = { ['P' - 'A'] = PLB_PAWN,
              ['N' - 'A'] = PLB_KNIGHT,
              ['B' - 'A'] = PLB_BISHOP,
              ['R' - 'A'] = PLB_ROOK,
              ['Q' - 'A'] = PLB_QUEEN,
              ['K' - 'A'] = PLB_KING },
};

plb_status plb_require_one_king(const plb_state *state, int side, plb_error *error)
{
    plb_squares kings = state->board.kings & state->board.side[side];
    if (kings && !several(kings))
        return PLB_OK;
    return plb_fail(error, PLB_ERR_INVALID, kings ? reason_extra_king : reason_no_king,
                    side_name(side));
}

plb_status plb_require_playable(const plb_state *state, plb_squares stray_pawns, plb_error *error)
{
    if (stray_pawns)
        return plb_fail(error, PLB_ERR_INVALID, reason_pawn_on_back_rank,
                        plb_square_name(square_or_none(stray_pawns)));
    if (plb_state_king_attackers(state, !state->turn))
        return plb_fail(error, PLB_ERR_INVALID, reason_opposite_check, side_name(!state->turn),
                        side_name(state->turn));
    return PLB_OK;
}

plb_status plb_standard_validate(const plb_state *state, plb_error *error)
{
    for (int side = 0; side < 2; side++) {
        plb_status status = plb_require_one_king(state, side, error);
        if (status != PLB_OK)
            return status;
    }
    return plb_require_playable(state, state->board.pawns & BACK_RANKS, error);
}

plb_status plb_validate_without_check(const plb_state *state, plb_error *error)
{
    if (!board_occupied(&state->board))
        return plb_fail(error, PLB_ERR_INVALID, reason_empty_board);
    return plb_require_playable(state, state->board.pawns & BACK_RANKS, error);
}

bool plb_standard_insufficient_material(const plb_state *state, int side)
{
    const plb_board *board = &state->board;
    plb_squares army = board->side[side] & ~board->kings;
    if (!army)
        return true;
    if (army & (board->pawns | board->straight))
        return false;
    if (army & board->knights) {
        /* One knight mates only a king hemmed in by its own piece, and a queen would take it. */
        plb_squares hemming = board->side[!side] & ~board->kings & ~board_pieces(board, PLB_QUEEN);
        return !several(army) && !hemming;
    }
    /* Bishops of one colour need an enemy on the other colour that cannot come between. */
    plb_squares bishops = board_pieces(board, PLB_BISHOP);
    bool both_colours = (bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES);
    return !both_colours && !board->pawns && !board->knights;
}

const plb_rules plb_standard_rules = {
    .name = "standard",
    .title = "Standard",
    .summary = "Checkmate the enemy king to win.",
    .spellings = (const char *const[]){ "standard", "chess", "normal", "classical", "orthodox",
                                        "fromposition", NULL },
    .start_fen = PLB_STANDARD_FEN,
    .pieces = &plb_standard_pieces,
    .castling = PLB_CASTLING_ORTHODOX,
    .movegen = plb_fastest_movegen,
    .validate = plb_standard_validate,
    .insufficient_material = plb_standard_insufficient_material,
};
