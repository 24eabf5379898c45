/* What is the same for files on every system. */
#include "os/file.h"

#include <errno.h>
#include <string.h>

#include "os/data.h"
#include "os/input.h"

static ptrdiff_t read_some(FILE *file, void *bytes, size_t size)
{
    if (file == stdin)
        return os_input_read(bytes, size);
    size_t count = fread(bytes, 1, size, file);
    return ferror(file) ? -1 : (ptrdiff_t)count;
}

/* Returns 0 or an errno value. */
static int read_all(FILE *file, size_t limit, plb_buffer *contents)
{
    if (os_remaining_size(file) > limit)
        return EFBIG;
    char chunk[16384];
    for (size_t total = 0;;) {
        ptrdiff_t count = read_some(file, chunk, sizeof chunk);
        if (count <= 0)
            return count == 0 ? 0 : errno;
        total += (size_t)count;
        if (total > limit)
            return EFBIG;
        plb_buffer_append(contents, chunk, (size_t)count);
        if (contents->failed)
            return ENOMEM;
    }
}

bool os_read_file(const char *path, size_t limit, plb_buffer *contents)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : os_open_to_read(path);
    if (!file)
        return false;
    int cause = read_all(file, limit, contents);
    if (file != stdin)
        fclose(file);
    errno = cause;
    return cause == 0;
}

bool os_exists(const char *path)
{
    os_file_status status;
    return os_stat(path, &status);
}

bool os_same_file(const char *path, const char *other)
{
    os_file_status first, second;
    return os_stat(path, &first) && os_stat(other, &second) && os_is_same_file(&first, &second);
}
