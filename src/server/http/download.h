/* A long answer that is read from storage in parts, each only when the last has been sent. */
#ifndef PLB_SERVER_HTTP_DOWNLOAD_H
#define PLB_SERVER_HTTP_DOWNLOAD_H

#include "server/http/stream.h"

typedef struct {
    /* Starts to read a part, which must end in download_part_done(). */
    void (*read)(void *owner);

    /* Once, when the answer is over and no read is under way. */
    void (*release)(void *owner);
    void *owner;

    stream *stream; /* NULL once it has closed, while a part is still to come */
    bool reading;
} download;

/* As stream_start(). The first three members must be set. `release` may be called at once. */
void download_start(download *self, call *from, const char *type, const char *headers);

/* Does nothing if the client has gone. */
void download_send(download *self, const plb_buffer *text);

/* A failure breaks the connection, so that the client sees it. This may call `release`. */
void download_part_done(download *self, bool failed, bool more);

#endif
