#include "os/process.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/compiler.h"
#include "os/data.h"
#include "os/memory.h"
#include "os/system.h"
#include "os/win32/win32.h"

enum {
    PIPE_SIZE = 64 << 10,
    KILLED = 9 /* SIGKILL's number elsewhere */
};

struct os_process {
    HANDLE handle;
    HANDLE job;           /* ends the program and its children when this process ends */
    HANDLE input, output; /* our ends of the pipes */
    HANDLE finished;      /* the event of a read or a write */
};

bool os_is_program(const char *path)
{
    os_file_status status;
    return os_stat(path, &status) && !status.is_folder;
}

/* ---- Starting ---- */

/* As a C program's start-up reads it: backslashes are doubled only before a quote. A plain word
 * gets no quotes, since some programs, such as cmd, do not know their options in them. */
static void put_word(plb_buffer *line, const char *word)
{
    if (*word && !strpbrk(word, " \t\"&|<>^")) {
        plb_buffer_printf(line, "%s ", word);
        return;
    }
    plb_buffer_put(line, '"');
    for (; *word; word++) {
        char after = word[strspn(word, "\\")];
        if (*word == '"' || (*word == '\\' && (after == '"' || after == '\0')))
            plb_buffer_put(line, '\\');
        plb_buffer_put(line, *word);
    }
    plb_buffer_puts(line, "\" ");
}

static HANDLE open_for_child(const char *path, DWORD access)
{
    SECURITY_ATTRIBUTES inherited = { .nLength = sizeof inherited, .bInheritHandle = TRUE };
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                       0, NULL);
}

/* Only a named pipe can be waited on with a time limit. Gives the child's end. */
static HANDLE open_pipe(HANDLE *ours, bool to_child)
{
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\plyboard-%016" PRIx64, os_random_number());
    DWORD direction = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    *ours = CreateNamedPipeA(name, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    if (*ours == INVALID_HANDLE_VALUE)
        return INVALID_HANDLE_VALUE;
    return open_for_child(name, to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                         : GENERIC_WRITE | FILE_READ_ATTRIBUTES);
}

static void close_all(const HANDLE *handles, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (handles[i] && handles[i] != INVALID_HANDLE_VALUE)
            CloseHandle(handles[i]);
    }
}

static HANDLE new_job(void)
{
    HANDLE job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
    };
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* The child inherits its three streams and nothing else, and this thread's low priority. */
static bool spawn(os_process *process, char *line, HANDLE streams[3])
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA startup = { .StartupInfo = { .cb = sizeof startup,
                                                .dwFlags = STARTF_USESTDHANDLES,
                                                .hStdInput = streams[0],
                                                .hStdOutput = streams[1],
                                                .hStdError = streams[2] },
                               .lpAttributeList = os_alloc(size) };
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams, 3 * sizeof *streams, NULL, NULL);
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED;
    if (GetThreadPriority(GetCurrentThread()) < THREAD_PRIORITY_NORMAL)
        flags |= BELOW_NORMAL_PRIORITY_CLASS;
    PROCESS_INFORMATION child;
    bool started = CreateProcessA(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL,
                                  &startup.StartupInfo, &child) ||
                   win32_fail();
    if (started) {
        process->handle = child.hProcess;
        process->job = new_job();
        AssignProcessToJobObject(process->job, child.hProcess);
        ResumeThread(child.hThread);
        CloseHandle(child.hThread);
    }
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    return started;
}

static void free_process(os_process *process)
{
    HANDLE all[] = { process->handle, process->job, process->input, process->output,
                     process->finished };
    close_all(all, PLB_COUNT(all));
    free(process);
}

os_process *os_process_start(char *const *words)
{
    plb_buffer line = { 0 };
    for (; *words; words++)
        put_word(&line, *words);
    if (line.failed)
        os_out_of_memory();
    os_process *process = os_alloc(sizeof *process);
    process->finished = os_need(CreateEventA(NULL, TRUE, FALSE, NULL));
    HANDLE streams[] = { open_pipe(&process->input, true), open_pipe(&process->output, false),
                         open_for_child("NUL", GENERIC_WRITE) };
    bool started = streams[0] != INVALID_HANDLE_VALUE && streams[1] != INVALID_HANDLE_VALUE
                       ? spawn(process, line.data, streams)
                       : win32_fail();
    close_all(streams, PLB_COUNT(streams));
    plb_buffer_free(&line);
    if (started)
        return process;
    free_process(process);
    return NULL;
}

/* ---- Talking ---- */

/* Gives a read or a write `ms` to finish, and then takes it back. Gives the bytes moved, or -1. */
static ptrdiff_t finish(HANDLE pipe, OVERLAPPED *operation, bool done, int ms)
{
    if (!done && GetLastError() != ERROR_IO_PENDING)
        return -1;
    if (!done && WaitForSingleObject(operation->hEvent, (DWORD)ms) != WAIT_OBJECT_0)
        CancelIoEx(pipe, operation);
    DWORD count = 0;
    bool finished = GetOverlappedResult(pipe, operation, &count, TRUE);
    return finished || GetLastError() == ERROR_OPERATION_ABORTED ? (ptrdiff_t)count : -1;
}

bool os_process_write(os_process *process, const void *bytes, size_t count, int ms)
{
    for (size_t done = 0; done < count; done += PIPE_SIZE) {
        DWORD piece = count - done < PIPE_SIZE ? (DWORD)(count - done) : PIPE_SIZE;
        OVERLAPPED write = { .hEvent = process->finished };
        bool written = WriteFile(process->input, (const char *)bytes + done, piece, NULL, &write);
        if (finish(process->input, &write, written, ms) != (ptrdiff_t)piece)
            return false;
    }
    return true;
}

ptrdiff_t os_process_read(os_process *process, void *bytes, size_t size, int ms)
{
    OVERLAPPED read = { .hEvent = process->finished };
    DWORD most = size < PIPE_SIZE ? (DWORD)size : PIPE_SIZE;
    return finish(process->output, &read, ReadFile(process->output, bytes, most, NULL, &read), ms);
}

int os_process_end(os_process *process, int ms)
{
    if (!process)
        return 0;
    bool killed = WaitForSingleObject(process->handle, (DWORD)ms) != WAIT_OBJECT_0;
    if (killed)
        TerminateProcess(process->handle, 1);
    DWORD status = 0;
    GetExitCodeProcess(process->handle, &status);
    free_process(process);
    if (killed)
        return -KILLED;
    /* A crash ends a program with its exception's code. */
    return status <= INT_MAX                      ? (int)status
           : status == STATUS_ILLEGAL_INSTRUCTION ? -SIGILL
                                                  : -SIGSEGV;
}
