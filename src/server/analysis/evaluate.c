/* The evaluation and the best lines of one position. */
#include <stdlib.h>

#include "server/analysis/analyst.h"

enum {
    MOVES_SHOWN = 16
};

typedef struct {
    evaluation found;
    analysis_done *done;
    void *context;
} evaluate_job;

static void put_evaluation(plb_json_writer *out, const evaluation *found)
{
    const plb_position *position = plb_game_position(found->game);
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
}

static void evaluated(pool_job *job)
{
    evaluate_job *self = (evaluate_job *)job;
    plb_json_writer out = { 0 };
    if (analyst_finish(&self->found)) {
        json_start(&out);
        put_evaluation(&out, &self->found);
        json_end(&out);
        self->done(self->context, NO_REFUSAL, &out.buffer);
    } else {
        self->done(self->context, core_failure(self->found.owner->core, NULL), NULL);
    }
    plb_buffer_free(&out.buffer);
    plb_game_free(self->found.game);
    free(self);
}

static void begin(void *context, refusal refused)
{
    evaluate_job *self = context;
    if (!refused.kind)
        refused = analyst_admit(self->found.owner);
    if (!refused.kind) {
        analyst_submit(&self->found);
        return;
    }
    self->done(self->context, refused, NULL);
    plb_game_free(self->found.game);
    free(self);
}

void analysis_evaluate(analysis *self, const store_player *asker, plb_json question,
                       analysis_done *done, void *context)
{
    tool_question read = analysis_question(self, question);
    analysis_request asked = { 0 };
    plb_error error;
    refusal refused = analyst_admit(self);
    if (!refused.kind && request_read_evaluation(&read, &asked, &error) != PLB_OK)
        refused = analysis_refusal(&error);
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    evaluate_job *job = os_alloc(sizeof *job);
    job->done = done;
    job->context = context;
    job->found.owner = self;
    job->found.game = asked.game;
    job->found.wanted = (uint32_t)asked.lines;
    job->found.job.allowance = asked.time;
    job->found.job.done = evaluated;
    fair_play_check(self, asker, asked.game, begin, job);
}
