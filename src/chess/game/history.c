/* A game's moves as records and as text. */
#include <inttypes.h>

#include "base/buffer.h"
#include "chess/game/game.h"

/* Describes a node's move in the position before it, and plays it there. */
static void play_and_describe(const plb_game *game, plb_node node, plb_position *position,
                              plb_move_record *record)
{
    plb_move move = game->tree.nodes[node].move;
    *record = (plb_move_record){
        .node = node,
        .move = move,
        .number = plb_position_move_number(position),
        .color = plb_position_turn(position),
        .type = plb_move_type_of(move),
        .from = plb_move_from(move),
        .to = plb_move_to(move),
        .piece = plb_move_kind(move),
        .captured = plb_position_captured(position, move),
        .promotion = plb_move_promotion(move),
    };
    plb_position_san(position, move, record->san, sizeof record->san);
    plb_position_uci(position, move, record->uci, sizeof record->uci);
    plb_position_play_unchecked(position, move);
    record->check = plb_position_checkers(position) != 0;
}

bool plb_game_record(const plb_game *game, plb_node node, plb_move_record *record)
{
    plb_position position;
    if (!plb_game_position_at(game, plb_game_parent(game, node), &position))
        return false;
    play_and_describe(game, node, &position, record);
    return true;
}

bool plb_game_last_move(const plb_game *game, plb_move_record *record)
{
    return plb_game_record(game, game->current, record);
}

size_t plb_game_history(const plb_game *game, plb_move_record *records, size_t capacity)
{
    plb_position position;
    plb_tree_position(&game->tree, PLB_ROOT, &position);
    size_t count = current_node(game)->ply;
    plb_node node = PLB_ROOT;
    for (size_t i = 0; i < count && i < capacity; i++) {
        node = game->tree.nodes[node].onward;
        play_and_describe(game, node, &position, &records[i]);
    }
    return count;
}

size_t plb_game_history_san(const plb_game *game, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    plb_position position;
    plb_tree_position(&game->tree, PLB_ROOT, &position);
    for (plb_node node = PLB_ROOT; node != game->current;) {
        bool first = node == PLB_ROOT;
        plb_move_record record;
        node = game->tree.nodes[node].onward;
        play_and_describe(game, node, &position, &record);
        if (!first)
            plb_buffer_put(&out, ' ');
        if (first || record.color == PLB_WHITE)
            plb_buffer_printf(&out, "%" PRIu32 "%s ", record.number,
                              record.color == PLB_WHITE ? "." : "...");
        plb_buffer_puts(&out, record.san);
    }
    return out.length;
}
