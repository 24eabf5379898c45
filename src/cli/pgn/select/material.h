/* Selecting games that reach a balance of material. */
#ifndef PLB_CLI_PGN_SELECT_MATERIAL_H
#define PLB_CLI_PGN_SELECT_MATERIAL_H

#include "cli/cli.h"

typedef struct {
    bool wanted;
    int least[2][PLB_KING + 1], most[2][PLB_KING + 1]; /* by side and kind */
    int least_in_all, most_in_all;
} cli_material_test;

/* Reads text such as KRPvKR. False if it is not that. */
bool cli_material_read(cli_material_test *test, const char *text);
bool cli_material_is_reached(const cli_material_test *test, const plb_pgn_summary *game);

#endif
