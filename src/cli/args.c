/* Options and help, driven by each command's table. */
#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/cli.h"
#include "os/launch.h"
#include "os/memory.h"

enum {
    FIRST_OPTION = 256
}; /* getopt_long() codes, clear of every letter */

static int print_help(const cli_command *command)
{
    printf("Usage: plyboard %s [OPTIONS]%s%s\n\n%s.\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "", command->summary);
    if (command->details)
        printf("\n%s\n", command->details);
    printf("\nOptions:\n");
    for (const cli_option *option = command->options; option->name; option++) {
        char left[64];
        snprintf(left, sizeof left, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %-26s %s\n", left, option->help);
    }
    printf("  %-26s %s\n", "--help", "show this help");
    if (command->from_environment)
        printf(
            "\nEach option is also read from a variable: --some-name from PLYBOARD_SOME_NAME.\n");
    return CLI_DONE;
}

static const char *from_environment(const cli_option *option)
{
    char name[64];
    snprintf(name, sizeof name, "PLYBOARD_%s", option->name);
    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : plb_upper(*c));
    const char *value = getenv(name);
    if (!value || !*value)
        return NULL;
    static const char *const off[] = { "0", "false", "no", "off" };
    for (size_t i = 0; !option->value && i < PLB_COUNT(off); i++) {
        if (plb_is_word(value, strlen(value), off[i]))
            return NULL;
    }
    return value;
}

/* getopt_long() takes any unique prefix, which the next new option could break. */
static bool is_spelled_out(const char *word, const char *name)
{
    return strcspn(word + 2, "=") == strlen(name);
}

/* Whether the shell has split a FEN at its spaces. */
static bool has_loose_fen(const cli_args *args)
{
    return (cli_flag(args, "fen") || cli_flag(args, "position")) && args->operand_count > 0 &&
           (strcmp(args->operands[0], "w") == 0 || strcmp(args->operands[0], "b") == 0);
}

/* `given` has room for every argument. */
static int parse_and_run(const cli_command *command, int argc, char **argv, cli_given *given)
{
    cli_args args = { .command = command, .given = given };
    struct option table[CLI_MAX_OPTIONS + 2] = { { "help", no_argument, NULL, 'h' } };
    for (int i = 0; command->options[i].name; i++) {
        assert(i < CLI_MAX_OPTIONS);
        const cli_option *option = &command->options[i];
        table[i + 1] = (struct option){ .name = option->name,
                                        .has_arg = option->value ? required_argument : no_argument,
                                        .val = FIRST_OPTION + i };
        if (command->from_environment)
            args.values[i] = from_environment(option);
    }

    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == 'h')
            return print_help(command);
        if (code == ':')
            return cli_usage(&args, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_OPTION)
            return cli_usage(&args, "--%s takes no value", table[optopt - FIRST_OPTION + 1].name);
        if (code == '?' && optopt > 0)
            return cli_usage(&args, "unknown option -%c", optopt);
        if (code == '?')
            return cli_usage(&args, "unknown option %s", argv[optind - 1]);
        const char *word = argv[optind - (optarg == argv[optind - 1] ? 2 : 1)];
        const char *name = command->options[code - FIRST_OPTION].name;
        if (!is_spelled_out(word, name))
            return cli_usage(&args, "unknown option %s; did you mean --%s?", word, name);
        args.values[code - FIRST_OPTION] = optarg ? optarg : "";
        given[args.given_count++] = (cli_given){ name, optarg ? optarg : "" };
    }
    args.operands = argv + optind;
    args.operand_count = argc - optind;
    if (has_loose_fen(&args))
        return cli_usage(&args, "put the whole FEN in quotes");
    if (!command->operands && args.operand_count > 0)
        return cli_usage(&args, "unexpected argument \"%s\"", args.operands[0]);
    if (command->operands && strcmp(command->operands, "FILE...") == 0)
        os_expand_wildcards(&args.operands, &args.operand_count);
    return command->run(&args);
}

int cli_run(const cli_command *command, int argc, char **argv)
{
    cli_given *given = os_alloc((size_t)argc * sizeof *given);
    int status = parse_and_run(command, argc, argv, given);
    free(given);
    return status;
}

const char *cli_value(const cli_args *args, const char *name)
{
    for (size_t i = 0; args->command->options[i].name; i++) {
        if (strcmp(args->command->options[i].name, name) == 0)
            return args->values[i];
    }
    return NULL;
}

bool cli_flag(const cli_args *args, const char *name)
{
    return cli_value(args, name) != NULL;
}

bool cli_parse_number(const cli_args *args, const char *what, const char *text, long long least,
                      long long most, long long *number)
{
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || value < least || value > most) {
        cli_usage(args, "%s must be a whole number from %lld to %lld, not \"%s\"", what, least,
                  most, text);
        return false;
    }
    *number = value;
    return true;
}

bool cli_number(const cli_args *args, const char *name, long long least, long long most,
                long long *number)
{
    const char *text = cli_value(args, name);
    char what[64];
    snprintf(what, sizeof what, "--%s", name);
    return !text || cli_parse_number(args, what, text, least, most, number);
}
