/* Joining a board, dice and house rules, and saying what is wrong with the result. */
#include "snakes/rules.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"

enum {
    SQUARES_NAMED = 8
};

/* Writes "3, 4 and 5", or the first few and how many more. */
typedef struct {
    int32_t squares[SQUARES_NAMED];
    int32_t count;
} square_list;

static void list_add(square_list *list, int32_t square)
{
    if (list->count < SQUARES_NAMED)
        list->squares[list->count] = square;
    list->count++;
}

static void list_write(const square_list *list, plb_buffer *out)
{
    plb_buffer_puts(out, list->count == 1 ? "square " : "squares ");
    for (int32_t i = 0; i < list->count && i < SQUARES_NAMED; i++) {
        const char *separator = i == 0 ? "" : i == list->count - 1 ? " and " : ", ";
        plb_buffer_printf(out, "%s%d", separator, list->squares[i]);
    }
    if (list->count > SQUARES_NAMED)
        plb_buffer_printf(out, " and %d more", list->count - SQUARES_NAMED);
}

/* Blames what turns a token back from the furthest square that it can rest on. */
static plb_status refuse_unwinnable(const plb_snakes_rules *rules, plb_error *error)
{
    const plb_snakes_board *board = rules->board;
    int32_t furthest = board->last;
    while (!(rules->marks[furthest] & SNAKES_REACHED))
        furthest--;
    square_list barrier = { 0 };
    uint32_t line = 0;
    for (int32_t roll = 1; roll < board->last - furthest; roll++) {
        const snakes_square *square = &board->squares[furthest + roll];
        if (plb_snakes_dice_show(&rules->dice, roll) && square->kind != PLB_SNAKES_PLAIN) {
            list_add(&barrier, furthest + roll);
            line = square->line > line ? square->line : line;
        }
    }
    char cause[160];
    plb_buffer out = plb_buffer_over(cause, sizeof cause);
    if (barrier.count > 0) {
        plb_buffer_puts(&out, "rolls from there are sent back by ");
        list_write(&barrier, &out);
    } else {
        plb_buffer_printf(&out, "these dice and rules never land on %d", board->last);
    }
    return plb_fail_at(error, PLB_ERR_INVALID, line, 0, reason_no_way_to_finish, furthest, cause);
}

static plb_status check_house_rules(const plb_snakes_rules *rules, plb_error *error)
{
    if ((unsigned)rules->finish > PLB_SNAKES_OVERSHOOT)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the finish must be exact, bounce or overshoot");
    if (rules->again_on != 0 && !plb_snakes_dice_show(&rules->dice, rules->again_on))
        return plb_fail(error, PLB_ERR_ARGUMENT, reason_dice_never_again, rules->again_on);
    if (rules->enter_on != 0 && !plb_snakes_dice_show(&rules->dice, rules->enter_on))
        return plb_fail(error, PLB_ERR_ARGUMENT, reason_dice_never_enter, rules->enter_on);
    return PLB_OK;
}

static plb_status fill(plb_snakes_rules *rules, const plb_snakes_rules_options *options,
                       plb_error *error)
{
    rules->finish = options->finish;
    rules->again_on = options->again_on;
    rules->enter_on = options->enter_on;
    if (options->dice)
        rules->dice = *options->dice;
    else
        plb_snakes_dice_fair(&rules->dice, 1, 6);
    plb_status status = check_house_rules(rules, error);
    if (status != PLB_OK)
        return status;

    if (options->board)
        rules->board = plb_snakes_board_copy(options->board);
    else
        plb_snakes_board_named(&rules->board, "classic", NULL);
    rules->marks = rules->board ? plb_snakes_mark_squares(rules) : NULL;
    if (!rules->marks)
        return plb_fail_memory(error);
    return rules->marks[0] & SNAKES_FINISHES ? PLB_OK : refuse_unwinnable(rules, error);
}

plb_status plb_snakes_rules_new(plb_snakes_rules **rules, const plb_snakes_rules_options *options,
                                plb_error *error)
{
    *rules = NULL;
    plb_snakes_rules_options ours;
    plb_status status = plb_options_read(&ours, sizeof ours, options, error);
    if (status != PLB_OK)
        return status;
    plb_snakes_rules *made = calloc(1, sizeof *made);
    if (!made)
        return plb_fail_memory(error);
    status = fill(made, &ours, error);
    if (status == PLB_OK)
        *rules = made;
    else
        plb_snakes_rules_free(made);
    return status;
}

void plb_snakes_rules_free(plb_snakes_rules *rules)
{
    if (!rules)
        return;
    plb_snakes_board_free(rules->board);
    free(rules->marks);
    free(rules);
}

const plb_snakes_board *plb_snakes_rules_board(const plb_snakes_rules *rules)
{
    return rules->board;
}

const plb_snakes_dice *plb_snakes_rules_dice(const plb_snakes_rules *rules)
{
    return &rules->dice;
}

bool plb_snakes_rules_strands(const plb_snakes_rules *rules, int32_t square)
{
    return square >= 0 && square <= rules->board->last && !(rules->marks[square] & SNAKES_FINISHES);
}

static square_list stranding_squares(const uint8_t *marks, int32_t last)
{
    square_list list = { 0 };
    for (int32_t square = 0; square < last; square++) {
        if (marks[square] == SNAKES_REACHED)
            list_add(&list, square);
    }
    return list;
}

/* Sets *unsure if memory runs out. */
static bool strands_nobody(const plb_snakes_rules *rules, plb_snakes_finish finish, bool *unsure)
{
    plb_snakes_rules trial = *rules;
    trial.finish = finish;
    uint8_t *marks = plb_snakes_mark_squares(&trial);
    *unsure = *unsure || !marks;
    bool safe = marks && stranding_squares(marks, rules->board->last).count == 0;
    free(marks);
    return safe;
}

/* Names only a rule that has been tried. */
static void write_remedy(const plb_snakes_rules *rules, plb_buffer *out)
{
    bool unsure = false;
    bool bounce = strands_nobody(rules, PLB_SNAKES_BOUNCE, &unsure);
    bool overshoot = strands_nobody(rules, PLB_SNAKES_OVERSHOOT, &unsure);
    if (bounce || overshoot) {
        plb_buffer_printf(out, "the finish rule %s%s%s avoids it", bounce ? "'bounce'" : "",
                          bounce && overshoot ? " or " : "", overshoot ? "'overshoot'" : "");
        return;
    }
    static const int32_t sides[] = { 6, 8, 10, 12, 20, 100 };
    plb_snakes_rules trial = *rules;
    for (size_t i = 0; i < PLB_COUNT(sides); i++) {
        plb_snakes_dice_fair(&trial.dice, 1, sides[i]);
        if (strands_nobody(&trial, rules->finish, &unsure)) {
            plb_buffer_printf(out, "playing with the dice 'd%d' avoids it", sides[i]);
            return;
        }
    }
    if (!unsure)
        plb_buffer_puts(out, "no finish rule avoids it, so ");
    plb_buffer_puts(out, "give those squares a way out");
}

size_t plb_snakes_rules_warning(const plb_snakes_rules *rules, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    square_list list = stranding_squares(rules->marks, rules->board->last);
    if (list.count > 0) {
        char squares[160], remedy[80];
        plb_buffer squares_out = plb_buffer_over(squares, sizeof squares);
        plb_buffer remedy_out = plb_buffer_over(remedy, sizeof remedy);
        list_write(&list, &squares_out);
        write_remedy(rules, &remedy_out);
        plb_buffer_printf(&out, reason_stranded, squares, remedy);
    }
    return out.length;
}
