#include "chess/board/castling.h"

#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"

#define FILE_E (FILE_A << 4)
#define CORNERS ((FILE_A | FILE_H) & BACK_RANKS)

/* That side's king, if it has exactly one and that is on its first rank. */
static plb_squares home_king(const plb_board *board, int side)
{
    plb_squares kings = board->kings & board->side[side];
    return several(kings) ? 0 : kings & own_rank(side, 1);
}

static plb_squares home_rooks(const plb_board *board, int side)
{
    return board_pieces(board, PLB_ROOK) & board->side[side] & own_rank(side, 1);
}

/* The first rank on one side of the king; nothing without a king at home. */
static plb_squares wing(const plb_board *board, int side, bool kingside)
{
    plb_squares king = home_king(board, side);
    return king ? own_rank(side, 1) & ~king & (kingside ? ~(king - 1) : king - 1) : 0;
}

static plb_squares outermost(plb_squares rooks, bool kingside)
{
    return rooks ? bit(kingside ? last_square(rooks) : first_square(rooks)) : 0;
}

/* Those of `rooks` that would castle as in standard chess. */
static plb_squares orthodox(const plb_board *board, int side, plb_squares rooks)
{
    return home_king(board, side) & FILE_E ? rooks & CORNERS : 0;
}

bool plb_castling_settle(plb_state *state)
{
    plb_board *board = &state->board;
    plb_squares claimed = board->rights & BACK_RANKS;
    board->rights &= ~BACK_RANKS;
    state->king_takes_rook = state->rules->castling == PLB_CASTLING_CHESS960;
    for (int side = 0; side < 2 && claimed; side++) {
        plb_squares rooks = claimed & home_rooks(board, side);
        if (state->rules->castling == PLB_CASTLING_ORTHODOX)
            rooks = orthodox(board, side, rooks);
        else if (state->rules->castling == PLB_CASTLING_NONE)
            rooks = 0;
        rooks = outermost(rooks & wing(board, side, true), true) |
                outermost(rooks & wing(board, side, false), false);
        board->rights |= rooks;
        state->king_takes_rook |= rooks != orthodox(board, side, rooks);
    }
    return (board->rights & BACK_RANKS) == claimed;
}

bool plb_castling_read(plb_state *state, char letter)
{
    plb_board *board = &state->board;
    char name = plb_lower(letter);
    int side = name == letter ? PLB_BLACK : PLB_WHITE;
    plb_squares rooks = home_rooks(board, side);
    if (name == 'k' || name == 'q')
        rooks = outermost(rooks & wing(board, side, name == 'k'), name == 'k');
    else
        rooks &= whole_file((size_t)(name - 'a'));
    board->rights |= rooks;
    return rooks != 0;
}

char *plb_castling_write(const plb_state *state, bool by_files, char *at)
{
    const plb_board *board = &state->board;
    if (!(board->rights & BACK_RANKS))
        *at++ = '-';
    for (int side = 0; side < 2; side++) {
        for (int kingside = 1; kingside >= 0 && (board->rights & own_rank(side, 1)); kingside--) {
            plb_squares rooks = home_rooks(board, side) & wing(board, side, kingside);
            plb_squares rook = rooks & board->rights;
            if (!rook)
                continue;
            char name = kingside ? 'k' : 'q';
            if (by_files || rook != outermost(rooks, kingside))
                name = (char)('a' + (first_square(rook) & 7));
            *at++ = (char)(side == PLB_WHITE ? plb_upper(name) : name);
        }
    }
    return at;
}

static plb_status explain_lost_right(const plb_state *state, bool kingside, plb_error *error)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    const char *why = reason_castling_right_lost;
    bool displaced = !state->king_takes_rook && !(home_king(board, side) & FILE_E);
    if (state->king_moved[side] || displaced || !home_king(board, side))
        why = reason_castling_king_moved;
    else if (!(home_rooks(board, side) & wing(board, side, kingside)))
        why = reason_castling_rook_gone;
    else if ((board->rights & own_rank(side, 1)) || state->could_castle[side])
        why = reason_castling_rook_moved;
    return plb_fail(error, PLB_ERR_CASTLING_RIGHT, "%s", why);
}

/* Of some squares on the king's rank, the one that it comes to first. */
static const char *nearest(plb_squares squares, bool kingside)
{
    return plb_square_name((plb_square)(kingside ? first_square(squares) : last_square(squares)));
}

static plb_status explain(const plb_state *state, size_t king, size_t rook, plb_error *error)
{
    const plb_board *board = &state->board;
    plb_squares blockers = castling_blockers(board, king, rook);
    if (blockers)
        return plb_fail(error, PLB_ERR_BLOCKED, reason_castling_blocked,
                        nearest(blockers, rook > king));
    if (plb_state_checkers(state))
        return plb_fail(error, PLB_ERR_CASTLING_CHECK, reason_castling_out_of_check);

    size_t end = castled_king(king, rook);
    plb_squares crossed = castling_dangers(board, state->turn, king, rook);
    if (state->rules->fairy_moves)
        crossed |= state->rules->fairy_moves->castling_dangers(state, king, rook);
    crossed &= ~bit(end);
    if (crossed)
        return plb_fail(error, PLB_ERR_CASTLING_CHECK, reason_castling_through_check,
                        nearest(crossed, end > king));
    return plb_fail(error, PLB_ERR_CASTLING_CHECK, reason_castling_into_check,
                    plb_square_name((plb_square)end));
}

plb_status plb_castling_find(const plb_state *state, bool kingside, plb_move *move,
                             plb_error *error)
{
    const plb_board *board = &state->board;
    plb_squares king = home_king(board, state->turn);
    plb_squares rook = board->rights & wing(board, state->turn, kingside);
    plb_move found[PLB_MAX_MOVES];
    if (rook && state_moves(state, king, rook, found) > 0) {
        *move = found[0];
        return PLB_OK;
    }
    plb_status status = plb_state_require_moves(state, error);
    if (status != PLB_OK)
        return status;
    if (state->rules->castling == PLB_CASTLING_NONE)
        return plb_fail(error, PLB_ERR_CASTLING_RIGHT, reason_no_castling, state->rules->title);
    if (!rook)
        return explain_lost_right(state, kingside, error);
    return explain(state, first_square(king), first_square(rook), error);
}

bool plb_castling_is_meant(const plb_state *state, size_t from, size_t to, bool *kingside)
{
    const plb_board *board = &state->board;
    int side = state->turn;
    if (bit(from) != home_king(board, side) || whole_rank(from) != whole_rank(to))
        return false;
    if (!state->king_takes_rook && !(bit(from) & FILE_E))
        return false;
    /* In Chess960 the king may stand on its final square already. */
    *kingside = to == from ? (to & 7) > 3 : to > from;
    plb_squares right = board->rights & wing(board, side, *kingside);
    if (bit(to) & (right ? right : home_rooks(board, side) & CORNERS))
        return true;
    size_t corner = *kingside ? from | 7 : from & 56;
    return to == castled_king(from, corner) && !(plb_tables.king[from] & bit(to));
}
