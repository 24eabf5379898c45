/* Adding, showing, saving and deleting chapters. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "server/studies/job.h"
#include "store/tables/names.h"

typedef struct {
    study_job base;
    char id[GIVEN_ID_SIZE];
    int64_t version;
    bool sets_name;
    char name[STUDY_NAME_SIZE];
    store_chapter chapter;
} chapter_job;

static refusal take_name(chapter_job *self, const char *name)
{
    self->sets_name = name != NULL;
    return name ? study_job_clean_name(&self->base, name, self->name) : NO_REFUSAL;
}

static void replace(char **text, const char *with)
{
    free(*text);
    *text = os_copy_text(with);
}

static refusal find_chapter(chapter_job *self, store *db, permission wanted)
{
    refusal refused = study_job_find(&self->base, db, self->base.id, wanted);
    if (refused.kind ||
        store_find_chapter(db, self->base.id, self->id, wanted == MAY_SEE_STUDY, &self->chapter))
        return refused;
    return refusal_of(REFUSED_NOT_FOUND, "not_found", "there is no such chapter");
}

static refusal refuse_stale(chapter_job *self)
{
    return source_refuse(&self->base.source, REFUSED_NOT_NOW, "stale",
                         "the chapter was changed elsewhere, and is now at version %" PRId64,
                         self->chapter.version);
}

static void answer_with_chapter(study_job *base, refusal refused)
{
    store_chapter *chapter = &((chapter_job *)base)->chapter;
    base->done.chapter(base->context, refused, chapter);
    store_free_chapter(chapter);
}

/* ---- Adding ---- */

static refusal add(study_job *base, store *db)
{
    const chapter_job *self = (chapter_job *)base;
    refusal refused = study_job_find(base, db, base->id, MAY_EDIT_STUDY);
    if (refused.kind)
        return refused;
    store_list_chapters(db, base->id, false, &base->chapters);
    if (base->key) {
        store_list_chapters_by_key(db, base->id, base->key, &base->source.import.added);
        if (base->source.import.added.length > 0)
            return NO_REFUSAL;
    }
    for (size_t i = 0; self->sets_name && i < base->source.chapters.count; i++)
        replace(&base->source.chapters.items[i].name, self->name);
    refused = study_job_check_audience(base);
    if (!refused.kind)
        refused = study_job_check_source(base);
    if (!refused.kind)
        study_job_add_source(base, db);
    return refused;
}

void studies_add_chapters(studies *self, const store_player *actor, const char *id,
                          const study_file *file, const char *name, const char *key,
                          studies_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(chapter_job), .writes = true, .run = add,
                                         .answer = study_job_answer_with_study };
    chapter_job *job = study_job_new(self, &kind, actor, id, context);
    job->base.done.study = done;
    study_job_take_file(&job->base, file, key);
    study_job_start(&job->base, file->bytes ? take_name(job, name)
                                            : refusal_malformed("\"pgn\" must be given"));
}

/* ---- Showing ---- */

static refusal show(study_job *base, store *db)
{
    return find_chapter((chapter_job *)base, db, MAY_SEE_STUDY);
}

void studies_show_chapter(studies *self, const store_player *actor, const char *id,
                          const char *chapter, studies_chapter_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(chapter_job), .run = show,
                                         .answer = answer_with_chapter };
    chapter_job *job = study_job_new(self, &kind, actor, id, context);
    job->base.done.chapter = done;
    SET_TEXT(job->id, chapter);
    study_job_start(&job->base, NO_REFUSAL);
}

/* ---- Saving ---- */

/* Only the very same request counts as a retry. If any save that changes nothing did, a stale tab
 * would be given the present version, and its next save would overwrite what it never saw. */
static void hash_request(const chapter_job *self, const store_chapter *edited,
                         char hash[STORE_HASH_SIZE])
{
    plb_buffer request = { 0 };
    plb_buffer_printf(&request, "%" PRId64 " %d%s\n%s", self->version, self->sets_name, self->name,
                      edited ? edited->pgn : "");
    if (request.failed)
        os_out_of_memory();
    store_hash_token(request.data, hash);
    plb_buffer_free(&request);
}

static refusal take_game(chapter_job *self, const store_chapter *edited)
{
    store_chapter *chapter = &self->chapter;
    int64_t growth = edited->bytes - chapter->bytes;
    refusal refused = study_job_check_room(&self->base, 0, growth);
    self->base.study.bytes += growth;
    chapter->bytes = edited->bytes;
    chapter->plies = edited->plies;
    replace(&chapter->variant, edited->variant);
    replace(&chapter->fen, edited->fen);
    replace(&chapter->pgn, edited->pgn);
    return refused;
}

static refusal save(study_job *base, store *db)
{
    chapter_job *self = (chapter_job *)base;
    const store_chapter *edited = base->source.chapters.items;
    if (base->source.chapters.count > 1)
        return refusal_of(REFUSED_MALFORMED, "bad_pgn", "a chapter holds one game");
    refusal refused = find_chapter(self, db, MAY_EDIT_STUDY);
    if (refused.kind)
        return refused;
    char request[STORE_HASH_SIZE];
    hash_request(self, edited, request);
    if (self->version != self->chapter.version)
        return store_is_last_save(db, self->id, request) ? NO_REFUSAL : refuse_stale(self);
    refused = study_job_check_audience(base);
    if (refused.kind || (edited && (refused = take_game(self, edited)).kind))
        return refused;
    if (self->sets_name)
        replace(&self->chapter.name, self->name);
    self->chapter.version++;
    store_save_chapter(db, &self->chapter, request);
    store_update_study(db, &base->usage, &base->study);
    return NO_REFUSAL;
}

void studies_save_chapter(studies *self, const store_player *actor, const char *id,
                          const char *chapter, const chapter_edit *edit, studies_chapter_done *done,
                          void *context)
{
    static const study_job_kind kind = { sizeof(chapter_job), .writes = true, .run = save,
                                         .answer = answer_with_chapter };
    chapter_job *job = study_job_new(self, &kind, actor, id, context);
    job->base.done.chapter = done;
    SET_TEXT(job->id, chapter);
    job->version = edit->version;
    if (edit->pgn)
        job->base.file = (study_file){ .bytes = edit->pgn, .length = strlen(edit->pgn) };
    study_job_start(&job->base, take_name(job, edit->name));
}

/* ---- Deleting ---- */

static refusal delete_chapter(study_job *base, store *db)
{
    chapter_job *self = (chapter_job *)base;
    refusal refused = study_job_find(base, db, base->id, MAY_EDIT_STUDY);
    if (refused.kind || !store_find_chapter(db, base->id, self->id, false, &self->chapter))
        return refused;
    if (self->version && self->version != self->chapter.version) {
        refused = refuse_stale(self);
    } else {
        base->study.chapter_count--;
        base->study.bytes -= self->chapter.bytes;
        store_delete_chapter(db, self->id);
        store_update_study(db, &base->usage, &base->study);
    }
    store_free_chapter(&self->chapter);
    return refused;
}

void studies_delete_chapter(studies *self, const store_player *actor, const char *id,
                            const char *chapter, int64_t version, core_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(chapter_job), .writes = true, .run = delete_chapter,
                                         .answer = study_job_answer_plainly };
    chapter_job *job = study_job_new(self, &kind, actor, id, context);
    job->base.done.plain = done;
    SET_TEXT(job->id, chapter);
    job->version = version;
    study_job_start(&job->base, NO_REFUSAL);
}
