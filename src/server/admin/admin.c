#include <stdio.h>
#include <stdlib.h>

#include "server/admin/internal.h"

admin *admin_open(core *owner, accounts *players, const char *location)
{
    admin self = { .core = owner, .accounts = players, .location = location };
    if (!store_is_url(location)) {
        plb_buffer path = { 0 };
        plb_buffer_printf(&path, "%s-download.tmp", location);
        self.copy_path = os_need(path.data);
        /* One that a crash left behind would outlast the erasure of a player. */
        remove(self.copy_path);
    }
    return os_copy(&self, sizeof self);
}

void admin_close(admin *self)
{
    if (self)
        free(self->copy_path);
    free(self);
}
