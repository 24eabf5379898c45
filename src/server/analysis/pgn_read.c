/* From PGN to a tree, given as a flat list of nodes so that no depth is too great for JSON. */
#include <stdlib.h>

#include <plyboard/pgn.h>

#include "base/error.h"
#include "server/analysis/question.h"
#include "server/util/reasons.h"

static void put_notes(plb_json_writer *out, const plb_game *game, plb_node node)
{
    const char *comment = plb_game_comment(game, node, PLB_COMMENT_AFTER);
    const char *intro = plb_game_comment(game, node, PLB_COMMENT_BEFORE);
    if (comment)
        plb_json_put_string(out, "comment", comment);
    if (intro)
        plb_json_put_string(out, "intro", intro);
    uint8_t nags[TOOL_NAGS];
    size_t count = plb_game_nags(game, node, nags, TOOL_NAGS);
    if (count == 0)
        return;
    plb_json_open_array(out, "nags");
    for (size_t i = 0; i < count && i < TOOL_NAGS; i++)
        plb_json_put_integer(out, NULL, nags[i]);
    plb_json_close(out);
}

static void put_node(plb_json_writer *out, const plb_game *game, plb_node node, size_t parent)
{
    plb_position position;
    plb_json_open_object(out, NULL);
    if (node == PLB_ROOT) {
        plb_game_position_at(game, node, &position);
        plb_json_put_null(out, "parent");
    } else {
        plb_move move = plb_game_move_at(game, node);
        plb_game_position_at(game, plb_game_parent(game, node), &position);
        plb_json_put_integer(out, "parent", (int64_t)parent);
        answer_move(out, &position, move);
        plb_position_play_unchecked(&position, move);
    }
    answer_position(out, &position);
    put_notes(out, game, node);
    plb_json_close(out);
}

static plb_status put_nodes(plb_json_writer *out, const plb_game *game, plb_error *error)
{
    plb_node listed[TOOL_TREE_NODES] = { PLB_ROOT };
    size_t count = 1;
    plb_json_open_array(out, "nodes");
    put_node(out, game, PLB_ROOT, 0);
    for (size_t parent = 0; parent < count; parent++) {
        plb_node child = plb_game_child(game, listed[parent]);
        for (; child != PLB_NO_NODE; child = plb_game_sibling(game, child)) {
            if (count == TOOL_TREE_NODES)
                return plb_fail(error, PLB_ERR_LIMIT, "the game has over %d positions",
                                TOOL_TREE_NODES);
            listed[count++] = child;
            put_node(out, game, child, parent);
        }
    }
    plb_json_close(out);
    return PLB_OK;
}

static const char *result_of(plb_outcome outcome)
{
    if (outcome.reason == PLB_ACTIVE)
        return "*";
    return outcome.winner == PLB_WHITE ? "1-0" : outcome.winner == PLB_BLACK ? "0-1" : "1/2-1/2";
}

static plb_status put_game(plb_json_writer *out, const plb_game *game, plb_error *error)
{
    if (plb_game_tag_count(game) > TOOL_TAGS)
        return plb_fail(error, PLB_ERR_LIMIT, "the game has over %d tags", TOOL_TAGS);
    plb_json_put_string(out, "variant",
                        plb_rules_name(plb_position_rules(plb_game_position(game))));
    plb_json_put_string(out, "result", result_of(plb_game_result(game)));
    plb_json_open_array(out, "tags");
    for (size_t i = 0; i < plb_game_tag_count(game); i++) {
        plb_json_open_array(out, NULL);
        plb_json_put_string(out, NULL, plb_game_tag_name(game, i));
        plb_json_put_string(out, NULL, plb_game_tag_value(game, i));
        plb_json_close(out);
    }
    plb_json_close(out);
    return put_nodes(out, game, error);
}

/* `game` is NULL for one that could not be read. */
static void put_heading(plb_json_writer *out, const plb_game *game, const plb_error *fault)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "white", game ? plb_game_tag(game, "White") : NULL);
    plb_json_put_string(out, "black", game ? plb_game_tag(game, "Black") : NULL);
    plb_json_put_string(out, "result", game ? plb_game_tag(game, "Result") : NULL);
    plb_json_put_string(out, "error", game ? NULL : fault->message);
    if (!game)
        json_put_reason(out, "reason", fault->message);
    plb_json_close(out);
}

/* Lists every game, and keeps the one numbered `wanted` or, for 0, the first that is sound. */
static plb_status list_games(plb_pgn_reader *reader, int64_t wanted, plb_game **kept,
                             plb_json_writer *out, plb_error *error)
{
    plb_status missing = PLB_OK;
    int64_t number = 0, chosen = 0;
    plb_json_open_array(out, "games");
    for (;;) {
        plb_game *game;
        plb_error fault;
        plb_status status = plb_pgn_read(reader, &game, &fault);
        if (status == PLB_ERR_NO_MEMORY)
            return plb_fail_memory(error);
        if (status == PLB_OK && !game)
            break;
        put_heading(out, game, &fault);
        bool fits = ++number == wanted || (wanted == 0 && !*kept);
        if (fits && game) {
            *kept = game;
            chosen = number;
        } else {
            plb_game_free(game);
        }
        if (fits && status != PLB_OK && missing == PLB_OK) {
            missing = status;
            *error = fault;
        }
        if (number > TOOL_GAMES)
            return plb_fail(error, PLB_ERR_LIMIT, "the PGN has over %d games", TOOL_GAMES);
    }
    plb_json_close(out);
    plb_json_put_integer(out, "game", chosen);
    if (*kept || missing != PLB_OK)
        return *kept ? PLB_OK : missing;
    return plb_fail(error, PLB_ERR_ARGUMENT,
                    number ? "the PGN has no such game" : reason_pgn_no_game);
}

plb_status tool_chess_read_pgn(const tool_question *question, plb_json_writer *out,
                               plb_error *error)
{
    static const char *const members[] = { "pgn", "game", NULL };
    int64_t wanted = 0;
    char *pgn = NULL;
    plb_pgn_reader *reader = NULL;
    plb_game *game = NULL;
    plb_status status = question_check(question->body, members, error);
    if (status == PLB_OK)
        status = question_count(question->body, "game", TOOL_GAMES, &wanted, error);
    if (status == PLB_OK)
        status = question_pgn(question, &reader, &pgn, error);
    if (status == PLB_OK)
        status = list_games(reader, wanted, &game, out, error);
    if (status == PLB_OK)
        status = put_game(out, game, error);
    plb_game_free(game);
    plb_pgn_reader_free(reader);
    free(pgn);
    return status;
}
