/* The evaluation and the best lines of one position. */
#include <stdlib.h>

#include "os/memory.h"
#include "server/games/chess_analyst.h"

enum {
    MOVES_SHOWN = 16
};

typedef struct {
    evaluation found;
    call *from;
} analysis;

static void reply(call *to, const evaluation *found)
{
    const plb_position *position = plb_game_position(found->game);
    plb_json_writer *out = call_json(to);
    plb_json_put_string(out, "analyst", found->analyst);
    plb_json_put_integer(out, "depth", found->count > 0 ? found->lines[0].depth : 0);
    analyst_put_score(out, found->score);
    plb_json_open_array(out, "lines");
    for (size_t i = 0; i < found->count; i++) {
        plb_json_open_object(out, NULL);
        analyst_put_score(out, analyst_score_of(&found->lines[i], plb_position_turn(position)));
        analyst_put_moves(out, "moves", position, &found->lines[i], MOVES_SHOWN);
        plb_json_close(out);
    }
    call_reply_json(to, 200);
}

static void analysed(pool_job *job)
{
    analysis *self = (analysis *)job;
    if (analyst_finish(&self->found))
        reply(self->from, &self->found);
    else
        call_refuse(self->from, 503, "stopping", "the server is stopping");
    plb_game_free(self->found.game);
    free(self);
}

static void analyse(call *from)
{
    tool_question question = tool_question_of(from);
    chess_study study;
    plb_error error;
    if (!analyst_admits(from))
        return;
    if (study_read_analysis(&question, &study, &error) != PLB_OK) {
        tool_refuse(from, &error);
        return;
    }
    analysis *self = os_alloc(sizeof *self);
    self->from = from;
    self->found.host = from->server;
    self->found.game = study.game;
    self->found.wanted = (uint32_t)study.lines;
    self->found.job.allowance = study.time;
    self->found.job.done = analysed;
    analyst_submit(&self->found);
}

const route chess_analysis_routes[] = {
    { "POST", "/v1/chess/analysis", ROUTE_JSON, analyse, RATE_ANALYSIS },
    { 0 },
};
