/* Built-in rules, stretched over any board, and perhaps without regard for check. */
#include <plyboard/variant.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"
#include "chess/movegen/generate.h"
#include "chess/variants/common.h"

static void switch_rules(plb_state *state, const plb_rules *rules)
{
    state->rules = rules;
    state->movegen = rules->movegen();
}

/* Sets `base` to the same position under the base's rules, and tells whether they allow it. */
static bool under_base(const plb_state *state, plb_state *base)
{
    *base = *state;
    switch_rules(base, state->rules->made->base);
    return base->rules->validate(base, NULL) == PLB_OK;
}

/* The king whose safety counts on a board that the base refuses, if there is one. */
static plb_squares royal_king(const plb_state *state)
{
    plb_squares kings = state->board.kings & state->board.side[state->turn];
    return several(kings) || state->rules->ordinary_kings ? 0 : kings;
}

static void add_drops(plb_sink *sink, const plb_state *state, plb_squares targets)
{
    targets &= ~board_occupied(&state->board);
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++) {
        if (state->extras.pocket[state->turn][kind] == 0)
            continue;
        FOR_EACH_SQUARE (to, kind == PLB_PAWN ? targets & ~BACK_RANKS : targets)
            add_move(sink, make_drop(kind, to));
    }
}

static size_t list(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves)
{
    plb_state base;
    if (under_base(state, &base))
        return state_moves(&base, from, to, moves);
    plb_sink sink = { .listing = true, .moves = moves };
    plb_squares drops = from & to;
    if (royal_king(state)) {
        generate_legal(&sink, &state->board, state->turn, from, to);
        drops &= find_threats(&state->board, state->turn, first_square(royal_king(state))).targets;
    } else {
        generate_unguarded(&sink, &state->board, state->turn, from, to);
    }
    add_drops(&sink, state, drops);
    return sink.count;
}

/* Whether a legal move is one that generate_unguarded() leaves out. */
static bool is_special(plb_move move)
{
    bool long_step = move_kind(move) == PLB_PAWN && move_target(move) == move_from(move) + 16;
    return move_type(move) == PLB_MOVE_CASTLING ||
           (long_step && move_type(move) == PLB_MOVE_NORMAL);
}

static size_t list_ignoring_check(const plb_state *state, plb_squares from, plb_squares to,
                                  plb_move *moves)
{
    plb_sink sink = { .listing = true, .moves = moves };
    for (size_t i = 0, count = list(state, from, to, moves); i < count; i++) {
        if (is_special(moves[i]))
            add_move(&sink, moves[i]);
    }
    generate_unguarded(&sink, &state->board, state->turn, from, to);
    for (size_t i = 0, count = sink.count; i < count && state->rules->ordinary_kings; i++) {
        if (move_promotion(moves[i]) == PLB_QUEEN)
            add_move(&sink, promoting(moves[i] ^ promoting(0, PLB_QUEEN), PLB_KING));
    }
    add_drops(&sink, state, from & to);
    return sink.count;
}

/* The base plays the move, and leaves it to these rules to list the captures en passant. */
static void play(plb_state *state, plb_move move)
{
    const uint8_t checks_left = state->extras.checks_left[state->turn];
    const int side = state->turn;
    state->rules->made->base->movegen()->play(state, move);
    if (checks_left == 0)
        state->extras.checks_left[side] = 0;
    state->extras.pocket[side][PLB_KING] = 0;
    state->extras.promoted &= ~state->board.kings;
    if (several(state->board.kings & state->board.side[!side]) ||
        !(state->board.kings & state->board.side[!side]))
        state->board.rights &= ~own_rank(!side, 1);
}

static plb_outcome end(const plb_state *state)
{
    plb_state base;
    return under_base(state, &base) ? base.rules->end(&base) : STILL_PLAYING;
}

static plb_status explain(const plb_state *state, plb_move move, plb_error *error)
{
    plb_state base;
    return under_base(state, &base) ? base.rules->explain(&base, move, error) : PLB_OK;
}

/* Only so many pieces fit in pockets, and so in a FEN. */
static plb_status validate(const plb_state *state, plb_error *error)
{
    size_t pieces = count_squares(board_occupied(&state->board));
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++)
        pieces += state->extras.pocket[PLB_WHITE][kind] + state->extras.pocket[PLB_BLACK][kind];
    if (pieces > MOST_PIECES_WITH_POCKETS)
        return plb_fail(error, PLB_ERR_INVALID, reason_too_many_pieces, MOST_PIECES_WITH_POCKETS);
    return PLB_OK;
}

DEFINE_MOVEGEN(list, plb_count_by_listing, play)

static const plb_movegen *movegen_ignoring_check(void)
{
    static const plb_movegen table = { .list = list_ignoring_check,
                                       .count = plb_count_by_listing,
                                       .play = play,
                                       .perft = plb_variant_perft };
    return &table;
}

plb_status plb_rules_relaxed(const plb_rules **rules, const plb_rules *base,
                             const plb_relaxed_options *options, plb_error *error)
{
    *rules = NULL;
    base = rules_or_standard(base);
    plb_relaxed_options known;
    plb_status status = plb_options_read(&known, sizeof known, options, error);
    if (status != PLB_OK)
        return status;
    if (base->made)
        return plb_fail(error, PLB_ERR_ARGUMENT, "only built-in rules can be relaxed");

    plb_made_rules *made = malloc(sizeof *made);
    if (!made)
        return plb_fail_memory(error);
    plb_rules *table = plb_rules_derive(made, base);
    table->relaxed = true;
    table->validate = validate;
    table->movegen = known.ignore_check ? movegen_ignoring_check : movegen;
    table->end = base->end && !known.ignore_check ? end : NULL;
    table->explain = base->explain && !known.ignore_check ? explain : NULL;
    *rules = table;
    return PLB_OK;
}
