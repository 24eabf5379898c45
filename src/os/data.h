/* Where the program keeps its data. On failure these leave the cause in errno. */
#ifndef PLB_OS_DATA_H
#define PLB_OS_DATA_H

#include <stdbool.h>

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

#endif
