/* New descriptors that other programs do not inherit. Without Linux's flags, a program that starts
 * at the same moment may. */
#ifndef PLB_OS_POSIX_DESCRIPTOR_H
#define PLB_OS_POSIX_DESCRIPTOR_H

#include <stdbool.h>

/* A stream socket that does not block, or -1. */
int os_descriptor_socket(int family);

/* Connected sockets, which block. */
bool os_descriptor_socket_pair(int ends[2]);

/* A pipe that does not block. */
bool os_descriptor_pipe(int ends[2]);

#endif
