/* The descriptor of chess, and the way from a match to its position and game. */
#include "match/chess/chess.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"

plb_status plb_match_chess_read_move(const plb_position *position, plb_json object, plb_move *move,
                                     plb_error *error)
{
    char text[4 * PLB_MOVE_SIZE];
    if (!plb_json_short_string(plb_json_get(object, "move"), text, sizeof text))
        return plb_fail(error, PLB_ERR_SYNTAX,
                        "\"move\" must be a move such as \"e2e4\" or \"Nf3\"");
    return plb_position_parse_move(position, text, move, error);
}

plb_node plb_match_chess_node_before(const chess_match *chess, uint32_t plies)
{
    plb_node node = plb_game_current(chess->game);
    while (plies-- > 0)
        node = plb_game_parent(chess->game, node);
    return node;
}

static void progress(const void *state, plb_match_progress *now)
{
    const chess_match *chess = state;
    now->seats = CHESS_SEATS;
    now->turn = chess_turn(chess);
    now->ply = chess->ply;
    if (chess->timed)
        now->deadline = plb_clock_deadline(&chess->clock);
}

static int64_t time_left(const void *state, int seat, int64_t now)
{
    const chess_match *chess = state;
    return chess->timed ? plb_clock_remaining(&chess->clock, seat, now) : PLB_NO_TIME;
}

static bool same_move(const void *state, uint32_t ply, plb_json action)
{
    const chess_match *chess = state;
    plb_node node = plb_match_chess_node_before(chess, chess->ply - ply - 1);
    plb_position before;
    plb_move named = PLB_NO_MOVE;
    return plb_game_position_at(chess->game, plb_game_parent(chess->game, node), &before) &&
           plb_match_chess_read_move(&before, action, &named, NULL) == PLB_OK &&
           named == plb_game_move_at(chess->game, node);
}

static const char *const option_names[] = {
    "variant", "definition", "fen", "clock", "draws", NULL
};

static const char *const host_actions[] = { "start_clocks", "declare_draw", "grant_time", NULL };

const plb_match_game plb_match_chess = {
    .size = sizeof(plb_match_game),
    .name = "chess",
    .option_names = option_names,
    .move_action = "move",
    .create = plb_match_chess_create,
    .destroy = plb_match_chess_destroy,
    .progress = progress,
    .legal = plb_match_chess_legal,
    .decide = plb_match_chess_decide,
    .apply = plb_match_chess_apply,
    .view = plb_match_chess_view,
    .options = plb_match_chess_options,
    .time_left = time_left,
    .same_move = same_move,
    .host_actions = host_actions,
};

/* NULL for another game. A caller's copy of the descriptor is chess too. */
static const chess_match *chess_of(const plb_match *match)
{
    return match->game.create == plb_match_chess_create ? match->state : NULL;
}

const plb_position *plb_match_chess_position(const plb_match *match)
{
    const chess_match *chess = chess_of(match);
    return chess ? plb_game_position(chess->game) : NULL;
}

/* The tag gives White's control first, whichever seat that is. */
static plb_status tag_control(const chess_match *chess, plb_game *game, plb_error *error)
{
    char white[PLB_CONTROL_SIZE], black[PLB_CONTROL_SIZE], both[2 * PLB_CONTROL_SIZE];
    plb_clock_control(&chess->clock, chess->first != PLB_WHITE, white, sizeof white);
    plb_clock_control(&chess->clock, chess->first != PLB_BLACK, black, sizeof black);
    snprintf(both, sizeof both, "%s|%s", white, black);
    return plb_game_set_tag(game, "TimeControl", strcmp(white, black) == 0 ? white : both, error);
}

static plb_status record_outcome(const plb_match *match, plb_game *game, plb_error *error)
{
    if (!plb_match_is_over(match) || strcmp(match->reason, "aborted") == 0)
        return PLB_OK;
    plb_outcome outcome = { PLB_CHECKMATE, PLB_NO_COLOR };
    while (outcome.reason < PLB_UNKNOWN_REASON &&
           strcmp(plb_reason_name(outcome.reason), match->reason) != 0)
        outcome.reason++;
    if (match->winner != PLB_NO_SEAT)
        outcome.winner = chess_color(match->state, match->winner);
    return plb_game_set_outcome(game, outcome, error);
}

plb_status plb_match_chess_game(const plb_match *match, plb_game **game, plb_error *error)
{
    *game = NULL;
    const chess_match *chess = chess_of(match);
    if (!chess)
        return plb_fail(error, PLB_ERR_ARGUMENT, "this game is not chess");
    plb_game *copy = NULL;
    plb_status status = plb_game_snapshot(chess->game, &copy, error);
    if (status == PLB_OK && chess->timed)
        status = tag_control(chess, copy, error);
    if (status == PLB_OK)
        status = record_outcome(match, copy, error);
    if (status == PLB_OK)
        *game = copy;
    else
        plb_game_free(copy);
    return status;
}
