/* The exact odds of a game of snakes and ladders. A match reads the options, so that they mean
 * here just what they mean in a game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <plyboard/snakes.h>

#include "base/error.h"
#include "server/analysis/question.h"
#include "server/util/json.h"
#include "server/util/reasons.h"

enum {
    WORK_LIMIT = 10 * 1000 * 1000,
    MOST_BARS = 100,
    MOST_SQUARES = 1000,
    WARNING_SIZE = 512
};

static void put_real(plb_json_writer *out, const char *key, double number)
{
    plb_json_put_rounded(out, key, number, 9);
}

static void put_copy(plb_json_writer *out, const char *key, plb_json value)
{
    if (value.text)
        plb_json_put_raw(out, key, value.text, value.length);
}

static plb_status put_random_board(const tool_question *question, plb_json_writer *options,
                                   plb_error *error)
{
    int64_t squares;
    plb_snakes_board *board;
    if (plb_json_get(question->body, "board").text)
        return plb_fail(error, PLB_ERR_ARGUMENT, "give \"board\" or \"random\", but not both");
    if (!plb_json_integer(plb_json_get(question->body, "random"), 2, MOST_SQUARES, &squares))
        return plb_fail(error, PLB_ERR_ARGUMENT, "a random board has from 2 to %d squares",
                        MOST_SQUARES);
    plb_status status = plb_snakes_board_random(&board, (int32_t)squares, question->seed, error);
    if (status != PLB_OK)
        return status;
    size_t size = plb_snakes_board_write(board, NULL, 0) + 1;
    char *text = malloc(size);
    if (text) {
        plb_snakes_board_write(board, text, size);
        plb_json_put_string(options, "board", text);
    } else {
        status = plb_fail_memory(error);
    }
    free(text);
    plb_snakes_board_free(board);
    return status;
}

static plb_status make_match(const tool_question *question, plb_match **match, plb_error *error)
{
    static const char *const members[] = { "random", "players",  "board",    "dice",
                                           "finish", "again_on", "enter_on", NULL };
    plb_json_writer options = { 0 };
    plb_json_open_object(&options, NULL);
    for (const char *const *name = members + 1; *name; name++)
        put_copy(&options, *name, plb_json_get(question->body, *name));
    plb_status status = question_check(question->body, members, error);
    if (status == PLB_OK && plb_json_get(question->body, "random").text)
        status = put_random_board(question, &options, error);
    plb_json_finish(&options);
    if (status == PLB_OK && options.buffer.failed)
        status = plb_fail_memory(error);
    if (status == PLB_OK)
        status = plb_match_new(match, plb_match_game_find("snakes"), options.buffer.data, 0, error);
    plb_buffer_free(&options.buffer);
    return status;
}

static void put_board(const plb_match *match, plb_json_writer *out)
{
    plb_json view;
    char *text = json_copy_view(match, PLB_VIEW_FULL, &view);
    put_copy(out, "board", plb_json_get(view, "board"));
    free(text);
}

/* Bars of equal width, up to the turn by which 99% of those who finish have done so. */
static void put_distribution(plb_json_writer *out, const plb_snakes_odds *odds)
{
    uint32_t last = plb_snakes_odds_quantile(odds, 0.99);
    uint32_t bin = (last - 1) / MOST_BARS + 1;
    plb_json_put_integer(out, "bin", bin);
    plb_json_open_array(out, "distribution");
    for (uint32_t turn = 0; turn < last; turn += bin)
        put_real(out, NULL, plb_snakes_odds_by(odds, turn + bin) - plb_snakes_odds_by(odds, turn));
    plb_json_close(out);
}

static void put_figures(plb_json_writer *out, const plb_snakes_odds *odds, int players)
{
    const plb_snakes_summary *summary = plb_snakes_odds_summary(odds);
    plb_json_open_object(out, "odds");
    put_real(out, "mean", summary->mean);
    put_real(out, "sd", summary->deviation);
    plb_json_put_integer(out, "median", summary->median);
    plb_json_put_integer(out, "mode", summary->mode);
    plb_json_put_integer(out, "fewest", summary->fewest);
    plb_json_open_array(out, "win");
    for (int seat = 0; seat < players; seat++)
        put_real(out, NULL, plb_snakes_odds_win(odds, players, seat));
    plb_json_close(out);
    put_distribution(out, odds);
    plb_json_close(out);
}

static plb_status put_odds(const plb_match *match, plb_json_writer *out, plb_error *error)
{
    const plb_snakes_rules *rules = plb_match_snakes_rules(match);
    plb_snakes_odds_options options = { .size = sizeof options, .work_limit = WORK_LIMIT };
    plb_snakes_odds *odds = NULL;
    /* The warning's cost grows with the board, and lies outside the work limit. */
    bool small = plb_snakes_board_squares(plb_snakes_rules_board(rules)) <= MOST_SQUARES;
    plb_status status = small ? plb_snakes_analyze(&odds, rules, &options, error) : PLB_ERR_LIMIT;
    if (status == PLB_ERR_NO_MEMORY)
        return status;
    char warning[WARNING_SIZE] = "games on this board are too long to work out the odds here";
    if (status == PLB_OK) {
        plb_snakes_rules_warning(rules, warning, sizeof warning);
        put_figures(out, odds, plb_match_seats(match));
    } else {
        plb_json_put_null(out, "odds");
    }
    plb_json_put_string(out, "warning", *warning ? warning : NULL);
    json_put_reason(out, "warning_reason", warning);
    plb_snakes_odds_free(odds);
    return PLB_OK;
}

plb_status tool_snakes_odds(const tool_question *question, plb_json_writer *out, plb_error *error)
{
    plb_match *match = NULL;
    plb_status status = make_match(question, &match, error);
    if (status != PLB_OK)
        return status;
    put_board(match, out);
    status = put_odds(match, out, error);
    plb_match_free(match);
    return status;
}
