/* Making, changing and deleting a study. */
#include <string.h>

#include "os/memory.h"
#include "server/studies/job.h"
#include "server/studies/naming.h"
#include "server/util/reasons.h"
#include "store/tables/groups.h"
#include "store/tables/reasons.h"

typedef struct {
    study_job base;
    char name[STUDY_NAME_SIZE], default_name[STUDY_NAME_SIZE]; /* "" if not given */
    bool sets_sharing;
    study_sharing sharing;
    char group[GIVEN_ID_SIZE];
    size_t order_count;
    char order[STUDY_MOST_CHAPTERS][GIVEN_ID_SIZE];
} change;

static refusal take_changes(change *self, const study_changes *changes)
{
    self->sets_sharing = changes->sharing != NULL;
    self->sharing = changes->sharing ? *changes->sharing : STUDY_PRIVATE;
    SET_TEXT(self->group, changes->group);
    for (; self->order_count < changes->order_count && self->order_count < STUDY_MOST_CHAPTERS;
         self->order_count++)
        SET_TEXT(self->order[self->order_count], changes->order[self->order_count]);
    if ((self->sharing == STUDY_WITH_GROUP) != (changes->group != NULL))
        return refusal_malformed(
            "\"group\" goes with \"sharing\": \"group\", and each needs the other");
    if (!changes->name)
        return NO_REFUSAL;
    refusal refused = study_job_clean_name(&self->base, changes->name, self->name);
    return refused.kind || *self->name
               ? refused
               : refusal_of(REFUSED_MALFORMED, "bad_name", reason_empty_name);
}

static refusal apply_changes(change *self, store *db)
{
    study_job *base = &self->base;
    if (*self->name)
        SET_TEXT(base->study.name, self->name);
    if (!self->sets_sharing)
        return *self->name ? study_job_check_audience(base) : NO_REFUSAL;
    base->study.sharing = self->sharing;
    SET_TEXT(base->study.group, self->group);
    if (self->sharing == STUDY_PRIVATE)
        return NO_REFUSAL;
    /* Another node may have just deleted it. */
    if (*self->group && !store_find_group(db, self->group, &(store_group){ 0 }))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_group);
    return accounts_authorize(
        base->studies->accounts, base->actor, MAY_SHARE_STUDY,
        (resource){ .group = self->group, .by_link = self->sharing == STUDY_BY_LINK });
}

/* ---- Making ---- */

static refusal read_original(study_job *self, store *db)
{
    refusal refused = study_job_find(self, db, self->id, MAY_SEE_STUDY);
    if (!refused.kind) {
        SET_TEXT(self->source.study_name, self->study.name);
        store_list_chapters(db, self->id, true, &self->source.chapters);
    }
    return refused;
}

static refusal plan_study(change *self, store *db)
{
    study_job *base = &self->base;
    base->study = (store_study){ .owner = base->asker };
    SET_TEXT(base->study.name,
             *base->source.study_name ? base->source.study_name : self->default_name);
    refusal refused = apply_changes(self, db);
    if (refused.kind)
        return refused;
    if (!*base->study.name)
        return refusal_malformed("\"name\" must be given");
    if (base->usage.studies >= STUDIES_MOST_OF_PLAYER)
        return source_refuse(&base->source, REFUSED_TOO_MANY, "study_quota",
                             "you may have %d studies; delete one first", STUDIES_MOST_OF_PLAYER);
    return study_job_check_source(base);
}

static refusal make(study_job *self, store *db)
{
    if (!store_has_player(db, self->asker.id))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_player);
    store_load_study_usage(db, self->asker.id, &self->usage);
    if (self->key && store_find_study_by_key(db, self->asker.id, self->key, &self->study)) {
        store_list_chapters_by_key(db, self->study.id, self->key, &self->source.import.added);
        store_list_chapters(db, self->study.id, false, &self->chapters);
        return NO_REFUSAL;
    }
    refusal refused = *self->id ? read_original(self, db) : NO_REFUSAL;
    if (!refused.kind)
        refused = plan_study((change *)self, db);
    if (refused.kind)
        return refused;
    store_free_chapters(&self->chapters);
    store_add_study(db, self->key, &self->study);
    study_job_add_source(self, db);
    return NO_REFUSAL;
}

void studies_make(studies *self, const store_player *actor, const study_plan *plan,
                  studies_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(change), .writes = true, .run = make,
                                         .answer = study_job_answer_with_study };
    change *job = study_job_new(self, &kind, actor, plan->copy, context);
    job->base.done.study = done;
    study_job_take_file(&job->base, &plan->file, plan->key);
    if (plan->default_name)
        naming_tidy(plan->default_name, strlen(plan->default_name), job->default_name);
    study_job_start(&job->base,
                    plan->copy && (plan->file.bytes || !*plan->copy)
                        ? refusal_malformed("\"copy\" is a study's id, in place of \"pgn\"")
                        : take_changes(job, &plan->settings));
}

/* ---- Changing ---- */

/* Chapters that the order leaves out, such as one just added in another tab, go last. */
static void reorder(const change *self, store *db, const store_chapters *chapters)
{
    size_t left_out = 0;
    for (size_t i = 0; i < chapters->count; i++) {
        const store_chapter *chapter = &chapters->items[i];
        size_t at = 0;
        while (at < self->order_count && strcmp(self->order[at], chapter->id) != 0)
            at++;
        int64_t place = 1 + (int64_t)(at < self->order_count ? at : at + left_out++);
        if (place != chapter->place)
            store_place_chapter(db, chapter->id, place);
    }
}

static refusal update(study_job *base, store *db)
{
    change *self = (change *)base;
    bool only_unshares =
        self->sets_sharing && self->sharing == STUDY_PRIVATE && !*self->name && !self->order_count;
    refusal refused =
        study_job_find(base, db, base->id, only_unshares ? MAY_UNSHARE_STUDY : MAY_EDIT_STUDY);
    if (!refused.kind)
        refused = apply_changes(self, db);
    if (refused.kind)
        return refused;
    store_update_study(db, &base->usage, &base->study);
    store_list_chapters(db, base->id, false, &base->chapters);
    if (self->order_count > 0) {
        reorder(self, db, &base->chapters);
        store_list_chapters(db, base->id, false, &base->chapters);
    }
    return NO_REFUSAL;
}

void studies_change(studies *self, const store_player *actor, const char *id,
                    const study_changes *changes, studies_done *done, void *context)
{
    static const study_job_kind kind = { sizeof(change), .writes = true, .run = update,
                                         .answer = study_job_answer_with_study };
    change *job = study_job_new(self, &kind, actor, id, context);
    job->base.done.study = done;
    study_job_start(&job->base, take_changes(job, changes));
}

/* ---- Deleting ---- */

static refusal delete_study(study_job *self, store *db)
{
    refusal refused = study_job_find(self, db, self->id, MAY_EDIT_STUDY);
    if (!refused.kind)
        store_delete_study(db, self->id);
    return refused;
}

void studies_delete(studies *self, const store_player *actor, const char *id, core_done *done,
                    void *context)
{
    static const study_job_kind kind = { sizeof(study_job), .writes = true, .run = delete_study,
                                         .answer = study_job_answer_plainly };
    study_job *job = study_job_new(self, &kind, actor, id, context);
    job->done.plain = done;
    study_job_start(job, NO_REFUSAL);
}
