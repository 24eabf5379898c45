/* Finds the command that the arguments name, and runs it. */
#include <errno.h>
#include <string.h>

#include "cli/cli.h"
#include "os/launch.h"
#include "os/net.h"
#include "os/terminal.h"

#define COMMAND(name) extern const cli_command cli_##name;
#include "cli/commands.def"
#undef COMMAND

extern const cli_command cli_double_click;

static const cli_command *const commands[] = {
#define COMMAND(name) &cli_##name,
#include "cli/commands.def"
#undef COMMAND
    NULL
};

/* The rest of a command's name after `word`: "" or its second word. NULL if it starts otherwise. */
static const char *after_word(const char *name, const char *word)
{
    size_t length = strcspn(name, " ");
    if (strlen(word) != length || strncmp(name, word, length) != 0)
        return NULL;
    return name + length + (name[length] == ' ');
}

/* Lists every command, or those whose first word is `group`. */
static void list_commands(FILE *out, const char *group)
{
    fprintf(out, "Usage: plyboard COMMAND [OPTIONS]\n\nCommands:\n");
    for (size_t i = 0; commands[i]; i++) {
        if (!group || after_word(commands[i]->name, group))
            fprintf(out, "  %-21s %s\n", commands[i]->name, commands[i]->summary);
    }
    fprintf(out,
            "\n'plyboard COMMAND --help' tells more. 'plyboard --version' shows the version.\n");
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int dispatch(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--version") == 0) {
        printf("plyboard %s\n", plb_version());
        return CLI_DONE;
    }
    if (argc > 2 && strcmp(argv[1], "help") == 0) {
        /* "help pgn check" is "pgn check --help". */
        static char help[] = "--help";
        memmove((void *)&argv[1], (const void *)&argv[2], (size_t)(argc - 2) * sizeof *argv);
        argv[argc - 1] = help;
    }
    const char *group = NULL;
    for (size_t i = 0; argc > 1 && commands[i]; i++) {
        const char *rest = after_word(commands[i]->name, argv[1]);
        if (!rest)
            continue;
        if (*rest == '\0')
            return cli_run(commands[i], argc - 1, argv + 1);
        if (argc > 2 && strcmp(rest, argv[2]) == 0)
            return cli_run(commands[i], argc - 2, argv + 2);
        group = argv[1];
    }
    const char *unknown = argv[argc < 2 ? argc : group ? 2 : 1];
    if (unknown && asks_for_help(unknown)) {
        list_commands(stdout, group);
        return CLI_DONE;
    }
    if (unknown)
        cli_fail("unknown command \"%s\"", unknown);
    list_commands(stderr, group);
    return CLI_USAGE;
}

int main(int argc, char **argv)
{
    os_prepare_streams();
    os_prepare_sockets();
    int status = argc == 1 && os_has_own_window() ? cli_run(&cli_double_click, argc, argv)
                                                  : dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_fail("cannot write the output: %s", strerror(errno));
    return status;
}
