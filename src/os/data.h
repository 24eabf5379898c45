/* Where the program keeps its data. On failure these leave the cause in errno. */
#ifndef PLB_OS_DATA_H
#define PLB_OS_DATA_H

#include <stdbool.h>

/* The path of a file in Plyboard's folder of the user's data directory, to free(), or NULL.
 * The folder is made if it is missing. */
char *os_data_path(const char *name);

/* Makes an empty file that only its owner may read, unless the path exists. */
bool os_create_private(const char *path);

/* Locks the file at `path`, making it if need be, until os_unlock_file() or the process's end.
 * Gives -1 on failure, with EWOULDBLOCK if another process holds it. */
int os_lock_file(const char *path);
void os_unlock_file(int lock);

#endif
