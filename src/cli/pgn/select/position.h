/* Selecting games that reach a position. */
#ifndef PLB_CLI_PGN_SELECT_POSITION_H
#define PLB_CLI_PGN_SELECT_POSITION_H

#include "cli/cli.h"

typedef struct {
    bool wanted;
    plb_position position;
    size_t fields; /* how many of FEN's were given, and so must agree */
    plb_squares occupied;
} cli_position_test;

int cli_position_read(cli_position_test *test, const char *fen, const plb_rules *rules);
bool cli_position_is_reached(const cli_position_test *test, const plb_pgn_summary *game);

#endif
