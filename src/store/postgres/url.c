/* A database's URL may hold a password, so it is never shown as it was given. */
#include <string.h>

#include "store/postgres/link.h"

const char *pg_url_fault(const char *url)
{
    if (!strstr(url, "://"))
        return "libpq's keyword=value form is not taken; give a URL that starts with postgresql://,"
               " or put ./ before the name of a file";
    if (strncmp(url, "postgresql://", 13) != 0 && strncmp(url, "postgres://", 11) != 0)
        return "the database must be a file, or a URL that starts with postgresql://";
    /* libpq would take a part of such a password for a host or a port, and quote it. */
    const char *rest = strstr(url, "://") + 3;
    const char *last_at = strrchr(rest, '@');
    if (last_at && last_at != rest + strcspn(rest, "@/?"))
        return "in the database's URL, write @ as %40, / as %2F and ? as %3F in a name or password";
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool valid = options != NULL;
    for (const PQconninfoOption *each = options; valid && each->keyword; each++) {
        if (each->val && strcmp(each->keyword, "port") == 0)
            valid = !each->val[strspn(each->val, "0123456789,")];
    }
    PQconninfoFree(options);
    return valid ? NULL
                 : "the database's URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME"
                   "?OPTION=VALUE, with known options and % written as %25";
}

static const char *option_named(const PQconninfoOption *options, const char *name)
{
    for (; options && options->keyword; options++) {
        if (options->val && *options->val && strcmp(options->keyword, name) == 0)
            return options->val;
    }
    return NULL;
}

void postgres_describe(const char *url, plb_buffer *out)
{
    PQconninfoOption *options = pg_url_fault(url) ? NULL : PQconninfoParse(url, NULL);
    const char *name = option_named(options, "dbname");
    const char *hosts = option_named(options, "host");
    plb_buffer_puts(out, "the PostgreSQL database");
    if (name)
        plb_buffer_printf(out, " %s", name);
    if (hosts)
        plb_buffer_printf(out, " at %s", hosts);
    PQconninfoFree(options);
}
