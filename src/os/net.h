/* Sockets, where libevent does not cover them. */
#ifndef PLB_OS_NET_H
#define PLB_OS_NET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The same type as libevent's. -1 is no socket. */
#ifdef _WIN32
typedef intptr_t os_socket;
#else
typedef int os_socket;
#endif

/* Comes before any use of a socket or an address. */
void os_prepare_sockets(void);

/* An IPv6 address, or an IPv4 address in its IPv6 form. */
typedef struct {
    uint8_t bytes[16];
} os_address;

enum {
    OS_ADDRESS_SIZE = 48
};

bool os_address_parse(const char *text, os_address *address);
bool os_address_is_v4(const os_address *address);
bool os_peer_address(os_socket socket, os_address *address);

/* This machine's IPv4 address on its local network, if it has one. Nothing is sent. */
bool os_lan_address(char text[OS_ADDRESS_SIZE]);

/* A listening socket that does not block, or -1 with the cause in `why`.
 * Port 0 is replaced by the one that the system chose. */
os_socket os_listen(const char *host, int *port, const char **why);

/* Turns off the delay that gathers small writes. */
void os_send_promptly(os_socket socket);

typedef struct {
    const void *bytes;
    size_t count;
} os_span;

enum {
    OS_MAX_SPANS = 64
};

/* These give the bytes moved, 0 if the socket is not ready, or -1 if it is closed or broken. */
ptrdiff_t os_send(os_socket socket, const void *bytes, size_t count);
ptrdiff_t os_send_spans(os_socket socket, const os_span *spans, size_t count);
ptrdiff_t os_receive(os_socket socket, void *bytes, size_t size);

void os_end_sending(os_socket socket);

/* Raises the limit on open files as far as allowed, and returns it. Makes a write to a closed
 * socket, or past the limit on a file's size, an error and not a signal. */
int64_t os_prepare_to_serve(void);

/* Lets another thread wake an event loop, which watches `readable`. */
typedef struct {
    os_socket readable, writable;
} os_waker;

bool os_waker_open(os_waker *waker);
void os_waker_close(os_waker *waker);
void os_waker_wake(const os_waker *waker);
void os_waker_clear(const os_waker *waker);

/* Waits up to `ms` until a socket can be read or, with `writing`, written, and returns whether it
 * can. A `waker` that is woken ends the wait. `socket` may be -1, and `waker` NULL. */
bool os_await_socket(os_socket socket, bool writing, const os_waker *waker, int64_t ms);

#endif
