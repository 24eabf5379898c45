/* A position's legal moves and its opening, perhaps after some moves. */
#include <plyboard/opening.h>

#include "server/analysis/question.h"

enum {
    MOST_MOVES = 100 /* they are played on the loop */
};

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
    answer_pieces(out, plb_position_rules(&position));
    answer_position(out, &position);
    const plb_opening *named = plb_position_opening(&position);
    answer_opening(out, named ? named : opening);
    answer_legal(out, &position);
    plb_json_put_string(out, "status", plb_reason_name(outcome.reason));
    plb_json_put_string(out, "winner",
                        outcome.winner == PLB_NO_COLOR ? NULL : colors[outcome.winner]);
    return PLB_OK;
}
