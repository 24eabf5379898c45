/* The evaluation for a variant file that has a flag region or a rule of extinction. */
#include "chess/fairy/fairy.h"
#include "engine/variants.h"

enum {
    NEVER = 8, /* more steps than any way across the board */
    WON_RACE = 1500
};

/* The moves that a pawn needs to enter the region on its own file, or NEVER. */
static int pawn_steps(const plb_fairy *fairy, int side, size_t pawn)
{
    plb_squares region = fairy->aims.flag_region[side];
    if (fairy->aims.flag_kind[side] > PLB_PAWN)
        region &= own_rank(side, 8);
    int steps = 1;
    for (plb_squares at = forward(side, bit(pawn)); at; at = forward(side, at), steps++) {
        if (at & region)
            return steps - (steps > 1 && fairy->double_step && rank_for(side, pawn) == 1);
    }
    return NEVER;
}

/* Whether nothing stands in a pawn's way, and no enemy pawn can ever take it. */
static bool is_free(const plb_board *board, int side, size_t pawn)
{
    plb_squares enemies = board->pawns & board->side[!side];
    for (plb_squares at = bit(pawn); at; at = forward(side, at)) {
        if ((forward(side, at) & board_occupied(board)) || (pawn_attacks(side, at) & enemies))
            return false;
    }
    return true;
}

typedef struct {
    int value;
    int fastest, fastest_free; /* the fewest steps of any pawn, and of a free one */
} race;

static race judge_race(const plb_state *state, int side)
{
    static const int by_steps[NEVER + 1] = { 0, 320, 170, 80, 35, 12 };
    const plb_fairy *fairy = state->rules->fairy;
    const plb_board *board = &state->board;
    plb_squares runners =
        pieces_of_kind(state, side, fairy->aims.flag_kind[side]) | plb_aims_flag_pawns(state, side);
    race own = { 0, NEVER, NEVER };
    FOR_EACH_SQUARE (pawn, runners & board->pawns) {
        int steps = pawn_steps(fairy, side, pawn);
        bool free = is_free(board, side, pawn);
        own.value += by_steps[steps] / (free ? 1 : 4);
        own.fastest = smaller(own.fastest, steps);
        own.fastest_free = smaller(own.fastest_free, free ? steps : NEVER);
    }
    int nearest = NEVER;
    FOR_EACH_SQUARE (piece, runners & ~board->pawns) {
        FOR_EACH_SQUARE (goal, fairy->aims.flag_region[side])
            nearest = smaller(nearest, distance(piece, goal));
    }
    own.value += by_steps[nearest];
    return own;
}

static int flag_balance(const plb_state *state)
{
    const plb_board *board = &state->board;
    race ours = judge_race(state, state->turn);
    race theirs = judge_race(state, !state->turn);
    int value = ours.value - theirs.value;
    if (board_occupied(board) != board->pawns)
        return value;
    /* Among pawns alone, nothing stops a free one. */
    if (ours.fastest_free < NEVER && ours.fastest_free <= theirs.fastest)
        return value + WON_RACE;
    if (theirs.fastest_free < ours.fastest)
        return value - WON_RACE;
    return value + WON_RACE / 4 * ((ours.fastest_free < NEVER) - (theirs.fastest_free < NEVER));
}

/* The fewer are left of a kind that must not die out, the more each counts. */
static int scarcity(const plb_state *state, int side)
{
    int value = 0;
    FOR_EACH_SQUARE (kind, state->rules->fairy->aims.extinction_kinds)
        value += 400 / larger(1, size_of(pieces_of_kind(state, side, (plb_kind)kind)));
    return value;
}

int plb_evaluate_aims(const plb_style *style, const plb_state *state)
{
    plb_rule_result extinction = state->rules->fairy->aims.extinction;
    int value = plb_evaluate_custom(style, state);
    if (extinction == RESULT_WIN || extinction == RESULT_LOSS)
        value += scarcity(state, !state->turn) - scarcity(state, state->turn);
    return (extinction == RESULT_WIN ? -value : value) + flag_balance(state);
}
