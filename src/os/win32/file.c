#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "os/memory.h"
#include "os/path.h"
#include "os/win32/win32.h"

enum {
    MOVE_TRIES = 20,
    MOVE_PAUSE_MS = 50
};

/* ---- Streams ---- */

static FILE *stream_of(HANDLE file, int flags, const char *mode)
{
    return file ? os_need(_fdopen(_open_osfhandle((intptr_t)file, flags), mode)) : NULL;
}

FILE *os_open_to_read(const char *path)
{
    return stream_of(win32_open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN),
                     _O_RDONLY, "rb");
}

FILE *os_open_to_append(const char *path)
{
    return stream_of(win32_open(path, GENERIC_WRITE, OPEN_ALWAYS, 0), _O_APPEND, "ab");
}

/* A virus scanner or the search index often has a new file open for a moment. */
static bool move(const char *from, const char *to, bool replace)
{
    DWORD flags = MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0);
    for (int tries = 1; !MoveFileExA(from, to, flags); tries++) {
        win32_fail_at(to);
        if (tries == MOVE_TRIES || (errno != EBUSY && errno != EACCES))
            return false;
        Sleep(MOVE_PAUSE_MS);
    }
    return true;
}

/* An open file keeps its name, so it gets one that nothing else will want. */
FILE *os_open_and_remove(const char *path)
{
    char draft[OS_PATH_SIZE];
    if (!os_draft_path(path, draft) || !move(path, draft, false))
        return NULL;
    HANDLE file = win32_open(draft, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE);
    if (!file)
        DeleteFileA(draft);
    return stream_of(file, _O_RDONLY, "rb");
}

uint64_t os_remaining_size(FILE *file)
{
    HANDLE handle = win32_handle_of(file);
    LARGE_INTEGER size;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileSizeEx(handle, &size))
        return 0;
    int64_t at = ftello64(file);
    return at >= 0 && size.QuadPart > at ? (uint64_t)(size.QuadPart - at) : 0;
}

/* ---- Writing whole files. They take their permissions from their folder ---- */

static bool write_all(HANDLE file, const char *bytes, size_t count)
{
    for (DWORD written = 0; count > 0; bytes += written, count -= written) {
        if (!WriteFile(file, bytes, count < INT_MAX ? (DWORD)count : INT_MAX, &written, NULL))
            return win32_fail();
    }
    return true;
}

static bool sync_file(HANDLE file)
{
    return FlushFileBuffers(file) || win32_fail();
}

static HANDLE open_draft(const char *path, char draft[OS_PATH_SIZE])
{
    return os_draft_path(path, draft) ? win32_open(draft, GENERIC_WRITE, CREATE_NEW, 0) : NULL;
}

static bool finish_draft(const char *draft, bool written, const char *path, bool replace)
{
    if (written && move(draft, path, replace))
        return true;
    DeleteFileA(draft);
    return false;
}

char *os_make_draft(const char *path)
{
    char draft[OS_PATH_SIZE];
    HANDLE file = open_draft(path, draft);
    return file && win32_close_after(file, true) ? os_copy_text(draft) : NULL;
}

bool os_publish_draft(const char *draft, const char *path, bool replace)
{
    HANDLE file = win32_open(draft, GENERIC_WRITE, OPEN_EXISTING, 0);
    return finish_draft(draft, file && win32_close_after(file, sync_file(file)), path, replace);
}

static bool write_by_draft(const char *path, const void *bytes, size_t count, bool replace)
{
    char draft[OS_PATH_SIZE];
    HANDLE file = open_draft(path, draft);
    if (!file)
        return false;
    bool written = win32_close_after(file, write_all(file, bytes, count) && sync_file(file));
    return finish_draft(draft, written, path, replace);
}

bool os_write_file(const char *path, const void *bytes, size_t count, bool replace)
{
    if (!replace)
        return write_by_draft(path, bytes, count, false);
    HANDLE old = win32_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (!old)
        return errno == ENOENT && write_by_draft(path, bytes, count, true);
    if (GetFileType(old) != FILE_TYPE_DISK)
        return win32_close_after(old, write_all(old, bytes, count));
    /* Where a link leads. Some drives cannot say, and have no links. */
    char target[OS_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleA(old, target, sizeof target, 0);
    CloseHandle(old);
    return write_by_draft(length > 0 && length < sizeof target ? target : path, bytes, count, true);
}

void os_survive_failed_writes(void)
{
    /* They raise no signal here. */
}
