#include "cli/pgn/archive.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/error.h"
#include "os/file.h"

enum {
    PACKED_PIECE = 64 * 1024,
    GZIP_ONLY = 16 /* added to zlib's window bits */
};

typedef enum {
    PLAIN,
    GZIP,
    ZSTANDARD
} packing;

struct cli_archive {
    FILE *file;
    uint64_t offset, size;
    packing packing;
    bool mid_frame;    /* the packed data cannot end here */
    plb_error failure; /* told once the bytes before it have been given */
    z_stream gzip;
    ZSTD_DCtx *zstandard;
    size_t used, held; /* of `piece` */
    unsigned char piece[PACKED_PIECE];
};

static bool has_failed(const cli_archive *archive)
{
    return archive->failure.code != PLB_OK;
}

static size_t read_file(cli_archive *archive, void *bytes, size_t capacity)
{
    size_t count = feof(archive->file) ? 0 : fread(bytes, 1, capacity, archive->file);
    if (ferror(archive->file))
        plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0, "%s", strerror(errno));
    archive->offset += count;
    return count;
}

static void read_piece(cli_archive *archive)
{
    archive->held = read_file(archive, archive->piece, sizeof archive->piece);
    archive->used = 0;
}

/* ---- Opening ---- */

static bool starts_with(const cli_archive *archive, size_t offset, const char *magic)
{
    size_t length = strlen(magic);
    return archive->held >= offset + length && memcmp(archive->piece + offset, magic, length) == 0;
}

static void refuse_other_formats(cli_archive *archive)
{
    static const struct {
        const char *magic, *name;
    } formats[] = { { "PK\3\4", "ZIP" },
                    { "BZh9", "bzip2" },
                    { "\3757zXZ", "xz" },
                    { "7z\274\257", "7-Zip" },
                    { "Rar!\32", "RAR" } };
    for (size_t i = 0; i < PLB_COUNT(formats); i++) {
        if (starts_with(archive, 0, formats[i].magic))
            plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0,
                          "this is a %s archive; unpack it first (only .gz and .zst are read)",
                          formats[i].name);
    }
}

/* Goes by the first bytes and not by the name, so that pipes work too. */
static void choose_packing(cli_archive *archive)
{
    bool ready = true;
    bool skippable_frame = starts_with(archive, 1, "\x2a\x4d\x18") && archive->piece[0] >> 4 == 5;
    if (starts_with(archive, 0, "\x1f\x8b")) {
        archive->packing = GZIP;
        ready = inflateInit2(&archive->gzip, MAX_WBITS + GZIP_ONLY) == Z_OK;
    } else if (starts_with(archive, 0, "\x28\xb5\x2f\xfd") || skippable_frame) {
        archive->packing = ZSTANDARD;
        archive->zstandard = ZSTD_createDCtx();
        ready = archive->zstandard != NULL;
    } else {
        refuse_other_formats(archive);
    }
    if (!ready)
        (void)plb_fail_memory(&archive->failure);
}

cli_archive *cli_archive_open(const char *path, plb_error *error)
{
    cli_archive *archive = calloc(1, sizeof *archive);
    if (archive)
        archive->file = strcmp(path, "-") == 0 ? stdin : os_open_to_read(path);
    if (!archive || !archive->file) {
        plb_error_set(error, PLB_ERR_IO, 0, 0, "%s", strerror(errno));
        free(archive);
        return NULL;
    }
    archive->size = os_remaining_size(archive->file);
    read_piece(archive);
    choose_packing(archive);
    if (!has_failed(archive))
        return archive;
    *error = archive->failure;
    cli_archive_close(archive);
    return NULL;
}

void cli_archive_close(cli_archive *archive)
{
    if (archive->packing == GZIP)
        inflateEnd(&archive->gzip);
    ZSTD_freeDCtx(archive->zstandard);
    if (archive->file != stdin)
        fclose(archive->file);
    free(archive);
}

/* ---- Reading ---- */

static size_t read_plain(cli_archive *archive, void *bytes, size_t capacity)
{
    size_t count = archive->held - archive->used;
    if (count == 0)
        return read_file(archive, bytes, capacity);
    if (count > capacity)
        count = capacity;
    memcpy(bytes, archive->piece + archive->used, count);
    archive->used += count;
    return count;
}

static size_t unpack_gzip(cli_archive *archive, void *bytes, size_t capacity)
{
    /* Zeros may pad the file after a member. */
    while (!archive->mid_frame && archive->used < archive->held && !archive->piece[archive->used])
        archive->used++;
    if (!archive->mid_frame && archive->used == archive->held)
        return 0;
    z_stream *stream = &archive->gzip;
    stream->next_in = archive->piece + archive->used;
    stream->avail_in = (uInt)(archive->held - archive->used);
    stream->next_out = bytes;
    stream->avail_out = (uInt)capacity;
    int status = inflate(stream, Z_NO_FLUSH);
    archive->used = archive->held - stream->avail_in;
    archive->mid_frame = status != Z_STREAM_END;
    if (status == Z_STREAM_END)
        inflateReset(stream);
    else if (status != Z_OK && status != Z_BUF_ERROR)
        plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0, "the gzip data cannot be unpacked: %s",
                      stream->msg ? stream->msg : zError(status));
    return capacity - stream->avail_out;
}

static size_t unpack_zstandard(cli_archive *archive, void *bytes, size_t capacity)
{
    if (!archive->mid_frame && archive->used == archive->held)
        return 0;
    ZSTD_inBuffer in = { archive->piece, archive->held, archive->used };
    ZSTD_outBuffer out = { bytes, capacity, 0 };
    size_t status = ZSTD_decompressStream(archive->zstandard, &out, &in);
    archive->used = in.pos;
    archive->mid_frame = status != 0;
    if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge)
        plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0,
                      "the Zstandard data has a window of over 128 MiB; "
                      "unpack it with zstd -dc --long=31, and pipe it in");
    else if (ZSTD_isError(status))
        plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0,
                      "the Zstandard data cannot be unpacked: %s", ZSTD_getErrorName(status));
    return out.pos;
}

static size_t read_packed(cli_archive *archive, void *bytes, size_t capacity)
{
    while (!has_failed(archive)) {
        if (archive->used == archive->held)
            read_piece(archive);
        size_t count = archive->packing == GZIP ? unpack_gzip(archive, bytes, capacity)
                                                : unpack_zstandard(archive, bytes, capacity);
        if (count > 0 || (archive->held == 0 && !archive->mid_frame))
            return count;
        if (archive->held == 0 && !has_failed(archive))
            plb_error_set(&archive->failure, PLB_ERR_IO, 0, 0, "the compressed file is cut short");
    }
    return 0;
}

bool cli_archive_read(void *bytes, size_t capacity, size_t *count, void *opened, plb_error *error)
{
    cli_archive *archive = opened;
    *count = 0;
    if (!has_failed(archive))
        *count = archive->packing == PLAIN ? read_plain(archive, bytes, capacity)
                                           : read_packed(archive, bytes, capacity);
    if (*count > 0 || !has_failed(archive))
        return true;
    *error = archive->failure;
    return false;
}

uint64_t cli_archive_offset(const cli_archive *archive)
{
    return archive->offset;
}

uint64_t cli_archive_size(const cli_archive *archive)
{
    return archive->size;
}
