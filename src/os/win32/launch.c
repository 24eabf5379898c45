#include "os/launch.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "os/memory.h"
#include "os/path.h"
#include "os/terminal.h"
#include "os/thread.h"
#include "os/win32/win32.h"

/* ---- Wildcards. The C library's expansion would also take the values of options ---- */

typedef struct {
    char **items;
    size_t count, capacity;
} path_list;

static void add(path_list *list, const char *path)
{
    list->items = os_need(
        plb_array_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items));
    list->items[list->count++] = os_copy_text(path);
}

static int by_name(const void *one, const void *other)
{
    return _stricmp(*(char *const *)one, *(char *const *)other);
}

static void add_matches(path_list *list, const char *pattern)
{
    size_t first = list->count;
    WIN32_FIND_DATAA found;
    HANDLE search = strpbrk(os_file_name(pattern), "*?") ? FindFirstFileA(pattern, &found)
                                                         : INVALID_HANDLE_VALUE;
    if (search != INVALID_HANDLE_VALUE) {
        do {
            char path[OS_PATH_SIZE];
            if (!(found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN)) &&
                os_path_beside(pattern, found.cFileName, path))
                add(list, path);
        } while (FindNextFileA(search, &found));
        FindClose(search);
    }
    if (list->count == first)
        add(list, pattern);
    qsort(list->items + first, list->count - first, sizeof *list->items, by_name);
}

void os_expand_wildcards(char ***paths, int *count)
{
    path_list list = { 0 };
    for (int i = 0; i < *count; i++)
        add_matches(&list, (*paths)[i]);
    *paths = list.items;
    *count = (int)list.count;
}

/* ---- A window of its own ---- */

bool os_has_own_window(void)
{
    DWORD processes[2];
    return os_is_terminal(stdout) && GetConsoleProcessList(processes, 2) == 1;
}

void os_occupy_window(const char *title)
{
    SetConsoleTitleA(title);
    /* While text is selected, a write to the console waits, and the server with it. */
    HANDLE keyboard = win32_handle_of(stdin);
    DWORD mode = 0;
    if (GetConsoleMode(keyboard, &mode))
        SetConsoleMode(keyboard, (mode | ENABLE_EXTENDED_FLAGS) & ~(DWORD)ENABLE_QUICK_EDIT_MODE);
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
}

/* The shell's library is loaded only here, as it would slow the start of every command. */
static void show_page(void *url)
{
    typedef HINSTANCE WINAPI shell_execute(HWND, LPCSTR, LPCSTR, LPCSTR, LPCSTR, INT);
    HMODULE shell = LoadLibraryExA("shell32.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    void (*found)(void) = shell ? (void (*)(void))GetProcAddress(shell, "ShellExecuteA") : NULL;
    if (found)
        ((shell_execute *)found)(NULL, "open", url, NULL, NULL, SW_SHOWNORMAL);
    free(url);
}

/* The shell may first ask which browser to use, so it gets a thread that nothing waits for. */
void os_open_browser(const char *url)
{
    os_need(os_thread_start(show_page, os_copy_text(url)));
}
