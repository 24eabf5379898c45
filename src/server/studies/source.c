#include "server/studies/source.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/memory.h"
#include "os/recode.h"
#include "server/util/chess.h"

refusal source_refuse(study_source *self, refusal_kind kind, const char *code, const char *format,
                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    return refusal_of(kind, code, self->message);
}

static const plb_rules *find_rules(const char *name, void *variants)
{
    return chess_find_rules((const plb_rules *const *)variants, name);
}

plb_pgn_options source_pgn_options(const study_source *self)
{
    return (plb_pgn_options){ .size = sizeof(plb_pgn_options),
                              .find_rules = find_rules,
                              .user = (void *)self->variants };
}

void source_add_chapter(study_source *self, const char *name, const plb_position *start,
                        size_t plies, plb_buffer *pgn)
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
                         .bytes = (int64_t)pgn->length,
                         .pgn = pgn->data };
    *pgn = (plb_buffer){ 0 };
}

bool source_skip(study_source *self, size_t number, const plb_error *error)
{
    study_import *import = &self->import;
    if (import->skipped_count == STUDY_MOST_SKIPPED)
        return false;
    if (!import->skipped)
        import->skipped = os_alloc(STUDY_MOST_SKIPPED * sizeof *import->skipped);
    import->skipped[import->skipped_count++] = (study_fault){ number, *error };
    return true;
}

static refusal decode(study_source *self, const study_file *file, plb_buffer *text)
{
    os_recoder *recoder = file->encoding ? os_recoder_open(file->encoding) : NULL;
    if (file->encoding && !recoder)
        return refusal_malformed("\"encoding\" must name one, such as windows-1251");
    plb_buffer_append(text, file->bytes, file->length);
    os_decoding found;
    bool decoded = os_decode_file(recoder, text, &found);
    os_recoder_close(recoder);
    if (!decoded)
        return source_refuse(self, REFUSED_MALFORMED, "bad_encoding",
                             "line %" PRIu64 ": the file is not in that encoding", found.line);
    self->import.guessed_encoding = found.line > 0;
    return NO_REFUSAL;
}

refusal source_read(study_source *self, const study_file *file)
{
    plb_buffer text = { 0 };
    refusal refused = decode(self, file, &text);
    if (!refused.kind)
        refused = source_read_pgn(self, &text, file->skip_faulty);
    plb_buffer_free(&text);
    return refused;
}

void source_free(study_source *self)
{
    store_free_chapters(&self->chapters);
    plb_buffer_free(&self->import.added);
    free(self->import.skipped);
}
