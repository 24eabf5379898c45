/* Walking and editing a game's tree. */
#include "base/error.h"
#include "base/reasons.h"
#include "chess/game/game.h"

void plb_game_arrive(plb_game *game, plb_node node, const plb_position *position)
{
    game->current = node;
    game->position = *position;
    game->judged = plb_game_verdict(game, game->policy, current_node(game)->parent, position);
    game->draw_offer = PLB_NO_COLOR;
    game->undone = 0;
}

/* Points `onward` from where the two lines meet down to `node`. */
static void mark_way(plb_tree_node *nodes, plb_node from, plb_node node)
{
    while (node != from) {
        if (nodes[from].ply > nodes[node].ply) {
            from = nodes[from].parent;
        } else {
            nodes[nodes[node].parent].onward = node;
            node = nodes[node].parent;
        }
    }
}

static void jump_with(plb_game *game, plb_node node, const plb_position *position)
{
    uint32_t from = current_node(game)->ply;
    mark_way(game->tree.nodes, game->current, node);
    plb_game_arrive(game, node, position);
    plb_game_rewind_clock(game, from);
}

static void jump(plb_game *game, plb_node node)
{
    plb_position position;
    plb_tree_position(&game->tree, node, &position);
    jump_with(game, node, &position);
}

/* ---- Reading ---- */

static const plb_tree_node *node_or_none(const plb_game *game, plb_node node)
{
    static const plb_tree_node none = { .parent = PLB_NO_NODE,
                                        .child = PLB_NO_NODE,
                                        .sibling = PLB_NO_NODE };
    return tree_has(&game->tree, node) ? &game->tree.nodes[node] : &none;
}

plb_node plb_game_current(const plb_game *game)
{
    return game->current;
}

plb_node plb_game_parent(const plb_game *game, plb_node node)
{
    return node_or_none(game, node)->parent;
}

plb_node plb_game_child(const plb_game *game, plb_node node)
{
    return node_or_none(game, node)->child;
}

plb_node plb_game_sibling(const plb_game *game, plb_node node)
{
    return node_or_none(game, node)->sibling;
}

size_t plb_game_ply(const plb_game *game, plb_node node)
{
    return node_or_none(game, node)->ply;
}

plb_move plb_game_move_at(const plb_game *game, plb_node node)
{
    return node_or_none(game, node)->move;
}

plb_node plb_game_main_end(const plb_game *game)
{
    plb_node node = PLB_ROOT;
    while (game->tree.nodes[node].child != PLB_NO_NODE)
        node = game->tree.nodes[node].child;
    return node;
}

bool plb_game_position_at(const plb_game *game, plb_node node, plb_position *position)
{
    if (!tree_has(&game->tree, node))
        return false;
    plb_tree_position(&game->tree, node, position);
    return true;
}

/* ---- Walking ---- */

bool plb_game_can_undo(const plb_game *game)
{
    return game->current != PLB_ROOT;
}

bool plb_game_can_redo(const plb_game *game)
{
    return current_node(game)->child != PLB_NO_NODE;
}

plb_status plb_game_undo(plb_game *game, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (!plb_game_can_undo(game))
        return plb_fail(error, PLB_ERR_STATE, reason_nothing_to_undo);
    plb_node node = game->current;
    size_t undone = game->undone + 1;
    jump(game, current_node(game)->parent);
    game->undone = undone;
    plb_game_tell(game, PLB_GAME_UNDONE, plb_game_turn(game), node);
    return PLB_OK;
}

plb_status plb_game_redo(plb_game *game, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (!plb_game_can_redo(game))
        return plb_fail(error, PLB_ERR_STATE, reason_nothing_to_redo);
    const plb_tree_node *here = current_node(game);
    size_t undone = here->onward == PLB_NO_NODE ? 0 : game->undone;
    jump(game, undone > 0 ? here->onward : here->child);
    game->undone = undone > 0 ? undone - 1 : 0;
    plb_game_tell_move(game);
    plb_game_tell_if_ended(game);
    return PLB_OK;
}

static plb_status require_node(const plb_game *game, plb_node node, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    return status == PLB_OK ? plb_tree_require(&game->tree, node, error) : status;
}

plb_status plb_game_go_to(plb_game *game, plb_node node, plb_error *error)
{
    plb_status status = require_node(game, node, error);
    if (status != PLB_OK || node == game->current)
        return status;
    jump(game, node);
    plb_game_tell(game, PLB_GAME_JUMPED, PLB_NO_COLOR, PLB_NO_NODE);
    return PLB_OK;
}

/* ---- Editing ---- */

plb_status plb_game_add_variation(plb_game *game, plb_move move, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    plb_position after = game->position;
    if (plb_move_type_of(move) == PLB_MOVE_NULL && game->policy == PLB_POLICY_RECORD &&
        move == plb_position_null_move(&after))
        plb_position_play_unchecked(&after, move);
    else
        status = plb_position_play(&after, move, error);
    if (status != PLB_OK)
        return status;
    plb_node node = plb_tree_add(&game->tree, game->current, move, &after);
    if (node == PLB_NO_NODE)
        return plb_fail_memory(error);
    jump_with(game, node, &after);
    plb_game_tell(game, PLB_GAME_JUMPED, PLB_NO_COLOR, PLB_NO_NODE);
    return PLB_OK;
}

plb_status plb_game_promote(plb_game *game, plb_node node, plb_error *error)
{
    plb_status status = require_node(game, node, error);
    for (; status == PLB_OK && node != PLB_ROOT; node = game->tree.nodes[node].parent)
        plb_tree_make_first(&game->tree, node);
    return status;
}

plb_status plb_game_demote(plb_game *game, plb_node node, plb_error *error)
{
    plb_status status = require_node(game, node, error);
    if (status == PLB_OK && game->tree.nodes[node].sibling != PLB_NO_NODE)
        plb_tree_move_down(&game->tree, node);
    return status;
}

plb_status plb_game_delete(plb_game *game, plb_node node, plb_error *error)
{
    plb_status status = require_node(game, node, error);
    if (status != PLB_OK)
        return status;
    if (node == PLB_ROOT)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the root is not a move, and cannot be deleted");
    const plb_tree_node *nodes = game->tree.nodes;
    plb_node ancestor = game->current;
    while (nodes[ancestor].ply > nodes[node].ply)
        ancestor = nodes[ancestor].parent;
    if (ancestor == node)
        jump(game, nodes[node].parent);
    plb_tree_delete(&game->tree, node);
    if (ancestor == node)
        plb_game_tell(game, PLB_GAME_JUMPED, PLB_NO_COLOR, PLB_NO_NODE);
    return PLB_OK;
}
