/* Files. On failure these give false and leave the cause in errno. */
#ifndef PLB_OS_FILE_H
#define PLB_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"

/* Streams of bytes as they are, which other programs do not inherit. They give NULL on failure. */
FILE *os_open_to_read(const char *path);
FILE *os_open_to_append(const char *path);

/* Opens a file to read, and frees its name. The file goes when it is closed. */
FILE *os_open_and_remove(const char *path);

/* The bytes left to read in a file, or 0 for a pipe or a device. */
uint64_t os_remaining_size(FILE *file);

/* Appends a file, or standard input for "-", to a buffer on the heap.
 * Fails with EFBIG if it holds more than `limit` bytes. */
bool os_read_file(const char *path, size_t limit, plb_buffer *contents);

/* Writes a file and syncs it to disk. Whatever happens meanwhile, the path holds all of the old
 * contents or all of the new. A file that is replaced keeps its permissions, and a symbolic link
 * is followed; a pipe or device is simply written to. Without `replace`, fails with EEXIST if
 * there is anything at the path. */
bool os_write_file(const char *path, const void *bytes, size_t count, bool replace);

/* For a file that other code writes by name. A draft is an empty file beside `path`, which only
 * its owner can read; free() its name. Publishing syncs it and moves it to `path`, or else
 * removes it. Without `replace`, that fails with EEXIST if there is anything at the path. */
char *os_make_draft(const char *path);
bool os_publish_draft(const char *draft, const char *path, bool replace);

/* From now on, a write to a closed pipe or past the size limit fails, and raises no signal. */
void os_survive_failed_writes(void);

bool os_exists(const char *path);

/* Whether both paths exist and lead to one file. */
bool os_same_file(const char *path, const char *other);

#endif
