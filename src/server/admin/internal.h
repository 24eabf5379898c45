/* What the files of admin share. */
#ifndef PLB_SERVER_ADMIN_INTERNAL_H
#define PLB_SERVER_ADMIN_INTERNAL_H

#include "os/memory.h"
#include "server/admin/admin.h"

struct admin {
    core *core;
    accounts *accounts;
    const char *location;

    /* Where a backup is written, until it has been opened for reading. NULL on PostgreSQL. */
    char *copy_path;
    bool copying;
    size_t open_backups;
};

#endif
