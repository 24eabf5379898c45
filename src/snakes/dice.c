/* Dice. Rolling uses whole numbers alone, so a seed gives the same rolls on every platform. */
#include "snakes/dice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"

enum {
    ORDINARY_SIDES = 6,
    LARGEST_WHOLE = 10000000,
    WEIGHT_UNIT = 1000000000 /* weights are kept to nine decimal places */
};

static plb_snakes_roll one_die(int32_t face)
{
    return (plb_snakes_roll){ .total = face, .count = 1, .faces = { face } };
}

static plb_snakes_roll roll_fair(const plb_snakes_dice *dice, plb_random *random, uint32_t index)
{
    (void)index;
    plb_snakes_roll roll = { .count = dice->fair.count };
    for (int32_t i = 0; i < roll.count; i++) {
        roll.faces[i] = 1 + (int32_t)plb_random_below(random, (uint64_t)dice->fair.sides);
        roll.total += roll.faces[i];
    }
    return roll;
}

static plb_snakes_roll roll_loaded(const plb_snakes_dice *dice, plb_random *random, uint32_t index)
{
    (void)index;
    uint64_t drawn = plb_random_below(random, dice->running_weight[dice->highest]);
    int32_t face = 1;
    while (drawn >= dice->running_weight[face])
        face++;
    return one_die(face);
}

static plb_snakes_roll roll_script(const plb_snakes_dice *dice, plb_random *random, uint32_t index)
{
    (void)random;
    return one_die(dice->script.rolls[index % dice->script.length]);
}

static plb_snakes_roll roll_custom(const plb_snakes_dice *dice, plb_random *random, uint32_t index)
{
    return one_die(dice->custom.roller(random, index, dice->custom.user));
}

plb_snakes_roll plb_snakes_dice_roll(const plb_snakes_dice *dice, plb_random *random,
                                     uint32_t index)
{
    return dice->roll(dice, random, index);
}

/* Turns the weights in `chance` into chances. */
static void normalise(plb_snakes_dice *dice)
{
    double total = 0;
    for (int32_t roll = 1; roll <= dice->highest; roll++)
        total += dice->chance[roll];
    for (int32_t roll = 1; roll <= dice->highest; roll++)
        dice->chance[roll] /= total;
}

void plb_snakes_dice_fair(plb_snakes_dice *dice, int32_t count, int32_t sides)
{
    *dice = (plb_snakes_dice){ .roll = roll_fair, .highest = count * sides, .has_odds = true };
    dice->fair.count = count;
    dice->fair.sides = sides;
    dice->chance[0] = 1;
    for (int32_t die = 0; die < count; die++) {
        for (int32_t total = dice->highest; total >= 0; total--) {
            dice->chance[total] = 0;
            for (int32_t face = 1; face <= sides && face <= total; face++)
                dice->chance[total] += dice->chance[total - face];
        }
    }
    normalise(dice);
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* Reads digits, and stops counting once past LARGEST_WHOLE. False if there are none. */
static bool read_whole(const char **text, int32_t *number)
{
    const char *start = *text;
    for (*number = 0; plb_is_digit(**text); ++*text) {
        if (*number <= LARGEST_WHOLE)
            *number = *number * 10 + (**text - '0');
    }
    return *text > start;
}

/* Reads "3" or "0.25" in WEIGHT_UNITs, whatever the locale. */
static bool read_weight(const char **text, uint64_t *weight)
{
    int32_t whole = 0;
    bool any = read_whole(text, &whole);
    *weight = (uint64_t)whole * WEIGHT_UNIT;
    if (**text == '.') {
        uint64_t place = WEIGHT_UNIT;
        for (++*text; plb_is_digit(**text); ++*text, any = true) {
            place /= 10;
            *weight += place * (uint64_t)(**text - '0');
        }
    }
    return any && whole <= LARGEST_WHOLE;
}

static const char *next_item(const char *text)
{
    text = skip_spaces(text);
    return *text == ',' ? skip_spaces(text + 1) : text;
}

static plb_status parse_weights(plb_snakes_dice *dice, const char *text, plb_error *error)
{
    *dice = (plb_snakes_dice){ .roll = roll_loaded, .has_odds = true };
    uint64_t total = 0;
    for (int32_t face = 1; *text != '\0'; face++, text = next_item(text)) {
        uint64_t weight = 0;
        if (face > PLB_SNAKES_MAX_ROLL)
            return plb_fail(error, PLB_ERR_LIMIT, "a die has at most %d faces",
                            PLB_SNAKES_MAX_ROLL);
        if (!read_weight(&text, &weight) || *text == '.')
            return plb_fail(error, PLB_ERR_SYNTAX, "weight %d is not a number from 0 to %d", face,
                            LARGEST_WHOLE);
        total += weight;
        dice->running_weight[face] = total;
        dice->chance[face] = (double)weight;
        if (weight > 0)
            dice->highest = face;
    }
    if (total == 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a loaded die needs a weight above 0");
    normalise(dice);
    return PLB_OK;
}

/* A script stands in for an ordinary die, or a larger one, so those rolls all count as possible. */
static plb_status parse_script(plb_snakes_dice *dice, const char *text, plb_error *error)
{
    *dice = (plb_snakes_dice){ .roll = roll_script, .highest = ORDINARY_SIDES };
    do {
        int32_t roll = 0;
        if (dice->script.length == SNAKES_MAX_SCRIPT)
            return plb_fail(error, PLB_ERR_LIMIT, "a script has at most %d rolls",
                            SNAKES_MAX_SCRIPT);
        if (!read_whole(&text, &roll) || roll < 1 || roll > PLB_SNAKES_MAX_ROLL)
            return plb_fail(error, PLB_ERR_SYNTAX, "roll %u of the script is not from 1 to %d",
                            dice->script.length + 1, PLB_SNAKES_MAX_ROLL);
        dice->script.rolls[dice->script.length++] = (uint8_t)roll;
        if (roll > dice->highest)
            dice->highest = roll;
        text = next_item(text);
    } while (*text != '\0');
    for (int32_t roll = 1; roll <= dice->highest; roll++)
        dice->chance[roll] = 1;
    return PLB_OK;
}

static plb_status parse_fair(plb_snakes_dice *dice, const char *text, plb_error *error)
{
    const char *at = text;
    int32_t count = 0;
    int32_t sides = 0;
    if (!read_whole(&at, &count))
        count = 1;
    bool has_d = plb_lower(*at) == 'd';
    at += has_d;
    if (!has_d || !read_whole(&at, &sides) || *skip_spaces(at) != '\0')
        return plb_fail(error, PLB_ERR_SYNTAX, reason_dice_unreadable, text);
    if (count < 1 || count > PLB_SNAKES_MAX_DICE || sides < 1 ||
        count * sides > PLB_SNAKES_MAX_ROLL)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "'%.40s' is out of range: use 1 to %d dice, whose highest roll is 1 to %d",
                        text, PLB_SNAKES_MAX_DICE, PLB_SNAKES_MAX_ROLL);
    plb_snakes_dice_fair(dice, count, sides);
    return PLB_OK;
}

static plb_status keep(plb_snakes_dice **dice, const plb_snakes_dice *made, plb_error *error)
{
    *dice = malloc(sizeof **dice);
    if (!*dice)
        return plb_fail_memory(error);
    **dice = *made;
    return PLB_OK;
}

plb_status plb_snakes_dice_parse(plb_snakes_dice **dice, const char *text, plb_error *error)
{
    *dice = NULL;
    text = skip_spaces(text);
    size_t name = strcspn(text, ":");
    const char *list = skip_spaces(text + name + (text[name] == ':'));
    plb_snakes_dice made;
    plb_status status;
    if (plb_is_word(text, name, "weights"))
        status = parse_weights(&made, list, error);
    else if (plb_is_word(text, name, "script"))
        status = parse_script(&made, list, error);
    else
        status = parse_fair(&made, text, error);
    return status == PLB_OK ? keep(dice, &made, error) : status;
}

plb_status plb_snakes_dice_custom(plb_snakes_dice **dice, plb_snakes_roller roller, void *user,
                                  int32_t highest, const double *weights, plb_error *error)
{
    *dice = NULL;
    if (!roller || highest < 1 || highest > PLB_SNAKES_MAX_ROLL)
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "dice need a roller, and a highest roll of 1 to %d", PLB_SNAKES_MAX_ROLL);
    plb_snakes_dice made = { .roll = roll_custom, .highest = highest, .has_odds = weights != NULL };
    made.custom.roller = roller;
    made.custom.user = user;
    double total = 0;
    for (int32_t roll = 1; roll <= highest; roll++) {
        made.chance[roll] = weights ? weights[roll - 1] : 1;
        if (made.chance[roll] < 0)
            return plb_fail(error, PLB_ERR_ARGUMENT, "weight %d is negative", roll);
        total += made.chance[roll];
    }
    if (!isfinite(total) || total <= 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the weights must have a finite sum above 0");
    normalise(&made);
    return keep(dice, &made, error);
}

void plb_snakes_dice_free(plb_snakes_dice *dice)
{
    free(dice);
}
