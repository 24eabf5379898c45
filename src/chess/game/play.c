/* Making moves, and claiming a draw with one. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/state.h"
#include "chess/game/game.h"
#include "chess/movegen/refusal.h"

static plb_status require_turn(const plb_game *game, plb_color by, plb_error *error)
{
    if (by != PLB_NO_COLOR && !is_color(by))
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no colour %d", (int)by);
    plb_status status = plb_game_require_active(game, error);
    if (status == PLB_OK && by == plb_game_opponent(game))
        return plb_fail(error, PLB_ERR_NOT_YOUR_TURN, reason_other_to_move, side_name(!by));
    return status;
}

static plb_status require_move(const plb_game *game, plb_color by, plb_error *error)
{
    plb_status status = require_turn(game, by, error);
    if (status == PLB_OK && game->timed && plb_clock_is_paused(&game->clock))
        return plb_fail(error, PLB_ERR_STATE, reason_clock_paused);
    return status;
}

/* A move that is played again gets its old node, unless a line follows that: the main line must
 * end where play stands. */
static plb_node node_for(plb_game *game, plb_move move, const plb_position *after)
{
    plb_tree_node *nodes = game->tree.nodes;
    for (plb_node node = current_node(game)->child; node != PLB_NO_NODE;
         node = nodes[node].sibling) {
        if (nodes[node].move == move && nodes[node].child == PLB_NO_NODE) {
            nodes[node].reason = PLB_ACTIVE;
            nodes[node].reading = -1;
            return node;
        }
    }
    return plb_tree_add(&game->tree, game->current, move, after);
}

/* Plays a legal move. `claim` is the draw that is claimed with it, or PLB_ACTIVE. */
static plb_status make(plb_game *game, plb_move move, plb_reason claim, plb_error *error)
{
    plb_position after = game->position;
    plb_position_play_unchecked(&after, move);
    plb_node node = node_for(game, move, &after);
    if (node == PLB_NO_NODE)
        return plb_fail_memory(error);
    plb_color mover = plb_game_turn(game);
    plb_color offer = game->draw_offer;
    plb_tree_make_first(&game->tree, node);
    current_node(game)->onward = node;
    plb_game_arrive(game, node, &after);
    if (game->judged.reason == PLB_ACTIVE) {
        current_node(game)->reason = (int16_t)claim;
        current_node(game)->winner = PLB_NO_COLOR;
    }
    bool active = plb_game_is_active(game);
    if (active && offer == mover)
        game->draw_offer = offer;
    plb_game_press_clock(game);

    plb_game_tell_move(game);
    if (active && offer == plb_game_turn(game))
        plb_game_tell(game, PLB_GAME_DRAW_DECLINED, mover, PLB_NO_NODE);
    plb_game_tell_if_ended(game);
    return PLB_OK;
}

static plb_status as_told_to(plb_color by, plb_status status, plb_error *error)
{
    return by == PLB_NO_COLOR ? status : plb_refuse_to_mover(status, error);
}

static plb_status require_legal(const plb_game *game, plb_color by, plb_move move, plb_error *error)
{
    plb_position after = game->position;
    plb_status status = require_move(game, by, error);
    return status == PLB_OK ? as_told_to(by, plb_position_play(&after, move, error), error)
                            : status;
}

plb_status plb_game_play(plb_game *game, plb_color by, plb_move move, plb_error *error)
{
    plb_status status = require_legal(game, by, move, error);
    return status == PLB_OK ? make(game, move, PLB_ACTIVE, error) : status;
}

plb_status plb_game_play_text(plb_game *game, plb_color by, const char *text, plb_error *error)
{
    plb_move move;
    plb_status status = require_move(game, by, error);
    if (status == PLB_OK)
        status =
            as_told_to(by, plb_position_parse_move(&game->position, text, &move, error), error);
    return status == PLB_OK ? make(game, move, PLB_ACTIVE, error) : status;
}

plb_status plb_game_play_squares(plb_game *game, plb_color by, plb_square from, plb_square to,
                                 plb_kind promotion, plb_error *error)
{
    plb_move move;
    plb_status status = require_move(game, by, error);
    if (status == PLB_OK)
        status = as_told_to(
            by, plb_position_find_move(&game->position, from, to, promotion, &move, error), error);
    return status == PLB_OK ? make(game, move, PLB_ACTIVE, error) : status;
}

plb_status plb_game_claim_draw(plb_game *game, plb_color by, plb_move intended, plb_error *error)
{
    plb_status status = intended == PLB_NO_MOVE ? require_turn(game, by, error)
                                                : require_legal(game, by, intended, error);
    if (status != PLB_OK)
        return status;
    unsigned claims = plb_game_claimable(game, intended);
    if (!claims)
        return plb_fail(error, PLB_ERR_STATE, reason_claim_fails,
                        intended == PLB_NO_MOVE ? "" : " with that move");
    plb_reason reason = claims & PLB_CLAIM_REPETITION ? PLB_REPETITION : PLB_FIFTY_MOVES;
    if (intended != PLB_NO_MOVE)
        return make(game, intended, reason, error);
    plb_game_end(game, (plb_outcome){ reason, PLB_NO_COLOR });
    return PLB_OK;
}
