/* Showing, listing and exporting studies. */
#include <string.h>

#include "os/memory.h"
#include "server/studies/export.h"
#include "server/studies/job.h"
#include "server/util/chess.h"

static refusal read_study(study_job *self, store *db, bool with_pgn)
{
    refusal refused = study_job_find(self, db, self->id, MAY_SEE_STUDY);
    if (!refused.kind)
        store_list_chapters(db, self->id, with_pgn, &self->chapters);
    return refused;
}

static refusal show(study_job *self, store *db)
{
    return read_study(self, db, false);
}

void studies_show(studies *self, const store_player *actor, const char *id, studies_done *done,
                  void *context)
{
    static const study_job_kind kind = { sizeof(study_job), .run = show,
                                         .answer = study_job_answer_with_study };
    study_job *job = study_job_new(self, &kind, actor, id, context);
    job->done.study = done;
    study_job_start(job, NO_REFUSAL);
}

/* ---- Lists ---- */

typedef struct {
    study_job base; /* whose id is the group's */
    int64_t below, next;
    size_t limit, count;
    store_study page[STUDIES_PAGE + 1];
} listing;

static refusal find_page(study_job *base, store *db)
{
    listing *self = (listing *)base;
    size_t found =
        store_list_studies(db, base->asker.id, base->id, self->below, self->page, self->limit + 1);
    self->next = found > self->limit ? self->page[self->limit - 1].stamp : 0;
    self->count = 0;
    for (size_t i = 0; i < found && i < self->limit; i++) {
        const store_study *study = &self->page[i];
        if (!studies_authorize(base->studies->accounts, base->actor, MAY_SEE_STUDY, study).kind)
            memmove(&self->page[self->count++], study, sizeof *study);
    }
    return NO_REFUSAL;
}

static void answer_with_page(study_job *base, refusal refused)
{
    listing *self = (listing *)base;
    base->done.page(base->context, refused, self->page, self->count, self->next);
}

void studies_list(studies *self, const store_player *actor, const char *group, int64_t below,
                  size_t limit, studies_page_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(listing), .run = find_page,
                                         .answer = answer_with_page };
    listing *job = study_job_new(self, &kind, actor, group, context);
    job->base.done.page = done;
    job->below = below;
    job->limit = limit;
    study_job_start(&job->base,
                    accounts_authorize(self->accounts, actor, group ? MAY_SEE_GROUP : MAY_TAKE_PART,
                                       (resource){ .group = group }));
}

/* ---- PGN ---- */

typedef struct {
    study_job base;
    plb_buffer pgn;
} export;

static refusal read_whole(study_job *self, store *db)
{
    return read_study(self, db, true);
}

static void write_chapters(study_job *base)
{
    plb_buffer *out = &((export *)base)->pgn;
    plb_pgn_options options = chess_pgn_options(base->studies->variants);
    for (size_t i = 0; i < base->chapters.count; i++) {
        const store_chapter *chapter = &base->chapters.items[i];
        plb_game *game;
        if (plb_game_from_pgn(&game, chapter->pgn, strlen(chapter->pgn), &options, NULL) ==
            PLB_OK) {
            export_chapter(game, base->study.name, chapter->name, out);
            plb_game_free(game);
        } else { /* The server no longer has its variant. */
            plb_buffer_printf(out, "%s\n\n", chapter->pgn);
        }
    }
    if (out->failed)
        os_out_of_memory();
}

static void answer_with_pgn(study_job *base, refusal refused)
{
    plb_buffer *pgn = &((export *)base)->pgn;
    base->done.text(base->context, refused, pgn);
    plb_buffer_free(pgn);
}

void studies_export(studies *self, const store_player *actor, const char *id,
                    studies_text_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(export), .lane = STORE_BULK, .run = read_whole,
                                         .then = write_chapters, .answer = answer_with_pgn };
    study_job *job = study_job_new(self, &kind, actor, id, context);
    job->done.text = done;
    study_job_start(job, NO_REFUSAL);
}
