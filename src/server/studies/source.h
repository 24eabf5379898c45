/* Making chapters of a file. Any thread may do it. */
#ifndef PLB_SERVER_STUDIES_SOURCE_H
#define PLB_SERVER_STUDIES_SOURCE_H

#include <plyboard/pgn.h>

#include "server/studies/studies.h"

/* Start from { 0 }, with the variants. */
typedef struct {
    const plb_rules *const *variants;
    store_chapters chapters;
    char study_name[STUDY_NAME_SIZE]; /* "" if the file names none */
    study_import import;
    char message[320]; /* of a refusal */
} study_source;

refusal source_read(study_source *self, const study_file *file);
void source_free(study_source *self);

/* ---- For each format's reader. `text` is UTF-8 ---- */

refusal source_read_pgn(study_source *self, const plb_buffer *text, bool skip_faulty);
refusal source_read_puzzles(study_source *self, const char *text, const puzzle_filter *filter);

/* The chapter takes over `pgn`, and counts as `bytes` against the limits. */
void source_add_chapter(study_source *self, const char *name, const plb_position *start,
                        size_t plies, size_t bytes, plb_buffer *pgn);

/* False if the list is full. */
bool source_note(study_faults *faults, size_t number, const plb_error *error);

/* For a file that has sound chapters, and more faulty ones than can be skipped. */
refusal source_refuse_faults(study_source *self, const char *code, const char *what);

refusal source_refuse(study_source *self, refusal_kind kind, const char *code, const char *format,
                      ...) PLB_PRINTF(4);

#endif
