/* Any text as dice. Those that are read must give only rolls that the rules accept. */
#include <plyboard/snakes.h>

#include "base/buffer.h"
#include "fuzz.h"

static void check_rolls(const plb_snakes_dice *dice)
{
    plb_snakes_board *board = NULL;
    REQUIRE(plb_snakes_board_new(&board, 5, NULL, 0, NULL, NULL) == PLB_OK);
    plb_snakes_rules_options options = { sizeof options, board, dice,
                                         .finish = PLB_SNAKES_OVERSHOOT };
    plb_snakes_rules *rules = NULL;
    REQUIRE(plb_snakes_rules_new(&rules, &options, NULL) == PLB_OK);
    plb_snakes_position start;
    REQUIRE(plb_snakes_start(&start, 2, NULL) == PLB_OK);
    plb_random random = plb_random_seeded(1);
    for (uint32_t i = 0; i < 50; i++) {
        plb_snakes_roll roll = plb_snakes_dice_roll(dice, &random, i);
        plb_snakes_turn turn;
        REQUIRE(plb_snakes_play(rules, &start, roll.total, &turn, NULL, 0, NULL) == PLB_OK);
        for (int32_t die = 0; die < roll.count; die++)
            roll.total -= roll.faces[die];
        REQUIRE(roll.total == 0);
    }
    plb_snakes_rules_free(rules);
    plb_snakes_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = plb_text_copy((const char *)data, size);
    REQUIRE(text);
    plb_snakes_dice *dice = NULL;
    if (plb_snakes_dice_parse(&dice, text, NULL) == PLB_OK)
        check_rolls(dice);
    plb_snakes_dice_free(dice);
    free(text);
    return 0;
}
