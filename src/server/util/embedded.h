/* Files that cmake/Embed.cmake puts into the program. */
#ifndef PLB_SERVER_UTIL_EMBEDDED_H
#define PLB_SERVER_UTIL_EMBEDDED_H

#include <stddef.h>

/* An array of these ends with { 0 }. */
typedef struct {
    const char *name;
    const unsigned char *bytes; /* followed by a NUL */
    size_t size;
    const char *digest; /* changes with the bytes; fit for an ETag */
} embedded_file;

/* The files of api/openapi/, with base.json first. */
extern const embedded_file embedded_api[];

/* The files that web/build.js writes, each compressed and named with ".gz". */
extern const embedded_file embedded_page[];

#endif
