#include "server/util/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/utf8.h"
#include "os/system.h"

void server_log(const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    plb_utf8_make_printable(line);

    char stamp[32];
    struct tm utc = os_utc_time(os_wall_ms());
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &utc);
    fprintf(stderr, "%s %s\n", stamp, line);
    fflush(stderr);
}
