#include "server/homework/mate.h"

enum {
    MOST_POSITIONS = 4 * 1000 * 1000
};

typedef struct {
    plb_color attacker;
    int64_t positions_left;

    /* By the moves that are left, the last defence that held. It mostly holds again. */
    plb_move defences[MATE_MOST_MOVES + 1];
} search;

static search search_for(plb_color attacker)
{
    return (search){ .attacker = attacker, .positions_left = MOST_POSITIONS };
}

static plb_position after(search *self, const plb_position *position, plb_move move)
{
    plb_position next = *position;
    plb_position_play_unchecked(&next, move);
    self->positions_left--;
    return next;
}

static bool is_won(const search *self, const plb_position *position)
{
    return plb_position_count_moves(position) == 0 &&
           plb_position_outcome(position).winner == self->attacker;
}

static plb_move attack(search *self, const plb_position *position, int moves);

/* With the defender to move. */
static bool is_lost(search *self, const plb_position *position, int moves)
{
    if (is_won(self, position))
        return true;
    if (moves == 0)
        return false;
    plb_move replies[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, replies, PLB_MAX_MOVES);
    for (size_t i = 1; i < count; i++) {
        if (replies[i] == self->defences[moves]) {
            replies[i] = replies[0];
            replies[0] = self->defences[moves];
        }
    }
    for (size_t i = 0; i < count; i++) {
        plb_position next = after(self, position, replies[i]);
        if (!is_won(self, &next) && !attack(self, &next, moves)) {
            self->defences[moves] = replies[i];
            return false;
        }
    }
    return count > 0;
}

/* Checks go first, as they leave few replies. */
static plb_move attack(search *self, const plb_position *position, int moves)
{
    plb_move tries[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, tries, PLB_MAX_MOVES), quiet = 0;
    for (size_t i = 0; i < count && self->positions_left > 0; i++) {
        plb_position next = after(self, position, tries[i]);
        if (moves > 1 && !plb_position_checkers(&next))
            tries[quiet++] = tries[i];
        else if (is_lost(self, &next, moves - 1))
            return tries[i];
    }
    for (size_t i = 0; i < quiet && self->positions_left > 0; i++) {
        plb_position next = after(self, position, tries[i]);
        if (is_lost(self, &next, moves - 1))
            return tries[i];
    }
    return PLB_NO_MOVE;
}

/* Gives the length of the quickest mate, or more than any if it finds none. */
static int quickest(search *self, const plb_position *position, int moves, plb_move *first)
{
    for (int length = 1; length <= moves && length <= MATE_MOST_MOVES; length++) {
        *first = attack(self, position, length);
        if (*first)
            return length;
    }
    return MATE_MOST_MOVES + 1;
}

bool mate_follows(const plb_position *position, plb_move move, int moves)
{
    search state = search_for(plb_position_turn(position));
    plb_position next = after(&state, position, move);
    for (int left = 0; left < moves && left < MATE_MOST_MOVES; left++)
        if (is_lost(&state, &next, left))
            return true;
    return false;
}

plb_move mate_attack(const plb_position *position, int moves)
{
    search state = search_for(plb_position_turn(position));
    plb_move first = PLB_NO_MOVE;
    quickest(&state, position, moves, &first);
    return first;
}

plb_move mate_defend(const plb_position *position, int moves)
{
    search state = search_for(plb_position_turn(position) == PLB_WHITE ? PLB_BLACK : PLB_WHITE);
    plb_move replies[PLB_MAX_MOVES], best = PLB_NO_MOVE, unused;
    size_t count = plb_position_moves(position, replies, PLB_MAX_MOVES);
    int longest = -1;
    for (size_t i = 0; i < count; i++) {
        plb_position next = after(&state, position, replies[i]);
        int length = is_won(&state, &next) ? 0 : quickest(&state, &next, moves, &unused);
        if (length > longest) {
            longest = length;
            best = replies[i];
        }
    }
    return best;
}
