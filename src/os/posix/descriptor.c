#include "os/posix/descriptor.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef PLB_HAVE_PIPE2 /* which comes with these flags for sockets */

int os_descriptor_socket(int family)
{
    return socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

bool os_descriptor_socket_pair(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
}

bool os_descriptor_pipe(int ends[2])
{
    return pipe2(ends, O_NONBLOCK | O_CLOEXEC) == 0;
}

#else

static bool set_flags(const int *descriptors, int count, int flags)
{
    for (int i = 0; i < count; i++) {
        fcntl(descriptors[i], F_SETFD, FD_CLOEXEC);
        fcntl(descriptors[i], F_SETFL, flags);
    }
    return true;
}

int os_descriptor_socket(int family)
{
    int made = socket(family, SOCK_STREAM, 0);
    if (made >= 0)
        set_flags(&made, 1, O_NONBLOCK);
    return made;
}

bool os_descriptor_socket_pair(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && set_flags(ends, 2, 0);
}

bool os_descriptor_pipe(int ends[2])
{
    return pipe(ends) == 0 && set_flags(ends, 2, O_NONBLOCK);
}

#endif
