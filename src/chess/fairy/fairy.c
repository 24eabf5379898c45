#include "chess/fairy/fairy.h"

#include "base/error.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/movegen/play.h"
#include "chess/variants/common.h"

static plb_squares fairy_pieces(const plb_state *state)
{
    plb_squares pieces = 0;
    for (size_t n = 0; n < KIND_BITS; n++)
        pieces |= state->extras.fairy[n];
    return pieces;
}

static plb_squares reach(const plb_state *state, size_t from, plb_squares occupied,
                         plb_purpose purpose)
{
    const plb_fairy_kind *kind =
        &state->rules->fairy->kinds[state_kind_at(state, from) - FIRST_FAIRY_KIND];
    int side = state->board.side[PLB_WHITE] & bit(from) ? PLB_WHITE : PLB_BLACK;
    return plb_movement_reach(&kind->movement, side, from, occupied, purpose);
}

static plb_squares attacked_by(const plb_state *state, plb_squares pieces, plb_squares occupied)
{
    plb_squares attacked = 0;
    FOR_EACH_SQUARE (from, pieces)
        attacked |= reach(state, from, occupied, TO_CAPTURE);
    return attacked;
}

static plb_squares fairy_attackers(const plb_state *state, int side, size_t square)
{
    plb_squares attackers = 0;
    FOR_EACH_SQUARE (from, fairy_pieces(state) & state->board.side[side]) {
        if (reach(state, from, board_occupied(&state->board), TO_CAPTURE) & bit(square))
            attackers |= bit(from);
    }
    return attackers;
}

static plb_squares fairy_castling_dangers(const plb_state *state, size_t king, size_t rook)
{
    plb_squares enemies = fairy_pieces(state) & state->board.side[!state->turn];
    return attacked_by(state, enemies, board_occupied(&state->board)) &
           (bit(king) | castling_path(king, castled_king(king, rook)));
}

/* ---- Listing and playing ---- */

static void add_fairy_moves(plb_sink *sink, const plb_state *state, plb_squares pieces,
                            plb_squares to)
{
    plb_squares occupied = board_occupied(&state->board);
    plb_squares enemy = state->board.side[!state->turn];
    FOR_EACH_SQUARE (from, pieces) {
        plb_squares targets = (reach(state, from, occupied, TO_MOVE) & ~occupied) |
                              (reach(state, from, occupied, TO_CAPTURE) & enemy);
        add_moves(sink, state_kind_at(state, from), from, targets & to);
    }
}

/* The side to move's king and what may threaten it. */
typedef struct {
    plb_squares king; /* 0 unless there is exactly one */
    plb_squares fairy_enemies;
    plb_squares delicate; /* no piece elsewhere can expose the king by leaving */
} guard;

static guard guard_king(const plb_state *state)
{
    const plb_board *board = &state->board;
    plb_squares occupied = board_occupied(board);
    guard watch = { .king = board->kings & board->side[state->turn],
                    .fairy_enemies = fairy_pieces(state) & board->side[!state->turn] };
    if (!watch.king || several(watch.king))
        return (guard){ 0 };
    size_t king = first_square(watch.king);
    plb_squares attacked = attacked_by(state, watch.fairy_enemies, occupied);
    if ((attacked & watch.king) || board_attackers(board, !state->turn, king, occupied))
        watch.delicate = ALL_SQUARES;
    else
        watch.delicate =
            watch.king | attacked |
            (piece_attacks(state->turn, PLB_QUEEN, king, occupied) & fairy_pieces(state));
    return watch;
}

static bool exposes_king(const plb_state *state, const guard *watch, plb_move move)
{
    int side = state->turn;
    size_t from = move_from(move);
    if (!watch->king || !((watch->delicate & bit(from)) || move_type(move) == PLB_MOVE_EN_PASSANT))
        return false;
    if (move_type(move) == PLB_MOVE_CASTLING &&
        fairy_castling_dangers(state, from, move_target(move)))
        return true;
    plb_board after = state->board;
    if (move_kind(move) < FIRST_FAIRY_KIND) {
        play_on_board(&after, side, move);
    } else {
        board_clear(&after, bit(from) | bit(move_target(move)));
        after.side[side] |= bit(move_target(move));
    }
    plb_squares king = after.kings & after.side[side];
    plb_squares occupied = board_occupied(&after);
    return board_attackers(&after, !side, first_square(king), occupied) ||
           (attacked_by(state, watch->fairy_enemies & after.side[!side], occupied) & king);
}

static size_t complete_moves(const plb_state *state, plb_squares from, plb_squares to,
                             plb_move *moves, size_t count)
{
    const plb_fairy *fairy = state->rules->fairy;
    plb_sink sink = { .listing = true, .moves = moves, .count = count };
    add_fairy_moves(&sink, state, fairy_pieces(state) & state->board.side[state->turn] & from, to);

    /* Each promotion is set aside once, to come back as the kinds that these rules allow. */
    plb_move promotions[3 * 8];
    size_t promotion_count = 0;
    guard watch = guard_king(state);
    count = sink.count;
    sink.count = 0;
    for (size_t i = 0; i < count; i++) {
        plb_move move = moves[i];
        if ((move_type(move) == PLB_MOVE_DOUBLE_STEP && !fairy->double_step) ||
            exposes_king(state, &watch, move))
            continue;
        if (move_promotion(move) == PLB_NO_KIND)
            add_move(&sink, move);
        else if (move_promotion(move) == PLB_QUEEN)
            promotions[promotion_count++] =
                make_move(PLB_MOVE_NORMAL, PLB_PAWN, move_from(move), move_target(move));
    }
    for (size_t i = 0; i < promotion_count; i++) {
        for (plb_kind kind = PLB_LAST_KIND; kind > PLB_PAWN; kind--) {
            if (fairy->promotions[state->turn] >> kind & 1)
                add_move(&sink, promoting(promotions[i], kind));
        }
    }
    return sink.count;
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    if (state->rules->end && plb_aims_end(state).reason != PLB_ACTIVE)
        return 0;
    plb_sink sink = { .listing = true, .moves = moves };
    if (state->rules->ordinary_kings)
        generate_unguarded(&sink, &state->board, state->turn, from, to);
    else
        sink.count = plb_fastest_movegen()->list(state, from, to, moves);
    return complete_moves(state, from, to, moves, sink.count);
}

static void play(plb_state *state, plb_move move)
{
    int side = state->turn;
    size_t to = move_target(move);
    plb_kind arrives = move_promotion(move) != PLB_NO_KIND ? move_promotion(move) : move_kind(move);
    if (arrives < FIRST_FAIRY_KIND && !(fairy_pieces(state) & bit(to))) {
        plb_play_as_standard(state, move);
        return;
    }
    bool captures = (state->board.side[!side] & bit(to)) != 0;
    state->board.rights =
        castling_rights_after(state->board.rights, side, move_kind(move), move_from(move));
    plb_state_put(state, move_from(move), side, PLB_NO_KIND);
    plb_state_put(state, to, side, arrives);
    state->king_moved[side] |= arrives == PLB_KING;
    end_turn(state, side, captures || move_kind(move) == PLB_PAWN);
}

/* ---- Explaining and judging ---- */

static plb_status explain_path(const plb_state *state, size_t from, size_t to, plb_error *error)
{
    const char *name = plb_rules_kind_name(state->rules, state_kind_at(state, from));
    const char *place = plb_square_name((plb_square)from);
    plb_squares occupied = board_occupied(&state->board);
    plb_purpose purpose = state->board.side[!state->turn] & bit(to) ? TO_CAPTURE : TO_MOVE;
    if (!(reach(state, from, 0, purpose) & bit(to))) {
        if (!(reach(state, from, 0, !purpose) & bit(to)))
            return plb_fail(error, PLB_ERR_WRONG_MOVEMENT, reason_wrong_movement, name, place);
        return plb_fail(error, PLB_ERR_WRONG_MOVEMENT,
                        purpose == TO_CAPTURE ? reason_does_not_capture : reason_only_captures,
                        name, place);
    }
    if (reach(state, from, occupied, purpose) & bit(to) & ~state->board.side[state->turn])
        return PLB_OK;
    bool reaches = reach(state, from, occupied, purpose) & bit(to);
    return plb_fail(error, PLB_ERR_BLOCKED, reaches ? reason_target_is_own : reason_blocked_on_way,
                    name, place, plb_square_name((plb_square)to));
}

static plb_status explain(const plb_state *state, plb_move move, plb_error *error)
{
    const plb_fairy *fairy = state->rules->fairy;
    if (move_kind(move) != PLB_PAWN)
        return PLB_OK;
    if (!fairy->double_step && plb_tables.between[move_from(move)][move_target(move)])
        return plb_fail(error, PLB_ERR_WRONG_MOVEMENT, reason_no_double_step, state->rules->title);
    if (!fairy->promotions[state->turn] && (bit(move_target(move)) & BACK_RANKS))
        return plb_fail(error, PLB_ERR_PROMOTION, reason_no_promotion, state->rules->title);
    return PLB_OK;
}

static plb_status validate(const plb_state *state, plb_error *error)
{
    if (!state->rules->ordinary_kings)
        return plb_standard_validate(state, error);
    return plb_validate_without_check(state, error);
}

static bool insufficient_material(const plb_state *state, int side)
{
    if (state->rules->end && plb_aims_in_reach(state, side))
        return false;
    if (state->rules->ordinary_kings)
        return true;
    /* Nothing is known of what a fairy piece can mate with, or help to mate. */
    if (fairy_pieces(state))
        return !(state->board.side[side] & ~state->board.kings);
    return plb_standard_insufficient_material(state, side);
}

DEFINE_MOVEGEN(list, plb_count_by_listing, play)

static const plb_fairy_moves fairy_moves = {
    .complete = complete_moves,
    .attackers = fairy_attackers,
    .castling_dangers = fairy_castling_dangers,
    .explain_path = explain_path,
};

const plb_rules plb_fairy_rules = {
    .movegen = movegen,
    .validate = validate,
    .insufficient_material = insufficient_material,
    .explain = explain,
    .fairy_moves = &fairy_moves,
};
