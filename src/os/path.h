/* The names of files. They are UTF-8 on Windows, where either slash parts them. */
#ifndef PLB_OS_PATH_H
#define PLB_OS_PATH_H

#include <stdbool.h>

enum {
    OS_PATH_SIZE = 4096
};

/* The part of a path after its last folder. */
const char *os_file_name(const char *path);

/* The path of `name` in the folder that holds `path`. Fails with ENAMETOOLONG. */
bool os_path_beside(const char *path, const char *name, char result[OS_PATH_SIZE]);

/* Likewise, with a random name for a temporary file. */
bool os_draft_path(const char *path, char result[OS_PATH_SIZE]);

#endif
