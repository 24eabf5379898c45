/* What is noted at a node: comments, glyphs and clock readings. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "chess/game/game.h"

static bool is_place(plb_comment_place place)
{
    return place == PLB_COMMENT_AFTER || place == PLB_COMMENT_BEFORE;
}

static plb_notes *notes_at(const plb_game *game, plb_node node)
{
    return tree_has(&game->tree, node) ? game->tree.nodes[node].notes : NULL;
}

/* Gives the node notes if it has none, and copies the bytes that are to go in them. */
static void *copy_for_notes(plb_tree_node *node, const void *bytes, size_t count)
{
    if (!node->notes)
        node->notes = calloc(1, sizeof *node->notes);
    return node->notes ? plb_text_copy(bytes, count) : NULL;
}

const char *plb_game_comment(const plb_game *game, plb_node node, plb_comment_place place)
{
    const plb_notes *notes = notes_at(game, node);
    return notes && is_place(place) ? notes->comment[place] : NULL;
}

plb_status plb_game_set_comment(plb_game *game, plb_node node, plb_comment_place place,
                                const char *text, plb_error *error)
{
    if (!is_place(place))
        return plb_fail(error, PLB_ERR_ARGUMENT, "a comment goes before or after a move");
    plb_status status = plb_tree_require(&game->tree, node, error);
    if (status == PLB_OK)
        status = plb_game_require_text(text, "the comment", error);
    if (status != PLB_OK)
        return status;
    char *copy = text ? copy_for_notes(&game->tree.nodes[node], text, strlen(text)) : NULL;
    if (text && !copy)
        return plb_fail_memory(error);
    plb_notes *notes = game->tree.nodes[node].notes;
    if (notes) {
        free(notes->comment[place]);
        notes->comment[place] = copy;
    }
    return PLB_OK;
}

size_t plb_game_nags(const plb_game *game, plb_node node, uint8_t *nags, size_t capacity)
{
    const plb_notes *notes = notes_at(game, node);
    size_t count = notes ? notes->nag_count : 0;
    if (count > 0 && capacity > 0)
        memcpy(nags, notes->nags, count < capacity ? count : capacity);
    return count;
}

plb_status plb_game_set_nags(plb_game *game, plb_node node, const uint8_t *nags, size_t count,
                             plb_error *error)
{
    plb_status status = plb_tree_require(&game->tree, node, error);
    if (status != PLB_OK)
        return status;
    uint8_t *copy = count > 0 ? copy_for_notes(&game->tree.nodes[node], nags, count) : NULL;
    if (count > 0 && !copy)
        return plb_fail_memory(error);
    plb_notes *notes = game->tree.nodes[node].notes;
    if (notes) {
        free(notes->nags);
        notes->nags = copy;
        notes->nag_count = count;
    }
    return PLB_OK;
}

int64_t plb_game_reading(const plb_game *game, plb_node node)
{
    return tree_has(&game->tree, node) ? game->tree.nodes[node].reading : -1;
}

plb_status plb_game_set_reading(plb_game *game, plb_node node, int64_t ms, plb_error *error)
{
    if (ms < -1)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a clock reading is not negative");
    plb_status status = plb_tree_require(&game->tree, node, error);
    if (status == PLB_OK)
        game->tree.nodes[node].reading = ms;
    return status;
}
