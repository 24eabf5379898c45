#include "server/studies/job.h"

#include <stdlib.h>

#include "os/memory.h"
#include "store/tables/access.h"
#include "store/tables/names.h"

studies *studies_open(core *owner, accounts *players, const plb_rules *const *variants)
{
    return os_copy(&(studies){ owner, players, variants }, sizeof(studies));
}

void studies_close(studies *self)
{
    free(self);
}

refusal studies_authorize(const accounts *players, const store_player *actor, permission wanted,
                          const store_study *study)
{
    return accounts_authorize(players, actor, wanted,
                              (resource){ .owner = study->owner.id,
                                          .group = study->group,
                                          .by_link = study->sharing == STUDY_BY_LINK });
}

/* ---- Running an operation ---- */

static char *copy_if_given(const char *text)
{
    return text ? os_copy_text(text) : NULL;
}

void *study_job_new(studies *owner, const study_job_kind *kind, const store_player *actor,
                    const char *id, void *context)
{
    study_job *self = os_alloc(kind->size);
    self->kind = kind;
    self->studies = owner;
    self->source.variants = owner->variants;
    self->context = context;
    SET_TEXT(self->id, id);
    if (actor) {
        self->asker = *actor;
        self->actor = &self->asker;
    }
    return self;
}

void study_job_take_file(study_job *self, const study_file *file, const char *key)
{
    self->key = copy_if_given(key);
    self->file = *file;
    self->file.encoding = self->encoding = copy_if_given(file->encoding);
    if (file->puzzles) {
        self->filter = *file->puzzles;
        self->filter.themes = self->themes = copy_if_given(self->filter.themes);
        self->file.puzzles = &self->filter;
    }
}

static void end(study_job *self, refusal refused)
{
    self->kind->answer(self, refused);
    source_free(&self->source);
    store_free_chapters(&self->chapters);
    free(self->key);
    free(self->encoding);
    free(self->themes);
    free(self);
}

static void start_work(study_job *self, void (*run)(pool_job *, void **), void (*done)(pool_job *))
{
    self->work = (pool_job){ .run = run, .done = done };
    refusal refused = core_work(self->studies->core, &self->work);
    if (refused.kind)
        end(self, refused);
}

static refusal outcome_of_work(const study_job *self)
{
    return pool_is_cancelled(&self->work) ? core_failure(self->studies->core, NULL) : self->refused;
}

static void finish(pool_job *work, void **kept)
{
    (void)kept;
    study_job *self = ITEM_OF(work, study_job, work);
    self->kind->then(self);
}

static void finished(pool_job *work)
{
    study_job *self = ITEM_OF(work, study_job, work);
    end(self, outcome_of_work(self));
}

static void run_job(store_job *job, store *db)
{
    study_job *self = (study_job *)job;
    if (self->kind->writes)
        store_await_access(db);
    self->refused = self->kind->run(self, db);
}

static void job_done(store_job *job, bool stored)
{
    study_job *self = (study_job *)job;
    if (stored && !self->refused.kind && self->kind->then)
        start_work(self, finish, finished);
    else
        end(self, stored ? self->refused : core_failure(self->studies->core, job));
}

static void start_job(study_job *self, refusal refused)
{
    self->job = (store_job){ .run = run_job, .done = job_done, .lane = self->kind->lane };
    if (refused.kind)
        end(self, refused);
    else if (self->kind->writes)
        core_write(self->studies->core, &self->job);
    else
        core_read(self->studies->core, &self->job);
}

static void read_file(pool_job *work, void **kept)
{
    (void)kept;
    study_job *self = ITEM_OF(work, study_job, work);
    self->refused = source_read(&self->source, &self->file);
}

static void file_read(pool_job *work)
{
    study_job *self = ITEM_OF(work, study_job, work);
    start_job(self, outcome_of_work(self));
}

void study_job_start(study_job *self, refusal refused)
{
    if (!refused.kind && self->file.bytes)
        start_work(self, read_file, file_read);
    else
        start_job(self, refused);
}

void study_job_answer_plainly(study_job *self, refusal refused)
{
    self->done.plain(self->context, refused);
}

void study_job_answer_with_study(study_job *self, refusal refused)
{
    self->done.study(self->context, refused, &self->study, &self->chapters, &self->source.import);
}

refusal study_job_clean_name(study_job *self, const char *text, char name[STUDY_NAME_SIZE])
{
    return store_clean_text(text, STUDY_NAME_LENGTH, "a name", name, &self->error)
               ? NO_REFUSAL
               : refusal_of(REFUSED_MALFORMED, "bad_name", self->error.message);
}

/* ---- In the transaction ---- */

refusal study_job_find(study_job *self, store *db, const char *id, permission wanted)
{
    if (!store_find_study(db, id, &self->study))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", ACCOUNTS_NO_SUCH_STUDY);
    refusal refused = studies_authorize(self->studies->accounts, self->actor, wanted, &self->study);
    if (!refused.kind && wanted != MAY_SEE_STUDY)
        store_load_study_usage(db, self->study.owner.id, &self->usage);
    return refused;
}

refusal study_job_check_audience(const study_job *self)
{
    return self->study.sharing == STUDY_PRIVATE
               ? NO_REFUSAL
               : accounts_authorize(self->studies->accounts, self->actor, MAY_SHARE_STUDY,
                                    (resource){ .by_link = true });
}

refusal study_job_check_room(study_job *self, size_t chapters, int64_t bytes)
{
    if (self->study.chapter_count + (int64_t)chapters > STUDY_MOST_CHAPTERS ||
        self->study.bytes + bytes > STUDY_MOST_BYTES)
        return source_refuse(&self->source, REFUSED_TOO_LARGE, "study_full",
                             "a study has at most %d chapters, and %d MiB of PGN",
                             STUDY_MOST_CHAPTERS, STUDY_MOST_BYTES >> 20);
    if (self->usage.bytes + bytes > STUDIES_MOST_BYTES_OF_PLAYER)
        return source_refuse(&self->source, REFUSED_TOO_MANY, "study_quota",
                             "your studies may hold %d MiB of PGN; delete one first",
                             STUDIES_MOST_BYTES_OF_PLAYER >> 20);
    return NO_REFUSAL;
}

refusal study_job_check_source(study_job *self)
{
    const store_chapters *added = &self->source.chapters;
    int64_t bytes = 0;
    for (size_t i = 0; i < added->count; i++)
        bytes += added->items[i].bytes;
    return study_job_check_room(self, added->count, bytes);
}

void study_job_add_source(study_job *self, store *db)
{
    const store_chapters *before = &self->chapters;
    int64_t place = before->count > 0 ? before->items[before->count - 1].place : 0;
    plb_buffer *ids = &self->source.import.added;
    plb_buffer_clear(ids);
    for (size_t i = 0; i < self->source.chapters.count; i++) {
        store_chapter *chapter = &self->source.chapters.items[i];
        chapter->place = ++place;
        store_add_chapter(db, self->study.id, self->key, chapter);
        plb_buffer_append(ids, chapter->id, sizeof chapter->id);
        self->study.chapter_count++;
        self->study.bytes += chapter->bytes;
    }
    if (ids->failed)
        os_out_of_memory();
    store_update_study(db, &self->usage, &self->study);
    store_list_chapters(db, self->study.id, false, &self->chapters);
}
