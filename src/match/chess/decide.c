/* Judging the actions of a chess match. */
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "chess/game/agreement.h"
#include "chess/movegen/refusal.h"
#include "match/chess/timing.h"

enum {
    USUAL_SECONDS_ADDED = 15
};

/* One action on its way to a verdict. */
typedef struct {
    const chess_match *chess;
    int seat;
    plb_json action;
    int64_t now;
    plb_match_events *events;
    plb_error *error;
} hearing;

static plb_status add_end(const hearing *h, plb_outcome outcome)
{
    int winner = outcome.winner == PLB_NO_COLOR ? PLB_NO_SEAT : outcome.winner != h->chess->first;
    if (outcome.reason != PLB_ACTIVE)
        plb_match_events_end(h->events, plb_reason_name(outcome.reason), winner);
    return PLB_OK;
}

static plb_status add_plain(const hearing *h, const char *type)
{
    plb_match_events_add(h->events, type, h->seat);
    return PLB_OK;
}

static plb_status add_loss(const hearing *h, const char *type, int loser, plb_reason reason)
{
    plb_match_events_add(h->events, type, loser);
    return add_end(h, plb_game_judge_loss(h->chess->game, chess_color(h->chess, loser), reason));
}

static plb_json_writer *add_move(const hearing *h, plb_move move)
{
    plb_position position = *plb_game_position(h->chess->game);
    plb_json_writer *out = plb_match_events_add(h->events, "move", h->seat);
    plb_match_chess_put_uci(out, "move", &position, move);
    plb_match_chess_put_san(out, "san", &position, move);
    plb_position_play_unchecked(&position, move);
    plb_match_chess_put_fen(out, "fen", &position);
    if (h->chess->timed) {
        int64_t left[CHESS_SEATS];
        plb_timing_after_move(h->chess, h->now, left);
        plb_json_put_integers(out, "time_left", left, CHESS_SEATS);
    }
    return out;
}

/* Reads the action's move, and tells how the game would stand after it. */
static plb_status judge_move(const hearing *h, plb_move *move, plb_outcome *outcome)
{
    const plb_game *game = h->chess->game;
    plb_status status =
        plb_match_chess_read_move(plb_game_position(game), h->action, move, h->error);
    return status == PLB_OK ? plb_game_judge(game, h->chess->policy, *move, outcome, h->error)
                            : plb_refuse_to_mover(status, h->error);
}

/* ---- Draws ---- */

static bool can_agree(const chess_match *chess, plb_error *error)
{
    return plb_game_require_agreeable(chess->game, chess->policy, error) == PLB_OK;
}

static plb_status accept_draw(const hearing *h)
{
    if (h->chess->draw_offer != !h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_draw_offer);
    if (!can_agree(h->chess, h->error))
        return PLB_ERR_STATE;
    add_plain(h, "draw_accepted");
    return add_end(h, (plb_outcome){ PLB_AGREEMENT, PLB_NO_COLOR });
}

static plb_status decline_draw(const hearing *h)
{
    if (h->chess->draw_offer != !h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_draw_offer);
    return add_plain(h, "draw_declined");
}

static plb_status offer_draw(const hearing *h)
{
    if (h->chess->draw_offer == h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_draw_offered);
    return h->chess->draw_offer == PLB_NO_SEAT ? add_plain(h, "draw_offered") : accept_draw(h);
}

static plb_status claim_draw(const hearing *h)
{
    if (h->seat != chess_turn(h->chess))
        return plb_fail(h->error, PLB_ERR_NOT_YOUR_TURN, reason_claim_on_turn);
    plb_move intended = PLB_NO_MOVE;
    plb_outcome outcome = { PLB_ACTIVE, PLB_NO_COLOR };
    if (plb_json_get(h->action, "move").text) {
        plb_status status = judge_move(h, &intended, &outcome);
        if (status != PLB_OK)
            return status;
    }
    unsigned claims = plb_game_claimable(h->chess->game, intended);
    if (claims == 0)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_draw_to_claim);
    if (outcome.reason == PLB_ACTIVE)
        outcome.reason = claims & PLB_CLAIM_REPETITION ? PLB_REPETITION : PLB_FIFTY_MOVES;
    if (intended == PLB_NO_MOVE)
        add_plain(h, "draw_claimed");
    else
        add_move(h, intended);
    return add_end(h, outcome);
}

/* For a host that lets either player claim, whoever is to move. */
static plb_status declare_draw(const hearing *h)
{
    unsigned claims = plb_game_claimable(h->chess->game, PLB_NO_MOVE);
    if (claims == 0)
        return plb_fail(h->error, PLB_ERR_STATE, "there is no draw to declare");
    add_plain(h, "draw_claimed");
    plb_reason reason = claims & PLB_CLAIM_REPETITION ? PLB_REPETITION : PLB_FIFTY_MOVES;
    return add_end(h, (plb_outcome){ reason, PLB_NO_COLOR });
}

/* ---- Takebacks ---- */

static bool has_moved(const chess_match *chess, int seat)
{
    return chess->ply > (uint32_t)seat;
}

static plb_status accept_takeback(const hearing *h)
{
    const chess_match *chess = h->chess;
    if (chess->takeback_offer != !h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_takeback_offer);
    uint32_t plies = chess_turn(chess) == h->seat ? 1 : 2;
    plb_position position;
    plb_game_position_at(chess->game, plb_match_chess_node_before(chess, plies), &position);

    plb_json_writer *out = plb_match_events_add(h->events, "takeback", h->seat);
    plb_json_put_integer(out, "plies", plies);
    plb_match_chess_put_fen(out, "fen", &position);
    if (chess->timed) {
        int64_t left[CHESS_SEATS];
        plb_timing_after_takeback(chess, plies, h->now, left);
        plb_json_put_integers(out, "time_left", left, CHESS_SEATS);
    }
    return PLB_OK;
}

static plb_status decline_takeback(const hearing *h)
{
    if (h->chess->takeback_offer != !h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_takeback_offer);
    return add_plain(h, "takeback_declined");
}

static plb_status offer_takeback(const hearing *h)
{
    if (h->chess->takeback_offer == h->seat)
        return plb_fail(h->error, PLB_ERR_STATE, reason_takeback_offered);
    if (h->chess->takeback_offer != PLB_NO_SEAT)
        return accept_takeback(h);
    if (!has_moved(h->chess, h->seat))
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_own_move);
    return add_plain(h, "takeback_offered");
}

/* ---- The rest ---- */

static plb_status make_move(const hearing *h)
{
    plb_move move = PLB_NO_MOVE;
    plb_outcome outcome;
    bool offers = false;
    plb_status status = plb_match_read_flag(h->action, "offer_draw", &offers, h->error);
    if (status == PLB_OK)
        status = judge_move(h, &move, &outcome);
    if (status != PLB_OK)
        return status;
    if (offers && h->chess->draw_offer == !h->seat && can_agree(h->chess, NULL))
        return accept_draw(h);
    plb_json_writer *out = add_move(h, move);
    if (offers && outcome.reason == PLB_ACTIVE)
        plb_json_put_bool(out, "offer_draw", true);
    return add_end(h, outcome);
}

static plb_status resign(const hearing *h)
{
    return add_loss(h, "resign", h->seat, PLB_RESIGNATION);
}

static plb_status tick(const hearing *h)
{
    return add_loss(h, "timeout", chess_turn(h->chess), PLB_TIMEOUT);
}

static bool can_be_given_time(const chess_match *chess, int seat)
{
    return chess->timed && chess->first_stage[seat].mode != PLB_CLOCK_PER_MOVE;
}

static void put_readings(plb_json_writer *out, const plb_clock *clock, int64_t now)
{
    int64_t left[] = { plb_clock_remaining(clock, 0, now), plb_clock_remaining(clock, 1, now) };
    plb_json_put_integers(out, "time_left", left, CHESS_SEATS);
}

static plb_status add_time(const hearing *h)
{
    int64_t seconds = USUAL_SECONDS_ADDED;
    plb_status status =
        plb_match_read_number(h->action, "seconds", 1, PLB_MOST_SECONDS_ADDED, &seconds, h->error);
    if (status != PLB_OK)
        return status;
    if (!can_be_given_time(h->chess, !h->seat))
        return plb_fail(h->error, PLB_ERR_STATE, reason_cannot_add_time);

    plb_clock clock = h->chess->clock;
    plb_clock_give(&clock, !h->seat, seconds * 1000);
    plb_json_writer *out = plb_match_events_add(h->events, "time_added", h->seat);
    plb_json_put_integer(out, "ms", seconds * 1000);
    put_readings(out, &clock, h->now);
    return PLB_OK;
}

static plb_status grant_time(const hearing *h)
{
    plb_grant grant;
    plb_status status =
        plb_grant_read_action(h->action, CHESS_SEATS, h->chess->timed, &grant, h->error);
    if (status != PLB_OK)
        return status;
    plb_clock clock = h->chess->clock;
    plb_timing_grant(&clock, grant);
    put_readings(plb_grant_add_event(h->events, grant), &clock, h->now);
    return PLB_OK;
}

static plb_status start_clocks(const hearing *h)
{
    if (!h->chess->timed)
        return plb_fail(h->error, PLB_ERR_STATE, reason_no_clocks);
    if (!plb_timing_runs_at(h->chess, h->chess->ply))
        put_readings(plb_match_events_add(h->events, "clocks_started", PLB_NO_SEAT),
                     &h->chess->clock, h->now);
    return PLB_OK;
}

plb_status plb_match_chess_decide(const void *state, const plb_match_request *request,
                                  plb_match_events *events, plb_error *error)
{
    static const struct {
        const char *name;
        plb_status (*decide)(const hearing *h);
    } actions[] = {
        { "move", make_move },
        { "resign", resign },
        { "tick", tick },
        { "offer_draw", offer_draw },
        { "accept_draw", accept_draw },
        { "decline_draw", decline_draw },
        { "claim_draw", claim_draw },
        { "offer_takeback", offer_takeback },
        { "accept_takeback", accept_takeback },
        { "decline_takeback", decline_takeback },
        { "add_time", add_time },
        { "grant_time", grant_time },
        { "start_clocks", start_clocks },
        { "declare_draw", declare_draw },
    };
    hearing h = { state, request->seat, request->action, request->now, events, error };
    for (size_t i = 0; i < PLB_COUNT(actions); i++) {
        if (strcmp(request->name, actions[i].name) == 0)
            return actions[i].decide(&h);
    }
    return plb_match_unknown_action(request->name, error);
}

/* ---- What a seat may do ---- */

static void list_moves(const plb_position *position, plb_json_writer *out)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "action", "move");
        plb_match_chess_put_uci(out, "move", position, moves[i]);
        plb_json_close(out);
    }
}

void plb_match_chess_legal(const void *state, int seat, plb_json_writer *out)
{
    const chess_match *chess = state;
    bool to_move = seat == chess_turn(chess);
    if (to_move)
        list_moves(plb_game_position(chess->game), out);

    const struct {
        const char *name;
        bool possible;
    } actions[] = {
        { "resign", true },
        { "offer_draw", chess->draw_offer == PLB_NO_SEAT },
        { "accept_draw", chess->draw_offer == !seat && can_agree(chess, NULL) },
        { "decline_draw", chess->draw_offer == !seat },
        { "claim_draw", to_move && plb_game_claimable(chess->game, PLB_NO_MOVE) != 0 },
        { "offer_takeback", chess->takeback_offer == PLB_NO_SEAT && has_moved(chess, seat) },
        { "accept_takeback", chess->takeback_offer == !seat },
        { "decline_takeback", chess->takeback_offer == !seat },
        { "add_time", can_be_given_time(chess, !seat) },
    };
    for (size_t i = 0; i < PLB_COUNT(actions); i++) {
        if (actions[i].possible)
            plb_match_put_action(out, actions[i].name);
    }
}
