/* Selecting games by their main line: a position, material, the length and the ending. */
#ifndef PLB_CLI_PGN_SELECT_MOVES_H
#define PLB_CLI_PGN_SELECT_MOVES_H

#include "cli/cli.h"
#include "cli/pgn/select/material.h"
#include "cli/pgn/select/position.h"

typedef struct {
    long long least_plies, most_plies;
    uint32_t endings; /* bit n stands for plb_reason n */
    cli_position_test position;
    cli_material_test material;
} cli_move_tests;

/* Reads the options, or reports what is wrong. Returns the exit status. `rules` are those of
 * --variant, or NULL. */
int cli_move_tests_read(cli_move_tests *tests, const cli_args *args, const plb_rules *rules);

/* Whether they need a summary from plb_pgn_read_moves(), or one from plb_pgn_check() will do. */
bool cli_move_tests_need_moves(const cli_move_tests *tests);

bool cli_move_tests_pass(const cli_move_tests *tests, const plb_pgn_summary *game);

#endif
