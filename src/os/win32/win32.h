/* What the files of this folder share.
 *
 * The manifest, packaging/windows/plyboard.manifest, makes UTF-8 the process's code page. So the
 * arguments, the environment and the functions that end in A all speak UTF-8. */
#ifndef PLB_OS_WIN32_WIN32_H
#define PLB_OS_WIN32_WIN32_H

#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

/* Sets errno from GetLastError(), and gives false. */
bool win32_fail(void);

/* The same, after a call that needed a file at `path`. */
bool win32_fail_at(const char *path);

/* Opens a file that others may still read, write and remove, or gives NULL and sets errno. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

/* Closes a handle, and keeps the first failure's errno. */
bool win32_close_after(HANDLE handle, bool succeeded);

HANDLE win32_handle_of(FILE *stream);

#endif
