#include "os/data.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "os/memory.h"
#include "os/path.h"
#include "os/win32/win32.h"

static const char *folder_named_by(const char *variable)
{
    const char *folder = getenv(variable);
    errno = ENOENT;
    return folder && *folder ? folder : NULL;
}

const char *os_home_folder(void)
{
    return folder_named_by("USERPROFILE");
}

/* The local folder, as a school may keep the roaming one on a server, where SQLite is not safe. */
char *os_data_path(const char *name)
{
    const char *root = folder_named_by("LOCALAPPDATA");
    if (!root)
        return NULL;
    plb_buffer path = { 0 };
    plb_buffer_printf(&path, "%s\\Plyboard\\%s", root, name);
    if (path.failed)
        plb_buffer_free(&path);
    return path.data;
}

/* What is in the user's folders is theirs alone already. */
bool os_make_folders(const char *path)
{
    char *folder = os_copy_text(path);
    size_t length = (size_t)(os_file_name(folder) - folder);
    folder[length] = '\0';
    bool there = length == 0 || GetFileAttributesA(folder) != INVALID_FILE_ATTRIBUTES;
    if (!there) {
        folder[length - 1] = '\0';
        there = os_make_folders(folder) && (CreateDirectoryA(folder, NULL) ||
                                            GetLastError() == ERROR_ALREADY_EXISTS || win32_fail());
    }
    free(folder);
    return there;
}

bool os_create_private(const char *path)
{
    HANDLE file = win32_open(path, GENERIC_WRITE, CREATE_NEW, 0);
    return file ? win32_close_after(file, true) : errno == EEXIST;
}

/* ---- Locks. Each is on one byte, and belongs to its handle ---- */

static OVERLAPPED place_of(int64_t offset)
{
    return (OVERLAPPED){ .Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32) };
}

static int lock(const char *path, DWORD disposition, int64_t offset)
{
    HANDLE file = win32_open(path, GENERIC_READ | GENERIC_WRITE, disposition, 0);
    if (!file)
        return -1;
    OVERLAPPED place = place_of(offset);
    if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
        return _open_osfhandle((intptr_t)file, 0);
    win32_close_after(file, win32_fail());
    return -1;
}

int os_lock_file(const char *path)
{
    return lock(path, OPEN_ALWAYS, 0);
}

int os_lock_byte(const char *path, int64_t offset)
{
    return lock(path, OPEN_EXISTING, offset);
}

void os_unlock_file(int lock)
{
    if (lock >= 0)
        _close(lock);
}

bool os_is_byte_locked(const char *path, int64_t offset)
{
    HANDLE file = win32_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (!file)
        return false;
    OVERLAPPED place = place_of(offset);
    bool taken = LockFileEx(file, LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
    bool locked = !taken && GetLastError() == ERROR_LOCK_VIOLATION;
    /* Closing alone lets go of it only when the system gets round to that. */
    if (taken)
        UnlockFileEx(file, 0, 1, 0, &place);
    CloseHandle(file);
    return locked;
}

bool os_is_locked(const char *path)
{
    return os_is_byte_locked(path, 0);
}

/* ---- Status ---- */

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

bool os_stat(const char *path, os_file_status *status)
{
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION found;
    if (!file || !win32_close_after(file, GetFileInformationByHandle(file, &found) || win32_fail()))
        return false;
    FILETIME modified = found.ftLastWriteTime;
    *status = (os_file_status){
        .device = found.dwVolumeSerialNumber,
        .inode = joined(found.nFileIndexHigh, found.nFileIndexLow),
        .size = (int64_t)joined(found.nFileSizeHigh, found.nFileSizeLow),
        .modified_ns = (int64_t)(joined(modified.dwHighDateTime, modified.dwLowDateTime) * 100),
        .is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
    };
    return true;
}
