/* Studies: named lists of chapters, each one game or position as PGN. docs/api/studies.md has
 * the rules. `id` is a study's.
 *
 * A file's bytes are not copied, and must last until `done`. */
#ifndef PLB_SERVER_STUDIES_STUDIES_H
#define PLB_SERVER_STUDIES_STUDIES_H

#include <plyboard/position.h>

#include "server/accounts/accounts.h"
#include "store/tables/studies.h"

enum {
    STUDIES_MOST_OF_PLAYER = 500,
    STUDIES_MOST_BYTES_OF_PLAYER = 32 << 20,
    STUDY_MOST_CHAPTERS = 500,
    STUDY_MOST_BYTES = 2 << 20,
    CHAPTER_MOST_BYTES = 256 << 10,
    CHAPTER_LEAST_BYTES = 1 << 10,   /* what a smaller one counts as */
    CHAPTER_NAMING_BYTES = 2 << 10,  /* room for the names in an export, which do not count */
    STUDY_MOST_FILE_BYTES = 3 << 20, /* holds the export of a full study */
    STUDY_MOST_FAULTS = 500,
    STUDIES_PAGE = 100
};

typedef struct studies studies;

/* `variants` are on offer beside the built-in ones, and must outlast the module. */
studies *studies_open(core *owner, accounts *players, const plb_rules *const *variants);

/* Accepts NULL. */
void studies_close(studies *self);

/* As accounts_authorize(), for MAY_SEE_STUDY and the like. Any thread may ask. */
refusal studies_authorize(const accounts *players, const store_player *actor, permission wanted,
                          const store_study *study);

/* ---- What chapters are made of ---- */

/* NULL and 0 are no condition. */
typedef struct {
    const char *themes; /* any of them will do; between commas or spaces */
    int64_t min_rating, max_rating;
    size_t offset, count; /* of those that fit: how many to pass over, and how many to take */
    bool truncated;       /* the file was cut, so its last line may be incomplete */
} puzzle_filter;

typedef struct {
    const char *bytes; /* NULL if there is no file */
    size_t length;
    const char *encoding;         /* NULL to tell it from the bytes */
    bool skip_faulty;             /* in PGN. Faulty puzzles are always skipped */
    const puzzle_filter *puzzles; /* NULL for PGN */
} study_file;

/* What is wrong with a game or a puzzle. */
typedef struct {
    size_t number; /* among those of the file, from 1 */
    plb_error error;
} study_fault;

typedef struct {
    study_fault *items;
    size_t count;
} study_faults;

typedef struct {
    plb_buffer added; /* the chapters' ids, for store_next_text() */
    study_faults skipped, warnings;
    bool guessed_encoding; /* the file is not Unicode, and was read as Windows-1252 */
} study_import;

/* ---- Studies ---- */

/* The chapters come without their PGN. `import` is empty unless the operation adds chapters. */
typedef void studies_done(void *context, refusal refused, const store_study *study,
                          const store_chapters *chapters, const study_import *import);

/* What is NULL stays as it is. */
typedef struct {
    const char *name;
    const study_sharing *sharing;
    const char *group; /* given with STUDY_WITH_GROUP, and only then */
    const char *const *order;
    size_t order_count;
} study_changes;

typedef struct {
    study_changes settings;   /* without an order */
    const char *default_name; /* if neither the settings nor the source have one; or NULL */
    study_file file;
    const char *copy; /* a study to copy in place of a file, or NULL */
    const char *key;  /* or NULL */
} study_plan;

void studies_make(studies *self, const store_player *actor, const study_plan *plan,
                  studies_done *done, void *context);
void studies_show(studies *self, const store_player *actor, const char *id, studies_done *done,
                  void *context);
void studies_change(studies *self, const store_player *actor, const char *id,
                    const study_changes *changes, studies_done *done, void *context);
void studies_delete(studies *self, const store_player *actor, const char *id, core_done *done,
                    void *context);

/* `next` is the `below` of the next page, or 0. */
typedef void studies_page_done(void *context, refusal refused, const store_study *page,
                               size_t count, int64_t next);

/* The actor's and those of their groups or, unless it is NULL, those of one `group`.
 * `limit` is from 1 to STUDIES_PAGE. */
void studies_list(studies *self, const store_player *actor, const char *group, int64_t below,
                  size_t limit, studies_page_done *done, void *context);

typedef void studies_text_done(void *context, refusal refused, const plb_buffer *pgn);

void studies_export(studies *self, const store_player *actor, const char *id,
                    studies_text_done *done, void *context);

/* ---- Chapters ---- */

/* `name`, for each new chapter, and `key` may be NULL. */
void studies_add_chapters(studies *self, const store_player *actor, const char *id,
                          const study_file *file, const char *name, const char *key,
                          studies_done *done, void *context);

typedef void studies_chapter_done(void *context, refusal refused, const store_chapter *chapter);

void studies_show_chapter(studies *self, const store_player *actor, const char *id,
                          const char *chapter, studies_chapter_done *done, void *context);

typedef struct {
    int64_t version;  /* the one that was edited */
    const char *name; /* or NULL */
    const char *pgn;  /* or NULL. It must last until `done` */
} chapter_edit;

void studies_save_chapter(studies *self, const store_player *actor, const char *id,
                          const char *chapter, const chapter_edit *edit, studies_chapter_done *done,
                          void *context);

/* Unless `version` is 0, the chapter must still have it. Succeeds too if the chapter is gone. */
void studies_delete_chapter(studies *self, const store_player *actor, const char *id,
                            const char *chapter, int64_t version, core_done *done, void *context);

#endif
