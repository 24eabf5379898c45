#include "store/store.h"

#include <string.h>

#include "os/file.h"
#include "store/postgres/postgres.h"
#include "store/sqlite/sqlite.h"

bool store_is_url(const char *location)
{
    /* A file that exists is a file, whatever its name. */
    return strstr(location, "://") ||
           (postgres_is_keyword_string(location) && !os_exists(location));
}

store *store_open(const char *location, store_role role, plb_error *error)
{
    return store_is_url(location) ? postgres_open(location, role, error)
                                  : sqlite_open(location, role, error);
}

bool store_is_taken(const char *location, plb_error *error)
{
    return !store_is_url(location) && sqlite_is_taken(location, error);
}

bool store_backup(const char *location, const char *copy, plb_buffer *damage, plb_error *error)
{
    return sqlite_backup(location, copy, damage, error);
}

void store_describe(const char *location, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    if (store_is_url(location))
        postgres_describe(location, &out);
    else
        plb_buffer_puts(&out, location);
}

char *store_default_location(void)
{
    return sqlite_default_path();
}
