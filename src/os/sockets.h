/* What net.c needs of each system. Nothing outside src/os/ includes this. */
#ifndef PLB_OS_SOCKETS_H
#define PLB_OS_SOCKETS_H

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

#include "os/net.h"

/* A socket that does not block, and can have a port that a server has just left, but not one that
 * another is listening on. -1 on failure. */
os_socket os_socket_for_listening(int family);
void os_socket_close(os_socket socket);

/* Why the last call on a socket failed, and why getaddrinfo() did. */
const char *os_socket_failure(void);
const char *os_lookup_failure(int code);

#endif
