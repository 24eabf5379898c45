/* Chess as a match. */
#ifndef PLB_MATCH_CHESS_CHESS_H
#define PLB_MATCH_CHESS_CHESS_H

#include <plyboard/game.h>
#include <plyboard/opening.h>

#include "match/grant.h"

enum {
    CHESS_SEATS = 2
};

typedef struct {
    /* Record-only, so that applying a move judges nothing. It has one line: the moves that stand.
     */
    plb_game *game;
    plb_draw_policy policy; /* by which moves are decided */
    plb_color first;        /* the colour of seat 0 */
    uint32_t ply;
    int draw_offer, takeback_offer; /* a seat, or PLB_NO_SEAT */
    plb_buffer captured[CHESS_SEATS];
    const plb_opening *opening; /* of the last position that has a name, or NULL */
    uint32_t opening_ply;

    bool timed;
    bool early_start; /* the host has started the clocks, so they do not wait for first moves */
    plb_clock clock;  /* its sides are the seats */
    plb_clock_stage first_stage[CHESS_SEATS];
} chess_match;

static inline int chess_turn(const chess_match *chess)
{
    return plb_game_turn(chess->game) != chess->first;
}

static inline plb_color chess_color(const chess_match *chess, int seat)
{
    return (plb_color)(chess->first ^ seat);
}

/* The parts of the descriptor. */
plb_status plb_match_chess_create(void *user, void **state, plb_json options, plb_random *random,
                                  plb_error *error);
void plb_match_chess_destroy(void *state);
void plb_match_chess_options(const void *state, plb_json_writer *out);
void plb_match_chess_legal(const void *state, int seat, plb_json_writer *out);
plb_status plb_match_chess_decide(const void *state, const plb_match_request *request,
                                  plb_match_events *events, plb_error *error);
plb_status plb_match_chess_apply(void *state, const char *type, int seat, plb_json event,
                                 int64_t now, plb_error *error);
void plb_match_chess_view(const void *state, plb_view_detail detail, bool over,
                          plb_json_writer *out);

/* The rules that the options name or define, to release. `offered` is the descriptor's `user`. */
plb_status plb_match_chess_read_rules(plb_json options, const plb_rules *const *offered,
                                      const plb_rules **rules, plb_error *error);

/* The view's "rules", and its "pockets" and "checks_left" where the rules have them. */
void plb_match_chess_put_rules(plb_json_writer *out, const plb_rules *rules);
void plb_match_chess_put_extras(plb_json_writer *out, const plb_position *position);

/* Keep `opening` up to date: after a move, and at the start or after a takeback. */
void plb_match_chess_note_opening(chess_match *chess);
void plb_match_chess_find_opening(chess_match *chess);

/* The legal move that an action's or event's "move" names. */
plb_status plb_match_chess_read_move(const plb_position *position, plb_json object, plb_move *move,
                                     plb_error *error);

/* The node `plies` before the current one. */
plb_node plb_match_chess_node_before(const chess_match *chess, uint32_t plies);

void plb_match_chess_put_fen(plb_json_writer *out, const char *key, const plb_position *position);
void plb_match_chess_put_uci(plb_json_writer *out, const char *key, const plb_position *position,
                             plb_move move);
void plb_match_chess_put_san(plb_json_writer *out, const char *key, const plb_position *position,
                             plb_move move);

#endif
