/* Making a chess match from its options, and writing them for storage. */
#include <plyboard/variant.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/reasons.h"
#include "match/chess/timing.h"

enum {
    CHESS960_STARTS = 960
};

static const char *const policies[] = {
    [PLB_POLICY_FIDE] = "fide", [PLB_POLICY_ONLINE] = "online", [PLB_POLICY_RECORD] = "record", NULL
};

static plb_status read_start(const plb_rules *rules, plb_json options, plb_random *random,
                             plb_position *start, plb_error *error)
{
    char fen[2 * PLB_FEN_SIZE] = "";
    plb_status status = plb_match_read_text(options, "fen", fen, sizeof fen, error);
    if (status != PLB_OK)
        return status;
    if (plb_json_get(options, "fen").text)
        return plb_match_blame_option("fen", plb_position_from_fen(start, rules, fen, error),
                                      error);
    if (rules == plb_rules_find("chess960"))
        return plb_position_chess960(start, (int)plb_random_below(random, CHESS960_STARTS), error);
    plb_position_start(start, rules);
    return PLB_OK;
}

/* Stored options are not judged again, as a later release may see more positions to be dead. */
static plb_status check_playable(const chess_match *chess, plb_json options, plb_error *error)
{
    plb_draw_policy policy =
        plb_json_get(options, "format").text ? PLB_POLICY_RECORD : chess->policy;
    plb_outcome outcome;
    plb_status status = plb_game_judge(chess->game, policy, PLB_NO_MOVE, &outcome, error);
    if (status == PLB_OK && outcome.reason != PLB_ACTIVE)
        return plb_fail(error, PLB_ERR_INVALID, reason_starts_over,
                        plb_reason_name(outcome.reason));
    return status;
}

static plb_status set_up(chess_match *chess, const plb_rules *rules, plb_json options,
                         plb_random *random, plb_error *error)
{
    plb_position start;
    int policy = 0;
    plb_status status = read_start(rules, options, random, &start, error);
    if (status == PLB_OK)
        status = plb_match_read_choice(options, "draws", policies, &policy, error);
    if (status != PLB_OK)
        return status;
    status = plb_timing_read_option(chess, plb_json_get(options, "clock"), error);
    if (status != PLB_OK)
        return plb_match_blame_option("clock", status, error);

    chess->policy = (plb_draw_policy)policy;
    chess->first = plb_position_turn(&start);
    plb_game_options record = { .size = sizeof record,
                                .position = &start,
                                .policy = PLB_POLICY_RECORD };
    status = plb_game_new(&chess->game, &record, error);
    if (status != PLB_OK)
        return status;
    plb_match_chess_find_opening(chess);
    status = check_playable(chess, options, error);
    return status == PLB_OK ? plb_game_start(chess->game, 0, error) : status;
}

plb_status plb_match_chess_create(void *user, void **state, plb_json options, plb_random *random,
                                  plb_error *error)
{
    chess_match *chess = malloc(sizeof *chess);
    if (!chess)
        return plb_fail_memory(error);
    *chess = (chess_match){ .draw_offer = PLB_NO_SEAT, .takeback_offer = PLB_NO_SEAT };
    const plb_rules *rules = NULL;
    plb_status status = plb_match_chess_read_rules(options, user, &rules, error);
    if (status == PLB_OK)
        status = set_up(chess, rules, options, random, error);
    plb_rules_release(rules); /* the game holds them */
    if (status == PLB_OK)
        *state = chess;
    else
        plb_match_chess_destroy(chess);
    return status;
}

void plb_match_chess_destroy(void *state)
{
    chess_match *chess = state;
    plb_game_free(chess->game);
    for (int seat = 0; seat < CHESS_SEATS; seat++)
        plb_buffer_free(&chess->captured[seat]);
    free(chess);
}

void plb_match_chess_options(const void *state, plb_json_writer *out)
{
    const chess_match *chess = state;
    plb_position start;
    plb_game_position_at(chess->game, PLB_ROOT, &start);
    const plb_rules *rules = plb_position_rules(&start);
    plb_json_put_string(out, "variant", plb_rules_name(rules));
    if (plb_rules_definition(rules))
        plb_json_put_string(out, "definition", plb_rules_definition(rules));
    plb_match_chess_put_fen(out, "fen", &start);

    char control[PLB_CONTROL_SIZE] = "-";
    if (chess->timed)
        plb_clock_control(&chess->clock, PLB_NO_SIDE, control, sizeof control);
    plb_json_put_string(out, "clock", control);
    plb_json_put_string(out, "draws", policies[chess->policy]);
}
