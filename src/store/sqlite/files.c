/* Noticing that a database's files were deleted, replaced or overwritten. SQLite does not: it goes
 * on committing to files that nobody will open again.
 *
 * This runs before every commit, and usually makes one stat() of each file and one small read. All
 * reads go through SQLite's own descriptors, since closing another would drop its locks. The
 * offsets are those of SQLite's documented file formats. */
#include <errno.h>
#include <string.h>

#include "store/sqlite/connection.h"
#include "store/sqlite/format.h"

/* The start of the "-shm" file, in the machine's byte order. */
typedef struct {
    uint32_t version, unused, change_count;
    uint8_t is_initialized, big_endian_checksums;
    uint16_t page_size;
    uint32_t last_frame, page_count, frame_checksum[2];
    uint8_t salt[8];
    uint32_t checksum[2];
} wal_index_header;

enum {
    WAL_INDEX_REGION_SIZE = 32768,
    FRAME_HEADER_SIZE = 24,
    FRAME_SALT_OFFSET = 8
};

static sqlite3_file *file_of(const connection *self, int which)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(self->handle, "main", which, (void *)&file);
    return file;
}

sqlite3_file *sqlite_database_file(const connection *self)
{
    return file_of(self, SQLITE_FCNTL_FILE_POINTER);
}

sqlite3_file *sqlite_wal_file(const connection *self)
{
    return file_of(self, SQLITE_FCNTL_JOURNAL_POINTER);
}

/* Checkpoints change the file too, and another program may run them. But they leave it in WAL mode,
 * which a backup is not in, and it shrinks only by VACUUM, which raises the schema cookie. */
static bool read_plausible_header(connection *self)
{
    watched_files *files = &self->files;
    sqlite3_file *file = sqlite_database_file(self);
    uint8_t header[FORMAT_HEADER_SIZE];
    int result = file->pMethods->xRead(file, header, sizeof header, 0);
    if (result != SQLITE_OK)
        return result != SQLITE_IOERR_SHORT_READ;
    uint32_t page_count = format_number(header + FORMAT_PAGE_COUNT, 4);
    uint32_t schema_cookie = format_number(header + FORMAT_SCHEMA_COOKIE, 4);
    bool shrank = page_count < files->page_count && schema_cookie <= files->schema_cookie;
    files->page_count = page_count;
    files->schema_cookie = schema_cookie;
    return header[FORMAT_WRITE_VERSION] == FORMAT_WAL_MODE && !shrank;
}

/* The index has its header twice. They differ while another connection is writing them. */
static bool read_wal_index(const connection *self, wal_index_header *header)
{
    sqlite3_file *file = sqlite_database_file(self);
    volatile void *region = NULL;
    if (file->pMethods->xShmMap(file, 0, WAL_INDEX_REGION_SIZE, false, &region) != SQLITE_OK ||
        !region)
        return false;
    file->pMethods->xShmBarrier(file);
    const volatile wal_index_header *copies = region;
    *header = copies[0];
    file->pMethods->xShmBarrier(file);
    wal_index_header second = copies[1];
    return header->is_initialized && memcmp(header, &second, sizeof second) == 0;
}

/* The log must hold the last frame that the index names, unless it has just been restarted. */
static bool lacks_last_frame(const connection *self)
{
    wal_index_header before, after;
    if (!read_wal_index(self, &before) || before.last_frame == 0)
        return false;
    int64_t frame_size = FRAME_HEADER_SIZE + format_page_size(before.page_size);
    int64_t offset =
        FORMAT_WAL_HEADER_SIZE + (before.last_frame - 1) * frame_size + FRAME_SALT_OFFSET;
    sqlite3_file *wal = sqlite_wal_file(self);
    uint8_t salt[sizeof before.salt];
    int result = wal->pMethods->xRead(wal, salt, sizeof salt, offset);
    bool lacks = result == SQLITE_IOERR_SHORT_READ ||
                 (result == SQLITE_OK && memcmp(salt, before.salt, sizeof salt) != 0);
    return lacks && read_wal_index(self, &after) && memcmp(&before, &after, sizeof after) == 0;
}

typedef enum {
    IN_PLACE,
    DELETED,
    REPLACED
} whereabouts;

/* A file that cannot be looked at just now is taken to be as it was. */
static whereabouts locate(const watched_file *file, os_file_status *now)
{
    if (os_stat(file->path, now))
        return os_is_same_file(now, &file->status) ? IN_PLACE : REPLACED;
    *now = file->status;
    return errno == ENOENT || errno == ENOTDIR ? DELETED : IN_PLACE;
}

bool sqlite_is_in_place(const watched_file *file)
{
    os_file_status now;
    return os_stat(file->path, &now) && os_is_same_file(&now, &file->status);
}

static files_state present_state(connection *self)
{
    watched_files *files = &self->files;
    os_file_status now, unused;
    whereabouts database = locate(&files->database, &now);
    whereabouts wal = locate(&files->wal, &unused);
    whereabouts shm = locate(&files->shm, &unused);
    const os_file_status *last = &files->database.status;
    if (database == IN_PLACE && (now.size != last->size || now.modified_ns != last->modified_ns)) {
        files->database.status = now;
        if (!read_plausible_header(self))
            return FILES_DATABASE_OVERWRITTEN;
    }
    /* With a new index, another process may have restarted the log without our knowing. */
    if (shm == IN_PLACE && lacks_last_frame(self))
        return FILES_WAL_OVERWRITTEN;
    if (database != IN_PLACE)
        return FILES_DATABASE_GONE;
    if (wal != IN_PLACE)
        return wal == DELETED ? FILES_WAL_DELETED : FILES_WAL_REPLACED;
    return shm == IN_PLACE ? FILES_INTACT : FILES_SHM_GONE;
}

files_state sqlite_inspect_files(connection *self)
{
    watched_files *files = &self->files;
    files_state state = files->database.path ? present_state(self) : FILES_INTACT;
    if (state > files->state)
        files->state = state;
    return files->state;
}

static bool watch(const connection *self, const char *ending, watched_file *file)
{
    file->path = sqlite_path_with(self, ending);
    return os_stat(file->path, &file->status);
}

void sqlite_watch_files(connection *self)
{
    watched_files *files = &self->files;
    if (watch(self, "", &files->database) && watch(self, "-wal", &files->wal) &&
        watch(self, "-shm", &files->shm))
        read_plausible_header(self);
    else
        sqlite_forget_files(self); /* it is not in WAL mode */
}

void sqlite_forget_files(connection *self)
{
    sqlite3_free(self->files.database.path);
    sqlite3_free(self->files.wal.path);
    sqlite3_free(self->files.shm.path);
    self->files = (watched_files){ 0 };
}
