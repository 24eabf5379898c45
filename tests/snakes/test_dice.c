/* Dice are unbiased, repeat from a seed, and refuse bad descriptions. */
#include <math.h>

#include "snakes/fixtures.h"

static plb_snakes_dice *parse(const char *text)
{
    plb_snakes_dice *dice = NULL;
    assert_ok(plb_snakes_dice_parse(&dice, text, NULL));
    return dice;
}

static void rolls_follow_their_weights(void **state)
{
    (void)state;
    static const struct {
        const char *dice;
        double total;
        double weights[13]; /* by roll */
    } cases[] = {
        { "d6", 6, { 0, 1, 1, 1, 1, 1, 1 } },
        { " 2D6 ", 36, { 0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1 } },
        { "weights: 1, 0, .5, 2.5, 0", 4, { 0, 1, 0, 0.5, 2.5 } },
    };
    const int rolls = 100000;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_snakes_dice *dice = parse(cases[i].dice);
        plb_random random = plb_random_seeded(i);
        int counts[13] = { 0 };
        for (int n = 0; n < rolls; n++) {
            int32_t roll = plb_snakes_dice_roll(dice, &random, 0).total;
            assert_in_range(roll, 1, 12);
            counts[roll]++;
        }
        for (int roll = 1; roll <= 12; roll++) {
            double expected = rolls * cases[i].weights[roll] / cases[i].total;
            assert_true(fabs(counts[roll] - expected) <= 4 * sqrt(expected));
        }
        plb_snakes_dice_free(dice);
    }
}

/* A face is one more than the remainder by six of SplitMix64's published outputs for 1234567. */
static void a_seed_gives_the_same_rolls_everywhere(void **state)
{
    (void)state;
    static const uint64_t outputs[] = { 6457827717110365317U, 3203168211198807973U,
                                        9817491932198370423U, 4593380528125082431U,
                                        16408922859458223821U };
    plb_snakes_dice *dice = parse("5d6");
    plb_random random = plb_random_seeded(1234567);
    plb_snakes_roll roll = plb_snakes_dice_roll(dice, &random, 0);
    assert_int_equal(roll.count, 5);
    for (size_t i = 0; i < PLB_COUNT(outputs); i++)
        assert_int_equal(roll.faces[i], 1 + outputs[i] % 6);
    plb_snakes_dice_free(dice);
}

static void a_script_repeats(void **state)
{
    (void)state;
    plb_snakes_dice *dice = parse("script:3,9,1");
    plb_random random = plb_random_seeded(0);
    static const int32_t rolls[] = { 3, 9, 1, 3, 9 };
    for (uint32_t i = 0; i < PLB_COUNT(rolls); i++)
        assert_int_equal(plb_snakes_dice_roll(dice, &random, i).total, rolls[i]);
    plb_snakes_dice_free(dice);
}

static int32_t show_number(plb_random *random, uint32_t index, void *user)
{
    (void)random;
    (void)index;
    return *(const int32_t *)user;
}

static void the_callers_own_dice_are_checked(void **state)
{
    (void)state;
    int32_t number = 2;
    plb_snakes_dice *dice = NULL;
    assert_int_equal(
        plb_snakes_dice_custom(&dice, show_number, &number, 2, (double[]){ 1, NAN }, NULL),
        PLB_ERR_ARGUMENT);
    assert_ok(plb_snakes_dice_custom(&dice, show_number, &number, 3, NULL, NULL));
    plb_snakes_rules *rules = NULL;
    plb_snakes_rules_options options = { .size = sizeof options, .dice = dice };
    assert_ok(plb_snakes_rules_new(&rules, &options, NULL));
    plb_snakes_game *game = NULL;
    assert_ok(plb_snakes_game_new(&game, rules, NULL, NULL));
    assert_ok(plb_snakes_game_roll(game, NULL));
    number = 4;
    assert_int_equal(plb_snakes_game_roll(game, NULL), PLB_ERR_ILLEGAL);
    assert_int_equal(plb_snakes_game_position(game).squares[0], 2);
    assert_int_equal(plb_snakes_game_position(game).turn, 1);
    plb_snakes_game_free(game);
    plb_snakes_rules_free(rules);
    plb_snakes_dice_free(dice);
}

static void bad_descriptions_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = { "",        "6",          "d",          "d0",
                                         "0d6",     "11d6",       "2d101",      "2d6+1",
                                         "weights", "weights:0",  "weights:-1", "weights:1,,2",
                                         "script:", "script:1,0", "script:201", "9d99999999999" };
    for (size_t i = 0; i < PLB_COUNT(texts); i++) {
        plb_snakes_dice *dice = NULL;
        assert_int_not_equal(plb_snakes_dice_parse(&dice, texts[i], NULL), PLB_OK);
        assert_null(dice);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolls_follow_their_weights),
        cmocka_unit_test(a_seed_gives_the_same_rolls_everywhere),
        cmocka_unit_test(a_script_repeats),
        cmocka_unit_test(the_callers_own_dice_are_checked),
        cmocka_unit_test(bad_descriptions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
