/* Requests to stop: SIGINT and SIGTERM, or on Windows Ctrl-C and the closing of the window. */
#ifndef PLB_OS_STOP_H
#define PLB_OS_STOP_H

#include "os/net.h"

/* From now on such a request wakes `waker`. With NULL, it ends the process again. Windows gives a
 * process whose window was closed five seconds to exit. */
void os_catch_stop(const os_waker *waker);

#endif
