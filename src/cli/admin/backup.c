/* plyboard backup */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/admin/database.h"
#include "os/data.h"
#include "os/file.h"
#include "os/memory.h"

/* Whether `path` with an ending is `other` or, if that is NULL, exists. */
static bool companion_is(const char *path, const char *ending, const char *other)
{
    plb_buffer name = { 0 };
    plb_buffer_printf(&name, "%s%s", path, ending);
    bool same = os_same_file(os_need(name.data), other ? other : name.data);
    plb_buffer_free(&name);
    return same;
}

static int check_target(const char *location, const char *target, bool force)
{
    static const char *const endings[] = { "", "-wal", "-shm", "-lock" };
    for (size_t i = 0; i < PLB_COUNT(endings); i++) {
        if (companion_is(location, endings[i], target))
            return cli_fail("%s is part of the database; name another file", target);
    }
    /* SQLite would apply that log to the copy, and ruin it. */
    if (companion_is(target, "-wal", NULL))
        return cli_fail("%s is in use or was not closed, as %s-wal exists; name another file",
                        target, target);
    os_file_status status;
    bool exists = os_stat(target, &status);
    if (exists && status.is_folder)
        return cli_fail("%s is a folder; name a file in it", target);
    if (exists && !force)
        return cli_fail("%s exists; add --force to replace it", target);
    return CLI_DONE;
}

/* They quote a damaged file, which may hold any bytes. */
static void print_lines(char *text)
{
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        plb_utf8_make_printable(text);
        puts(text);
    }
}

static int copy(const char *location, const char *target, bool force)
{
    if (store_is_url(location))
        return cli_fail("backup copies a SQLite file, and --db is a URL; use pg_dump");
    if (check_target(location, target, force) != CLI_DONE)
        return CLI_FAULTY;
    char *draft = os_make_draft(target);
    if (!draft)
        return cli_fail("cannot write %s: %s", target, strerror(errno));
    plb_error error;
    plb_buffer damage = { 0 };
    int status = CLI_DONE;
    if (!store_backup(location, draft, &damage, &error)) {
        remove(draft);
        status = cli_fail("%s", error.message);
    } else if (!os_publish_draft(draft, target, force)) {
        status = cli_fail("cannot write %s: %s", target, strerror(errno));
    } else if (damage.length > 0) {
        print_lines(damage.data);
        status = cli_fail("%s is damaged. What could be saved is in %s, which a server can use",
                          location, target);
    } else {
        printf("Copied %s to %s\n", location, target);
    }
    plb_buffer_free(&damage);
    free(draft);
    return status;
}

static int run(const cli_args *args)
{
    if (args->operand_count != 1 || !*args->operands[0] || strcmp(args->operands[0], "-") == 0)
        return cli_usage(args, "name one file to write");
    char *location = cli_database_location(args);
    int status = location ? copy(location, args->operands[0], cli_flag(args, "force")) : CLI_FAULTY;
    free(location);
    return status;
}

const cli_command cli_backup = {
    .name = "backup",
    .operands = "FILE",
    .summary = "Copy the server's database, even while it runs",
    .details = "The copy is one whole file. To use it, give it to 'plyboard serve' as --db.\n"
               "Of a damaged database it saves what it can and lists the rest, with exit status 1.",
    .options =
        (const cli_option[]){
            CLI_DB_OPTION,
            { "force", NULL, "replace FILE if it exists" },
            { 0 },
        },
    .from_environment = true,
    .run = run,
};
