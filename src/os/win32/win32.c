#include "os/win32/win32.h"

#include <errno.h>
#include <io.h>
#include <string.h>

#include "os/system.h"

static int errno_of(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_LOCK_VIOLATION:
        return EWOULDBLOCK;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

const char *os_error_text(int number)
{
    return strerror(errno_of((DWORD)number));
}

bool win32_fail(void)
{
    errno = errno_of(GetLastError());
    return false;
}

/* Windows says of a folder that access is denied. */
bool win32_fail_at(const char *path)
{
    win32_fail();
    DWORD attributes = errno == EACCES ? GetFileAttributesA(path) : INVALID_FILE_ATTRIBUTES;
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY))
        errno = EISDIR;
    return false;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    HANDLE file = CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, disposition, flags, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return file;
    win32_fail_at(path);
    return NULL;
}

bool win32_close_after(HANDLE handle, bool succeeded)
{
    bool closed = CloseHandle(handle);
    return succeeded && (closed || win32_fail());
}

HANDLE win32_handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}
