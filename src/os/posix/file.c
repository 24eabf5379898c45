#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/path.h"

static bool fail_with(int cause)
{
    errno = cause;
    return false;
}

/* Closes a file, and keeps the first failure's errno. */
static bool close_after(int file, bool succeeded)
{
    int cause = errno;
    bool closed = close(file) == 0;
    return succeeded ? closed : fail_with(cause);
}

static FILE *open_stream(const char *path, int flags, const char *mode)
{
    int file = open(path, flags | O_CLOEXEC, 0666);
    FILE *stream = file >= 0 ? fdopen(file, mode) : NULL;
    if (file >= 0 && !stream)
        close_after(file, false);
    return stream;
}

FILE *os_open_to_read(const char *path)
{
    return open_stream(path, O_RDONLY, "r");
}

FILE *os_open_to_append(const char *path)
{
    return open_stream(path, O_WRONLY | O_CREAT | O_APPEND, "a");
}

FILE *os_open_and_remove(const char *path)
{
    FILE *file = os_open_to_read(path);
    if (file)
        unlink(path);
    return file;
}

uint64_t os_remaining_size(FILE *file)
{
    struct stat about;
    off_t at = ftello(file);
    bool known = at >= 0 && fstat(fileno(file), &about) == 0 && S_ISREG(about.st_mode);
    return known && about.st_size > at ? (uint64_t)(about.st_size - at) : 0;
}

static bool write_all(int file, const char *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        ssize_t written = write(file, bytes + done, count - done);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            done += (size_t)written;
    }
    return true;
}

static bool sync_file(int file)
{
#ifdef F_FULLFSYNC /* on macOS, fsync() leaves the bytes in the drive's cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

/* Makes a new name durable, where the file system can. */
static void sync_folder(const char *path)
{
    char name[OS_PATH_SIZE];
    int folder = os_path_beside(path, ".", name) ? open(name, O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0)
        close_after(folder, sync_file(folder));
}

static bool publish(const char *draft, const char *path, bool replace)
{
    if (replace)
        return rename(draft, path) == 0;
    if (link(draft, path) == 0) {
        unlink(draft);
        return true;
    }
    /* FAT and some network file systems have no hard links. */
    struct stat status;
    return lstat(path, &status) == 0 ? fail_with(EEXIST) : rename(draft, path) == 0;
}

static int open_draft(const char *path, mode_t mode, char draft[OS_PATH_SIZE])
{
    return os_draft_path(path, draft) ? open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
                                      : -1;
}

static bool finish_draft(const char *draft, bool written, const char *path, bool replace)
{
    if (!written || !publish(draft, path, replace)) {
        int cause = errno;
        unlink(draft);
        return fail_with(cause);
    }
    sync_folder(path);
    return true;
}

char *os_make_draft(const char *path)
{
    char draft[OS_PATH_SIZE];
    int file = open_draft(path, 0600, draft);
    return file >= 0 && close_after(file, true) ? strdup(draft) : NULL;
}

bool os_publish_draft(const char *draft, const char *path, bool replace)
{
    struct stat old;
    bool special = stat(path, &old) == 0 && !S_ISREG(old.st_mode);
    if (special)
        errno = S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    int file = special ? -1 : open(draft, O_WRONLY | O_CLOEXEC);
    return finish_draft(draft, file >= 0 && close_after(file, sync_file(file)), path, replace);
}

/* `old` describes the file to replace, and is NULL if there is none. */
static bool write_by_draft(const char *path, const void *bytes, size_t count,
                           const struct stat *old, bool replace)
{
    char draft[OS_PATH_SIZE];
    int file = open_draft(path, old ? 0600 : 0666, draft);
    if (file < 0)
        return false;
    if (old)
        fchmod(file, old->st_mode & 0777);
    bool written = close_after(file, write_all(file, bytes, count) && sync_file(file));
    return finish_draft(draft, written, path, replace);
}

bool os_write_file(const char *path, const void *bytes, size_t count, bool replace)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && write_by_draft(path, bytes, count, NULL, replace);
    if (!replace)
        return fail_with(EEXIST);
    if (!S_ISREG(old.st_mode)) {
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file >= 0 && close_after(file, write_all(file, bytes, count));
    }
    char target[PATH_MAX];
    return access(path, W_OK) == 0 && realpath(path, target) &&
           write_by_draft(target, bytes, count, &old, true);
}

void os_survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
