/* Writes the man page from the commands' own tables: make_manual FILE */
#include "cli/cli.h"

#define COMMAND(name) extern const cli_command cli_##name;
#include "cli/commands.def"
#undef COMMAND

/* Writes text so that roff reads none of it as a request. */
static void put_text(FILE *out, const char *text)
{
    for (bool starts_line = true; *text; starts_line = *text++ == '\n') {
        if (starts_line && (*text == '.' || *text == '\''))
            fputs("\\&", out);
        if (*text == '-' || *text == '\\')
            fputc('\\', out);
        fputc(*text, out);
    }
}

static void put_between(FILE *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    fputs(before, out);
    put_text(out, text);
    fputs(after, out);
}

static void put_command(FILE *out, const cli_command *command)
{
    put_between(out, ".SS plyboard ", command->name, " \\fR[\\fIOPTIONS\\fR]");
    put_between(out, " \\fI", command->operands, "\\fR");
    put_between(out, "\n", command->summary, ".\n");
    put_between(out, ".PP\n.nf\n", command->details, "\n.fi\n");
    if (command->from_environment)
        fputs(".PP\nEach option is also read from a variable; see ENVIRONMENT.\n", out);
    for (const cli_option *option = command->options; option->name; option++) {
        put_between(out, ".TP\n\\fB\\-\\-", option->name, "\\fR");
        put_between(out, " \\fI", option->value, "\\fR");
        put_between(out, "\n", option->help, "\n");
    }
}

int main(int argc, char **argv)
{
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out)
        return cli_fail("usage: make_manual FILE, which must be writable");
    fprintf(out, ".TH PLYBOARD 1 \"\" \"plyboard %s\"\n", plb_version());
    fputs(".SH NAME\n"
          "plyboard \\- a referee and game server for chess, its variants, and snakes and ladders\n"
          ".SH SYNOPSIS\n"
          "\\fBplyboard\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.br\n"
          "\\fBplyboard\\fR \\fB\\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
          ".SH DESCRIPTION\n"
          "Results go to standard output, and diagnostics to standard error.\n"
          "A file named \\fB\\-\\fR is standard input.\n"
          ".SH COMMANDS\n",
          out);
#define COMMAND(name) put_command(out, &cli_##name);
#include "cli/commands.def"
    fputs(".SH EXIT STATUS\n"
          "0 if the work is done, 1 if the input was faulty, 2 for wrong usage.\n"
          ".SH ENVIRONMENT\n"
          ".TP\n.B NO_COLOR\nDraw boards without colour.\n"
          ".TP\n.BI PLYBOARD_ SOME_NAME\n"
          "The default of \\fB\\-\\-some\\-name\\fR, in the commands that say so.\n"
          ".SH SEE ALSO\n"
          "The manual is in \\fIshare/doc/plyboard\\fR, under the installation's prefix.\n",
          out);
    return fclose(out) == 0 ? CLI_DONE : cli_fail("cannot write %s", argv[1]);
}
