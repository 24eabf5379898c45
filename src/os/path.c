#include "os/path.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/system.h"

#ifdef _WIN32
static const char SEPARATORS[] = "/\\:";
#else
static const char SEPARATORS[] = "/";
#endif

const char *os_file_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
}

bool os_path_beside(const char *path, const char *name, char result[OS_PATH_SIZE])
{
    int folder = (int)(os_file_name(path) - path);
    if (snprintf(result, OS_PATH_SIZE, "%.*s%s", folder, path, name) < OS_PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool os_draft_path(const char *path, char result[OS_PATH_SIZE])
{
    char name[40];
    snprintf(name, sizeof name, ".plyboard-%016" PRIx64, os_random_number());
    return os_path_beside(path, name, result);
}
