/* libevent waits with select() here, which takes only sockets. */
#include "os/sockets.h"

/* These need winsock2.h first. */
#include <event2/util.h>
#include <iphlpapi.h>
#include <stdlib.h>

void os_prepare_sockets(void)
{
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
}

/* select() looks at every socket in each turn, but sets no limit. */
int64_t os_prepare_to_serve(void)
{
    return INT32_MAX;
}

/* ---- This machine's address ---- */

/* How likely it is that other devices reach this machine by an adapter; 0 for not at all. Those of
 * virtual machines have no gateway, and those of most VPNs are neither Wi-Fi nor Ethernet. */
static int reachability(const IP_ADAPTER_ADDRESSES *adapter)
{
    if (adapter->OperStatus != IfOperStatusUp || !adapter->FirstUnicastAddress ||
        adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
        return 0;
    bool wireless = adapter->IfType == IF_TYPE_IEEE80211;
    if (!wireless && adapter->IfType != IF_TYPE_ETHERNET_CSMACD)
        return 1;
    return 2 + wireless + (adapter->FirstGatewayAddress ? 2 : 0);
}

bool os_lan_address(char text[OS_ADDRESS_SIZE])
{
    ULONG size = 256 << 10; /* room for some hundred adapters */
    IP_ADAPTER_ADDRESSES *all = malloc(size);
    bool listed = all && GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all,
                                              &size) == NO_ERROR;
    int best = 0;
    for (const IP_ADAPTER_ADDRESSES *each = listed ? all : NULL; each; each = each->Next) {
        if (reachability(each) > best) {
            best = reachability(each);
            struct sockaddr *address = each->FirstUnicastAddress->Address.lpSockaddr;
            inet_ntop(AF_INET, &((struct sockaddr_in *)address)->sin_addr, text, OS_ADDRESS_SIZE);
        }
    }
    free(all);
    return best > 0;
}

/* ---- Sockets ---- */

static os_socket new_socket(int family)
{
    return (os_socket)WSASocketW(family, SOCK_STREAM, 0, NULL, 0,
                                 WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

static bool never_block(os_socket socket)
{
    u_long on = 1;
    return ioctlsocket(socket, FIONBIO, &on) == 0;
}

/* With SO_REUSEADDR, Windows would let two servers share a port. It needs no option to restart. */
os_socket os_socket_for_listening(int family)
{
    os_socket made = new_socket(family);
    if (made >= 0)
        never_block(made);
    return made;
}

void os_socket_close(os_socket socket)
{
    closesocket(socket);
}

/* Windows's own texts are long, and would be the only words in another language. */
const char *os_socket_failure(void)
{
    switch (WSAGetLastError()) {
    case WSAEADDRINUSE:
        return "Address already in use";
    case WSAEACCES:
        return "Windows or another program has reserved that port";
    case WSAEADDRNOTAVAIL:
        return "Cannot assign requested address";
    case WSAEAFNOSUPPORT:
        return "Address family not supported";
    default:
        return "The network is not available";
    }
}

const char *os_lookup_failure(int code)
{
    return code == EAI_AGAIN ? "Temporary failure in name resolution" : "Name not known";
}

static ptrdiff_t moved(ptrdiff_t count)
{
    if (count > 0)
        return count;
    return count < 0 && WSAGetLastError() == WSAEWOULDBLOCK ? 0 : -1;
}

/* While its buffer has any room, Windows takes all that it is offered. A large write would hide a
 * peer that does not read, and escape the limits on unsent output. */
ptrdiff_t os_send_spans(os_socket socket, const os_span *spans, size_t count)
{
    enum {
        PIECE = 64 << 10
    };
    ptrdiff_t total = 0;
    for (size_t first = 0, offset = 0; first < count;) {
        WSABUF parts[OS_MAX_SPANS];
        DWORD used = 0, offered = 0, sent = 0;
        while (first < count && offered < PIECE) {
            size_t left = spans[first].count - offset;
            ULONG length = left < PIECE - offered ? (ULONG)left : PIECE - offered;
            parts[used++] = (WSABUF){ length, (char *)spans[first].bytes + offset };
            offered += length;
            offset = length < left ? offset + length : 0;
            first += length == left;
        }
        if (WSASend(socket, parts, used, &sent, 0, NULL, NULL) != 0)
            return total > 0 ? total : moved(-1);
        total += sent;
        if (sent < offered)
            break;
    }
    return total;
}

ptrdiff_t os_send(os_socket socket, const void *bytes, size_t count)
{
    return os_send_spans(socket, &(os_span){ bytes, count }, 1);
}

ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size)
{
    return moved(recv(socket, bytes, size < INT_MAX ? (int)size : INT_MAX, 0));
}

void os_end_sending(os_socket socket)
{
    shutdown(socket, SD_SEND);
}

/* ---- Waking and waiting ---- */

bool os_waker_open(os_waker *waker)
{
    evutil_socket_t ends[2];
    if (evutil_socketpair(AF_INET, SOCK_STREAM, 0, ends) != 0)
        return false;
    *waker = (os_waker){ .readable = ends[0], .writable = ends[1] };
    never_block(waker->readable);
    os_send_promptly(waker->writable);
    return true;
}

/* This end blocks. Otherwise Wine would refuse the byte while another thread is still in its own
 * send(), though the loop may have read that one already. Too few are ever unread to fill it. */
void os_waker_wake(const os_waker *waker)
{
    send(waker->writable, "", 1, 0);
}

void os_waker_clear(const os_waker *waker)
{
    char bytes[256];
    while (recv(waker->readable, bytes, sizeof bytes, 0) == sizeof bytes) {
    }
}

/* Before Windows 10 version 2004, WSAPoll() does not report a connection that was refused. */
bool os_await_socket(os_socket socket, bool writing, const os_waker *waker, int64_t ms)
{
    fd_set readable = { 0 }, writable = { 0 }, failed = { 0 };
    if (socket >= 0) {
        FD_SET((SOCKET)socket, &readable);
        FD_SET((SOCKET)socket, &failed);
        if (writing)
            FD_SET((SOCKET)socket, &writable);
    }
    if (waker)
        FD_SET((SOCKET)waker->readable, &readable);
    ms = ms > 0 ? ms : 0;
    if (readable.fd_count == 0) {
        Sleep((DWORD)ms);
        return false;
    }
    struct timeval most = { .tv_sec = (long)(ms / 1000), .tv_usec = (long)(ms % 1000 * 1000) };
    return select(0, &readable, &writable, &failed, &most) > 0 &&
           (FD_ISSET(socket, &readable) || writable.fd_count > 0 || failed.fd_count > 0);
}
