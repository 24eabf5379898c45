/* Rules from a few words, for the tests in this folder. */
#ifndef PLB_TESTS_SNAKES_FIXTURES_H
#define PLB_TESTS_SNAKES_FIXTURES_H

#include "support/test.h"

typedef struct {
    const char *board; /* a board file's text; NULL: the classic board */
    const char *dice;  /* NULL: d6 */
    plb_snakes_finish finish;
    int32_t again_on;
    int32_t enter_on;
    const plb_snakes_effect *effect;
} setup;

static inline plb_status try_rules(plb_snakes_rules **rules, setup given, plb_error *error)
{
    plb_snakes_board_options effects = { sizeof effects, given.effect, given.effect != NULL };
    plb_snakes_board *board = NULL;
    plb_snakes_dice *dice = NULL;
    plb_status status = PLB_OK;
    *rules = NULL;
    if (given.board)
        status = plb_snakes_board_parse(&board, given.board, strlen(given.board), &effects, error);
    if (status == PLB_OK && given.dice)
        status = plb_snakes_dice_parse(&dice, given.dice, error);
    plb_snakes_rules_options options = { sizeof options, board,          dice,
                                         given.finish,   given.again_on, given.enter_on };
    if (status == PLB_OK)
        status = plb_snakes_rules_new(rules, &options, error);
    plb_snakes_board_free(board);
    plb_snakes_dice_free(dice);
    return status;
}

static inline plb_snakes_rules *make_rules(setup given)
{
    plb_snakes_rules *rules = NULL;
    plb_error error;
    if (try_rules(&rules, given, &error) != PLB_OK)
        fail_msg("%s", error.message);
    return rules;
}

#endif
