#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

#include "os/file.h"
#include "os/posix/descriptor.h"
#include "os/sockets.h"

void os_prepare_sockets(void)
{
}

/* How likely it is that other devices reach this machine by an interface; 0 for not at all. */
static int reachability(const struct ifaddrs *interface)
{
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return 0;
    static const char *const bridges[] = { "docker", "br-", "virbr", "veth", "lxc", "vmnet" };
    for (size_t i = 0; i < sizeof bridges / sizeof *bridges; i++) {
        if (strncmp(interface->ifa_name, bridges[i], strlen(bridges[i])) == 0)
            return 1;
    }
    return interface->ifa_flags & IFF_POINTOPOINT ? 2 : 3;
}

bool os_lan_address(char text[OS_ADDRESS_SIZE])
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return false;
    int best = 0;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (reachability(each) > best) {
            best = reachability(each);
            inet_ntop(AF_INET, &((struct sockaddr_in *)each->ifa_addr)->sin_addr, text,
                      OS_ADDRESS_SIZE);
        }
    }
    freeifaddrs(all);
    return best > 0;
}

os_socket os_socket_for_listening(int family)
{
    int made = os_descriptor_socket(family), on = 1;
    if (made >= 0)
        setsockopt(made, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    return made;
}

void os_socket_close(os_socket socket)
{
    close(socket);
}

const char *os_socket_failure(void)
{
    return strerror(errno);
}

const char *os_lookup_failure(int code)
{
    return gai_strerror(code);
}

static ptrdiff_t moved(ssize_t count)
{
    if (count > 0)
        return count;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ptrdiff_t os_send(os_socket socket, const void *bytes, size_t count)
{
    return moved(send(socket, bytes, count, MSG_NOSIGNAL));
}

ptrdiff_t os_send_spans(os_socket socket, const os_span *spans, size_t count)
{
    if (count == 1)
        return os_send(socket, spans->bytes, spans->count);
    struct iovec parts[OS_MAX_SPANS];
    for (size_t i = 0; i < count; i++)
        parts[i] = (struct iovec){ (void *)spans[i].bytes, spans[i].count };
    struct msghdr message = { .msg_iov = parts, .msg_iovlen = count };
    return moved(sendmsg(socket, &message, MSG_NOSIGNAL));
}

ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size)
{
    return moved(recv(socket, bytes, size, 0));
}

void os_end_sending(os_socket socket)
{
    shutdown(socket, SHUT_WR);
}

int64_t os_prepare_to_serve(void)
{
    os_survive_failed_writes();
    struct rlimit files = { 0 };
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t limit = files.rlim_max > INT32_MAX ? INT32_MAX : files.rlim_max;
    /* macOS names a hard limit that it does not grant. */
    while (limit > files.rlim_cur &&
           setrlimit(RLIMIT_NOFILE, &(struct rlimit){ limit, files.rlim_max }) != 0)
        limit = limit / 2 > files.rlim_cur ? limit / 2 : files.rlim_cur;
    return (int64_t)limit;
}

bool os_waker_open(os_waker *waker)
{
    int ends[2];
    if (!os_descriptor_pipe(ends))
        return false;
    *waker = (os_waker){ .readable = ends[0], .writable = ends[1] };
    return true;
}

void os_waker_wake(const os_waker *waker)
{
    /* If the pipe is full, the loop will wake anyway. */
    while (write(waker->writable, "", 1) < 0 && errno == EINTR) {
    }
}

void os_waker_clear(const os_waker *waker)
{
    char bytes[256];
    while (read(waker->readable, bytes, sizeof bytes) == sizeof bytes) {
    }
}

bool os_await_socket(os_socket socket, bool writing, const os_waker *waker, int64_t ms)
{
    struct pollfd watched[] = { { .fd = socket, .events = writing ? POLLIN | POLLOUT : POLLIN },
                                { .fd = waker ? waker->readable : -1, .events = POLLIN } };
    return poll(watched, 2, ms > 0 ? (int)ms : 0) > 0 && watched[0].revents;
}
