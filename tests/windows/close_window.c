/* Runs the rest of its command line, and when its standard input ends, does to that program what
 * Windows does when a console's window is closed, which Wine's console does not: it runs the
 * program's handlers on a new thread, and ends the program when they return, or after 5 seconds.
 * It exits with the program's status. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum {
    ALLOWED_MS = 5000,
    ENDED_BY_WINDOWS = 58
};

int main(void)
{
    wchar_t *command = wcsstr(GetCommandLineW(), L" -- ");
    STARTUPINFOW start = { .cb = sizeof start };
    PROCESS_INFORMATION child;
    if (!command ||
        !CreateProcessW(NULL, command + 4, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return 2;
    while (getchar() != EOF)
        continue;

    /* System libraries have the same address in every process. */
    FARPROC routine = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine");
    HANDLE handlers =
        CreateRemoteThread(child.hProcess, NULL, 0, (LPTHREAD_START_ROUTINE)(void (*)(void))routine,
                           (void *)CTRL_CLOSE_EVENT, 0, NULL);
    if (!handlers)
        return 2;
    WaitForSingleObject(handlers, ALLOWED_MS);
    TerminateProcess(child.hProcess, ENDED_BY_WINDOWS);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status;
    return GetExitCodeProcess(child.hProcess, &status) ? (int)status : 2;
}
