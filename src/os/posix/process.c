#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/posix/descriptor.h"
#include "os/system.h"

#ifndef _GNU_SOURCE
extern char **environ;
#endif

/* A socket in place of two pipes, because only a socket can be written without SIGPIPE. */
struct os_process {
    pid_t id;
    int socket;
};

bool os_is_program(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0;
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *id, const char *program, char *const *words, int socket)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    if (access("/dev/null", W_OK) == 0) /* a bare container has none */
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
#ifdef PLB_HAVE_ADDCLOSEFROM
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif

    /* The signals that this thread blocks or ignores are not the other program's business. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    int failure = posix_spawnp(id, program, &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

os_process *os_process_start(char *const *words)
{
    int ends[2];
    os_process *process = malloc(sizeof *process);
    if (!process || !os_descriptor_socket_pair(ends)) {
        free(process);
        return NULL;
    }
    int failure = spawn(&process->id, words[0], words, ends[1]);
    if (failure == ENOENT && !strchr(words[0], '/')) {
        char path[320];
        snprintf(path, sizeof path, "/usr/games/%s", words[0]);
        failure = spawn(&process->id, path, words, ends[1]);
    }
    close(ends[1]);
    process->socket = ends[0];
    if (!failure)
        return process;
    close(ends[0]);
    free(process);
    errno = failure;
    return NULL;
}

static bool becomes_ready(const os_process *process, short event, int ms)
{
    struct pollfd waiting = { .fd = process->socket, .events = event };
    int ready;
    do
        ready = poll(&waiting, 1, ms);
    while (ready < 0 && errno == EINTR);
    return ready > 0;
}

bool os_process_write(os_process *process, const void *bytes, size_t count, int ms)
{
    for (size_t done = 0; done < count;) {
        ssize_t sent = send(process->socket, (const char *)bytes + done, count - done,
                            MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0)
            done += (size_t)sent;
        else if (errno != EAGAIN || !becomes_ready(process, POLLOUT, ms))
            return false;
    }
    return true;
}

ptrdiff_t os_process_read(os_process *process, void *bytes, size_t size, int ms)
{
    if (!becomes_ready(process, POLLIN, ms))
        return 0;
    ssize_t count = recv(process->socket, bytes, size, MSG_DONTWAIT);
    return count > 0 ? count : count < 0 && errno == EAGAIN ? 0 : -1;
}

int os_process_end(os_process *process, int ms)
{
    if (!process)
        return 0;
    int status = 0;
    for (int64_t end = os_steady_ms() + ms; waitpid(process->id, &status, WNOHANG) == 0;) {
        if (os_steady_ms() >= end)
            kill(process->id, SIGKILL);
        poll(NULL, 0, 2);
    }
    close(process->socket);
    free(process);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}
