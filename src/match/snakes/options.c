/* Making a match of snakes and ladders from its options, and writing them for storage. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "match/snakes/snakes.h"

enum {
    LONGEST_TURN = 365 * 24 * 60 * 60,
    DICE_SIZE = 2048
};

static const char *const finishes[] = { [PLB_SNAKES_EXACT] = "exact",
                                        [PLB_SNAKES_BOUNCE] = "bounce",
                                        [PLB_SNAKES_OVERSHOOT] = "overshoot",
                                        NULL };

/* One word is a name, and anything else the text of a board file. */
static plb_status parse_board(const char *text, size_t length, plb_snakes_board **board,
                              plb_error *error)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return strspn(text, letters) == length
               ? plb_snakes_board_named(board, text, error)
               : plb_snakes_board_parse(board, text, length, NULL, error);
}

static plb_status read_board(plb_json option, plb_snakes_board **board, plb_error *error)
{
    if (!option.text)
        return plb_snakes_board_named(board, "classic", error);
    if (plb_json_type_of(option) != PLB_JSON_STRING)
        return plb_fail(error, PLB_ERR_ARGUMENT, "give a board's name, or a board file's text");
    char *text = malloc(option.length);
    if (!text)
        return plb_fail_memory(error);
    plb_status status =
        parse_board(text, plb_json_string(option, text, option.length), board, error);
    free(text);
    return status;
}

static plb_status keep_board(snakes_match *snakes, plb_json options, plb_snakes_board **board,
                             plb_error *error)
{
    plb_status status = read_board(plb_json_get(options, "board"), board, error);
    if (status != PLB_OK)
        return plb_match_blame_option("board", status, error);
    size_t size = plb_snakes_board_write(*board, NULL, 0) + 1;
    snakes->board = malloc(size);
    if (!snakes->board)
        return plb_fail_memory(error);
    plb_snakes_board_write(*board, snakes->board, size);
    return PLB_OK;
}

static plb_status keep_dice(snakes_match *snakes, plb_json options, plb_snakes_dice **dice,
                            plb_error *error)
{
    char text[DICE_SIZE] = "1d6";
    plb_status status = plb_match_read_text(options, "dice", text, sizeof text, error);
    if (status != PLB_OK)
        return status;
    snakes->dice = plb_text_copy(text, strlen(text));
    if (!snakes->dice)
        return plb_fail_memory(error);
    return plb_match_blame_option("dice", plb_snakes_dice_parse(dice, text, error), error);
}

static plb_status make_rules(snakes_match *snakes, plb_json options, plb_error *error)
{
    plb_snakes_board *board = NULL;
    plb_snakes_dice *dice = NULL;
    plb_status status = keep_board(snakes, options, &board, error);
    if (status == PLB_OK)
        status = keep_dice(snakes, options, &dice, error);
    if (status == PLB_OK) {
        plb_snakes_rules_options rules = { .size = sizeof rules,
                                           .board = board,
                                           .dice = dice,
                                           .finish = snakes->finish,
                                           .again_on = (int32_t)snakes->again_on,
                                           .enter_on = (int32_t)snakes->enter_on };
        status = plb_snakes_rules_new(&snakes->rules, &rules, error);
    }
    plb_snakes_board_free(board);
    plb_snakes_dice_free(dice);
    return status;
}

static plb_status set_up(snakes_match *snakes, plb_json options, plb_error *error)
{
    int64_t players = 2;
    int finish = 0;
    plb_status status =
        plb_match_read_number(options, "players", 2, PLB_SNAKES_MAX_PLAYERS, &players, error);
    if (status == PLB_OK)
        status = plb_match_read_choice(options, "finish", finishes, &finish, error);
    if (status == PLB_OK)
        status = plb_match_read_number(options, "again_on", 0, PLB_SNAKES_MAX_ROLL,
                                       &snakes->again_on, error);
    if (status == PLB_OK)
        status = plb_match_read_number(options, "enter_on", 0, PLB_SNAKES_MAX_ROLL,
                                       &snakes->enter_on, error);
    if (status == PLB_OK)
        status = plb_match_read_number(options, "turn_limit", 0, LONGEST_TURN, &snakes->turn_limit,
                                       error);
    if (status == PLB_OK)
        status = plb_snakes_start(&snakes->position, (int32_t)players, error);
    snakes->finish = (plb_snakes_finish)finish;
    return status == PLB_OK ? make_rules(snakes, options, error) : status;
}

plb_status plb_match_snakes_create(void *user, void **state, plb_json options, plb_random *random,
                                   plb_error *error)
{
    (void)user;
    (void)random;
    snakes_match *snakes = calloc(1, sizeof *snakes);
    if (!snakes)
        return plb_fail_memory(error);
    plb_status status = set_up(snakes, options, error);
    if (status == PLB_OK)
        *state = snakes;
    else
        plb_match_snakes_destroy(snakes);
    return status;
}

void plb_match_snakes_destroy(void *state)
{
    snakes_match *snakes = state;
    plb_snakes_rules_free(snakes->rules);
    free(snakes->board);
    free(snakes->dice);
    free(snakes);
}

void plb_match_snakes_put_house_rules(const snakes_match *snakes, plb_json_writer *out)
{
    plb_json_put_string(out, "dice", snakes->dice);
    plb_json_put_string(out, "finish", finishes[snakes->finish]);
    plb_json_put_integer(out, "again_on", snakes->again_on);
    plb_json_put_integer(out, "enter_on", snakes->enter_on);
    plb_json_put_integer(out, "turn_limit", snakes->turn_limit);
}

void plb_match_snakes_options(const void *state, plb_json_writer *out)
{
    const snakes_match *snakes = state;
    plb_json_put_integer(out, "players", snakes->position.players);
    plb_json_put_string(out, "board", snakes->board);
    plb_match_snakes_put_house_rules(snakes, out);
}
