/* Answering the tools' questions: at once if that is always quick, and otherwise on a worker. */
#include <stdlib.h>

#include "os/system.h"
#include "server/analysis/internal.h"
#include "server/analysis/question.h"

enum {
    MOST_QUESTIONS = 64,
    ALLOWANCE_MS = 50
};

analysis *analysis_open(core *owner, const settings *switches, engines *chess_engines,
                        const plb_rules *const *variants)
{
    return os_copy(
        &(analysis){
            .core = owner, .settings = switches, .engines = chess_engines, .variants = variants },
        sizeof(analysis));
}

void analysis_close(analysis *self)
{
    free(self);
}

bool analysis_is_enabled(const analysis *self)
{
    return settings_is_on(self->settings, SETTING_ANALYSIS);
}

tool_question analysis_question(const analysis *self, plb_json body)
{
    return (tool_question){ .body = body, .variants = self->variants, .seed = os_random_number() };
}

refusal analysis_refusal(plb_error *error)
{
    plb_status code = error->code;
    if (code == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
    answer_locate(error);
    if (code == PLB_ERR_LIMIT)
        return refusal_of(REFUSED_TOO_LARGE, "too_large", error->message);
    if (code < PLB_ERR_STATE)
        return refusal_malformed(error->message);
    return refusal_of(REFUSED_ILLEGAL, plb_status_name(code), error->message);
}

typedef struct {
    pool_job job;
    analysis *analysis;
    analysis_tool tool;
    tool_question question;
    analysis_done *done;
    void *context;
    plb_status status;
    plb_error error;
    plb_json_writer answer;
} tool_job;

static void run_tool(pool_job *job, void **kept)
{
    static tool_function *const tools[] = { [ANALYSIS_POSITION] = tool_chess_position,
                                            [ANALYSIS_READ_PGN] = tool_chess_read_pgn,
                                            [ANALYSIS_SPLIT_PGN] = tool_chess_split_pgn,
                                            [ANALYSIS_WRITE_PGN] = tool_chess_write_pgn,
                                            [ANALYSIS_SNAKES_ODDS] = tool_snakes_odds };
    (void)kept;
    tool_job *self = (tool_job *)job;
    if (self->tool != ANALYSIS_WRITE_PGN)
        json_start(&self->answer);
    self->status = tools[self->tool](&self->question, &self->answer, &self->error);
    json_end(&self->answer);
}

static void end(tool_job *self, refusal refused)
{
    if (!refused.kind && self->status != PLB_OK)
        refused = analysis_refusal(&self->error);
    self->analysis->questions--;
    self->done(self->context, refused, refused.kind ? NULL : &self->answer.buffer);
    plb_buffer_free(&self->answer.buffer);
    free(self);
}

static void tool_done(pool_job *job)
{
    tool_job *self = (tool_job *)job;
    end(self, pool_is_cancelled(job) ? core_failure(self->analysis->core, NULL) : NO_REFUSAL);
}

void analysis_ask(analysis *self, analysis_tool tool, plb_json question, analysis_done *done,
                  void *context)
{
    tool_job *job = os_alloc(sizeof *job);
    *job = (tool_job){ .job = { .run = run_tool, .done = tool_done, .allowance = ALLOWANCE_MS },
                       .analysis = self,
                       .tool = tool,
                       .question = analysis_question(self, question),
                       .done = done,
                       .context = context };
    self->questions++;
    if (tool == ANALYSIS_POSITION) {
        run_tool(&job->job, NULL);
        end(job, NO_REFUSAL);
        return;
    }
    refusal refused =
        self->questions > MOST_QUESTIONS
            ? refusal_of(REFUSED_UNAVAILABLE, "busy", "the server is busy; try again in a moment")
            : core_work(self->core, &job->job);
    if (refused.kind)
        end(job, refused);
}
