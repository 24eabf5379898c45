#include "os/data.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char *os_home_folder(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    errno = ENOENT;
    return user ? user->pw_dir : NULL;
}

bool os_make_folders(const char *path)
{
    char *folder = strdup(path);
    bool there = folder != NULL;
    for (char *slash = folder; there && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        there = access(folder, F_OK) == 0 || mkdir(folder, 0700) == 0 || errno == EEXIST;
    }
    free(folder);
    return there;
}

char *os_data_path(const char *name)
{
    const char *data = getenv("XDG_DATA_HOME");
    bool named = data && *data == '/';
    const char *root = named ? data : os_home_folder();
    if (!root)
        return NULL;
    plb_buffer path = { 0 };
    plb_buffer_printf(&path, "%s%s/plyboard/%s", root, named ? "" : "/.local/share", name);
    if (path.failed)
        plb_buffer_free(&path);
    return path.data;
}

bool os_create_private(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return file < 0 ? errno == EEXIST : close(file) == 0;
}

static int close_and_fail(int file)
{
    int cause = errno;
    close(file);
    errno = cause;
    return -1;
}

int os_lock_file(const char *path)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 ? file : close_and_fail(file);
}

void os_unlock_file(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool os_is_locked(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

#ifdef PLB_HAVE_OFD_LOCKS

static struct flock one_byte(int64_t offset)
{
    return (struct flock){ .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1 };
}

/* This kind of lock belongs to its descriptor, so SQLite's unlocking and closing leave it be. */
int os_lock_byte(const char *path, int64_t offset)
{
    struct flock range = one_byte(offset);
    int file = open(path, O_RDWR | O_CLOEXEC);
    return file < 0 || fcntl(file, F_OFD_SETLK, &range) == 0 ? file : close_and_fail(file);
}

bool os_is_byte_locked(const char *path, int64_t offset)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct flock range = one_byte(offset);
    bool locked = fcntl(file, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
    close(file);
    return locked;
}

#else

int os_lock_byte(const char *path, int64_t offset)
{
    (void)offset;
    return open(path, O_RDWR | O_CLOEXEC);
}

bool os_is_byte_locked(const char *path, int64_t offset)
{
    (void)path, (void)offset;
    return false;
}

#endif

bool os_stat(const char *path, os_file_status *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return false;
    *status = (os_file_status){
        .device = found.st_dev,
        .inode = found.st_ino,
        .size = found.st_size,
        .modified_ns = (int64_t)((uint64_t)found.st_mtim.tv_sec * 1000000000 +
                                 (uint64_t)found.st_mtim.tv_nsec),
        .is_folder = S_ISDIR(found.st_mode),
    };
    return true;
}
