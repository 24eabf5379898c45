#include "server/studies/source.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/memory.h"

refusal source_refuse(study_source *self, refusal_kind kind, const char *code, const char *format,
                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    return refusal_of(kind, code, self->message);
}

void source_add_chapter(study_source *self, const char *name, const plb_position *start,
                        size_t plies, size_t bytes, plb_buffer *pgn)
{
    if (pgn->failed)
        os_out_of_memory();
    char fen[PLB_FEN_SIZE];
    plb_position_fen(start, fen, sizeof fen);
    *store_push_chapter(&self->chapters) =
        (store_chapter){ .name = os_copy_text(name),
                         .variant = os_copy_text(plb_rules_name(plb_position_rules(start))),
                         .fen = os_copy_text(fen),
                         .plies = (int64_t)plies,
                         .bytes =
                             bytes > CHAPTER_LEAST_BYTES ? (int64_t)bytes : CHAPTER_LEAST_BYTES,
                         .pgn = pgn->data };
    *pgn = (plb_buffer){ 0 };
}

bool source_note(study_faults *faults, size_t number, const plb_error *error)
{
    if (faults->count == STUDY_MOST_FAULTS)
        return false;
    if (!faults->items)
        faults->items = os_alloc(STUDY_MOST_FAULTS * sizeof *faults->items);
    faults->items[faults->count++] = (study_fault){ number, *error };
    return true;
}

refusal source_refuse_faults(study_source *self, const char *code, const char *what)
{
    const plb_error *first = &self->import.skipped.items->error;
    return source_refuse(self, REFUSED_MALFORMED, code,
                         "over %d %s are faulty, the first at line %" PRIu64 ": %s",
                         STUDY_MOST_FAULTS, what, (uint64_t)first->line, first->message);
}

void source_free(study_source *self)
{
    store_free_chapters(&self->chapters);
    plb_buffer_free(&self->import.added);
    free(self->import.skipped.items);
    free(self->import.warnings.items);
}
