/* What one roll does to a token. Play, the check for stranding and the odds all run this. */
#include <string.h>

#include "snakes/rules.h"

typedef struct {
    const plb_snakes_rules *rules;
    plb_snakes_position *position;
    int32_t roll;
    snakes_record *record; /* NULL when only the outcome is wanted */
    bool again;
    bool unknown;
    bool any_acted;
    uint8_t *acted; /* a bit for each square whose custom effect has acted; set once `any_acted` */
} move;

enum {
    ACTED_BYTES = PLB_SNAKES_MAX_SQUARES / 8 + 1
};

static int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

static int32_t token_square(const move *m)
{
    return m->position->squares[m->position->turn];
}

static void step_seat(move *m, int32_t seat, plb_snakes_step_kind kind, int32_t to, int32_t value)
{
    int32_t *square = &m->position->squares[seat];
    if (m->record)
        plb_snakes_note(m->record, (plb_snakes_step){ kind, seat, *square, to, value });
    *square = to;
}

static void step(move *m, plb_snakes_step_kind kind, int32_t to, int32_t value)
{
    step_seat(m, m->position->turn, kind, to, value);
}

/* False if the token stays put. */
static bool walk(move *m)
{
    const plb_snakes_rules *rules = m->rules;
    int32_t from = token_square(m);
    int32_t last = rules->board->last;
    int32_t excess = from + m->roll - last;
    bool kept_out = from == 0 && rules->enter_on != 0 && m->roll != rules->enter_on;
    if (kept_out || (excess > 0 && rules->finish == PLB_SNAKES_EXACT)) {
        step(m, PLB_SNAKES_STEP_ROLL, from, m->roll);
        step(m, PLB_SNAKES_STEP_STAY, from, m->roll);
        return false;
    }
    step(m, PLB_SNAKES_STEP_ROLL, excess > 0 ? last : from + m->roll, m->roll);
    if (excess > 0 && rules->finish == PLB_SNAKES_BOUNCE)
        step(m, PLB_SNAKES_STEP_BOUNCE, clamp(last - excess, 0, last), 0);
    return true;
}

static bool first_visit(move *m, int32_t square)
{
    if (!m->any_acted)
        memset(m->acted, 0, ACTED_BYTES);
    m->any_acted = true;
    uint8_t bit = (uint8_t)(1U << square % 8);
    bool first = !(m->acted[square / 8] & bit);
    m->acted[square / 8] |= bit;
    return first;
}

static void apply_custom(move *m, int32_t square)
{
    const plb_snakes_board *board = m->rules->board;
    const snakes_effect *effect = &board->effects[board->squares[square].effect];
    if (!m->record && !effect->solitary) {
        m->unknown = true;
        return;
    }
    plb_snakes_position *position = m->position;
    plb_snakes_landing landing = { board->last, board->squares[square].value, m->roll, *position,
                                   m->again };
    effect->apply(&landing, effect->user);
    m->again = m->again || landing.again;
    for (int32_t i = 0; i < position->players; i++) {
        int32_t seat = (position->turn + i) % position->players;
        int32_t to = clamp(landing.position.squares[seat], 0, board->last - (i > 0));
        int32_t misses = clamp(landing.position.misses[seat], 0, PLB_SNAKES_MAX_MISSES);
        bool changed = to != position->squares[seat] || misses != position->misses[seat];
        if (i > 0 && (!changed || position->resigned[seat]))
            continue;
        step_seat(m, seat, PLB_SNAKES_STEP_CUSTOM, to, square);
        if (misses > position->misses[seat])
            step_seat(m, seat, PLB_SNAKES_STEP_MISS, to, misses);
        position->misses[seat] = misses;
    }
}

static void act_on_square(move *m, int32_t square)
{
    const plb_snakes_board *board = m->rules->board;
    const snakes_square *here = &board->squares[square];
    /* With no record to keep, a chain of jumps is one step. */
    int32_t to = m->record ? plb_snakes_board_next(board, square) : here->rest;
    switch (here->kind) {
    case PLB_SNAKES_LADDER:
        step(m, PLB_SNAKES_STEP_LADDER, to, 0);
        break;
    case PLB_SNAKES_SNAKE:
        step(m, PLB_SNAKES_STEP_SNAKE, to, 0);
        break;
    case PLB_SNAKES_MOVE:
        step(m, PLB_SNAKES_STEP_MOVE, to, here->value);
        break;
    case PLB_SNAKES_MISS:
        step(m, PLB_SNAKES_STEP_MISS, square, here->value);
        m->position->misses[m->position->turn] = here->value;
        break;
    case PLB_SNAKES_AGAIN:
        m->again = true;
        break;
    case PLB_SNAKES_CUSTOM:
        if (first_visit(m, square))
            apply_custom(m, square);
        break;
    case PLB_SNAKES_PLAIN:
        break;
    }
}

static void run(move *m)
{
    m->again = m->roll == m->rules->again_on;
    for (bool moved = walk(m); moved;) {
        int32_t square = token_square(m);
        act_on_square(m, square);
        moved = token_square(m) != square;
    }
    if (token_square(m) == m->rules->board->last || m->position->misses[m->position->turn] > 0)
        m->again = false;
    /* A stranded token might roll again for ever, and keep the others from playing. */
    if (m->record && plb_snakes_rules_strands(m->rules, token_square(m)))
        m->again = false;
    if (m->again)
        step(m, PLB_SNAKES_STEP_AGAIN, token_square(m), 0);
}

bool plb_snakes_move(const plb_snakes_rules *rules, plb_snakes_position *position, int32_t roll,
                     snakes_record *record)
{
    uint8_t acted[ACTED_BYTES];
    move m = {
        .rules = rules, .position = position, .roll = roll, .record = record, .acted = acted
    };
    run(&m);
    return m.again;
}

snakes_outcome plb_snakes_outcome(const plb_snakes_rules *rules, int32_t square, int32_t roll)
{
    uint8_t acted[ACTED_BYTES];
    /* Copied, as compilers zero a struct of this size with a slow string instruction. */
    static const plb_snakes_position start = { .players = 1, .winner = -1 };
    plb_snakes_position alone;
    memcpy(&alone, &start, sizeof alone);
    alone.squares[0] = square;
    move m = { .rules = rules, .position = &alone, .roll = roll, .acted = acted };
    run(&m);
    return (snakes_outcome){ alone.squares[0], alone.misses[0], m.again, m.unknown };
}
