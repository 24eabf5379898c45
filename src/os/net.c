/* What is the same for sockets on every system. */
#include <stdio.h>
#include <string.h>

#include "os/sockets.h"

static const os_address v4_prefix = { { [10] = 0xFF, [11] = 0xFF } };

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} endpoint;

bool os_address_parse(const char *text, os_address *address)
{
    *address = v4_prefix;
    return inet_pton(AF_INET, text, address->bytes + 12) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

bool os_address_is_v4(const os_address *address)
{
    return memcmp(address->bytes, v4_prefix.bytes, 12) == 0;
}

bool os_peer_address(os_socket socket, os_address *address)
{
    endpoint peer = { .v6 = { 0 } };
    socklen_t size = sizeof peer;
    *address = v4_prefix;
    if (getpeername(socket, &peer.any, &size) != 0)
        return false;
    if (peer.any.sa_family == AF_INET)
        memcpy(address->bytes + 12, &peer.v4.sin_addr, 4);
    else
        memcpy(address->bytes, &peer.v6.sin6_addr, 16);
    return true;
}

static os_socket listen_at(const struct addrinfo *place, int *port, const char **why)
{
    os_socket listener = os_socket_for_listening(place->ai_family);
    endpoint bound = { .v6 = { 0 } };
    socklen_t size = sizeof bound;
    if (listener < 0 || bind(listener, place->ai_addr, (socklen_t)place->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0 || getsockname(listener, &bound.any, &size) != 0) {
        *why = os_socket_failure();
        if (listener >= 0)
            os_socket_close(listener);
        return -1;
    }
    *port = ntohs(bound.any.sa_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    return listener;
}

os_socket os_listen(const char *host, int *port, const char **why)
{
    /* Without /etc/hosts, as in a bare container, glibc would ask DNS for it. */
    if (host && strcmp(host, "localhost") == 0)
        host = "127.0.0.1";
    char service[16];
    snprintf(service, sizeof service, "%d", *port);
    struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
    struct addrinfo *places = NULL;
    int failure = getaddrinfo(host, service, &hints, &places);
    if (failure || !places) {
        *why = os_lookup_failure(failure);
        return -1;
    }
    /* A name may have both kinds of address, and more clients try IPv4. */
    const struct addrinfo *chosen = places;
    while (chosen && chosen->ai_family != AF_INET)
        chosen = chosen->ai_next;
    os_socket listener = listen_at(chosen ? chosen : places, port, why);
    freeaddrinfo(places);
    return listener;
}

void os_send_promptly(os_socket socket)
{
    int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
}

void os_waker_close(os_waker *waker)
{
    os_socket_close(waker->readable);
    os_socket_close(waker->writable);
}
