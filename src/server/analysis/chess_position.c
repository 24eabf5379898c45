/* A position's legal moves and its opening, perhaps after some moves. */
#include <plyboard/opening.h>
#include <plyboard/variant.h>

#include "server/analysis/question.h"

enum {
    MOST_MOVES = 100 /* they are played on the loop */
};

static void put_legal(plb_json_writer *out, const plb_position *position)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
    plb_json_open_array(out, "legal");
    for (size_t i = 0; i < count; i++) {
        char uci[PLB_MOVE_SIZE];
        plb_position_uci(position, moves[i], uci, sizeof uci);
        plb_json_put_string(out, NULL, uci);
    }
    plb_json_close(out);
}

/* The letters that do not mean what they do in standard chess. */
static void put_pieces(plb_json_writer *out, const plb_rules *rules)
{
    plb_json_open_object(out, "pieces");
    for (plb_piece piece = { PLB_BLACK, PLB_PAWN }; piece.kind <= PLB_LAST_KIND; piece.kind++) {
        char letter[] = { plb_rules_piece_letter(rules, piece), '\0' };
        if (!letter[0] || letter[0] == plb_rules_piece_letter(NULL, piece))
            continue;
        plb_json_open_object(out, letter);
        plb_json_put_string(out, "name", plb_rules_kind_name(rules, piece.kind));
        plb_json_put_string(out, "betza", plb_rules_kind_betza(rules, piece.kind));
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void put_opening(plb_json_writer *out, const plb_opening *opening)
{
    if (!opening) {
        plb_json_put_null(out, "opening");
        return;
    }
    plb_json_open_object(out, "opening");
    plb_json_put_string(out, "eco", opening->eco);
    plb_json_put_string(out, "name", opening->name);
    plb_json_close(out);
}

/* Keeps the opening of the last position that has a name. */
static plb_status note_opening(void *user, plb_move move, const plb_position *after,
                               plb_error *error)
{
    (void)move, (void)error;
    const plb_opening *named = plb_position_opening(after);
    if (named)
        *(const plb_opening **)user = named;
    return PLB_OK;
}

static plb_status play(plb_json body, plb_position *position, plb_json_writer *out,
                       plb_error *error)
{
    if (!plb_json_get(body, "move").text) {
        plb_json_put_null(out, "last_move");
        return PLB_OK;
    }
    plb_move move;
    plb_status status = question_move(body, position, &move, error);
    if (status != PLB_OK)
        return status;
    plb_json_open_object(out, "last_move");
    answer_move(out, position, move);
    plb_json_close(out);
    plb_position_play_unchecked(position, move);
    return PLB_OK;
}

plb_status tool_chess_position(const tool_question *question, plb_json_writer *out,
                               plb_error *error)
{
    static const char *const members[] = { "variant", "fen", "moves", "move", NULL };
    static const char *const colors[] = { [PLB_WHITE] = "white", [PLB_BLACK] = "black" };
    plb_position position;
    plb_status status = question_check(question->body, members, error);
    if (status == PLB_OK)
        status = question_position(question, &position, error);
    if (status != PLB_OK)
        return status;
    const plb_opening *opening = plb_position_opening(&position);
    status = question_moves(question->body, MOST_MOVES, &position, note_opening, &opening, error);
    if (status == PLB_OK)
        status = play(question->body, &position, out, error);
    if (status != PLB_OK)
        return status;

    plb_outcome outcome = plb_position_outcome(&position);
    plb_json_put_string(out, "variant", plb_rules_name(plb_position_rules(&position)));
    put_pieces(out, plb_position_rules(&position));
    answer_position(out, &position);
    const plb_opening *named = plb_position_opening(&position);
    put_opening(out, named ? named : opening);
    put_legal(out, &position);
    plb_json_put_string(out, "status", plb_reason_name(outcome.reason));
    plb_json_put_string(out, "winner",
                        outcome.winner == PLB_NO_COLOR ? NULL : colors[outcome.winner]);
    return PLB_OK;
}
