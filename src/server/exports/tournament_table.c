/* A tournament as a report file, and its crosstable as CSV. */
#include <stdlib.h>

#include "server/exports/internal.h"

typedef struct {
    pool_job job;
    core *core;
    const tournament *event;
    exports_table format;
    exports_text_done *done;
    void *context;
    plb_buffer text;
    plb_error error;
} table_export;

static void write_trf(table_export *self)
{
    char *text;
    if (plb_tournament_trf(self->event->library, &text, &self->error) != PLB_OK)
        return;
    plb_buffer_puts(&self->text, text);
    plb_trf_free(text);
}

/* Without the byte-order mark, Excel reads the names in the system's own encoding. */
static void write_csv(const plb_standings *standings, plb_buffer *out)
{
    plb_buffer_puts(out, "\xEF\xBB\xBF");
    size_t length = plb_standings_crosstable(standings, PLB_CROSSTABLE_CSV, NULL, 0);
    if (plb_buffer_reserve(out, length))
        out->length += plb_standings_crosstable(standings, PLB_CROSSTABLE_CSV,
                                                out->data + out->length, length + 1);
}

static void write_table(pool_job *job, void **kept)
{
    (void)kept;
    table_export *self = (table_export *)job;
    if (self->format == EXPORTS_TRF)
        write_trf(self);
    else
        write_csv(self->event->standings, &self->text);
    if (self->text.failed || self->error.code == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
}

static void finish(table_export *self, refusal refused)
{
    self->done(self->context, refused, refused.kind ? NULL : &self->text);
    tournament_release(self->event);
    plb_buffer_free(&self->text);
    free(self);
}

static void table_written(pool_job *job)
{
    table_export *self = (table_export *)job;
    finish(self, pool_is_cancelled(job) ? core_failure(self->core, NULL)
                 : self->error.code     ? refusal_of(REFUSED_NOT_NOW, "full", self->error.message)
                                        : NO_REFUSAL);
}

void exports_write_table(exports *self, const tournament *event, exports_table format,
                         exports_text_done *done, void *context)
{
    table_export *made = os_alloc(sizeof *made);
    made->job.run = write_table;
    made->job.done = table_written;
    made->job.allowance = EXPORTS_ALLOWANCE;
    made->event = tournament_hold(event);
    made->format = format;
    made->core = self->core;
    made->done = done;
    made->context = context;
    refusal refused = core_work(self->core, &made->job);
    if (refused.kind)
        finish(made, refused);
}
