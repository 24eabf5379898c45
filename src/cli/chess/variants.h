/* The rules that --variant and --variant-file name. They last until the program ends. */
#ifndef PLB_CLI_CHESS_VARIANTS_H
#define PLB_CLI_CHESS_VARIANTS_H

#include "cli/cli.h"

/* The functions that return an int report what is wrong, and give the exit status. */

/* The rules of --variant, from --variant-file, built in, or a beginners' game. Without --variant:
 * the file's only variant, or NULL if there is no file either. */
int cli_chosen_rules(const cli_args *args, const plb_rules **rules);

/* Every variant in --variant-file and then the beginners' games, in a list that ends with NULL. */
int cli_given_variants(const cli_args *args, const plb_rules *const **variants);

/* Of the variants that those above have read, the one of that name, or NULL. */
const plb_rules *cli_find_file_variant(const char *name, void *unused);

#endif
