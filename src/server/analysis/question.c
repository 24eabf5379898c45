#include "server/analysis/question.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"

plb_status question_check(plb_json object, const char *const *names, plb_error *error)
{
    if (plb_json_type_of(object) != PLB_JSON_OBJECT)
        return plb_fail(error, PLB_ERR_ARGUMENT, "expected a JSON object");
    plb_json unknown = plb_json_unknown_key(object, names, NULL);
    if (!unknown.text)
        return PLB_OK;
    char name[41];
    plb_json_string(unknown, name, sizeof name);
    return plb_fail(error, PLB_ERR_ARGUMENT, "unknown member \"%s\"", name);
}

plb_status question_text(plb_json value, const char *name, char **text, plb_error *error)
{
    *text = NULL;
    if (!value.text)
        return PLB_OK;
    if (plb_json_type_of(value) != PLB_JSON_STRING)
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be a string", name);
    *text = malloc(value.length);
    if (!*text)
        return plb_fail_memory(error);
    plb_json_string(value, *text, value.length);
    return PLB_OK;
}

plb_status question_count(plb_json object, const char *name, int most, int64_t *count,
                          plb_error *error)
{
    plb_json value = plb_json_get(object, name);
    if (!value.text || plb_json_integer(value, 1, most, count))
        return PLB_OK;
    return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be a whole number from 1 to %d", name,
                    most);
}

plb_status question_pgn(const tool_question *question, plb_pgn_reader **reader, char **text,
                        plb_error *error)
{
    plb_pgn_options options = chess_pgn_options(question->variants);
    *reader = NULL;
    plb_status status = question_text(plb_json_get(question->body, "pgn"), "pgn", text, error);
    const char *pgn = *text ? *text : "";
    return status == PLB_OK ? plb_pgn_reader_from_memory(reader, pgn, strlen(pgn), &options, error)
                            : status;
}

static plb_status read_rules(const tool_question *question, const plb_rules **rules,
                             plb_error *error)
{
    char *name;
    plb_status status =
        question_text(plb_json_get(question->body, "variant"), "variant", &name, error);
    *rules = name ? chess_find_rules(question->variants, name) : NULL;
    if (name && !*rules)
        status = plb_fail(error, PLB_ERR_ARGUMENT, reason_unknown_variant, name);
    free(name);
    return status;
}

plb_status question_position(const tool_question *question, plb_position *position,
                             plb_error *error)
{
    const plb_rules *rules;
    char *fen = NULL;
    plb_status status = read_rules(question, &rules, error);
    if (status == PLB_OK)
        status = question_text(plb_json_get(question->body, "fen"), "fen", &fen, error);
    if (fen)
        status = plb_position_from_fen(position, rules, fen, error);
    else
        plb_position_start(position, rules);
    free(fen);
    return status;
}

plb_status question_game(const tool_question *question, plb_game **game, plb_error *error)
{
    plb_position start;
    plb_game_options options = { .size = sizeof options,
                                 .position = &start,
                                 .policy = PLB_POLICY_RECORD };
    plb_status status = question_position(question, &start, error);
    return status == PLB_OK ? plb_game_new(game, &options, error) : status;
}

static plb_status move_named(plb_json name, const plb_position *position, plb_move *move,
                             plb_error *error)
{
    char text[64];
    if (!plb_json_short_string(name, text, sizeof text))
        return plb_fail(error, PLB_ERR_ARGUMENT, "expected a move in SAN or UCI");
    if (strcmp(text, "0000") != 0)
        return plb_position_parse_move(position, text, move, error);
    *move = plb_position_null_move(position);
    if (*move == PLB_NO_MOVE)
        return plb_fail(error, PLB_ERR_KING_IN_CHECK, reason_cannot_pass);
    return PLB_OK;
}

plb_status question_move(plb_json object, const plb_position *position, plb_move *move,
                         plb_error *error)
{
    plb_json name = plb_json_get(object, "move");
    if (plb_json_type_of(name) != PLB_JSON_STRING)
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"move\" must be a move in SAN or UCI");
    return move_named(name, position, move, error);
}

plb_status question_moves(plb_json object, int most, plb_position *position,
                          question_on_move *on_move, void *user, plb_error *error)
{
    plb_json moves = plb_json_get(object, "moves");
    if (moves.text && plb_json_type_of(moves) != PLB_JSON_ARRAY)
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"moves\" must be an array");
    int count = 0;
    for (plb_json item = { 0 }; plb_json_next(moves, NULL, &item);) {
        plb_move move = PLB_NO_MOVE;
        plb_error cause;
        if (++count > most)
            return plb_fail(error, PLB_ERR_LIMIT, "\"moves\" has at most %d", most);
        plb_status status = move_named(item, position, &move, &cause);
        if (status == PLB_OK) {
            plb_position_play_unchecked(position, move);
            status = on_move(user, move, position, &cause);
        }
        if (status != PLB_OK)
            return plb_fail(error, status, part_ply, count, cause.message);
    }
    return PLB_OK;
}

void answer_locate(plb_error *error)
{
    plb_status code = error->code;
    if (error->line > 0 && error->column > 0)
        plb_error_set(error, code, 0, 0, part_line_and_column, error->line, error->column,
                      error->message);
    else if (error->line > 0)
        plb_error_set(error, code, 0, 0, part_line, error->line, error->message);
}
