/* plyboard snakes board */
#include <stdlib.h>

#include "cli/snakes/setup.h"

static int print_file(const plb_snakes_board *board)
{
    size_t size = plb_snakes_board_write(board, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return cli_fail("out of memory");
    plb_snakes_board_write(board, text, size);
    fputs(text, stdout);
    free(text);
    return CLI_DONE;
}

static int run(const cli_args *args)
{
    plb_snakes_rules *rules = NULL;
    int status = cli_snakes_rules(args, &rules);
    if (status == CLI_DONE)
        status = print_file(plb_snakes_rules_board(rules));
    plb_snakes_rules_free(rules);
    return status;
}

const cli_command cli_snakes_board = {
    .name = "snakes board",
    .summary = "Check a snakes and ladders board, and print it as a board file",
    .options = (const cli_option[]){ CLI_SNAKES_BOARD_OPTION, CLI_SNAKES_RULES_OPTIONS, { 0 } },
    .run = run,
};
