/* Turns a file's bytes into text, and gives that to the reader of its format. */
#include <string.h>
#include <zstd.h>

#include "os/memory.h"
#include "os/recode.h"
#include "server/roster/roster.h"
#include "server/studies/source.h"
#include "server/util/reasons.h"

enum {
    MOST_UNPACKED = 8 << 20
};

/* Lichess publishes its puzzles as .zst. The second mark is that of pzstd's files. */
static bool is_packed(const study_file *file)
{
    return file->length >= 4 && (memcmp(file->bytes, "\x28\xb5\x2f\xfd", 4) == 0 ||
                                 memcmp(file->bytes, "\x50\x2a\x4d\x18", 4) == 0);
}

/* Unpacks as much as there is, or as fits. Sets *cut unless that is the whole. */
static refusal unpack(study_source *self, const study_file *file, plb_buffer *bytes, bool *cut)
{
    if (!plb_buffer_reserve(bytes, MOST_UNPACKED))
        os_out_of_memory();
    ZSTD_DStream *stream = os_need(ZSTD_createDStream());
    ZSTD_inBuffer in = { file->bytes, file->length, 0 };
    ZSTD_outBuffer out = { bytes->data, MOST_UNPACKED, 0 };
    size_t rest;
    do
        rest = ZSTD_decompressStream(stream, &out, &in);
    while (rest == 0 && in.pos < in.size);
    ZSTD_freeDStream(stream);
    bytes->data[bytes->length = out.pos] = '\0';
    *cut |= rest != 0;
    return ZSTD_isError(rest)
               ? source_refuse(self, REFUSED_MALFORMED, "bad_puzzles",
                               "the file cannot be unpacked: %s", ZSTD_getErrorName(rest))
               : NO_REFUSAL;
}

static refusal decode(study_source *self, const char *encoding, plb_buffer *text)
{
    os_recoder *recoder = encoding ? os_recoder_open(encoding) : NULL;
    if (encoding && !recoder)
        return refusal_malformed("\"encoding\" must name one, such as windows-1251");
    os_decoding found;
    bool decoded = os_decode_file(recoder, text, &found);
    os_recoder_close(recoder);
    if (!decoded)
        return source_refuse(self, REFUSED_MALFORMED, "bad_encoding", part_line, found.line,
                             reason_list_wrong_encoding);
    self->import.guessed_encoding = found.line > 0;
    return NO_REFUSAL;
}

static refusal read_puzzles(study_source *self, const study_file *file, plb_buffer *text)
{
    const char *cause = roster_refuse_bytes(file->bytes, file->length);
    if (cause)
        return refusal_of(REFUSED_MALFORMED, "bad_puzzles", cause);
    bool cut = file->puzzles->truncated;
    refusal refused = NO_REFUSAL;
    if (is_packed(file))
        refused = unpack(self, file, text, &cut);
    else
        plb_buffer_append(text, file->bytes, file->length);
    if (refused.kind || (refused = decode(self, file->encoding, text)).kind)
        return refused;
    if (memchr(plb_buffer_text(text), '\0', text->length))
        return refusal_of(REFUSED_MALFORMED, "bad_puzzles", reason_list_not_text);
    while (cut && text->length > 0 && !strchr("\r\n", text->data[text->length - 1]))
        text->data[--text->length] = '\0';
    return source_read_puzzles(self, plb_buffer_text(text), file->puzzles);
}

static refusal read_pgn(study_source *self, const study_file *file, plb_buffer *text)
{
    plb_buffer_append(text, file->bytes, file->length);
    refusal refused = decode(self, file->encoding, text);
    return refused.kind ? refused : source_read_pgn(self, text, file->skip_faulty);
}

refusal source_read(study_source *self, const study_file *file)
{
    plb_buffer text = { 0 };
    refusal refused = file->puzzles ? read_puzzles(self, file, &text) : read_pgn(self, file, &text);
    plb_buffer_free(&text);
    return refused;
}
