/* Signs that no game can have led to a setup. */
#include "chess/setup.h"
#include "chess/variants/built_in.h"

enum {
    ARMY = 16,
    PAWNS = 8,
    HORDE = 36
};

static unsigned fault_if(bool holds, unsigned fault)
{
    return holds ? fault : 0;
}

static unsigned king_faults(const plb_state *state, const plb_rules *rules)
{
    const plb_board *board = &state->board;
    if (state->rules->ordinary_kings)
        return 0;
    plb_squares white = board->kings & board->side[PLB_WHITE];
    plb_squares black = board->kings & board->side[PLB_BLACK];
    if (rules == &plb_horde_rules)
        return fault_if(!black, PLB_FAULT_NO_BLACK_KING) |
               fault_if(white || count_squares(black) > 2, PLB_FAULT_EXTRA_KING);
    /* In Atomic the last move may have blown a king up. */
    int excused = rules == &plb_atomic_rules ? state->turn : PLB_NO_COLOR;
    return fault_if(!white && excused != PLB_WHITE, PLB_FAULT_NO_WHITE_KING) |
           fault_if(!black && excused != PLB_BLACK, PLB_FAULT_NO_BLACK_KING) |
           fault_if(count_squares(board->kings) > 2, PLB_FAULT_EXTRA_KING);
}

static size_t pocketed(const plb_state *state, plb_kind first, plb_kind last)
{
    size_t count = 0;
    for (plb_kind kind = first; kind <= last; kind++)
        count += state->extras.pocket[PLB_WHITE][kind] + state->extras.pocket[PLB_BLACK][kind];
    return count;
}

static bool exceeds_racing_army(const plb_board *board, int side)
{
    static const size_t most[] = { [PLB_KNIGHT] = 2, 2, 2, 1 };
    bool exceeds = false;
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++)
        exceeds |= count_squares(board_pieces(board, kind) & board->side[side]) > most[kind];
    return exceeds;
}

static unsigned material_faults(const plb_state *state, const plb_rules *rules, int side)
{
    const plb_board *board = &state->board;
    bool is_horde = rules == &plb_horde_rules && side == PLB_WHITE;
    bool many_pawns = count_squares(board->pawns & board->side[side]) > (is_horde ? HORDE : PAWNS);
    bool many_pieces = count_squares(board->side[side]) > (is_horde ? HORDE : ARMY);
    if (rules->pockets) { /* pieces change sides, so only the totals tell */
        many_pawns &= count_squares(board->pawns) + pocketed(state, PLB_PAWN, PLB_PAWN) > 2 * PAWNS;
        many_pieces &=
            count_squares(board_occupied(board)) + pocketed(state, PLB_PAWN, PLB_QUEEN) > 2 * ARMY;
    }
    plb_squares stray = board->pawns & board->side[side] & (is_horde ? RANK_8 : BACK_RANKS);
    return fault_if(many_pawns, side ? PLB_FAULT_BLACK_PAWNS : PLB_FAULT_WHITE_PAWNS) |
           fault_if(many_pieces, side ? PLB_FAULT_BLACK_PIECES : PLB_FAULT_WHITE_PIECES) |
           fault_if(stray, PLB_FAULT_BACK_RANK_PAWN) |
           fault_if(rules == &plb_racing_kings_rules && exceeds_racing_army(board, side),
                    PLB_FAULT_RACE_MATERIAL);
}

/* Whether the double step over state->passed gave the only check, or uncovered it. */
static bool double_step_explains(const plb_state *state, size_t king, plb_squares checkers)
{
    plb_squares pawn = forward(!state->turn, state->passed);
    plb_squares origin = forward(state->turn, state->passed);
    plb_squares before = board_occupied(&state->board) ^ pawn ^ origin;
    return !several(checkers) &&
           (checkers == pawn || !board_attackers(&state->board, !state->turn, king, before));
}

static bool is_in_line(size_t king, size_t a, size_t b)
{
    return (plb_tables.between[a][b] & bit(king)) || (plb_tables.between[king][a] & bit(b)) ||
           (plb_tables.between[king][b] & bit(a));
}

/* `state` has its en passant square settled. */
static unsigned check_faults(const plb_state *state, const plb_rules *rules)
{
    unsigned faults =
        fault_if(plb_state_king_attackers(state, !state->turn), PLB_FAULT_OPPOSITE_CHECK);
    plb_squares checkers = plb_state_checkers(state);
    plb_squares kings = state->board.kings & state->board.side[state->turn];
    if (!checkers || several(kings))
        return faults;
    if (rules == &plb_racing_kings_rules)
        return faults | PLB_FAULT_RACE_CHECK | PLB_FAULT_MANY_CHECKERS | PLB_FAULT_IMPOSSIBLE_CHECK;
    size_t king = first_square(kings);
    bool impossible = state->passed && !double_step_explains(state, king, checkers);
    if (rules == &plb_atomic_rules) /* an explosion uncovers any number of lines */
        return faults | fault_if(impossible, PLB_FAULT_IMPOSSIBLE_CHECK);
    bool too_many = count_squares(checkers) > 2;
    impossible |= too_many || (several(checkers) &&
                               is_in_line(king, first_square(checkers), last_square(checkers)));
    return faults | fault_if(too_many, PLB_FAULT_MANY_CHECKERS) |
           fault_if(impossible, PLB_FAULT_IMPOSSIBLE_CHECK);
}

/* Both kings finish only by a move of Black's. */
static bool has_overrun(const plb_state *state)
{
    plb_squares finished = state->board.kings & RANK_8;
    return state->turn == PLB_BLACK && (finished & state->board.side[PLB_WHITE]) &&
           (finished & state->board.side[PLB_BLACK]);
}

unsigned plb_setup_faults(const plb_setup *setup)
{
    const plb_state *given = viewed(setup);
    plb_state state = plb_setup_settled(given);
    const plb_rules *rules = state.rules;
    while (rules->made && rules->made->base)
        rules = rules->made->base;
    return fault_if(!board_occupied(&state.board), PLB_FAULT_EMPTY) | king_faults(&state, rules) |
           material_faults(&state, rules, PLB_WHITE) | material_faults(&state, rules, PLB_BLACK) |
           fault_if((given->board.rights ^ state.board.rights) & BACK_RANKS, PLB_FAULT_CASTLING) |
           fault_if(given->passed != state.passed, PLB_FAULT_EN_PASSANT) |
           check_faults(&state, rules) |
           fault_if(rules == &plb_racing_kings_rules && has_overrun(&state), PLB_FAULT_RACE_OVER);
}
