/* Where the program keeps its data. On failure these leave the cause in errno. */
#ifndef PLB_OS_DATA_H
#define PLB_OS_DATA_H

#include <stdbool.h>
#include <stdint.h>

/* NULL if the user has none. */
const char *os_home_folder(void);

/* The path of a file in Plyboard's folder of the user's data directory, to free(), or NULL. */
char *os_data_path(const char *name);

/* Makes each missing folder on the way to a file, for its owner alone. */
bool os_make_folders(const char *path);

/* Makes an empty file that only its owner may read, unless the path exists. */
bool os_create_private(const char *path);

/* Locks the file at `path`, making it if need be, until os_unlock_file() or the process's end.
 * Gives -1 on failure, with EWOULDBLOCK if another process holds it. */
int os_lock_file(const char *path);
void os_unlock_file(int lock);
bool os_is_locked(const char *path);

/* The same for one byte of a file that exists, which leaves the locks on other bytes free. Both
 * open the file, and closing it again drops this process's POSIX locks on it. Where the system has
 * no such lock that SQLite would leave alone, they lock nothing and find nothing locked. */
int os_lock_byte(const char *path, int64_t offset);
bool os_is_byte_locked(const char *path, int64_t offset);

typedef struct {
    uint64_t device, inode;
    int64_t size, modified_ns;
    bool is_folder;
} os_file_status;

bool os_stat(const char *path, os_file_status *status);

/* An inode is not given to another file while any process has its file open. */
static inline bool os_is_same_file(const os_file_status *one, const os_file_status *other)
{
    return one->device == other->device && one->inode == other->inode;
}

#endif
