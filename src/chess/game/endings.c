/* Outcomes, and those that the players bring about: resigning and agreeing a draw. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/board/state.h"
#include "chess/game/agreement.h"
#include "chess/game/game.h"

static plb_outcome recorded(const plb_tree_node *node)
{
    return (plb_outcome){ (plb_reason)node->reason, (plb_color)node->winner };
}

plb_outcome plb_game_outcome(const plb_game *game)
{
    const plb_tree_node *node = current_node(game);
    return node->reason == PLB_ACTIVE ? game->judged : recorded(node);
}

plb_outcome plb_game_result(const plb_game *game)
{
    plb_node end = plb_game_main_end(game);
    const plb_tree_node *node = &game->tree.nodes[end];
    if (end == game->current)
        return plb_game_outcome(game);
    if (node->reason != PLB_ACTIVE)
        return recorded(node);
    plb_position position;
    plb_tree_position(&game->tree, end, &position);
    return plb_game_verdict(game, game->policy, node->parent, &position);
}

static void outcome_changed(plb_game *game, plb_outcome before)
{
    plb_outcome outcome = plb_game_outcome(game);
    if (outcome.reason == before.reason && outcome.winner == before.winner)
        return;
    game->draw_offer = PLB_NO_COLOR;
    plb_game_run_clock(game);
    if (before.reason == PLB_ACTIVE)
        plb_game_tell_if_ended(game);
    else
        plb_game_tell(game, PLB_GAME_JUMPED, PLB_NO_COLOR, PLB_NO_NODE);
}

static void record(plb_game *game, plb_outcome outcome)
{
    plb_outcome before = plb_game_outcome(game);
    current_node(game)->reason = (int16_t)outcome.reason;
    current_node(game)->winner = (int16_t)outcome.winner;
    outcome_changed(game, before);
}

void plb_game_end(plb_game *game, plb_outcome outcome)
{
    while (current_node(game)->child != PLB_NO_NODE)
        plb_tree_delete(&game->tree, current_node(game)->child);
    record(game, outcome);
}

plb_status plb_game_set_outcome(plb_game *game, plb_outcome outcome, plb_error *error)
{
    if ((unsigned)outcome.reason > PLB_UNKNOWN_REASON ||
        (outcome.winner != PLB_NO_COLOR && !is_color(outcome.winner)))
        return plb_fail(error, PLB_ERR_ARGUMENT, "the outcome's reason or winner is unknown");
    plb_status status = plb_game_require_idle(game, error);
    if (status == PLB_OK)
        record(game, outcome);
    return status;
}

plb_status plb_game_set_policy(plb_game *game, plb_draw_policy policy, plb_error *error)
{
    plb_status status = plb_game_require_policy(policy, error);
    if (status == PLB_OK)
        status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    plb_outcome before = plb_game_outcome(game);
    game->policy = policy;
    game->judged = plb_game_verdict(game, policy, current_node(game)->parent, &game->position);
    outcome_changed(game, before);
    return PLB_OK;
}

static plb_status require_player(const plb_game *game, plb_color by, plb_error *error)
{
    if (!is_color(by))
        return plb_fail(error, PLB_ERR_ARGUMENT, "say who acts: White or Black");
    return plb_game_require_active(game, error);
}

static plb_status require_offer(const plb_game *game, plb_color to, plb_error *error)
{
    plb_status status = require_player(game, to, error);
    if (status == PLB_OK && game->draw_offer != (plb_color)!to)
        return plb_fail(error, PLB_ERR_STATE, reason_side_has_not_offered, side_name(!to));
    return status;
}

plb_status plb_game_resign(plb_game *game, plb_color by, plb_error *error)
{
    plb_status status = require_player(game, by, error);
    if (status == PLB_OK)
        plb_game_end(game, plb_game_judge_loss(game, by, PLB_RESIGNATION));
    return status;
}

plb_status plb_game_offer_draw(plb_game *game, plb_color by, plb_error *error)
{
    plb_status status = require_player(game, by, error);
    if (status != PLB_OK)
        return status;
    if (game->draw_offer == by)
        return plb_fail(error, PLB_ERR_STATE, reason_side_has_offered, side_name(by));
    if (game->draw_offer != PLB_NO_COLOR)
        return plb_game_accept_draw(game, by, error);
    game->draw_offer = by;
    plb_game_tell(game, PLB_GAME_DRAW_OFFERED, by, PLB_NO_NODE);
    return PLB_OK;
}

plb_status plb_game_require_agreeable(const plb_game *game, plb_draw_policy policy,
                                      plb_error *error)
{
    if (policy != PLB_POLICY_FIDE || current_node(game)->ply >= 2)
        return PLB_OK;
    plb_position start;
    plb_tree_position(&game->tree, PLB_ROOT, &start);
    if (plb_position_move_number(&start) > 1)
        return PLB_OK;
    return plb_fail(error, PLB_ERR_STATE, reason_draw_too_early);
}

plb_status plb_game_accept_draw(plb_game *game, plb_color by, plb_error *error)
{
    plb_status status = require_offer(game, by, error);
    if (status == PLB_OK)
        status = plb_game_require_agreeable(game, game->policy, error);
    if (status == PLB_OK)
        plb_game_end(game, (plb_outcome){ PLB_AGREEMENT, PLB_NO_COLOR });
    return status;
}

plb_status plb_game_decline_draw(plb_game *game, plb_color by, plb_error *error)
{
    plb_status status = require_offer(game, by, error);
    if (status != PLB_OK)
        return status;
    game->draw_offer = PLB_NO_COLOR;
    plb_game_tell(game, PLB_GAME_DRAW_DECLINED, by, PLB_NO_NODE);
    return PLB_OK;
}

plb_color plb_game_draw_offer(const plb_game *game)
{
    return game->draw_offer;
}
