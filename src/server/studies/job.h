/* Runs an operation: a worker reads its file, if it has one, and a store job does the rest. */
#ifndef PLB_SERVER_STUDIES_JOB_H
#define PLB_SERVER_STUDIES_JOB_H

#include "server/studies/source.h"

struct studies {
    core *core;
    accounts *accounts;
    const plb_rules *const *variants;
};

typedef struct study_job study_job;

typedef struct {
    size_t size; /* of a struct that begins with the study_job */
    bool writes;
    store_lane lane;

    /* In the transaction, and perhaps more than once. It writes nothing before it refuses. */
    refusal (*run)(study_job *self, store *db);

    /* NULL, or more to do on a worker after that. */
    void (*then)(study_job *self);

    /* Calls back, and frees what only this kind holds. */
    void (*answer)(study_job *self, refusal refused);
} study_job_kind;

enum {
    GIVEN_ID_SIZE = STORE_ID_SIZE + 1 /* so that a longer id is not cut to a real one */
};

struct study_job {
    store_job job;
    pool_job work;
    const study_job_kind *kind;
    studies *studies;
    const store_player *actor; /* NULL, or `asker` */
    store_player asker;
    char id[GIVEN_ID_SIZE];
    char *key;

    study_file file;
    char *encoding, *themes;
    puzzle_filter filter;
    study_source source;

    store_study study;
    store_study_usage usage;
    store_chapters chapters;
    refusal refused;
    plb_error error;

    union {
        core_done *plain;
        studies_done *study;
        studies_page_done *page;
        studies_text_done *text;
        studies_chapter_done *chapter;
    } done;
    void *context;
};

void *study_job_new(studies *owner, const study_job_kind *kind, const store_player *actor,
                    const char *id, void *context);

/* `key` may be NULL. */
void study_job_take_file(study_job *self, const study_file *file, const char *key);

/* Runs it or, if it is `refused` already, only answers. */
void study_job_start(study_job *self, refusal refused);

/* These are fit for `answer`. */
void study_job_answer_plainly(study_job *self, refusal refused);
void study_job_answer_with_study(study_job *self, refusal refused);

/* Tidies a study's or a chapter's name that the actor gave. */
refusal study_job_clean_name(study_job *self, const char *text, char name[STUDY_NAME_SIZE]);

/* ---- In the transaction ---- */

/* Reads the study with this id into `study`, if the actor may do that to it. For anything but
 * MAY_SEE_STUDY it sets `usage`. */
refusal study_job_find(study_job *self, store *db, const char *id, permission wanted);

/* Whether the owner may add words to the study, which they may not if it is shared and they are
 * muted. */
refusal study_job_check_audience(const study_job *self);

/* Whether the study, and its owner, have room for that much more. */
refusal study_job_check_room(study_job *self, size_t chapters, int64_t bytes);

/* The same for the source's chapters. */
refusal study_job_check_source(study_job *self);

/* Puts the source's chapters after those in `chapters`, and reads that list again. */
void study_job_add_source(study_job *self, store *db);

#endif
