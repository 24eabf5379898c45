#include "os/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "os/win32/win32.h"

/* The console is the shell's too, so it is left as it was found. */
static struct {
    UINT code_page;
    HANDLE screen;
    DWORD mode;
} found;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleMode(found.screen, found.mode);
    SetConsoleOutputCP(found.code_page);
}

static void prepare_console(HANDLE screen)
{
    found.screen = screen;
    found.code_page = GetConsoleOutputCP();
    GetConsoleMode(screen, &found.mode);
    atexit(restore_console);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(screen,
                   found.mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void os_prepare_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, printf() would send a letter's bytes one by one, and they would not be joined. */
    setvbuf(stdout, NULL, _IOFBF, 64 << 10);
    setvbuf(stderr, NULL, _IOFBF, 8 << 10);
    if (os_is_terminal(stdout) || os_is_terminal(stderr))
        prepare_console(win32_handle_of(os_is_terminal(stdout) ? stdout : stderr));
}

/* _isatty() would take NUL for one. */
bool os_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(win32_handle_of(stream), &mode);
}

int os_terminal_columns(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    bool known = GetConsoleScreenBufferInfo(win32_handle_of(stream), &screen);
    return known ? screen.srWindow.Right - screen.srWindow.Left + 1 : 80;
}
