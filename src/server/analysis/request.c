#include "server/analysis/request.h"

#include "base/error.h"
#include "server/analysis/question.h"

enum {
    USUAL_MS = 500
};

static plb_status add_move(void *game, plb_move move, const plb_position *after, plb_error *error)
{
    (void)after;
    return plb_game_add_variation(game, move, error);
}

static plb_status read_game(const tool_question *question, plb_game **game, plb_error *error)
{
    plb_status status = question_game(question, game, error);
    if (status == PLB_OK) {
        plb_position start = *plb_game_position(*game);
        status = question_moves(question->body, REQUEST_MOST_PLIES, &start, add_move, *game, error);
    }
    if (status != PLB_OK) {
        plb_game_free(*game);
        *game = NULL;
    }
    return status;
}

static plb_status read_request(const tool_question *question, const char *const *members,
                               analysis_request *asked, plb_error *error)
{
    *asked = (analysis_request){ .lines = 1, .time = USUAL_MS };
    plb_status status = question_check(question->body, members, error);
    if (status == PLB_OK)
        status = question_count(question->body, "lines", REQUEST_MOST_LINES, &asked->lines, error);
    if (status == PLB_OK)
        status = question_count(question->body, "time", REQUEST_LONGEST_MS, &asked->time, error);
    return status == PLB_OK ? read_game(question, &asked->game, error) : status;
}

plb_status request_read_evaluation(const tool_question *question, analysis_request *asked,
                                   plb_error *error)
{
    static const char *const members[] = { "variant", "fen", "moves", "lines", "time", NULL };
    return read_request(question, members, asked, error);
}

plb_status request_read_review(const tool_question *question, analysis_request *asked,
                               plb_error *error)
{
    static const char *const members[] = { "variant", "fen", "moves", NULL };
    return read_request(question, members, asked, error);
}
