#include "chess/movegen/refusal.h"

#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/en_passant.h"

static const char *place(size_t square)
{
    return plb_square_name((plb_square)square);
}

static const char *piece_on(const plb_state *state, size_t square)
{
    return plb_rules_kind_name(state->rules, plb_state_piece_at(state, (plb_square)square).kind);
}

/* Where the piece could go on an empty board, if it had something to capture. */
static plb_squares reach(int side, plb_kind kind, size_t from)
{
    plb_squares squares = piece_attacks(side, kind, from, 0);
    if (kind != PLB_PAWN)
        return squares;
    plb_squares ahead = forward(side, bit(from));
    return squares | ahead | forward(side, ahead & (own_rank(side, 2) | own_rank(side, 3)));
}

/* PLB_OK if the piece can get there, the king's safety aside. */
static plb_status explain_path(const plb_state *state, size_t from, size_t to, plb_error *error)
{
    const plb_board *board = &state->board;
    plb_kind kind = state_kind_at(state, from);
    if (kind > PLB_KING)
        return state->rules->fairy_moves->explain_path(state, from, to, error);
    if (!(reach(state->turn, kind, from) & bit(to)))
        return plb_fail(error, PLB_ERR_WRONG_MOVEMENT, reason_wrong_movement, piece_on(state, from),
                        place(from));

    bool pushes = kind == PLB_PAWN && whole_file(from) == whole_file(to);
    plb_squares occupied = board_occupied(board);
    plb_squares blockers = (plb_tables.between[from][to] & occupied) |
                           (bit(to) & (pushes ? occupied : board->side[state->turn]));
    if (blockers) {
        size_t blocker = to > from ? first_square(blockers) : last_square(blockers);
        bool own = board->side[state->turn] & bit(blocker);
        return plb_fail(
            error, PLB_ERR_BLOCKED, own ? reason_blocked_by_own : reason_blocked_by_enemy,
            piece_on(state, from), place(from), place(blocker), piece_on(state, blocker));
    }
    if (kind == PLB_PAWN && !pushes && !(occupied & bit(to)))
        return plb_en_passant_explain(state, from, to, error);
    return PLB_OK;
}

static plb_status explain_danger(const plb_state *state, size_t from, size_t to, plb_error *error)
{
    plb_kind kind = state_kind_at(state, from);
    bool en_passant =
        kind == PLB_PAWN && state->passed == bit(to) && whole_file(from) != whole_file(to);
    plb_move move = make_move(en_passant ? PLB_MOVE_EN_PASSANT : PLB_MOVE_NORMAL, kind, from, to);
    plb_status status = state->rules->explain ? state->rules->explain(state, move, error) : PLB_OK;
    if (status != PLB_OK)
        return status;

    plb_state after = *state;
    state->movegen->play(&after, move);
    plb_squares attackers = plb_state_king_attackers(&after, state->turn);
    if (!attackers)
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_against_rules);
    plb_squares staying = attackers & plb_state_checkers(state);
    size_t enemy = first_square(staying ? staying : attackers);
    if (staying)
        return plb_fail(error, PLB_ERR_KING_IN_CHECK, reason_stays_in_check, piece_on(state, enemy),
                        place(enemy));
    if (kind == PLB_KING)
        return plb_fail(error, PLB_ERR_KING_IN_CHECK, reason_into_check, place(to),
                        piece_on(state, enemy), place(enemy));
    return plb_fail(error, PLB_ERR_PINNED, reason_pinned, piece_on(state, from), place(from),
                    piece_on(state, enemy), place(enemy));
}

/* For a move that is legal but for its promotion. `moves` are its legal forms. */
static plb_status explain_promotion(const plb_state *state, const plb_move *moves, size_t count,
                                    plb_error *error)
{
    if (move_promotion(moves[0]) == PLB_NO_KIND)
        return plb_fail(error, PLB_ERR_PROMOTION, reason_cannot_promote);
    char text[sizeof error->message];
    plb_buffer choices = plb_buffer_over(text, sizeof text);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            plb_buffer_puts(&choices, i + 1 < count ? ", " : " or ");
        plb_buffer_puts(&choices, plb_rules_kind_name(state->rules, move_promotion(moves[i])));
    }
    return plb_fail(error, PLB_ERR_PROMOTION, reason_choose_promotion, text);
}

plb_status plb_refuse_move(const plb_state *state, size_t from, size_t to, plb_error *error)
{
    plb_status status = plb_state_require_moves(state, error);
    if (status != PLB_OK)
        return status;
    if (state->board.side[!state->turn] & bit(from))
        return plb_fail(error, PLB_ERR_NOT_YOUR_TURN, reason_wrong_side, piece_on(state, from),
                        place(from), side_name(!state->turn), side_name(state->turn));
    if (!(state->board.side[state->turn] & bit(from)))
        return plb_fail(error, PLB_ERR_NO_PIECE, reason_no_piece, place(from));

    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, bit(from), bit(to) & ~state->board.side[state->turn], moves);
    if (count > 0)
        return explain_promotion(state, moves, count, error);
    status = explain_path(state, from, to, error);
    return status != PLB_OK ? status : explain_danger(state, from, to, error);
}

plb_status plb_refuse_drop(const plb_state *state, plb_kind kind, size_t to, plb_error *error)
{
    plb_status status = plb_state_require_moves(state, error);
    if (status != PLB_OK)
        return status;
    if (!state->rules->pockets)
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_no_pockets);
    if (kind >= PLB_KING || state->extras.pocket[state->turn][kind] == 0)
        return plb_fail(error, PLB_ERR_NO_PIECE, reason_not_in_pocket, side_name(state->turn),
                        plb_rules_kind_name(state->rules, kind));
    if (board_occupied(&state->board) & bit(to))
        return plb_fail(error, PLB_ERR_BLOCKED, reason_drop_occupied, piece_on(state, to),
                        place(to));
    if (kind == PLB_PAWN && (bit(to) & BACK_RANKS))
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_drop_pawn_rank);
    plb_state after = *state;
    plb_state_put(&after, to, state->turn, kind);
    size_t enemy = first_square(plb_state_checkers(&after));
    return plb_fail(error, PLB_ERR_KING_IN_CHECK, reason_stays_in_check, piece_on(state, enemy),
                    place(enemy));
}

/* How near a refused move came to being legal. */
static int nearness(plb_status status)
{
    switch (status) {
    case PLB_ERR_WRONG_MOVEMENT:
        return 0;
    case PLB_ERR_BLOCKED:
        return 1;
    case PLB_ERR_PROMOTION:
        return 3;
    default:
        return 2;
    }
}

plb_status plb_refuse_pieces(const plb_state *state, plb_squares pieces, size_t to,
                             plb_error *error)
{
    size_t nearest = first_square(pieces);
    int best = 0;
    FOR_EACH_SQUARE (from, pieces) {
        int near = nearness(plb_refuse_move(state, from, to, NULL));
        /* Of pawns that cannot capture there, the one that attacks the square explains most. */
        bool attacks = plb_state_attackers(state, state->turn, (plb_square)to) & bit(from);
        if (2 * near + attacks > best) {
            best = 2 * near + attacks;
            nearest = from;
        }
    }
    if (best == 0 && several(pieces))
        return plb_fail(error, PLB_ERR_WRONG_MOVEMENT, reason_none_can_reach,
                        piece_on(state, nearest), place(to));
    return plb_refuse_move(state, nearest, to, error);
}
