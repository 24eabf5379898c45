/* plyboard admin class */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/admin/database.h"
#include "cli/text_file.h"
#include "os/file.h"
#include "os/memory.h"
#include "server/roster/roster.h"
#include "store/tables/names.h"

static void report(roster_remark kind, size_t line, const char *message, void *user)
{
    char place[24] = "";
    if (line > 0)
        snprintf(place, sizeof place, ":%zu", line);
    if (kind == ROSTER_FAULT)
        cli_fail("%s%s: %s", (const char *)user, place, message);
    else if (kind == ROSTER_NOTE)
        cli_note("%s%s: %s", (const char *)user, place, message);
    else
        cli_warn("%s%s: %s", (const char *)user, place, message);
}

static bool read_columns(const cli_args *args, roster_columns *columns)
{
    const char *text = cli_value(args, "columns");
    if (!text || roster_parse_columns(text, columns))
        return true;
    cli_usage(args, "--columns takes up to %d columns, such as 2,1 or B,A, not \"%s\"",
              ROSTER_MAX_PARTS, text);
    return false;
}

static bool decode(const cli_args *args, const char *path, plb_buffer *bytes)
{
    const char *cause = roster_refuse_bytes(bytes->data, bytes->length);
    if (cause)
        cli_fail("%s: %s", path, cause);
    return !cause && cli_decode_text(args, path, bytes) == CLI_DONE;
}

static int read_list(const cli_args *args, roster *class)
{
    char *path = args->operands[0];
    roster_options options = { .skip_header = cli_flag(args, "skip-header"),
                               .most_names = ROSTER_MAX_NAMES,
                               .how_to_choose = ", as in --columns 2,1 for \"Smith, Ann\"",
                               .report = report,
                               .user = path };
    if (!read_columns(args, &options.columns))
        return CLI_USAGE;
    plb_buffer text = { 0 };
    int status = CLI_DONE;
    if (!cli_read_file(path, ROSTER_MAX_BYTES, "a list has at most 4 MiB", &text))
        status = CLI_FAULTY;
    else if (!decode(args, path, &text) ||
             !roster_read(class, plb_buffer_text(&text), text.length, &options))
        status = cli_fail("no players were made");
    plb_buffer_free(&text);
    return status;
}

static void explain_missing_code(const char *path, const roster *class, const credentials *pupils,
                                 size_t index)
{
    const roster_entry *entry = &class->entries[index];
    size_t first = 0;
    while (strcmp(pupils[first].player.id, pupils[index].player.id) != 0)
        first++;
    if (first < index)
        cli_warn("%s:%zu: left out \"%s\", who is also on line %zu", path, entry->line, entry->name,
                 class->entries[first].line);
    else
        cli_warn("%s:%zu: left out \"%s\", who is a player already", path, entry->line,
                 entry->name);
}

/* A spreadsheet would run a cell that starts like a formula. */
static void print_csv_row(const credentials *each)
{
    fputs(strchr("=+-@", each->player.name[0]) ? "\"'" : "\"", stdout);
    for (const char *c = each->player.name; *c; c++)
        printf("%s%c", *c == '"' ? "\"" : "", *c);
    printf("\",%s\r\n", each->code);
}

/* Gives false, with the cause in errno, if the codes could not be written. */
static bool print_codes(const cli_args *args, const roster *class, const credentials *pupils)
{
    size_t made = 0;
    if (cli_flag(args, "csv"))
        fputs("\ufeffName,Code\r\n", stdout); /* Excel needs the mark to read UTF-8 */
    for (size_t i = 0; i < class->count; i++) {
        const credentials *each = &pupils[i];
        made += *each->code != '\0';
        if (!*each->code)
            explain_missing_code(args->operands[0], class, pupils, i);
        else if (cli_flag(args, "csv"))
            print_csv_row(each);
        else if (cli_flag(args, "json"))
            cli_print_code_json(&each->player, each->code);
        else
            printf("%s  %s\n", each->code, each->player.name);
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        return false;
    fprintf(stderr, "Made %zu player%s.%s\n", made, made == 1 ? "" : "s",
            made ? " Keep the codes: they cannot be shown again." : "");
    if (made < class->count)
        fputs("If one who was left out is somebody else, add them under another name.\n"
              "For a lost code, run 'plyboard admin code NAME'.\n",
              stderr);
    return true;
}

typedef struct {
    size_t count;
    credentials *pupils; /* NULL if they were refused */
} enrolling;

static void enrolled(void *context, refusal refused, const credentials *pupils, size_t count)
{
    enrolling *self = context;
    self->count = count;
    if (refused.kind)
        cli_fail("%s", refused.message);
    else
        self->pupils = os_copy(pupils, count * sizeof *pupils);
}

static void erased(void *context, refusal refused, const store_player *before)
{
    (void)before;
    if (refused.kind)
        cli_fail("\"%s\" remains a player: %s", (const char *)context, refused.message);
}

/* Nobody could sign in as these players, and they would keep their names from the next attempt. */
static int withdraw(accounts *module, const enrolling *made)
{
    cli_fail("cannot write the codes: %s; erasing the new players", strerror(errno));
    clearerr(stdout);
    for (size_t i = 0; i < made->count; i++) {
        store_player *player = &made->pupils[i].player;
        if (*made->pupils[i].code)
            accounts_erase(module, &accounts_host, player->id, erased, player->name);
    }
    return CLI_FAULTY;
}

static int make_players(const cli_args *args, const roster *class)
{
    if (cli_flag(args, "dry-run")) {
        for (size_t i = 0; i < class->count; i++)
            puts(class->entries[i].name);
        return CLI_DONE;
    }
    cli_modules modules;
    if (!cli_modules_open(&modules, args, STORE_FOUNDER))
        return CLI_FAULTY;
    const char **names = (const char **)os_alloc(class->count * sizeof *names);
    for (size_t i = 0; i < class->count; i++)
        names[i] = class->entries[i].name;
    enrolling result = { 0 };
    accounts_enrol(modules.accounts, &accounts_host,
                   &(enrolment){ names, class->count, .number = cli_flag(args, "number") },
                   enrolled, &result);
    int status = result.pupils ? CLI_DONE : CLI_FAULTY;
    os_survive_failed_writes();
    if (result.pupils && !print_codes(args, class, result.pupils))
        status = withdraw(modules.accounts, &result);
    free(result.pupils);
    free((void *)names);
    cli_modules_close(&modules);
    return status;
}

static int run(const cli_args *args)
{
    if (args->operand_count != 1)
        return cli_usage(args, "name one file, or - for standard input");
    if (cli_flag(args, "csv") && cli_flag(args, "json"))
        return cli_usage(args, "choose --csv or --json");
    roster class = { 0 };
    int status = read_list(args, &class);
    if (status == CLI_DONE)
        status = make_players(args, &class);
    free(class.entries);
    return status;
}

const cli_command cli_admin_class = {
    .name = "admin class",
    .operands = "FILE",
    .summary = "Make players from a list of names, and print their sign-in codes",
    .details = "FILE is text with a name on each line, or CSV from a spreadsheet; - is standard\n"
               "input. A name that is taken is left out, so a longer list can be given again.",
    .options =
        (const cli_option[]){
            CLI_DB_OPTION,
            { "dry-run", NULL, "only show the names that the file holds" },
            { "number", NULL, "if Ann is taken, make Ann 2" },
            { "columns", "LIST", "the columns to join into a name, such as 2,1 or B,A" },
            { "skip-header", NULL, "the first row, under any titles, holds headings" },
            CLI_ENCODING_OPTION,
            { "csv", NULL, "print names and codes for a spreadsheet" },
            { "json", NULL, "print a line of JSON for each" },
            { 0 },
        },
    .from_environment = true,
    .run = run,
};
